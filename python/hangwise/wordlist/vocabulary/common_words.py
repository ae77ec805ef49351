"""A language's words: wordfreq's, weighted by how likely people are to pick them, and marked."""

from __future__ import annotations

import math
from itertools import repeat

from ...errors import WordListError
from ...readers.entries import Entries
from . import first_edition
from .frequencies import path_of
from .kinds import BASE_FORM, FAMILIAR, OFFENSIVE, OTHER, PICTURED, SCREENED, kinds_of
from .letters import LETTERS
from .tokens import word_bands

# wordfreq has one list for these, in Latin letters.
_SHARED_LISTS = {"bs": "sh", "hr": "sh", "sr": "sh"}
_WITHOUT_ALPHABET = ("ja", "zh")

# Rarer words would win few games, and every command would wait for them.
_MOST_WORDS = 500_000
# People pick `the` far less often than they write it: past once in 10⁵, commoner is no likelier.
_COMMONEST = 500
_TIMES_LIKELIER = {PICTURED: 40, FAMILIAR: 10, BASE_FORM: 10, OFFENSIVE: 1, OTHER: 1}
_MARKS = str.maketrans({PICTURED: "h", FAMILIAR: "h", BASE_FORM: "-", OFFENSIVE: "x", OTHER: "-"})
# Where nothing is known of the words, hosts go by their rarity and length.
_RAREST_DEALT = 520
_SHORTEST_DEALT = 3
_FEWEST_SYLLABLES_DEALT = 2


def languages() -> tuple[str, ...]:
    """The codes that `read_common_words` takes: none without wordfreq."""
    codes = {*LETTERS, *_SHARED_LISTS, "ko"} - {"en"}
    return tuple(sorted(code for code in codes if path_of(_SHARED_LISTS.get(code, code), "small")))


def is_screened(language: str) -> bool:
    """Whether the language's offensive words are marked."""
    return language in SCREENED


def read_common_words(language: str, edition: int = 2) -> Entries:
    code = _SHARED_LISTS.get(language, language)
    if code in _WITHOUT_ALPHABET or (code, edition) == ("ko", 1):
        raise WordListError(
            f"the language {language} is written with thousands of characters, "
            "and Hangman needs an alphabet"
        )
    if code not in (*LETTERS, "ko"):
        raise WordListError(f"wordfreq has no words for the language {language}: give a file")
    entries = Entries(f"wordfreq's list for {language}", "words and their frequencies")
    junk = (first_edition.fill if edition == 1 else _fill)(entries, code)
    entries.notes.append(f"left out {junk:,} numbers, symbols, lone letters and foreign words")
    entries.notes.append("the data is wordfreq's, by Robyn Speer, under CC BY-SA 4.0")
    if language == "sr":
        entries.doubts.append("Serbian is given in Latin letters")
    return entries


def _fill(entries: Entries, code: str) -> int:
    """Fills in the words, weights and marks, and returns how many tokens were left out."""
    known = kinds_of(code)
    shortest = _FEWEST_SYLLABLES_DEALT if code == "ko" else _SHORTEST_DEALT
    texts, marks, junk = [], [], 0
    weights: list[float] = []
    for rarity, words, left_out in word_bands(code, known):
        if len(weights) + len(words) > _MOST_WORDS:
            break
        junk += left_out
        if not words:
            continue
        kinds = "".join(map(known.get, words, repeat(OTHER)))
        texts.append("\n".join(words))
        weights += map(_weights(rarity).__getitem__, kinds)
        if known or rarity > _RAREST_DEALT:
            marks.append(kinds.translate(_MARKS))
        else:
            marks += ("h" if len(word) >= shortest else "-" for word in words)
    entries.words, entries.weights, entries.marks = "\n".join(texts), weights, "".join(marks)
    return junk


def _weights(rarity: int) -> dict[str, float]:
    """For each kind, by the root of the frequency. Whole numbers are the same on any machine."""
    root = round(math.sqrt(10 ** (11 - max(rarity, _COMMONEST) / 100)))
    return {kind: float(root * times) for kind, times in _TIMES_LIKELIER.items()}
