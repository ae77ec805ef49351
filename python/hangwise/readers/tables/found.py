"""The entries that have been found in a file's tables."""

from collections.abc import Iterator
from itertools import chain, compress, count, islice, repeat
from typing import Any, TypeVar

from .. import limits
from ..list_file import ListFile
from ..options import NONE
from ..table import Lines

T = TypeVar("T")


class Found:
    """Columns of equal length, with one place for each cell of words.

    A cell's text has an entry on each line. They share their part, hint, category and weight.
    """

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.sizes: list[int] = []
        self.lines: list[int] = []
        self.parts: list[str] = []
        self.hints: list[str] = []
        self.categories: list[str] = []
        self.weights: list[float] = []
        self._entries = self._characters = 0

    def add(self, text: str, line: int, part: str, hint: str, category: str) -> None:
        size = text.count("\n") + 1
        self.texts.append(text)
        self.sizes.append(size)
        self.lines.append(line)
        self.parts.append(part)
        self.hints.append(hint)
        self.categories.append(category)
        self.weights.append(0.0)
        # A workbook or a group stores once a text that many entries repeat.
        self._entries += size
        self._characters += len(text) + size * (len(hint) + len(category))
        if self._characters > limits.MAX_BYTES or self._entries > limits.MAX_ENTRIES:
            limits.check(entries=self._entries, size=self._characters)

    def keep(self, are_kept: list[bool], start: int = 0) -> None:
        """Keeps only some of the cells from `start` on."""
        columns: list[list[Any]] = [self.texts, self.sizes, self.lines, self.parts]
        for column in (*columns, self.hints, self.categories, self.weights):
            column[start:] = compress(column[start:], are_kept)

    def by_part(self, most: int) -> dict[str, tuple[int, list[str]]]:
        """The size and the first `most` entries of each named part."""
        sizes: dict[str, int] = {}
        firsts: dict[str, list[str]] = {}
        for name, text, size in compress(
            zip(self.parts, self.texts, self.sizes, strict=True), self.parts
        ):
            before = sizes.get(name, 0)
            sizes[name] = before + size
            if before < most:
                firsts.setdefault(name, []).extend(text.split("\n", most)[: most - before])
        return {name: (size, firsts[name]) for name, size in sizes.items()}

    def hand_over(self, file: ListFile) -> None:
        entries = file.entries
        entries.hints = self._for_each_entry(self.hints)
        entries.weights = self._for_each_entry(self.weights)
        if file.chosen.get("category") != NONE:
            entries.categories = self._for_each_entry(self.categories)
        # One text is far cheaper for the engine, but only a list stays in step with the others.
        text = "\n".join(self.texts)
        has_columns = entries.hints or entries.weights or entries.categories
        entries.words = text.split("\n") if has_columns else text
        entries.places = self._places

    def _for_each_entry(self, column: list[T]) -> list[T] | None:
        """The column with a place for each entry; None if it is all empty."""
        if not any(column):
            return None
        if self._entries == len(column):
            return column
        return list(chain.from_iterable(map(repeat, column, self.sizes)))

    def _places(self, most: int) -> tuple[list[int], list[str]]:
        """The lines and the parts of the first entries."""
        lines = chain.from_iterable(map(_lines_of, self.texts, self.lines, self.sizes))
        parts = chain.from_iterable(map(repeat, self.parts, self.sizes))
        return list(islice(lines, most)), list(islice(parts, most))


def _lines_of(text: str, first: int, size: int) -> Iterator[int]:
    return islice(count(first), size) if type(text) is Lines else repeat(first, size)
