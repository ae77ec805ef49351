"""The words that come from SCOWL, and how familiar it holds each to be."""

import re
import unicodedata
from dataclasses import dataclass

from ..common.sources import SCOWL, labelled

# Level 95 is mostly words that no dictionary has.
_LARGEST_LEVEL = 80
_ADDED_LEVEL = 50
_NAME_LEVEL = 50
_ORDINARY_LEVEL = 60
_FILE_NAME = re.compile(r"(\w+)-(words|upper|proper-names|contractions)\.(\d+)")
_WORD = re.compile(r"[a-z]+('[a-z]+)*")


@dataclass(frozen=True)
class Listing:
    level: int  # from 10, the thousand commonest words, to 80, those valid in word games
    lower_level: int | None  # the level of the word in lower case; None for a mere name
    name: str | None = None  # in its capitals, if nobody would think of the word in lower case
    capitalised: bool = False  # a well-known name, whatever else it may be: `harry`, `china`
    variant: bool = False  # a spelling that is standard neither in America nor in Britain
    british: bool = False  # a spelling that has another in America


def vocabulary() -> dict[str, Listing]:
    """Its words in lower case and without accents, with our corrections."""
    levels = dict.fromkeys(labelled("added"), _ADDED_LEVEL)
    lower_levels = dict(levels)
    american = set(levels)
    british: set[str] = set()
    names: dict[str, list[tuple[int, str]]] = {}
    for path in SCOWL.path("usr/share/dict/scowl").iterdir():
        name = _FILE_NAME.fullmatch(path.name)
        if not name or (level := int(name[3])) > _LARGEST_LEVEL:
            continue
        for entry in filter(_is_word, map(_folded, path.read_text(encoding="utf-8").split())):
            word = entry.lower()
            levels[word] = min(level, levels.get(word, level))
            if entry == word:
                lower_levels[word] = min(level, lower_levels.get(word, level))
            else:
                names.setdefault(word, []).append((level, entry))
            if name[1] in ("english", "american"):
                american.add(word)
            elif name[1] in ("british", "british_z"):
                british.add(word)
    dropped = labelled("dropped")
    return {
        word: Listing(
            levels[word],
            lower_levels.get(word),
            name=_name(names.get(word, []), lower_levels.get(word)),
            capitalised=any(level <= _NAME_LEVEL for level, _ in names.get(word, [])),
            variant=word not in american and word not in british,
            british=word in british,
        )
        for word in sorted(levels.keys() - dropped)
    }


def is_ordinary(lower_level: int | None) -> bool:
    """Whether an ordinary dictionary has the word in lower case."""
    return lower_level is not None and lower_level <= _ORDINARY_LEVEL


def _name(spellings: list[tuple[int, str]], lower_level: int | None) -> str | None:
    if not spellings or is_ordinary(lower_level):
        return None
    level, spelling = min(spellings)
    return spelling if lower_level is None or level <= _NAME_LEVEL else None


def _folded(entry: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def _is_word(entry: str) -> bool:
    """False for possessives, and for the letters, symbols and initials that SCOWL lets through."""
    word = entry.lower()
    if word.endswith("'s") or not _WORD.fullmatch(word):
        return False
    if len(word) <= 2:
        return entry in ("a", "I") or (entry == word != word[0] and bool(set(word) & set("aeiouy")))
    return not entry.removesuffix("s").isupper()
