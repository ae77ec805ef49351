"""Classes of words that keep the same company. They speak for the pairs that no source has.

A word has two: one for what comes after it, and one for what comes before.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from ..common import wordnet
from . import texts
from .corpora import EDGE, POSSESSIVE, RARE, Corpora
from .sparse_tables import Floats, Ints, Table

CLASSES = 256
# The stand-ins have a class each, under their own numbers.
_RESERVED = 3
_ROUNDS = 14
# What an ending or a kind of meaning counts for, beside the root of a pair's count.
_TRAIT = 2.0
_SMOOTHING = 20.0


@dataclass(frozen=True)
class Classes:
    leading: Ints
    following: Ints
    # For each stand-in, the words that it is like.
    models: dict[int, Ints]

    def lifts(self, pairs: Table, caution: float) -> Floats:
        """How much more often each class follows each other than chance would have it."""
        cells = self.leading[pairs.runs[:, 0]] * CLASSES + self.following[pairs.runs[:, 1]]
        seen = np.bincount(cells, pairs.amounts, CLASSES**2).reshape(CLASSES, CLASSES)
        expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
        lifts: Floats = (seen + caution) / (expected + caution)
        for stand_in, words in self.models.items():
            lifts[stand_in] = _shares(self.leading[words]) @ lifts
            lifts[:, stand_in] = lifts @ _shares(self.following[words])
        return lifts


def _shares(classes: Ints) -> Floats:
    return np.bincount(classes, minlength=CLASSES) / len(classes)


def find(corpora: Corpora, pairs: Table) -> Classes:
    """Starts from a class for each of the commonest words, and moves words to where they fit."""
    size = len(corpora.words)
    after = csr_array((pairs.amounts, tuple(pairs.runs.T)), shape=(size, size))
    before, traits = after.T.tocsr(), _traits(corpora.words)
    company = pairs.totals(0, size) + pairs.totals(1, size)
    commonest = np.argsort(-company[_RESERVED:], kind="stable")[: CLASSES - _RESERVED - 1]
    leading = np.full(size, CLASSES - 1)
    leading[:_RESERVED] = range(_RESERVED)
    leading[commonest + _RESERVED] = range(_RESERVED, CLASSES - 1)
    following = leading.copy()
    for _ in range(_ROUNDS):
        leading = _regroup(leading, after @ _members(following), traits)
        following = _regroup(following, before @ _members(leading), traits)
    possessives = [n for n, word in enumerate(corpora.words) if word.endswith("'s") and n > 2]
    unheard = np.flatnonzero(corpora.chance == 0)[_RESERVED - 1 :]
    return Classes(leading, following, {RARE: unheard, POSSESSIVE: np.array(possessives)})


def _members(classes: Ints) -> csr_array:
    size = len(classes)
    return csr_array((np.ones(size), (np.arange(size), classes)), shape=(size, CLASSES))


def _regroup(classes: Ints, company: csr_array, traits: csr_array) -> Ints:
    """For each word, the class under which its company and its traits are likeliest."""
    seen = hstack([company, traits]).tocsr()
    chances = (_members(classes).T @ seen).toarray()
    chances += _SMOOTHING * chances.sum(axis=0) / chances.sum() + 1e-6
    for part in (chances[:, :CLASSES], chances[:, CLASSES:]):
        part /= part.sum(axis=1, keepdims=True)
    scores = seen @ np.log(chances).T + np.log1p(np.bincount(classes, minlength=CLASSES))
    best: Ints = scores[:, _RESERVED:].argmax(axis=1) + _RESERVED
    best[:_RESERVED] = EDGE, RARE, POSSESSIVE
    return best


def _traits(words: list[str]) -> csr_array:
    """Each word's endings, and the kinds of meaning that it or its base form has in WordNet."""
    kinds: dict[tuple[str, str], set[int]] = {}
    for synset in texts.synsets():
        for entry in synset.entries:
            kinds.setdefault((synset.part, entry.lower()), set()).add(synset.subject)
    numbers: dict[tuple[str, int], int] = {}
    cells = []
    for row, word in enumerate(words):
        forms = [("", part, word) for part in ("noun", "verb", "adj", "adv")]
        forms += [(word[-1], part, base) for part, base in sorted(set(wordnet.bases(word)))]
        meanings = [(ending, sorted(kinds.get((part, base), ()))) for ending, part, base in forms]
        traits = {(ending, kind): 1 / len(some) for ending, some in meanings for kind in some}
        traits = (traits or {("", -1): 1}) | {(word[-2:], -2): 1, (word[-3:], -3): 1}
        cells += [(row, numbers.setdefault(t, len(numbers)), share) for t, share in traits.items()]
    rows, columns, shares = zip(*cells, strict=True)
    return csr_array((np.array(shares) * _TRAIT, (rows, columns)))
