"""Gathers the entries of a table whose layout is settled."""

from functools import lru_cache
from itertools import count, groupby

from .. import names, skips
from ..list_file import ListFile
from ..marks import heading_in, is_heading_row, unquoted
from ..options import NONE
from ..table import SECTION, Cut, Lines, Table, cell_at, filled
from ..wording import as_line
from .found import Found
from .layout import Layout
from .tidy import Tidier, clean_text, without_conjunction
from .weights import WeightCell, weigh


def collect(
    table: Table, layout: Layout, sample: list[list[str]], found: Found, file: ListFile
) -> None:
    start = len(found.texts)
    collector = _Collector(table, layout, sample, found, file)
    for number, cells in table.rows:
        collector.take_row(number, cells)
    if layout.weight is not None:
        weigh(collector.weight_cells, found, start, table, file)


class _Collector:
    """Takes the rows one by one, and remembers the heading that they stand under."""

    def __init__(
        self, table: Table, layout: Layout, sample: list[list[str]], found: Found, file: ListFile
    ) -> None:
        self.table, self.layout, self.found, self.file = table, layout, found, file
        self.header = table.header or []
        self.labels = filled(self.header)
        self.word_heading = cell_at(self.header, layout.word)
        roles = (layout.word, layout.hint, layout.category, layout.weight)
        needed = 1 + max(at for at in roles if at is not None)
        self.width = max(needed, len(self.header) or max(map(len, sample), default=0))
        self.tidier = Tidier(filled(cell_at(row, layout.word) for row in sample), table, file)
        # The category of the last heading, and the part that is being read.
        self.section = _category_name(table.category)
        self.part = table.part_of(0)
        self.has_several_parts = len(table.part_names) > 1
        self.is_weight_last = not cell_at(self.header, (layout.weight or 0) + 1)
        self.weight_cells: list[WeightCell] = []

    def take_row(self, number: int, cells: list[str]) -> None:
        if self.has_several_parts:
            self.part = self.file.part = self.table.part_of(number)
        if len(cells) > self.width:
            self._mend_overflow(cells)
        cell = cell_at(cells, self.layout.word)
        category = self.section if self.layout.category is None else self._category(cells)
        if cell == self.word_heading and self._repeats_the_header(cells):
            self.file.skip(skips.HEADER, as_line(cells), number)
        elif cell.isalpha():  # Most rows are this plain.
            self._add(cell, number, cells, category)
        elif type(cell) is Lines:
            self._take_lines(number, cell, cells, category)
        elif is_heading_row(cells):
            self._take_heading(number, "".join(cells))
        elif cell:
            self._take_cell(number, cell, cells, category)
        else:
            self._skip_wordless(number, cells)

    def _mend_overflow(self, cells: list[str]) -> None:
        """In CSV, cells beyond the last column are probably the end of the one before."""
        if not any(cells[self.width :]):
            return
        cause = "found more cells than columns in {}"
        self.file.doubt_line(cause, "quotes keep a cell whole", as_line(cells))
        if self.table.delimiter == "," and self.layout.weight is None:
            cells[self.width - 1] = ", ".join(filled(cells[self.width - 1 :]))

    def _repeats_the_header(self, cells: list[str]) -> bool:
        return bool(self.word_heading) and self.width > 1 and filled(cells) == self.labels

    def _category(self, cells: list[str]) -> str:
        at = self.layout.category
        if at is None or at >= len(cells) or not cells[at]:
            return self.section
        heading = cell_at(self.header, at)
        if self.table.cut is Cut.CELLS and "\n" in cells[at]:
            return "\n".join(_category_name(name, heading) for name in cells[at].split("\n"))
        category = _category_name(cells[at], heading)
        if self.layout.carries_down:
            self.section = category
        if heading == SECTION:
            self._enter_section(category)
        return category

    def _enter_section(self, name: str) -> None:
        """A section is a part, unless the table is itself one."""
        if not self.table.part_names:
            self.part = self.file.part = name

    def _take_heading(self, number: int, heading: str) -> None:
        name = heading_in(heading) or ""
        self.section = _category_name(names.category_in(name) or self.table.category)
        self._enter_section(clean_text(name))
        if not self.section or self.file.chosen.get("category") == NONE:
            self.file.skip(skips.HEADING, heading, number)

    def _take_cell(self, number: int, cell: str, cells: list[str], category: str) -> None:
        if self.layout.separator:
            texts = without_conjunction(self.layout.separator.split(cell.strip("[]")), self.file)
        else:
            texts = cell.split("\n")
        if words := filled(self.tidier.tidy(text, number) for text in texts):
            self._add("\n".join(words), number, cells, category)

    def _take_lines(self, first: int, lines: Lines, cells: list[str], category: str) -> None:
        if lines.replace("\n", "").isalpha() and "\n\n" not in f"\n{lines}\n":
            self._add(lines, first, cells, category)
            return
        # Each stretch between empty or skipped lines is added by itself, to keep its numbers.
        number = first
        for has_words, stretch in groupby(
            map(self.tidier.tidy, lines.split("\n"), count(first)), bool
        ):
            words = list(stretch)
            if has_words:
                self._add(Lines("\n".join(words)), number, cells, category)
            number += len(words)

    def _add(self, words: str, number: int, cells: list[str], category: str) -> None:
        hint_at, weight_at = self.layout.hint, self.layout.weight
        hint = "" if hint_at is None else clean_text(cell_at(cells, hint_at))
        self.found.add(words, number, self.part, hint, category)
        if weight_at is not None:
            has_more = self.is_weight_last and len(cells) > weight_at + 1
            following = cells[weight_at + 1] if has_more else ""
            self.weight_cells.append((number, cell_at(cells, weight_at), following))

    def _skip_wordless(self, number: int, cells: list[str]) -> None:
        # A category that holds for the rows below may have a row to itself.
        allowed = 1 if self.layout.carries_down else 0
        if len(filled(cells)) > allowed:
            self.file.skip("no word in its column", as_line(cells), number)


@lru_cache(1000)
def _category_name(cell: str, heading: str = "") -> str:
    """A number alone takes the heading of its column: `Week 3`."""
    name = unquoted(clean_text(cell))
    return clean_text(f"{heading} {name}") if name.isdecimal() else name
