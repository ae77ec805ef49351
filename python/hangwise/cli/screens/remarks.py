"""Lines for stderr on a board or a clue that may not be what its user meant."""

from __future__ import annotations

import sys

from .terminal import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ... import Advice, WordList


def remark_on_clue(clue: str | None, advice: Advice) -> None:
    if clue and clue.strip() and advice.clue is None:
        note(f"hangwise: the clue {clue[:80]!r} tells the solver nothing, so it is not used")
    elif advice.not_understood and not sys.stdout.isatty():
        note(f"hangwise: this part of the clue was not understood: {advice.not_understood[:80]}")


def remark_on_rule(advice: Advice) -> None:
    """The strict rule hides no shown letter, and many hosts do."""
    if not (letters := advice.loose):
        return
    if advice.count:
        note(
            f"hangwise: if the ends were given, they may hide in blanks too: add --given {letters}"
        )
    else:
        flags = f"--crossword or --given {letters}"
        note(f"hangwise: nothing fits unless a shown letter may hide in a blank too: add {flags}")


def remark_on_foreign_letters(advice: Advice, words: WordList) -> None:
    """The advice is worth little if the board is in another language than the list."""
    board = advice.board
    shown = sorted(set(board.guessed + board.given).intersection(board.pattern))
    if foreign := " ".join(letter for letter in shown if letter not in words.alphabet):
        note(f"hangwise: no listed word has {foreign}; --language or -w chooses another list")
