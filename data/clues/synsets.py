"""WordNet's synsets with their definitions and links, and the senses of each entry."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from ..common.sources import WORDNET

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Synset:
    names: tuple[str, ...]
    definition: str
    links: tuple[tuple[str, str], ...]  # WordNet's pointer symbol, and a synset's id

    def linked(self, *symbols: str) -> list[str]:
        return [target for symbol, target in self.links if symbol in symbols]

    @property
    def text(self) -> str:
        """What the sentence model reads."""
        return " ".join(f"{', '.join(self.names[:2])}: {self.definition}".split()[:28])


def _records(name: str) -> list[str]:
    lines = WORDNET.text(f"usr/share/wordnet/{name}").splitlines()
    return [line for line in lines if not line.startswith(" ")]


@cache
def synsets() -> dict[str, Synset]:
    """By id: a letter for the part of speech, and an offset."""
    found = {}
    for part, letter in _PARTS.items():
        for record in _records(f"data.{part}"):
            head, _, gloss = record.partition("|")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            names = tuple(name.partition("(")[0].replace("_", " ") for name in fields[4:end:2])
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            links = ((fields[i], fields[i + 2].replace("s", "a") + fields[i + 1]) for i in starts)
            definition = gloss.partition('"')[0].strip(" ;:")
            found[letter + fields[0]] = Synset(names, definition, tuple(links))
    return found


@cache
def senses() -> dict[str, dict[str, float]]:
    """For each entry in lower case, how often it is used for each of its synsets."""
    tagged = {}
    for key, rank, count in map(str.split, _records("cntlist.rev")):
        entry, _, rest = key.partition("%")
        tagged[entry, _KEY_PARTS[rest[0]], int(rank)] = int(count)
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for part, letter in _PARTS.items():
        for fields in map(str.split, _records(f"index.{part}")):
            for number, offset in enumerate(fields[-int(fields[2]) :], start=1):
                # Most senses were never tagged, so their order has to stand in for a count.
                uses = tagged.get((fields[0], letter, number), 0) + 1 / number
                found[fields[0].replace("_", " ")][letter + offset] = uses
    return dict(found)
