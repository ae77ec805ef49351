"""Which words are listed: SCOWL's, WordNet's hyphenated ones, and those of our own labels."""

import re
from dataclasses import replace

from ..common import wordnet
from ..common.sources import ENGLISH_LABELS, labelled
from . import scowl
from .scowl import Listing

# SCOWL's levels for words that it lacks. None is low enough for a host to draw the word.
_FAMILIAR_LEVEL = 35
_PHRASE_LEVEL = 50
_LOWER_CASE_LEVEL = 55
_HYPHENATED_LEVEL = 70

_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*")


def listings() -> dict[str, Listing]:
    """Every single word of the list, in lower case."""
    listed = scowl.vocabulary()
    # A word takes its capitals from the first source that has it.
    additions = (
        (_FAMILIAR_LEVEL, familiar()),
        (_HYPHENATED_LEVEL, filter(_WORD.fullmatch, wordnet.hyphenated())),
        (_PHRASE_LEVEL, phrase_words()),
    )
    for level, spellings in additions:
        # Lower case first: a word that is ever written so is no mere name.
        for spelling in sorted(spellings, reverse=True):
            word = spelling.lower()
            known = listed.get(word) or _new(spelling, level)
            listed[word] = replace(known, level=min(level, known.level))
    for spelling in sorted(familiar()):
        known = listed[spelling.lower()]
        if not scowl.is_ordinary(known.lower_level):
            listed[spelling.lower()] = replace(known, name=None if spelling.islower() else spelling)
    return dict(sorted(listed.items()))


def familiar() -> set[str]:
    """Words that everyone knows, whatever the corpora say, in their proper capitals."""
    files = (ENGLISH_LABELS / "vocabulary").glob("*.txt")
    return set().union(*(labelled(f"vocabulary/{path.stem}") for path in files))


def phrase_words() -> set[str]:
    """The words of the known phrases and of the categories' members, without possessives."""
    lines = (line for kind in ("phrases", "categories") for line, _ in _lines(kind))
    tokens = (token.strip(".,:!?") for line in lines for token in line.split())
    words = (token.removesuffix("'s") for token in tokens if _WORD.fullmatch(token))
    # Shorter ones are initials, or parts of foreign names.
    return {word for word in words if len(word) > 3}


def categories() -> dict[str, tuple[str, str]]:
    """Each member of a category, in lower case, with its category and its spelling."""
    members: dict[str, tuple[str, str]] = {}
    for spelling, category in _lines("categories"):
        if spelling.lower() in members or not all(map(_WORD.fullmatch, spelling.split(" "))):
            raise SystemExit(f"{spelling!r} in {category} is repeated or cannot be played")
        members[spelling.lower()] = category, spelling
    return members


def _lines(kind: str) -> list[tuple[str, str]]:
    """The lines of a folder of labels, each with the category that its file is named for."""
    return [
        (line, path.stem.replace("-", " "))
        for path in sorted((ENGLISH_LABELS / kind).glob("*.txt"))
        for line in path.read_text(encoding="ascii").splitlines()
    ]


def _new(spelling: str, level: int) -> Listing:
    if spelling.islower():
        return Listing(level, max(level, _LOWER_CASE_LEVEL))
    return Listing(level, None, name=spelling)
