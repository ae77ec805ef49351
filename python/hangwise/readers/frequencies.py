"""Lines such as `apple 300` or `300 apple`, with nothing but spaces between word and number."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable

from . import names
from .entries import Entries
from .numbers import is_number
from .report import quoted

# No-break and thin spaces between digits group thousands.
_SPACE = re.compile(r"[ \t]++|(?<!\d)\s++|\s++(?!\d)")
_GROUPED = re.compile(r" \d{1,3} \d{3}$")
_NEARLY_ALL = 0.9


def frequency_splitter(
    lines: list[str], entries: Entries, *, asked: bool
) -> Callable[[str], list[str]] | None:
    """What cuts the numbers off such lines, if nearly all are so, or a column was `asked` for."""
    lines = [line for line in lines if any(map(str.isalpha, line))]
    shapes = [_shape(_SPACE.split(line)) for line in lines]
    # A title or a header may stand above the first line with a number.
    first = next((index for index, shape in enumerate(shapes[:5]) if any(shape)), 0)
    if all(_is_preamble(line) for line in lines[:first]):
        shapes = shapes[first:]
    has_header = first > 0 and all(map(names.role_of, lines[first - 1].split()))
    enough = 1 if asked else max(1 if has_header else 2, _NEARLY_ALL * len(shapes))
    # The most numbers that nearly every line has: `apollo 13 500` has one too many.
    tally = Counter(shapes)
    fitting = [
        (before, after)
        for before, after in tally
        if (before or after)
        and sum(n for (b, a), n in tally.items() if b >= before and a >= after) >= enough
    ]
    if not fitting:
        return None
    before, after = max(fitting, key=tally.__getitem__)
    grouped = next(filter(_GROUPED.search, lines), None)
    if grouped and after == 1:
        entries.doubts.append(
            f"took only the last number of {quoted(grouped)} for its weight; "
            "if spaces group thousands, put a tab before the number"
        )

    def split(line: str) -> list[str]:
        cells = _SPACE.split(line)
        end = len(cells) - after
        if end > before and all(map(is_number, cells[:before] + cells[end:])):
            return [*cells[:before], " ".join(cells[before:end]), *cells[end:]]
        if len(cells) == before + 1 + after and _names_columns(cells):
            return cells
        return [*[""] * before, line]

    return split


def _shape(pieces: list[str]) -> tuple[int, int]:
    """How many numbers stand before the word, and how many after it."""
    words = [index for index, piece in enumerate(pieces) if not is_number(piece)]
    return (words[0], len(pieces) - 1 - words[-1]) if words else (0, 0)


def _is_preamble(line: str) -> bool:
    return " " in line and (line[0].isupper() or _names_columns(line.split()))


def _names_columns(cells: list[str]) -> bool:
    return any(map(names.role_of, cells))
