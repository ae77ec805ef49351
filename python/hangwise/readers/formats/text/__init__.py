"""Text that declares no format: lists typed by hand, CSV, flashcards and frequency files.

1. `markup.py` rewrites the headings, bullets and links of Markdown and Word as plain text.
2. `cards.py` reads flashcards that are not simply one to a line.
3. `separators.py` finds what parts the cells of a line, if anything does, and `spaces.py` tells
   whether spaces do.
"""

import re

from ... import limits, marks, names
from ...list_file import ListFile
from ...numbers import is_number
from ...table import Cut, Table
from ..csv import cells_of, csv_rows
from . import cards, markup
from .lines import Sample, cut_lines, whole_lines
from .separators import DELIMITERS, GAPS, MARKS, find_separator
from .spaces import space_cutter

_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\t]*$', re.MULTILINE | re.IGNORECASE)
# A colon, a delimiter, or a comma that is not that of `Spelling, week 3`.
_NOT_IN_A_TITLE = re.compile(r"[:\t;|]|,(?!.*\d$)")


def read_text(text: str, file: ListFile) -> Table:
    if declared := _EXCEL_SEPARATOR.match(text):
        file.note("the first line names the separator")
        return _delimited(text[declared.end() :], declared[1], file)
    text = _with_marked_title(markup.as_plain_text(text, file))
    sample = Sample(text)
    if table := cards.read_cards(text, sample, file):
        return table
    separator = find_separator(sample.entries, file)
    if not file.chosen and _is_a_run(sample, separator, file):
        return _run(text, separator, file)
    if separator in DELIMITERS:
        return _delimited(text, separator, file)
    return _marked(text, separator, file) if separator else _spaced(text, sample, file)


def _with_marked_title(text: str) -> str:
    """A title above a single line of words would make the two pass for a table."""
    lines = Sample(text, most=3).lines
    if len(lines) != 2 or len(lines[1].split()) < 3:
        return text
    title = lines[0]
    if not marks.names_a_list(title) or _NOT_IN_A_TITLE.search(title):
        return text
    return text.replace(title, f"{title}:", 1)


def _is_a_run(sample: Sample, separator: str, file: ListFile) -> bool:
    """Whether there is only one line of entries, and it is not one entry or one row."""
    if len(sample.entries) != 1:
        return False
    line = sample.entries[0]
    if separator in DELIMITERS:
        return not _is_one_row(cells_of(line, separator), file)
    # Under a heading or after a bullet, two words are as likely a phrase.
    is_bare = len(sample.lines) == 1 and not marks.BULLET.match(sample.lines[0])
    fewest = 2 if is_bare else 3
    return len(line.split()) >= fewest and not separator and not re.search(marks.NOTES, line)


def _is_one_row(cells: list[str], file: ListFile) -> bool:
    """Whether the cells are a header, or a word and its weight."""
    is_header = file.is_spreadsheet and names.is_header(cells)
    return is_header or (len(cells) == 2 and any(map(is_number, cells)))


def _run(text: str, separator: str, file: ListFile) -> Table:
    file.entries.format = f"one line of words, separated by {DELIMITERS.get(separator, 'spaces')}"
    delimiter = separator or " "
    limits.check(entries=text.count(delimiter))
    return cut_lines(text, lambda line: cells_of(line.strip("[]{};"), delimiter), Cut.RUN, file)


def _delimited(text: str, delimiter: str, file: ListFile) -> Table:
    kind = "TSV" if delimiter == "\t" else "CSV"
    file.entries.format = f"{kind}, separated by {DELIMITERS.get(delimiter, ascii(delimiter))}"
    table = Table(csv_rows(text, delimiter, file), None, Cut.DELIMITER, delimiter=delimiter)
    if delimiter == "\t":
        cards.join_long_definitions(table, file)
    return table


def _marked(text: str, name: str, file: ListFile) -> Table:
    file.entries.format = f"text with {name} between the columns"
    pattern = MARKS[name]
    if name == GAPS:
        return cut_lines(text, pattern.split, Cut.GAPS, file)
    return cut_lines(text, lambda line: pattern.split(line, 1)[:2], Cut.MARK, file)


def _spaced(text: str, sample: Sample, file: ListFile) -> Table:
    if table := cards.read_sentences(text, sample, file):
        return table
    if cutter := space_cutter(sample.entries, file):
        return cut_lines(text, *cutter, file)
    file.entries.format = "plain text, one entry a line"
    return whole_lines(text, file)
