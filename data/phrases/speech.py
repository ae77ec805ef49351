"""Reads CMU Sphinx's model of English: words, pairs and triples with their chances."""

import math
import struct
from dataclasses import dataclass

import numpy as np

from ..common.sources import POCKETSPHINX
from .sparse_tables import Floats, Ints

_MAGIC = b"Trie Language Model"
_LEVELS = 1 << 16
_LOG_BASE = math.log(1.0001)


@dataclass(frozen=True)
class Grams:
    """Runs of words, a row each, with the chance of the last word after the others."""

    words: Ints
    chance: Floats
    backoff: Floats  # what the shorter context's chances are worth for words never seen next


@dataclass(frozen=True)
class Speech:
    spellings: list[str]
    singles: Grams
    pairs: Grams
    triples: Grams


def read() -> Speech:
    """The file is a trie that runs backwards: a word, the one before, and the one before that."""
    content = POCKETSPHINX.path("usr/share/pocketsphinx/model/en-us/en-us.lm.bin").read_bytes()
    words, pairs, triples = struct.unpack_from("<3I", content, len(_MAGIC) + 1)
    at = len(_MAGIC) + 17
    tables = np.frombuffer(content, "<f4", 3 * _LEVELS, at)
    pair_chances, backoffs, triple_chances = _chances(tables).reshape(3, _LEVELS)
    at += tables.nbytes
    singles = np.frombuffer(content, "<f4,<f4,<u4", words + 1, at)
    at += singles.nbytes
    word_bits = words.bit_length()
    pair_widths = (word_bits, 16, 16, triples.bit_length())
    (before, backoff, chance, first_triple), at = _unpack(content, at, pairs + 1, pair_widths)
    (first, triple_chance), at = _unpack(content, at, triples + 1, (word_bits, 16))

    # The header counts a few pairs more than there are, so the indices have the last word.
    last = _owners(singles["f2"].astype(np.int64))
    pair_words = np.column_stack([before[: len(last)], last])
    ends = _owners(first_triple[: len(last) + 1])
    return Speech(
        content[at + 4 :].decode().split("\0")[:words],
        Grams(np.arange(words)[:, None], *(_chances(singles[f][:words]) for f in ("f0", "f1"))),
        Grams(pair_words, pair_chances[chance[: len(last)]], backoffs[backoff[: len(last)]]),
        Grams(
            np.column_stack([first[: len(ends)], pair_words[ends]]),
            triple_chances[triple_chance[: len(ends)]],
            np.ones(len(ends)),
        ),
    )


def _chances(logarithms: Floats) -> Floats:
    return np.exp(logarithms.astype(np.float64) * _LOG_BASE)


def _owners(starts: Ints) -> Ints:
    """For each child in a level of the trie, its parent."""
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def _unpack(content: bytes, at: int, count: int, widths: tuple[int, ...]) -> tuple[list[Ints], int]:
    """The fields of `count` bit-packed records, and where the next part starts."""
    size = (count * sum(widths) + 7) // 8 + 8
    at_each_byte = np.ndarray(size - 7, "<i8", content, at, strides=(1,))
    bits = np.arange(count) * sum(widths)
    fields = []
    for width in widths:
        fields.append(at_each_byte[bits >> 3] >> (bits & 7) & (1 << width) - 1)
        bits = bits + width
    return fields, at + size
