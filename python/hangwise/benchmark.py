"""Strategies compared on the same games."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._batch import check_progress, chosen_lengths, thread_count
from ._checks import lives_or_none, text, whole
from .board import Board
from .errors import HostError, OptionError, StrategyError
from .games import HOSTS, Hangman, HonestHangman, Status
from .scores import BenchResult, HardWord, Rates, Score, StrategyScore
from .solver import Solver
from .tracing import Trace, trace
from .wordlist import WordList, as_word_list

if TYPE_CHECKING:
    from .solver import CustomStrategy

    Strategy: TypeAlias = str | CustomStrategy

DEFAULT_STRATEGIES = ("entropy", "best")
# A normal variable lies within this many standard deviations of its mean 95% of the time.
_Z_95 = 1.959964


def bench(
    words: WordList | Iterable[str] | None = None,
    *,
    strategies: Strategy | Iterable[Strategy] | Mapping[str, Strategy] = DEFAULT_STRATEGIES,
    secrets: WordList | Iterable[str] | None = None,
    lengths: int | Iterable[int] | None = None,
    lives: int | None = 6,
    sample: int | None = None,
    seed: int = 0,
    host: str | type[Hangman] | None = None,
    hardest: int = 0,
    effort: int | None = None,
    unknown: float | None = None,
    offensive: bool = False,
    threads: int | None = None,
    progress: Callable[[str, int, int], object] | None = None,
) -> BenchResult:
    """Plays each strategy on every word of `words`, or of `secrets`, or on a seeded `sample`.

    Every game is played to its end, and is won if its misses are fewer than the `lives`.
    A cheating `host` picks its own secrets, and plays one game for each length. `hardest` is how
    many of the costliest secrets to name. A mapping of `strategies` gives them names of your own.
    `effort`, `unknown` and `offensive` are `Solver`'s, but without `secrets` no secret is unlisted,
    so `unknown` is then 0 by default. `progress` is called now and then with the strategy's name,
    its games so far and its games in all.
    """
    words = as_word_list(words)
    lives = lives_or_none(lives)
    seed = whole(seed, "seed", -(2**63), 2**64 - 1) % 2**64
    hardest = whole(hardest, "hardest", 0)
    threads = thread_count(threads)
    check_progress(progress)
    if unknown is None and secrets is None:
        unknown = 0.0
    settings: dict[str, Any] = {"effort": effort, "unknown": unknown, "offensive": offensive}
    solvers = {
        name: Solver(words, strategy=strategy, lives=lives, **settings)
        for name, strategy in _named(strategies).items()
    }

    games: _ListedGames | _HostedGames
    host_name = None
    if cheat := _cheating_host(host):
        if secrets is not None or sample is not None:
            raise OptionError("a cheating host picks its own words: give no secrets or sample")
        host_name = host if isinstance(host, str) else cheat.__name__
        games = _HostedGames(cheat, chosen_lengths(lengths, words._engine.host_lengths()), seed)
    else:
        pool = words if secrets is None else words._like(secrets)
        games = _ListedGames(pool._engine, lengths, sample, seed, threads)

    scores = {}
    for name, solver in solvers.items():
        report = partial(_report, progress, name, len(games)) if progress else None
        scores[name] = games.play(solver, hardest, report)
    return BenchResult(scores, lives, host_name)


def _report(progress: Callable[[str, int, int], object], name: str, total: int, done: int) -> None:
    progress(name, done, total)


def _named(
    strategies: Strategy | Iterable[Strategy] | Mapping[str, Strategy],
) -> dict[str, Strategy]:
    """Each strategy once, under a name of its own."""
    named: dict[str, Strategy] = {}
    if isinstance(strategies, Mapping):
        named = {text(name, "a strategy's name"): each for name, each in strategies.items()}
    else:
        if isinstance(strategies, str) or not isinstance(strategies, Iterable):
            strategies = [strategies]
        for strategy in strategies:
            if strategy not in named.values():
                named[_free_name(strategy, named)] = strategy
    if not named:
        raise StrategyError("the bench needs at least one strategy")
    return named


def _free_name(strategy: Strategy, taken: Mapping[str, Strategy]) -> str:
    if isinstance(strategy, str):
        name = strategy
    else:
        name = getattr(strategy, "__name__", type(strategy).__name__)
    return f"{name} #{len(taken) + 1}" if name in taken else name


def _cheating_host(host: str | type[Hangman] | None) -> type[Hangman] | None:
    """None for the honest host, whose games are those of every word."""
    chosen = HOSTS.get(host, host) if isinstance(host, str) else host
    if chosen is None or chosen is HonestHangman:
        return None
    if not (isinstance(chosen, type) and issubclass(chosen, Hangman)):
        raise OptionError(f"host must be {', '.join(HOSTS)} or a Hangman class, not {host!r}")
    return chosen


class _ListedGames:
    """A game for each secret. The engine plays them all in one call."""

    def __init__(
        self,
        pool: _core.Words,
        lengths: int | Iterable[int] | None,
        sample: int | None,
        seed: int,
        threads: int,
    ) -> None:
        chosen = chosen_lengths(lengths, pool.lengths())
        if lengths is not None:
            pool = pool.select(chosen, None, seed)
        self._sampled = sample is not None and whole(sample, "sample") < len(pool)
        self._weighted = pool.weighted
        self._secrets = pool.select(None, sample, seed) if self._sampled else pool
        self._threads = threads

    def __len__(self) -> int:
        return len(self._secrets)

    def play(
        self, solver: Solver, hardest: int, report: Callable[[int], None] | None
    ) -> StrategyScore:
        hardest = min(hardest, len(self))
        tallies, costliest = solver._engine.play(self._secrets, self._threads, hardest, report)
        return StrategyScore(
            **vars(self._score(tallies)),
            by_length={tally.length: self._score([tally]) for tally in tallies},
            hardest=tuple(HardWord(*word) for word in costliest),
        )

    def _score(self, tallies: Sequence[_core.Tally]) -> Score:
        games = sum(tally.games for tally in tallies)
        won = sum(tally.won for tally in tallies)
        return Score(
            games=games,
            won=won,
            guesses=sum(tally.guesses for tally in tallies),
            misses=sum(tally.misses for tally in tallies),
            worst=max(tally.worst for tally in tallies),
            weighted=_weighted_rates(tallies) if self._weighted else None,
            interval=_wilson_interval(won, games) if self._sampled else None,
        )


def _weighted_rates(tallies: Sequence[_core.Tally]) -> Rates:
    weight = math.fsum(tally.weight for tally in tallies)
    return Rates(
        win_rate=math.fsum(tally.weighted_won for tally in tallies) / weight,
        mean_guesses=math.fsum(tally.weighted_guesses for tally in tallies) / weight,
        mean_misses=math.fsum(tally.weighted_misses for tally in tallies) / weight,
    )


def _wilson_interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest when nearly every game is won."""
    centre = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    low = (centre - spread) / scale if won else 0.0
    high = (centre + spread) / scale if won < games else 1.0
    return low, high


@dataclass
class _HostedGames:
    """A game for each length, against a host that answers guess by guess."""

    host: Callable[..., Hangman]
    lengths: list[int]
    seed: int

    def __len__(self) -> int:
        return len(self.lengths)

    def play(
        self, solver: Solver, hardest: int, report: Callable[[int], None] | None
    ) -> StrategyScore:
        games: dict[int, Trace] = {}
        for length in self.lengths:
            games[length] = self._game(solver, length)
            if report:
                report(len(games))
        ranked = sorted(games.values(), key=lambda game: (-game.misses, -game.guesses, game.secret))
        return StrategyScore(
            **vars(self._score(ranked)),
            by_length={length: self._score([game]) for length, game in games.items()},
            hardest=tuple(HardWord(g.secret, g.misses, g.guesses) for g in ranked[:hardest]),
        )

    def _game(self, solver: Solver, length: int) -> Trace:
        game = self.host(solver.words, length=length, seed=self.seed)
        while game.status is Status.PLAYING:
            letter = solver.suggest(game.board).letter
            if letter is None:
                raise HostError(f"the host left {game.board!r} with no letter to guess")
            game.guess(letter)

        def as_played(board: Board, candidates: list[str]) -> str:
            return next((letter for letter in game.guessed if letter not in board.guessed), "")

        # The engine scores the same letters against the final word, by the rules of any other game.
        return trace(game.reveal(), Solver(solver.words, strategy=as_played, lives=solver.lives))

    @staticmethod
    def _score(games: Sequence[Trace]) -> Score:
        return Score(
            games=len(games),
            won=sum(game.won for game in games),
            guesses=sum(game.guesses for game in games),
            misses=sum(game.misses for game in games),
            worst=max(game.misses for game in games),
            weighted=None,
            interval=None,
        )
