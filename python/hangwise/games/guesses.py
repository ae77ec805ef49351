"""Typed text, read as a guess at a board."""

from __future__ import annotations

import unicodedata

from .._support.checks import text
from ..board import Board, letter_places
from ..display.wording import counted
from ..errors import GuessError, WordListError
from ..wordlist import WordList
from ..wordlist.variants import variants
from .record import Move


def word_key(words: WordList, word: str) -> str:
    """A guessed word as it is played."""
    try:
        return words.key(text(word, "a guess", GuessError))
    except WordListError as error:
        raise GuessError(str(error)) from None


def guessed_letters(words: WordList, guess: str) -> str:
    """The letter that a guess means, or the letters of a Korean syllable."""
    try:
        return words.letter(guess)
    except GuessError:
        if words.language != "ko" or not isinstance(guess, str):
            raise
        syllable = unicodedata.normalize("NFC", guess.strip())
        if len(syllable) != 1 or not syllable.isalpha():
            raise
        return word_key(words, syllable)


def whole_word(words: WordList, board: Board, word: str, secret: str) -> str:
    """A guess at the whole secret, which only its letters matter to: in the board's shape."""
    key = word_key(words, word)
    return _in_shape(words, board, key, secret) or key


def typed_move(words: WordList, board: Board, typed: str, secret: str | None = None) -> Move:
    """One letter, or as many as the secret has. Anything else is a slip, and raises GuessError.

    A Korean syllable counts as one letter here. `secret` is the secret's key, if it is known.
    """
    try:
        letters = guessed_letters(words, typed)
        return Move(letters if len(letters) == 1 else typed)
    except GuessError:
        shaped = _in_shape(words, board, word_key(words, typed), secret)
    if shaped is None:
        letters = counted(len(letter_places(board.pattern)), "letter")
        raise GuessError(f"type one letter, or the whole secret, which has {letters}")
    return Move(shaped, whole=True)


def _in_shape(words: WordList, board: Board, key: str, secret: str | None) -> str | None:
    """A guess in the board's shape, spelt as the player must have meant it. None if it has none."""
    as_typed = board.shaped(key)
    if as_typed is not None and secret in (as_typed, None):
        return as_typed
    shapes = {variant: board.shaped(variant) for variant in variants(key, words.language)}
    if secret is not None and secret in shapes.values():
        return secret
    # A wrong guess in another spelling costs a life only if it is plainly a guess, and no slip.
    meant = (
        shaped
        for variant, shaped in shapes.items()
        if shaped and (variant in words or ("&" in variant and "&" in board.pattern))
    )
    return as_typed or next(meant, None)
