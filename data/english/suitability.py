"""Which words are hidden as offensive, and which a host may draw."""

import fnmatch
from collections.abc import Iterator

from ..common import wordnet
from ..common.sources import labelled, profanities
from . import vocabulary
from .evidence import Word, inflection

# A host's word is in SCOWL's ordinary sizes, and is pictured or said this often in a million words.
_HOST_LEVEL = 50
_HOST_RATE = 0.4
_COMMONEST_LEVEL = 10


def flags(words: list[Word]) -> list[str]:
    """For each word: `x` if it is offensive, `h` if a host may draw it, else `-`."""
    listed = {word.text for word in words}
    innocent = labelled("innocent")
    mature = _covered(labelled("mature"), listed)
    offensive = _covered(profanities() - innocent - mature, listed)
    offensive = (offensive | _covered(labelled("offensive"), listed)) - innocent
    offensive |= {word for word in listed - innocent if offensive.intersection(word.split("-"))}
    barred = mature | labelled("unfair") | labelled("added")
    members = vocabulary.categories()
    fair = {word.text for word in words if _is_fair(word, member=word.text in members)}
    marks = dict.fromkeys(fair - barred, "h")
    marks |= dict.fromkeys(offensive, "x")
    return [marks.get(word.text, "-") for word in words]


def _covered(entries: set[str], listed: set[str]) -> set[str]:
    """The listed words that match a pattern, or are a listed entry or one of its inflections."""
    matched = (fnmatch.filter(listed, entry) for entry in entries if "*" in entry)
    inflected = (_forms(entry) for entry in entries & listed)
    return set().union(*matched, *inflected) & listed


def _forms(word: str) -> Iterator[str]:
    """The word, and every way in which English might inflect it."""
    yield from (word, f"{word}s", f"{word}es")
    for stem in (word.removesuffix("e"), word + word[-1]):
        yield from (f"{stem}ed", f"{stem}ing")
    if word.endswith("y"):
        yield from (word[:-1] + ending for ending in ("ies", "ied", "ier", "iest"))


def _is_fair(word: Word, *, member: bool) -> bool:
    """Whether a player can be expected to know the word: familiar, no name, no mere inflection."""
    text, level = word.text, word.listing.lower_level
    if level is None or level > _HOST_LEVEL or word.listing.variant:
        return False
    if len(text) < 2 or not text.isalpha() or not word.spoken:
        return False
    if not wordnet.senses(text):
        # WordNet has no pronouns, prepositions or conjunctions.
        return level == _COMMONEST_LEVEL and not inflection(text)
    return word.spoken >= _HOST_RATE or word.pictured or member
