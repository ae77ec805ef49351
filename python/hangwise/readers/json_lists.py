"""JSON and JSON Lines: an array of words, of records or of rows, or an object keyed by word."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from ..errors import WordListError
from . import limits, names
from .entries import Entries
from .numbers import is_number
from .options import Options
from .report import quoted
from .rows import SAMPLE_ROWS, Row
from .table import read_table

# Code fences and comment lines above, and the fence below, as copied from a chat or a README.
_OPENING = re.compile(r"(?:\s*+(?:```|//)[^\n]*+)*+\s*+")
_CLOSING = re.compile(r"\s*+(?:```\s*+)?")
_LOOKS_LIKE_JSON = re.compile(r'\[\s*+(?:["{\[]|\]\s*+\Z|\Z|[-\d.]++\s*+,|null)|\{\s*+(?:["}]|\Z)')
_MOST_KEYS = 40
_WRAPPERS = ("data", "items", "list", "entries", "results", "cards")

_Pairs = list[tuple[str, Any]]
_Table = tuple[list[str] | None, Iterator[list[Any]]]


class _Object:
    """Keeps the pairs, as a dict would drop a repeated word's weight in silence."""

    __slots__ = ("pairs",)

    def __init__(self, pairs: _Pairs) -> None:
        self.pairs = pairs


def _start(text: str) -> int:
    return next(_OPENING.finditer(text)).end()


def is_json(text: str, options: Options) -> bool:
    start = _start(text)
    if options.suffix in (".json", ".jsonl", ".ndjson"):
        return text.startswith(("[", "{"), start)
    return _LOOKS_LIKE_JSON.match(text, start) is not None


def read_json(text: str, options: Options, entries: Entries) -> None:
    entries.format, entries.unit = "JSON", "entry"
    for line in text[: _start(text)].split("\n"):
        if line.strip():
            entries.skip("comment", line.strip())
    value = _parse(text)
    _check_depth(value)
    header, rows = _tabulate(value, options, entries)
    read_table(_as_text(rows, entries), options, entries, header=header, decimal_mark=".")


def _parse(text: str) -> Any:
    limits.check_values(text.count(",") + 2 * (text.count("[") + text.count("{")))
    # Numbers stay text: the table reads them, and no digit is lost or limited on the way.
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    values = []
    position = _start(text)
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            position = next(_CLOSING.finditer(text, position)).end()
    except RecursionError:
        limits.check_depth(limits.MAX_DEPTH + 1)
    except json.JSONDecodeError as error:
        cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
        cause = error.msg.lower().removesuffix(" at")
        if text[: error.pos + 1].rstrip("]} \n\t").endswith(","):
            cause = "nothing follows the last comma"
        raise WordListError(
            f"the JSON {'breaks off' if cut_short else 'is damaged'} at line {error.lineno}, "
            f"column {error.colno}: {cause}"
        ) from None
    return values[0] if len(values) == 1 else values


def _children(value: list[Any] | _Object) -> list[Any]:
    return value if isinstance(value, list) else [child for _, child in value.pairs]


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | _Object)


def _check_depth(value: Any) -> None:
    level, depth = [value], 1
    while level := [each for each in level if _is_nested(each)]:
        limits.check_depth(depth)
        level, depth = [child for each in level for child in _children(each)], depth + 1


def _tabulate(value: Any, options: Options, entries: Entries) -> _Table:
    """The header, or None if the first row may be one, and the rows."""
    if isinstance(value, _Object):
        return _tabulate_object(value.pairs, options, entries)
    if any(isinstance(item, _Object) for item in value):
        return _records(value)
    if any(isinstance(item, list) and any(map(_is_nested, item)) for item in value):
        raise WordListError("the JSON has arrays three deep: give an array of words or of records")
    if any(isinstance(item, list) for item in value):
        return None, (item if isinstance(item, list) else [item] for item in value)
    return ["word"], ([item] for item in value)


def _records(items: list[Any]) -> _Table:
    records = [item for item in items if isinstance(item, _Object)]
    found = dict.fromkeys(key for record in records for key, _ in record.pairs)
    keys = [key for at, key in enumerate(found) if at < _MOST_KEYS or names.role_of(key)]
    limits.check_values(len(keys) * len(items))
    word_at = next((at for at, key in enumerate(keys) if names.role_of(key) == "word"), 0)

    def rows() -> Iterator[list[Any]]:
        for item in items:
            if not isinstance(item, _Object):
                yield [*[None] * word_at, item]
                continue
            fields = dict(item.pairs)
            row = [_text(fields.get(key)) for key in keys]
            words = fields.get(keys[word_at]) if keys else None
            # {"category": "fruit", "words": [...]}
            for word in words if isinstance(words, list) else [words]:
                yield [*row[:word_at], word, *row[word_at + 1 :]]

    return keys, rows()


def _tabulate_object(pairs: _Pairs, options: Options, entries: Entries) -> _Table:
    keys = [key for key, _ in pairs]
    values = [value for _, value in pairs]
    if not any(map(_is_nested, values)):
        return _records([_Object(pairs)]) if _is_record(pairs) else _mapping(pairs)
    roles = set(map(names.role_of, keys[:20])) - {None}
    if "word" in roles and len(roles) > 1 and all(isinstance(value, list) for value in values):
        limits.check_values(len(values) * max(map(len, values)))
        return keys, map(list, zip_longest(*values))
    if wrapped := _wrapped(pairs):
        for key in keys:
            if key != wrapped[0]:
                entries.skip(f"a key beside {quoted(wrapped[0])}", key)
        return _tabulate(wrapped[1], options, entries)
    if any(isinstance(value, list) for value in values):
        return _groups(pairs, options, entries)
    # {"apple": {"count": 3}, ...}, unless the records hold their words and the keys are ids.
    records = [value if isinstance(value, _Object) else _Object([]) for value in values]
    if not any(names.role_of(key) == "word" for key, _ in records[0].pairs):
        for key, record in zip(keys, records, strict=True):
            record.pairs.insert(0, ("word", key))
    return _records(records)


def _is_record(pairs: _Pairs) -> bool:
    """Whether a flat object is one record, as in JSON Lines with a single line."""
    roles = [names.role_of(key) for key, _ in pairs[:10]]
    return "word" in roles and all(roles) and _text(pairs[roles.index("word")][1]).isalpha()


def _mapping(pairs: _Pairs) -> _Table:
    """Words as keys, with a weight, a hint or nothing as values; or words under their ids."""
    if pairs and all(key.isdecimal() for key, _ in pairs):
        return ["id", "word"], map(list, pairs)
    values = [value for _, value in pairs[:SAMPLE_ROWS] if isinstance(value, str)]
    if values[:10] in ([*"0123456789"], [*"123456789", "10"]):
        role = "id"
    else:
        role = "weight" if 2 * sum(map(is_number, values)) >= len(values) else "hint"
    return ["word", role], ([key, None if value is True else value] for key, value in pairs)


def _wrapped(pairs: _Pairs) -> tuple[str, Any] | None:
    """The one member that holds the list, as in {"title": "Week 3", "words": [...]}."""
    if len(pairs) > 20:
        return None
    nested = [(key, value) for key, value in pairs if _is_nested(value)]
    for key, value in nested:
        name = names.plain_name(key)
        if name != "word" and (names.role_of(key) == "word" or name in _WRAPPERS):
            return key, value
    return nested[0] if len(nested) == 1 and isinstance(nested[0][1], list) else None


def _groups(pairs: _Pairs, options: Options, entries: Entries) -> _Table:
    """{"fruit": ["apple", ...], ...}: each group's name is the hint for its words."""
    members = [
        (key, item) for key, value in pairs for item in (value if type(value) is list else [value])
    ]
    if any(isinstance(item, _Object) for _, item in members):
        return _records([item for _, item in members])
    if options.column is None:
        entries.doubts.append("took the arrays for words and the keys for hints; --column 2 swaps")
    return ["word", "hint"], ([item, key] for key, item in members)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return str(value).lower() if isinstance(value, bool) else ""


def _as_text(rows: Iterator[list[Any]], entries: Entries) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        cells = [_text(value) for value in row]
        if not any(cells):
            entries.skip("no text", f"entry {number}")
        yield number, cells
