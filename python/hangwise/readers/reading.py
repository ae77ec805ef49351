"""What the stages pass on: tables of cells, and the reading of a file that they add up to."""

from collections.abc import Iterable

from .._support.checks import text, whole
from ..errors import OptionError, WordListError
from .entries import Entries
from .names import plain_name
from .report import quoted

# A heading or a number from 1; None leaves the choice to the reader.
Choice = str | int | None
# A line's number and its cells, stripped. A cell may hold several words, each on a line.
Row = tuple[int, list[str]]
Rows = Iterable[Row]
# Some words, each on a line, with their number, hint, category and weight.
Run = tuple[str, int, str, str, float]
# So many rows are looked at to learn a file's habits.
SAMPLE_ROWS = 500


class Table:
    """What every format yields.

    `header` is empty where there is none, and None where it is to be looked for among the rows. A
    format's own groups are in a column named `section`; the attribute names a whole sheet or array.
    `parted_by` is the delimiter of CSV, or how else text was cut: at `marks` (word - meaning) or
    `gaps`, into `lines`, or as a `run` of words. It is empty where the format has cells.
    """

    def __init__(
        self, rows: Rows, header: list[str] | None = None, section: str = "", parted_by: str = ""
    ) -> None:
        self.rows, self.header, self.section, self.parted_by = rows, header, section, parted_by
        self.above_header: list[str] = []


class Reading(Entries):
    """`chosen` has the column that was given for a role, by the role."""

    def __init__(self, source: str, suffix: str, language: str | None, **options: Choice) -> None:
        super().__init__(source)
        self.unit, self.suffix, self.language = "line", suffix, language
        self.count = self.size = 0  # Of the entries so far, and of their characters.
        self.tabular = suffix in (".csv", ".tsv", ".tab", ".xlsx", ".xlsm")
        given = {option: _checked(c, option) for option, c in options.items() if c is not None}
        self.chosen = {option[: -len("_column")] or "word": c for option, c in given.items()}
        self.wants_columns = any(isinstance(choice, int) for choice in self.chosen.values())
        # The columns that were chosen by name.
        named = {role: plain_name(c) for role, c in self.chosen.items() if isinstance(c, str)}
        self.headings = {role: name for role, name in named.items() if name not in ("all", "none")}

    def no_such_column(self, role: str, why: str) -> WordListError:
        asked = self.chosen[role]
        name = quoted(asked) if isinstance(asked, str) else asked
        return WordListError(f"there is no column {name}: {why}")


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell]


def shown(cells: list[str]) -> str:
    return ", ".join(filled(cells[:20]))


def _checked(choice: str | int, option: str) -> str | int:
    if not isinstance(choice, str):
        return whole(choice, option)
    if not (choice := text(choice, option).strip()):
        raise OptionError(f"{option} must be a name or a number, not empty")
    if choice.isdecimal() and len(choice) < 10:
        return whole(int(choice), option)
    return choice.lower() if choice.lower() in ("all", "none") else choice
