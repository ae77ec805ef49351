"""Which of a list's lengths an argument asks for."""

from collections.abc import Iterable

from .._support.checks import several, whole
from ..display.wording import spans
from ..errors import WordListError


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
