"""Tables in which every cell is a word.

cat  dog  pig        Animals  Fruit        Animals  cat  dog
hen  cow  fox        cat      fig          Fruit    fig  plum
"""

from collections.abc import Iterable
from itertools import chain, zip_longest

from .. import names
from ..list_file import ListFile
from ..marks import BULLET, LINK, is_heading_row
from ..numbers import is_number
from ..options import ALL
from ..table import SAMPLE_COLUMNS, Cut, Rows, Table, cell_at, filled
from .layout import Layout
from .tidy import without_conjunction

_MOSTLY_SHORT = 0.75
_FEWEST_IN_ORDER = 6
_WIDE_ROW = 5


def as_grid(table: Table, sample: list[list[str]], file: ListFile) -> Layout | None:
    """If all the cells are words, makes each row some words and their category."""
    header = table.header or []
    if file.chosen.get("word") == ALL and ALL not in map(names.plain_name, header):
        categories = [name if names.role_of(name) in (None, "category") else "" for name in header]
        return _flattened(table, categories, False, file)
    if "word" in file.chosen or file.wants_columns:
        return None
    rows = [filled(cells)[:SAMPLE_COLUMNS] for cells in sample]
    return (
        _under_categories(table, rows, file) if any(header) else _without_header(table, rows, file)
    )


def _under_categories(table: Table, rows: list[list[str]], file: ListFile) -> Layout | None:
    header = table.header or []
    labels = filled(header)[:SAMPLE_COLUMNS]
    if any(names.role_of(label) and not names.is_topic(label) for label in labels):
        return None
    topics = sum(map(names.may_be_topic, labels))
    if 2 * topics <= max(2, len(labels)) or not _are_words(rows, 2, file):
        return None
    file.doubt("took each column for a category", "--column takes one column")
    return _flattened(table, header, False, file)


def _without_header(table: Table, rows: list[list[str]], file: ListFile) -> Layout | None:
    if table.cut is Cut.RUN:
        return _flattened(table, [], False, file)
    if table.cut in (Cut.MARK, Cut.LINES):
        return None
    are_labelled = _start_with_labels(rows)
    if not _is_grid(rows, _fewest_across(table, rows, are_labelled, file), file):
        return None
    if not are_labelled and _start_with_titles(rows) and file.may_use_new_rule():
        cause = "took the first cell of each row for a category, and the others for words"
        file.doubt(cause, "--column all takes every cell, and --column 1 one column")
        return _flattened(table, [], True, file)
    file.doubt("took every cell for a word", "--column 1 takes one column")
    return _flattened(table, [], are_labelled, file)


def _start_with_labels(rows: list[list[str]]) -> bool:
    """Whether the first cells are usual names of categories."""
    stand_out = all(row[0].istitle() and row[-1].islower() for row in rows)
    is_label = names.may_be_topic if stand_out else names.is_topic
    return len(rows) > 1 and 2 * sum(is_label(row[0]) for row in rows) >= len(rows)


def _start_with_titles(rows: list[list[str]]) -> bool:
    """Whether the rows are long, and each has a capital in its first cell and in no other."""
    are_long = len(rows) > 1 and max(map(len, rows)) >= _WIDE_ROW
    return are_long and all(
        row[0][0].isupper() and "".join(row[1:]).islower() and ": " not in row[0] for row in rows
    )


def _fewest_across(table: Table, rows: list[list[str]], are_labelled: bool, file: ListFile) -> int:
    """How wide a grid must be. A narrow spreadsheet more likely has a column for each language."""
    is_typed = table.cut is not Cut.CELLS and not file.is_spreadsheet
    if is_typed or len(rows) == 1:
        return 3
    is_ragged = len(set(map(len, rows))) > 1
    return 4 if are_labelled or is_ragged else _WIDE_ROW


def _is_grid(rows: list[list[str]], fewest_across: int, file: ListFile) -> bool:
    """Whether the rows are just words, several to a line, as when a long run is wrapped."""
    if 2 * len({row[0] for row in rows}) <= len(rows):
        return False  # The first column repeats, as categories do.
    is_wide = 2 * sum(len(row) >= fewest_across for row in rows) >= len(rows)
    if not (is_wide or _are_numbered(rows) or _are_alphabetical(rows)):
        return False
    most_spaces = 2 if min(map(len, rows)) >= _WIDE_ROW else 0
    return _are_words(rows, most_spaces, file)


def _are_numbered(rows: list[list[str]]) -> bool:
    """As in `1. cat   3. dog`."""
    return 2 * sum(bool(BULLET.match(cell)) for row in rows for cell in row[1:]) > len(rows)


def _are_alphabetical(rows: list[list[str]]) -> bool:
    """No hints would carry on the alphabet, whether across the rows or down the columns."""
    return len(rows[0]) > 1 and (_in_order(rows) or _in_order(zip_longest(*rows, fillvalue="")))


def _in_order(rows: Iterable[Iterable[str]]) -> bool:
    keys = filled(map(str.lower, chain.from_iterable(rows)))
    return len(keys) >= _FEWEST_IN_ORDER and keys == sorted(keys)


def _are_words(rows: list[list[str]], most_spaces: int, file: ListFile) -> bool:
    cells = list(chain.from_iterable(rows))
    if any(is_number(cell) or not any(map(str.isalpha, cell)) for cell in cells):
        return False
    if sum(_is_short(cell, most_spaces) for cell in cells) < _MOSTLY_SHORT * len(cells):
        return False
    is_glossary = 2 * sum(map(bool, map(LINK.search, cells))) > len(rows)
    return not (is_glossary and file.may_use_new_rule())


def _is_short(cell: str, most_spaces: int) -> bool:
    return cell.count(" ") <= most_spaces or bool(BULLET.match(cell)) or ": " in cell


def _flattened(table: Table, categories: list[str], are_labelled: bool, file: ListFile) -> Layout:
    if any(categories):
        table.rows = _by_column(table.rows, categories)
    else:
        table.rows = _by_row(table.rows, are_labelled, file)
    table.header, table.cut = [], Cut.RUN
    return Layout(word=0, category=1)


def _by_column(rows: Rows, categories: list[str]) -> Rows:
    """A row for each cell, with its column's category."""
    for number, cells in rows:
        words = filled(cells)
        if is_heading_row(words[:2]):
            yield number, words
            continue
        for at, cell in enumerate(cells):
            if cell:
                yield number, [cell, cell_at(categories, at)]


def _by_row(rows: Rows, are_labelled: bool, file: ListFile) -> Rows:
    """The words of each row in one cell. A label before them becomes a heading."""
    for number, cells in rows:
        words = filled(cells)
        if not words or is_heading_row(words[:2]):
            yield number, words
            continue
        label, colon, first_word = words[0].partition(": ")
        if len(words) > 1 and (colon or are_labelled or label.endswith(":")):
            yield number, [label.rstrip(":") + ":"]
            words[0] = first_word
        yield number, ["\n".join(without_conjunction(words, file)).strip()]
