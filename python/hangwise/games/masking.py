"""Hides a secret where its own hint would give it away."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_MASK = "___"
# A secret this long is no accident inside another word: `ladder` in `stepladders`.
_LONG_SECRET = 5
# A shorter one counts only at the start of a word, before an ending: `cats`, but not `category`.
_SHORTEST_WITH_ENDING = 3
_LONGEST_ENDING = 3
# Shorter words of a phrase, such as `the`, give nothing away.
_SHORTEST_TELLING_WORD = 4


# Every view of a game asks again.
@lru_cache(maxsize=1024)
def masked(hint: str, secret: str) -> str:
    """The hint with `___` for the secret, and for each longer word of a secret phrase."""
    hint = unicodedata.normalize("NFC", hint)
    words = re.findall(r"\w+", _plain(secret))
    telling = [word for word in words if len(word) >= _SHORTEST_TELLING_WORD]
    pattern = "|".join(map(_pattern_of, [words, *([word] for word in telling)]))
    for found in reversed(list(re.finditer(pattern, _plain(hint)))):
        hint = hint[: found.start()] + _MASK + hint[found.end() :]
    return hint


def _pattern_of(words: list[str]) -> str:
    joined, length = r"\W*".join(words), sum(map(len, words))
    if length >= _LONG_SECRET:
        return joined
    ending = _LONGEST_ENDING if length >= _SHORTEST_WITH_ENDING else 0
    return rf"\b{joined}(?=\w{{0,{ending}}}\b)"


def _plain(text: str) -> str:
    """In lower case and without accents, with every character still in its place."""
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    base, *marks = list(unicodedata.normalize("NFD", character.lower()))
    # A Korean syllable comes apart too, but into letters.
    return base if all(map(unicodedata.combining, marks)) else character
