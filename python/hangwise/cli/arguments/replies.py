"""The replies that `assist` understands."""

from __future__ import annotations

import re

from ... import Assistant, GuessError, letter_places, matches

_NO = ("no", "nope", "nah", "none", "miss", "0", "-")
_YES = ("yes", "yeah", "hit")
_NUMBER = re.compile(r"[0-9]{1,9}")
_POSITIONS = re.compile(r"[0-9]{1,9}(?:[ ,]+[0-9]{1,9})*")
# `t 2 4`, `t2`, `t: no`
_LETTER_AND_REST = re.compile(r"([^\W\d_])(?:[ ,:]+|(?=[0-9]))(.+)")
# `lion`, `2 lion`, `2: don't`
_ONE_WORD = re.compile(r"(?:([0-9]{1,9})[ :=]+)?([^\W\d_][^\s_?*/]*)")


def record_reply(assistant: Assistant, letter: str | None, reply: str) -> None:
    """Reads an answer about `letter`, or about whatever the reply names."""
    first, _, rest = reply.partition(" ")
    if reply.lower() == "done":
        if (secret := assistant.advice.summary.answer) is None:
            raise GuessError("no word has been named: type the whole word")
        assistant.show(secret)
    elif reply.lower() in _YES:
        raise GuessError("say where: type the positions, or the new board")
    elif first.lower() in ("clue", "clue:") and not _is_board(assistant, reply):
        assistant.tell(rest)
    elif first.lower() == "not" and rest and not _is_board(assistant, reply):
        if assistant.is_slip(rest):
            raise GuessError(f"{rest[:80]!r} has too many or too few letters for this board")
        assistant.deny(rest)
    elif letter and (positions := _positions(reply)) is not None:
        assistant.answer(letter, positions)
    elif (other := _LETTER_AND_REST.fullmatch(reply)) and (
        positions := _positions(other[2])
    ) is not None:
        assistant.answer(other[1], positions)
    elif (word := _ONE_WORD.fullmatch(reply)) and _is_part(assistant, reply):
        assistant.enter(word[2], int(word[1]) if word[1] else None)
    else:
        before = assistant.board
        assistant.show(reply)
        if letter and assistant.board == before:
            assistant.answer(letter)  # The same board again: the letter missed.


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


def _positions(reply: str) -> list[int] | None:
    """None for a reply that is neither positions nor a no."""
    if reply.lower() in _NO:
        return []
    return list(map(int, _NUMBER.findall(reply))) if _POSITIONS.fullmatch(reply) else None
