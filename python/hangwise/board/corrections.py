"""What a board becomes when the host takes back an earlier answer, or the length."""

from __future__ import annotations

from collections.abc import Iterable

from ..errors import BoardError
from . import Board, letter_places
from .answers import changed, with_places


def with_corrected_letter(
    board: Board, letter: str, positions: Iterable[int], given_places: set[int], *, more: bool
) -> Board:
    """As if `letter` had been answered with `positions`, and all else as it was.

    `given_places` are where the letter was shown unasked. Those were no answer, and so they stay.
    """
    pattern = "".join(
        "_" if cell == letter and place not in given_places else cell
        for place, cell in enumerate(board.pattern)
    )
    unasked = changed(
        board,
        pattern=pattern,
        missed=board.missed.replace(letter, ""),
        given=board.given.replace(letter, "") + letter * (letter in pattern),
        free=board.free.replace(letter, ""),
    )
    is_free = letter in board.free
    answered = with_places(unasked, letter, positions, more=more and not is_free)
    if not is_free:
        return answered
    return changed(answered, missed=unasked.missed, free=board.free)


def with_corrected_pattern(board: Board, pattern: str, *, more: bool) -> Board:
    """Another pattern, of any length. A letter that was played is a miss unless it shows there.

    A pattern of blanks alone gives only the lengths, and the letters keep their positions.
    """
    if not _shown_letters(pattern):
        pattern = _with_letters_of(board.pattern, pattern)
    shown, free = _shown_letters(pattern), set(board.free)
    new = shown - _shown_letters(board.pattern) - free
    given = (set(board.given) | new if more else set(board.given)) & shown
    # A given letter that was asked for in vain both shows and is a miss.
    asked_in_vain = given & set(board.missed) - new
    missed = (set(board.guessed) - free - shown) | asked_in_vain
    return changed(board, pattern=pattern, missed="".join(missed), given="".join(given))


def _shown_letters(pattern: str) -> set[str]:
    return {pattern[place] for place in letter_places(pattern)} - {"_"}


def _with_letters_of(old: str, blanks: str) -> str:
    """Positions count from the start of each word, if there are still as many words."""
    old_words, new_words = old.split(" "), blanks.split(" ")
    if len(old_words) != len(new_words):
        return _filled_from_the_start(old, blanks)
    return " ".join(map(_filled_from_the_start, old_words, new_words))


def _filled_from_the_start(old: str, blanks: str) -> str:
    cells, places = list(blanks), letter_places(blanks)
    for number, old_place in enumerate(letter_places(old)):
        if number < len(places):
            cells[places[number]] = old[old_place]
        elif old[old_place] != "_":
            raise BoardError(
                f"{old[old_place]!r} would stand past the end: give the whole board as it should be"
            )
    return "".join(cells)
