"""Headings that bear no mark of their own, and are known only by standing out alike.

    TOOLS        **Tools**      Tools
    chisel       1. chisel      -----
    mallet       2. mallet      chisel

There must be at least two, and one must open the list.
"""

from collections.abc import Callable
from enum import Enum, auto

from .. import names
from ..list_file import ListFile
from ..marks import BULLET, UNDERLINE, heading_in
from ..table import Row, first_cell
from ..wording import quoted_names

_LONGEST_HEADING = 4  # In words.
# On average, a heading has at least this many rows to itself, its own included.
_ROWS_FOR_EACH = 3


class _Page:
    """The first cell of each row. An empty line is added at the end."""

    def __init__(self, rows: list[Row]) -> None:
        self.lines = [first_cell(cells) for _, cells in rows] + [""]
        # The indexes of the rows with text, and the place of each among those.
        self.written = [
            at for at, line in enumerate(self.lines) if line and not UNDERLINE.fullmatch(line)
        ]
        self.rank = {at: rank for rank, at in enumerate(self.written)}
        self.alone = [at for at in self.written if _could_head(self.lines[at], rows[at][1])]

    def is_underlined(self, at: int) -> bool:
        return UNDERLINE.fullmatch(self.lines[at + 1]) is not None

    def is_emphasised(self, at: int) -> bool:
        return self.lines[at][0] in "*<!@" and self.has_no_bullet(at)

    def has_no_bullet(self, at: int) -> bool:
        return not BULLET.match(self.lines[at])

    def is_numbered(self, at: int) -> bool:
        return self.lines[at][0].isdigit()

    def is_in_capitals(self, at: int) -> bool:
        return self.lines[at].isupper()

    def is_capitalised(self, at: int) -> bool:
        return self.lines[at][0].isupper()

    def capitals(self, at: int) -> tuple[bool, bool]:
        return self.is_capitalised(at), self.is_in_capitals(at)

    def is_topic_after_gap(self, at: int) -> bool:
        return not self.lines[at - 1] and names.is_topic(self.lines[at])


class _Proof(Enum):
    """How much it shows that some rows stand out in a way."""

    ENOUGH = auto()
    ENOUGH_ABOVE_BULLETS = auto()
    NEEDS_GAPS = auto()  # Each must also follow an empty row.


_Way = Callable[[_Page, int], bool]
_WAYS: list[tuple[_Way, _Proof]] = [
    (_Page.is_underlined, _Proof.ENOUGH),
    (_Page.is_emphasised, _Proof.ENOUGH),
    (_Page.has_no_bullet, _Proof.ENOUGH_ABOVE_BULLETS),
    (_Page.is_numbered, _Proof.ENOUGH_ABOVE_BULLETS),
    (_Page.is_in_capitals, _Proof.NEEDS_GAPS),
    (_Page.is_capitalised, _Proof.NEEDS_GAPS),
    (_Page.is_topic_after_gap, _Proof.NEEDS_GAPS),
]


def mark_bare_headings(rows: list[Row], file: ListFile) -> None:
    """Gives a colon to the rows that are such headings, so that later steps know them."""
    page = _Page(rows)
    for way, proof in _WAYS:
        heads = _standing_out(page, way)
        if heads and _are_headings(page, heads, proof, file):
            for at in heads:
                _mark(rows, page, at)
            return


def _could_head(line: str, cells: list[str]) -> bool:
    return line == "".join(cells) and line.count(" ") < _LONGEST_HEADING


def _standing_out(page: _Page, way: _Way) -> list[int]:
    """The rows that stand out in this way, if they are placed as headings would be."""
    on_top = [at for at in page.alone[:3] if page.rank[at] < 3 and way(page, at)]
    if not 0 < len(on_top) < 3:
        return []
    heads = [at for at in page.alone if way(page, at)]
    if [page.rank[at] for at in heads[:2]] == [0, 1]:
        del heads[0]  # A title, directly above the first heading.
    return heads if len(heads) > 1 and _each_has_entries(page, heads) else []


def _each_has_entries(page: _Page, heads: list[int]) -> bool:
    ranks = [page.rank[at] for at in heads]
    ends = {*ranks, len(page.written)}
    return ranks[0] <= 1 and not any(rank + 1 in ends for rank in ranks)


def _are_headings(page: _Page, heads: list[int], proof: _Proof, file: ListFile) -> bool:
    if _are_mostly(names.is_topic, page, heads):
        return True
    if _ROWS_FOR_EACH * len(heads) > len(page.written):
        return False
    first_entry = page.written[page.rank[heads[0]] + 1]
    is_above_bullets = not page.has_no_bullet(first_entry)
    if proof is _Proof.ENOUGH or (proof is _Proof.ENOUGH_ABOVE_BULLETS and is_above_bullets):
        return True
    if not _follow_gaps(page, heads):
        return False
    # Among rows with hints, a word without one stands alone just as a heading does.
    next_entry = page.written[page.rank[heads[-1]] + 1]
    if page.capitals(heads[-1]) == page.capitals(next_entry):
        return _decide_with_warning(page, heads, file)
    return True


def _are_mostly(test: Callable[[str], bool], page: _Page, heads: list[int]) -> bool:
    return 2 * sum(test(page.lines[at]) for at in heads) > len(heads)


def _follow_gaps(page: _Page, heads: list[int]) -> bool:
    """Whether each has an entry directly below, and all but the first an empty row above."""
    has_gap_above = not any(page.lines[at - 1] for at in heads[1:])
    return has_gap_above and all(page.lines[at + 1] for at in heads)


def _decide_with_warning(page: _Page, heads: list[int], file: ListFile) -> bool:
    shown = quoted_names([page.lines[at] for at in heads[1:]])
    if _are_mostly(names.may_be_topic, page, heads) or not file.may_use_new_rule():
        file.doubt(f"took {shown} for a heading", "if it is a word, delete the empty row above it")
        return True
    file.doubt(f"read {shown} as a word", "if it is a heading, end it with a colon")
    return False


def _mark(rows: list[Row], page: _Page, at: int) -> None:
    line = page.lines[at]
    name = heading_in(line) or line.strip("*<>!@")
    rows[at][1][:] = [f"{name}:"]
    if page.is_underlined(at):
        rows[at + 1][1].clear()
