"""Text to tables of cells, with a file for each format. This one picks the format."""

import re

from ...errors import WordListError
from .. import limits
from ..reading import Reading, Table
from . import anki, hunspell, json, source_code, typed

# YAML that could not pass for a list typed by hand: it has a mark, or a list of records.
_YAML = re.compile(r"\A(?:%YAML|---\n\w.*:)|^ *+- ++\w++: .*+\n ++\w++:", re.MULTILINE)
_XML = re.compile(r"<\?xml|<!doctype|<kvtml|(?:<!--.*?-->\s*+)?<\w[^<>]*+>\s*+<", re.DOTALL)


def read(text: str | bytes, path: str, reading: Reading) -> list[Table]:
    """A file's contents decide its format, and its name breaks ties. Bytes are a zip archive."""
    if isinstance(text, bytes):
        from .xlsx import read_xlsx

        return read_xlsx(text, reading)
    opening = text[:1000].lstrip().lower()
    if opening.startswith(("<!doctype html", "<html")):
        raise WordListError("the file is a web page: save the list itself, as text or CSV")
    if _XML.match(opening) or reading.suffix in (".kvtml", ".xml"):
        from .xml import read_xml

        return read_xml(text, reading)
    if reading.suffix == ".toml":
        return json.read_toml(text, reading)
    if reading.suffix in (".yaml", ".yml") or _YAML.search(opening):
        from .yaml import read_yaml

        if tables := read_yaml(text, reading):
            return tables
    if not source_code.SUFFIX.fullmatch(reading.suffix) and json.OPENS.match(text):
        return json.read_json(text, reading)
    if tables := source_code.read_source_code(text, reading):
        return tables
    limits.check_lines(text)
    if hunspell.is_hunspell(text, reading):
        return [hunspell.read_hunspell(text, path, reading)]
    return [(anki.read_anki if anki.OPENS.match(text[:5000]) else typed.read_typed)(text, reading)]
