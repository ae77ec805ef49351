"""Round after round against one host: which secrets are dealt, and with how many lives."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Literal, TypeVar

from .._checks import lives_or_none, text, whole
from ..board import Board
from ..errors import OptionError
from ..solver import Solver
from ..wordlist import WordList, as_word_list
from . import dice
from .hangman import Hangman, draw
from .hosts import HOSTS, DishonestHangman, HonestHangman, MinimaxHangman
from .record import Status

DIFFICULTIES = ("easy", "medium", "hard")
USUAL_LIVES = 6

# How many words are drawn to judge a list by, or to pick one secret from.
_HAND = 60
# How often a cheat draws for a board that can be won, before it takes the one known.
_TRIES = 200

_Item = TypeVar("_Item")


class Series:
    """Deals the games of `hangwise play`, and keeps the tally.

    `host` is "honest", "dishonest" or "minimax". `difficulty` is "easy", "medium" or "hard": it
    picks the honest host's secret, and a cheat's opening board. `effort` and `unknown` are the
    solver's.

    With `lives="fair"` the solver's play beats a cheat. Every host gets that same number, which is
    at least 6, so that it gives no cheat away.
    """

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        host: str = "honest",
        length: int | None = None,
        lives: int | Literal["fair"] | None = "fair",
        difficulty: str | None = None,
        seed: int | None = None,
        effort: int | None = None,
        unknown: float | None = None,
    ) -> None:
        if text(host, "host") not in HOSTS:
            raise OptionError(f"unknown host {host!r}: choose from {', '.join(HOSTS)}")
        if difficulty not in (None, *DIFFICULTIES):
            choices = ", ".join(DIFFICULTIES)
            raise OptionError(f"unknown difficulty {difficulty!r}: choose from {choices}")
        self._words = as_word_list(words)
        self._host = HOSTS[host]
        self._length = None if length is None else whole(length, "length")
        self._difficulty = difficulty
        self._dice = dice.seeded(seed)
        self._games: list[Hangman] = []
        self._beatable: dict[Board, bool] = {}
        self._quick_costs: dict[Board, int] = {}
        self._solver_with = partial(Solver, self._words, effort=effort, unknown=unknown)
        # With fair lives, a game that they are known to suffice for.
        self._fair_seed = self._seed_of_a_long_word() if lives == "fair" else None
        lives = lives_or_none(lives) if self._fair_seed is None else self._enough(self._fair_seed)
        self._solver = self._solver_with(lives=lives)

    @property
    def lives(self) -> int | None:
        """The lives of each game; None for no limit."""
        return self._solver.lives

    @property
    def solver(self) -> Solver:
        """The solver for hints and reviews, with this list and these lives."""
        return self._solver

    @property
    def won(self) -> int:
        """How many games the guesser has won."""
        return sum(game.status is Status.WON for game in self._games)

    @property
    def lost(self) -> int:
        """How many games the guesser has lost."""
        return sum(game.status is Status.LOST for game in self._games)

    def new_game(self, *, word: str | None = None) -> Hangman:
        """The next round. `word` is a secret that a second player gives the honest host."""
        game: Hangman
        if self._host is HonestHangman:
            game = HonestHangman(
                self._words,
                length=self._length,
                word=self._next_secret() if word is None else word,
                lives=self.lives,
                seed=self._ticket(),
            )
        elif word is None:
            game = self._game(self._host, self._next_seed(), self.lives)
        else:
            raise OptionError("only the honest host takes a secret")
        self._games.append(game)
        return game

    def __repr__(self) -> str:
        return f"<Series against {self._host.__name__}: won={self.won}, lost={self.lost}>"

    def _ticket(self) -> int:
        self._dice, ticket = dice.roll(self._dice)
        return ticket

    def _game(self, host: type[Hangman], seed: int, lives: int | None = None) -> Hangman:
        """A seed gives every host the same opening board."""
        return host(self._words, length=self._length, lives=lives, seed=seed)

    # Secrets

    def _next_secret(self) -> str:
        """A word of the right difficulty, and one not played yet as long as such turn up."""
        hand = [draw(self._words, self._length, self._ticket()) for _ in range(_HAND)]
        hand = list(dict.fromkeys(hand))
        if self._difficulty:
            third = set(_third(self._easiest_first(hand), self._difficulty))
            hand = [word for word in hand if word in third]
        played = [game.reveal() for game in self._games]
        return min(hand, key=played.count)

    def _easiest_first(self, hand: list[str]) -> list[str]:
        """By the misses that a word costs a careful guesser, and by how unfamiliar it is."""
        guesser = Solver(self._words, strategy="safe", lives=None, unknown=0)._engine
        misses = {word: sum(not hit for _, hit, _, _ in guesser.trace(word)[0]) for word in hand}
        rarity = {word: -self._words.weight(word) for word in hand}

        def rank(word: str) -> int:
            """The words that it is harder than, less those it is easier than, by each measure."""
            return sum(
                (measure[word] > measure[other]) - (measure[word] < measure[other])
                for measure in (misses, rarity)
                for other in hand
            )

        return sorted(hand, key=rank)

    # A cheat's boards

    def _next_seed(self) -> int:
        """A game of the right difficulty, which the lives suffice for if they are to be fair."""
        seeds: Iterable[int] = (self._ticket() for _ in range(_TRIES))
        if self._difficulty:
            # A cheat keeps no secret, so only its opening board can be easy or hard.
            hand = {self._opening(seed): seed for seed in seeds}
            ranked = sorted(filter(self._seems_fair, hand.values()), key=self._quick_cost)
            third = _third(ranked, self._difficulty)
            seeds = sorted(third, key=lambda _: self._ticket())
        fair = next(filter(self._is_fair, seeds), self._fair_seed)
        assert fair is not None  # Without fair lives, any game will do.
        return fair

    def _opening(self, seed: int) -> Board:
        return self._game(self._host, seed).board

    def _quick_cost(self, seed: int) -> int:
        """The misses of a game without search, which is cheap enough to try on every board."""
        if (board := self._opening(seed)) not in self._quick_costs:
            quick = Solver(self._words, strategy="safe", unknown=0)
            self._quick_costs[board] = self._misses(DishonestHangman, seed, quick)
        return self._quick_costs[board]

    def _seems_fair(self, seed: int) -> bool:
        return self._fair_seed is None or self.lives is None or self._quick_cost(seed) < self.lives

    def _is_fair(self, seed: int) -> bool:
        if self._fair_seed is None or self.lives is None:
            return True
        if (board := self._opening(seed)) not in self._beatable:
            self._beatable[board] = (
                self._seems_fair(seed) and self._misses(self._host, seed, self._solver) < self.lives
            )
        return self._beatable[board]

    # Fair lives

    def _seed_of_a_long_word(self) -> int:
        """A game whose word is among the longest twentieth, whatever the series' own seed.

        Short words take a dozen lives against a cheat, which would make an honest game dull.
        """
        seeds = sorted(range(_HAND), key=lambda seed: self._game(HonestHangman, seed).blanks)
        return seeds[_HAND * 19 // 20]

    def _enough(self, seed: int) -> int:
        """Lives with which the solver beats both cheats in that game."""
        lives = USUAL_LIVES
        # The solver plays by the lives it has, so each new number is played out again.
        while True:
            solver = self._solver_with(lives=lives)
            costs = (
                self._misses(host, seed, solver) for host in (DishonestHangman, MinimaxHangman)
            )
            if (fatal := next((misses for misses in costs if misses >= lives), None)) is None:
                self._beatable[self._opening(seed)] = True
                return lives
            lives = fatal + 1

    def _misses(self, host: type[Hangman], seed: int, solver: Solver) -> int:
        """What a cheat costs a solver. Its answers depend on the board alone, not on chance."""
        game = self._game(host, seed)
        while letter := solver.suggest(game.board).letter:
            game.guess(letter)
        return len(game.missed)


def _third(ranked: list[_Item], difficulty: str) -> list[_Item]:
    """The first, middle or last third, and of anything at least one."""
    which = DIFFICULTIES.index(difficulty)
    start = len(ranked) * which // 3
    return ranked[start : max(len(ranked) * (which + 1) // 3, start + 1)]
