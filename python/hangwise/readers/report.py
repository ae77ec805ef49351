"""The account of how a list was read."""

from __future__ import annotations

from .. import _core
from .._support.checks import text
from ..display.wording import counted
from ..errors import OptionError
from .wording import quoted, quoted_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .details import ReadColumn, ReadEntry, ReadPart
    from .listing import Listing

_MOST_PAIRS_NAMED = 10


class ReadReport:
    """How a list was read. All its text is safe to print.

    `skipped` holds a reason, a count and the first example for each kind of line left out, and
    `entries` has the lines one by one. `complete` is false if there were too many for `entries`.
    """

    # The pickles of earlier releases lack these.
    complete = False
    _parts: tuple[ReadPart, ...] = ()
    _columns: tuple[ReadColumn, ...] = ()
    _entries: tuple[ReadEntry, ...] = ()
    _merged: tuple[tuple[str, str], ...] = ()
    # What `_entries` and `_merged` are worked out from. A pickle holds the results instead.
    _listing: Listing | None = None

    def __init__(self, source: str, format: str, *, engine: _core.Words) -> None:
        self.source = source
        self.format = format
        self.duplicates = engine.duplicates
        self.encoding: str | None = None
        self.skipped: list[tuple[str, int, str]] = []
        self._unit = "entry"
        self._doubts: list[str] = []
        self._notes: list[str] = []

    @property
    def warnings(self) -> list[str]:
        """What a user should hear of unasked: each kind of skipped line, and each guess."""
        prefix = f"{self.source}: " if self.source else ""
        return [prefix + line for line in self._skips() + self._doubts + self._merges()]

    @property
    def entries(self) -> list[ReadEntry]:
        """Your list's entries and skipped lines in their own order, up to 10,000 of each."""
        return self._listing.entries() if self._listing else list(self._entries)

    @property
    def parts(self) -> list[str]:
        """The names of the file's sheets, arrays, variables or sections, taken or not."""
        return [part.name for part in self._parts]

    def part(self, name: str) -> ReadPart:
        """What one of the `parts` holds."""
        if "_parts_by_name" not in vars(self):
            self._parts_by_name = {part.name: part for part in self._parts}
        if text(name, "a part") not in self._parts_by_name:
            raise OptionError(no_such_part(name, self.parts))
        return self._parts_by_name[name]

    @property
    def columns(self) -> list[ReadColumn]:
        """The columns of the first table that was taken. A plain list of words has none."""
        return list(self._columns)

    def lines(self) -> list[str]:
        """The whole account."""
        facts = {"source": self.source, "format": self.format, "encoding": self.encoding}
        known = [f"{name}: {value}" for name, value in facts.items() if value]
        known.append(f"duplicates merged: {self.duplicates:,}")
        return known + self._notes + self._skips() + self._doubts + self._merges()

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "format": self.format,
            "encoding": self.encoding,
            "duplicates": self.duplicates,
            "skipped": [
                {"reason": reason, "count": count, "example": example}
                for reason, count, example in self.skipped
            ],
            "notes": self._notes + self._doubts + self._merges(),
            "parts": self.parts,
        }

    def _skips(self) -> list[str]:
        lines = []
        for reason, count, first in self.skipped:
            lead = ", such as" if count > 1 else ":"
            lines.append(f'skipped {counted(count, self._unit)} ({reason}){lead} "{first}"')
        return lines

    def _merged_pairs(self) -> tuple[tuple[str, str], ...]:
        return tuple(self._listing.merged_by_accents()) if self._listing else self._merged

    def _merges(self) -> list[str]:
        pairs = self._merged_pairs()
        if not pairs:
            return []
        named = [f"{quoted(one)} and {quoted(other)}" for one, other in pairs[:_MOST_PAIRS_NAMED]]
        if len(pairs) > len(named):
            named.append(f"and {len(pairs) - len(named):,} more")
        cause = f"merged words that differ only in their accents: {', '.join(named)}"
        return [f"{cause}; --accents keep makes them two words"]

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {"_entries": tuple(self.entries), "_merged": self._merged_pairs()}
        state.pop("_listing", None)
        state.pop("_parts_by_name", None)
        return state

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ReadReport):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __repr__(self) -> str:
        return f"<ReadReport {'; '.join(self.lines())}>"


def no_such_part(name: str, parts: list[str]) -> str:
    choice = f"choose from {quoted_names(parts)}" if parts else "the file has no named parts"
    return f"there is no part {quoted(name)}: {choice}"
