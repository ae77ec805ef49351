"""The bench's scores by length, as a picture."""

from __future__ import annotations

import io
import math
import warnings
from itertools import cycle
from pathlib import PurePath
from typing import TYPE_CHECKING

from .._extras import require
from ..errors import OptionError
from ..scores import BenchResult, Score

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart. Markers differ too.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "osD^vPX*"
_STYLE = {
    "text.parse_math": False,  # A $ in a strategy's name is a dollar sign.
    "svg.hashsalt": "hangwise",  # The same scores give the same file.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#888888",
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.titlelocation": "left",
    "axes.titlepad": 10,
    "axes.titleweight": "bold",
    "figure.constrained_layout.h_pad": 0.12,
    "figure.constrained_layout.w_pad": 0.15,
    "grid.color": "#e6e6e6",
    "lines.linewidth": 1.5,
    "lines.markersize": 3,
}


def picture_format(path: str) -> str:
    """The format that a file's name asks for. Raises unless such a plot can be drawn."""
    suffix = PurePath(path).suffix.lower()
    if suffix not in (".png", ".svg"):
        raise OptionError(f"a plot's name must end in .png or .svg, and {path!r} does not")
    require("matplotlib", "plot")
    return suffix[1:]


def plot_bytes(result: BenchResult, picture_format: str) -> bytes:
    """Guesses, misses and win rate by length, with a line for each strategy."""
    from matplotlib import style

    picture = io.BytesIO()
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        metadata = {"Date": None} if picture_format == "svg" else None
        _figure(result).savefig(picture, format=picture_format, dpi=130, metadata=metadata)
    return picture.getvalue()


def _figure(result: BenchResult) -> Figure:
    # Without pyplot, no window opens and the program's own figures are left alone.
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    legend_rows = math.ceil(len(result.strategies) / 4)
    figure = Figure(figsize=(12, 4.2 + 0.4 * legend_rows), layout="constrained")
    guesses, misses, wins = figure.subplots(1, 3, sharex=True)
    looks = zip(result.strategies.values(), cycle(_COLOURS), cycle(_MARKERS))
    for score, colour, marker in looks:
        lengths, parts = list(score.by_length), list(score.by_length.values())
        look = {"color": colour, "marker": marker, "clip_on": False}
        guesses.plot(lengths, [part.mean_guesses for part in parts], **look)
        misses.plot(lengths, [part.mean_misses for part in parts], **look)
        wins.plot(lengths, [part.win_rate for part in parts], **look)
        if intervals := [part.interval for part in parts if part.interval]:
            lows, highs = zip(*intervals, strict=True)
            wins.fill_between(lengths, lows, highs, color=colour, alpha=0.1, linewidth=0)

    lives = {None: "no limit on lives", 1: "1 life"}.get(result.lives, f"{result.lives} lives")
    guesses.set_title("Guesses a game")
    misses.set_title("Misses a game")
    wins.set_title(f"Games won, {lives}{', with 95% interval' if wins.collections else ''}")
    for axes in (guesses, misses, wins):
        axes.set_xlabel("Length of the secret")
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1, steps=[1, 2, 4, 5]))
    wins.set_ylim(top=1)
    wins.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(
        guesses.lines,
        [_label(name, score) for name, score in result.strategies.items()],
        loc="outside lower center",
        ncols=math.ceil(len(result.strategies) / legend_rows),
        frameon=False,
    )
    return figure


def _label(name: str, score: Score) -> str:
    """With the overall figures, which tell strategies apart where their lines overlap."""
    means = f"{score.mean_guesses:.2f} guesses, {score.mean_misses:.2f} misses"
    return f"{name}: {score.win_rate:.1%} won\n{means}"
