"""A language's lexicon: each word's kind, glosses, categories and capitals.

rust/core/src/wordlist/lexicon.rs reads it.
"""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile

from hangwise import WordList
from hangwise.wordlist.vocabulary.frequencies import bands
from hangwise.wordlist.vocabulary.kinds import (
    BASE_FORM,
    FAMILIAR,
    IN_DICTIONARY,
    OFFENSIVE,
    OTHER,
    PICTURED,
)
from hangwise.wordlist.vocabulary.letters import LETTERS
from hangwise.wordlist.vocabulary.tokens import word_bands

from . import labelled
from .choice import Language, frequency_at
from .dictionaries import headwords
from .glosses import glosses, is_known

_DEALT = (PICTURED, FAMILIAR)
_FEWEST_MEMBERS = 40
# A word that is spelt like an English one is the language's own if it is this much commoner there.
_TIMES_COMMONER_THAN_IN_ENGLISH = 2
# Less will do for what seems to be a form of a familiar word.
_TIMES_COMMONER_IF_INFLECTED = 0.2
_RAREST_LOOK_ALIKE = 1e-6
# A word of this length that no dictionary has, and that English has too, is taken for a loan.
_SHORTEST_LOAN = 5
# The languages that write a compound as one word, and the letters that may join its parts.
_COMPOUNDING = ("de", "nl")
_JOINTS = ("", "s", "n", "en", "e", "es", "er")
_SHORTEST_PART = 3
# A word takes the gloss of one that differs only in an ending.
_SHORTEST_STEM = 5
_LONGEST_ENDING = 3


@dataclass
class Lexeme:
    kind: str = OTHER
    glosses: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    written: str = ""


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.code, self._language = language.code, language
        self._rules = WordList(["a"], language=self.code)
        self.words: dict[str, Lexeme] = defaultdict(Lexeme)
        for kind, words in language.kinds().items():
            for word in words:
                self.words[word].kind = kind
        self.dictionary = glosses(self.code)
        self.frequency = self._frequencies()
        self._add_clue_words()
        self._add_categories()
        self._add_dictionary()
        self._guess_glosses()
        self._add_look_alikes()
        if self.code == "de":
            self._add_german_spellings()

    def text(self) -> str:
        lines = []
        for spelling, word in sorted(self.words.items()):
            glosses = [] if word.kind == OFFENSIVE else dict.fromkeys(word.glosses)
            fields = spelling, word.kind, ",".join(glosses), ",".join(word.categories), word.written
            lines.append("\t".join(fields).rstrip("\t") + "\n")
        return "".join(lines)

    def is_offensive(self, word: str) -> bool:
        return word in self.words and self.words[word].kind == OFFENSIVE

    def _frequencies(self) -> dict[str, float]:
        """Of wordfreq's words. Where a dictionary or a category has `ß`, so has the word."""
        members = (word for some in labelled.categories(self.code).values() for _, word in some)
        sharp = [word for word in self.dictionary if word.casefold() not in self.dictionary]
        known = [*sharp, *self._language.labels.get("spelt", ()), *self.words]
        words = word_bands(self.code, [*known, *map(str.lower, members)])
        return {word: frequency_at(rarity) for rarity, band in words for word in band}

    def _add_clue_words(self) -> None:
        for english, word in labelled.clue_words(self.code):
            if "'" not in word and not self.words[word].glosses:
                self.words[word].glosses = [english]

    def _add_categories(self) -> None:
        spellings_by_key = defaultdict(list)
        for spelling, word in self.words.items():
            if word.kind in (*_DEALT, OFFENSIVE):
                spellings_by_key[self._rules.key(spelling)].append(spelling)
        for (english_name, name), members in labelled.categories(self.code).items():
            count = 0
            for english, written in members:
                twins = spellings_by_key[self._rules.key(written)]
                if self._may_be_member(written.lower(), twins):
                    count += self._add_member(written, english, name.lower(), english_name)
            if count < _FEWEST_MEMBERS:
                raise SystemExit(f"{self.code}: the category {name} has only {count} members")

    def _may_be_member(self, spelling: str, twins: list[str]) -> bool:
        """Words that are played alike are merged. The one that is left must be the member."""
        if not set(filter(str.isalpha, spelling)) <= set(LETTERS[self.code]):
            raise SystemExit(f"{self.code}: {spelling} has a letter that the list's alphabet lacks")
        is_outdone = bool(twins) and spelling not in twins
        return not is_outdone and not any(map(self.is_offensive, [*twins, *spelling.split()]))

    def _add_member(self, written: str, english: str, category: str, english_category: str) -> bool:
        """Whether it is new to the category."""
        word = self.words[written.lower()]
        word.glosses.append(english)
        is_common_word_too = word.kind in _DEALT or (word.categories and not word.written)
        is_name = english_category in labelled.NAME_CATEGORIES
        if self.code == "de" or not (is_name and is_common_word_too):
            word.written = "" if written.islower() else written
        if category in word.categories:
            return False
        word.categories.append(category)
        return True

    def _add_dictionary(self) -> None:
        for spelling, found in self.dictionary.items():
            if spelling in self.frequency or self._is_hyphenated_word(spelling, found):
                word = self.words[spelling]
                word.kind = IN_DICTIONARY if word.kind == OTHER else word.kind
                word.glosses += found[:1] if word.glosses else found

    def _is_hyphenated_word(self, spelling: str, glosses: list[str]) -> bool:
        """wordfreq has none, so nothing has screened them but their parts and their glosses."""
        parts = spelling.split("-")
        is_decent = not any(map(self.is_offensive, parts)) and is_decent_english(glosses)
        return len(parts) > 1 and is_decent and all(part in self.frequency for part in parts)

    def _guess_glosses(self) -> None:
        """For the common words that no dictionary has."""
        known = {spelling: word.glosses[0] for spelling, word in self.words.items() if word.glosses}
        in_order = sorted(known)
        for spelling, word in self.words.items():
            if word.glosses or word.kind not in (*_DEALT, BASE_FORM):
                continue
            if len(spelling) >= _SHORTEST_LOAN and is_known(spelling):
                word.glosses = [spelling]
            elif self.code in _COMPOUNDING and (parts := _parts(spelling, known)):
                word.glosses = [known[part] for part in reversed(parts)]
            elif relative := _relative(spelling, in_order):
                word.glosses = [known[relative]]

    def _add_look_alikes(self) -> None:
        """So that the French `chats` and `pains` are never taken for English."""
        english = {word: frequency_at(at) for at, band in bands("en", "large") for word in band}
        for spelling, frequency in self.frequency.items():
            stems = (self.words.get(spelling[:-ending]) for ending in (1, 2))
            is_inflected = any(stem and stem.kind in _DEALT for stem in stems)
            times = (
                _TIMES_COMMONER_IF_INFLECTED if is_inflected else _TIMES_COMMONER_THAN_IN_ENGLISH
            )
            least = times * english.get(spelling, 0)
            if frequency >= max(least, _RAREST_LOOK_ALIKE) and is_known(spelling):
                self.words.setdefault(spelling, Lexeme())

    def _add_german_spellings(self) -> None:
        """Every word with `ß`, and the capital of each noun that a host deals."""
        for spelling in self.frequency:
            if "ß" in spelling:
                self.words.setdefault(spelling, Lexeme())
        in_dictionaries, bases = headwords(self.code), self._language.bases
        for spelling, word in self.words.items():
            if word.kind not in _DEALT or word.categories:
                continue
            forms = [form for form in (spelling, spelling.capitalize()) if form in in_dictionaries]
            if forms == [spelling.capitalize()] or (not forms and bases.get(spelling) != spelling):
                word.written = spelling.capitalize()


def is_decent_english(glosses: list[str]) -> bool:
    english = WordList.english()
    words = (word for gloss in glosses for word in gloss.split())
    return not any(
        english.is_offensive(word) or word in labelled.mature_english() for word in words
    )


def _parts(compound: str, known: dict[str, str]) -> tuple[str, str] | None:
    """The two known words that a compound is made of, with the longest possible second one."""
    for at in range(_SHORTEST_PART, len(compound) - _SHORTEST_PART + 1):
        firsts = (compound[:at].removesuffix(joint) for joint in _JOINTS)
        first = next((word for word in firsts if len(word) >= _SHORTEST_PART and word in known), "")
        if first and compound[at:] in known:
            return first, compound[at:]
    return None


def _letters_shared(one: str, other: str) -> int:
    """At their starts."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _relative(spelling: str, in_order: list[str]) -> str | None:
    """The known word that shares the longest stem with it."""
    stem = spelling[: max(_SHORTEST_STEM, len(spelling) - _LONGEST_ENDING)]
    following = map(in_order.__getitem__, range(bisect_left(in_order, stem), len(in_order)))
    alike = takewhile(lambda word: word.startswith(stem), following)
    shared = {word: _letters_shared(word, spelling) for word in alike}
    near = [
        word for word in shared if _SHORTEST_STEM <= shared[word] >= len(word) - _LONGEST_ENDING
    ]
    return min(near, key=lambda word: (-shared[word], len(word)), default=None)
