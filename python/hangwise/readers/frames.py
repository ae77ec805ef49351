"""A DataFrame of pandas or Polars, which is read like a sheet with a header."""

from collections.abc import Iterable
from typing import Any

from . import limits
from .entries import Entries
from .list_file import ListFile
from .options import Options
from .parts import read_parts
from .table import Part, Table, cell_text


def read_frame(frame: Any) -> Entries:
    height, width = frame.shape
    limits.check(entries=height, values=height * width)
    names, values = _of_pandas(frame) if hasattr(frame, "itertuples") else _of_polars(frame)
    header = [name if isinstance(name, str) else "" for name in names]
    rows = ((number, list(map(cell_text, row))) for number, row in enumerate(values, 1))
    file = ListFile("", Options())
    file.is_spreadsheet = True
    file.entries.format, file.entries.unit = "DataFrame", "row"
    read_parts([Part(Table(rows, header if any(header) else []))], file)
    return file.finish()


def _of_pandas(frame: Any) -> tuple[list[Any], Iterable[Iterable[Any]]]:
    if all(isinstance(label, str) for label in frame.index):
        # The index holds text, which may be the words.
        frame = frame.reset_index(names=frame.index.name or "", allow_duplicates=True)
    values = frame.astype(object).where(frame.notna(), None)
    return list(frame.columns), values.itertuples(index=False, name=None)


def _of_polars(frame: Any) -> tuple[list[Any], Iterable[Iterable[Any]]]:
    return frame.columns, frame.iter_rows()
