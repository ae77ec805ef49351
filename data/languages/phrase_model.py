"""A language's model of phrases, in the form of the English one: see data/phrases/README.md.

A phrase scores the product of a factor for each word and for each pair of neighbours. There is far
less text than for English, so there are no triples, and most pairs have only their classes' factor.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from hangwise import WordList
from hangwise.wordlist.vocabulary.kinds import FAMILIAR, PICTURED

from ..phrases.word_classes import CLASSES
from . import labelled, packages
from .dictionaries import definitions, parts_of_speech
from .lexicon import Lexicon, is_decent_english

Words = tuple[str, ...]

# The start and the end of a phrase, as a word.
EDGE = ""
EDGE_CLASS, RARE_CLASS, _FIRST_FREE_CLASS = 0, 1, 3

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_LONGEST_WORD = 40

# What one text of each source counts.
_LABELLED, _COMPOUND, _EMOJI_NAME, _DEFINITION = 4.0, 0.15, 0.3, 0.1
_COMMON_WORDS = 6_000
# The commonest words have a class each. The others share one by part of speech and last letter.
_OWN_CLASSES = 110
# Two classes depart from chance only once they should have met about this often.
_CLASS_CAUTION = 3.0
# The share of a word's chance that comes from these texts, and not from its running weight.
_FROM_TEXTS = 0.25
# The factor of a word that hosts deal: phrases favour those too.
_GOOD_SECRET = 2.0
# At most these odds go to the pairs seen after a word, and half of them at this count of it.
_PAIR_ODDS, _PAIR_CAUTION = 1.0, 10.0
_PAIR_DISCOUNT = 0.1
_MOST_PAIRS = 7_000
# The chance that a secret is one of each source's phrases, as in English.
_LABELLED_SHARE, _COMPOUND_SHARE = 0.10, 0.04
_MOST_COMPOUNDS = 2_500
_COMPOUND_POWER = 0.3
# The rows of labels/clue-words.txt that name each kind of known phrase.
CATEGORY_NAMES = {
    "sayings": ("proverb", "idiom"),
    "films": ("movie", "title"),
    "books": ("book", "title"),
    "songs": ("song", "title"),
    "people": ("celebrity", "person"),
    "places": ("place",),
    "things": (),
}


@dataclass(frozen=True)
class KnownPhrase:
    text: str
    category: str
    chance: float


class PhraseModel:
    def __init__(self, lexicon: Lexicon, words: WordList) -> None:
        self.code, self._lexicon, self._list = lexicon.code, lexicon, words
        self._key = cache(words.key)
        engine = words._engine
        keys = [*map(self._key, engine.spellings())]
        self._running = dict(zip(keys, engine.weights(None, True), strict=True))
        self._good_secrets = {
            self._key(spelling)
            for spelling, word in lexicon.words.items()
            if word.kind in (PICTURED, FAMILIAR) or word.categories
        }
        self._all_running = sum(self._running.values())
        self._compounds = [*self._decent_compounds()]

        self._pair_counts: Counter[tuple[str, str]] = Counter()
        for text, weight in self._texts():
            for pair in pairwise([EDGE, *self._words_of(text), EDGE]):
                self._pair_counts.update({pair: weight})
        self._counts: Counter[str] = Counter()
        for (_, second), count in self._pair_counts.items():
            self._counts[second] += count
        self._total = self._counts.total()

        self.vocabulary = self._vocabulary()
        self.classes = self._classes()
        self.class_factors = self._class_factors()
        self._chances = self._word_chances()
        self.pair_factors = self._pair_factors()

    # The texts

    def _texts(self) -> Iterator[tuple[str, float]]:
        for phrases in labelled.phrases(self.code).values():
            yield from ((phrase, _LABELLED) for phrase in phrases)
        yield from ((compound, _COMPOUND) for compound in self._compounds)
        yield from ((name, _EMOJI_NAME) for name in packages.emoji_phrases(self.code))
        for definition in definitions(self.code):
            clauses = re.split("[,;:.]", re.sub(r"\(.*?\)", "", definition))
            yield from ((clause, _DEFINITION) for clause in clauses if " " in clause.strip())

    def _words_of(self, text: str) -> Words:
        """As the engine parts a phrase: an elided word keeps its apostrophe."""
        found: list[str] = []
        for word in map(self._key, filter(_is_word, _WORD.findall(text))):
            first, mark, rest = word.partition("'")
            found += [first + mark, rest] if mark and first + mark in self._running else [word]
        return tuple(found)

    def _decent_compounds(self) -> Iterator[str]:
        """The dictionaries' entries of several words."""
        for text, glosses in sorted(self._lexicon.dictionary.items()):
            is_plain = re.fullmatch(r"[^\W\d_]+(?:[ '][^\W\d_]+)+", text) and " " in text
            if is_plain and is_decent_english(glosses):
                words = self._words_of(text)
                is_listed = all(word in self._running for word in words)
                if is_listed and not any(map(self._list.is_offensive, words)):
                    yield text

    # The words

    def _vocabulary(self) -> list[str]:
        """The words with a class and pairs of their own, likeliest first."""
        plain = [word for word in self._running if re.fullmatch(r"[\w']+", word)]
        ranked = sorted(plain, key=lambda word: (-self._share(word), word))
        in_phrases = {
            word
            for phrases in labelled.phrases(self.code).values()
            for phrase in phrases
            for word in self._words_of(phrase)
        }
        return [w for rank, w in enumerate(ranked) if rank < _COMMON_WORDS or w in in_phrases]

    def _share(self, word: str) -> float:
        running, seen = self._running[word] / self._all_running, self._counts[word] / self._total
        return (1 - _FROM_TEXTS) * running + _FROM_TEXTS * seen

    def _classes(self) -> dict[str, int]:
        parts = {self._key(word): part for word, part in parts_of_speech(self.code).items()}
        by_count = sorted(self.vocabulary, key=lambda word: -self._counts[word])
        groups = {word: (parts.get(word, ""), word[-1]) for word in by_count[_OWN_CLASSES:]}
        sizes: Counter[tuple[str, str]] = Counter()
        for word, group in groups.items():
            sizes[group] += self._counts[word]
        first_shared = _FIRST_FREE_CLASS + _OWN_CLASSES
        largest = (group for group, _ in sizes.most_common(CLASSES - first_shared))
        numbers = {group: number for number, group in enumerate(largest, first_shared)}
        own = {
            word: number for number, word in enumerate(by_count[:_OWN_CLASSES], _FIRST_FREE_CLASS)
        }
        shared = {word: numbers.get(group, RARE_CLASS) for word, group in groups.items()}
        return {EDGE: EDGE_CLASS} | own | shared

    def _class_of(self, word: str) -> int:
        return self.classes.get(word, RARE_CLASS)

    def _class_factors(self) -> list[list[float]]:
        """How much more often than by chance one class follows another."""
        met: dict[tuple[int, int], float] = defaultdict(float)
        totals = [0.0] * CLASSES
        for (first, second), count in self._pair_counts.items():
            met[self._class_of(first), self._class_of(second)] += count
            totals[self._class_of(second)] += count

        def factor(first: int, second: int) -> float:
            expected = totals[first] * totals[second] / self._total
            lift = (met[first, second] + _CLASS_CAUTION) / (expected + _CLASS_CAUTION)
            # The end of a phrase has no weight of its own, so its chance goes in here.
            return lift * (totals[EDGE_CLASS] / self._total if second == EDGE_CLASS else 1)

        return [[factor(first, second) for second in range(CLASSES)] for first in range(CLASSES)]

    def _word_chances(self) -> dict[str, float]:
        """Each word's chance to come next. Each length has the share that it has in the texts."""
        known = set(self.vocabulary)
        weights = {
            word: self._share(word) * self._secret_factor(word)
            if word in known
            else (1 - _FROM_TEXTS) * running / self._all_running
            for word, running in self._running.items()
        }
        wanted: dict[int, float] = defaultdict(lambda: 1.0)
        held: dict[int, float] = defaultdict(float)
        for word, count in self._counts.items():
            wanted[len(word)] += count
        for word, weight in weights.items():
            held[len(word)] += weight
        self._scales = {length: wanted[length] / self._total / held[length] for length in held}
        return {word: weight * self._scales[len(word)] for word, weight in weights.items()}

    def _secret_factor(self, word: str) -> float:
        return _GOOD_SECRET if word in self._good_secrets else 1.0

    def bias(self, word: str) -> float:
        """What turns a word's running weight into its factor."""
        return self._chances[word] / self._running[word] / (1 + self._pair_odds(word))

    def rare_bias(self, length: int) -> float:
        """The same for any word outside the vocabulary."""
        nearest = min(self._scales, key=lambda known: abs(known - length))
        return (1 - _FROM_TEXTS) / self._all_running * self._scales[nearest]

    # The pairs

    def _pair_odds(self, first: str) -> float:
        count = self._counts[first]
        return self._kept_shares.get(first, 0) * _PAIR_ODDS * count / (count + _PAIR_CAUTION)

    def _pair_factors(self) -> dict[tuple[str, str], float]:
        """What a pair that was seen has beyond the factor of its classes."""
        lifts = {}
        for (first, second), count in self._pair_counts.items():
            if count > _PAIR_DISCOUNT and EDGE != first in self.classes and second in self._chances:
                seen = _PAIR_ODDS * (count - _PAIR_DISCOUNT) / (self._counts[first] + _PAIR_CAUTION)
                by_class = self.class_factors[self._class_of(first)][self._class_of(second)]
                if second in self.classes:
                    lifts[first, second] = 1 + seen / (by_class * self._chances[second])
        ranked = sorted(lifts, key=lambda p: (-self._pair_counts[p] * math.log(lifts[p]), p))
        kept = ranked[:_MOST_PAIRS]
        self._kept_shares: dict[str, float] = defaultdict(float)
        for pair in kept:
            self._kept_shares[pair[0]] += self._pair_counts[pair] / self._counts[pair[0]]
        return {pair: lifts[pair] for pair in kept}

    # The known phrases

    def known_phrases(self) -> list[KnownPhrase]:
        phrases = [
            (text, category)
            for category, some in labelled.phrases(self.code).items()
            for phrase in some
            for text in self._with_and_without_article(phrase, category)
        ]
        found = [KnownPhrase(*phrase, _LABELLED_SHARE / len(phrases)) for phrase in phrases]
        weights = {text: self._familiarity(text) ** _COMPOUND_POWER for text in self._compounds}
        chosen = sorted(weights, key=lambda text: (-weights[text], text))[:_MOST_COMPOUNDS]
        scale = _COMPOUND_SHARE / sum(weights[text] for text in chosen)
        found += [KnownPhrase(_as_stored(text), "things", weights[text] * scale) for text in chosen]
        return [phrase for phrase in found if " " in phrase.text]

    def _with_and_without_article(self, phrase: str, category: str) -> list[str]:
        text = _as_stored(phrase)
        articles = [word for english, word in labelled.clue_words(self.code) if english == "the"]
        starts = [word if word.endswith("'") else f"{word} " for word in articles]
        bare = [text.removeprefix(start) for start in starts if text.startswith(start)]
        return [text, *bare[:1]] if category in ("people", "places") else [text]

    def _familiarity(self, compound: str) -> float:
        """That of its rarest word, and of its gloss."""
        english = WordList.english()
        gloss = self._lexicon.dictionary[compound][0].split()
        rarest = min(self._running[word] for word in self._words_of(compound))
        return rarest * min(map(english.weight, gloss))


def _is_word(text: str) -> bool:
    """The pattern of a word also takes signs such as `₂`."""
    return text[0].isalpha() and len(text) <= _LONGEST_WORD


def _as_stored(phrase: str) -> str:
    return phrase.lower().replace("œ", "oe").replace("æ", "ae").replace("-", " ")
