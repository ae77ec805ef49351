"""The lists of release 1.0.0, which its games and trees were saved with. Never alter them."""

from __future__ import annotations

import math

from ..._support.extras import require
from ...readers.entries import Entries
from .tokens import TIMES_COMMONER_IN_ENGLISH, respelt, word_pattern


def fill(entries: Entries, code: str) -> None:
    """Fills in the words and their weights."""
    wordfreq = require("wordfreq", "languages")
    english = wordfreq.get_frequency_dict("en", "small")
    word = word_pattern(code)
    words, weights = [], []
    for token, frequency in wordfreq.get_frequency_dict(code, "small").items():
        spelling = respelt(token, code)
        is_english = english.get(token, 0) > TIMES_COMMONER_IN_ENGLISH * frequency
        if is_english or not word.fullmatch(spelling):
            continue
        words.append(spelling)
        weights.append(float(round(math.sqrt(frequency * 1e9))))
    entries.words, entries.weights = words, weights
