"""JSON and JSON Lines, and TOML, which has the same values."""

import json
import re

from ...display.wording import printable
from ...errors import WordListError
from .. import limits, skips
from ..list_file import ListFile
from ..table import Part
from .nested import Value, parts_of

# Code fences and comment lines above, and the fence below, as copied from a chat or a README.
_OPENING = re.compile(r"(?:\s*+(?:```|//)[^\n]*+)*+\s*+")
_CLOSING = re.compile(r"\s*+(?:```\s*+)?")
_ARRAY = r'(?:\[\s*+)++(?:["\]]|\Z|[-\d.]++\s*+,|null)'
_OBJECT = r'[\[\s]*+\{\s*+(?:["}]|\Z)'
_START = re.compile(f"{_OPENING.pattern}(?:{_ARRAY}|{_OBJECT})")
_TOML_KEY = re.compile(r"(?m)^(?: *+\[[^\n,]*+|[^=\n]*+=)")


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def read_toml(text: str, file: ListFile) -> list[Part]:
    import tomllib

    limits.check_lines(text)
    # tomllib's time grows as the square of a dotted key's parts.
    limits.check(depth=max((key.count(".") for key in _TOML_KEY.findall(text)), default=0))
    try:
        as_json = json.dumps(tomllib.loads(text), default=str)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise WordListError(f"the TOML is damaged: {printable(str(error)[:200])}") from None
    return read_json(as_json, file, "TOML")


def read_json(text: str, file: ListFile, format: str = "JSON") -> list[Part]:
    file.entries.format = format
    start = next(_OPENING.finditer(text)).end()
    for line in filter(str.strip, text[:start].split("\n")):
        file.skip(skips.COMMENT, line.strip(), 0)
    arrays, objects = text.count("["), text.count("{")
    limits.check(values=text.count(",") + 2 * (arrays + objects))
    limits.check(entries=max(arrays - 1, objects))
    try:
        documents = _documents(text, start)
    except RecursionError:
        raise limits.too_deep() from None
    except json.JSONDecodeError as error:
        raise _damaged(text, error) from None
    return parts_of(documents[0] if len(documents) == 1 else documents, file)


def _documents(text: str, position: int) -> list[Value]:
    """Each value at the top level. Numbers stay text, so that no digit is lost or limited."""
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, strict=False, parse_int=str, parse_float=str, parse_constant=str
    )
    documents = []
    while position < len(text):
        value, position = decoder.raw_decode(text, position)
        documents.append(value)
        position = next(_CLOSING.finditer(text, position)).end()
    return documents


def _damaged(text: str, error: json.JSONDecodeError) -> WordListError:
    is_cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
    fault = "breaks off" if is_cut_short else "is damaged"
    cause = error.msg.lower().removesuffix(" at")
    if text[: error.pos + 1].rstrip("]} \n\t").endswith(","):
        cause = "nothing follows the last comma"
    return WordListError(f"the JSON {fault} at line {error.lineno}, column {error.colno}: {cause}")
