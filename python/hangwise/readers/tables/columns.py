"""What can be told of a column from its heading and a sample of its cells."""

import re
from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import cached_property

from .. import names
from ..limits import LONGEST_TEXT
from ..numbers import is_missing, is_numeral
from ..table import SAMPLE_COLUMNS
from ..wording import quoted
from .header import KEY_AND_VALUE

_CELLS_TESTED = 100
_MOSTLY = 0.75
# Ids such as W01, links, files and switches. `alto/a` is none of them.
_CODE = re.compile(r"(?=\S*+\Z)(?:.*?(?:\d|//|^\.*/).*+|.+\.[a-z]{3,4}|(?i:true|false))")
_MOST_SPACES_IN_A_PHRASE = 3


class Kind(Enum):
    NUMBERS = auto()
    GRAMMAR = auto()  # noun, verb
    SYMBOLS = auto()
    LEVELS = auto()  # easy, hard
    CODES = auto()
    CONSTANT = auto()
    SENTENCES = auto()
    TEXT = auto()


class Column:
    """`cells` are those of the sample that are not empty."""

    def __init__(self, index: int, heading: str, cells: list[str]) -> None:
        self.index = index
        self.heading = heading
        self.cells = cells
        self.name = names.plain_name(heading)
        # What its heading says that it holds.
        self.role = names.role_of(heading)

    def __str__(self) -> str:
        number = f"column {self.index + 1}"
        return f"{number} ({quoted(self.heading)})" if self.heading else number

    def share(self, test: Callable[[str], object]) -> float:
        """The share of its cells that pass a test."""
        tested = [cell[:LONGEST_TEXT] for cell in self.cells[:_CELLS_TESTED]]
        return len(list(filter(test, tested))) / max(len(tested), 1)

    @cached_property
    def numbers(self) -> list[str]:
        return list(filter(is_numeral, self.cells))

    @cached_property
    def repeats(self) -> int:
        """How many cells repeat an earlier one."""
        return len(self.cells) - len(set(self.cells))

    @cached_property
    def single_word_share(self) -> float:
        return self.share(lambda cell: " " not in cell)

    @cached_property
    def holds_topics(self) -> bool:
        return self.share(lambda cell: names.is_topic(cell[:60])) >= 0.5

    @cached_property
    def kind(self) -> Kind:
        if self._is_numeric():
            return Kind.NUMBERS
        if self.share(_is_part_of_speech) == 1:
            return Kind.GRAMMAR
        if self.share(_has_word) < 1 - _MOSTLY:
            return Kind.SYMBOLS
        if self.share(lambda cell: cell.lower() in names.LEVEL) == 1:
            return Kind.LEVELS
        if self.share(_CODE.fullmatch) > _MOSTLY:
            return Kind.CODES
        if 0 < self.repeats == len(self.cells) - 1:
            return Kind.CONSTANT
        return Kind.SENTENCES if self.share(_is_sentence) > _MOSTLY else Kind.TEXT

    @property
    def could_be_words(self) -> bool:
        return self.kind not in (Kind.NUMBERS, Kind.SYMBOLS, Kind.CODES)

    def _is_numeric(self) -> bool:
        if not self.numbers:
            return False
        known = sum(not is_missing(cell) for cell in self.cells)
        return self.role == "weight" or 2 * len(self.numbers) >= known


def columns_of(
    header: list[str], rows: list[list[str]], chosen: Collection[str | int] = ()
) -> list[Column]:
    """The columns that have a heading or a cell: the first ones, and any that matter further on."""
    cells: dict[int, list[str]] = {at: [] for at, heading in enumerate(header) if heading}
    for row in rows:
        for at, cell in enumerate(row):
            if cell:
                cells.setdefault(at, []).append(cell)
    headings = dict(enumerate(header))
    columns = [
        Column(at, headings.get(at, ""), cells[at])
        for rank, at in enumerate(sorted(cells))
        if rank < SAMPLE_COLUMNS or _matters(at, headings.get(at, ""), chosen)
    ]
    if [column.name for column in columns] == KEY_AND_VALUE:
        columns[1].role = None  # Either of the two may hold the words.
    return columns


def is_chosen(index: int, heading: str, choice: str | int) -> bool:
    if isinstance(choice, int):
        return choice == index + 1
    return names.plain_name(choice) == names.plain_name(heading)


def _matters(index: int, heading: str, chosen: Collection[str | int]) -> bool:
    is_named = heading.lower() in ("word", "hint", "category", "weight")
    return is_named or any(is_chosen(index, heading, choice) for choice in chosen)


def _is_part_of_speech(cell: str) -> bool:
    return cell.lower().strip("().") in names.PART_OF_SPEECH


def _has_word(cell: str) -> bool:
    """`a)` and `b.` merely letter the rows."""
    is_row_letter = len(cell) <= 2 and cell[-1] in ".)"
    return any(map(str.isalpha, cell)) and not is_row_letter


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") > _MOST_SPACES_IN_A_PHRASE or cell[-1] in ".?"
