"""What strategies are played against: a list of secrets, or a host that picks its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from .._support.checks import one_of, whole
from ..constants import LONGEST_CLUE
from ..errors import WordListError
from ..games import Hangman
from ..games.referee import Host
from ..wordlist import WordList
from ..wordlist.lengths import chosen_lengths
from ..wordlist.secrets import (
    has_hints,
    host_lengths,
    of_lengths,
    opening_board,
    sampled,
    weighted_spellings,
)

Clues: TypeAlias = Literal["category", "hint"]


class Deal(NamedTuple):
    """A game about to start."""

    host: Host
    weight: float = 1.0
    clue: str | None = None


class Secrets:
    """A game for each secret of `pool`, in which the solver may be told that secret's clue."""

    def __init__(
        self,
        words: WordList,
        lengths: int | Iterable[int] | None,
        sample: int | None,
        seed: int,
        clues: Clues | None,
    ) -> None:
        if clues is not None:
            one_of(clues, "clues", get_args(Clues))
        if clues and not (words.categories if clues == "category" else has_hints(words)):
            raise WordListError(f"no secret has a {clues} to give as its clue")
        chosen = chosen_lengths(lengths, words.lengths)
        pool = words if lengths is None else of_lengths(words, chosen)
        size = len(pool) if sample is None else whole(sample, "sample")
        self.sampled = size < len(pool)
        self.weighted = pool.weighted
        self.pool = sampled(pool, size, seed) if self.sampled else pool
        self.clues = clues

    def __len__(self) -> int:
        return len(self.pool)

    def deals(self) -> Iterator[Deal]:
        for secret, weight in weighted_spellings(self.pool):
            yield Deal(_BareHost(secret, self.pool), weight, self._clue(secret))

    def _clue(self, secret: str) -> str | None:
        if self.clues is None:
            return None
        clue = self.pool.category(secret) if self.clues == "category" else self.pool.hint(secret)
        return clue and clue[:LONGEST_CLUE]


class _BareHost:
    """An honest host with nothing but a board, which is several times quicker than a whole game."""

    def __init__(self, secret: str, words: WordList) -> None:
        self._secret = secret
        self._key = words.key(secret)
        self.board = opening_board(words, secret, None)

    def guess(self, letter: str) -> None:
        self.board = self.board.after(letter, self._key)

    def guess_word(self, word: str) -> None:
        self.board = self.board.after_word(word, self._key)

    def reveal(self) -> str:
        return self._secret


class Cheat:
    """A game for each length, against a host that answers guess by guess."""

    weighted = sampled = False

    def __init__(
        self, host: type[Hangman], words: WordList, lengths: int | Iterable[int] | None, seed: int
    ) -> None:
        self._host = host
        self._words = words
        self._lengths = chosen_lengths(lengths, host_lengths(words))
        self._seed = seed

    def __len__(self) -> int:
        return len(self._lengths)

    def deals(self) -> Iterator[Deal]:
        for length in self._lengths:
            yield Deal(self._host(self._words, length=length, seed=self._seed))
