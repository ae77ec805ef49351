"""CSV and TSV. A quoted cell may take any number of lines, but a stray quote swallows none."""

import csv
import re
from contextlib import suppress
from itertools import islice

from .. import limits, skips
from ..list_file import ListFile
from ..marks import COMMENT
from ..table import Rows

LINE = re.compile(r"^.*+", re.MULTILINE)


def csv_rows(text: str, delimiter: str, file: ListFile) -> Rows:
    limits.check(values=text.count(delimiter))
    lines = enumerate(LINE.finditer(text), 1)
    last_stray_quote = 0
    for number, found in lines:
        line = found[0]
        if not line[:1].isalpha() and _is_comment(line.lstrip(" "), delimiter):
            file.skip(skips.COMMENT, line.lstrip(" "), number)
            continue
        if '"' not in line or line.count('"') % 2 == 0 or number < last_stray_quote:
            yield number, cells_of(line, delimiter)
            continue
        cells, lines_below = _long_record(text, found.start(), delimiter)
        if _spans_whole_rows(line, lines_below, delimiter):
            file.doubt("took a quote that spans whole rows for a stray one", "double it")
            last_stray_quote = number + len(lines_below)
            cells = line.split(delimiter)
        else:
            list(islice(lines, len(lines_below)))
        yield number, [cell.strip() for cell in cells]


def cells_of(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter)
    if '"' in line:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return list(map(str.strip, cells))


def _is_comment(line: str, delimiter: str) -> bool:
    if not COMMENT.match(line):
        return False
    # `#` alone in its cell names the column of row numbers.
    return not line.startswith(delimiter) and not line[1:].lstrip(" ").startswith(delimiter)


def _long_record(text: str, start: int, delimiter: str) -> tuple[list[str], list[str]]:
    """A record's cells, and its lines below the first. The csv module limits a cell's size."""
    mark = re.escape(delimiter)
    field = re.compile(
        rf'(?: *+"(?P<quoted>(?:[^"]++|"")*+)" *?|(?P<bare>[^{mark}\n]*+))(?P<more>{mark})?'
        r"(?(more)|$)",
        re.MULTILINE,
    )
    cells, end = [], start
    for found in field.finditer(text, start):
        cells.append(found["bare"] or (found["quoted"] or "").replace('""', '"'))
        end = found.end()
        if not found["more"]:
            break
    return cells, text[start:end].split("\n")[1:]


def _spans_whole_rows(line: str, lines_below: list[str], delimiter: str) -> bool:
    """Where whole rows stand between two quotes, both quotes are stray."""
    width = line.count(delimiter)
    # A delimiter with a space after it is punctuation.
    widths = {each.count(delimiter) - each.count(f"{delimiter} ") for each in lines_below}
    if not width or widths != {width}:
        return False
    return len(lines_below) > 1 or line.lstrip(" ").startswith('"')
