"""A game of the bench that is played in Python, and what is reported of it."""

from __future__ import annotations

import reprlib
from collections.abc import Callable

from ..board import Board, Status
from ..games.loop import Playout
from ..solver import Solver
from ..tracing import Step, Trace
from .opponents import Deal
from .totals import Game


class BenchGame(Playout):
    def __init__(self, deal: Deal, solver: Solver, *, play_on: bool) -> None:
        super().__init__(deal.host, solver.words, solver.lives, play_on=play_on)
        self.clue = deal.clue
        self._weight = deal.weight
        # The moves that hangwise made for a custom strategy.
        self.aided = 0
        # The moves that only filled in a secret which was known already.
        self.uncounted = 0

    def outcome(self) -> Game:
        return Game(
            secret=self.host.reveal(),
            length=len(self.board.pattern),
            weight=self._weight,
            won=self.status is Status.WON,
            guesses=self.guesses - self.uncounted,
            misses=self.misses,
            aided=self.aided,
            senseless=self.senseless,
        )

    def trace(self, count_candidates: Callable[[Board, str | None], int]) -> Trace:
        steps = tuple(
            Step(
                _as_text(guess.answer),
                guess.hit,
                guess.after.pattern,
                count_candidates(guess.after, self.clue),
            )
            for guess in self.history
        )
        outcome = self.outcome()
        return Trace(outcome.secret, steps, outcome.guesses, outcome.won)


def _as_text(answer: object) -> str:
    return str(answer) if isinstance(answer, str) else reprlib.repr(answer)
