"""The lists of release 1.1.0, which its games and trees were saved with. Never alter them."""

from __future__ import annotations

import math
from itertools import repeat

from ...readers.entries import Entries
from .kinds import BASE_FORM, FAMILIAR, OFFENSIVE, OTHER, PICTURED, kinds_of
from .tokens import word_bands

_MOST_WORDS = 500_000
_COMMONEST = 500
_TIMES_LIKELIER = {PICTURED: 40, FAMILIAR: 10, BASE_FORM: 10, OFFENSIVE: 1, OTHER: 1}
_MARKS = str.maketrans({PICTURED: "h", FAMILIAR: "h", BASE_FORM: "-", OFFENSIVE: "x", OTHER: "-"})
_RAREST_DEALT = 520
_SHORTEST_DEALT = 3
_FEWEST_SYLLABLES_DEALT = 2


def fill(entries: Entries, code: str) -> None:
    """Fills in the words, their weights and their marks."""
    known = kinds_of(code)
    shortest = _FEWEST_SYLLABLES_DEALT if code == "ko" else _SHORTEST_DEALT
    texts, marks = [], []
    weights: list[float] = []
    for rarity, words in word_bands(code, known):
        if len(weights) + len(words) > _MOST_WORDS:
            break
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


def _weights(rarity: int) -> dict[str, float]:
    """For each kind, by the root of the frequency. Whole numbers are the same on any machine."""
    root = round(math.sqrt(10 ** (11 - max(rarity, _COMMONEST) / 100)))
    return {kind: float(root * times) for kind, times in _TIMES_LIKELIER.items()}
