"""Writes phrases.bin. README.md describes it, and rust/core/src/belief/phrase/file.rs reads it."""

import struct
import zlib
from collections.abc import Iterator

import numpy as np

from . import known_phrases
from .corpora import POSSESSIVE
from .model import STEP, Model
from .sparse_tables import Floats, Ints

_MAGIC = b"hangwise phrases 1\n\0"
_LONGEST = 64
# The step of all logarithms but those of pairs and triples.
_FINE = 0.25

Block = tuple[tuple[bytes, int, int, int], bytes]


def pack(model: Model) -> bytes:
    layout = _Layout(model)
    known = known_phrases.known(model)
    blocks = sorted([*layout.words(), *layout.runs(), *_known(model, known), *_general(model)])
    directory, at = b"", 0
    for key, content in blocks:
        directory += struct.pack("<c3B3I", *key, at, len(content), zlib.crc32(content))
        at += len(content)
    header = _MAGIC + struct.pack("<3I", len(blocks), at, zlib.crc32(directory))
    return header + directory + b"".join(content for _, content in blocks)


def _levels(logs: Floats, step: float = _FINE) -> bytes:
    return np.round(logs / step).clip(-127, 127).astype(np.int8).tobytes()


def _bytes(numbers: Ints) -> bytes:
    return numbers.astype(np.uint8).tobytes()


def _varints(numbers: Ints) -> bytes:
    """Seven bits to a byte, lowest first. The top bit says that more follow."""
    rests = numbers[:, None] >> np.array([0, 7, 14])
    used = (rests > 0) | np.array([True, False, False])
    return _bytes((rests & 127 | (rests > 127) << 7)[used])


def _sparse(rows: Ints, columns: Ints, logs: Floats) -> bytes:
    """Cells in order. A row is told by its gap from the last, and so is a column within a row."""
    row_gaps = np.diff(rows, prepend=0)
    column_gaps = np.where(row_gaps > 0, columns, np.diff(columns, prepend=0))
    gaps = _varints(row_gaps)
    return (
        struct.pack("<2I", len(rows), len(gaps))
        + _levels(logs, STEP)
        + gaps
        + _varints(column_gaps)
    )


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
        assumed = np.log(evidence.running).clip(_FINE) * is_stranger
        for length, words in self._by_length():
            columns = (
                "".join(self._spellings[word] for word in words).encode("ascii"),
                _bytes(self._ranks[words] & 255),
                _bytes(self._ranks[words] >> 8),
                _bytes(evidence.classes.leading[words]),
                _bytes(evidence.classes.following[words]),
                _levels(model.biases()[words]),
                _levels(assumed[words]),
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
            yield (b"p", first, second, 0), _sparse(rows, ranks[1, some], pairs.amounts[some])

        lengths = self._lengths[triples.runs].T
        rows = in_block[pairs.places(triples.runs[:, :2])]
        columns = in_row[pairs.places(triples.runs[:, 1:])]
        order = np.lexsort([columns, rows, *lengths[::-1]])
        for stretch in _stretches(*lengths[:, order]):
            some = order[stretch]
            first, second, third = lengths[:, some[0]].tolist()
            yield (
                (b"t", first, second, third),
                _sparse(rows[some], columns[some], triples.amounts[some]),
            )


def _known(model: Model, known: list[known_phrases.Known]) -> Iterator[Block]:
    names = sorted({phrase.category for phrase in known})
    shares = np.bincount(
        [names.index(k.category) for k in known], np.exp([k.weight for k in known])
    )
    lines = map(known_phrases.category_line, names, shares / shares.sum())
    yield (b"n", 0, 0, 0), "".join(lines).encode("ascii")
    yield (b"s", 0, 0, 0), b"".join(_levels(model.style(name)) for name in names)
    known = sorted(known, key=lambda phrase: (phrase.text, phrase.category))
    for length in range(_LONGEST + 1):
        if some := [phrase for phrase in known if len(phrase.text) == length]:
            columns = (
                "".join(phrase.text for phrase in some).encode("ascii"),
                bytes(names.index(phrase.category) for phrase in some),
                _levels(np.array([phrase.weight for phrase in some])),
            )
            yield (b"k", length, 0, 0), b"".join(columns)


def _general(model: Model) -> Iterator[Block]:
    yield (b"c", 0, 0, 0), _levels(model.classes)
    yield (b"r", 0, 0, 0), _levels(model.rare_biases(_LONGEST))
    yield (b"x", 0, 0, 0), "\n".join(known_phrases.offensive_runs()).encode("ascii")
