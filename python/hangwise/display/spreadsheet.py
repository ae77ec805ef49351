"""Rows of figures as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def csv_bytes(rows: Sequence[Mapping[str, Any]], headings: Sequence[str] | None = None) -> bytes:
    """Rows that all have the same keys. Those are the headings, unless `headings` orders them."""
    table = io.StringIO()
    if headings is None:
        headings = list(rows[0]) if rows else []
    writer = csv.DictWriter(table, headings)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    text = table.getvalue()
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6)
    return _as_text(value) if isinstance(value, str) else value


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    is_formula = cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
