"""Anki's text exports. Newer ones open with lines such as `#separator:tab`."""

import html
import re
from collections.abc import Iterator

from ...errors import WordListError
from ..limits import LONGEST_TEXT
from ..list_file import ListFile
from ..names import is_header
from ..table import SAMPLE_COLUMNS, SECTION, Rows, Table, cell_at
from ..wording import quoted
from .csv import csv_rows

_OPENING = 5000
_TOP = re.compile(r"(?:#.*+\n?|\n)*+")
_SETTING = re.compile(r"(?im)^#(separator|html|tags|columns|notetype|deck|\w++ column) ?:(.*+)")
# `#tags:` or `#deck:` alone may be any comment.
_HAS_SETTINGS = re.compile(
    r"(?i)(?:#.*+\n|\n)*?#(?:separator|html|columns|notetype|\w++ column) ?:"
)
_COLUMN_NUMBER = re.compile(r" *\d{1,4} *")
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}

_MARKUP = re.compile(r"<(?:br ?/?|div|b|i|u|img [^<>]*+|span[^<>]*+)>|\[sound:|\{\{c\d++::|&nbsp;")
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,30};")
# `{{c1::word}}` or `{{c1::word::hint}}`: a gap in a sentence.
_CLOZE = re.compile(r"\{\{c\d++::([^{}:]*+)[^{}]*+\}\}")


def is_anki(text: str, file: ListFile) -> bool:
    """An export without settings is known by its tabs and its markup."""
    opening = text[:_OPENING]
    if _HAS_SETTINGS.match(opening):
        return True
    first = opening.lstrip("\n").partition("\n")[0]
    has_cards = "\t" in first or bool(_CLOZE.search(first))
    is_export = has_cards and _MARKUP.search(opening) and not file.headings
    return bool(is_export) and not is_header(first.split("\t")) and file.may_use_new_rule()


def read_anki(text: str, file: ListFile) -> Table:
    file.entries.format = "Anki text export"
    top = next(_TOP.finditer(text))[0]
    settings = {name.lower(): value for name, value in _SETTING.findall(top)}
    # Empty lines in place of the settings keep the lines' numbers.
    body = "\n" * top.count("\n") + text[len(top) :]
    cards = _Cards(settings, _delimiter(settings, body, file), file)
    return Table(cards.rows(body), cards.header + [SECTION] * bool(cards.deck_column))


def _delimiter(settings: dict[str, str], body: str, file: ListFile) -> str:
    first = _plain(body.lstrip("\n")[:1000].partition("\n")[0], is_html=True).replace("::", "")
    likely = next((mark for mark in "\t|;,:" if mark in first), "\t")
    if _CLOZE.search(body[:_OPENING]) and "\t" not in first and not settings:
        likely = "\t"  # The commas are those of a sentence.
    name = settings.get("separator", likely)
    delimiter = _SEPARATORS.get(name.strip().lower(), name.strip() or name)
    if len(delimiter) != 1 or delimiter == '"':
        raise WordListError(f"the Anki separator {quoted(name)} is unknown")
    if delimiter not in body and likely in first:
        cause = f"no line has the separator that the file names, {quoted(name)}"
        file.doubt(cause, f"if it is {quoted(likely)}, mend the #separator line")
    return delimiter


class _Cards:
    """Turns the lines of an export into rows. The deck, tags and ids are not fields."""

    def __init__(self, settings: dict[str, str], delimiter: str, file: ListFile) -> None:
        self.delimiter, self.file = delimiter, file
        self.is_html = settings.get("html", "").strip().lower() != "false"
        special = {
            name: int(number)
            for name, number in settings.items()
            if name.endswith(" column") and _COLUMN_NUMBER.fullmatch(number)
        }
        self.not_fields = set(special.values())
        self.deck_column = special.get("deck column")
        self.header = ["Front", "Back"]
        if named := settings.get("columns"):
            fields = self._fields(named.split(delimiter))[:SAMPLE_COLUMNS]
            self.header = [_plain(name, self.is_html) for name in fields]

    def rows(self, body: str) -> Rows:
        for number, cells in csv_rows(body, self.delimiter, self.file):
            for row in self._rows_of(self._fields(cells)):
                if any(row):
                    yield number, self._with_deck(row, cells)
                elif any(cells):
                    self.file.skip("no text", " ".join(cells), number)

    def _fields(self, cells: list[str]) -> list[str]:
        return [cell for number, cell in enumerate(cells, 1) if number not in self.not_fields]

    def _rows_of(self, fields: list[str]) -> Iterator[list[str]]:
        """A card's fields as plain text. A sentence gives a row for each of its gaps."""
        front = cell_at(fields, 0)
        if _is_sentence_with_gaps(front) and self.file.may_use_new_rule():
            sentence = _plain(_CLOZE.sub("___", front), self.is_html)[:LONGEST_TEXT]
            for word in _CLOZE.findall(front):
                yield [_plain(word, self.is_html), sentence]
            return
        row = [_plain(field, self.is_html) for field in fields]
        chosen = self.file.chosen.get("word")
        at = chosen - 1 if isinstance(chosen, int) else 0
        if self.is_html and _BREAK.search(cell_at(fields, at)):
            row[at] = self._first_line(fields[at], row[at])
        yield row

    def _first_line(self, field: str, whole: str) -> str:
        """Below a word, people put its pronunciation or an example."""
        lines = (_plain(line, is_html=True) for line in _BREAK.split(field))
        first = next(filter(None, lines), "")
        if first == whole or not self.file.may_use_new_rule():
            return whole
        self.file.note("took only the first line of each card's word")
        return first

    def _with_deck(self, row: list[str], cells: list[str]) -> list[str]:
        if not self.deck_column or len(cells) < self.deck_column:
            return row
        deck = cells[self.deck_column - 1].rpartition("::")[2]
        return [*(cell_at(row, at) for at in range(len(self.header))), deck]


def _is_sentence_with_gaps(field: str) -> bool:
    return "{{" in field and bool(_CLOZE.search(field)) and not _CLOZE.fullmatch(field)


def _plain(field: str, is_html: bool) -> str:
    if field.isalpha():
        return field
    field = _SOUND.sub(" ", field)
    if is_html:
        field = _TAG.sub("", _BREAK.sub(" ", field))
        field = _ENTITY.sub(lambda entity: html.unescape(entity[0]), field)
    return _CLOZE.sub(r"\1", field).replace("\n", " ").strip()
