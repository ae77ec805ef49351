"""Checks of arguments, so that a wrong one gets our error and never the bindings'."""

from __future__ import annotations

import os

from ..errors import HangwiseError, OptionError, StrategyError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator
    from typing import Any

_LARGEST = 2**63 - 1
_MOST_THREADS = 1024


def text(value: object, name: str, error: type[HangwiseError] = OptionError) -> str:
    if not isinstance(value, str):
        raise error(f"{name} must be a str, not {type(value).__name__}")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise error(f"{name} must be valid Unicode, and {value[:40]!a} is not") from None
    return value


def described(value: object) -> str:
    """A wrong value in a few words. The repr of just any object could be long, or fail."""
    is_plain = type(value) in (str, float, bool, type(None))
    if is_plain or (type(value) is int and abs(value) <= _LARGEST):
        shown = repr(value)
        return shown if len(shown) <= 50 else f"{shown[:47]}..."
    return "so large a number" if type(value) is int else type(value).__name__


def texts(values: object, name: str, error: type[HangwiseError] = OptionError) -> list[str]:
    """The strings of an iterable. A lone string is one of them, not its characters."""
    return [text(value, f"each of the {name}", error) for value in several(values, name, error)]


def several(values: Any, name: str, error: type[HangwiseError] = OptionError) -> Iterator[Any]:
    try:
        return iter([values] if isinstance(values, str) else values)
    except TypeError:
        raise error(f"{name} must be a str or a list, not {type(values).__name__}") from None


def whole(value: Any, name: str, least: int = 1, most: int = _LARGEST) -> int:
    try:
        number: int | None = value.__index__()
    except (AttributeError, TypeError):
        number = None
    if number is None or isinstance(value, bool):
        raise OptionError(f"{name} must be a whole number, not {described(value)}")
    if number < least:
        raise OptionError(f"{name} must be at least {least}, not {described(number)}")
    if number > most:
        raise OptionError(f"{name} must be at most {most:,}")
    return number


def flag(value: object, name: str) -> bool:
    try:
        return bool(value)
    except (TypeError, ValueError):
        raise OptionError(f"{name} must be True or False, not {described(value)}") from None


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} is one of {', '.join(choices)}, not {described(value)}")
    return value


def lives_or_none(value: object) -> int | None:
    """A number of lives, or None for no limit."""
    return None if value is None else whole(value, "lives")


def thread_count(threads: int | None) -> int:
    """As many as were asked for, or one for each core that this process may use."""
    if threads is not None:
        return whole(threads, "threads", 1, _MOST_THREADS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def word_limit(value: object) -> int | None:
    """How many words to give, or None for all."""
    return None if value is None else whole(value, "limit", 0)


def chance(value: object, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise OptionError(f"{name} must be a chance from 0 to 1, not {described(value)}")
    return float(value)


def callback(value: object, name: str) -> None:
    if value is not None and not callable(value):
        raise OptionError(f"{name} must be a function, not {type(value).__name__}")


def check_progress(progress: object) -> None:
    callback(progress, "progress")


def not_awaitable(answer: Any) -> Any:
    """A strategy's answer. That of an `async def` would otherwise pass for a senseless guess."""
    if not hasattr(answer, "__await__"):
        return answer
    if hasattr(answer, "close"):
        answer.close()  # Or Python would warn that it was never awaited.
    raise StrategyError(
        "a strategy cannot be async: give Batched a plain function that takes many boards, "
        "and awaits their answers with asyncio.run"
    )
