"""The settings of a hosted game, and their checks."""

from __future__ import annotations

from .._support.checks import one_of, whole
from ..constants import GIVE_RULES


def give_rule(value: object) -> str | None:
    return None if value is None else one_of(value, "give", GIVE_RULES)


def length_or_none(value: object) -> int | None:
    return None if value is None else whole(value, "length")
