"""The lines of a list that were left out."""

from . import limits

# Lines that nobody meant as entries.
COMMENT = "comment"
HEADING = "heading"
HEADER = "header"
_NOT_ENTRIES = (COMMENT, HEADING, HEADER)


class Skips:
    def __init__(self) -> None:
        # For each reason: how many lines, and the first of them.
        self.totals: dict[str, tuple[int, str]] = {}
        # The first lines one by one, each as its part, number, text and reason.
        self.lines: list[tuple[str, int, str, str]] = []

    def add(self, reason: str, text: str, line: int, part: str) -> None:
        self.count(reason, text, 1)
        if len(self.lines) < limits.LISTED_LINES:
            self.lines.append((part, line, text[: limits.LONGEST_TEXT], reason))

    def count(self, reason: str, example: str, amount: int) -> None:
        """Adds to the totals alone."""
        before, first = self.totals.get(reason, (0, example))
        self.totals[reason] = (before + amount, first)

    def total(self) -> int:
        return sum(count for count, _ in self.totals.values())

    def lost_entries(self) -> int:
        """How many of the lines were probably meant as entries."""
        return sum(count for why, (count, _) in self.totals.items() if why not in _NOT_ENTRIES)
