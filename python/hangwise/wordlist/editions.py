"""Earlier editions of the built-in English list, for the games and trees saved on them."""

import gzip
import hashlib
import zlib
from itertools import zip_longest
from pathlib import Path

from .._support.shipped import DATA_FOLDER
from ..errors import FileError

_DATA = Path(DATA_FOLDER)

# The SHA-256 of each earlier edition's english.tsv.
_DIGESTS = {1: "babec1eb9732e190f579013f7728ea8726fa7e03b112ef658ff1642d9656a966"}


def english_text(edition: int) -> bytes:
    """The english.tsv of an earlier edition, to the byte, from today's and a difference."""
    today, difference = _DATA / "english.tsv", _DATA / f"english-{edition}.diff.gz"
    lines, packed = _read(today).splitlines(), _read(difference)
    try:
        text = _patched(lines, gzip.decompress(packed).splitlines())
    except (OSError, EOFError, zlib.error):
        raise FileError(f"{difference} is damaged; reinstall hangwise") from None
    if hashlib.sha256(text).hexdigest() != _DIGESTS[edition]:
        raise FileError(f"{difference} or {today.name} is damaged; reinstall hangwise")
    return text


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}; reinstall hangwise") from None


def _patched(lines: list[bytes], changes: list[bytes]) -> bytes:
    """Each of today's lines has one change. After those come the lines that today's list lacks."""
    earlier = changes[len(lines) :]
    for line, change in zip(lines, changes, strict=False):
        if change != b"-":
            word, *fields = line.split(b"\t")[:4]
            pairs = zip_longest(change.split(b"\t"), fields, fillvalue=b"")
            earlier.append(b"\t".join([word, *[old or new for old, new in pairs]]))
    earlier.sort(key=lambda line: (line.find(b"\t"), line))
    return b"\n".join(earlier) + b"\n"
