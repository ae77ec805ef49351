"""Earlier editions of the built-in English list, for the games and trees saved on them."""

import gzip
import hashlib
from itertools import zip_longest

from .._support.shipped import SHIPPED
from ..errors import FileError

# The SHA-256 of each earlier edition's english.tsv.
_DIGESTS = {1: "babec1eb9732e190f579013f7728ea8726fa7e03b112ef658ff1642d9656a966"}


def english_text(edition: int) -> bytes:
    """The english.tsv of an earlier edition, to the byte, from today's and a difference."""
    difference = f"english-{edition}.diff.gz"
    changes = gzip.decompress(SHIPPED.read(difference)).splitlines()
    text = _patched(SHIPPED.read("english.tsv").splitlines(), changes)
    if hashlib.sha256(text).hexdigest() != _DIGESTS[edition]:
        raise FileError(f"{difference} is for another english.tsv: install hangwise again")
    return text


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
