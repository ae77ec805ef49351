"""What WordNet knows of a word: its senses, their classes, and the base form of an inflection."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .sources import WORDNET

_PARTS = ("noun", "verb", "adj", "adv")
# The part of speech that a sense key's type digit stands for.
_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# Regular inflections: part of speech, ending, and what the base form has in its place.
_ENDINGS = (
    *(("noun", "s", ""), ("noun", "ies", "y"), ("noun", "men", "man")),
    *(("noun", f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
    *(("verb", "s", ""), ("verb", "es", ""), ("verb", "ies", "y"), ("verb", "ied", "y")),
    *(("verb", ending, end) for ending in ("ed", "ing") for end in ("e", "")),
    *(("adj", ending, end) for ending in ("er", "est") for end in ("e", "")),
    *(("adj", "ier", "y"), ("adj", "iest", "y")),
)


@dataclass(frozen=True)
class Sense:
    part: str
    share: float  # of the word's uses
    classes: frozenset[str]  # the noun synsets that it is a kind or an instance of


def _records(name: str) -> Iterator[str]:
    lines = WORDNET.text(f"usr/share/wordnet/{name}").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _entries(synset_fields: list[str]) -> list[str]:
    return synset_fields[4 : 4 + 2 * int(synset_fields[3], 16) : 2]


@cache
def _index(part: str) -> dict[str, list[str]]:
    """Each base form's synsets, commonest first."""
    records = map(str.split, _records(f"index.{part}"))
    return {fields[0]: fields[-int(fields[2]) :] for fields in records}


@cache
def _initials() -> set[tuple[str, str]]:
    """The noun senses that a word has only in capitals: `ME` is Maine, and `me` is not."""
    found = set()
    for fields in map(str.split, _records("data.noun")):
        words = _entries(fields)
        short = (w for w in words if w.isupper() or (len(w) == 2 and w.istitle()))
        found |= {(w.lower(), fields[0]) for w in short if w.lower() not in words}
    return found


@cache
def _noun_parents() -> dict[str, list[str]]:
    parents = {}
    for record in _records("data.noun"):
        fields = record.partition("|")[0].split()
        parents[fields[0]] = [fields[i + 1] for i, f in enumerate(fields) if f in ("@", "@i")]
    return parents


@cache
def _ancestors(synset: str) -> frozenset[str]:
    return frozenset([synset]).union(*map(_ancestors, _noun_parents()[synset]))


@cache
def _uses() -> dict[tuple[str, str, int], int]:
    """How often each word, part of speech and sense number was met in WordNet's tagged texts."""
    uses: dict[tuple[str, str, int], int] = {}
    for key, number, count in map(str.split, _records("cntlist.rev")):
        word, _, rest = key.partition("%")
        uses[word, _KEY_PARTS[rest[0]], int(number)] = int(count)
    return uses


@cache
def _irregular(part: str) -> dict[str, str]:
    return {fields[0]: fields[1] for fields in map(str.split, _records(f"{part}.exc"))}


def compounds() -> list[list[str]]:
    """The words of each entry that has several, such as `ice cream` and `give up`."""
    return [entry.split("_") for part in _PARTS for entry in _index(part) if "_" in entry]


def hyphenated() -> set[str]:
    """The entries that are one hyphenated word, in their own capitals."""
    records = (record.split() for part in _PARTS for record in _records(f"data.{part}"))
    # An adjective may end in a note of where it stands, such as `(p)`.
    entries = (entry.partition("(")[0] for fields in records for entry in _entries(fields))
    return {entry for entry in entries if "-" in entry and "_" not in entry}


def noun_class(name: str) -> str:
    """The synset of a noun's numbered sense, such as `country.2`."""
    word, _, number = name.partition(".")
    return _index("noun")[word][int(number) - 1]


@cache
def senses(word: str) -> list[Sense]:
    """The senses of a base form; none for any other word."""
    # Most senses were never tagged, so their order has to stand in for a count.
    found = [
        (part, synset, _uses().get((word, part, number), 0) + 1 / number)
        for part in _PARTS
        for number, synset in enumerate(_index(part).get(word, ()), start=1)
        if part != "noun" or (word, synset) not in _initials()
    ]
    total = sum(uses for _, _, uses in found)
    return [
        Sense(part, uses / total, _ancestors(synset) if part == "noun" else frozenset())
        for part, synset, uses in found
    ]


def bases(word: str) -> list[tuple[str, str]]:
    """Each part of speech and base form that the word can be read as an inflection of."""
    found = [(part, _irregular(part).get(word, word)) for part in _PARTS]
    if not word.endswith("ss"):
        for part, ending, end in _ENDINGS:
            # WordNet lists a word as its own exception to say that no rule applies: `offer`.
            if word.endswith(ending) and _irregular(part).get(word) != word:
                base = word.removesuffix(ending) + end
                if len(base) > 2 or base in ("go", "do", "ox", "ax"):
                    found.append((part, base))
    return [(part, base) for part, base in found if base != word and base in _index(part)]
