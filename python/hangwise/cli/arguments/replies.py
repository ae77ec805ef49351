"""The replies that `assist` understands."""

from __future__ import annotations

import re

from ... import Assistant, BoardError, GuessError, letter_places, matches
from .places import read_places

_YES = ("yes", "yeah", "hit")
# `t 2 4`, `t2`, `t: no`
_LETTER_AND_REST = re.compile(r"([^\W\d_])(?:[ ,:]+|(?=[0-9]))(.+)")
# `lion`, `2 lion`, `2: don't`
_ONE_WORD = re.compile(r"(?:([0-9]{1,9})[ :=]+)?([^\W\d_][^\s_?*/]*)")


def record_reply(assistant: Assistant, letter: str | None, reply: str) -> bool:
    """Reads an answer about `letter`, or about whatever the reply names.

    Returns whether it corrected an earlier answer.
    """
    first, _, rest = reply.partition(" ")
    command = "" if _is_board(assistant, reply) else first.lower()
    if reply.lower() == "done":
        return _accept_answer(assistant)
    if reply.lower() in _YES:
        raise GuessError("say where: type the positions, or the new board")
    if command in ("clue", "clue:"):
        assistant.tell(rest)
    elif command == "not" and rest:
        _deny(assistant, rest)
    elif command in ("fix", "length") and rest:
        _fix(assistant, rest)
        return True
    elif letter and (places := _places(assistant, reply)) is not None:
        assistant.answer(letter, places)
    elif about := _letter_and_places(assistant, reply):
        is_correction = assistant.is_answered(about[0])
        (assistant.correct if is_correction else assistant.answer)(*about)
        return is_correction
    elif (word := _ONE_WORD.fullmatch(reply)) and _is_part(assistant, reply):
        assistant.enter(word[2], int(word[1]) if word[1] else None)
    else:
        return _show(assistant, letter, reply)
    return False


def _accept_answer(assistant: Assistant) -> bool:
    if (secret := assistant.advice.summary.answer) is None:
        raise GuessError("no word has been named: type the whole word")
    assistant.show(secret)
    return False


def _deny(assistant: Assistant, word: str) -> None:
    if assistant.is_slip(word):
        raise GuessError(f"{word[:80]!r} has too many or too few letters for this board")
    assistant.deny(word)


def _fix(assistant: Assistant, correction: str) -> None:
    if about := _letter_and_places(assistant, correction):
        assistant.correct(*about)
    else:
        assistant.correct_board(correction)


def _show(assistant: Assistant, letter: str | None, typed: str) -> bool:
    before = assistant.board
    try:
        assistant.show(typed)
    except BoardError as error:
        # A board that contradicts the answers may well be a typing error, so it must be meant.
        raise BoardError(f"{error}; if that was a mistake, put fix before the board") from None
    if letter and assistant.board == before:
        assistant.answer(letter)  # The same board again: the letter missed.
    return False


def _places(assistant: Assistant, reply: str) -> list[int] | None:
    """`first` is a place, unless it is the secret on a board whose first place is taken."""
    pattern = assistant.board.pattern
    cells = [pattern[place] for place in letter_places(pattern)]
    places = read_places(reply, len(cells))
    if places and reply.isalpha() and matches(reply, assistant.board):
        is_open = places[0] <= len(cells) and cells[places[0] - 1] == "_"
        return places if is_open else None
    return places


def _letter_and_places(assistant: Assistant, reply: str) -> tuple[str, list[int]] | None:
    """`t 2 4`, or `t also 4` to keep the places that it has."""
    if not (parts := _LETTER_AND_REST.fullmatch(reply)):
        return None
    letter, rest = parts[1], parts[2].lower()
    pattern = assistant.board.pattern
    cells = [pattern[place] for place in letter_places(pattern)]
    if (places := read_places(rest.removeprefix("also "), len(cells))) is None:
        return None
    if rest.startswith("also "):
        places += [number for number, cell in enumerate(cells, 1) if cell == letter.lower()]
    return letter, places


def _is_board(assistant: Assistant, reply: str) -> bool:
    """Tells the board `not a___` from the denial `not apple`, and likewise for a clue.

    Without a blank it is the secret only where the board or the advice points to that.
    """
    pattern, reply = assistant.board.pattern, reply.lower()
    if [len(word) for word in reply.split(" ")] != [len(word) for word in pattern.split(" ")]:
        return False
    if "_" in reply:
        return True
    begun = pattern.partition(" ")[0].strip("_")
    return matches(reply, assistant.board) and bool(begun or reply in assistant.advice.words(10))


def _is_part(assistant: Assistant, reply: str) -> bool:
    """Tells one word of a phrase from `starwars`, which is all of it."""
    board = assistant.board
    letters = sum(map(str.isalpha, reply))
    return " " in board.pattern and (
        reply[0].isdigit() or letters < len(letter_places(board.pattern))
    )
