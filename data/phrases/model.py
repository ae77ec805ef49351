"""The model: a phrase scores the product of a factor for each word, pair and triple in it.

All factors are kept as logarithms. A pair's is that of its two classes, plus its own if it has one.
"""

import json
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from . import texts
from .blocks import COARSE
from .corpora import EDGE, POSSESSIVE, RARE
from .evidence import Evidence, Terms
from .sparse_tables import Floats, Ints, Table
from .word_classes import CLASSES

CONSTANTS = Path(__file__).with_name("constants.json")

# The share of its logarithm that is left to a word after itself.
_REPEATED = 0.5
# Each further word makes a phrase this much rarer.
_LONGER = 0.6
# A category has its own taste in a class only once it should have had about this many of its words.
_STYLE_CAUTION = 4.0


class Model:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._constants: dict[str, float] = json.loads(CONSTANTS.read_text(encoding="ascii"))
        self.classes = self._sum(evidence.of_classes())
        self.words = self._sum(evidence.of_words())
        self.triples = self._triples()
        self.pairs = self._pairs()
        self._even_out()

    def _sum(self, terms: Terms) -> Floats:
        return np.asarray(sum(self._constants[name] * term for name, term in terms.items()))

    def _triples(self) -> Table:
        corpora = self.evidence.corpora
        seen = corpora.spoken_triples + corpora.labelled.triples + corpora.compounds.triples
        # Speech stammers, and a word that breeds itself would take over any long board.
        runs = seen.runs[(seen.runs[:, 1] != EDGE) & np.diff(seen.runs).all(axis=1)]
        triples = Table(runs, _stepped(self._sum(self.evidence.of_triples(runs))))
        return triples.where(triples.amounts > 0)

    def _pairs(self) -> Table:
        """A triple is stored as two pairs, so those stay whatever their own factors."""
        corpora, words = self.evidence.corpora, np.arange(POSSESSIVE + 1, self.evidence.size)
        edges = np.column_stack([words, np.full_like(words, EDGE)])
        halves = np.concatenate([self.triples.runs[:, :2], self.triples.runs[:, 1:]])
        needed = Table.summing(halves)
        seen = corpora.spoken + corpora.glosses.pairs + corpora.compounds.pairs + needed
        runs = (
            seen + corpora.labelled.pairs + Table.summing(np.vstack([edges, edges[:, ::-1]]))
        ).runs
        lifts = self._constants["pair power"] * np.log1p(self._sum(self.evidence.surprises(runs)))
        lifts[runs[:, 0] == runs[:, 1]] *= _REPEATED
        pairs = Table(runs, _stepped(lifts + self._sum(self.evidence.of_pairs(runs))))
        return pairs.where((pairs.amounts != 0) | (needed.of(runs) > 0))

    def _between(self, pairs: Ints) -> Floats:
        classes = self.evidence.classes
        between: Floats = self.classes[classes.leading[pairs[:, 0]], classes.following[pairs[:, 1]]]
        return between

    def _even_out(self) -> None:
        """Scales the words so that the scores of all phrases are about their chances.

        Words compete only with those of their length, so this changes no ranking. It lets a known
        phrase be weighed against the rest. Triples are left out of this account.
        """
        size, classes = self.evidence.size, self.evidence.classes
        own = np.exp(self._between(self.pairs.runs)) * np.expm1(self.pairs.amounts)
        extra = csr_array((own, tuple(self.pairs.runs.T)), shape=(size, size))
        shared, is_edge = np.exp(self.classes), np.arange(size) == EDGE
        lengths = np.array([len(word) for word in self.evidence.corpora.words])
        wanted = np.bincount(lengths, self.evidence.corpora.labelled.pairs.totals(0, size) + 1e-3)
        wanted[0] = 0

        def weights() -> Floats:
            return np.where(np.arange(size) > POSSESSIVE, np.exp(self.words), 0)

        def onward(mass: Floats) -> Floats:
            pooled = np.bincount(classes.leading, mass, len(shared)) @ shared
            return np.asarray(pooled[classes.following] + mass @ extra)

        def back(mass: Floats) -> Floats:
            pooled = shared @ np.bincount(classes.following, mass, len(shared))
            return np.asarray(pooled[classes.leading] + extra @ mass)

        first, last = onward(is_edge * 1.0), back(is_edge * 1.0)
        for _ in range(8):
            middle = onward(first * weights()) * weights() * back(last * weights())
            shares = np.bincount(lengths, middle) / middle.sum()
            self.words += np.log((wanted / wanted.sum() + 1e-9) / (shares + 1e-9))[lengths] * 0.7
            growth = middle.sum() / (onward(first * weights()) * weights() @ last)
            self.words += np.log(_LONGER / growth)
        # What the phrases of two words or more score together.
        self.total = float(onward(first * weights()) * weights() @ last / (1 - _LONGER))

    def biases(self) -> Floats:
        """What turns each word's running weight into its factor."""
        biases: Floats = self.words - np.log(self.evidence.running)
        return biases

    def rare_biases(self, longest: int) -> Floats:
        """By length, the bias of a listed word that has no record."""
        evidence = self.evidence
        lengths = np.array([len(word) for word in evidence.corpora.words])
        unheard = evidence.is_listed & (evidence.corpora.chance == 0)
        return np.array(
            [
                np.median(self.biases()[unheard & (lengths == np.clip(length, 3, 16))])
                for length in range(longest + 1)
            ]
        )

    def style(self, category: str) -> Floats:
        """By following class, how much more a category uses it than all labelled phrases do."""
        evidence, labelled = self.evidence, texts.labelled()

        def uses(phrases: list[texts.Words]) -> Floats:
            words = evidence.corpora.runs(phrases, 3)[:, 1]
            return np.bincount(evidence.classes.following[words], minlength=CLASSES).astype(float)

        own = uses(labelled.get(category, []))
        usual = uses([words for some in labelled.values() for words in some])
        expected = usual / usual.sum() * own.sum()
        return np.asarray(np.log((own + _STYLE_CAUTION) / (expected + _STYLE_CAUTION)))

    def scores(self, phrases: list[texts.Words]) -> Floats:
        """The logarithm of each phrase's chance."""
        corpora, sizes = self.evidence.corpora, np.array([len(words) for words in phrases])
        words = self.words.copy()
        words[[RARE, POSSESSIVE]] = np.percentile(self.words, 1)
        pairs, triples = corpora.runs(phrases, 2), corpora.runs(phrases, 3)
        of_pairs = self._between(pairs) + self.pairs.of(pairs)
        of_words = words[triples[:, 1]] + self.triples.of(triples)
        numbers = np.arange(len(phrases))
        scores = np.bincount(numbers.repeat(sizes + 1), of_pairs)
        return np.asarray(
            scores + np.bincount(numbers.repeat(sizes), of_words) - np.log(self.total)
        )


def _stepped(logs: Floats) -> Floats:
    """Rounded as the file has them, so that those that round to 0 can be dropped."""
    return np.round(logs / COARSE) * COARSE
