"""Two vectors for a word: what it means as a secret, and what it adds to a clue."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from .encoder import Floats, embed
from .lexicon import EXAMPLES, SILENT, Lexicon
from .synsets import synsets

DIMENSIONS = 128
_SPELLING_SHARE = 0.8  # of the bare word, beside its definitions
_RIDGE = 2.0


@dataclass(frozen=True)
class Vectors:
    secrets: Floats  # for each head; their mean is 0
    spread: Floats  # their standard deviation in each dimension
    clues: Floats  # for each term; a longer one counts more


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled.astype(np.float32)


def sparse(rows: Iterable[Mapping[int, float]], width: int) -> csr_array:
    rows = list(rows)
    values = np.array([value for row in rows for value in row.values()], np.float32)
    columns = [column for row in rows for column in row]
    return csr_array((values, columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))


def learn(lexicon: Lexicon) -> Vectors:
    weights = np.array([min(lexicon.weight.get(head, 1), 250) for head in lexicon.heads], "f4")
    weights /= weights.sum()
    bare = embed(lexicon.heads)
    bare = unit(bare - weights @ bare)
    defined = embed([synsets()[id].text for id in lexicon.synsets])
    defined = unit(defined - defined.mean(axis=0))
    column = {id: number for number, id in enumerate(lexicon.synsets)}
    shares = ({column[id]: x for id, x in lexicon.senses[head].items()} for head in lexicon.heads)
    whole = unit(sparse(shares, len(column)) @ defined + _SPELLING_SHARE * bare)

    # The main axes, half whitened: otherwise a few broad contrasts drown the subjects.
    variances, axes = np.linalg.eigh((whole.T * weights) @ whole)
    projection = (axes / np.abs(variances) ** 0.25)[:, -DIMENSIONS:]
    secrets = unit(whole @ projection)
    secrets -= weights @ secrets
    clues = _distil(lexicon, unit(bare @ projection), unit(defined @ projection))
    for kind, examples in EXAMPLES.items():
        known = [lexicon.number[word] for word in examples if word in lexicon.number]
        # Beside other words, as in `the name of a planet`, a single one of these says little.
        clues[lexicon.number[kind]] = unit(secrets[known].sum(axis=0)) * (
            2.5 if " " in kind else 0.15
        )
    return Vectors(secrets, np.sqrt(weights @ secrets**2), clues[: lexicon.term_count])


def _distil(lexicon: Lexicon, bare: Floats, defined: Floats) -> Floats:
    """Vectors whose sum over a definition's words is near the model's reading of the whole."""
    total = sum(lexicon.running.values())
    rates = np.array([lexicon.running.get(head, 0) / total for head in lexicon.heads], "f4")
    rarity = 1 / (1 + rates / 2e-3)
    rarity[[lexicon.number[word] for word in SILENT if word in lexicon.number]] = 0
    texts = (lexicon.words(synsets()[id].definition) for id in lexicon.synsets)
    bags = ({lexicon.number[word]: len(words) ** -0.5 for word in words} for words in texts)
    design = sparse(bags, len(bare)).multiply(rarity).tocsr()
    start = 0.6 * bare
    learnt: Floats = (start + _ridge(design, defined - design @ start)) * rarity[:, None]
    return learnt


def _ridge(design: csr_array, targets: Floats) -> Floats:
    """By conjugate gradients on all columns at once, which SciPy's solvers take one by one."""
    scale = 1 / (design.multiply(design).sum(axis=0) + _RIDGE)[:, None]
    residual = design.T @ targets
    solution: Floats = np.zeros_like(residual)
    direction = residual * scale
    size = (residual * direction).sum()
    for _ in range(12):
        image = design.T @ (design @ direction) + _RIDGE * direction
        step = size / (direction * image).sum()
        solution += step * direction
        residual -= step * image
        size, before = (residual**2 * scale).sum(), size
        direction = residual * scale + size / before * direction
    return solution
