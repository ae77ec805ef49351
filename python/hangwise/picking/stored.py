"""The misses on the built-in list's familiar words, as data/engine/ratings.py worked them out.

A line has a length, then the misses of `best` on each word by alphabet, then the sum of the other
guessers' under `SEED`.
"""

import os

from .._support.shipped import DATA_FOLDER
from ..errors import FileError

PATH = os.path.join(DATA_FOLDER, "ratings.tsv")
SEED = 0


def line(length: int, best: list[int], crowd: list[int]) -> str:
    """What `read` reads."""
    return "\t".join(" ".join(map(str, numbers)) for numbers in ([length], best, crowd)) + "\n"


def read(length: int, count: int) -> tuple[list[int], list[int]]:
    """Both kinds of misses on the `count` familiar words of a length."""
    try:
        with open(PATH, encoding="ascii") as file:
            found = next((text for text in file if text.startswith(f"{length}\t")), "")
        _, best, crowd = (list(map(int, column.split())) for column in found.split("\t"))
        if len(best) == len(crowd) == count:
            return best, crowd
    except (OSError, ValueError):
        pass
    raise FileError("the data file ratings.tsv is missing or damaged: install hangwise again")
