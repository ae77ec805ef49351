"""What the user has said about a file, which settles what the file leaves open."""

from __future__ import annotations

from .._checks import text, whole
from ..errors import OptionError, WordListError
from .report import quoted

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm")


class Options:
    """`column` is a name, or a number from 1. `suffix` is the file's, in lower case."""

    def __init__(self, language: str | None, column: str | int | None, suffix: str) -> None:
        if isinstance(column, str):
            column = text(column, "column").strip()
            if not column:
                raise OptionError("column must be a name or a number, not empty")
            if column.isdecimal() and len(column) < 10:
                column = int(column)
        if column is not None and not isinstance(column, str):
            column = whole(column, "column")
        self.language = language
        self.column = column
        self.suffix = suffix
        self.tabular = suffix in _TABLE_SUFFIXES

    def no_such_column(self, columns: str) -> WordListError:
        asked = quoted(self.column) if isinstance(self.column, str) else self.column
        return WordListError(f"there is no column {asked}: {columns}")
