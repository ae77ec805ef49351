"""Games in which a solver picks each letter, where the engine cannot play them all in one call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..board import Board
from ..errors import HostError
from ..games import Hangman
from ..games.loop import play_game
from ..solver import Solver
from .opponents import Deal
from .played import BenchGame


class _Choice(NamedTuple):
    letter: str | None
    # It was made for a custom strategy, which was not asked.
    is_aided: bool
    has_one_candidate: bool


class _Chooser:
    """Asks the solver about each board only once, as the engine's own bench does."""

    def __init__(self, solver: Solver) -> None:
        self._choices: dict[tuple[Board, str | None], _Choice] = {}
        self._custom = solver.strategy if callable(solver.strategy) else None
        self._was_asked = False
        if self._custom:
            settings: dict[str, Any] = {**solver.__getstate__(), "strategy": self._ask_custom}
            solver = Solver(**settings)
        self._solver = solver

    def _ask_custom(self, board: Board, candidates: list[str]) -> str:
        assert self._custom is not None
        self._was_asked = True
        return self._custom(board, candidates)

    def choice(self, board: Board, clue: str | None) -> _Choice:
        if (board, clue) not in self._choices:
            self._was_asked = False
            advice = self._solver.suggest(board, clue=clue)
            self._choices[board, clue] = _Choice(
                advice.letter,
                is_aided=self._custom is not None and not self._was_asked,
                has_one_candidate=advice.count == 1 and " " not in board.pattern,
            )
        return self._choices[board, clue]


def play_advised(solver: Solver, deals: Iterable[Deal], *, play_on: bool) -> Iterator[BenchGame]:
    """The games as they end."""
    chooser = _Chooser(solver)
    for deal in deals:
        yield _play(BenchGame(deal, solver, play_on=play_on), chooser, solver)


def _play(game: BenchGame, chooser: _Chooser, solver: Solver) -> BenchGame:
    def choose(board: Board) -> str | None:
        letter = chooser.choice(board, game.clue).letter
        if letter is None and isinstance(game.host, Hangman):
            raise HostError(f"the host left {board!r} with no letter to guess")
        return letter

    play_game(game, choose)
    choices = [chooser.choice(guess.before, game.clue) for guess in game.history]
    game.aided = sum(choice.is_aided for choice in choices)
    if game.host.reveal() in solver.words:
        game.uncounted = sum(choice.has_one_candidate for choice in choices)
    return game
