"""The misses on the built-in list's familiar words, as data/engine/ratings.py worked them out.

A line has a length, then the misses of `best` on each word by alphabet, then the sum of the other
guessers' under `SEED`.
"""

from .._support.shipped import SHIPPED
from ..errors import FileError

NAME = "ratings.tsv"
SEED = 0


def line(length: int, best: list[int], crowd: list[int]) -> str:
    """What `read` reads."""
    return "\t".join(" ".join(map(str, numbers)) for numbers in ([length], best, crowd)) + "\n"


def read(length: int, count: int) -> tuple[list[int], list[int]]:
    """Both kinds of misses on the `count` familiar words of a length."""
    lines = SHIPPED.read(NAME).decode("ascii").splitlines()
    found = next((text for text in lines if text.startswith(f"{length}\t")), "\t\t")
    _, best, crowd = (list(map(int, column.split())) for column in found.split("\t"))
    if not len(best) == len(crowd) == count:
        raise FileError(f"the data file {NAME} is for another word list: install hangwise again")
    return best, crowd
