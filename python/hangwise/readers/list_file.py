"""A file while it is being read: what every step needs to know of it, and may report."""

import os

from ..display.wording import counted, printable
from .entries import Entries
from .options import Options, headings_among
from .wording import quoted

_SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm")


class ListFile:
    def __init__(self, path: str, options: Options, *, as_before: bool = False) -> None:
        self.path = path
        self.options = options
        self.suffix = os.path.splitext(path.lower().removesuffix(".gz"))[1]
        self.is_spreadsheet = self.suffix in _SPREADSHEETS
        # The column that was chosen for each role. A format removes a choice that it has met.
        self.chosen = dict(options.columns)
        # The name of the part that is being read, if it has one.
        self.part = ""

        self.entries = Entries("standard input" if path == "-" else printable(path))
        self.entries.unit = "line"
        self.entries.are_own = True

        self._as_before = as_before
        self.used_new_rule = False
        self._line_doubts: dict[tuple[str, str], tuple[int, str]] = {}

    @property
    def headings(self) -> dict[str, str]:
        """The roles whose column was chosen by its heading, each with that heading."""
        return headings_among(self.chosen)

    @property
    def wants_columns(self) -> bool:
        """Whether a column was chosen by its number, which says that the lines have columns."""
        return any(isinstance(choice, int) for choice in self.chosen.values())

    def may_use_new_rule(self) -> bool:
        """Asked just before a rule is applied that gives other words than editions 1 and 2 gave.

        A saved game names its list by its words. To resume one of those editions, the file is read
        again with this answering no.
        """
        self.used_new_rule = True
        return not self._as_before

    def skip(self, reason: str, text: str, line: int) -> None:
        self.entries.skips.add(reason, text, line, self.part)

    def note(self, text: str) -> None:
        """Tells of a choice that is not in doubt."""
        self.entries.notes.append(text)

    def doubt(self, cause: str, remedy: str) -> None:
        """Warns of a guess, and says what would settle it."""
        self.entries.doubt(cause, remedy)

    def doubt_line(self, cause: str, remedy: str, example: str) -> None:
        """Counts a line towards one warning. The count takes the place of `{}` in the cause."""
        before, first = self._line_doubts.get((cause, remedy), (0, example))
        self._line_doubts[cause, remedy] = (before + 1, first)

    def finish(self) -> Entries:
        for (cause, remedy), (count, first) in self._line_doubts.items():
            lines = counted(count, self.entries.unit)
            self.doubt(f"{cause.format(lines)}, as {quoted(first)}", remedy)
        return self.entries
