"""All that the engine knows of meanings, and the file that holds it.

`rust/core/src/belief/clue/meanings.rs` reads the file, and describes it.
"""

import struct
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from . import links, vectors
from .encoder import Floats
from .lexicon import SILENT, VAGUE, Lexicon
from .quantizer import Quantizer

_MAGIC = b"hwclues1"
_LONGEST = 32


class Meanings:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        learnt = vectors.learn(lexicon)
        directions = vectors.unit(learnt.clues)
        self.quantizer = Quantizer(np.vstack([learnt.secrets, directions]))
        self.secrets = self.quantizer.encode(learnt.secrets)
        self.clues = self.quantizer.encode(directions)
        self.spread = (self.quantizer.rescale(learnt.spread) * 256).round()
        self.kinds = links.kinds(lexicon)
        self.mentions = links.mentions(lexicon)
        self.commonness = np.array(lexicon.commonness(), np.float32)

        # In hundredths. 0 marks a silent term, and an odd number a vague one.
        terms = lexicon.heads[: lexicon.term_count]
        lengths = 2 * (np.linalg.norm(learnt.clues, axis=1) * 50).round().clip(1, 127)
        self.importance = (lengths + [t in VAGUE for t in terms]) * [t not in SILENT for t in terms]
        # A term that many words' definitions hold says little by being in one. In hundredths too.
        shares = self.commonness / self.commonness.sum() / links.STRONGEST
        masses = np.array([shares[list(row)] @ list(row.values()) for row in self.mentions])
        self.rarity = (-np.log(masses + 3e-4) / 6 * 100).round()

    def to_bytes(self, coefficients: Floats) -> bytes:
        lexicon, number = self.lexicon, self.lexicon.number
        words = [word for word in [*lexicon.heads, *lexicon.base] if len(word) <= _LONGEST]
        words.sort(key=lambda word: (len(word), word))
        counts = np.bincount([len(word) for word in words], minlength=_LONGEST + 1)
        heads = np.array([number[lexicon.base.get(word, word)] for word in words], "<u4")
        singulars = sorted((number[one], number[other]) for one, other in lexicon.singular.items())
        sections = [
            (coefficients * 1000).round().astype("<i4").tobytes(),
            counts.astype("<u4").tobytes(),
            "".join(words).encode("ascii"),
            heads.view(np.uint8).reshape(-1, 4)[:, :3].T.tobytes(),
            np.array(singulars, "<u4").tobytes(),
            np.log2(self.commonness.clip(1)).round().astype(np.uint8).tobytes(),
            self.quantizer.points.tobytes(),
            self.spread.astype("<u4").tobytes(),
            self.secrets.tobytes(),
            self.clues.tobytes(),
            self.importance.astype(np.uint8).tobytes(),
            self.rarity.astype(np.uint8).tobytes(),
            *_packed(self.kinds),
            *_packed(self.mentions),
        ]
        sizes = struct.pack(f"<{len(sections)}I", *map(len, sections))
        return b"".join([_MAGIC, sizes, *sections])


def _packed(table: links.Links) -> Sequence[bytes]:
    """Where each row starts, and the rows: each link's gap and strength as a LEB128 number."""
    rows = []
    for row in table:
        packed, previous = bytearray(), 0
        for head, strength in row.items():
            value, previous = (head - previous) * links.STRONGEST + strength - 1, head
            while value >= 128:
                packed.append(value % 128 + 128)
                value //= 128
            packed.append(value)
        rows.append(packed)
    return np.array([0, *accumulate(map(len, rows))], "<u4").tobytes(), b"".join(rows)
