"""From a term to the heads that WordNet ties to it, each with a strength from 1 to 4."""

from collections import defaultdict
from math import sqrt

from .lexicon import Lexicon, ancestors
from .synsets import senses, synsets

STRONGEST = 4
Links = list[dict[int, int]]  # by the numbers of term and head

_PARTS_OF_SPEECH = {"v": "verb", "a": "adjective", "r": "adverb"}
# A kind with more of all the weight than this, such as `entity`, narrows nothing.
_BROADEST = 0.25


def kinds(lexicon: Lexicon) -> Links:
    """The kinds and instances of each term: `poodle` for `dog`, and `oslo` for `capital`."""
    members: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for head, shares in lexicon.senses.items():
        for id, share in shares.items():
            for kind in ancestors(id) if id[0] == "n" else [_PARTS_OF_SPEECH[id[0]]]:
                members[kind][head] += share
    total = sum(lexicon.weight.values())
    mass = {
        kind: sum(lexicon.weight.get(head, 0) * share for head, share in found.items()) / total
        for kind, found in members.items()
    }

    def of(term: str) -> dict[str, float]:
        # The sense that a clue means is a common one with many members.
        uses = {term: 100.0} if term in members else senses().get(term, {})
        meant = {
            id: sqrt(n * mass[id]) for id, n in uses.items() if 0 < mass.get(id, 0) < _BROADEST
        }
        found: dict[str, float] = defaultdict(float)
        for id, amount in meant.items():
            for head, share in members[id].items():
                found[head] += share * amount / max(meant.values())
        return found

    return [_graded(lexicon, of(term)) for term in lexicon.heads[: lexicon.term_count]]


def mentions(lexicon: Lexicon) -> Links:
    """The heads whose definition, synonyms, topic or whole holds each term."""
    found: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    words = {id: _mentioned(lexicon, id) for id in lexicon.synsets}
    for head, shares in lexicon.senses.items():
        if lexicon.weight.get(head, 0) > 1:
            for id, share in shares.items():
                for word in words[id] - {head}:
                    found[word][head] += share
    return [_graded(lexicon, found[term]) for term in lexicon.heads[: lexicon.term_count]]


def _mentioned(lexicon: Lexicon, id: str) -> set[str]:
    synset = synsets()[id]
    related = [synsets()[other].names[0] for other in synset.linked(";c", "#p", "@", "@i", "&")]
    synonyms = [name for name in synset.names if name.isalpha()]
    words = lexicon.words(" a ".join([synset.definition, *synonyms, *related]))
    # `striped` also answers to `stripes`.
    return {*words, *(lexicon.stem.get(word, word) for word in words)}


def _graded(lexicon: Lexicon, shares: dict[str, float]) -> dict[int, int]:
    grades = {lexicon.number[h]: round(STRONGEST * sqrt(min(x, 1))) for h, x in shares.items()}
    return {number: grades[number] for number in sorted(grades) if grades[number]}
