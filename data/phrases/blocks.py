"""The frame of a phrases.bin and the forms of its numbers, which are the same in every language."""

import struct
import zlib
from collections.abc import Iterable

import numpy as np

from .sparse_tables import Floats, Ints

_MAGIC = b"hangwise phrases 1\n\0"
# The step of the logarithms of pairs and triples, and that of all others.
COARSE, FINE = 0.5, 0.25

Block = tuple[tuple[bytes, int, int, int], bytes]


def packed(blocks: Iterable[Block]) -> bytes:
    blocks = sorted(blocks)
    directory, at = b"", 0
    for key, content in blocks:
        directory += struct.pack("<c3B3I", *key, at, len(content), zlib.crc32(content))
        at += len(content)
    header = _MAGIC + struct.pack("<3I", len(blocks), at, zlib.crc32(directory))
    return header + directory + b"".join(content for _, content in blocks)


def levels(logs: Floats, step: float = FINE) -> bytes:
    return np.round(logs / step).clip(-127, 127).astype(np.int8).tobytes()


def as_bytes(numbers: Ints) -> bytes:
    return numbers.astype(np.uint8).tobytes()


def _varints(numbers: Ints) -> bytes:
    """Seven bits to a byte, lowest first. The top bit says that more follow."""
    rests = numbers[:, None] >> np.array([0, 7, 14])
    used = (rests > 0) | np.array([True, False, False])
    return as_bytes((rests & 127 | (rests > 127) << 7)[used])


def cells(rows: Ints, columns: Ints, logs: Floats) -> bytes:
    """Cells in order. A row is told by its gap from the last, and so is a column within a row."""
    row_gaps = np.diff(rows, prepend=0)
    column_gaps = np.where(row_gaps > 0, columns, np.diff(columns, prepend=0))
    gaps = _varints(row_gaps)
    sizes = struct.pack("<2I", len(rows), len(gaps))
    return sizes + levels(logs, COARSE) + gaps + _varints(column_gaps)
