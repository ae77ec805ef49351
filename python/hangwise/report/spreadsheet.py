"""The bench's scores as CSV."""

import csv
import io
from dataclasses import asdict

from ..scores import BenchResult, Score

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def csv_bytes(result: BenchResult) -> bytes:
    """A row for each strategy and length."""
    rows = []
    with_hardest = any(score.hardest for score in result.strategies.values())
    for name, score in result.strategies.items():
        for length, part in score.by_length.items():
            row = {"strategy": _as_text(name), "length": length, **_figures(part)}
            if with_hardest:
                # With its misses beside it, no word reads as a number, a date or TRUE.
                words = (f"{w.word} ({w.misses})" for w in score.hardest if len(w.word) == length)
                row["hardest"] = _as_text(", ".join(words))
            rows.append(row)
    table = io.StringIO()
    writer = csv.DictWriter(table, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    text = table.getvalue()
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _figures(score: Score) -> dict[str, float]:
    counts = ("games", "won", "guesses", "misses", "worst")
    figures = {n: getattr(score, n) for n in (*counts, "win_rate", "mean_guesses", "mean_misses")}
    if score.weighted is not None:
        figures |= {f"weighted_{name}": rate for name, rate in asdict(score.weighted).items()}
    if score.interval is not None:
        figures["win_rate_low"], figures["win_rate_high"] = score.interval
    return {name: round(figure, 6) for name, figure in figures.items()}


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    is_formula = cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
