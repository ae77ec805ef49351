"""Reads wordfreq's files, for edition 2 and for building the lexicons."""

from __future__ import annotations

import gzip
import zlib
from collections.abc import Iterator

from ..._support.extras import require
from ...errors import WordListError
from .files import installed_path

_HEADER = {"format": "cB", "version": 1}


def bands(code: str, *sizes: str) -> Iterator[tuple[int, list[str]]]:
    """Each rarity and its tokens, commonest first. Rarity 300 is once in 10³, and 600 in 10⁶."""
    path = installed_path(code, *sizes)
    msgpack = require("msgpack", "languages")
    try:
        with gzip.open(path) as file:
            unpacker = msgpack.Unpacker(file)
            count = unpacker.read_array_header() - 1
            if unpacker.unpack() != _HEADER:
                raise ValueError("it is of another format")
            for rarity in range(count):
                yield rarity, unpacker.unpack()
    except (OSError, EOFError, ValueError, zlib.error, msgpack.UnpackException) as error:
        raise WordListError(f"cannot read {path} ({error}): reinstall wordfreq") from None
