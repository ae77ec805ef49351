"""Tables that stand side by side are read one below the other.

Tools            Trees
Word    Hint     Word    Hint
chisel  carves   rowan   has berries
"""

from itertools import chain, pairwise, zip_longest

from .. import names
from ..list_file import ListFile
from ..marks import is_heading_row
from ..table import SAMPLE_COLUMNS, SECTION, Rows, Table, cell_at, filled

_SAMPLE_ROWS = 50


class _Blocks:
    """Where the tables are: the first starts at `start`, and each is `width` columns wide."""

    def __init__(self, start: int, width: int) -> None:
        self.start = start
        self.width = width

    def cut(self, cells: list[str]) -> list[list[str]]:
        """A row's cells for each table that the row reaches."""
        starts = range(self.start, max(len(cells), self.start + 1), self.width)
        pieces = [cells[at : at + self.width] for at in starts]
        pieces[-1] += [""] * (self.width - len(pieces[-1]))
        return pieces

    def titles_in(self, cells: list[str]) -> list[str]:
        """The title of each table, if the row has several titles and nothing else."""
        found = [filled(piece) for piece in self.cut(cells)]
        are_titles = max(map(len, found)) == 1 and sum(map(len, found)) > 1
        return ["".join(title).rstrip(":") for title in found] if are_titles else []


def stacked(table: Table, sample: list[list[str]], file: ListFile) -> list[list[str]]:
    """Puts such tables one below the other. Returns the sample of rows, changed likewise."""
    if file.wants_columns:
        return sample
    header, titles, kinds = _column_kinds(table, sample)
    blocks = _repeating(kinds, has_header=bool(header))
    if blocks is None:
        return sample
    file.note("read tables that stand side by side")
    sections = blocks.titles_in(titles)
    table.header = blocks.cut(header)[0] if header or sections else []
    if sections:
        table.header.append(SECTION)
    table.rows = _one_below_another(table.rows, blocks, header, sections)
    return [blocks.cut(cells)[0] + sections[:1] for cells in sample]


def _column_kinds(table: Table, sample: list[list[str]]) -> tuple[list[str], list[str], list[str]]:
    """The header, the titles, and a kind for each column that repeats from table to table.

    The kinds are the header's names. If there are too few of those, they are the tables' titles,
    and a column's kind is whether it is empty, numbers the rows or holds text.
    """
    header = table.header or []
    kinds = list(map(names.plain_name, header[:SAMPLE_COLUMNS]))
    rows = (cells[:SAMPLE_COLUMNS] for cells in sample[:_SAMPLE_ROWS])
    columns = list(map(filled, zip_longest(*rows, fillvalue="")))
    labels = filled(kinds)
    if len(set(labels)) == len(labels) and 2 * len(labels) <= sum(map(bool, columns)):
        return [], header, list(map(_kind, columns))
    return header, table.titles, kinds


def _kind(cells: list[str]) -> str:
    if not cells:
        return ""
    if not all(map(str.isdecimal, cells)):
        return "text"
    offsets = {int(cell[:9]) - at for at, cell in enumerate(cells)}
    return "row numbers" if len(offsets) == 1 else "text"


def _repeating(kinds: list[str], *, has_header: bool) -> _Blocks | None:
    """The narrowest blocks in which the kinds repeat."""
    start = next((at for at, kind in enumerate(kinds) if kind), 0)
    for width in range(1, len(kinds) - start):
        first, *others = (filled(kinds[at : at + width]) for at in range(start, len(kinds), width))
        if len(kinds) == SAMPLE_COLUMNS:
            others.pop()  # The sample may end in the middle of a table.
        is_pattern = has_header or _is_telling(first, width)
        if is_pattern and first in others and all(other in (first, []) for other in others):
            return _Blocks(start, width)
    return None


def _is_telling(kinds: list[str], width: int) -> bool:
    """Without a header, only a gap or row numbers show where one table ends."""
    return len(kinds) > 1 and (len(kinds) < width or kinds[0] != kinds[1])


def _one_below_another(rows: Rows, blocks: _Blocks, header: list[str], sections: list[str]) -> Rows:
    for (number, cells), (_, below) in pairwise(chain(rows, [(0, [])])):
        if is_heading_row(cells):
            yield number, cells
        elif header and below == header and blocks.titles_in(cells):
            sections = blocks.titles_in(cells)
        elif cells != header:
            for index, piece in enumerate(blocks.cut(cells)):
                if any(piece):
                    yield number, [*piece, cell_at(sections, index)]
