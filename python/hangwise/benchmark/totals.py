"""From games to scores. All totals are summed here, whoever played."""

from __future__ import annotations

import heapq
import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..scores import HardWord, Rates, Score, StrategyScore

# A normal variable lies within this many standard deviations of its mean 95% of the time.
_Z_95 = 1.959964


class Game(NamedTuple):
    """How one game went. `aided` and `senseless` are `Score`'s."""

    secret: str
    length: int
    weight: float
    won: bool
    guesses: int
    misses: int
    aided: int = 0
    senseless: int = 0


class Games(NamedTuple):
    """The games of one length as columns, which is how the engine gives its own."""

    length: int
    weights: Sequence[float]
    won: Sequence[int]
    guesses: Sequence[int]
    misses: Sequence[int]
    aided: Sequence[int]
    senseless: Sequence[int] = ()

    @classmethod
    def of(cls, games: Sequence[Game]) -> Games:
        _, lengths, *columns = zip(*games, strict=True)
        return cls(lengths[0], *columns)


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """Which of a score's optional parts apply, and how many `hardest` secrets it names."""

    weighted: bool
    sampled: bool
    aided: bool
    unaided: bool
    hardest: int
    is_hidden: Callable[[str], bool]

    def of_games(self, games: Iterable[Game]) -> StrategyScore:
        by_length = defaultdict(list)
        for game in (games := list(games)):
            by_length[game.length].append(game)
        columns = [Games.of(by_length[length]) for length in sorted(by_length)]
        shown = (game for game in games if self.hardest and not self.is_hidden(game.secret))
        costliest = heapq.nsmallest(
            self.hardest, shown, lambda g: (-g.misses, -g.guesses, g.secret)
        )
        return self.of_columns(columns, [(g.secret, g.misses, g.guesses) for g in costliest])

    def of_columns(
        self, by_length: Sequence[Games], costliest: Iterable[tuple[str, int, int]]
    ) -> StrategyScore:
        return StrategyScore(
            **vars(self._score(by_length)),
            by_length={games.length: self._score([games]) for games in by_length},
            hardest=tuple(HardWord(*word) for word in costliest),
        )

    def _score(self, by_length: Sequence[Games]) -> Score:
        def total(column: str) -> int:
            return sum(sum(getattr(games, column)) for games in by_length)

        played, won = sum(len(games.won) for games in by_length), total("won")
        return Score(
            games=played,
            won=won,
            guesses=total("guesses"),
            misses=total("misses"),
            worst=max(max(games.misses) for games in by_length),
            weighted=_weighted_rates(by_length) if self.weighted else None,
            interval=_wilson_interval(won, played) if self.sampled else None,
            aided=total("aided") if self.aided else None,
            senseless=total("senseless") if self.unaided else None,
        )


def _weighted_rates(by_length: Sequence[Games]) -> Rates:
    weight = math.fsum(math.fsum(games.weights) for games in by_length)

    def mean(column: str) -> float:
        products = (map(operator.mul, games.weights, getattr(games, column)) for games in by_length)
        return math.fsum(map(math.fsum, products)) / weight

    return Rates(win_rate=mean("won"), mean_guesses=mean("guesses"), mean_misses=mean("misses"))


def _wilson_interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest when nearly every game is won."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    low = (centre - spread) / scale if won else 0.0
    high = (centre + spread) / scale if won < games else 1.0
    return low, high
