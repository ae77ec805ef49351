"""The kinds of words that a screened language's lexicon tells apart. data/languages/ builds it."""

from __future__ import annotations

from ..._support.shipped import SCREENED, SHIPPED

PICTURED, FAMILIAR, BASE_FORM, OFFENSIVE, OTHER = "pfbx-"
# A base form that is known only from a dictionary. Edition 2 took it for any other word.
IN_DICTIONARY = "d"


def kinds_of(code: str) -> dict[str, str]:
    """The kind of each word that had one in edition 2."""
    if code not in SCREENED:
        return {}
    lines = SHIPPED.read(f"languages/{code}/lexicon.tsv").decode().splitlines()
    rows = (line.split("\t") for line in lines)
    return {word: kind for word, kind, *_ in rows if kind not in (IN_DICTIONARY, OTHER)}
