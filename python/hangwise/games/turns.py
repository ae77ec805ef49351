"""A game gone through again, guess by guess."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from .._support.checks import check_progress
from ..errors import OptionError
from ..solver import Solver
from .hangman import Hangman
from .record import Outcome, State


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One guess, beside the letter that a solver would have played in its place."""

    guess: str
    outcome: Outcome
    pattern: str
    """The board after the guess."""
    chance: float | None
    """The chance to hit that the solver gave the guess; None for a whole word."""
    advised: str | None
    advised_chance: float | None
    words_before: int
    words_after: int
    """How many words the host could still have claimed."""

    def to_dict(self) -> dict[str, Any]:
        """The turn as JSON holds it."""
        return asdict(self) | {"outcome": self.outcome.value}


def review(
    game: Hangman,
    solver: Solver | None = None,
    *,
    progress: Callable[[int, int], object] | None = None,
) -> list[Turn]:
    """The turns of a game so far. The default solver has the game's list and lives.

    The solver is told the category and the hint from the moment that the guesser was.
    `progress` is told how many turns are done, and of how many. It may raise, to stop the work.
    """
    check_progress(progress)
    if not isinstance(game, Hangman):
        raise OptionError(f"game must be a Hangman, not {type(game).__name__}")
    if solver is None:
        solver = Solver(game.words, lives=game.lives)
    elif not isinstance(solver, Solver):
        raise OptionError(f"solver must be a Solver, not {type(solver).__name__}")
    record = game._record
    moves = record.moves
    stages = list(accumulate(moves, State.after, initial=record.opened(record.opening)))
    counts = [len(stage.candidates) for stage in stages]
    turns = []
    for index, move in enumerate(moves):
        if progress:
            progress(index, len(moves))
        advice = solver.suggest(stages[index].board, clue=stages[index].clue)
        chances = {odds.letter: odds.hit for odds in advice.letters}
        turn = Turn(
            guess=move.text,
            outcome=stages[index].outcome(move),
            pattern=stages[index + 1].board.pattern,
            chance=None if move.whole else chances.get(move.text, 0.0),
            advised=advice.letter,
            advised_chance=chances.get(advice.letter or ""),
            words_before=counts[index],
            words_after=counts[index + 1],
        )
        turns.append(turn)
    return turns
