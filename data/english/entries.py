"""The lines of english.tsv: each word's weights, mark, category and spelling."""

from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import median_low

from . import suitability, vocabulary
from .evidence import Word
from .prior import Prior

# What a certainty weighs. No word weighs less than 1, so these also set the obscure words' share.
_SECRET_SCALE = 10_000_000
_PHRASE_SCALE = 30_000_000
_HEAVIEST_SECRET = 20_000


@dataclass(frozen=True)
class Entry:
    word: str
    weight: int
    running: int
    mark: str
    category: str = ""
    spelling: str = ""  # only where it differs from the word

    def line(self) -> str:
        fields = (self.word, self.weight, self.running, self.mark, self.category, self.spelling)
        return "\t".join(map(str, fields)).rstrip("\t") + "\n"


def entries(words: list[Word], prior: Prior) -> list[Entry]:
    """In the order of the file."""
    weights = (prior.as_secret() * _SECRET_SCALE).round().clip(1, _HEAVIEST_SECRET)
    running = (prior.in_phrase() * _PHRASE_SCALE).round().clip(1)
    rows = zip(words, weights, running, suitability.flags(words), strict=True)
    listed = {
        word.text: Entry(word.text, int(weight), int(rate), mark, spelling=word.listing.name or "")
        for word, weight, rate, mark in rows
    }
    members = vocabulary.categories()
    for word, (category, spelling) in members.items():
        listed[word] = _member(listed.get(word, Entry(word, 1, 1, "-")), category, spelling)
    # The model is fitted to ordinary words, and thinks too little of names and of new ones.
    usual = _usual_weights(list(listed.values()))
    for word in members.keys() | {spelling.lower() for spelling in vocabulary.familiar()}:
        least = usual[min(len(word), max(usual))]
        listed[word] = replace(listed[word], weight=max(listed[word].weight, least))
    return sorted(listed.values(), key=lambda entry: (len(entry.word), entry.word))


def _member(entry: Entry, category: str, spelling: str) -> Entry:
    if entry.mark == "x":
        raise SystemExit(f"{spelling!r} in {category} is marked as offensive")
    if spelling != entry.word:
        return replace(entry, mark="c", category=category, spelling=spelling)
    return replace(entry, mark="h" if entry.mark == "h" else "c", category=category, spelling="")


def _usual_weights(listed: list[Entry]) -> dict[int, int]:
    """For each length, the median weight of the words that hosts draw."""
    weights = defaultdict(list)
    for entry in listed:
        if entry.mark == "h":
            weights[len(entry.word)].append(entry.weight)
    return {length: median_low(found) for length, found in weights.items()}
