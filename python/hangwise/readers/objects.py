"""Words that a program passes: strings, a mapping of word to weight, a Series or a DataFrame."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from itertools import filterfalse, islice

from .._support.checks import described, text
from ..errors import WordListError
from . import limits
from .entries import Entries
from .wording import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_objects(words: Any) -> Entries:
    if hasattr(words, "columns") and hasattr(words, "shape"):
        from .frames import read_frame

        return read_frame(words)
    if hasattr(words, "dropna") and hasattr(words, "items"):
        words = _data_of_series(words)
    entries = Entries()
    entries.are_own = True
    entries.words = found = _strings(words)
    if isinstance(words, Mapping):
        entries.weights = [_weight(word, words[word]) for word in found]
    return entries


def _data_of_series(series: Any) -> Iterable[Any]:
    """Its values; or, for counts such as those of `value_counts()`, each label with its count."""
    series = series.dropna()
    are_counts = series.dtype.kind in "iuf" and all(isinstance(key, str) for key in series.index)
    return dict(series.groupby(level=0, sort=False).sum().items()) if are_counts else list(series)


def _strings(words: Iterable[str]) -> list[str]:
    must, kind = "words must be a list of strings, not", type(words).__name__
    if isinstance(words, str | bytes | os.PathLike):
        raise WordListError(f"{must} one {kind}: WordList.load reads a file")
    try:
        iterator = iter(words)
    except TypeError:
        raise WordListError(f"{must} {kind}") from None
    # Stopping just past the limit ends an endless iterator too.
    found = list(islice(iterator, limits.MAX_ENTRIES + 1))
    limits.check(entries=len(found))
    _check_types(found)
    for word in filterfalse(str.isascii, found):
        text(word, "each word", WordListError)
    return found


def _check_types(words: list[str]) -> None:
    if all(issubclass(kind, str) for kind in set(map(type, words))):
        return
    odd = next(word for word in words if not isinstance(word, str))
    kind = type(odd).__name__
    which = "one" if described(odd) == kind else described(odd)
    raise WordListError(f"each word must be a str, and {which} is {kind}")


def _weight(word: str, value: object) -> float:
    try:
        if hasattr(value, "__float__") and 0 <= (weight := float(value)) < float("inf"):
            return weight
    except (ArithmeticError, TypeError, ValueError):
        pass
    shown = "too large" if isinstance(value, int) and value.bit_length() > 64 else described(value)
    must = "a weight must be a finite number, 0 or more"
    raise WordListError(f"{must}, and that of {quoted(word)} is {shown}")
