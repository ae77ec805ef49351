"""Words that a program passes: an iterable of strings, or a mapping of word to weight."""

import os
from collections.abc import Iterable, Mapping
from itertools import filterfalse, islice

from .._support.checks import described, text
from ..errors import WordListError
from . import limits
from .entries import Entries
from .report import quoted


def read_objects(words: Iterable[str]) -> Entries:
    must, kind = "words must be a list of strings, not", type(words).__name__
    if isinstance(words, str | bytes | os.PathLike):
        raise WordListError(f"{must} one {kind}: WordList.load reads a file")
    try:
        iterator = iter(words)
    except TypeError:
        raise WordListError(f"{must} {kind}") from None
    entries = Entries()
    # Stopping just past the limit ends an endless iterator too.
    entries.words = found = list(islice(iterator, limits.MAX_ENTRIES + 1))
    limits.check(entries=len(found))
    if not all(issubclass(each, str) for each in set(map(type, found))):
        odd = next(word for word in found if not isinstance(word, str))
        which = described(odd) if described(odd) != type(odd).__name__ else "one"
        raise WordListError(f"each word must be a str, and {which} is {type(odd).__name__}")
    for word in filterfalse(str.isascii, found):
        text(word, "each word", WordListError)
    if isinstance(words, Mapping):
        entries.weights = [_weight(word, words[word]) for word in found]
    return entries


def _weight(word: str, value: object) -> float:
    try:
        if hasattr(value, "__float__") and 0 <= (weight := float(value)) < float("inf"):
            return weight
    except (ArithmeticError, TypeError, ValueError):
        pass
    shown = "too large" if isinstance(value, int) and value.bit_length() > 64 else described(value)
    must = "a weight must be a finite number, 0 or more"
    raise WordListError(f"{must}, and that of {quoted(word)} is {shown}")
