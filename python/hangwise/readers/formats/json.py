"""JSON and JSON Lines, and TOML, which has the same values."""

import json
import re

from ...display.wording import printable
from ...errors import WordListError
from .. import limits
from ..reading import Reading, Table
from .nested import tabulate

# Code fences and comment lines above, and the fence below, as copied from a chat or a README.
_OPENING = re.compile(r"(?:\s*+(?:```|//)[^\n]*+)*+\s*+")
_CLOSING = re.compile(r"\s*+(?:```\s*+)?")
_START = r'(?:\[\s*+)++(?:["\]]|\Z|[-\d.]++\s*+,|null)|[\[\s]*+\{\s*+(?:["}]|\Z)'
OPENS = re.compile(f"{_OPENING.pattern}(?:{_START})")
# roles/ reads them, and no digit is lost or limited on the way.
_NUMBERS_AS_TEXT = {"parse_int": str, "parse_float": str, "parse_constant": str}
_TOML_KEY = re.compile(r"(?m)^(?: *+\[[^\n,]*+|[^=\n]*+=)")


def read_toml(text: str, reading: Reading) -> list[Table]:
    import tomllib

    limits.check_lines(text)
    # tomllib's time grows as the square of a dotted key's parts.
    limits.check(depth=max((key.count(".") for key in _TOML_KEY.findall(text)), default=0))
    try:
        return read_json(json.dumps(tomllib.loads(text), default=str), reading, "TOML")
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise WordListError(f"the TOML is damaged: {printable(str(error)[:200])}") from None


def read_json(text: str, reading: Reading, format: str = "JSON") -> list[Table]:
    reading.format = format
    position = next(_OPENING.finditer(text)).end()
    for line in filter(str.strip, text[:position].split("\n")):
        reading.skip("comment", line.strip())
    arrays, objects = text.count("["), text.count("{")
    limits.check(values=text.count(",") + 2 * (arrays + objects))
    limits.check(entries=max(arrays - 1, objects))
    decoder = json.JSONDecoder(object_pairs_hook=tuple, strict=False, **_NUMBERS_AS_TEXT)
    values = []
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            position = next(_CLOSING.finditer(text, position)).end()
    except RecursionError:
        limits.check(depth=limits.MAX_DEPTH + 1)
    except json.JSONDecodeError as error:
        cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
        cause = error.msg.lower().removesuffix(" at")
        if text[: error.pos + 1].rstrip("]} \n\t").endswith(","):
            cause = "nothing follows the last comma"
        fault = "breaks off" if cut_short else "is damaged"
        place = f"line {error.lineno}, column {error.colno}"
        raise WordListError(f"the JSON {fault} at {place}: {cause}") from None
    return tabulate(values[0] if len(values) == 1 else values, reading)
