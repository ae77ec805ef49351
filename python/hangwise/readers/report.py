"""The account of how a list was read."""

from __future__ import annotations

from .. import _core
from ..display.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def quoted(text: str) -> str:
    """A piece of a file, cut short. What cannot be seen is spelt out: it may be the fault."""
    spelt = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:50])
    return f'"{spelt}{"..." * (len(text) > 50)}"'


class ReadReport:
    """How a list was read. All its text is safe to print.

    `skipped` holds a reason, a count and the first example for each kind of line left out.
    """

    def __init__(self, source: str, format: str, *, engine: _core.Words) -> None:
        self.source, self.format, self.duplicates = source, format, engine.duplicates
        self.encoding: str | None = None
        self.skipped: list[tuple[str, int, str]] = []
        self._unit, self._doubts, self._notes = "entry", list[str](), list[str]()

    @property
    def warnings(self) -> list[str]:
        """What a user should hear of unasked: each kind of skipped line, and each guess."""
        prefix = f"{self.source}: " if self.source else ""
        return [prefix + line for line in self._skips() + self._doubts]

    def lines(self) -> list[str]:
        """The whole account."""
        facts = {"source": self.source, "format": self.format, "encoding": self.encoding}
        known = [f"{name}: {value}" for name, value in facts.items() if value]
        known.append(f"duplicates merged: {self.duplicates:,}")
        return known + self._notes + self._skips() + self._doubts

    def _skips(self) -> list[str]:
        return [
            f'skipped {counted(n, self._unit)} ({why}){", such as" if n > 1 else ":"} "{first}"'
            for why, n, first in self.skipped
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "format": self.format,
            "encoding": self.encoding,
            "duplicates": self.duplicates,
            "skipped": [{"reason": r, "count": n, "example": e} for r, n, e in self.skipped],
            "notes": self._notes + self._doubts,
        }

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, ReadReport) else NotImplemented

    def __repr__(self) -> str:
        return f"<ReadReport {'; '.join(self.lines())}>"
