"""A list's entries one by one, each with what became of it."""

from __future__ import annotations

from .. import _core
from ..errors import WordListError
from .limits import LISTED_LINES, LONGEST_TEXT
from .wording import quoted, visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol, TypeVar

    from .details import ReadEntry, ReadPart
    from .skips import Skips

    T = TypeVar("T")

    class Source(Protocol):
        """What is needed of `Entries`."""

        unit: str
        words: str | list[str]
        weights: list[float] | None
        hints: list[str] | None
        categories: list[str] | None
        places: Callable[[int], tuple[Sequence[int], Sequence[str]]]
        parts: list[ReadPart]
        skips: Skips

        def as_list(self) -> list[str]: ...


class Listing:
    """Keeps the first entries of a list. Their fates are worked out only when someone asks."""

    def __init__(self, source: Source, engine: _core.Words, orthography: _core.Orthography) -> None:
        self._orthography = orthography
        self._folds_accents = orthography.key("é") == "e"
        self._has_duplicates = engine.duplicates > 0
        self._words = _first_words(source.words)
        self._lines, self._parts = source.places(len(self._words))
        self._hints = _first(source.hints)
        self._categories = _first(source.categories)
        self._weights = _first(source.weights)
        self._skipped = source.skips.lines + (
            _unplayable(source, orthography) if engine.skipped else []
        )
        # Each sheet of a workbook numbers its rows from 1. In other files the numbers run on.
        sheets = source.parts if source.unit == "row" else []
        self._sheet_order = {sheet.name: index for index, sheet in enumerate(sheets)}

        skipped = source.skips.total() + sum(amount for _, amount, _ in engine.skipped)
        is_cut = len(self._words) > LISTED_LINES
        self.is_complete = skipped <= LISTED_LINES and not is_cut
        del self._words[LISTED_LINES:]

    def entries(self) -> list[ReadEntry]:
        from .details import ReadEntry

        skipped = [
            ReadEntry(line, part, visible(text, LONGEST_TEXT), None, None, None, "skipped", reason)
            for part, line, text, reason in self._skipped
        ]
        skipped.sort(key=self._place)
        return sorted([*skipped[:LISTED_LINES], *self._playable()], key=self._place)

    def merged_by_accents(self) -> list[tuple[str, str]]:
        """The pairs of entries that are one word only because accents fold, as `sí` and `si`."""
        if not (self._has_duplicates and self._folds_accents) or all(map(str.isascii, self._words)):
            return []
        pairs = ((twin, self._words[at]) for at, twin in self._twins() if twin is not None)
        return list(dict.fromkeys(pair for pair in pairs if self._differ_in_accents(*pair)))

    def _place(self, entry: ReadEntry) -> tuple[int, int]:
        return self._sheet_order.get(entry.part, 0), entry.line

    def _twins(self) -> Iterator[tuple[int, str | None]]:
        """The index of each playable entry, with the earlier entry that it repeats, if any."""
        earlier: dict[str, str] = {}
        for index, word in enumerate(self._words):
            try:
                key = self._orthography.key(word)
            except WordListError:
                continue
            yield index, earlier.get(key)
            earlier.setdefault(key, word)

    def _playable(self) -> Iterator[ReadEntry]:
        from .details import ReadEntry

        for index, twin in self._twins():
            word = self._words[index]
            categories = self._categories[index] if self._categories else ""
            yield ReadEntry(
                line=self._lines[index],
                part=self._parts[index],
                text=" ".join(word.split()),
                hint=(self._hints[index] or None) if self._hints else None,
                category=categories.partition("\n")[0] or None,
                weight=self._weights[index] if self._weights else None,
                status="kept" if twin is None else "merged",
                reason=None if twin is None else self._why_merged(word, twin),
            )

    def _why_merged(self, word: str, twin: str) -> str:
        how = " without accents" if self._differ_in_accents(twin, word) else ""
        return f"the same as {quoted(twin.strip())}{how}"

    def _differ_in_accents(self, one: str, other: str) -> bool:
        """Other letter rules merge words too, but `--accents` has no say in those."""
        spelling = self._orthography.spelling
        return self._folds_accents and spelling(one) != spelling(other)


def _first(column: Sequence[T] | None) -> Sequence[T]:
    return column[:LISTED_LINES] if column else ()


def _first_words(words: str | list[str]) -> list[str]:
    """The entries to list, and one more if the list goes on."""
    if isinstance(words, list):
        return words[: LISTED_LINES + 1]
    first = words.split("\n", LISTED_LINES)
    if len(first) > LISTED_LINES and not first[-1][:LONGEST_TEXT].strip():
        first.pop()
    return first


def _unplayable(source: Source, orthography: _core.Orthography) -> list[tuple[str, int, str, str]]:
    """What the engine skipped, in the form of `Skips.lines`."""
    words = source.as_list()
    flaws = _core.flaws(words, orthography, LISTED_LINES)
    lines, parts = source.places(flaws[-1][0] + 1 if flaws else 0)
    return [(parts[at], lines[at], words[at][:LONGEST_TEXT], reason) for at, reason in flaws]
