"""A game whose guesser is a program that may answer anything."""

from __future__ import annotations

from typing import Protocol

from .._support.checks import text
from ..board import Board, Status
from ..errors import GuessError
from ..wordlist import WordList
from .guesses import guessed_letters, typed_move
from .record import Move


class Host(Protocol):
    """As much of a `Hangman` as a referee needs."""

    @property
    def board(self) -> Board: ...
    def guess(self, letter: str) -> object: ...
    def guess_word(self, word: str) -> object: ...
    def reveal(self) -> str: ...


class Referee:
    """Passes answers to a host, and counts the lives, so that play can go on after the last.

    A host lets a repeat or a slip go free. Here each costs a life, so that every game ends.
    """

    def __init__(self, host: Host, words: WordList, lives: int | None) -> None:
        self.host = host
        self.board = host.board
        self.guesses = 0
        self.senseless = 0
        self._words = words
        self._lives = lives

    def play(self, answer: object) -> bool:
        """Plays a new letter or a new word of the board's shape. False for anything else."""
        self.guesses += 1
        move = self._new_move(answer)
        if move is None:
            self.senseless += 1
            return False
        (self.host.guess_word if move.whole else self.host.guess)(move.text)
        self.board = self.host.board
        return True

    def _new_move(self, answer: object) -> Move | None:
        try:
            move = typed_move(self._words, self.board, text(answer, "a guess", GuessError))
        except GuessError:
            return None
        if move.whole:
            return None if move.text in self.board.denied else move
        is_repeat = set(guessed_letters(self._words, move.text)) <= set(self.board.guessed)
        return None if is_repeat else move

    @property
    def misses(self) -> int:
        return self.board.misses + self.senseless

    @property
    def lives_left(self) -> int | None:
        left = self.board.lives_left(self._lives)
        return None if left is None else max(left - self.senseless, 0)

    @property
    def status(self) -> Status:
        """Lost once the lives are gone, even if the word is completed afterwards."""
        return Status.LOST if self.lives_left == 0 else self.board.status(None)
