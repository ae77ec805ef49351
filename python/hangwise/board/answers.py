"""What a host's answer makes of a board, or which earlier answer it contradicts."""

from __future__ import annotations

from collections.abc import Iterable

from .._support.checks import several, whole
from ..display.wording import counted
from ..errors import BoardError, GuessError
from . import Board, letter_places


def with_letter(board: Board, letter: str, positions: Iterable[int], *, more: bool) -> Board:
    """After `letter` was asked for. With `more`, the host may have kept some of it back."""
    if not board.blanks:
        raise GuessError("the word is complete")
    if letter in settled(board):
        raise BoardError(f"{letter!r} {_earlier(board, letter)}")
    return with_places(board, letter, positions, more=more)


def with_places(board: Board, letter: str, positions: Iterable[int], *, more: bool) -> Board:
    """As `with_letter`, for a letter that is known to be open."""
    places, cells = letter_places(board.pattern), list(board.pattern)
    for typed in several(positions, "positions"):
        position = whole(typed, "a position", least=0)
        if not 1 <= position <= len(places):
            raise BoardError(f"there is no position {position}: they run 1 to {len(places)}")
        place = places[position - 1]
        if cells[place] not in ("_", letter):
            raise BoardError(f"position {position} already holds {cells[place]!r}")
        cells[place] = letter
    if (pattern := "".join(cells)) == board.pattern:
        return board if letter in board.free else changed(board, missed=board.missed + letter)
    return with_pattern(board, pattern, more=more)


def with_pattern(board: Board, pattern: str, *, more: bool) -> Board:
    """After new letters were shown. With `more`, they may hide in the blanks as well."""
    if len(pattern) != len(board.pattern):
        raise BoardError(f"that board has length {len(pattern)}, not {len(board.pattern)}")
    numbers = {place: number for number, place in enumerate(letter_places(board.pattern), 1)}
    closed, shown = settled(board), set()
    for place, (old, new) in enumerate(zip(board.pattern, pattern, strict=True)):
        if old == new:
            continue
        if place not in numbers or not letter_places(new):
            raise BoardError(f"that board has another shape than {board.pattern}")
        if old != "_":
            raise BoardError(f"position {numbers[place]} already holds {old!r}")
        if new in board.missed:
            raise BoardError(f"{new!r} was a miss, so it cannot be at {numbers[place]}")
        if new in closed:
            raise BoardError(f"{new!r} {_earlier(board, new)}, and not at {numbers[place]}")
        shown.add(new)
    given = set(board.given) | (shown - set(board.free)) if more else set(board.given) - shown
    return changed(board, pattern=pattern, given="".join(given))


def with_word(board: Board, key: str, number: int | None) -> Board:
    """After one word of a phrase became known. The other words may still hide its letters."""
    slots = board.pattern.split(" ")
    if number is None:
        number = _only_place(board, key)
    elif not 1 <= whole(number, "a word's number", least=0) <= len(slots):
        raise BoardError(f"there is no word {number}: they run 1 to {len(slots)}")
    if (word := _shaped(slots[number - 1], key)) is None:
        letters = counted(len(letter_places(slots[number - 1])), "letter")
        raise BoardError(f"word {number} has {letters}")
    if bare(word) in board.denied:
        raise BoardError(f"{word!r} cannot be both a word and a wrong guess")
    slots[number - 1] = word
    return with_pattern(board, " ".join(slots), more=True)


def wrong_guess(board: Board, key: str) -> str | None:
    """A guess in the shape of the secret, or of one unfinished word of it; None for a slip."""
    if (shaped := board.shaped(key)) is not None:
        return shaped
    return next((bare(word) for word in _open_places(board, key).values()), None)


def bare(word: str) -> str:
    """A word of a phrase without the punctuation around it."""
    places = letter_places(word)
    return word[places[0] : places[-1] + 1]


def changed(board: Board, **parts: str | list[str]) -> Board:
    fields = board.to_dict()
    fields.update(parts)
    return Board(**fields)


def settled(board: Board) -> set[str]:
    """The letters whose places are all known.

    The free ones are reported together or one by one, so one that does not show yet stays open
    on a board of lengths alone, and until another letter has been played.
    """
    guessed, free = set(board.guessed), set(board.free)
    is_open = guessed <= free or board.blanks == len(letter_places(board.pattern))
    return guessed - (free - set(board.pattern)) if is_open else guessed


def _earlier(board: Board, letter: str) -> str:
    if letter in board.free:
        return "was free"
    return "was a miss before" if letter in board.missed else "was placed before"


def _shaped(slot: str, key: str) -> str | None:
    return Board(slot).shaped(key) if letter_places(slot) else None


def _open_places(board: Board, key: str) -> dict[int, str]:
    """`key` in the shape of each unfinished word that has as many letters, by its number."""
    slots = enumerate(board.pattern.split(" "), 1)
    return {number: word for number, slot in slots if "_" in slot and (word := _shaped(slot, key))}


def _only_place(board: Board, key: str) -> int:
    """The number of the one word that `key` can be."""
    fitting, objections = [], []
    for number in _open_places(board, key):
        try:
            with_word(board, key, number)
            fitting.append(number)
        except BoardError as objection:
            objections.append(objection)
    if len(fitting) > 1:
        numbers = " or ".join(map(str, fitting))
        raise BoardError(f"{key!r} may be word {numbers}: give its number")
    if not fitting:
        letters = counted(len(letter_places(key)), "letter")
        raise next(iter(objections), BoardError(f"no unfinished word has {letters}"))
    return fitting[0]
