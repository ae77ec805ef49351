"""Chooses the model's constants: `python -m data.phrases.fit PUZZLES.tsv`.

It reads only the odd lines below the heading, and leaves out those that are known phrases. With
some letters shown, each word is to be told from its rivals, given the true words on either side.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from . import texts
from .corpora import EDGE, Corpora
from .evidence import Evidence
from .model import CONSTANTS
from .sparse_tables import Floats, Ints

_SHOWN = ("rstlne", "te")
_RIVALS = 200
# How hard each constant is pulled towards 0.
_SHRINKAGE = 8.0


def _contests(corpora: Corpora, puzzles: list[texts.Words]) -> Iterator[list[list[int]]]:
    """A row of five words for each rival, which is the middle one. The true word's row is first."""
    english = texts.english()
    ranked = sorted(english.keys() & set(corpora.words), key=lambda w: (-english[w].running, w))
    by_length = {n: "\n".join(word for word in ranked if len(word) == n) for n in range(40)}
    for words in puzzles:
        numbers = [EDGE, EDGE, *map(corpora.number, words), EDGE, EDGE]
        for at, word in enumerate(words):
            for shown in _SHOWN:
                pattern = "".join(c if c in shown + "'" else f"[^{shown}'\n-]" for c in word)
                rivals = re.findall(f"^{pattern}$", by_length[len(word)], re.MULTILINE)[:_RIVALS]
                if word in rivals and len(rivals) > 1:
                    rivals.sort(key=lambda rival: rival != word)
                    before, after = numbers[at : at + 2], numbers[at + 3 : at + 5]
                    yield [[*before, corpora.number(rival), *after] for rival in rivals]


def fit(evidence: Evidence, puzzles: list[texts.Words]) -> dict[str, float]:
    contests = list(_contests(evidence.corpora, puzzles))
    rows: Ints = np.concatenate(contests)
    sizes = [len(contest) for contest in contests]
    truths, contest = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
    pairs = np.concatenate([rows[:, 1:3], rows[:, 2:4]])
    triples = np.concatenate([rows[:, at : at + 3] for at in range(3)])
    classes = evidence.classes.leading[pairs[:, 0]], evidence.classes.following[pairs[:, 1]]
    terms = {name: term[rows[:, 2]] for name, term in evidence.of_words().items()}
    terms |= {name: term[classes] for name, term in evidence.of_classes().items()}
    terms |= evidence.of_pairs(pairs) | evidence.of_triples(triples)
    linear = np.column_stack([term.reshape(-1, len(rows)).sum(axis=0) for term in terms.values()])
    linear -= linear[truths][contest]
    spread = linear.std(axis=0) + 1e-3
    surprises = evidence.surprises(pairs)
    ratios = np.column_stack(list(surprises.values()))

    def loss(point: Floats) -> tuple[float, Floats]:
        weights, power = point[: len(terms)] / spread, point[len(terms)]
        shares = np.exp(point[len(terms) + 1 :])
        lifts = 1 + ratios @ shares
        lifted = np.log(lifts).reshape(2, -1).sum(axis=0)
        odds = np.exp(linear @ weights + power * (lifted - lifted[truths][contest]))
        totals = np.add.reduceat(odds, truths)
        excess = odds / totals[contest]
        excess[truths] -= 1
        by_weight = (excess @ linear + 2 * _SHRINKAGE * weights) / spread
        by_share = power * shares * ((np.tile(excess, 2) / lifts) @ ratios)
        value = np.log(totals).sum() + _SHRINKAGE * weights @ weights
        return value / len(sizes), np.array([*by_weight, excess @ lifted, *by_share]) / len(sizes)

    start = np.array([*np.zeros(len(terms)), 0.8, *np.zeros(len(surprises))])
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxcor": 40, "ftol": 1e-7})
    print(f"{len(sizes):,} contests, {found.fun:.4f} nats each")
    values = [*found.x[: len(terms)] / spread, found.x[len(terms)]]
    values += list(np.exp(found.x[len(terms) + 1 :]))
    names = [*terms, "pair power", *surprises]
    return {name: round(float(value), 2) for name, value in zip(names, values, strict=True)}


def odd_puzzles(path: Path) -> list[texts.Words]:
    lines = path.read_text(encoding="utf-8").splitlines()[2::2]
    known = {*texts.compounds(), *texts.plural_compounds()}.union(*texts.labelled().values())
    puzzles = (texts.words_of(line.partition("\t")[0]) for line in lines)
    return [words for words in puzzles if words not in known]


if __name__ == "__main__":
    constants = fit(Evidence(Corpora()), odd_puzzles(Path(sys.argv[1])))
    CONSTANTS.write_text(json.dumps(constants, indent=2) + "\n", encoding="ascii")
