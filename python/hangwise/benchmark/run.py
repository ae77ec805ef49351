"""One strategy's games on the bench: who plays them, and who hears of each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..scores import StrategyScore
from ..solver import Solver
from ..tracing import Trace
from .advised import play_advised
from .candidates import Finder
from .opponents import Cheat, Secrets
from .played import BenchGame
from .strategies import Batched
from .totals import Game, Games, Scoring
from .unaided import play_unaided


@dataclass(frozen=True)
class Run:
    """What is the same for every strategy. The settings are those of `bench`."""

    opponent: Secrets | Cheat
    unaided: bool
    play_on: bool
    hardest: int
    threads: int
    is_hidden: Callable[[str], bool]
    on_game: Callable[[Trace], object] | None

    def score(self, solver: Solver, progress: Callable[[int], object] | None) -> StrategyScore:
        opponent = self.opponent
        custom = solver.strategy if callable(solver.strategy) else None
        plays_alone = isinstance(custom, Batched) or (custom is not None and self.unaided)
        scoring = Scoring(
            weighted=opponent.weighted,
            sampled=opponent.sampled,
            aided=custom is not None and not plays_alone,
            unaided=plays_alone,
            hardest=self.hardest,
            is_hidden=self.is_hidden,
        )
        if custom is not None and plays_alone:
            games = play_unaided(custom, solver, opponent.deals(), play_on=self.play_on)
        elif isinstance(opponent, Secrets) and self.on_game is None:
            # The engine plays them all in one call, and keeps no steps.
            hardest = min(self.hardest, len(opponent))
            by_length, costliest = solver._play_all(
                opponent.pool, self.threads, hardest, progress, opponent.clues, self.play_on
            )
            return scoring.of_columns([Games(*columns) for columns in by_length], costliest)
        else:
            games = play_advised(solver, opponent.deals(), play_on=self.play_on)
        return scoring.of_games(self._reported(games, Finder(solver.words), progress))

    def _reported(
        self, games: Iterable[BenchGame], finder: Finder, progress: Callable[[int], object] | None
    ) -> Iterator[Game]:
        for done, game in enumerate(games, 1):
            if self.on_game is not None:
                self.on_game(game.trace(finder.count))
            if progress is not None:
                progress(done)
            yield game.outcome()
