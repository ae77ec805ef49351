"""What a reader fills in: the entries that it found, and what it skipped or guessed."""

from __future__ import annotations

from .. import _core
from ..display.wording import counted
from ..errors import WordListError
from .report import ReadReport
from .skips import Skips
from .wording import quoted, visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .details import ReadColumn, ReadPart


class Entries:
    """The entries of a list in their own order, as columns of equal length."""

    def __init__(self, source: str = "", format: str = "Python values") -> None:
        self.source = source
        self.format = format
        self.encoding: str | None = None
        # What messages count: lines, rows or entries.
        self.unit = "entry"

        # A list, or one text with an entry on each line, which is far cheaper.
        self.words: str | list[str] = []
        self.weights: list[float] | None = None
        self.hints: list[str] | None = None
        self.categories: list[str] | None = None
        self.marks: str | None = None
        self.running: list[float] | None = None

        # Whether the entries are the user's own, which the report lists one by one.
        self.are_own = False
        # Gives the lines and the parts of that many entries, from the first on.
        self.places: Callable[[int], tuple[Sequence[int], Sequence[str]]] = _in_turn
        self.parts: list[ReadPart] = []
        self.columns: list[ReadColumn] = []

        self.skips = Skips()
        self.notes: list[str] = []
        self.doubts: list[str] = []
        # Reads the file again as editions 1 and 2 did. None if that would make no difference.
        self.read_as_before: Callable[[], Entries] | None = None

    def doubt(self, cause: str, remedy: str) -> None:
        self.doubts.append(f"{cause}; {remedy}")

    def failure(self, message: str) -> WordListError:
        return WordListError(f"{self.source}: {message}" if self.source else message)

    def as_list(self) -> list[str]:
        return self.words.split("\n") if isinstance(self.words, str) else self.words

    def build(self, orthography: _core.Orthography) -> tuple[_core.Words, ReadReport]:
        """Hands the entries to the engine. Raises WordListError if none can be played."""
        try:
            engine = _core.Words(
                self.words,
                self.weights,
                self.hints,
                orthography,
                categories=self.categories,
                marks=self.marks,
                running=self.running,
            )
        except WordListError as error:
            raise self.failure(str(error)) from None
        skips = self._with_unplayable(engine)
        if not len(engine):
            raise self.failure(self._why_empty(skips))
        return engine, self._report(engine, orthography, skips)

    def _with_unplayable(self, engine: _core.Words) -> Skips:
        """The totals of what the reader skipped and of what the engine did."""
        skips = Skips()
        skips.totals = dict(self.skips.totals)
        for reason, count, example in engine.skipped:
            skips.count(reason, example, count)
        return skips

    def _report(
        self, engine: _core.Words, orthography: _core.Orthography, skips: Skips
    ) -> ReadReport:
        report = ReadReport(self.source, self.format, engine=engine)
        report.encoding = self.encoding
        report.skipped = [(why, n, visible(first)) for why, (n, first) in skips.totals.items()]
        report._unit = self.unit
        report._notes = list(dict.fromkeys(self.notes))
        report._doubts = list(dict.fromkeys(self.doubts))
        report._parts = tuple(self.parts)
        report._columns = tuple(self.columns)
        if self.source and skips.lost_entries() > len(engine) + engine.duplicates:
            report._doubts.append(kept_little(len(engine), "skipped"))
        if self.are_own:
            from .listing import Listing

            report._listing = Listing(self, engine, orthography)
            report.complete = report._listing.is_complete
        return report

    def _why_empty(self, skips: Skips) -> str:
        message = f"the {'file' if self.source else 'list'} holds no words"
        if not skips.totals:
            return message
        reason, (count, example) = max(skips.totals.items(), key=lambda total: total[1][0])
        if any(map(str.isdigit, example)) and not any(map(str.isalpha, example)):
            return f"{message}, only numbers"
        return f"{message}: skipped {counted(count, self.unit)} ({reason}), as {quoted(example)}"


def _in_turn(count: int) -> tuple[Sequence[int], Sequence[str]]:
    """The places of entries that are numbered as they come, in a list without parts."""
    return range(1, count + 1), [""] * count


def kept_little(count: int, fate: str) -> str:
    """The warning for a file of which most was not taken."""
    cause = f"kept only {counted(count, 'entry')}, as most of the file was {fate}"
    return f"{cause}; --column chooses the words, or save them one a line"
