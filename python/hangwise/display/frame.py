"""A game as a small picture, for the recorders of Gymnasium. It has squares and no lettering."""

import numpy as np
from numpy.typing import NDArray

from ..board import Board

_SQUARE, _GAP = 14, 2
_PAPER, _OPEN, _HIT, _MISS, _LIFE = (
    (255, 255, 255),
    (200, 200, 200),
    (0, 158, 115),
    (213, 94, 0),
    (0, 114, 178),
)


def frame(board: Board, alphabet: str, width: int, left: int, lives: int) -> NDArray[np.uint8]:
    """Three rows: the board, the alphabet, and a bar of the lives that are left."""
    columns, pitch = max(width, len(alphabet)), _SQUARE + _GAP
    picture = np.full((3 * pitch, columns * pitch, 3), _PAPER, np.uint8)
    cells = [{"_": _OPEN, " ": _PAPER}.get(cell, _HIT) for cell in board.pattern]
    played = dict.fromkeys(board.guessed, _HIT) | dict.fromkeys(board.missed, _MISS)
    letters = [played.get(letter, _OPEN) for letter in alphabet]
    for row, colours in enumerate([cells, letters]):
        for column, colour in enumerate(colours):
            top, start = row * pitch, column * pitch
            picture[top : top + _SQUARE, start : start + _SQUARE] = colour
    picture[2 * pitch : -_GAP, : columns * pitch * left // lives] = _LIFE
    return picture
