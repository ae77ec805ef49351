"""Excel workbooks, through openpyxl. Each sheet is a section."""

import io
import re
import warnings
import zipfile
from typing import Any

from ..._support.extras import require
from ...errors import HangwiseError, WordListError
from .. import limits, names
from ..reading import SAMPLE_ROWS, Reading, Row, Table
from ..report import quoted
from .xml import elements

_EXCEL_ROWS = 2**20
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|foglio|blad|planilha|arkusz|лист) ?\d*")
_OF_NOTES = re.compile(r"(?i)notes?|instructions?|read ?me|info|about|settings|scores|anleitung")


def read_xlsx(data: bytes, reading: Reading) -> list[Table]:
    reading.unit, reading.tabular = "row", True
    try:
        # openpyxl remarks on styles and extensions, which are nothing to us.
        with warnings.catch_warnings(action="ignore"):
            copy = _unpacked(data, reading)
            book = require("openpyxl", "xlsx").load_workbook(copy, read_only=True, data_only=True)
            sheets = _sheets(book)
    except HangwiseError:
        raise
    except Exception as error:  # zipfile and openpyxl raise all kinds on a damaged file
        raise WordListError(f"the workbook is damaged: {quoted(str(error))}") from error
    wanted = set(reading.headings.values())

    def merit(title: str) -> tuple[bool, ...]:
        rows = [cells for _, cells in sheets[title][:SAMPLE_ROWS] if cells]
        top = {names.plain_name(cell) for cells in rows[:20] for cell in cells}
        # A sheet of notes has sentences and no header.
        short = sum(any(c.count(" ") < 3 and c.upper() != c.lower() for c in row) for row in rows)
        is_named = names.plain_name(title) == reading.headings.get("word")
        is_told = names.WORD & {*top, title.lower()} or names.is_topic(title)
        is_shown = book[title].sheet_state == "visible" and not _OF_NOTES.fullmatch(title)
        return is_named, wanted <= top, is_shown, bool(is_told) or 2 * short >= len(rows)

    merits = {title: merit(title) for title in sheets}
    is_named, has_column, *_ = best = max(merits.values(), default=(False, False))
    chosen = [title for title in sheets if merits[title] == best]
    if is_named and not has_column:
        reading.chosen.pop("word", None)
        reading.headings.pop("word", None)
    elif not is_named and (others := ", ".join(title for title in sheets if title not in chosen)):
        reading.doubt(f"left out the sheets {quoted(others)}", "--column takes a sheet's name too")
    reading.format = f"Excel workbook, sheet{'s' * (len(chosen) > 1)} {quoted(', '.join(chosen))}"
    named = [title for title in chosen if len(chosen) > 1 and not _UNNAMED.fullmatch(title)]
    return [Table(sheets[title], section=title * (title in named)) for title in chosen]


def _unpacked(data: bytes, reading: Reading) -> io.BytesIO:
    """A copy with its parts checked and stored plain, so that openpyxl unpacks nothing."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = source.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            kind = "a zip archive or a document other than .xlsx"
            raise WordListError(f"the file is {kind}: unpack it, or save it as .xlsx, CSV or text")
        # zipfile yields no more of a part than the size that it claims.
        limits.check(size=sum(part.file_size for part in parts))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordListError("the workbook is packed in a way that Excel never uses")
            with source.open(part) as file:
                content = file.read(part.file_size)
            if content and (part.filename.endswith((".xml", ".rels")) or content[:1] == b"<"):
                _check(content, reading)
            target.writestr(part.filename, content)
    return copy


def _check(xml: bytes, reading: Reading) -> None:
    """Holds a part to the limits, and tells of formulas that were never worked out."""
    limits.check(values=xml.count(b"<") - xml.count(b"</"))
    for element in elements(io.BytesIO(xml)):
        # A formula whose result is empty text has the type `str`.
        is_unsaved = element.tag == "c" and element.get("t") != "str" and not element.findtext("v")
        if is_unsaved and (formula := element.findtext("f")) is not None:
            reading.skip("a formula with no saved value", f"={formula}")
        if element.tag not in ("f", "v"):
            element.clear()


def _sheets(book: Any) -> dict[str, list[Row]]:
    """The rows of each sheet that has any."""
    sheets: dict[str, list[Row]] = {}
    cells = size = 0
    for sheet in book.worksheets:
        # The size that a sheet claims may be wrong either way.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > _EXCEL_ROWS:
                raise WordListError(f"the sheet passes Excel's limit of {_EXCEL_ROWS:,} rows")
            row = [_text(value) for value in values]
            limits.check(values=(cells := cells + len(row) + 1))
            limits.check(size=(size := size + sum(map(len, row))))
            while row and not row[-1]:
                row.pop()
            if number == 1 and row == [sheet.title] and len(book.worksheets) > 1:
                row = [f"{sheet.title}:"]
            if row or sheet.title in sheets:
                sheets.setdefault(sheet.title, []).append((number, row))
    return sheets


def _text(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    text = "" if value is None else f"{value:.0f}" if is_whole else str(value)
    return (_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text).strip()
