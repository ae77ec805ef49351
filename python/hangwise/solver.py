"""A board in, advice out."""

from __future__ import annotations

from . import _core
from ._checks import chance, lives_or_none, text, whole
from .advice import Advice
from .board import Board, joined
from .errors import BoardError, StrategyError
from .wordlist import WordList, as_word_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeAlias

    CustomStrategy: TypeAlias = Callable[[Board, list[str]], str]

# The prior chance that a friend's secret is not among the built-in words.
_BUILT_IN_UNKNOWN = 0.02


class Solver:
    """Suggests letters. It keeps no state, so one solver serves any number of games and threads.

    `strategy` is a name, or a callable from a `Board` and its candidates to a letter.
    `lives` is what a game starts with, or None for no limit. `effort` is the work that a searched
    strategy may spend on a board. `unknown` is the prior chance that the secret is unlisted:
    by default small for the built-in list, and 0 for any other.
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
            unknown = _BUILT_IN_UNKNOWN if self._words._built_in else 0.0
        self._strategy = strategy
        self._lives = lives_or_none(lives)
        self._effort = _core.DEFAULT_EFFORT if effort is None else whole(effort, "effort", 0)
        self._unknown = chance(unknown, "unknown")
        self._offensive = bool(offensive)
        self._engine = _core.Solver(
            self._words._engine,
            _adapted(strategy)
            if callable(strategy)
            else text(strategy, "a strategy", StrategyError),
            self._lives,
            self._effort,
            self._unknown,
            self._offensive,
        )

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

    def suggest(self, pattern: str | Board, missed: str | Iterable[str] = "") -> Advice:
        """Advice for a `Board`, or for a pattern and its missed letters as people type them."""
        if type(pattern) is str and type(missed) is str:
            # The checks below would add a tenth to the time of a suggestion.
            try:
                return Advice(self._engine.advise_typed(pattern, missed))
            except UnicodeEncodeError as error:
                if error.object not in (pattern, missed):
                    raise
        if not isinstance(pattern, Board):
            typed = text(pattern, "a pattern", BoardError), joined(missed)
            return Advice(self._engine.advise_typed(*typed))
        shown, known_missed, denied = pattern._parts
        all_missed = f"{known_missed},{joined(missed)}" if missed else known_missed
        return Advice(self._engine.advise(shown, all_missed, denied))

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
) -> Advice:
    """Advice for one board. The options are `Solver`'s."""
    solver = Solver(
        words, strategy=strategy, lives=lives, effort=effort, unknown=unknown, offensive=offensive
    )
    return solver.suggest(pattern, missed)


def _adapted(strategy: CustomStrategy) -> Callable[[str, str, list[str], list[str]], str]:
    """A user's strategy in the form that the engine calls."""

    def choose(pattern: str, missed: str, denied: list[str], candidates: list[str]) -> str:
        answer = strategy(Board(pattern, missed, denied=denied), candidates)
        return text(answer, f"the strategy's letter for {pattern}", StrategyError)

    return choose
