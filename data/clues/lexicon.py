"""The words that get a meaning of their own, and the spellings that share each meaning."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path

from ..common import wordnet
from .synsets import senses, synsets

_FAMILIAR, _KNOWN = 30, 3  # weights in the English list
_LEAST_KINDS = 6  # of a compound, such as `musical instrument`


def labels(name: str) -> list[str]:
    lines = (Path(__file__).parent / "labels" / f"{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


SILENT = frozenset(" ".join(labels("silent")).split())
VAGUE = frozenset(" ".join(labels("vague")).split())
EXAMPLES = {kind: all.split() for kind, all in (line.split(": ") for line in labels("kinds"))}


@cache
def ancestors(synset: str) -> frozenset[str]:
    """All that it is a kind or an instance of."""
    parents = synsets()[synset].linked("@", "@i") if synset[0] == "n" else []
    return frozenset(parents).union(*map(ancestors, parents))


class Lexicon:
    """A head has a vector. A term is a head that has a second one, for use in a clue."""

    def __init__(self, english: Path) -> None:
        rows = [line.split("\t") for line in english.read_text("ascii").splitlines()]
        rows = [row for row in rows if row[0].isalpha()]
        self.weight = {row[0]: int(row[1]) for row in rows}
        self.running = {row[0]: int(row[2]) for row in rows}
        self.senses = {word: _shares(word, weight) for word, weight in self._own_meanings()}
        self.base: dict[str, str] = {}  # of an inflection that is no head
        self.singular: dict[str, str] = {}  # of a plural that is one
        self.stem: dict[str, str] = {}  # of any other inflection that is one
        self._link_inflections()

        kinds = Counter(
            name.lower()
            for shares in self.senses.values()
            for kind in frozenset().union(*map(ancestors, shares))
            for name in synsets()[kind].names
        )
        for name, count in sorted(kinds.items()):
            if count >= _LEAST_KINDS and re.fullmatch("[a-z]+ [a-z]+", name):
                self.senses[name] = _shares(name, _KNOWN)
        self.senses |= {kind: {} for kind in EXAMPLES if kind not in self.senses}

        used = {synset for shares in self.senses.values() for synset in shares}
        self.synsets = sorted(used)
        mentions = Counter(word for id in used for word in self.words(synsets()[id].definition))
        terms = {
            head
            for head in self.senses.keys() - self.singular.keys()
            if self.weight.get(head, 0) >= 2 * _FAMILIAR
            or mentions[head] >= 4
            or kinds[head] >= _LEAST_KINDS
            or any(head in labelled for labelled in (SILENT, VAGUE, EXAMPLES))
        }
        self.term_count = len(terms)
        # With relatives side by side, the gaps in a list of them are small and compress well.
        self.heads = sorted(self.senses, key=lambda h: (h not in terms, self._lineage(h), h))
        self.number = {head: number for number, head in enumerate(self.heads)}

    def commonness(self) -> list[int]:
        """The weight of each head together with its inflections."""
        weights = [self.weight.get(head, 0) for head in self.heads]
        for word, base in self.base.items():
            weights[self.number[base]] += self.weight[word]
        return weights

    def head(self, word: str) -> str | None:
        return word if word in self.senses else self.base.get(word)

    def term(self, word: str) -> str | None:
        """The head that a word stands for in a clue."""
        head = self.head(word)
        return head and self.singular.get(head, head)

    def words(self, text: str) -> list[str]:
        """The heads of the telling words and compounds of a text, as the engine finds them."""
        tokens = [token.partition("'")[0] for token in re.findall("[a-z][a-z']*", text.lower())]
        singles = [self.term(token) for token in tokens]
        pairs = pairwise(zip(tokens, singles, strict=True))
        compounds = [self.term(f"{first} {last}") for (first, _), (_, last) in pairs]
        return [term for term in dict.fromkeys(singles + compounds) if term and term not in SILENT]

    def _own_meanings(self) -> list[tuple[str, int]]:
        def has_own(word: str, weight: int) -> bool:
            if word in SILENT or word in VAGUE:
                return True
            if word in senses():
                return weight >= _KNOWN or any(id[0] == "n" for id in senses()[word])
            return weight >= _KNOWN and not self._bases(word)

        return [entry for entry in self.weight.items() if has_own(*entry)]

    def _bases(self, word: str) -> list[tuple[str, str]]:
        """Also for a plural that is newer than WordNet, such as `emojis`."""
        is_plural = word[-1] == "s" != word[-2:-1] and word not in senses() and len(word) > 4
        if is_plural and self.weight.get(word[:-1], 0) > self.weight[word]:
            return wordnet.bases(word) or [("noun", word[:-1])]
        return wordnet.bases(word)

    def _is_mostly_plural(self, word: str, base: str) -> bool:
        """Not so `physics`, `mars` and `trivia`, whose singulars are the rarer words."""
        is_common = 2 * self.weight[base] > self.weight[word]
        return is_common and 3 * self.running[base] > self.running[word] and word[-3:] != "ing"

    def _link_inflections(self) -> None:
        for word, weight in self.weight.items():
            found = [(part, base) for part, base in self._bases(word) if base in self.senses]
            if not found or word in SILENT:
                continue
            # A noun first, and `leaves` are those of a tree.
            part, base = max(
                found, key=lambda x: (x[0] == "noun", x[1][-1] == "f", self.weight[x[1]])
            )
            if word not in self.senses:
                if weight > 1 or (part == "noun" and self.weight[base] >= _KNOWN):
                    self.base[word] = base
            elif part == "noun" and self._is_mostly_plural(word, base):
                # `glasses` has a meaning of its own, and the singular's too.
                self.singular[word] = base
                both = Counter(self.senses[word]) + Counter(self.senses[base])
                self.senses[word] = {id: share / both.total() for id, share in both.items()}
            elif part == "verb":
                self.stem[word] = base

    def _lineage(self, head: str) -> list[str]:
        line = list(self.senses[head])[:1]
        while line and (parents := synsets()[line[0]].linked("@", "@i")) and len(line) < 20:
            line.insert(0, parents[0])
        return line


def _shares(word: str, weight: int) -> dict[str, float]:
    """How likely each of its main senses is to be meant. Secrets are mostly nouns."""
    uses = {id: n**0.5 * (2 if id[0] == "n" else 1) for id, n in senses().get(word, {}).items()}
    most = 6 if weight >= _FAMILIAR else 3 if weight >= _KNOWN else 2
    kept = sorted(uses, key=lambda id: -uses[id])[:most]
    return {id: uses[id] / sum(uses[other] for other in kept) for id in kept}
