"""Excel workbooks, through openpyxl. Each sheet is a part."""

import io
import re
import warnings
import zipfile
from itertools import compress, count, islice, repeat
from operator import is_not, itemgetter
from typing import Any

from ..._support.extras import require
from ...errors import HangwiseError, WordListError
from .. import limits, names
from ..list_file import ListFile
from ..table import SAMPLE_COLUMNS, SAMPLE_ROWS, Part, Row, Table, Use, cell_text
from ..wording import quoted
from .xml import elements

_EXCEL_ROWS = 2**20
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|foglio|blad|planilha|arkusz|лист) ?\d*")
_TOP_ROWS = 20
_MOST_SPACES_IN_AN_ENTRY = 2


class _Sheet:
    def __init__(self, title: str, rows: list[Row], is_hidden: bool) -> None:
        self.title = title
        self.rows = rows
        self.is_hidden = is_hidden
        self.sample = [cells for _, cells in rows[:SAMPLE_ROWS] if cells]
        # What may be the headings of its columns.
        self.top = {names.plain_name(cell) for cells in self.sample[:_TOP_ROWS] for cell in cells}

    def is_for_players(self) -> bool:
        return not self.is_hidden and not names.is_notes(self.title)

    def holds_words(self) -> bool:
        """A sheet of notes has sentences and no header."""
        if names.WORD & {*self.top, self.title.lower()} or names.is_topic(self.title):
            return True
        with_entry = sum(any(map(_may_be_entry, cells)) for cells in self.sample)
        return 2 * with_entry >= len(self.sample)


def read_xlsx(data: bytes, file: ListFile) -> list[Part]:
    file.entries.format, file.entries.unit = "Excel workbook", "row"
    file.is_spreadsheet = True
    try:
        # openpyxl remarks on styles and extensions, which are nothing to us.
        with warnings.catch_warnings(action="ignore"):
            copy = _unpacked(data, file)
            book = require("openpyxl", "xlsx").load_workbook(copy, read_only=True, data_only=True)
            sheets = _sheets(book)
    except HangwiseError:
        raise
    except Exception as error:  # zipfile and openpyxl raise all kinds on a damaged file
        raise WordListError(f"the workbook is damaged: {quoted(str(error))}") from error
    likely = set(_likely_sheets(sheets, file))
    return [_part(sheet, Use.WORDS if sheet in likely else Use.OTHER) for sheet in sheets]


def _part(sheet: _Sheet, use: Use) -> Part:
    table = Table(sheet.rows)
    table.category = "" if _UNNAMED.fullmatch(sheet.title) else sheet.title
    return Part(table, (sheet.title,), sum(bool(cells) for _, cells in sheet.rows), use)


def _likely_sheets(sheets: list[_Sheet], file: ListFile) -> list[_Sheet]:
    """Each test narrows the field, if it can."""
    wanted = set(file.headings.values())
    # `--column` has always taken a sheet's name too.
    named = [each for each in sheets if names.plain_name(each.title) == file.headings.get("word")]
    if named and not wanted <= named[0].top:
        del file.chosen["word"]
    left = named or sheets
    for test in (lambda sheet: wanted <= sheet.top, _Sheet.is_for_players, _Sheet.holds_words):
        left = list(filter(test, left)) or left
    return left


def _may_be_entry(cell: str) -> bool:
    return cell.count(" ") <= _MOST_SPACES_IN_AN_ENTRY and cell.upper() != cell.lower()


# Checking the archive


def _unpacked(data: bytes, file: ListFile) -> io.BytesIO:
    """A copy with its members checked and stored plain, so that openpyxl unpacks nothing."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        members = source.infolist()
        if not any(member.filename.startswith("xl/") for member in members):
            kind = "a zip archive or a document other than .xlsx"
            raise WordListError(f"the file is {kind}: unpack it, or save it as .xlsx, CSV or text")
        # zipfile yields no more of a member than the size that it claims.
        limits.check(size=sum(member.file_size for member in members))
        for member in members:
            target.writestr(member.filename, _checked_content(source, member, file))
    return copy


def _checked_content(source: zipfile.ZipFile, member: zipfile.ZipInfo, file: ListFile) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise WordListError("the workbook is packed in a way that Excel never uses")
    with source.open(member) as opened:
        content = opened.read(member.file_size)
    if content and (member.filename.endswith((".xml", ".rels")) or content.startswith(b"<")):
        _check_xml(content, file)
    return content


def _check_xml(xml: bytes, file: ListFile) -> None:
    """Holds a member to the limits, and tells of formulas that were never worked out."""
    for element in elements(xml):
        # A formula whose result is empty text has the type `str`.
        is_unsaved = element.tag == "c" and element.get("t") != "str" and not element.findtext("v")
        if is_unsaved and (formula := element.findtext("f")) is not None:
            digits = re.sub(r"\D", "", element.get("r", ""))[:7]
            file.skip("a formula with no saved value", f"={formula}", int(digits or 0))
        if element.tag not in ("f", "v"):
            element.clear()


# Reading the cells


def _sheets(book: Any) -> list[_Sheet]:
    """The sheets that have any text."""
    sheets = []
    tally = _Tally()
    for sheet in book.worksheets:
        rows = _as_rows(_filled_cells(sheet, tally))
        if rows[:1] == [(1, [sheet.title])] and len(book.worksheets) > 1:
            rows[0] = (1, [f"{sheet.title}:"])  # It repeats the sheet's name.
        if rows:
            sheets.append(_Sheet(sheet.title, rows, is_hidden=sheet.sheet_state != "visible"))
    return sheets


class _Tally:
    """Holds a whole workbook to the limits. It stores once a text that many cells repeat."""

    def __init__(self) -> None:
        self._cells = self._size = 0

    def add(self, cells: int, size: int) -> None:
        self._cells += cells
        self._size += size
        limits.check(values=self._cells, size=self._size)


def _filled_cells(sheet: Any, tally: _Tally) -> dict[int, dict[int, str]]:
    """The text of each cell that has any, by its row's number and its column's index."""
    # The size that a sheet claims may be wrong either way.
    sheet.reset_dimensions()
    rows = sheet.iter_rows(values_only=True)
    found = {}
    # openpyxl gives an empty row for each that the file leaves out.
    for number, values in filter(itemgetter(1), enumerate(islice(rows, _EXCEL_ROWS), 1)):
        written = compress(count(), map(is_not, values, repeat(None)))
        cells = {at: text for at in written if (text := _text(values[at]))}
        tally.add(len(values), sum(map(len, cells.values())))
        if cells:
            found[number] = cells
    if next(rows, None) is not None:
        raise WordListError(f"the sheet passes Excel's limit of {_EXCEL_ROWS:,} rows")
    return found


def _as_rows(found: dict[int, dict[int, str]]) -> list[Row]:
    """The rows as lists, with one empty row for each gap, and no wide gaps between the columns."""
    place = _places(sorted(set().union(*found.values())))
    rows: list[Row] = []
    for number, cells in found.items():
        if rows and rows[-1][0] < number - 1:
            rows.append((number - 1, []))
        row = [""] * (place[max(cells)] + 1)
        for at, text in cells.items():
            row[place[at]] = text
        rows.append((number, row))
    return rows


def _places(columns: list[int]) -> dict[int, int]:
    """Where each column goes. The first ones keep their numbers, and the far ones close up."""
    places = {}
    last = -1
    for at in columns:
        last = at if at < SAMPLE_COLUMNS else min(at, last + 2)
        places[at] = last
    return places


def _text(value: object) -> str:
    text = cell_text(value)
    if "_x" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text).strip()
    return text
