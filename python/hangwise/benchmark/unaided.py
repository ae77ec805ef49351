"""Games in which a custom strategy makes every move itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ..board import Board, Status, letter_places
from ..games.loop import GIVE_UP, play_games
from ..solver import Solver
from .candidates import Candidates, Finder
from .opponents import Deal
from .played import BenchGame
from .strategies import Batched, Custom, answers_of


def play_unaided(
    strategy: Custom, solver: Solver, deals: Iterable[Deal], *, play_on: bool
) -> Iterator[BenchGame]:
    """The games as they end. Only a `Batched` strategy meets a new one before the last is over."""
    finder = Finder(solver.words)
    games = (_UnaidedGame(deal, solver, finder, play_on=play_on) for deal in deals)
    at_once = strategy.size if isinstance(strategy, Batched) else 1
    return play_games(games, partial(_answers, strategy), at_once)


class _UnaidedGame(BenchGame):
    def __init__(self, deal: Deal, solver: Solver, finder: Finder, *, play_on: bool) -> None:
        super().__init__(deal, solver, play_on=play_on)
        self._finder = finder
        # Once no entry fits a single word, none ever will, and such boards are the slowest to ask
        # about. A phrase is different: it has readings again once its unlisted word is complete.
        self._is_one_word = len(letter_places(self.board.pattern)) == len(self.board.pattern)
        self._unlisted_since: int | None = None

    def candidates(self, board: Board, turn: int) -> list[str]:
        """Those of an earlier board too, as a strategy may read them late."""
        if self._unlisted_since is not None and self._unlisted_since <= turn:
            return []
        found = self._finder.words(board, self.clue)
        if not found and self._is_one_word:
            self._unlisted_since = turn
        return found


def _answers(strategy: Custom, games: list[_UnaidedGame]) -> Sequence[object]:
    candidates = Candidates([partial(game.candidates, game.board, game.guesses) for game in games])
    try:
        return answers_of(strategy, [game.board for game in games], candidates)
    except Exception:
        # No host would ask about a lost game, so a strategy need not cope with one.
        alive = [game for game in games if game.status is Status.PLAYING]
        if len(alive) == len(games):
            raise
    answers = iter(_answers(strategy, alive) if alive else ())
    return [next(answers) if game.status is Status.PLAYING else GIVE_UP for game in games]
