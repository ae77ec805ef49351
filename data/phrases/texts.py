"""The phrases and the running text that the model learns from, as tuples of words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..common import shipped, sources

Words = tuple[str, ...]

_ENGLISH = shipped.FOLDER / "english.tsv"
_PARTS = ("noun", "verb", "adj", "adv")

# WordNet's lexicographer files that a clue may well name, by their numbers.
_SUBJECTS = {
    **{4: "activities", 5: "animals", 6: "objects", 8: "body", 11: "events", 13: "food"},
    **{14: "groups", 15: "places", 17: "places", 18: "people", 20: "plants", 27: "substances"},
}


@dataclass(frozen=True)
class Listed:
    """A line of the built-in list."""

    weight: int
    running: int
    offensive: bool


@dataclass(frozen=True)
class Synset:
    part: str
    offset: str
    subject: int  # the number of its lexicographer file
    entries: list[str]
    gloss: str

    @property
    def category(self) -> str:
        return _SUBJECTS.get(self.subject, "" if self.part == "noun" else "expressions")


def words_of(text: str) -> Words:
    """As the engine reads a board: hyphens part words, and only inner apostrophes count."""
    plain = unicodedata.normalize("NFKD", text.replace("’", "'")).encode("ascii", "ignore")
    return tuple(re.findall(r"[a-z0-9]+(?:'[a-z0-9]+)*", plain.decode().lower()))


@cache
def english() -> dict[str, Listed]:
    rows = (line.split("\t") for line in _ENGLISH.read_text(encoding="utf-8").splitlines())
    return {row[0]: Listed(int(row[1]), int(row[2]), row[3] == "x") for row in rows}


@cache
def synsets() -> list[Synset]:
    found = []
    for part in _PARTS:
        for line in sources.WORDNET.text(f"usr/share/wordnet/data.{part}").splitlines():
            if not line.startswith(" "):
                head, _, gloss = line.partition("|")
                fields = head.split()
                # An adjective may carry its place in brackets: `out_of_reach(p)`.
                entries = [e.partition("(")[0] for e in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
                found.append(Synset(part, fields[0], int(fields[1]), entries, gloss))
    return found


def glosses() -> list[Words]:
    """The clauses of WordNet's definitions and examples."""
    clauses = (c for synset in synsets() for c in re.split(r'[;,:()"]', synset.gloss))
    return [words for words in map(words_of, clauses) if words]


@cache
def compounds() -> dict[Words, str]:
    """WordNet's entries of several words, with their categories."""
    entries = ((words_of(e), synset.category) for synset in synsets() for e in synset.entries)
    return {words: category for words, category in entries if len(words) > 1}


@cache
def plural_compounds() -> dict[Words, str]:
    """`text messages` for `text message`, where the last word has a regular plural."""
    nouns = (synset for synset in synsets() if synset.part == "noun")
    found = {}
    for entry, category in ((e, synset.category) for synset in nouns for e in synset.entries):
        *start, last = words_of(entry)
        if start and entry.rpartition("_")[2].islower() and "of" not in start:
            words = (*start, plural(last))
            if words[-1] in english() and words not in compounds():
                found[words] = category
    return found


def plural(noun: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|z|ch|sh)$", r"\1e", noun)) + "s"


@cache
def _profanities() -> re.Pattern[str]:
    entries = (sources.profanities() | sources.labelled("offensive")) - sources.labelled("innocent")
    return re.compile("|".join(re.escape(entry).replace(r"\*", ".*") for entry in sorted(entries)))


def is_profane(word: str) -> bool:
    return _profanities().fullmatch(word) is not None


def lines_of(path: Path) -> Iterator[Words]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (words for words in (words_of(line.partition("#")[0]) for line in lines) if words)


@cache
def labelled() -> dict[str, list[Words]]:
    """The model-labelled phrases of each category."""
    paths = sorted(Path(__file__).with_name("labels").glob("*.txt"))
    return {path.stem.replace("-", " "): sorted(set(lines_of(path))) for path in paths}
