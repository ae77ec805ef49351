"""Writes phrases.bin. README.md describes it, and rust/core/src/belief/phrase/file.rs reads it."""

from collections.abc import Iterator

import numpy as np

from . import known_phrases
from .blocks import FINE, Block, as_bytes, cells, levels, packed
from .corpora import POSSESSIVE
from .model import Model
from .sparse_tables import Ints

_LONGEST = 64


def pack(model: Model) -> bytes:
    layout = _Layout(model)
    known = known_phrases.known(model)
    return packed([*layout.words(), *layout.runs(), *_known(model, known), *_general(model)])


def _stretches(*columns: Ints) -> Iterator[slice]:
    """The stretches of sorted rows in which the columns stay the same."""
    changes = np.flatnonzero(np.diff(np.column_stack(columns), axis=0).any(axis=1)) + 1
    bounds = [0, *changes.tolist(), len(columns[0])]
    return map(slice, bounds, bounds[1:])


class _Layout:
    """A word is told by its length and its rank: common ones come first, for small gaps."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._spellings = model.evidence.corpora.words
        self._lengths = np.array([len(word) for word in self._spellings])
        self._ranks = np.zeros_like(self._lengths)
        company = np.bincount(model.pairs.runs.ravel(), minlength=len(self._ranks))
        for _, words in self._by_length():
            self._ranks[words[np.argsort(-company[words], kind="stable")]] = range(len(words))

    def _by_length(self) -> Iterator[tuple[int, Ints]]:
        is_spelt = np.arange(len(self._lengths)) > POSSESSIVE
        for length in np.unique(self._lengths[is_spelt]).tolist():
            yield length, np.flatnonzero(is_spelt & (self._lengths == length))

    def words(self) -> Iterator[Block]:
        model, evidence = self._model, self._model.evidence
        is_stranger = [
            not listed and not known_phrases.is_offensive(word)
            for word, listed in zip(self._spellings, evidence.is_listed, strict=True)
        ]
        assumed = np.log(evidence.running).clip(FINE) * is_stranger
        for length, words in self._by_length():
            columns = (
                "".join(self._spellings[word] for word in words).encode("ascii"),
                as_bytes(self._ranks[words] & 255),
                as_bytes(self._ranks[words] >> 8),
                as_bytes(evidence.classes.leading[words]),
                as_bytes(evidence.classes.following[words]),
                levels(model.biases()[words]),
                levels(assumed[words]),
            )
            yield (b"w", length, 0, 0), b"".join(columns)

    def runs(self) -> Iterator[Block]:
        pairs, triples = self._model.pairs, self._model.triples
        lengths, ranks = self._lengths[pairs.runs].T, self._ranks[pairs.runs].T
        order = np.lexsort([*ranks[::-1], *lengths[::-1]])
        # Where each pair stands in its block, and among the pairs there with the same first word.
        in_block, in_row = np.zeros((2, len(order)), dtype=np.int64)
        for stretch in _stretches(*lengths[:, order]):
            some = order[stretch]
            rows = ranks[0, some]
            in_block[some] = range(len(some))
            in_row[some] = in_block[some] - np.searchsorted(rows, rows)
            first, second = lengths[:, some[0]].tolist()
            yield (b"p", first, second, 0), cells(rows, ranks[1, some], pairs.amounts[some])

        lengths = self._lengths[triples.runs].T
        rows = in_block[pairs.places(triples.runs[:, :2])]
        columns = in_row[pairs.places(triples.runs[:, 1:])]
        order = np.lexsort([columns, rows, *lengths[::-1]])
        for stretch in _stretches(*lengths[:, order]):
            some = order[stretch]
            first, second, third = lengths[:, some[0]].tolist()
            yield (
                (b"t", first, second, third),
                cells(rows[some], columns[some], triples.amounts[some]),
            )


def _known(model: Model, known: list[known_phrases.Known]) -> Iterator[Block]:
    names = sorted({phrase.category for phrase in known})
    shares = np.bincount(
        [names.index(k.category) for k in known], np.exp([k.weight for k in known])
    )
    lines = map(known_phrases.category_line, names, shares / shares.sum())
    yield (b"n", 0, 0, 0), "".join(lines).encode("ascii")
    yield (b"s", 0, 0, 0), b"".join(levels(model.style(name)) for name in names)
    known = sorted(known, key=lambda phrase: (phrase.text, phrase.category))
    for length in range(_LONGEST + 1):
        if some := [phrase for phrase in known if len(phrase.text) == length]:
            columns = (
                "".join(phrase.text for phrase in some).encode("ascii"),
                bytes(names.index(phrase.category) for phrase in some),
                levels(np.array([phrase.weight for phrase in some])),
            )
            yield (b"k", length, 0, 0), b"".join(columns)


def _general(model: Model) -> Iterator[Block]:
    yield (b"c", 0, 0, 0), levels(model.classes)
    yield (b"r", 0, 0, 0), levels(model.rare_biases(_LONGEST))
    yield (b"x", 0, 0, 0), "\n".join(known_phrases.offensive_runs()).encode("ascii")
