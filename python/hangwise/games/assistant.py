"""The guesser's side of a game whose secret someone else holds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._support.checks import flag, text, whole
from ..advice import Advice
from ..board import Board, Status, answers
from ..constants import LONGEST_PATTERN
from ..errors import BoardError, GuessError, OptionError
from ..solver import Solver
from .guesses import word_key


class Assistant:
    """Keeps the board as the answers come in, and advises on it.

    `board` is a length, a pattern as people type it, or a `Board`; `given` and `free` are a
    `Board`'s. With `crossword` every letter shown is given, now and later, as with a host who shows
    one occurrence at a time. `clue` is what the guesser has been told.

    An answer that contradicts an earlier one raises `BoardError` and changes nothing. Play may go
    on after the last life.
    """

    def __init__(
        self,
        board: int | str | Board,
        missed: str | Iterable[str] = "",
        *,
        solver: Solver | None = None,
        clue: str | None = None,
        given: str | Iterable[str] = "",
        free: str | Iterable[str] = "",
        crossword: bool = False,
    ) -> None:
        if solver is not None and not isinstance(solver, Solver):
            raise OptionError(f"solver must be a Solver, not {type(solver).__name__}")
        self._solver = solver or Solver()
        self._crossword = flag(crossword, "crossword")
        if not isinstance(board, str | Board):
            board = "_" * whole(board, "the length", most=LONGEST_PATTERN)
        board = self._solver.words.board(
            board, missed, given=given, free=free, crossword=self._crossword
        )
        self._history: list[Advice] = []
        self._clues: list[str | None] = []
        self._add(board, _clue_or_none(clue))

    @property
    def advice(self) -> Advice:
        """The solver's advice on the board as it stands."""
        return self._history[-1]

    @property
    def board(self) -> Board:
        """All that is known."""
        return self.advice.board

    @property
    def clue(self) -> str | None:
        """What the guesser was told. `advice.clue` is None if the solver makes nothing of it."""
        return self._clues[-1]

    @property
    def lives_left(self) -> int | None:
        """Of the solver's lives; None for no limit."""
        return self.board.lives_left(self._solver.lives)

    @property
    def status(self) -> Status:
        """Lost once the lives are gone, even if the word is completed afterwards."""
        return self.board.status(self._solver.lives)

    def answer(self, letter: str, positions: Iterable[int] = ()) -> None:
        """Records where `letter` stands, or with no new position a miss.

        Positions count from 1, and pass over spaces and punctuation.
        """
        letter = self._solver.words.letter(letter)
        self._advance(answers.with_letter(self.board, letter, positions, more=self._crossword))

    def show(self, pattern: str) -> None:
        """Records a new board, as people type it. It may show any new letters, or all of them."""
        self._advance(answers.with_pattern(self.board, self._read(pattern), more=self._crossword))

    def enter(self, word: str, number: int | None = None) -> None:
        """Records one word of a phrase. Its new letters are given: other words may hide more.

        `number` says which word it is, from 1. It is needed only where several could be meant.
        """
        self._advance(answers.with_word(self.board, word_key(self._solver.words, word), number))

    def deny(self, word: str) -> None:
        """Records a wrong guess at the secret, or at one word of a phrase. It costs a life."""
        board, key = self.board, word_key(self._solver.words, word)
        denied = [*board.denied, answers.wrong_guess(board, key) or key]
        self._advance(answers.changed(board, denied=denied))

    def is_slip(self, word: str) -> bool:
        """Whether text has the letters neither of the secret nor of an unfinished word of it."""
        try:
            return answers.wrong_guess(self.board, word_key(self._solver.words, word)) is None
        except GuessError:
            return True

    def tell(self, clue: str | None) -> None:
        """Records a clue in place of the last; None for none."""
        if (clue := _clue_or_none(clue)) != self.clue:
            self._add(self.board, clue)

    def undo(self) -> bool:
        """Takes back the last answer or clue. False when there is none."""
        if len(self._history) == 1:
            return False
        self._history.pop()
        self._clues.pop()
        return True

    def __repr__(self) -> str:
        return f"<Assistant at {self.board!r}>"

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Release 1.0.0 pickled neither.
        vars(self).update({"_crossword": False, "_clues": [None] * len(state["_history"])} | state)

    def _read(self, typed: str) -> str:
        pattern = self._solver.words.board(text(typed, "a pattern", BoardError)).pattern
        known = self.board.pattern
        if "_" not in typed and len(pattern) == len(known):
            # In `x-ray` the dash was read as a blank, but we know it for a hyphen.
            pairs = zip(known, pattern, strict=True)
            pattern = "".join(old if new == "_" and old in "?.*-" else new for old, new in pairs)
        # The whole secret is judged by its letters alone.
        return pattern if "_" in pattern else self.board.shaped(pattern) or pattern

    def _advance(self, board: Board) -> None:
        if board.pattern in board.denied:
            raise BoardError(f"{board.pattern!r} cannot be both the word and a wrong guess")
        if board != self.board:
            self._add(board, self.clue)

    def _add(self, board: Board, clue: str | None) -> None:
        self._history.append(self._solver.suggest(board, clue=clue))
        self._clues.append(clue)


def _clue_or_none(clue: str | None) -> str | None:
    return None if clue is None else text(clue, "a clue").strip() or None
