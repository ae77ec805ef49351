"""The strategies that a bench is given: their names, and those that take many boards at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from .._support.checks import not_awaitable, several, text, whole
from ..board import Board
from ..errors import StrategyError

Custom: TypeAlias = Callable[[Board, list[str]], str]
Strategy: TypeAlias = str | Custom


class Batched:
    """A strategy that `bench` asks about up to `size` boards at once, each of another game.

    `choose` gets the boards and their candidates, and returns an answer for each. A board's
    candidates are looked up only if it asks for them. On the bench it always plays unaided.
    """

    def __init__(
        self,
        choose: Callable[[list[Board], Sequence[list[str]]], Iterable[str]],
        *,
        size: int = 256,
    ) -> None:
        if not callable(choose):
            raise StrategyError(f"a batched strategy is a function, not {type(choose).__name__}")
        self.choose = choose
        self.size = whole(size, "size")
        self.__name__ = _name_of(choose)

    def __call__(self, board: Board, candidates: list[str]) -> str:
        """A batch of one, so that it serves wherever a strategy does."""
        return answers_of(self, [board], [candidates])[0]

    def __repr__(self) -> str:
        return f"Batched({self.__name__}, size={self.size})"


def answers_of(strategy: Custom, boards: list[Board], candidates: Sequence[list[str]]) -> list[str]:
    """What a strategy says on each board, which may be anything."""
    if not isinstance(strategy, Batched):
        questions = zip(boards, candidates, strict=True)
        return [not_awaitable(strategy(*question)) for question in questions]
    answers = not_awaitable(strategy.choose(list(boards), candidates))
    try:
        each = iter(answers)
    except TypeError:
        gave = type(answers).__name__
    else:
        if len(listed := list(each)) == len(boards):
            return [not_awaitable(answer) for answer in listed]
        gave = f"{len(listed):,}"
    raise StrategyError(
        f"{strategy.__name__} must return an answer for each board: {len(boards):,}, not {gave}"
    )


def named(
    strategies: Strategy | Iterable[Strategy] | Mapping[str, Strategy],
) -> dict[str, Strategy]:
    """Each strategy once, under a name of its own."""
    found: dict[str, Strategy] = {}
    if isinstance(strategies, Mapping):
        found = {text(name, "a strategy's name"): each for name, each in strategies.items()}
    else:
        lone = not isinstance(strategies, Iterable)
        for strategy in several([strategies] if lone else strategies, "strategies", StrategyError):
            if not callable(strategy):
                text(strategy, "a strategy", StrategyError)
            if strategy not in found.values():
                name = _name_of(strategy)
                found[f"{name} #{len(found) + 1}" if name in found else name] = strategy
    if not found:
        raise StrategyError("the bench needs at least one strategy")
    return found


def _name_of(strategy: object) -> str:
    if isinstance(strategy, str):
        return strategy
    return getattr(strategy, "__name__", type(strategy).__name__)
