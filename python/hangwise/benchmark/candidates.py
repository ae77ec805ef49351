"""The words that fit the boards of a bench, looked up only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import overload

from ..board import Board
from ..solver import Solver
from ..wordlist import WordList

# The first boards of all games are the same few, and have the most candidates.
_REMEMBERED_BOARDS = 1024


class Finder:
    def __init__(self, words: WordList) -> None:
        # The words are the same under any strategy, so the cheapest one finds them.
        self._solver = Solver(words, strategy="count", unknown=0, offensive=True)
        self._remembered = lru_cache(_REMEMBERED_BOARDS)(self._look_up)

    def _look_up(self, board: Board, clue: str | None) -> list[str]:
        return self._solver.suggest(board, clue=clue).words()

    def words(self, board: Board, clue: str | None) -> list[str]:
        """A list that is the caller's to change."""
        return self._remembered(board, clue).copy()

    def count(self, board: Board, clue: str | None) -> int:
        return self._solver.suggest(board, clue=clue).count


class Candidates(Sequence[list[str]]):
    """The candidates of each of several boards, each found when it is read."""

    def __init__(self, lookups: list[Callable[[], list[str]]]) -> None:
        self._lookups = lookups

    def __len__(self) -> int:
        return len(self._lookups)

    @overload
    def __getitem__(self, index: int) -> list[str]: ...
    @overload
    def __getitem__(self, index: slice) -> list[list[str]]: ...
    def __getitem__(self, index: int | slice) -> list[str] | list[list[str]]:
        if isinstance(index, slice):
            return [look_up() for look_up in self._lookups[index]]
        return self._lookups[index]()
