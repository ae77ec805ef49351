"""wordfreq's files, read without the package, which takes longer to import than they to read."""

from __future__ import annotations

import gzip
import os
import zlib
from collections.abc import Iterator
from importlib.util import find_spec

from ..._support.extras import require
from ...errors import WordListError

_HEADER = {"format": "cB", "version": 1}


def path_of(code: str, *sizes: str) -> str | None:
    """The first of the lists that is installed.

    `small` has the tokens that occur once in a million, and `large` once in a hundred million.
    """
    package = find_spec("wordfreq")
    folders = package.submodule_search_locations if package else None
    names = [os.path.join("data", f"{size}_{code}.msgpack.gz") for size in sizes]
    paths = (os.path.join(folder, name) for folder in folders or () for name in names)
    return next(filter(os.path.isfile, paths), None)


def bands(code: str, *sizes: str) -> Iterator[tuple[int, list[str]]]:
    """Each rarity and its tokens, commonest first. Rarity 300 is once in 10³, and 600 in 10⁶."""
    path = path_of(code, *sizes)
    if path is None:
        require("wordfreq", "languages")
        raise WordListError(f"wordfreq has no words for the language {code}: give a file")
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
