"""The guesser's side of a game whose secret someone else holds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

from .._support.checks import flag, lives_or_none, text, whole
from ..advice import Advice
from ..board import Board, Status, answers, corrections
from ..constants import LONGEST_PATTERN
from ..errors import BoardError, GuessError, OptionError
from ..solver import Solver
from . import saving
from .guesses import word_key
from .sealing import Format

_ASSISTANT = Format("assistant", 1)
# A saved step holds only what differs from the step before, and the first what differs from this.
_NOTHING_KNOWN: dict[str, Any] = {
    "pattern": "",
    "missed": "",
    "denied": [],
    "given": "",
    "free": "",
    "clue": None,
}


class Assistant:
    """Keeps the board as the answers come in, and advises on it.

    `board` is a length, a pattern as people type it, or a `Board`; `given` and `free` are a
    `Board`'s. With `crossword` every letter shown is given, now and later, as with a host who shows
    one occurrence at a time. `clue` is what the guesser has been told.

    An answer that contradicts an earlier one raises `BoardError` and changes nothing: a host's
    mistake is put right with `correct` or `correct_board`. Play may go on after the last life.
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
        self._solver = _checked(solver) or Solver()
        self._crossword = flag(crossword, "crossword")
        board = self._solver.words.board(
            _blanks_for_length(board), missed, given=given, free=free, crossword=self._crossword
        )
        # The board and the clue after each answer, for `undo`.
        self._steps: list[tuple[Board, str | None]] = []
        self._add(board, _clue_or_none(clue))

    @property
    def advice(self) -> Advice:
        """The solver's advice on the board as it stands."""
        return self._advice

    @property
    def board(self) -> Board:
        """All that is known."""
        return self.advice.board

    @property
    def clue(self) -> str | None:
        """What the guesser was told. `advice.clue` is None if the solver makes nothing of it."""
        return self._steps[-1][1]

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

    def is_answered(self, letter: str) -> bool:
        """Whether all the places of a letter are known, so that only `correct` can change them."""
        return self._solver.words.letter(letter) in answers.settled(self.board)

    def correct(self, letter: str, positions: Iterable[int] = ()) -> None:
        """Replaces the answer about `letter`, and keeps all others. No position makes it a miss.

        A life that the wrong answer cost comes back.
        """
        letter = self._solver.words.letter(letter)
        given_places = self._given_places(letter)
        self._advance(
            corrections.with_corrected_letter(
                self.board, letter, positions, given_places, more=self._crossword
            )
        )

    def correct_board(self, board: int | str) -> None:
        """Replaces the length, or the whole pattern, and keeps the letters that were played.

        With lengths alone, the letters stay at their positions. With a pattern, a letter that was
        played is a miss unless it shows there.
        """
        typed = text(_blanks_for_length(board), "a pattern", BoardError)
        pattern = self._solver.words.board(typed).pattern
        self._advance(corrections.with_corrected_pattern(self.board, pattern, more=self._crossword))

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
        """Takes back the last answer, correction or clue. False when there is none."""
        if len(self._steps) == 1:
            return False
        board, clue = self._steps[-2]
        self._advice = self._solver.suggest(board, clue=clue)
        self._steps.pop()
        return True

    def __repr__(self) -> str:
        return f"<Assistant at {self.board!r}>"

    # Saving

    def to_json(self) -> str:
        """The game so far as versioned JSON, without the solver. `undo` still works afterwards."""
        changes, known = [], _NOTHING_KNOWN
        for board, clue in self._steps:
            step = board.to_dict() | {"clue": clue}
            changes.append({name: value for name, value in step.items() if value != known[name]})
            known = step
        settings = {"lives": self._solver.lives, "crossword": self._crossword}
        list_fields = saving.list_fields(self._solver.words)
        return _ASSISTANT.seal({**list_fields, **settings, "steps": changes})

    @classmethod
    def from_json(cls, saved: str | bytes, *, solver: Solver | None = None) -> Self:
        """Resumes with a solver on the same list. The default one has the lives that were saved."""
        fields, solver = _ASSISTANT.unseal(saved), _checked(solver)
        assistant = cls.__new__(cls)
        with _ASSISTANT.reading():
            assistant._solver = solver or Solver(lives=lives_or_none(fields["lives"]))
            assistant._crossword = flag(fields["crossword"], "crossword")
            words = assistant._solver.words
            saving.list_of(fields, words)
            steps, known = [], _NOTHING_KNOWN
            for changes in fields["steps"]:
                known = known | changes
                parts = {name: value for name, value in known.items() if name != "clue"}
                steps.append((words.board(Board(**parts)), _clue_or_none(known["clue"])))
            *assistant._steps, last = steps
        assistant._add(*last)
        return assistant

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Releases 1.0.0 and 1.1.0 pickled each step's advice, and 1.0.0 no clue or house rule.
        if history := state.pop("_history", None):
            clues = state.pop("_clues", [None] * len(history))
            steps = list(zip((advice.board for advice in history), clues, strict=True))
            state = {"_crossword": False, "_steps": steps, "_advice": history[-1]} | state
        vars(self).update(state)

    def _given_places(self, letter: str) -> set[int]:
        """Where the letter stood when it last counted as given."""
        board = self.board
        boards = [earlier for earlier, _ in self._steps]
        if self._crossword and letter not in board.missed:
            # Here every answer counts as given, so only the opening board tells them apart.
            boards = boards[:1]
        for earlier in reversed(boards):
            if letter in earlier.given and len(earlier.pattern) == len(board.pattern):
                return {place for place, cell in enumerate(earlier.pattern) if cell == letter}
        return set()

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
        self._advice = self._solver.suggest(board, clue=clue)
        self._steps.append((self._advice.board, clue))


def _checked(solver: Solver | None) -> Solver | None:
    if solver is not None and not isinstance(solver, Solver):
        raise OptionError(f"solver must be a Solver, not {type(solver).__name__}")
    return solver


def _blanks_for_length(board: int | str | Board) -> str | Board:
    if isinstance(board, str | Board):
        return board
    return "_" * whole(board, "the length", most=LONGEST_PATTERN)


def _clue_or_none(clue: str | None) -> str | None:
    return None if clue is None else text(clue, "a clue").strip() or None
