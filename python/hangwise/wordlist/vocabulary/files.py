"""Finds wordfreq's files without importing it, which would take longer than to read them."""

from __future__ import annotations

import os
from importlib.util import find_spec

from ...errors import WordListError


def path_of(code: str, *sizes: str) -> str | None:
    """The first of the lists that is installed.

    `small` has the tokens that occur once in a million, and `large` once in a hundred million.
    """
    package = find_spec("wordfreq")
    folders = package.submodule_search_locations if package else None
    names = [os.path.join("data", f"{size}_{code}.msgpack.gz") for size in sizes]
    paths = (os.path.join(folder, name) for folder in folders or () for name in names)
    return next(filter(os.path.isfile, paths), None)


def installed_path(code: str, *sizes: str) -> str:
    """As `path_of`, for a list that is needed."""
    if path := path_of(code, *sizes):
        return path

    from ..._support.extras import require

    require("wordfreq", "languages")
    raise WordListError(f"wordfreq has no words for the language {code}: give a file")


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise WordListError(f"cannot read {path} ({error.strerror}): reinstall wordfreq") from None
