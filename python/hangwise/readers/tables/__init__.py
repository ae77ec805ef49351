"""Finds the entries of a table, whatever format it came from.

1. `headings.py`, `header.py` and `titles.py` find the rows that are no entries.
2. `side_by_side.py` and `grids.py` bring the table down to one cell of words a row.
3. `layout.py` gives each column its role, by the rules in `rules.py`.
4. `collect.py` gathers the entries, with `tidy.py` and `weights.py`.
"""

from itertools import chain, islice, pairwise

from ..list_file import ListFile
from ..marks import is_heading_row
from ..table import SAMPLE_ROWS, Row, Table, cell_at
from .collect import collect
from .columns import columns_of
from .found import Found
from .grids import as_grid
from .header import take_header
from .headings import mark_bare_headings
from .layout import Layout, choose_layout
from .rules import word_column
from .side_by_side import stacked

# Headings that bear no mark are looked for in tables of up to this many rows.
_SHORT_TABLE = 5000


def read_table(table: Table, found: Found, file: ListFile) -> None:
    """Adds the table's entries to `found`."""
    file.part = table.part_of(0)
    rest = iter(table.rows)
    opening = list(islice(rest, _SHORT_TABLE))
    if table.header is None:
        is_short = bool(opening) and opening[-1][0] < _SHORT_TABLE
        opening = _with_single_gaps(opening)
        if is_short:
            mark_bare_headings(opening, file)
        opening = take_header(opening, table, file)
    table.rows = chain(opening, rest)

    with_text = islice((cells for _, cells in opening if any(cells)), SAMPLE_ROWS)
    sample = stacked(table, [cells for cells in with_text if not is_heading_row(cells)], file)
    if sample:
        layout = as_grid(table, sample, file) or choose_layout(table, sample, file)
    else:
        layout = Layout(word=0)
    collect(table, layout, sample, found, file)


def first_words(table: Table, count: int) -> list[str]:
    """What a table that was left out starts with, in the column that its words would be in."""
    rows = [cells for _, cells in table.peek(count) if any(cells)]
    columns = columns_of(table.header or [], rows)
    if not columns:
        return []
    index = word_column(columns).index
    return [cell for cells in rows if (cell := cell_at(cells, index))]


def _with_single_gaps(rows: list[Row]) -> list[Row]:
    """The rows, with one empty row wherever there are several."""
    return rows[:1] + [row for above, row in pairwise(rows) if any(row[1]) or any(above[1])]
