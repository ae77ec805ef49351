"""Lines such as `apple 300`, `the DET 500` or `cat dog pig hen`, whose spaces may part cells."""

import re
from collections import Counter

from ... import marks, names
from ...list_file import ListFile
from ...numbers import is_number
from ...options import ALL
from ...table import Cut
from ...wording import quoted
from .frequencies import NEARLY_ALL, number_cutter
from .lines import Cutter

_LITTLE_WORDS = re.compile(
    r"(?i)\b(?:\w\w?|the|and|for|you|your|not|der|die|das|und|les|los|las)\b"
)
_LONG_LINE = 8  # In words.
_NARROWEST_GRID = 4


class _Rows:
    """The lines, cut at every space."""

    def __init__(self, lines: list[str]) -> None:
        self.all = [marks.OF_WORKSHEETS.sub("", line).split() or [line] for line in lines]
        # The commonest number of cells, and how many rows have it.
        ((self.width, self.count),) = Counter(map(len, self.all)).most_common(1)
        is_even = self.count >= max(2, NEARLY_ALL * len(self.all))
        self.alike = [row for row in self.all if len(row) == self.width] if is_even else []
        # If nearly all rows are as wide, the columns that do not hold numbers, by their index.
        self.texts = {
            at: cells
            for at, cells in enumerate(zip(*self.alike, strict=True))
            if 2 * sum(map(is_number, cells)) < self.count
        }

    def are_long(self) -> bool:
        return sum(len(row) >= _LONG_LINE for row in self.all) >= max(2, len(self.all) / 2)

    def example(self) -> str:
        return f"lines such as {quoted(max(map(' '.join, self.all), key=len))}"


def space_cutter(lines: list[str], file: ListFile) -> tuple[Cutter, Cut] | None:
    """How to cut the lines and what that makes of them, or None if they are whole entries."""
    are_mostly_words = 2 * sum(map(str.isalpha, lines)) > len(lines)
    if not lines or (are_mostly_words and not file.chosen):
        return None
    may_cut = not file.is_spreadsheet and not any(line.startswith('"') for line in lines)
    if may_cut and (cut := _cut_at_every_space(_Rows(lines), file)):
        file.entries.format = "text with spaces between the columns"
        return str.split, cut
    cutter = number_cutter(lines, file)
    return (cutter, Cut.MARK) if cutter else None


def _cut_at_every_space(rows: _Rows, file: ListFile) -> Cut | None:
    if file.chosen.get("word") == ALL:
        return Cut.MARK if max(map(len, rows.all)) > 1 else None
    if len(rows.texts) > 1 and _are_columns(rows, file):
        return Cut.MARK
    if _are_loose_words(rows):
        file.doubt(f"took every word of {rows.example()}", "quotes keep a phrase whole")
        return Cut.RUN
    _doubt_if_like_columns(rows, file)
    return None


def _are_columns(rows: _Rows, file: ListFile) -> bool:
    top = [names.plain_name(cell) for cell in rows.alike[0]]
    if file.wants_columns or not set(top).isdisjoint(file.headings.values()):
        return True
    has_header = names.is_header(top) and all(map(names.role_of, top))
    has_number_between = max(rows.texts) - min(rows.texts) >= len(rows.texts)
    return has_header or has_number_between or _are_tagged(rows)


def _are_tagged(rows: _Rows) -> bool:
    """Whether parts of speech follow the words: named so, or in capitals beside small letters."""
    words, second, *_ = rows.texts.values()
    tags = second[1:]  # The first may be a header.
    if len(set(tags)) > 1 and set(map(names.plain_name, tags)) <= names.PART_OF_SPEECH:
        return True
    return min(map(len, tags)) > 1 and "".join(tags).isupper() and words[-1].islower()


def _are_loose_words(rows: _Rows) -> bool:
    """Loose words make lines too long or too even for phrases, and lack their little words."""
    is_even = rows.width >= _NARROWEST_GRID and rows.count >= max(2, len(rows.all) - 1)
    is_grid = is_even and not any(map(is_number, rows.all[1]))
    if not is_grid and not rows.are_long():
        return False
    like_phrases = sum(bool(_LITTLE_WORDS.search(" ".join(row))) for row in rows.all)
    return 4 * like_phrases < len(rows.all)


def _doubt_if_like_columns(rows: _Rows, file: ListFile) -> None:
    """Phrases seldom all have the same number of words."""
    fewest_rows = 5 if len(rows.texts) == 2 else 3
    if not rows.are_long() and (len(rows.texts) < 2 or rows.count < fewest_rows):
        return
    remedy = "--column all takes every word, and quotes keep a phrase whole"
    if len(rows.texts) > 1:
        first, second, *_ = (at + 1 for at in rows.texts)
        choice = f"--column {first} takes the first word of each, --column {second} the second"
        remedy = f"{choice}, {remedy}"
    file.doubt(f"read {rows.example()} as phrases", remedy)
