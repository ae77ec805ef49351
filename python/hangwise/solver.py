"""A board in, advice out."""

from __future__ import annotations

from . import _core
from ._support.checks import (
    chance,
    flag,
    lives_or_none,
    not_awaitable,
    several,
    text,
    thread_count,
    whole,
)
from ._support.shipped import shipped_for
from .advice import Advice
from .board import Board, asked, joined, notes
from .constants import LONGEST_CLUE
from .errors import BoardError, OptionError, StrategyError
from .wordlist import WordList, as_word_list, list_engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeAlias

    CustomStrategy: TypeAlias = Callable[[Board, list[str]], str]
    _EngineStrategy: TypeAlias = Callable[[_core.Board, list[str]], str]

_NONE = ""


class Solver:
    """Suggests letters. It keeps no state, so one solver serves any number of games and threads.

    `strategy` is a name, or a callable from a `Board` and its candidates to a letter.
    `lives` is what a game starts with, or None for no limit. `effort` is the work that a searched
    strategy may spend on a board. `unknown` is the prior chance that the secret is unlisted:
    by default small for a whole language's list, and 0 for your own.
    """

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        strategy: str | CustomStrategy = "best",
        lives: int | None = 6,
        effort: int | None = None,
        unknown: float | None = None,
        offensive: bool = False,
    ) -> None:
        self._words = as_word_list(words)
        if unknown is None:
            unknown = self._words._traits.unknown
        self._strategy = strategy
        self._lives = lives_or_none(lives)
        self._effort = _core.DEFAULT_EFFORT if effort is None else whole(effort, "effort", 0)
        self._unknown = chance(unknown, "unknown")
        self._offensive = flag(offensive, "offensive")
        # The collector cannot see into the engine. So the engine holds a custom strategy only
        # weakly, or one that holds this solver in turn would never be freed.
        self._custom = _adapted(strategy) if callable(strategy) else None
        self._engine = _core.Solver(
            list_engine(self._words),
            shipped_for(self._words.language),
            _weakly(self._custom) if self._custom else text(strategy, "a strategy", StrategyError),
            self._lives,
            self._effort,
            self._unknown,
            self._offensive,
        )
        # The latest clue, and the engine that was told it: a game asks with one clue many times.
        self._latest: tuple[str, _core.Solver | None] = ("", None)

    @property
    def words(self) -> WordList:
        """The list that candidates come from."""
        return self._words

    @property
    def strategy(self) -> str | CustomStrategy:
        """The strategy, as it was given."""
        return self._strategy

    @property
    def lives(self) -> int | None:
        """The lives that a game starts with; None for no limit."""
        return self._lives

    def suggest(
        self,
        pattern: str | Board,
        missed: str | Iterable[str] = "",
        *,
        clue: str | None = None,
        given: str | Iterable[str] = _NONE,
        free: str | Iterable[str] = _NONE,
    ) -> Advice:
        """Advice for a `Board`, or for a pattern and its missed letters as people type them.

        `clue` is whatever the guesser was told of the secret. `given` and `free` are `Board`'s.
        """
        if clue is None and given is free is _NONE and type(pattern) is type(missed) is str:
            # Plain text skips the checks below, which add over a third to a greedy suggestion.
            try:
                return Advice(self._engine.advise_typed(pattern, missed))
            except UnicodeEncodeError as error:
                if error.object not in (pattern, missed):
                    raise
        engine, clue = self._told(clue)
        return Advice(engine.advise(asked(pattern), notes(missed, (), given, free)), clue)

    def suggest_many(
        self,
        boards: Iterable[Board | str | tuple[Board | str, str | Iterable[str]]],
        *,
        clue: str | None = None,
        threads: int | None = None,
    ) -> list[Advice]:
        """As `suggest` on each board in turn, but on all cores, or at most `threads` of them.

        A board is a `Board`, a pattern, or a pair of a pattern and its missed letters.
        """
        engine, clue = self._told(clue)
        threads = min(thread_count(threads), thread_count(None))
        each = boards if type(boards) is list else _listed(boards)
        # The engine takes plain text as it is. Checking each here would take as long as the advice.
        found = engine.advise_many(each, threads, Advice, clue)
        if found is None:
            each = [self._one_of_many(board, number) for number, board in enumerate(each)]
            found = engine.advise_many(each, threads, Advice, clue)
        return found or []

    def _one_of_many(self, board: Any, number: int) -> _core.Board | str | tuple[str, str]:
        try:
            if not isinstance(board, tuple | list) and getattr(board, "ndim", 0) != 1:
                return asked(board)
            if len(board) != 2:
                raise BoardError("a pair is a pattern and its missed letters")
            pattern, missed = board
            if isinstance(pattern, Board):
                return asked(self._words.board(pattern, missed))
            return text(pattern, "a pattern", BoardError), joined(missed)
        except BoardError as error:
            raise BoardError(f"boards[{number}]: {error}") from None

    def _told(self, clue: str | None) -> tuple[_core.Solver, str | None]:
        """The engine under a clue, and the clue if it tells anything."""
        if clue is None:
            return self._engine, None
        if len(text(clue, "a clue")) > LONGEST_CLUE:
            raise OptionError(f"a clue may have {LONGEST_CLUE:,} characters, not {len(clue):,}")
        latest, engine = self._latest
        if clue != latest:
            engine = self._engine.told(clue) if clue.strip() else None
            self._latest = clue, engine
        return (engine, clue) if engine else (self._engine, None)

    def _trace(
        self, spelling: str, clue: str | None = None
    ) -> tuple[list[tuple[str, bool, str, int]], int, bool]:
        """One game in the engine, for `trace`."""
        return self._told(clue)[0].trace(spelling)

    def _play_all(
        self,
        secrets: WordList,
        threads: int,
        hardest: int,
        progress: Callable[[int], object] | None = None,
        clues: str | None = None,
        play_on: bool = True,
    ) -> tuple[list[_core._GameColumns], list[tuple[str, int, int]]]:
        """A game on each secret in the engine, for `bench`."""
        return self._engine.play(list_engine(secrets), threads, hardest, progress, clues, play_on)

    def __getstate__(self) -> dict[str, Any]:
        names = ("words", "strategy", "lives", "effort", "unknown", "offensive")
        return {name: getattr(self, f"_{name}") for name in names}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Solver.__init__(self, **state)

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in self.__getstate__().items())
        return f"Solver({settings})"


def suggest(
    pattern: str | Board,
    missed: str | Iterable[str] = "",
    *,
    words: WordList | Iterable[str] | None = None,
    strategy: str | CustomStrategy = "best",
    lives: int | None = 6,
    effort: int | None = None,
    unknown: float | None = None,
    offensive: bool = False,
    clue: str | None = None,
    given: str | Iterable[str] = "",
    free: str | Iterable[str] = "",
) -> Advice:
    """Advice for one board. The options are `Solver`'s."""
    solver = Solver(
        words, strategy=strategy, lives=lives, effort=effort, unknown=unknown, offensive=offensive
    )
    return solver.suggest(pattern, missed, clue=clue, given=given, free=free)


def _listed(boards: object) -> list[Any]:
    if hasattr(boards, "items") and getattr(boards, "ndim", 0) != 1:
        # Going through it would give its keys, which can pass for boards.
        way = "itertuples(index=False)" if hasattr(boards, "itertuples") else "items()"
        raise BoardError(f"boards cannot be a {type(boards).__name__}: give its {way}")
    return [boards] if isinstance(boards, Board) else list(several(boards, "boards", BoardError))


def _weakly(strategy: _EngineStrategy) -> _EngineStrategy:
    import weakref

    weak: _EngineStrategy = weakref.proxy(strategy)
    return weak


def _adapted(strategy: CustomStrategy) -> _EngineStrategy:
    """A user's strategy in the form that the engine calls."""

    def choose(board: _core.Board, candidates: list[str]) -> str:
        answer = not_awaitable(strategy(Board._of(board), candidates))
        return text(answer, f"the strategy's letter for {board.pattern}", StrategyError)

    return choose
