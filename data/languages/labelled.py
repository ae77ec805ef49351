"""Reads the model-labelled files in labels/."""

import re
from functools import cache
from pathlib import Path

from hangwise._support.shipped import SCREENED

from ..common import sources

_FOLDER = Path(__file__).parent / "labels"
# The columns of the tables.
_COLUMNS = ("en", *SCREENED)
# A host deals these only from their category, even where they are common words too.
NAME_CATEGORIES = ("cities", "countries")

# A word in English, and the same in another language.
Pair = tuple[str, str]


def corrections(code: str) -> dict[str, list[str]]:
    """The words of each section of a language's own file."""
    return {name: text.split() for name, text in _sections(_FOLDER / f"{code}.txt").items()}


def phrases(code: str) -> dict[str, list[str]]:
    """Sayings, titles and the like, by kind."""
    sections = _sections(_FOLDER / "phrases" / f"{code}.txt")
    return {name: text.strip().splitlines() for name, text in sections.items()}


def categories(code: str) -> dict[Pair, list[Pair]]:
    """Each category's name, and its members."""
    tables = (_table(path, code) for path in sorted((_FOLDER / "categories").iterdir()))
    return {name: members for name, *members in tables}


@cache
def clue_words(code: str) -> list[Pair]:
    rows = _table(_FOLDER / "clue-words.txt", code)
    return [(english, word) for english, words in rows for word in words.split(",")]


@cache
def mature_english() -> set[str]:
    """The English words that hosts never deal to children."""
    return sources.labelled("mature")


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def _sections(path: Path) -> dict[str, str]:
    return dict(re.findall(r"^\[(\w+)\]([^[]*)", "\n".join(_lines(path)), re.MULTILINE))


def _table(path: Path, code: str) -> list[Pair]:
    rows = (dict(zip(_COLUMNS, line.split("|"), strict=True)) for line in _lines(path))
    return [(row["en"], row[code]) for row in rows if row[code]]
