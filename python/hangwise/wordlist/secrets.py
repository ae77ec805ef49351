"""What hosts, benches and ratings ask of a word list, beyond its public methods.

A *spelling* is an entry in lower case with its accents. A *ticket* is a random 64-bit number.
"""

from __future__ import annotations

from collections.abc import Sequence

from .. import _core
from ..board import Board, board_engine
from ..display.wording import spans
from ..errors import WordListError
from . import WordList


def spelling_of(words: WordList, secret: str) -> str:
    """Any secret, listed or not, as a spelling. Raises WordListError if it cannot be played."""
    return words._engine.orthography.spelling(secret)


def listed_spelling(words: WordList, secret: str) -> str | None:
    """The list's own spelling of a secret, whose accents may differ; None if it is not listed."""
    found = words._engine.find(secret)
    return found[0] if found else None


def opening_board(words: WordList, secret: str, give: str | None) -> Board:
    return Board._of(words._engine.opening(secret, give))


def weighted_spellings(words: WordList, length: int | None = None) -> list[tuple[str, float]]:
    """The entries, by length and then by alphabet."""
    engine = words._engine
    return list(zip(engine.spellings(length), engine.weights(length), strict=True))


def has_hints(words: WordList) -> bool:
    return bool(words._engine.hints())


def is_whole_language(words: WordList) -> bool:
    """Whether the list stands for a language at large, and not for a set of secrets."""
    return words._engine.general


# What a host may draw


def host_lengths(words: WordList) -> list[int]:
    """The lengths at which a host has a word to draw."""
    return words._engine.host_lengths()


def familiar_spellings(words: WordList, length: int) -> list[str]:
    return words._engine.select([length], None, 0, None, True).spellings(length)


def draw(words: WordList, length: int | None, ticket: int) -> str:
    """A word that a host may draw, picked by weight."""
    if (word := words._engine.draw(length, ticket)) is not None:
        return word
    if not (lengths := host_lengths(words)):
        raise WordListError("the list has no word to play")
    raise WordListError(f"no word to play has length {length}; the lengths are {spans(lengths)}")


def drawable(words: WordList, board: Board) -> list[str]:
    """The spellings that fit the board and that a host may draw, by alphabet."""
    return words._engine.plausible(board_engine(board))


def cheat_on_letter(
    words: WordList, board: Board, letter: str, ticket: int, *, look_ahead: bool
) -> str | None:
    """A secret of the largest family, or the one that forces most misses. None if none fits."""
    return words._engine.cheat(board_engine(board), letter, ticket, look_ahead)


def cheat_on_word(words: WordList, board: Board, word: str, ticket: int) -> str | None:
    """A secret that fits the board and is not `word`; None if there is no other."""
    return words._engine.cheat(board_engine(board).denying(word), None, ticket, False)


# Smaller lists, made quickly: they have no report, and cannot be made again in another edition


def of_lengths(words: WordList, lengths: Sequence[int]) -> WordList:
    return WordList._of(words._engine.select(lengths, None, 0), words._traits, None)


def sampled(words: WordList, size: int, seed: int) -> WordList:
    """An even sample, without replacement."""
    return WordList._of(words._engine.select(None, size, seed), words._traits, None)


def in_same_letters(
    words: WordList, spellings: Sequence[str], weights: Sequence[float] | None = None
) -> WordList:
    """Other entries under the letter rules of `words`."""
    engine = _core.Words(spellings, weights, None, words._engine.orthography)
    return WordList._of(engine, words._traits, None)
