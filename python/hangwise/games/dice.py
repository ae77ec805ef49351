"""Chance whose whole state is one 64-bit number, the same on every Python and machine."""

from __future__ import annotations

import operator
import os

from .._support.checks import described
from ..errors import OptionError

_MASK = 2**64 - 1


def seeded(seed: int | None) -> int:
    """The first state for a seed; a fresh one for None."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    try:
        number = None if isinstance(seed, bool) else operator.index(seed)
    except TypeError:
        number = None
    if number is None:
        raise OptionError(f"seed must be a whole number, not {described(seed)}")
    return number & _MASK


def roll(state: int) -> tuple[int, int]:
    """The next state, and a ticket: 64 random bits. This is SplitMix64."""
    state = (state + 0x9E3779B97F4A7C15) & _MASK
    ticket = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    ticket = ((ticket ^ ticket >> 27) * 0x94D049BB133111EB) & _MASK
    return state, ticket ^ ticket >> 31
