"""What the bench measures."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from .display.wording import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TOTALS = ("games", "won", "guesses", "misses", "worst")


@dataclass(frozen=True)
class Rates:
    """The share of games won, and the guesses and misses of an average game."""

    win_rate: float
    mean_guesses: float
    mean_misses: float

    def to_dict(self) -> dict[str, Any]:
        """The rates as JSON holds them."""
        return asdict(self)


@dataclass(frozen=True)
class HardWord:
    """A secret, and what it cost."""

    word: str
    misses: int
    guesses: int

    def to_dict(self) -> dict[str, Any]:
        """The word as JSON holds it."""
        return asdict(self)


@dataclass(frozen=True)
class Score:
    """The totals of some games, and the most misses in one of them (`worst`).

    Where the secrets have weights, `weighted` counts each game by its secret's. Where they are a
    sample, `interval` is the 95% confidence interval of `win_rate`. For a custom strategy, `aided`
    is how many moves hangwise made in its place; if it played unaided, `senseless` is how many of
    its answers were repeats or no guess at all. Otherwise each is None.
    """

    games: int
    won: int
    guesses: int
    misses: int
    worst: int
    weighted: Rates | None
    interval: tuple[float, float] | None
    aided: int | None = field(default=None, kw_only=True)
    senseless: int | None = field(default=None, kw_only=True)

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
        score: dict[str, Any] = {name: getattr(self, name) for name in _TOTALS} | self._remarks()
        if self.weighted is not None:
            score["weighted"] = self.weighted.to_dict()
        if self.interval is not None:
            score["interval"] = list(self.interval)
        return score

    def _remarks(self) -> dict[str, int]:
        counts = {"aided": self.aided, "senseless": self.senseless}
        return {name: count for name, count in counts.items() if count is not None}

    def _row(self) -> dict[str, Any]:
        names = (*_TOTALS, "win_rate", "mean_guesses", "mean_misses")
        row = {name: getattr(self, name) for name in names}
        if self.weighted is not None:
            row |= {f"weighted_{name}": rate for name, rate in self.weighted.to_dict().items()}
        if self.interval is not None:
            row["win_rate_low"], row["win_rate_high"] = self.interval
        return row


@dataclass(frozen=True)
class StrategyScore(Score):
    """A strategy's score over all its games, with that of each length and its hardest secrets."""

    by_length: dict[int, Score] = field(repr=False, hash=False)
    hardest: tuple[HardWord, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        score = super().to_dict()
        score["by_length"] = {str(n): part.to_dict() for n, part in self.by_length.items()}
        score["hardest"] = [word.to_dict() for word in self.hardest]
        return score


@dataclass(frozen=True)
class BenchResult:
    """The score of each strategy by name, all on the same secrets or against the same `host`.

    It yields a flat dict for each strategy and length, so `pandas.DataFrame` takes it as it is.
    """

    strategies: dict[str, StrategyScore] = field(hash=False)
    lives: int | None
    host: str | None
    clues: str | None = field(default=None, kw_only=True)

    @property
    def warnings(self) -> list[str]:
        """A line for each score that is not the strategy's own."""
        return [
            f"{name} had {counted(score.aided, 'move')} made for it, where no word fitted or "
            "the word was known; --unaided (unaided=True) gives the strategy's own score"
            for name, score in self.strategies.items()
            if score.aided
        ]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        scores = self.strategies.values()
        with_hardest = any(score.hardest for score in scores)
        remarks = dict.fromkeys(name for score in scores for name in score._remarks())
        for name, score in self.strategies.items():
            for length, part in score.by_length.items():
                row = {"strategy": name, "length": length, **part._row()}
                if with_hardest:
                    # With its misses beside it, no word reads as a number, a date or TRUE.
                    words = (word for word in score.hardest if len(word.word) == length)
                    row["hardest"] = ", ".join(f"{word.word} ({word.misses})" for word in words)
                yield row | remarks | part._remarks()

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise bench --json` prints."""
        strategies = {name: score.to_dict() for name, score in self.strategies.items()}
        return {
            "lives": self.lives,
            "host": self.host,
            "clues": self.clues,
            "strategies": strategies,
        }

    def save_csv(self, path: str | os.PathLike[str]) -> None:
        """Writes a row for each strategy and length."""
        from .display.files import OutputFile
        from .display.spreadsheet import csv_bytes

        OutputFile(path).write(csv_bytes(list(self)))

    def plot(self) -> Figure:
        """The scores by length as a matplotlib figure. Needs the extra `plot`."""
        from .display.plot import bench_figure

        return bench_figure(self.to_dict())

    def save_plot(self, path: str | os.PathLike[str]) -> None:
        """Writes that figure as .png or .svg."""
        from .display.files import OutputFile
        from .display.plot import picture_format, plot_bytes

        output = OutputFile(path)
        output.write(plot_bytes(self.to_dict(), picture_format(output.name)))

    def _repr_html_(self) -> str:
        from .display.notebook import bench_html

        return bench_html(self.to_dict(), self.warnings)
