"""Strategies compared on the same games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .._support.checks import callback, check_progress, flag, lives_or_none, thread_count, whole
from ..constants import DEFAULT_STRATEGIES
from ..errors import OptionError
from ..games import Hangman
from ..games.hosts import cheat_class
from ..scores import BenchResult
from ..solver import Solver
from ..tracing import Trace
from ..wordlist import WordList, as_word_list
from .opponents import Cheat, Clues, Secrets
from .run import Run
from .strategies import Strategy, named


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
    clues: Clues | None = None,
    unaided: bool = False,
    hardest: int = 0,
    effort: int | None = None,
    unknown: float | None = None,
    offensive: bool = False,
    threads: int | None = None,
    progress: Callable[[str, int, int], object] | None = None,
    play_on: bool = True,
    on_game: Callable[[Trace], object] | None = None,
) -> BenchResult:
    """Plays each strategy on every word of `words`, or of `secrets`, or on a seeded `sample`.

    By default every game is played to its end. It is won if its misses are fewer than the `lives`.
    A cheating `host` picks its own secrets, and plays one game for each length. `hardest` is how
    many of the costliest secrets to name. A mapping of `strategies` gives them names of your own.
    `effort`, `unknown` and `offensive` are `Solver`'s, but without `secrets` no secret is unlisted,
    so `unknown` is then 0 by default. `progress` is called now and then with the strategy's name,
    its games so far and its games in all. With `clues`, the solver is told each secret's own
    "category" or "hint".

    A custom strategy is not asked when no word fits or the secret is known. hangwise moves for it
    then, and the score counts those moves as `aided`. With `unaided` it makes every move itself and
    may guess a whole word, and an answer that is repeated or `senseless` costs it a life.

    For a slow guesser, `play_on=False` stops each game at its loss, and `on_game` is given each
    game's `Trace` as it ends, so that a run which fails later loses nothing.
    """
    words = as_word_list(words)
    lives = lives_or_none(lives)
    seed = whole(seed, "seed", -(2**63), 2**64 - 1) % 2**64
    hardest = whole(hardest, "hardest", 0)
    threads = thread_count(threads)
    unaided = flag(unaided, "unaided")
    play_on = flag(play_on, "play_on")
    check_progress(progress)
    callback(on_game, "on_game")
    if unknown is None and secrets is None:
        unknown = 0.0
    settings: dict[str, Any] = {"effort": effort, "unknown": unknown, "offensive": offensive}
    solvers = {
        name: Solver(words, strategy=strategy, lives=lives, **settings)
        for name, strategy in named(strategies).items()
    }

    opponent: Secrets | Cheat
    host_name = None
    if cheat := cheat_class(host):
        if secrets is not None or sample is not None or clues is not None:
            raise OptionError(
                "a cheating host picks its own words: give no secrets, sample or clues"
            )
        host_name = host if isinstance(host, str) else cheat.__name__
        pool, opponent = words, Cheat(cheat, words, lengths, seed)
    else:
        pool = words if secrets is None else words._like(secrets)
        opponent = Secrets(pool, lengths, sample, seed, clues)

    def is_hidden(secret: str) -> bool:
        return not offensive and pool.is_offensive(secret)

    run = Run(opponent, unaided, play_on, hardest, threads, is_hidden, on_game)
    scores = {
        name: run.score(solver, _reporter(progress, name, len(opponent)))
        for name, solver in solvers.items()
    }
    return BenchResult(scores, lives, host_name, clues=clues)


def _reporter(
    progress: Callable[[str, int, int], object] | None, name: str, total: int
) -> Callable[[int], object] | None:
    return None if progress is None else lambda done: progress(name, done, total)
