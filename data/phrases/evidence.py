"""What the sources say of each word, pair of classes, pair and triple: the terms of the model."""

import numpy as np

from . import texts, word_classes
from .corpora import EDGE, SPEECH_SIZE, Corpora
from .sparse_tables import Floats, Ints, Table

Terms = dict[str, Floats]

# A pair that a source has once counts as this much less than endlessly surprising.
_LEAST_EXPECTED = 0.02
_LEAST_SPOKEN = 1e-3
_EDGE_CAUTION = 2.0


class Evidence:
    def __init__(self, corpora: Corpora) -> None:
        self.corpora = corpora
        self.size = len(corpora.words)
        self._sources = {
            "speech": corpora.spoken,
            "glosses": corpora.glosses.pairs,
            "compounds": corpora.compounds.pairs,
            "labelled": corpora.labelled.pairs,
        }
        pooled = corpora.spoken + (corpora.glosses.pairs + corpora.compounds.pairs) * 3
        # Roots, because pairs that were never seen are more like the rare ones than the common.
        damped = Table(pooled.runs, np.sqrt(pooled.amounts))
        self.classes = word_classes.find(corpora, damped)
        self._class_lifts = {
            name: self.classes.lifts(pairs, 20 if name == "speech" else 3)
            for name, pairs in {**self._sources, "pooled": damped}.items()
        }
        listed = [texts.english().get(word) for word in corpora.words]
        self.is_listed = np.array([entry is not None for entry in listed])
        self.running = self._filled([entry.running if entry else 1 for entry in listed])
        self._secret = self._filled([entry.weight if entry else 1 for entry in listed])

    def _filled(self, weights: list[int]) -> Floats:
        """Weights from the list. Any other word gets that of listed ones heard as often."""
        logs, heard = np.log(weights), np.log(self.corpora.chance + 3e-8)
        line = np.polyfit(heard[self.is_listed], logs[self.is_listed], 1)
        filled: Floats = np.exp(np.where(self.is_listed, logs, np.polyval(line, heard)))
        return filled

    def of_words(self) -> Terms:
        corpora = self.corpora
        return {
            "running": np.log(self.running),
            "secret": np.log(self._secret),
            "heard": np.log(corpora.chance + 3e-8),
            "heard often": np.log(corpora.chance + 1e-4),
            "in compounds": np.log1p(corpora.compounds.pairs.totals(0, self.size)),
            "in labelled": np.log1p(2 * corpora.labelled.pairs.totals(0, self.size)),
            "backoff": np.log(corpora.backoff),
        }

    def of_classes(self) -> Terms:
        leading, following = np.indices((word_classes.CLASSES,) * 2)
        zones = _zones(leading, following)
        return {
            f"classes {zone}, {name}": np.log(lifts) * inside
            for name, lifts in self._class_lifts.items()
            for zone, inside in zones.items()
        }

    def _expected(self, name: str, pairs: Ints, trust: float) -> Floats:
        """How often a source would have each pair by its words' counts and their classes."""
        source, (first, second) = self._sources[name], pairs.T
        lifts = self._class_lifts[name if trust == 1 else "speech"]
        lift = lifts[self.classes.leading[first], self.classes.following[second]] ** trust
        counts = source.totals(0, self.size)[first] * source.totals(1, self.size)[second]
        expected: Floats = counts / source.amounts.sum() * lift
        return expected

    def surprises(self, pairs: Ints) -> Terms:
        """For pairs of two words: each source's count over what was to be expected."""
        inside = _zones(*pairs.T)["inside"]
        found = {}
        for name, source in self._sources.items():
            expected = self._expected(name, pairs, 0.5)
            if name == "speech":
                expected = expected * self.corpora.backoff[pairs[:, 0]] + _LEAST_SPOKEN
            else:
                expected += _LEAST_EXPECTED
            found[f"pair in {name}"] = source.of(pairs) / expected * inside
        return found

    def of_pairs(self, pairs: Ints) -> Terms:
        """The terms of a pair other than its surprises."""
        zones, corpora = _zones(*pairs.T), self.corpora
        # What is left for third words that were never heard after a pair is a matter of the pair.
        found = {"pair backoff": corpora.spoken_backoffs.of(pairs) * ~zones["last"]}
        for name, source in self._sources.items():
            expected = self._expected(name, pairs, 1)
            lift = np.log((source.of(pairs) + _EDGE_CAUTION) / (expected + _EDGE_CAUTION))
            found |= {f"word {zone}, {name}": lift * zones[zone] for zone in ("first", "last")}
        backoff = np.log(corpora.backoff[pairs]).sum(axis=1) - np.log(corpora.backoff[EDGE])
        return found | {f"backoff {zone}": backoff * zones[zone] for zone in ("first", "last")}

    def of_triples(self, triples: Ints) -> Terms:
        corpora, (_, second, third) = self.corpora, triples.T
        after_one = np.maximum(
            corpora.spoken.of(triples[:, 1:]) / SPEECH_SIZE / (corpora.chance[second] + 1e-12),
            corpora.backoff[second] * corpora.chance[third],
        )
        expected = after_one * np.exp(corpora.spoken_backoffs.of(triples[:, :2])) + 1e-12
        spoken = np.log(np.maximum(corpora.spoken_triples.of(triples) / expected, 1))
        inside = (triples != EDGE).all(axis=1)
        known = corpora.labelled.triples + corpora.compounds.triples
        # A second source for the same triple adds less than the first.
        news = inside * np.exp(-spoken / 2)
        return {
            "triple in speech": spoken * inside,
            "triple at an edge": spoken * ~inside,
            "triple in glosses": np.log(np.maximum(corpora.glosses.triples.of(triples), 1)) * news,
            "triple in phrases": np.log1p(known.of(triples)) * news,
        }


def _zones(first: Ints, second: Ints) -> dict[str, np.ndarray]:
    """Whether each pair, of words or of classes, opens a phrase, closes it, or does neither."""
    opens, closes = first == EDGE, second == EDGE
    return {"first": opens, "last": closes, "inside": ~opens & ~closes}
