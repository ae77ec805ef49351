"""What strategies are played against: a list of secrets, or a host that picks its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeAlias, get_args

from .._support.checks import one_of, whole
from ..board import Board
from ..errors import HostError, WordListError
from ..games import Hangman, Status
from ..scores import StrategyScore
from ..solver import Solver
from ..tracing import trace
from ..wordlist import WordList
from ..wordlist.lengths import chosen_lengths
from .strategies import Custom
from .totals import Game, Scoring
from .unaided import Deal

Clues: TypeAlias = Literal["category", "hint"]
Report: TypeAlias = Callable[[int], object] | None


class Secrets:
    """A game for each secret, in which the solver may be told that secret's clue."""

    def __init__(
        self,
        words: WordList,
        lengths: int | Iterable[int] | None,
        sample: int | None,
        seed: int,
        clues: Clues | None,
        threads: int,
    ) -> None:
        if clues is not None:
            one_of(clues, "clues", get_args(Clues))
        if clues and not (words.categories if clues == "category" else words._engine.hints()):
            raise WordListError(f"no secret has a {clues} to give as its clue")
        pool = words._engine
        chosen = chosen_lengths(lengths, pool.lengths())
        if lengths is not None:
            pool = pool.select(chosen, None, seed)
        self.sampled = sample is not None and whole(sample, "sample") < len(pool)
        self.weighted = pool.weighted
        self._words = words
        self._pool = pool.select(None, sample, seed) if self.sampled else pool
        self._clues = clues
        self._threads = threads

    def __len__(self) -> int:
        return len(self._pool)

    def play(self, solver: Solver, scoring: Scoring, report: Report) -> StrategyScore:
        """The engine plays them all in one call."""
        hardest = min(scoring.hardest, len(self))
        played = solver._engine.play(self._pool, self._threads, hardest, report, self._clues)
        return scoring.of_tallies(*played)

    def deals(self) -> Iterator[Deal]:
        clue_of = self._words.category if self._clues == "category" else self._words.hint
        for secret, weight in zip(self._pool.spellings(), self._pool.weights(), strict=True):
            clue = clue_of(secret) if self._clues else None
            yield Deal(_Kept(secret, self._words), weight, clue)


class _Kept:
    """An honest host with nothing but a board, which is several times quicker than a whole game."""

    def __init__(self, secret: str, words: WordList) -> None:
        self._secret = secret
        self._key = words.key(secret)
        self.board = Board._of(words._engine.opening(secret, None))

    def guess(self, letter: str) -> None:
        self.board = self.board.after(letter, self._key)

    def guess_word(self, word: str) -> None:
        self.board = self.board.after_word(word, self._key)

    def reveal(self) -> str:
        return self._secret


class Cheat:
    """A game for each length, against a host that answers guess by guess."""

    weighted = sampled = False

    def __init__(
        self, host: type[Hangman], words: WordList, lengths: int | Iterable[int] | None, seed: int
    ) -> None:
        self._host = host
        self._words = words
        self._lengths = chosen_lengths(lengths, words._engine.host_lengths())
        self._seed = seed

    def __len__(self) -> int:
        return len(self._lengths)

    def play(self, solver: Solver, scoring: Scoring, report: Report) -> StrategyScore:
        return scoring.of_games(reported((_play(solver, game) for game in self._games()), report))

    def deals(self) -> Iterator[Deal]:
        return map(Deal, self._games())

    def _games(self) -> Iterator[Hangman]:
        return (self._host(self._words, length=n, seed=self._seed) for n in self._lengths)


def _play(solver: Solver, game: Hangman) -> Game:
    asked: list[Board] = []
    if callable(solver.strategy):
        settings = solver.__getstate__()
        settings["strategy"] = _noting(solver.strategy, asked)
        solver = Solver(**settings)
    while game.status is Status.PLAYING:
        letter = solver.suggest(game.board).letter
        if letter is None:
            raise HostError(f"the host left {game.board!r} with no letter to guess")
        game.guess(letter)

    def as_played(board: Board, candidates: list[str]) -> str:
        return next((letter for letter in game.guessed if letter not in board.guessed), "")

    # The engine scores the same letters against the final word, by the rules of any other game.
    replay = trace(game.reveal(), Solver(solver.words, strategy=as_played, lives=solver.lives))
    length, aided = game.length or len(game.board.pattern), len(game.guessed) - len(asked)
    return Game(replay.secret, length, 1.0, replay.won, replay.guesses, replay.misses, aided)


def _noting(strategy: Custom, asked: list[Board]) -> Custom:
    def choose(board: Board, candidates: list[str]) -> str:
        asked.append(board)
        return strategy(board, candidates)

    return choose


def reported(games: Iterable[Game], report: Report) -> Iterator[Game]:
    """The same games, with a report of each as it ends."""
    for count, game in enumerate(games, 1):
        if report:
            report(count)
        yield game
