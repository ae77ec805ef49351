"""Excel workbooks, through openpyxl."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from .._extras import require
from ..errors import HangwiseError, WordListError
from . import limits, names
from .entries import Entries
from .options import Options
from .report import quoted
from .rows import SAMPLE_ROWS, Row
from .safe_xml import walk_xml
from .source import read_limited
from .table import read_table

_EXCEL_ROWS = 2**20


def read_xlsx(data: bytes, options: Options, entries: Entries) -> None:
    """Reads one sheet: the one that `--column` names, or else the likeliest."""
    entries.unit = "row"
    try:
        with warnings.catch_warnings():
            # openpyxl remarks on styles and extensions, which are nothing to us.
            warnings.simplefilter("ignore")
            rows, options = _sheet_rows(data, options, entries)
    except HangwiseError:
        raise
    except Exception as error:  # zipfile and openpyxl raise all kinds on a damaged file
        raise WordListError(f"the workbook is damaged: {quoted(str(error))}") from error
    read_table(rows, options, entries, decimal_mark=".")


def _sheet_rows(data: bytes, options: Options, entries: Entries) -> tuple[list[Row], Options]:
    unpacked = _unpacked(data, entries)
    book = require("openpyxl", "xlsx").load_workbook(unpacked, read_only=True, data_only=True)
    wanted = names.plain_name(options.column) if isinstance(options.column, str) else None
    samples = {
        sheet: [cells for _, cells in islice(_rows(sheet), SAMPLE_ROWS) if any(cells)]
        for sheet in book.worksheets
    }

    def has_column(sheet: Any) -> bool:
        top = {names.plain_name(cell) for cells in samples[sheet][:20] for cell in cells}
        return wanted in top if wanted else not top.isdisjoint(names.WORD)

    def is_named(sheet: Any) -> bool:
        return names.plain_name(sheet.title) == wanted

    def merit(sheet: Any) -> tuple[bool, ...]:
        visible = sheet.sheet_state == "visible"
        # A sheet of notes has a few lines, mostly sentences.
        short = [cells for cells in samples[sheet] if any(0 < len(c.split()) < 3 for c in cells)]
        listing = len(short) > 1 and 2 * len(short) > len(samples[sheet])
        filled = bool(samples[sheet])
        return is_named(sheet), filled, visible, has_column(sheet), listing, sheet is book.active

    chosen = max(samples, key=merit)
    entries.format = f"Excel workbook, sheet {quoted(chosen.title)}"
    others = [sheet.title for sheet in samples if sheet is not chosen and samples[sheet]]
    if is_named(chosen) and not has_column(chosen):
        options = Options(options.language, None, options.suffix)
    elif others and not is_named(chosen):
        entries.doubts.append(
            f"read the sheet {quoted(chosen.title)} and not {quoted(', '.join(others))}; "
            "--column takes a sheet's name too"
        )
    options.tabular = True
    return list(_rows(chosen)), options


def _unpacked(data: bytes, entries: Entries) -> io.BytesIO:
    """A copy with its parts checked and stored plain, so that openpyxl unpacks nothing."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = source.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise WordListError(
                "the file is not text but a zip archive or a document other than .xlsx: "
                "unpack it, or save it as .xlsx, CSV or plain text"
            )
        # zipfile yields no more of a part than the size that it claims.
        limits.check_size(sum(part.file_size for part in parts))
        unsaved: list[str] = []
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordListError("the workbook is packed in a way that Excel never uses")
            with source.open(part) as file:
                content = read_limited(file)  # type: ignore[arg-type]
            if content and (part.filename.endswith((".xml", ".rels")) or content[:1] == b"<"):
                unsaved += _formulas_without_values(content)
            target.writestr(part.filename, content)
    if unsaved:
        entries.doubts.append(
            f"formulas with no saved value, as {quoted('=' + unsaved[0])}, were read as empty cells"
        )
    return copy


def _formulas_without_values(xml: bytes) -> list[str]:
    """The first such formula, if there is one. The walk also holds the XML to the limits."""
    found: list[str] = []
    cell: dict[str, str] = {}

    def visit(path: list[str], text: str) -> None:
        if path[-1] in ("f", "v"):
            cell[path[-1]] = text
        elif path[-1] == "c":
            if "f" in cell and not cell.get("v") and not found:
                found.append(cell["f"])
            cell.clear()

    walk_xml(xml, visit)
    return found


def _rows(sheet: Any) -> Iterator[Row]:
    # The size that a sheet claims may be wrong either way.
    sheet.reset_dimensions()
    cells = size = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values)
        limits.check_values(cells)
        if number > _EXCEL_ROWS:
            raise WordListError(f"the sheet passes Excel's limit of {_EXCEL_ROWS:,} rows")
        row = [_text(value) for value in values]
        size += sum(map(len, row))
        limits.check_size(size)
        while row and not row[-1]:
            row.pop()
        yield number, row


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
