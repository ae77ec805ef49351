"""Anki's text exports, which open with lines such as `#separator:tab`."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator

from ..errors import WordListError
from .entries import Entries
from .options import Options
from .report import quoted
from .rows import Row, delimited_rows
from .table import read_table

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":([^\n]*+)\n?"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_OTHER_SEPARATOR = re.compile(r"[\t;,]")
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_CLOZE = re.compile(r"\{\{c\d++::([^{}:]*+)[^{}]*+\}\}")
_ENTITY = re.compile(r"&#?\w{1,30};")


def is_anki(text: str) -> bool:
    found = _SETTING.match(text)
    return found is not None and found[1] not in ("tags", "deck")


def read_anki(text: str, options: Options, entries: Entries) -> None:
    """The first field is the word and the second its hint. Deck, tags and ids are not fields."""
    entries.format = "Anki text export"
    settings: dict[str, str] = {}
    position = 0
    while found := _SETTING.match(text, position):
        settings[found[1]] = found[2]
        position = found.end()
    name = settings.get("separator", "tab")
    delimiter = _SEPARATORS.get(name.strip().lower(), name)
    if len(delimiter) != 1 or delimiter == '"':
        raise WordListError(f"the Anki separator {quoted(name)} is unknown")
    if text.find(delimiter, position) < 0 and (other := _OTHER_SEPARATOR.search(text, position)):
        entries.doubts.append(
            f"no line has the separator that the file names, {quoted(name)}, but some have "
            f"{quoted(other[0])}: if that separates the fields, mend the #separator line"
        )
    not_fields = {
        value.strip() for setting, value in settings.items() if setting.endswith(" column")
    }
    is_html = settings.get("html", "").strip() != "false"

    def fields(cells: list[str]) -> list[str]:
        kept = (cell for at, cell in enumerate(cells, 1) if str(at) not in not_fields)
        return [_plain(cell, is_html) for cell in kept]

    def rows() -> Iterator[Row]:
        body = "\n" * text.count("\n", 0, position) + text[position:]
        for number, cells in delimited_rows(body, delimiter, entries):
            row = fields(cells)
            if any(cells) and not any(row):
                entries.skip("no text", " ".join(cells))
            yield number, row

    header = ["Front", "Back"]
    if "columns" in settings:
        header = fields(settings["columns"].split(delimiter))
    read_table(rows(), options, entries, header=header)


def _plain(field: str, is_html: bool) -> str:
    field = _BREAK.sub(" ", field) if is_html or "[sound:" in field else field
    if is_html:
        field = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", field))
    return " ".join(_CLOZE.sub(r"\1", field).split())
