"""What every format gives: parts, each a table of cells."""

from bisect import bisect_right
from collections.abc import Iterable
from enum import Enum, auto
from itertools import chain, islice

# A line's number and its cells, stripped. A cell may hold several words, each on a line.
Row = tuple[int, list[str]]
Rows = Iterable[Row]

# This many rows are looked at to learn a file's habits.
SAMPLE_ROWS = 500
# Roles are looked for in this many columns, and in any that an option names.
SAMPLE_COLUMNS = 100
# The heading of a column in which a format gives its own groups, such as decks or keys.
SECTION = "section"


class Cut(Enum):
    """How the cells came about, which tells how far to trust them."""

    CELLS = auto()  # The format has cells of its own.
    DELIMITER = auto()  # CSV
    MARK = auto()  # apple - pomme
    GAPS = auto()  # apple      pomme
    LINES = auto()  # Each line is one cell.
    RUN = auto()  # apple, melon, cherry: all cells are words.


class Lines(str):
    """A cell that stands for many rows, with an entry on each line. It makes long lists quick."""

    __slots__ = ()


class Table:
    """`header` is empty if the table has none, and None if it is to be looked for in the rows."""

    def __init__(
        self,
        rows: Rows,
        header: list[str] | None = None,
        cut: Cut = Cut.CELLS,
        *,
        delimiter: str = "",
    ) -> None:
        self.rows = rows
        self.header = header
        self.cut = cut
        self.delimiter = delimiter
        # The row above the header, which may have a title for each of several tables side by side.
        self.titles: list[str] = []
        # The category of all its words, unless a heading or a column gives another.
        self.category = ""
        # The parts that its rows come from: the number of the first row of each, and its name.
        self.part_starts: list[int] = []
        self.part_names: list[str] = []

    def peek(self, count: int) -> list[Row]:
        """The first rows, which stay in the table."""
        rows = iter(self.rows)
        first = list(islice(rows, count))
        self.rows = chain(first, rows)
        return first

    def part_of(self, number: int) -> str:
        """The name of the part that a row comes from."""
        index = bisect_right(self.part_starts, number) - 1
        return self.part_names[max(index, 0)] if self.part_names else ""


class Use(Enum):
    """What a part is good for, as far as its format can tell."""

    WORDS = auto()
    MAYBE_WORDS = auto()  # Taken, with a warning if there are several such.
    OTHER = auto()  # Left out, with a warning: notes, a menu, banned words.
    COLUMN = auto()  # Already used, as the hints or weights of another part.


class Part:
    """A sheet, array or variable. `keys` lead to it from the top of the file."""

    def __init__(
        self, table: Table, keys: tuple[str, ...] = (), size: int = 0, use: Use = Use.WORDS
    ) -> None:
        self.table = table
        self.keys = keys
        self.size = size
        self.use = use
        # Its last key, or all of them if that is not enough to tell it from another part.
        self.name = keys[-1] if keys else ""
        # The cause and the remedy of a warning that is due if the part is taken.
        self.doubt: tuple[str, str] | None = None


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell]


def first_cell(cells: list[str]) -> str:
    """The first cell that is not empty."""
    return next(filter(None, cells), "")


def written_and_wide(rows: list[list[str]], most: int | None = None) -> tuple[list[int], list[int]]:
    """The indexes of the first rows that have a cell, and of those among them with several."""
    written = [at for at, cells in enumerate(rows) if any(cells)][:most]
    return written, [at for at in written if len(filled(rows[at])) > 1]


def cell_at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def cell_text(value: object) -> str:
    """A spreadsheet's value as it would be typed."""
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return f"{value:.0f}"
    return str(value).strip()
