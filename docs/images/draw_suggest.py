"""Redraws suggest.svg from the output of a real command: `python docs/images/draw_suggest.py`."""

import os
import sys
from html import escape
from pathlib import Path

import pexpect
import pyte
from draw_play import CELL_HEIGHT, CELL_WIDTH, COLOURS, COLUMNS, MARGIN

ARGUMENTS = ["_la___g", "-i", "es"]
COMMAND = " ".join(["hangwise", *ARGUMENTS])


def printed_screen():
    screen = pyte.Screen(COLUMNS, 40)
    output = pexpect.spawn(
        sys.executable,
        ["-m", "hangwise", *ARGUMENTS],
        env={"PATH": os.environ["PATH"], "TERM": "xterm", "PYTHONIOENCODING": "utf-8"},
        dimensions=(screen.lines, screen.columns),
        encoding="utf-8",
    ).read()
    # pyte knows no faint text, so that becomes grey.
    pyte.Stream(screen).feed(f"\x1b[90m$\x1b[0m {COMMAND}\r\n\r\n{output}".replace("[2m", "[90m"))
    return screen


def lines(screen):
    """Each character has its own x, so the columns hold in any monospace font."""
    for row in range(screen.cursor.y):
        runs = {}
        for column, cell in sorted(screen.buffer[row].items()):
            if cell.data != " ":
                runs.setdefault((cell.fg, cell.bold), {})[MARGIN + column * CELL_WIDTH] = cell.data
        for (colour, bold), run in runs.items():
            xs, y = " ".join(f"{x:g}" for x in run), MARGIN + (row + 0.8) * CELL_HEIGHT
            look = f'fill="{COLOURS[colour]}"' + ' font-weight="bold"' * bold
            text = escape("".join(run.values()))
            yield f'<text x="{xs}" y="{y:g}" {look}>{text}</text>'


if __name__ == "__main__":
    screen = printed_screen()
    width, height = 2 * MARGIN + COLUMNS * CELL_WIDTH, 2 * MARGIN + screen.cursor.y * CELL_HEIGHT
    picture = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
        f"<title>{COMMAND}</title>",
        '<rect width="100%" height="100%" rx="8" fill="#161b22"/>',
        *lines(screen),
        "</svg>\n",
    ]
    Path(__file__).with_name("suggest.svg").write_text("\n".join(picture), encoding="utf-8")
