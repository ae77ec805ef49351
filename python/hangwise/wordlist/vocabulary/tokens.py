"""From wordfreq's tokens to words, for editions 1 and 2 and for building the lexicons.

wordfreq counts numbers, emoji, other scripts and stray English too. It also case-folds, which
turns `ß` into `ss` and `ς` into `σ`. This module undoes what it can.
"""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import filterfalse

from .frequencies import bands
from .german import with_sharp_s
from .letters import LETTERS
from .short_words import INSIDE_WORDS

TIMES_COMMONER_IN_ENGLISH = 50
# Longer tokens are jokes, and runs of one letter.
_LONGEST = 40
# Where case folding or another script's letters have changed more than `ß`.
_RESPELT = ("el", "fa")


def word_pattern(code: str, longest: int | None = None) -> re.Pattern[str]:
    """What a word looks like: two or more of the language's letters."""
    if code == "ko":
        return re.compile("[가-힣]+")
    letter = f"[{LETTERS[code]}]"
    run = f"{letter}{{2,{longest or ''}}}"
    inside = INSIDE_WORDS.get(code)
    return re.compile(run + (f"|{letter}+{inside}{letter}+" if inside else ""))


def respelt(token: str, code: str) -> str:
    token = unicodedata.normalize("NFC", token)
    if code == "el" and token.endswith("σ"):
        return token[:-1] + "ς"
    if code == "fa":
        return token.replace("ي", "ی").replace("ك", "ک")
    return with_sharp_s(token) if code == "de" else token


def word_bands(code: str, known: Iterable[str] = ()) -> Iterator[tuple[int, list[str]]]:
    """Each rarity and its words.

    Words that are `known` keep their `ß` or `ss`, where others have it guessed.
    """
    is_word = word_pattern(code, _LONGEST).fullmatch
    spelt = {word.casefold(): word for word in known} if code == "de" else {}
    english_bands = bands("en", "small") if is_word("ae") else iter(())
    english: set[str] = set()
    lag = math.ceil(100 * math.log10(TIMES_COMMONER_IN_ENGLISH))
    for rarity, tokens in bands(code, "large", "small"):
        if rarity >= lag:
            english.update(next(english_bands, (0, ()))[1])
        native: Iterable[str] = filterfalse(english.__contains__, tokens) if english else tokens
        if code in _RESPELT:
            native = (respelt(token, code) for token in native)
        words = list(filter(is_word, native))
        if code == "de":
            words = [spelt.get(w) or with_sharp_s(w) if "ss" in w else w for w in words]
        yield rarity, words
