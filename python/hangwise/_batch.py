"""Checks of the arguments that `bench` and `solve` share."""

from collections.abc import Iterable

from ._checks import several, whole
from .errors import OptionError, WordListError
from .wording import spans


def chosen_lengths(wanted: int | Iterable[int] | None, available: list[int]) -> list[int]:
    """The `available` lengths that are `wanted`. There must be at least one."""
    if not available:
        raise WordListError("there are no words to play")
    if wanted is None:
        return available
    if not isinstance(wanted, range):
        is_one = not isinstance(wanted, Iterable) or getattr(wanted, "ndim", 1) == 0
        each = [wanted] if is_one else several(wanted, "lengths")
        wanted = {whole(length, "a length") for length in each}
    chosen = [length for length in available if length in wanted]
    if not chosen:
        raise WordListError(f"no word has such a length; the lengths are {spans(available)}")
    return chosen


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise OptionError(f"progress must be a function, not {type(progress).__name__}")
