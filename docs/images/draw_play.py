"""Redraws play.svg from the screen of a real game: `python docs/images/draw_play.py`."""

import os
import sys
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

ARGUMENTS = ["play", "--secret"]
TYPED = ["giraffe", "e", "s", "a", "t", "o", "r", "n", "?"]
COLUMNS, ROWS = 62, 16
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9.6, 18.5, 12
COLOURS = {
    "default": "#e6edf3",
    "red": "#ff7b72",
    "green": "#7ee787",
    "brown": "#e3b341",
    "cyan": "#76e3ea",
    "brightblack": "#8b949e",
}


def played_screen():
    screen = pyte.Screen(COLUMNS, ROWS + 8)
    game = pexpect.spawn(
        sys.executable,
        ["-m", "hangwise", *ARGUMENTS],
        env={"PATH": os.environ["PATH"], "TERM": "xterm", "PYTHONIOENCODING": "utf-8"},
        dimensions=(screen.lines, screen.columns),
        encoding="utf-8",
    )
    game.expect(": $")
    for line in TYPED:
        game.sendline(line)
        game.expect("> $")
    # pyte knows no faint text, so that becomes grey.
    pyte.Stream(screen).feed((game.before + game.after).replace("\x1b[2m", "\x1b[90m"))
    game.close(force=True)
    return screen


def texts(screen):
    """Each character has its own x, so the columns hold in any monospace font."""
    for row in range(ROWS):
        cells = [(column, screen.buffer[row][column]) for column in range(COLUMNS)]
        inked = [(column, cell) for column, cell in cells if cell.data != " "]
        for (colour, bold), group in groupby(inked, lambda each: (each[1].fg, each[1].bold)):
            run = list(group)
            xs = " ".join(f"{MARGIN + column * CELL_WIDTH:g}" for column, _ in run)
            weight = ' font-weight="bold"' if bold else ""
            yield (
                f'<text x="{xs}" y="{MARGIN + (row + 0.5) * CELL_HEIGHT:g}" '
                f'fill="{COLOURS[colour]}"{weight}>'
                f"{escape(''.join(cell.data for _, cell in run))}</text>"
            )


if __name__ == "__main__":
    width, height = 2 * MARGIN + COLUMNS * CELL_WIDTH, 2 * MARGIN + ROWS * CELL_HEIGHT
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
        "<title>A game of hangwise play</title>",
        '<rect width="100%" height="100%" rx="8" fill="#161b22"/>',
        *texts(played_screen()),
        "</svg>\n",
    ]
    Path(__file__).with_name("play.svg").write_text("\n".join(lines), encoding="utf-8")
