"""Which of a language's words are offensive, which are base forms, and which a host may draw."""

import fnmatch
import re
from collections import defaultdict

from hangwise.wordlist.vocabulary.frequencies import bands
from hangwise.wordlist.vocabulary.kinds import BASE_FORM, FAMILIAR, OFFENSIVE, PICTURED
from hangwise.wordlist.vocabulary.tokens import word_bands

from . import labelled, packages

_BASE_FORMS = 20_000
_FAMILIAR = 3_000
_SHORTEST = 3
# A pictured word is dealt if it occurs once in three million.
_RAREST_PICTURED = 10**-6.5
# A word counts as at most this many times as common as its inflections. One that has few is a
# particle, a name, an abbreviation, or mostly an inflection of some other word.
_TIMES_ITS_INFLECTIONS = 20
_TIMES_COMMONER_IN_ENGLISH = 3
# A spelling with `ё` that is this many times rarer than one without is another word.
_YO_LEFT_OUT = 50


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.labels = labelled.corrections(code)
        words = word_bands(code, self.labels.get("spelt", ()))
        self.frequency = {word: frequency_at(rarity) for rarity, band in words for word in band}
        self.bases = packages.base_forms(code, set(self.frequency))

    def kinds(self) -> dict[str, set[str]]:
        offensive = self._offensive()
        inflections = self._inflections()
        own = {base.lower() for form, base in self.bases.items() if self._is_base(form, base)}
        own -= offensive
        common = self._commonest(own & set(inflections), self.frequency)[:_BASE_FORMS]
        pictured = own & packages.emoji_words(self.code)

        usage = {
            word: min(self.frequency[word], _TIMES_ITS_INFLECTIONS * inflections[word])
            for word in common
        }
        fair = self._fair(own)
        familiar = set(self._commonest(fair & set(common), usage)[:_FAMILIAR])
        drawn = {word for word in pictured & fair if self.frequency[word] >= _RAREST_PICTURED}
        barred = set(self.labels["undealt"])
        drawn, familiar = (self._with_yo(words - barred, own) for words in (drawn, familiar))
        spelt = self._covered(self.labels.get("spelt", []))
        return {
            PICTURED: drawn,
            FAMILIAR: familiar - drawn,
            BASE_FORM: (set(common) | pictured | spelt) - familiar - drawn,
            OFFENSIVE: offensive,
        }

    def _with_yo(self, words: set[str], base_forms: set[str]) -> set[str]:
        """Russians mostly write `е` for `ё`, but a secret must be spelt in full."""
        dotted = {word.replace("ё", "е"): word for word in sorted(base_forms) if "ё" in word}
        return {
            dotted[word]
            if word in dotted and self.frequency[dotted[word]] > self.frequency[word] / _YO_LEFT_OUT
            else word
            for word in words
        }

    def _is_base(self, form: str, base: str) -> bool:
        """German nouns have a capital. Elsewhere that marks a name."""
        return form == base and (self.code == "de" or base.islower())

    def _inflections(self) -> dict[str, float]:
        """For each base form, how often its other forms occur."""
        totals: dict[str, float] = defaultdict(float)
        for form, base in sorted(
            {(form.lower(), base.lower()) for form, base in self.bases.items()}
        ):
            if form != base:
                totals[base] += self.frequency[form]
        return totals

    def _offensive(self) -> set[str]:
        harmless = self._covered(self.labels["harmless"])
        listed = packages.profanities(self.code) & set(self.frequency)
        found = (listed | self._covered(self.labels["offensive"])) - harmless
        inflected = {form.lower() for form, base in self.bases.items() if base.lower() in found}
        return found | (inflected - harmless)

    def _fair(self, words: set[str]) -> set[str]:
        """The words that are no first name, no scrap and no more at home in English."""
        english = {
            word: frequency_at(rarity) for rarity, band in bands("en", "small") for word in band
        }
        return {
            word
            for word in words - packages.first_names(self.code)
            if len(word) >= _SHORTEST
            and word.isalpha()
            and english.get(word, 0) < _TIMES_COMMONER_IN_ENGLISH * self.frequency[word]
        }

    def _covered(self, labels: list[str]) -> set[str]:
        """The words that are labelled, or match a label with a `*`."""
        patterns = "|".join(fnmatch.translate(label) for label in labels if "*" in label)
        matched = filter(re.compile(patterns).match, self.frequency) if patterns else ()
        return {*matched, *(label for label in labels if label in self.frequency)}

    @staticmethod
    def _commonest(words: set[str], frequency: dict[str, float]) -> list[str]:
        return sorted(words, key=lambda word: (-frequency[word], word))


def frequency_at(rarity: int) -> float:
    return float(10 ** (-rarity / 100))
