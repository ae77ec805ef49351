"""Frequency files, whose lines have numbers before or after a word: `apple 300`."""

import re
from collections import Counter
from typing import NamedTuple

from ... import names
from ...list_file import ListFile
from ...numbers import is_number
from ...wording import quoted
from .lines import Cutter

NEARLY_ALL = 0.9
# No-break and thin spaces between digits group thousands.
_SPACE = re.compile(r"[ \t]++|(?<!\d)\s++|\s++(?!\d)")
_GROUPED_BY_SPACES = re.compile(r" \d{1,3} \d{3}$")
_MOST_TITLES = 5
_LONGEST_NUMBER_IN_A_NAME = 3  # In digits.
_SHORT_LIST = 50


class _Numbers(NamedTuple):
    """How many numbers stand before the word, and how many after it."""

    before: int
    after: int

    def cut(self, line: str) -> list[str]:
        cells = _SPACE.split(line)
        start, end = self.before, len(cells) - self.after
        if end > start and all(map(is_number, cells[:start] + cells[end:])):
            return [*cells[:start], " ".join(cells[start:end]), *cells[end:]]
        is_header = end == start + 1 and any(map(names.role_of, cells))
        return cells if is_header else [*[""] * start, line]


def number_cutter(lines: list[str], file: ListFile) -> Cutter | None:
    """What cuts the numbers off the lines, if nearly all have some or a column was asked for."""
    rows = [_SPACE.split(line) for line in lines if any(map(str.isalpha, line))]
    counts = list(map(_numbers_in, rows))
    top = _count_titles(rows, counts)
    # Whether the user or a header has said that there are columns.
    is_told = file.wants_columns or (top > 0 and all(map(names.role_of, rows[top - 1])))
    fewest = 1 if file.wants_columns else max(1 if is_told else 2, NEARLY_ALL * (len(rows) - top))
    numbers = _in_enough_lines(counts[top:], fewest)
    if numbers is None or (not is_told and _are_sequels(rows)):
        return None
    if not is_told and _may_be_names(rows[top:], numbers):
        cause = f"took the number of {quoted(' '.join(rows[top]))} for a weight"
        file.doubt(cause, "if it is part of the entry, put each line in quotes")
    _doubt_if_grouped(lines, numbers, file)
    file.entries.format = "text with spaces between words and numbers"
    return numbers.cut


def _numbers_in(row: list[str]) -> _Numbers:
    words = [at for at, cell in enumerate(row) if not is_number(cell)] or [0]
    return _Numbers(words[0], len(row) - 1 - words[-1])


def _count_titles(rows: list[list[str]], counts: list[_Numbers]) -> int:
    """How many lines above the first with a number are titles or a header."""
    first = next((at for at, numbers in enumerate(counts[:_MOST_TITLES]) if any(numbers)), 0)
    return first if all(map(_may_be_title, rows[:first])) else 0


def _may_be_title(row: list[str]) -> bool:
    return len(row) > 1 and (row[0][:1].isupper() or names.is_header(row))


def _in_enough_lines(counts: list[_Numbers], fewest: float) -> _Numbers | None:
    """The commonest count that enough lines reach. `apollo 13 500` has one number too many."""
    tally = Counter(counts)
    for numbers, _ in tally.most_common():
        reaching = sum(
            lines
            for other, lines in tally.items()
            if other.before >= numbers.before and other.after >= numbers.after
        )
        if any(numbers) and reaching >= fewest:
            return numbers
    return None


def _are_sequels(rows: list[list[str]]) -> bool:
    """Titles such as `Shrek 2` and `Cars 3`, and none with a 1."""
    ends = Counter(row[-1] for row in rows if not "".join(row).islower())
    return not ends["1"] and 2 * (ends["2"] + ends["3"]) >= len(rows)


def _may_be_names(rows: list[list[str]], numbers: _Numbers) -> bool:
    """Whether the lines may be such as `area 51`: few, with small numbers that do not fall."""
    ends = [row[-1] for row in rows]
    are_small = all(end.isdecimal() and len(end) <= _LONGEST_NUMBER_IN_A_NAME for end in ends)
    if numbers != (0, 1) or not are_small or len(rows) > _SHORT_LIST:
        return False
    values = list(map(int, ends))
    return values != sorted(values, reverse=True) or any(row[0][0].isupper() for row in rows)


def _doubt_if_grouped(lines: list[str], numbers: _Numbers, file: ListFile) -> None:
    grouped = next(filter(_GROUPED_BY_SPACES.search, lines), None)
    if grouped and numbers.after == 1:
        cause = f"took only the last number of {quoted(grouped)} for its weight"
        file.doubt(cause, "if spaces group thousands, put a tab before the number")
