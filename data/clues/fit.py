"""Fits how much each kind of evidence counts, to the model-labelled pairs of clue and secret.

The evidence is that of `rust/core/src/belief/clue/scan.rs`.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from .encoder import Floats
from .lexicon import labels
from .links import STRONGEST
from .meanings import Meanings
from .vectors import unit

EVIDENCE = ("near the whole clue", "near each word", "all but a word", "a kind", "in a definition")
_NEAR, _SAME = 3.25, 5.0  # in standard deviations
_RARE_IMPORTANCE = 60
_DOUBT = 0.1
_SUBJECT_PAIR = 0.25  # a subject has many secrets, where a description has one
_RIDGE = 3e-4


def fit(meanings: Meanings) -> Floats:
    """A row of coefficients for a clue of one word, and a row for an endless one."""
    clues, pairs = _examples(meanings)
    rows, secrets, shares = map(np.array, zip(*pairs, strict=True))
    shares = shares / shares.sum()

    # A sample of the rarer words stands for them all.
    chances = (meanings.commonness / 400).clip(1e-9, 1)
    chances[secrets] = 1
    sample = np.flatnonzero(np.random.default_rng(0).random(len(chances)) < chances)
    prior = (meanings.commonness / chances)[sample]
    prior /= prior.sum()
    columns = np.searchsorted(sample, secrets)
    evidence, blends = map(
        np.array, zip(*(_weigh(meanings, c, sample) for c in clues), strict=True)
    )
    is_open = np.array([~np.isin(sample, clue) for clue in clues])

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = ((blends @ flat.reshape(2, -1)).astype("f4")[:, None] @ evidence)[:, 0]
        factors = np.exp((scores - scores.max(axis=1)[:, None]).clip(-50)) * is_open
        factors /= (factors @ prior)[:, None]
        gains = (1 - _DOUBT) * factors[rows, columns] + _DOUBT
        pulls = shares * (1 - _DOUBT / gains)
        slopes = -factors * prior * np.bincount(rows, pulls).astype("f4")[:, None]
        np.add.at(slopes, (rows, columns), pulls)
        slope = (blends.T @ (evidence @ slopes[:, :, None])[:, :, 0]).ravel()
        return _RIDGE * flat @ flat - shares @ np.log(gains), 2 * _RIDGE * flat - slope

    start = np.full(2 * len(EVIDENCE), 0.5)
    best = minimize(loss, start, jac=True, method="BFGS", options={"gtol": 5e-4})
    return np.array(best.x, np.float32).reshape(2, -1)


def _examples(meanings: Meanings) -> tuple[list[list[int]], list[tuple[int, int, float]]]:
    """Each clue's heads, and for each pair its clue, its secret and how much it counts."""
    lexicon = meanings.lexicon
    clues: list[list[int]] = []
    pairs = []
    for name, share in (("subjects", _SUBJECT_PAIR), ("descriptions", 1.0)):
        for clue, secrets in (line.split(": ") for line in labels(name)):
            heads = [head for head in map(lexicon.head, secrets.split()) if head]
            if heads and (terms := lexicon.words(clue)):
                pairs += [(len(clues), lexicon.number[head], share) for head in heads]
                clues.append([lexicon.number[term] for term in terms])
    return clues, pairs


def _weigh(meanings: Meanings, clue: list[int], sample: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """The evidence for each sampled head, and the clue's shares of the two rows of coefficients."""
    terms = len(meanings.clues)
    codes = np.array(
        [(meanings.clues if head < terms else meanings.secrets)[head] for head in clue]
    )
    importance = np.array([meanings.importance[h] if h < terms else _RARE_IMPORTANCE for h in clue])
    says = unit(importance)
    directions = unit(meanings.quantizer.decode(codes))
    queries = np.vstack([says @ directions, directions])
    queries /= np.linalg.norm(queries * meanings.spread / 256, axis=1)[:, None]
    near = queries @ meanings.quantizer.decode(meanings.secrets[sample]).T

    kind, mention = np.zeros((2, len(meanings.secrets)))
    for head, say in zip(clue, says, strict=True):
        if head < terms:
            kinds, mentions = meanings.kinds[head], meanings.mentions[head]
            kind[list(kinds)] += say * np.array(list(kinds.values())) / STRONGEST
            rarity = meanings.rarity[head] / 100 / len(clue) ** 0.5
            mention[list(mentions)] += rarity * np.array(list(mentions.values())) / STRONGEST
    each, same = says @ near[1:].clip(0, _NEAR), (near[1:].max(axis=0) - _SAME).clip(0)
    focus = (says**4).sum()
    evidence = np.array([near[0], each, same, kind[sample], mention[sample]], np.float32)
    return evidence, np.array([focus, 1 - focus], np.float32)
