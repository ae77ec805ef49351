"""What the bench measures."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Rates:
    """The share of games won, and the guesses and misses of an average game."""

    win_rate: float
    mean_guesses: float
    mean_misses: float


@dataclass(frozen=True)
class HardWord:
    """A secret, and what it cost."""

    word: str
    misses: int
    guesses: int


@dataclass(frozen=True)
class Score:
    """The totals of some games, and the most misses in one of them (`worst`).

    Where the secrets have weights, `weighted` counts each game by its secret's. Where they are a
    sample, `interval` is the 95% confidence interval of `win_rate`. Otherwise each is None.
    """

    games: int
    won: int
    guesses: int
    misses: int
    worst: int
    weighted: Rates | None
    interval: tuple[float, float] | None

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1."""
        return self.won / self.games

    @property
    def mean_guesses(self) -> float:
        """The guesses of an average game."""
        return self.guesses / self.games

    @property
    def mean_misses(self) -> float:
        """The misses of an average game."""
        return self.misses / self.games

    def to_dict(self) -> dict[str, Any]:
        """The score as JSON holds it, without the parts that do not apply."""
        names = ("games", "won", "guesses", "misses", "worst")
        score = {name: getattr(self, name) for name in names}
        if self.weighted is not None:
            score["weighted"] = asdict(self.weighted)
        if self.interval is not None:
            score["interval"] = list(self.interval)
        return score


@dataclass(frozen=True)
class StrategyScore(Score):
    """A strategy's score over all its games, with that of each length and its hardest secrets."""

    by_length: dict[int, Score] = field(repr=False, hash=False)
    hardest: tuple[HardWord, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        score = super().to_dict()
        score["by_length"] = {str(n): part.to_dict() for n, part in self.by_length.items()}
        score["hardest"] = [asdict(word) for word in self.hardest]
        return score


@dataclass(frozen=True)
class BenchResult:
    """The score of each strategy by name, all on the same secrets or against the same `host`."""

    strategies: dict[str, StrategyScore] = field(hash=False)
    lives: int | None
    host: str | None

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise bench --json` prints."""
        strategies = {name: score.to_dict() for name, score in self.strategies.items()}
        return {"lives": self.lives, "host": self.host, "strategies": strategies}

    def save_csv(self, path: str | os.PathLike[str]) -> None:
        """Writes a row for each strategy and length."""
        from .report.files import OutputFile
        from .report.spreadsheet import csv_bytes

        OutputFile(path).write(csv_bytes(self))

    def save_plot(self, path: str | os.PathLike[str]) -> None:
        """Draws the scores by length as .png or .svg. Needs the extra `plot`."""
        from .report.files import OutputFile
        from .report.plot import picture_format, plot_bytes

        output = OutputFile(path)
        output.write(plot_bytes(self, picture_format(output.name)))
