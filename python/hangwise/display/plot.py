"""The bench's scores by length, as a picture. They come as `BenchResult.to_dict()` has them."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from .._support.extras import require
from ..errors import OptionError
from .wording import counted, printable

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


def plot_bytes(result: dict[str, Any], picture_format: str) -> bytes:
    figure, picture = bench_figure(result), io.BytesIO()
    with _styled():
        metadata = {"Date": None} if picture_format == "svg" else None
        figure.savefig(picture, format=picture_format, dpi=130, metadata=metadata)
    return picture.getvalue()


def bench_figure(result: dict[str, Any]) -> Figure:
    """Guesses, misses and win rate by length, with a line for each strategy."""
    with _styled():
        return _figure(result["strategies"], result["lives"])


@contextmanager
def _styled() -> Iterator[None]:
    style = require("matplotlib.style", "plot")
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _figure(scores: dict[str, Any], lives: int | None) -> Figure:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    from .figure import LoneFigure

    legend_rows = math.ceil(len(scores) / 4)
    figure = LoneFigure(figsize=(12, 4.2 + 0.4 * legend_rows), layout="constrained")
    guesses, misses, wins = figure.subplots(1, 3, sharex=True)
    looks = zip(scores.values(), cycle(_COLOURS), cycle(_MARKERS))
    for score, colour, marker in looks:
        lengths, parts = list(map(int, score["by_length"])), score["by_length"].values()
        look = {"color": colour, "marker": marker, "clip_on": False}
        for axes, total in ((guesses, "guesses"), (misses, "misses"), (wins, "won")):
            axes.plot(lengths, [part[total] / part["games"] for part in parts], **look)
        if intervals := [part["interval"] for part in parts if "interval" in part]:
            lows, highs = zip(*intervals, strict=True)
            wins.fill_between(lengths, lows, highs, color=colour, alpha=0.1, linewidth=0)

    limit = {None: "no limit on lives", 1: "1 life"}.get(lives, f"{lives} lives")
    guesses.set_title("Guesses a game")
    misses.set_title("Misses a game")
    wins.set_title(f"Games won, {limit}")
    for axes in (guesses, misses, wins):
        axes.set_xlabel("Length of the secret")
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1, steps=[1, 2, 4, 5]))
    if wins.collections:
        wins.set_xlabel("Length of the secret (shaded: 95% interval)")
    wins.set_ylim(top=1)
    wins.yaxis.set_major_formatter(PercentFormatter(1))
    legend = figure.legend(
        guesses.lines,
        ["?"] * len(scores),
        loc="outside lower center",
        ncols=math.ceil(len(scores) / legend_rows),
        frameon=False,
    )
    # Afterwards, as matplotlib before 3.10 leaves out a label that starts with an underscore.
    for label, (name, score) in zip(legend.get_texts(), scores.items(), strict=True):
        label.set_text(_label(printable(name), score))
    return figure


def _label(name: str, score: dict[str, Any]) -> str:
    """With the overall figures, which tell strategies apart where their lines overlap."""
    won, guesses, misses = (score[total] / score["games"] for total in ("won", "guesses", "misses"))
    aid = f", {counted(score['aided'], 'move')} made for it" if score.get("aided") else ""
    return f"{name}: {won:.1%} won{aid}\n{guesses:.2f} guesses, {misses:.2f} misses"
