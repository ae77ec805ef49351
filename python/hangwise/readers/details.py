"""What a report says of each entry, part and column."""

from typing import Any, NamedTuple

# How many entries or cells show what a part or a column holds.
FIRST = 3


class ReadEntry(NamedTuple):
    """An entry of a list, or a line that was left out.

    `line` counts from 1. In JSON, YAML, XML and source code it is the entry's place in the file.
    `status` is `kept`, `merged` or `skipped`, and `reason` says why for the last two.
    """

    line: int
    part: str
    text: str
    hint: str | None
    category: str | None
    weight: float | None
    status: str
    reason: str | None

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class ReadPart(NamedTuple):
    """A sheet, array, variable or section of a file: its size, and its first few entries."""

    name: str
    size: int
    first: tuple[str, ...]
    taken: bool

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"first": list(self.first)}


class ReadColumn(NamedTuple):
    """A column: its number from 1, its heading, what it was taken for, and its first few cells."""

    number: int
    name: str
    role: str | None
    first: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"first": list(self.first)}


ReadEntry.__module__ = ReadPart.__module__ = ReadColumn.__module__ = "hangwise"
