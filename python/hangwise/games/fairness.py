"""Fair lives, and the games in which they are enough to beat a cheat."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from typing import TypeVar

from ..board import Board
from ..constants import USUAL_LIVES
from ..solver import Solver
from .hangman import Hangman
from .hosts import DishonestHangman, HonestHangman, MinimaxHangman
from .loop import Playout, play_game
from .pools import kept
from .series_settings import SeriesSettings

# How many words are drawn to judge a list by, or to pick one secret from.
HAND = 60
# A game that costs more takes seconds to play out with a search. No common alphabet allows one.
_MOST_SEARCHED_MISSES = 33

_Value = TypeVar("_Value")


class Fairness:
    """Judges the games of a series, each known by its seed.

    What it finds is kept with the list, so that the next series on it need not find it again.
    A cheat plays differently when it avoids the `used` words, so they are part of each game.
    """

    def __init__(self, settings: SeriesSettings, used: Collection[str] = ()) -> None:
        self._settings = settings
        self._used = used
        self._openings: dict[int, Hashable] = {}

    def fair_game(self) -> tuple[int, int]:
        """The seed of a long word's game, and lives with which the solver beats both cheats in it.

        Short words take a dozen lives against a cheat, which would make an honest game dull.
        """
        settings = self._settings

        def find() -> tuple[int, int]:
            seeds = sorted(range(HAND), key=lambda seed: settings.game(HonestHangman, seed).blanks)
            seed = seeds[HAND * 19 // 20]
            return seed, self._enough(seed)

        return kept(settings.words, "fair game", settings[1:], find)

    def opening(self, seed: int) -> Hashable:
        """All that a cheat's answers depend on, but for accents."""
        if seed not in self._openings:
            state = self._game(HonestHangman, seed)._record
            self._openings[seed] = state.board, state.category, state.avoided
        return self._openings[seed]

    def quick_cost(self, seed: int) -> int:
        """The misses of a game without search, which is cheap enough to try on every board."""

        def play() -> int:
            quick = Solver(self._settings.pool, strategy="safe", unknown=0)
            return _misses(self._game(DishonestHangman, seed), quick)

        return self._found(seed, "quick", play)

    def is_beatable(self, host: type[Hangman], seed: int, lives: int) -> bool:
        return lives >= self._sure_lives() or self._cost(host, seed, lives) < lives

    def _game(self, host: type[Hangman], seed: int) -> Hangman:
        return self._settings.game(host, seed, used=self._used)

    def _sure_lives(self) -> int:
        """One life for each letter: no guesser can lose them all, since some letter is a hit."""
        return len(self._settings.pool.alphabet)

    def _enough(self, seed: int) -> int:
        if self.quick_cost(seed) > _MOST_SEARCHED_MISSES:
            return self._sure_lives()
        lives = USUAL_LIVES
        # The solver plays by the lives it has, so each new number is played out again.
        while True:
            costs = (self._cost(host, seed, lives) for host in (DishonestHangman, MinimaxHangman))
            if (fatal := next((misses for misses in costs if misses >= lives), None)) is None:
                return lives
            lives = fatal + 1

    def _cost(self, host: type[Hangman], seed: int, lives: int) -> int:
        """The most that a cheat costs the solver, with accents on the board or without."""
        settings = self._settings
        solver = Solver(
            settings.pool, lives=lives, effort=settings.effort, unknown=settings.unknown
        )

        def play() -> tuple[int, bool]:
            game = self._game(host, seed)
            accented = any(word != game.words.key(word) for word in game.candidates)
            return _misses(game, solver), accented

        misses, accented = self._found(seed, (host, lives), play)
        if not accented or misses >= lives:
            return misses
        # Which accents show is a matter of chance, so this very game has to be played.
        game = self._game(host, seed)
        game.view()
        return max(misses, _misses(game, solver))

    def _found(self, seed: int, question: Hashable, find: Callable[[], _Value]) -> _Value:
        key = (question, self.opening(seed), self._settings[1:])
        return kept(self._settings.words, "opening", key, find)


def _misses(game: Hangman, solver: Solver) -> int:
    def advised(board: Board) -> str | None:
        return solver.suggest(board, clue=game._record.clue).letter

    return play_game(Playout(game, game.words, lives=None), advised).misses
