"""The settings of a hosted game, and their checks."""

from __future__ import annotations

from .._support.checks import one_of, text, whole
from ..constants import GIVE_RULES
from ..errors import OptionError


def give_rule(value: object) -> str | None:
    return None if value is None else one_of(value, "give", GIVE_RULES)


def length_or_none(value: object) -> int | range | None:
    if not isinstance(value, range):
        return None if value is None else whole(value, "length")
    if value.step != 1 or not 1 <= value.start < value.stop:
        raise OptionError(
            "a range of lengths must be like range(4, 9): rising by 1, from 1 or more"
        )
    whole(value.stop, "length")
    return value


def allows_length(length: int | range | None, actual: int) -> bool:
    return actual in length if isinstance(length, range) else length in (None, actual)


def length_text(length: int | range | None) -> str:
    return f"{length[0]} to {length[-1]}" if isinstance(length, range) else str(length)


def length_to_json(length: int | range | None) -> int | list[int] | None:
    """A range is saved as its shortest and its longest length."""
    return [length[0], length[-1]] if isinstance(length, range) else length


def length_from_json(saved: object) -> int | range | None:
    if isinstance(saved, list):
        shortest, longest = (whole(each, "length") for each in saved)
        saved = range(shortest, longest + 1)
    return length_or_none(saved)


def line_or_none(value: object, name: str) -> str | None:
    """Text that a player typed, on one line. None if there is none."""
    return None if value is None else " ".join(text(value, name).split()) or None
