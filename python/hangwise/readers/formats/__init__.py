"""Cuts a file into parts, with a module for each format. This one picks the format."""

import re
import unicodedata

from ...errors import WordListError
from .. import limits
from ..list_file import ListFile
from ..table import Part, Table
from . import anki, code, hunspell, json
from .text import read_text

_OPENING = 1000
# YAML that could not pass for a list typed by hand: it has a mark, or a list of records.
_YAML = re.compile(r"\A(?:%yaml|---\n\w.*:)|^ *+- ++\w++: .*+\n ++\w++:", re.MULTILINE)
_XML = re.compile(r"<\?xml|<!doctype|<kvtml|(?:<!--.*?-->\s*+)?<\w[^<>]*+>\s*+<", re.DOTALL)
_SQL = re.compile(r"(?im)^ *+(?:create table [^\n(]{1,80}\(|insert into [^\n]{1,300}?\bvalues\b)")


def parts_in(content: str | bytes, file: ListFile) -> list[Part]:
    """A file's contents decide its format, and its name breaks ties.

    Bytes are a zip archive, or XML that names its own encoding. The modules for rarer formats are
    imported when needed, because their libraries are slow to import.
    """
    if isinstance(content, bytes) and content.startswith(b"PK"):
        from .xlsx import read_xlsx

        return read_xlsx(content, file)
    if isinstance(content, bytes) or _is_xml(content, file):
        from .xml import read_xml

        return read_xml(content, file)
    _refuse_documents(content, file)
    # A Mac may save `ä` as `a` and a mark, and a heading such as `Häufigkeit` must still be known.
    if not unicodedata.is_normalized("NFC", content) and file.may_use_new_rule():
        content = unicodedata.normalize("NFC", content)
    return _nested_parts(content, file) or [Part(_table_of_lines(content, file))]


def _opening(text: str) -> str:
    return text[:_OPENING].lstrip().lower()


def _is_web_page(text: str) -> bool:
    return _opening(text).startswith(("<!doctype html", "<html"))


def _is_xml(text: str, file: ListFile) -> bool:
    is_xml = file.suffix in (".kvtml", ".xml") or _XML.match(_opening(text))
    return bool(is_xml) and not _is_web_page(text)


def _refuse_documents(text: str, file: ListFile) -> None:
    """These are text, but any words that were taken from them would be wrong."""
    if _is_web_page(text):
        raise WordListError("the file is a web page: save the list itself, as text or CSV")
    if text.startswith(("%PDF-", "{\\rtf")):
        raise WordListError("the file is not text but a document: save it as plain text")
    is_program = code.has_suffix(file)
    if file.suffix == ".sql" or (not is_program and _SQL.search(text[: 5 * _OPENING])):
        raise WordListError("the file is SQL: export the table as CSV")


def _nested_parts(text: str, file: ListFile) -> list[Part]:
    """The parts of TOML, YAML, JSON or source code; none if the text is something else."""
    if file.suffix == ".toml":
        return json.read_toml(text, file)
    if file.suffix in (".yaml", ".yml") or _YAML.search(_opening(text)):
        from .yaml import read_yaml

        if parts := read_yaml(text, file):
            return parts
    if not code.has_suffix(file) and json.is_json(text):
        return json.read_json(text, file)
    return code.read_code(text, file)


def _table_of_lines(text: str, file: ListFile) -> Table:
    limits.check_lines(text)
    if hunspell.is_hunspell(text, file):
        return hunspell.read_hunspell(text, file)
    if anki.is_anki(text, file):
        return anki.read_anki(text, file)
    return read_text(text, file)
