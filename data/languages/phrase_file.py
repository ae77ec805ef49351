"""Writes a language's phrases.bin, whose format data/phrases/README.md describes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from ..phrases.blocks import Block, as_bytes, cells, levels, packed
from ..phrases.word_classes import CLASSES
from . import labelled
from .phrase_model import CATEGORY_NAMES, EDGE_CLASS, KnownPhrase, PhraseModel

_LONGEST = 64
_FIRST_OTHER_LETTER = 128
# The chance that a phrase ends after any one word.
_END_CHANCE = 0.25
# The kinds of known phrases whose members may be about anything.
_FORMS = ("sayings", "films", "books", "songs")


def empty() -> bytes:
    """The model of a language of which nothing is known: no word tells anything of the next."""
    after_any = [_END_CHANCE if second == EDGE_CLASS else 1 for second in range(CLASSES)]
    return packed([((b"c", 0, 0, 0), _levels(after_any * CLASSES))])


def pack(model: PhraseModel) -> bytes:
    known = model.known_phrases()
    texts = [*model.vocabulary, *(phrase.text for phrase in known)]
    letters = sorted({letter for text in texts for letter in text if not letter.isascii()})
    layout = _Layout(model, letters)
    return packed(
        [
            ((b"a", 0, 0, 0), "".join(letters).encode()),
            ((b"c", 0, 0, 0), _levels(factor for row in model.class_factors for factor in row)),
            ((b"r", 0, 0, 0), _levels(map(model.rare_bias, range(_LONGEST)))),
            *layout.words(),
            *layout.pairs(),
            *layout.known(known),
            *_categories(model.code, known),
        ]
    )


def _levels(factors: Iterable[float]) -> bytes:
    return levels(np.log([*factors]))


class _Layout:
    """A word's rank is its place by alphabet among those of its length, which compresses well."""

    def __init__(self, model: PhraseModel, letters: list[str]) -> None:
        self._model = model
        self._bytes = {
            ord(letter): code for code, letter in enumerate(letters, _FIRST_OTHER_LETTER)
        }
        self._by_length = defaultdict(list)
        for word in sorted(model.vocabulary):
            self._by_length[len(word)].append(word)
        self._ranks = {
            word: rank for words in self._by_length.values() for rank, word in enumerate(words)
        }

    def _encoded(self, texts: Iterable[str]) -> bytes:
        return "".join(texts).translate(self._bytes).encode("latin-1")

    def words(self) -> Iterator[Block]:
        for length, words in self._by_length.items():
            ranks, classes = (
                np.arange(len(words)),
                bytes(map(self._model.classes.__getitem__, words)),
            )
            columns = (
                self._encoded(words),
                as_bytes(ranks & 255),
                as_bytes(ranks >> 8),
                classes,
                classes,
                _levels(map(self._model.bias, words)),
                bytes(len(words)),
            )
            yield (b"w", length, 0, 0), b"".join(columns)

    def pairs(self) -> Iterator[Block]:
        by_lengths = defaultdict(list)
        for (first, second), factor in self._model.pair_factors.items():
            cell = self._ranks[first], self._ranks[second], factor
            by_lengths[len(first), len(second)].append(cell)
        for (first_length, second_length), some in by_lengths.items():
            rows, columns, factors = map(np.array, zip(*sorted(some), strict=True))
            yield (b"p", first_length, second_length, 0), cells(rows, columns, np.log(factors))

    def known(self, known: list[KnownPhrase]) -> Iterator[Block]:
        names, by_length = [*CATEGORY_NAMES], defaultdict(list)
        for phrase in sorted(known, key=lambda phrase: (phrase.text, phrase.category)):
            by_length[len(phrase.text)].append(phrase)
        for length, some in by_length.items():
            columns = (
                self._encoded(phrase.text for phrase in some),
                bytes(names.index(phrase.category) for phrase in some),
                _levels(phrase.chance for phrase in some),
            )
            yield (b"k", length, 0, 0), b"".join(columns)


def _categories(code: str, known: list[KnownPhrase]) -> Iterator[Block]:
    """They are named in the language, and none favours any class of words."""
    lines = []
    for category, meanings in CATEGORY_NAMES.items():
        names = [word for english, word in labelled.clue_words(code) if english in meanings]
        chances = (phrase.chance for phrase in known if phrase.category == category)
        share = sum(chances) / sum(phrase.chance for phrase in known)
        kind = "form" if category in _FORMS else "subject"
        lines.append(f"{','.join(names)}\t{share:.4f}\t{kind}\n")
    yield (b"n", 0, 0, 0), "".join(lines).encode()
    yield (b"s", 0, 0, 0), bytes(CLASSES * len(lines))
