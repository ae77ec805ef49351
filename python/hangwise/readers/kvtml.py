"""KDE's vocabulary files, as KHangMan, Kanagram and Parley write them, in versions 1 and 2."""

from __future__ import annotations

from ..errors import WordListError
from .entries import Entries
from .options import Options
from .report import quoted
from .rows import Row
from .safe_xml import walk_xml
from .table import read_table

_SIDE = ["entries", "entry", "translation"]


class _Cards:
    """Each entry has a side for each language, with a text and perhaps a comment."""

    def __init__(self) -> None:
        self.cards: list[list[tuple[str, str]]] = []
        self._sides: list[tuple[str, str]] = []
        self._fields: dict[str, str] = {}

    def visit(self, path: list[str], text: str) -> None:
        root, *below = path
        if root != "kvtml":
            raise WordListError(
                f"the file is XML or HTML ({quoted(root)}) but not KVTML: save it as text or CSV"
            )
        if below[:-1] == _SIDE:
            self._fields[below[-1]] = text
        elif below == _SIDE:
            self._sides.append((self._fields.get("text", ""), self._fields.get("comment", "")))
            self._fields = {}
        elif below in (["e", "o"], ["e", "t"]):
            self._sides.append((text, ""))
        elif below in (_SIDE[:2], ["e"]):
            self.cards.append(self._sides)
            self._sides = []


def read_kvtml(text: str, options: Options, entries: Entries) -> None:
    """`--column` chooses the language. The hint is the comment, or else the other language."""
    entries.format, entries.unit = "KVTML", "entry"
    found = _Cards()
    walk_xml(text.lstrip(), found.visit)
    column = options.column or 1
    if not isinstance(column, int) or column > max(map(len, found.cards), default=1):
        raise options.no_such_column("give the number of one of the file's languages")
    rows: list[Row] = []
    for number, sides in enumerate(found.cards, 1):
        word, comment = sides.pop(column - 1) if column <= len(sides) else ("", "")
        hint = comment or next((other for other, _ in sides if other), "")
        if not word and not hint:
            entries.skip("empty", f"entry {number}")
        rows.append((number, [word, hint]))
    read_table(rows, Options(options.language, None, ""), entries, header=["word", "hint"])
