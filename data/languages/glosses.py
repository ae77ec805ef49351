"""Finds the English words that a language's word means, by a vote among the sources.

A wordnet votes for the English words of each synset that has the word. A dictionary between two
other languages passes on the votes that the word's translations got.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from hangwise import WordList
from hangwise._support.shipped import SCREENED

from ..clues.synsets import senses, synsets
from .dictionaries import Dictionary, dictionaries, wordnets

Votes = dict[str, Counter[str]]

# What the vote of one dictionary counts, beside that of a wordnet.
_PASSED_ON = 0.5
_MOST_GLOSSES = 2
# A further gloss needs this share of the first one's votes.
_RUNNER_UP = 0.6
_MOST_WORDS_IN_A_GLOSS = 2
# A gloss's votes grow with this power of its weight in the English list, up to a familiar word's.
_FAMILIARITY_POWER, _FAMILIAR_WEIGHT, _PHRASE_WEIGHT = 0.2, 100, 3


def glosses(code: str) -> dict[str, list[str]]:
    """For each word or phrase in lower case, its glosses with the best first."""
    votes: Votes = defaultdict(Counter)
    _add(votes, _direct_votes()[code], 1.0)
    for dictionary in dictionaries():
        if dictionary.source == code and dictionary.target != "en":
            _add(votes, _passed_on(_translations(dictionary), dictionary.target), _PASSED_ON)
        elif dictionary.target == code:
            _add(votes, _passed_on(_headwords(dictionary), dictionary.source), _PASSED_ON)
    return {word: _elected(counts) for word, counts in votes.items() if counts}


def _elected(votes: Counter[str]) -> list[str]:
    counts = {gloss: count * _familiarity(gloss) for gloss, count in votes.items()}
    ranked = sorted(counts, key=lambda gloss: (-round(counts[gloss], 9), gloss))
    least = _RUNNER_UP * counts[ranked[0]]
    return [gloss for gloss in ranked[:_MOST_GLOSSES] if counts[gloss] >= least]


@cache
def _familiarity(gloss: str) -> float:
    """The engine knows more of a familiar word than of a rare one, or of two words together."""
    weight = _PHRASE_WEIGHT if " " in gloss else WordList.english().weight(gloss)
    return float(min(weight, _FAMILIAR_WEIGHT) ** _FAMILIARITY_POWER)


@cache
def _direct_votes() -> dict[str, Votes]:
    """By language, the votes of the sources that lead straight to English."""
    found: dict[str, Votes] = {code: defaultdict(Counter) for code in SCREENED}
    for code in SCREENED:
        for wordnet in wordnets(code):
            votes: Votes = defaultdict(Counter)
            for word, synset in wordnet:
                votes[word.lower()].update(_names_of(synset))
            _add(found[code], _one_vote_each(votes), 1.0)
    for dictionary in dictionaries():
        if dictionary.target == "en":
            votes = {
                word: Counter({gloss: share for gloss, share in shares.items() if is_known(gloss)})
                for word, shares in _translations(dictionary).items()
            }
            _add(found[dictionary.source], _one_vote_each(votes), 1.0)
    return found


@cache
def _names_of(synset: str) -> dict[str, float]:
    """A name stands for a synset as far as that is its main sense. The first is the usual one."""
    names = synsets()[synset].names if synset in synsets() else ()
    shares = {}
    for place, name in enumerate(map(str.lower, names), start=1):
        uses = senses().get(name, {})
        if synset in uses and is_known(name):
            shares[name] = (uses[synset] / sum(uses.values())) ** 0.5 / place
    return shares


@cache
def is_known(gloss: str) -> bool:
    words = gloss.split(" ")
    return len(words) <= _MOST_WORDS_IN_A_GLOSS and all(word in _english() for word in words)


@cache
def _english() -> frozenset[str]:
    return frozenset(WordList.english())


def _translations(dictionary: Dictionary) -> Votes:
    """For each headword, its translations. The earlier ones count more."""
    return _ranked(
        (article.headword, translation, place)
        for article in dictionary.articles
        for place, translation in enumerate(article.translations, start=1)
    )


def _headwords(dictionary: Dictionary) -> Votes:
    """The same, read backwards."""
    return _ranked(
        (translation, article.headword, place)
        for article in dictionary.articles
        for place, translation in enumerate(article.translations, start=1)
    )


def _ranked(links: Iterable[tuple[str, str, int]]) -> Votes:
    votes: Votes = defaultdict(Counter)
    for word, other, place in links:
        votes[word.lower()].update({other.lower(): 1 / place})
    return votes


def _passed_on(translations: Votes, language: str) -> Votes:
    """The votes that each word's translations into a language got."""
    theirs = _direct_votes()[language]
    votes: Votes = defaultdict(Counter)
    for word, shares in translations.items():
        for translation, share in shares.items():
            votes[word].update(_scaled(theirs.get(translation, Counter()), share))
    return _one_vote_each(votes)


def _one_vote_each(votes: Votes) -> Votes:
    return {word: _scaled(counts, 1 / counts.total()) for word, counts in votes.items() if counts}


def _scaled(counts: Counter[str], factor: float) -> Counter[str]:
    return Counter({gloss: count * factor for gloss, count in counts.items()})


def _add(votes: Votes, more: Votes, factor: float) -> None:
    for word, counts in more.items():
        votes[word].update(_scaled(counts, factor))
