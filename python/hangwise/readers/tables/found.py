"""The entries that have been found in a file's tables."""

from itertools import compress, groupby, islice
from typing import Any

from .. import limits
from ..list_file import ListFile
from ..options import NONE


class Found:
    """Columns of equal length, with one place for each entry."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.lines: list[int] = []
        self.parts: list[str] = []
        self.hints: list[str] = []
        self.categories: list[str] = []
        self.weights: list[float] = []
        self._size = 0

    def add(self, word: str, line: int, part: str, hint: str, category: str) -> None:
        self.words.append(word)
        self.lines.append(line)
        self.parts.append(part)
        self.hints.append(hint)
        self.categories.append(category)
        self.weights.append(0.0)
        self._grow(len(word) + len(hint) + len(category))

    def add_many(
        self, words: list[str], lines: list[int], part: str, hint: str, category: str
    ) -> None:
        count = len(words)
        self.words += words
        self.lines += lines
        self.parts += [part] * count
        self.hints += [hint] * count
        self.categories += [category] * count
        self.weights += [0.0] * count
        self._grow(len("".join(words)) + count * (len(hint) + len(category)))

    def _grow(self, size: int) -> None:
        # A workbook or a group stores once a text that many entries repeat.
        self._size += size
        if self._size > limits.MAX_BYTES or len(self.words) > limits.MAX_ENTRIES:
            limits.check(entries=len(self.words), size=self._size)

    def keep(self, are_kept: list[bool], start: int = 0) -> None:
        """Keeps only some of the entries from `start` on."""
        columns: list[list[Any]] = [self.words, self.lines, self.parts]
        for column in (*columns, self.hints, self.categories, self.weights):
            column[start:] = compress(column[start:], are_kept)

    def by_part(self, count: int) -> dict[str, tuple[int, list[str]]]:
        """The size and the first `count` words of each named part."""
        summaries: dict[str, tuple[int, list[str]]] = {}
        start = 0
        for name, run in groupby(self.parts if any(self.parts) else []):
            length = len(list(run))
            size, first = summaries.get(name, (0, []))
            more = self.words[start : start + min(length, count)]
            summaries[name] = size + length, list(islice(first + more, count))
            start += length
        summaries.pop("", None)
        return summaries

    def hand_over(self, file: ListFile) -> None:
        entries = file.entries
        entries.words, entries.lines, entries.part_names = self.words, self.lines, self.parts
        entries.hints = self.hints if any(self.hints) else None
        entries.weights = self.weights if any(self.weights) else None
        has_categories = any(self.categories) and file.chosen.get("category") != NONE
        entries.categories = self.categories if has_categories else None
