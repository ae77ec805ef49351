"""Typed text, read as a guess at a board."""

from __future__ import annotations

from .._support.checks import text
from ..board import Board, letter_places
from ..display.wording import counted
from ..errors import GuessError, WordListError
from ..wordlist import WordList
from .record import Move


def word_key(words: WordList, word: str) -> str:
    """A guessed word as it is played."""
    try:
        return words.key(text(word, "a guess", GuessError))
    except WordListError as error:
        raise GuessError(str(error)) from None


def whole_word(words: WordList, board: Board, word: str) -> str:
    """A guess at the whole secret, which only its letters matter to: in the board's shape."""
    key = word_key(words, word)
    return board.shaped(key) or key


def typed_move(words: WordList, board: Board, typed: str) -> Move:
    """One letter, or as many as the secret has. Anything else is a slip, and raises GuessError."""
    try:
        return Move(words.letter(typed))
    except GuessError:
        shaped = board.shaped(word_key(words, typed))
    if shaped is None:
        letters = counted(len(letter_places(board.pattern)), "letter")
        raise GuessError(f"type one letter, or the whole secret, which has {letters}")
    return Move(shaped, whole=True)
