"""What the sources say of each word, as named numbers for the prior to weigh."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ..common import sources, wordnet
from . import scowl, vocabulary

# Classes of things that come to mind in a guessing game, as WordNet's numbered senses.
_CLASSES = {
    "animal": "animal.1",
    "food": "food.1 food.2",
    "plant": "plant.2",
    "artifact": "artifact.1",
    "equipment": "musical_instrument.1 vehicle.1 clothing.1 plaything.1",
    "household": "furniture.1 utensil.1 tableware.1 home_appliance.1 tool.1",
    "body part": "body_part.1",
    "person": "person.1",
    "nature": "geological_formation.1 atmospheric_phenomenon.1 celestial_body.1 body_of_water.1",
    "pastime": "sport.1 game.1",
    "science": "discipline.1 chemical_element.1 shape.2",
    "colour or number": "color.1 integer.1",
    "date": "day_of_the_week.1 gregorian_calendar_month.1 holiday.2",
    "legend": "imaginary_being.1",
    "country": "country.2 continent.1 american_state.1",
    "city": "city.1 national_capital.1",
}

# British endings and their American forms, by which the two spellings share their counts.
_AMERICAN = (
    *(("our", "or"), (r"is(?=e|ing|ation)", "iz"), (r"ys(?=e|ing)", "yz"), (r"re(?=s?$)", "er")),
    *((r"ll(?=ed|ing|er|or|ous)", "l"), ("ence", "ense"), ("[ao]e", "e"), ("ogue", "og")),
    *(("mme", "m"), ("oul", "ol"), ("ough", "ow"), ("llery", "lry"), ("^pyj", "paj")),
    *(("^ty", "ti"), ("^aero", "air"), ("^mou", "mu"), ("inium", "inum"), ("^cos", "coz")),
)

# The rough size of the subtitles in millions of words, and the rate that stands for "never met".
_SPOKEN_MILLIONS = 2_000
_UNSEEN = 0.02
# The subtitles' counts miss names and hyphenated words, so part of the general rate stands in.
_NAMES_SPOKEN = 0.25
# Both sources are older than many words. These are the least rates of a word that is labelled as
# known to everyone, and of one that stands in a known phrase.
_FAMILIAR_RATE = 1.0
_PHRASE_RATE = 0.2
# A mean rarity of letters beyond this makes a word no likelier, or `zzz` would beat `jazz`.
_RARE_ENOUGH = 2.5


@dataclass(frozen=True)
class Word:
    text: str
    listing: scowl.Listing
    spoken: float  # uses in a million words
    general: float
    pictured: bool  # a noun in the name of an emoji

    @property
    def is_name(self) -> bool:
        return self.listing.lower_level is None


def words() -> list[Word]:
    listings = vocabulary.listings()
    spoken, general = sources.spoken_counts(), sources.general_rates()
    pictured = set(filter(_is_noun, sources.emoji_words()))
    rates = {w: (spoken.get(w, 0) / _SPOKEN_MILLIONS, general.get(w, 0)) for w in listings}
    for word, listing in listings.items():
        if listing.british and (twin := next(filter(rates.get, _americanised(word)), None)):
            (said, used), (twin_said, twin_used) = rates[word], rates[twin]
            rates[word] = rates[twin] = max(said, twin_said), max(used, twin_used)
    least = {word.lower(): _PHRASE_RATE for word in vocabulary.phrase_words()}
    for spelling in vocabulary.familiar():
        # That everyone knows `Tangier` says nothing of `tangier`, which a host might then draw.
        if spelling.islower() or listings[spelling.lower()].name:
            least[spelling.lower()] = _FAMILIAR_RATE
    listed = []
    for word, listing in listings.items():
        spoken_rate, general_rate = (max(rate, least.get(word, 0)) for rate in rates[word])
        if listing.capitalised or "-" in word:
            spoken_rate = max(spoken_rate, general_rate * _NAMES_SPOKEN)
        listed.append(Word(word, listing, spoken_rate, general_rate, word in pictured))
    return listed


def _is_noun(word: str) -> bool:
    return len(word) > 2 and any(sense.part == "noun" for sense in wordnet.senses(word))


def _americanised(word: str) -> Iterator[str]:
    spellings = (re.sub(british, american, word) for british, american in _AMERICAN)
    return (spelling for spelling in spellings if spelling != word)


class Evidence:
    """Turns a word into its features. One that is left out is zero."""

    def __init__(self, listed: list[Word]) -> None:
        self._classes = {
            name: {wordnet.noun_class(sense) for sense in senses.split()}
            for name, senses in _CLASSES.items()
        }
        familiar = [w.text for w in listed if w.listing.level <= 35 and w.text.isalpha()]
        holders = Counter(letter for word in familiar for letter in set(word))
        self._rarity = {letter: math.log(len(familiar) / n) for letter, n in holders.items()}

    def of(self, word: Word) -> dict[str, float]:
        features = _familiarity(word) | self._grammar_and_meaning(word)
        features["thing"] = max(features[name] for name in _CLASSES if name != "person")
        # Frequency says less of things: everyone knows the platypus, and nobody mentions it.
        features["thing, spoken"] = features["thing"] * features["spoken"]
        # Nobody picks a contraction or a hyphenated word for its letters.
        return features | self._difficulty(word.text) if word.text.isalpha() else features

    def _grammar_and_meaning(self, word: Word) -> dict[str, float]:
        senses = wordnet.senses(word.text)
        features: dict[str, float] = {}
        if form := inflection(word.text):
            # Some inflections are words in their own right too: `glasses`, `swimming`, `tired`.
            features[f"{form[0]}, also a base form" if senses else form[0]] = 1
            if form[0] == "plural":
                senses = wordnet.senses(form[1])
        elif not senses:
            features["not in WordNet"] = 1
        for part in ("verb", "adj", "adv"):
            features[part] = sum(sense.share for sense in senses if sense.part == part)
        for name, synsets in self._classes.items():
            # The root, as even a rare sense may be why a word is picked: `seal`, `bat`.
            features[name] = math.sqrt(sum(s.share for s in senses if s.classes & synsets))
        return features

    def _difficulty(self, text: str) -> dict[str, float]:
        rarities = [self._rarity[letter] for letter in sorted(set(text))]
        return {
            "rarest letter": max(rarities),
            "mean rarity": min(sum(rarities) / len(rarities), _RARE_ENOUGH),
            "no vowel": not set(text) & set("aeiou"),
        }


def _familiarity(word: Word) -> dict[str, float]:
    spoken, general = (math.log1p(rate / _UNSEEN) for rate in (word.spoken, word.general))
    level = word.listing.level
    return {
        "level over 35": level > 35,
        "level over 50": level > 50,
        "level over 70": level > 70,
        "variant": word.listing.variant,
        "pictured": word.pictured,
        "name": word.is_name,
        "spoken": spoken,
        "general": general,
        # A word that everyone knows is no better known for being met ten times as often.
        "spoken often": max(spoken - 5, 0),
        "general often": max(general - 6, 0),
        "function word": max(spoken - 10, 0),
    }


def inflection(text: str) -> tuple[str, str] | None:
    """The kind of inflection that a word looks like, and its base form."""
    for part, base in wordnet.bases(text):
        if part == "noun":
            return "plural", base
        return "-ing form" if text.endswith("ing") else "other inflection", base
    return None
