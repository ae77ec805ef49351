"""Checks of arguments, so that a wrong one gets our error and never the bindings'."""

from __future__ import annotations

from .errors import HangwiseError, OptionError

LONGEST_PATTERN = 256
_LARGEST = 2**63 - 1


def text(value: object, name: str, error: type[HangwiseError] = OptionError) -> str:
    if not isinstance(value, str):
        raise error(f"{name} must be a str, not {type(value).__name__}")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise error(f"{name} must be valid Unicode, and {value[:40]!a} is not") from None
    return value


def texts(values: object, name: str, error: type[HangwiseError] = OptionError) -> list[str]:
    """The strings of an iterable. A lone string is one of them, not its characters."""
    if isinstance(values, str):
        values = [values]
    if not hasattr(values, "__iter__"):
        raise error(f"{name} must be strings, not {type(values).__name__}")
    return [text(value, f"each of the {name}", error) for value in values]


def whole(value: object, name: str, least: int = 1, most: int = _LARGEST) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise OptionError(f"{name} must be a whole number, not {value!r}")
    number: int = value.__index__()
    if number < least:
        raise OptionError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise OptionError(f"{name} must be at most {most:,}")
    return number


def lives_or_none(value: object) -> int | None:
    """A number of lives, or None for no limit."""
    return None if value is None else whole(value, "lives")


def chance(value: object, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise OptionError(f"{name} must be a chance from 0 to 1, not {value!r}")
    return float(value)
