"""How likely each word is as a secret, and as a word of a phrase.

A secret comes from one of three kinds of player. For each kind, a word's chance is proportional to
the exponential of a weighted sum of its features.
"""

from collections import Counter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..common import wordnet
from ..common.sources import labelled
from .evidence import Evidence, Word

Array: TypeAlias = NDArray[np.float64]

# The three kinds of player: one who picks an everyday word, a hard one, or any that they know.
_EVERYDAY_SHARE = 0.70
_HARD_SHARE = 0.15
_ANY_SHARE = 0.15

# Players vary more than one sample does, so the fitted coefficients are shrunk by this factor.
_CAUTION = 0.85

# A few freaks such as `pyx` would take most of the hard picks of their length, but for this limit.
_LARGEST_HARD_PICK = 0.02

# The sample of hard words is small, so it is asked only about these.
_HARD_FEATURES = (
    *("spoken", "spoken often", "general", "general often", "name", "not in WordNet"),
    *("level over 35", "level over 50", "level over 70"),
    *("plural", "-ing form", "other inflection", "rarest letter", "mean rarity", "no vowel"),
)

# Familiarity alone, whatever the word's form or meaning.
_ANY_COEFFICIENTS = {
    "spoken": 0.35,
    "spoken often": -0.35,
    "general": 0.35,
    "general often": -0.35,
    "level over 35": -0.5,
    "level over 50": -1.0,
    "level over 70": -1.0,
}

# A phrase that is picked as a secret has fewer pronouns and more things than speech or writing has.
# So a word's chance there multiplies powers of its rate of use, of its chance as a secret, and of
# the number of familiar compounds that hold it. Rates are in a million words.
_RATE_POWER = 0.35
_SECRET_POWER = 0.3
_COMPOUND_POWER = 0.3
_LEAST_RATE = 0.01
_FAMILIAR_RATE = 1


class Prior:
    """Arrays of chances are in the order of the words, and add up to 1."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._lengths = np.array([len(word.text) for word in words])
        self._features: dict[str, Array] = {}
        evidence = Evidence(words)
        for row, word in enumerate(words):
            for name, value in evidence.of(word).items():
                if name not in self._features:
                    self._features[name] = np.zeros(len(words))
                self._features[name][row] = value
        self.everyday = self._fit(labelled("sample-everyday"), sorted(self._features))
        self.hard = self._fit(labelled("sample-hard"), sorted(_HARD_FEATURES))

    def as_secret(self) -> Array:
        everyday = self._chances(self.everyday, _CAUTION)
        hard = self._chances(self.hard, _CAUTION)
        kinds = (
            (_EVERYDAY_SHARE, everyday),
            (_HARD_SHARE, np.minimum(hard, _LARGEST_HARD_PICK * self._length_totals(hard))),
            (_ANY_SHARE, self._chances(_ANY_COEFFICIENTS, 1)),
        )
        # The shares hold at each length: left alone, the hard words would nearly all be short.
        mixed = sum(share * chances / self._length_totals(chances) for share, chances in kinds)
        return _normalised(mixed * self._length_totals(everyday))

    def in_phrase(self) -> Array:
        rates = {word.text: (word.spoken + word.general) / 2 for word in self._words}
        familiar = {text for text, rate in rates.items() if rate > _FAMILIAR_RATE}
        compounds = filter(familiar.issuperset, wordnet.compounds())
        uses = Counter(text for compound in compounds for text in compound)
        return _normalised(
            np.array([rate + _LEAST_RATE for rate in rates.values()]) ** _RATE_POWER
            * self.as_secret() ** _SECRET_POWER
            * np.array([1 + uses[text] for text in rates]) ** _COMPOUND_POWER
        )

    def _length_totals(self, chances: Array) -> Array:
        """For each word, the total chance of all words of its length."""
        totals: Array = np.bincount(self._lengths, chances).astype(np.float64)[self._lengths]
        return totals

    def _chances(self, coefficients: dict[str, float], factor: float) -> Array:
        scores = sum(self._features[name] * value for name, value in coefficients.items())
        return _normalised(np.exp(factor * np.asarray(scores)))

    def _fit(self, sample: set[str], names: list[str]) -> dict[str, float]:
        """The coefficients under which the sample is likeliest, by Newton's method.

        A guesser sees the length, so each word competes only with those of its own length. A
        standard normal prior on the coefficients keeps rare features in bounds.
        """
        features = np.column_stack([self._features[name] for name in names])
        picked = np.array([word.text in sample for word in self._words])
        lengths, counts = np.unique(self._lengths[picked], return_counts=True)
        rivals = [features[self._lengths == length] for length in lengths]
        coefficients = np.zeros(len(names))
        while True:
            gradient = features[picked].sum(axis=0) - coefficients
            curvature = np.eye(len(names))
            for rows, count in zip(rivals, counts, strict=True):
                chances = _normalised(np.exp(rows @ coefficients))
                mean = chances @ rows
                gradient -= count * mean
                curvature += count * ((rows.T * chances) @ rows - np.outer(mean, mean))
            step = np.linalg.solve(curvature, gradient)
            # Far from the optimum a whole step overshoots, so no score moves by more than 4.
            coefficients += step / max(1, np.abs(features @ step).max() / 4)
            if np.abs(step).max() < 1e-6:
                # Rounded, so that the list does not depend on a machine's linear algebra.
                return dict(zip(names, coefficients.round(2).tolist(), strict=True))


def _normalised(amounts: Array) -> Array:
    return amounts / float(amounts.sum())
