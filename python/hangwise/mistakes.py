"""What the person who holds the word may have got wrong."""

from __future__ import annotations

from ._support.values import Value
from .board import Board, letter_places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from . import _core


class Mistake(Value):
    """One explanation of a board by an error of the host's."""

    __module__ = "hangwise"

    word: str
    """What the host would have in mind. In a phrase it is the one word that is affected."""
    chance: float
    """That the host does, out of all explanations of the board."""
    kind: Literal["answer", "spelling"]
    """The likelier error: a letter was answered wrongly, or the host's word is one edit off."""
    letter: str | None = None
    """For an answer, the letter."""
    board: Board | None = None
    """For an answer, the board as it should be."""
    spelling: str | None = None
    """For a misspelling, how the host likeliest spells it, with `_` for a blank too many."""
    finish: str | None = None
    """For a misspelling, the letters that `spelling` has in the word's blanks."""

    def __init__(self, found: _core._Mistake, /) -> None:
        self.word, self.chance, answer, misspelling = found
        if answer is not None:
            self.kind, self.letter, self.board = "answer", answer[0], Board._of(answer[1])
        if misspelling is not None:
            self.kind, (self.spelling, self.finish) = "spelling", misspelling

    @property
    def positions(self) -> list[int] | None:
        """For an answer, where the letter stands, from 1, as `Assistant.correct` takes it."""
        if self.board is None:
            return None
        pattern = self.board.pattern
        places = enumerate(letter_places(pattern), 1)
        return [position for position, place in places if pattern[place] == self.letter]

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "chance": self.chance,
            "kind": self.kind,
            "letter": self.letter,
            "positions": self.positions,
            "board": None if self.board is None else self.board.to_dict(),
            "spelling": self.spelling,
            "finish": self.finish,
        }
