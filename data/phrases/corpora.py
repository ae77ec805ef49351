"""The model's vocabulary, and how often its words meet in each source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from . import speech, texts
from .sparse_tables import Floats, Ints, Table

# Three words stand for others: the edge of a phrase, any other word, and any other possessive.
EDGE, RARE, POSSESSIVE = range(3)
_STAND_INS = ("", "?", "?'s")

# A listed word that no source has is worth a record from this running weight up.
_FAMILIAR = 20
# The speech model gives chances. They become counts as if it had read this many words.
SPEECH_SIZE = 1e8


@dataclass(frozen=True)
class Corpus:
    pairs: Table
    triples: Table


class Corpora:
    def __init__(self) -> None:
        heard = speech.read()
        labelled = sorted({words for some in texts.labelled().values() for words in some})
        compounds = [*texts.compounds(), *texts.plural_compounds()]
        english = texts.english()
        wanted = {
            *heard.spellings,
            *(word for words in labelled for word in words),
            *(word for words in compounds for word in words if word in english),
            *(word for word, listed in english.items() if listed.running >= _FAMILIAR),
        }
        spelt = (word for word in wanted if re.fullmatch("[a-z]+(['-][a-z]+)*", word))
        self.words = [*_STAND_INS, *sorted(spelt)]
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self.glosses = self._count(texts.glosses())
        self.compounds = self._count(compounds)
        self.labelled = self._count(labelled)
        self._hear(heard)

    def number(self, word: str) -> int:
        return self._numbers.get(word, POSSESSIVE if word.endswith("'s") else RARE)

    def runs(self, phrases: Iterable[texts.Words], width: int) -> Ints:
        """Every run of words in the phrases, which have an edge at either end."""
        numbered = ([EDGE, *map(self.number, words), EDGE] for words in phrases)
        runs = [row[at : at + width] for row in numbered for at in range(len(row) - width + 1)]
        return np.array(runs, dtype=np.int64).reshape(-1, width)

    def _count(self, phrases: list[texts.Words]) -> Corpus:
        return Corpus(*(_spelt(Table.summing(self.runs(phrases, width))) for width in (2, 3)))

    def _hear(self, heard: speech.Speech) -> None:
        """Takes over the speech model, whose start and end of a sentence both become the edge."""
        start, end = heard.spellings.index("<s>"), heard.spellings.index("</s>")
        numbers = np.array([self.number(word) for word in heard.spellings])
        numbers[[start, end]] = EDGE
        chance, backoff = heard.singles.chance.copy(), heard.singles.backoff.copy()
        chance[start], backoff[end] = chance[end], backoff[start]
        self.chance: Floats = np.zeros(len(self.words))
        self.backoff: Floats = np.ones(len(self.words))
        self.chance[numbers], self.backoff[numbers] = chance, backoff
        self.chance[[RARE, POSSESSIVE]], self.backoff[[RARE, POSSESSIVE]] = 0, 1

        def table(grams: speech.Grams, amounts: Floats) -> Table:
            return _spelt(Table.summing(numbers[grams.words], amounts))

        pairs, triples = heard.pairs, heard.triples
        self.spoken = table(pairs, chance[pairs.words[:, 0]] * pairs.chance * SPEECH_SIZE)
        self.spoken_backoffs = table(pairs, np.log(pairs.backoff))
        self.spoken_triples = table(triples, triples.chance)


def _spelt(table: Table) -> Table:
    """Without the runs that hold a stand-in for a word, or nothing but the edge."""
    is_spelt = ~np.isin(table.runs, (RARE, POSSESSIVE)).any(axis=1)
    return table.where(is_spelt & (table.runs != EDGE).any(axis=1))
