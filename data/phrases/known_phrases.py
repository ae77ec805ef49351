"""The known phrases, with the chance that each is the secret, and the offensive ones."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from . import texts
from .model import Model

# The chance that a secret is one of each source's phrases. Within a source, a phrase's chance goes
# with this power of its chance under the model: WordNet has many that nobody would think of.
_LABELLED_SHARE, _LABELLED_POWER = 0.10, 0.1
_WORDNET_SHARE, _WORDNET_POWER = 0.06, 0.5

# What else a host may call each category.
_ALIASES = {
    "activities": "activity,what are you doing",
    "animals": "living thing",
    "around the house": "household,in the kitchen",
    "bands": "artist,musician,proper name",
    "books": "title,best seller",
    "characters": "fictional character",
    "expressions": "phrase",
    "films": "movie,title,movie title",
    "food": "on the menu",
    "food and drink": "food,drink,dish,on the menu",
    "games": "fun and games",
    "kinds of people": "person,people",
    "living things": "animal,plant",
    "occupations": "job,person",
    "people": "person,proper name,famous person,celebrity",
    "places": "on the map,landmark",
    "plants": "living thing",
    "quotations": "quote,movie quote",
    "sayings": "phrase,idiom,proverb,expression,quotation,slang",
    "songs": "title,song title,song lyrics",
    "tv shows": "title,tv title,classic tv",
}
# Their members may be about anything.
_FORMS = {
    *("bands", "books", "brands", "characters", "expressions"),
    *("films", "quotations", "sayings", "songs", "tv shows"),
}


@dataclass(frozen=True)
class Known:
    text: str
    category: str
    weight: float  # the logarithm of its chance, in the units of the model's scores


def known(model: Model) -> list[Known]:
    labelled = [(words, name) for name, some in texts.labelled().items() for words in some]
    wordnet = [*texts.compounds().items(), *texts.plural_compounds().items()]
    found = []
    for entries, share, power in (
        (labelled, _LABELLED_SHARE, _LABELLED_POWER),
        (wordnet, _WORDNET_SHARE, _WORDNET_POWER),
    ):
        chances = np.exp(power * model.scores([words for words, _ in entries]))
        odds = share / (1 - _LABELLED_SHARE - _WORDNET_SHARE)
        weights = np.log(chances / chances.sum() * odds * model.total)
        for (words, category), weight in zip(entries, weights, strict=True):
            if len(words) > 1 and all(map(_is_decent, words)):
                found.append(Known(" ".join(words), category, weight))
    return found


def category_line(name: str, share: float) -> str:
    names = f"{name},{_ALIASES[name]}" if name in _ALIASES else name
    return f"{names}\t{share:.4f}\t{'form' if name in _FORMS else 'subject'}\n"


def _is_decent(word: str) -> bool:
    """A listed word is left to its mark in the list. No other may be offensive."""
    return word in texts.english() or not is_offensive(word)


def is_offensive(word: str) -> bool:
    """Whether an unlisted word is a profanity, or a listed offensive word in another form."""
    english, stem = texts.english(), word.removesuffix("'s")
    forms = {*stem.split("-"), stem + "g", stem.removesuffix("s"), stem.replace("-", "")}
    marked = any(english[form].offensive for form in forms if form in english)
    return marked or texts.is_profane(stem)


def offensive_runs() -> list[str]:
    """Runs of words that offend together, and their plurals."""
    runs = {" ".join(words) for words in texts.lines_of(Path(__file__).with_name("offensive.txt"))}
    return sorted(runs | {texts.plural(run) for run in runs})
