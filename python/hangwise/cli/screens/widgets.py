"""The parts of a screen that `play` and `assist` share."""

from __future__ import annotations

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ... import Board, WordList, letter_places
from ...display import printable
from .terminal import is_unicode

GOOD, BAD, NOTICE, QUIET = "green", "red", "yellow", "dim"

# More lives than this are only counted, not drawn.
_MOST_HEARTS = 12


def said(message: str, style: str = "") -> Text:
    return Text(printable(message), style)


def sentence(error: Exception) -> Text:
    """An error's message, as a line of the conversation."""
    message = str(error)
    return said(f"{message[:1].upper()}{message[1:]}.", NOTICE)


def heading(*facts: str) -> Text:
    gap = "  ·  " if is_unicode() else "  |  "
    return Text.assemble(("hangwise", "bold cyan"), *((gap + fact, QUIET) for fact in facts))


def spaced(pattern: str) -> str:
    """`_ _ e / _ _`, which `Board.parse` reads back."""
    return " ".join(pattern.replace(" ", "/"))


def board_text(
    pattern: str, width: int | None = None, *, fresh: str = "", numbered: bool = False
) -> Text:
    """The board spaced out, in as many rows as `width` takes. The letters of `fresh` stand out."""
    places = letter_places(pattern) if numbered else []
    numbers = {place: str(number) for number, place in enumerate(places, 1)}
    # Every cell is as wide as the longest number, so that each number fits under its cell.
    least = len(str(len(places)))
    lines = []
    for row in [range(len(pattern))] if width is None else _rows(pattern, width, least):
        cells = [spaced(pattern[place]) for place in row]
        styles = [f"bold {GOOD}" if cell in fresh else "bold" for cell in cells]
        padded = [cell + " " * (least - cell_len(cell)) for cell in cells]
        lines.append(Text(" ").join(map(said, padded, styles)))
        if numbered:
            each = zip(row, padded, strict=True)
            ruler = " ".join(numbers.get(place, "").ljust(cell_len(cell)) for place, cell in each)
            lines.append(Text(ruler, QUIET))
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def _rows(pattern: str, width: int, least: int) -> list[range]:
    """The places of each row, which ends between two words where it can."""
    room = max((width + 1) // (1 + max(least, *map(cell_len, pattern))), 1)
    rows, start = [], 0
    while len(pattern) - start > room:
        end = pattern.rfind(" ", start, start + room) + 1 or start + room
        rows.append(range(start, end))
        start = end
    return [*rows, range(start, len(pattern))]


def lives_text(left: int | None, lives: int | None, *, hearts: bool = True) -> Text:
    if left is None or lives is None:
        return Text("unlimited")
    count = Text(f"{left} of {lives}")
    if not hearts or lives > _MOST_HEARTS:
        return count
    full, empty = "♥·" if is_unicode() else "#."
    return Text.assemble(
        (f"{full} " * left, BAD), (f"{empty} " * (lives - left), QUIET), " ", count
    )


def misses_text(board: Board, letters: str, words: WordList) -> Text:
    """The wrong `letters` as they are ordered, then the wrong words."""
    wrong = [*letters, *(f'"{words.display(word)}"' for word in board.denied)]
    return said(" ".join(wrong), BAD) if wrong else Text("none", QUIET)


def house_rules(board: Board) -> list[tuple[str, Text]]:
    """The free letters, and the given ones that may still hide in a blank."""
    given = [letter for letter in board.given if letter not in board.guessed]
    rows = [("Given", said(" ".join(given)).append(" (there may be more)", QUIET))] if given else []
    return [*rows, ("Free", said(" ".join(board.free)))] if board.free else rows


def labelled(rows: Iterable[tuple[str, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style=QUIET, no_wrap=True, overflow="crop")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def in_a_line(rows: Iterable[tuple[str, Text]]) -> Text:
    """The same facts for a transcript."""
    return Text("   ").join(Text.assemble(f"{label}: ", value) for label, value in rows)
