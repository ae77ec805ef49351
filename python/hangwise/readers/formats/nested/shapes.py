"""The values that are one table: lists of words, rows or records, and objects keyed by word."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from ... import limits, names
from ...names import category_in, is_topic, may_be_topic, role_of
from ...table import SAMPLE_ROWS, SECTION, Lines
from ...wording import quoted, quoted_names
from .values import Pairs, Value, children, is_deep, is_group, is_nested, says_words, text_of

_MOST_KEYS = 40
_MOST_HINTS = 5
_FEW = 10


class Shape(NamedTuple):
    """A table without its place in the file. A header of None is to be looked for in the rows."""

    header: list[str] | None
    rows: Iterable[list[str]]
    size: int
    doubt: tuple[str, str] | None = None


def of_words(items: list[Value]) -> Shape:
    """`["cat", "dog"]`"""
    if len(items) <= SAMPLE_ROWS or set(map(type, items)) != {str}:
        return Shape(["word"], ([text_of(item)] for item in items), len(items))
    cells = [*map(text_of, items[:SAMPLE_ROWS]), Lines("\n".join(items[SAMPLE_ROWS:]))]
    return Shape(["word"], ([cell] for cell in cells), len(items))


def of_rows(items: list[Value]) -> Shape:
    """`[["cat", "purrs"], ["dog", "barks"]]`"""
    rows = (list(map(text_of, item if type(item) is list else [item])) for item in items)
    return Shape(None, rows, len(items))


def of_records(items: list[Value]) -> Shape:
    """`[{"word": "cat", "hint": "purrs"}]`. An item that is no record is a bare word."""
    found = dict.fromkeys(key for item in items if type(item) is tuple for key, _ in item)
    keys = [key for at, key in enumerate(found) if at < _MOST_KEYS or role_of(key)][
        : 2 * _MOST_KEYS
    ]
    return Shape(keys or ["word"], _record_rows(items, keys or ["word"]), len(items))


def _record_rows(items: list[Value], keys: list[str]) -> Iterable[list[str]]:
    limits.check(values=len(keys) * len(items))
    word_key = next((key for key in keys if role_of(key) in ("word", "name")), keys[0])
    separators = [_separator_under(key) for key in keys]
    for item in items:
        record = dict(item) if type(item) is tuple else {word_key: item}
        yield list(map(text_of, map(record.get, keys), separators))


def _separator_under(key: str) -> str:
    """A word's categories stand on a line each. Its hints run on."""
    return "\n" if role_of(key) == "category" else "; "


def of_questions(items: list[Value]) -> Shape:
    """Records that each list several right answers, of which the first is taken."""

    def first_answer(key: str, value: Value) -> tuple[str, Value]:
        if key.lower() not in names.ANSWER:
            return key, value
        return "answer", value[:1] if type(value) is list else value

    records = [
        tuple(first_answer(*pair) for pair in item) if type(item) is tuple else item
        for item in items
    ]
    doubt = (
        "took only the first of each question's answers",
        "list any other as an entry of its own",
    )
    return of_records(records)._replace(doubt=doubt)


def of_columns(words_key: str, columns: dict[str, list[Value]]) -> Shape:
    """`{"words": ["cat", "dog"], "hints": ["purrs", "barks"]}`"""
    size = len(columns["word"])
    limits.check(values=len(columns) * size)
    rows = (list(map(text_of, row)) for row in zip_longest(*columns.values()))
    shape = Shape(list(columns), rows, size)
    if says_words(words_key) and all(len(column) == size for column in columns.values()):
        return shape
    others = quoted_names(list(columns)[1:])
    cause = f"took the words from {quoted(words_key)}, and matched {others} to them in order"
    return shape._replace(
        doubt=(cause, "--part chooses others, and --hint-column none drops hints")
    )


def of_object(pairs: Pairs) -> Shape | None:
    """An object as one record, or as words with what is known of each; None if it is neither."""
    if _is_one_record(pairs):
        return of_records([pairs])
    if not any(is_nested(value) for _, value in pairs):
        return _of_flat_object(pairs)
    return _of_keyed_records(pairs) or _of_keyed_hints(pairs)


def _is_one_record(pairs: Pairs) -> bool:
    """`{"word": "cat", "hint": "purrs"}`, but not `{"word": 300, "count": 20}`."""
    roles = [role_of(key) for key, _ in pairs[:_FEW]]
    if not all(roles) or "word" not in roles:
        return False
    word = pairs[roles.index("word")][1]
    return not is_nested(word) and str(word)[:1].isalpha()


def _of_flat_object(pairs: Pairs) -> Shape:
    """`{"cat": "purrs"}`, `{"cat": 300}`, `{"1": "cat"}` or `{"pets": "cat, dog"}`"""
    rows = ([key.strip(), "" if value is True else text_of(value)] for key, value in pairs)
    return Shape(_header_of_flat_object(pairs[:SAMPLE_ROWS]), rows, len(pairs))


def _header_of_flat_object(pairs: Pairs) -> list[str]:
    keys = [key for key, _ in pairs]
    values = [text_of(value) for _, value in pairs]
    if all(map(str.isdecimal, keys)):
        return ["id", "word"]
    are_lists = all(value.count(",") > 1 for value in values)
    labels = sum(map(may_be_topic if are_lists else is_topic, keys))
    if 2 * labels > len(keys) and not values[0][:1].isdigit():
        return [SECTION, "words"]
    # A few weights may well run 1, 2, 3, as the numbers of rows do.
    are_weights = values[:2] == ["1", "2"] and len(values) < _FEW
    return ["word", "weight" if are_weights else ""]


def _of_keyed_records(pairs: Pairs) -> Shape | None:
    """`{"cat": {"hint": "purrs"}}`, or `{"a7": {"word": "cat"}}`, whose keys are ids."""
    values = children(pairs[:SAMPLE_ROWS])
    objects: list[Pairs] = [value for value in values if type(value) is tuple]
    if 2 * len(objects) <= len(values) or not _are_records(objects):
        return None
    records = [(key, value if type(value) is tuple else ()) for key, value in pairs]
    if _are_keyed_by_id(pairs, objects[0]):
        return of_records([record for _, record in records])
    return of_records([(("word", key), *record) for key, record in records])


def _are_records(objects: list[Pairs]) -> bool:
    """Records have the same keys, or keys with known roles."""
    if any(map(is_group, objects)):
        return False
    are_alike = len(objects) > 1 and dict(objects[0]).keys() == dict(objects[1]).keys()
    return are_alike or 2 * sum(bool(role_of(key)) for key, _ in objects[0]) >= len(objects[0])


def _are_keyed_by_id(pairs: Pairs, record: Pairs) -> bool:
    roles = [role_of(key) for key, _ in record]
    keys_are_words = all(key.isalpha() for key, _ in pairs[:SAMPLE_ROWS])
    return "word" in roles or ("name" in roles and not keys_are_words)


def _of_keyed_hints(pairs: Pairs) -> Shape | None:
    """`{"cat": ["It purrs a lot", "It has nine lives"]}`"""
    if not _may_be_keyed_hints(pairs[:SAMPLE_ROWS]):
        return None
    firsts = [text_of(value[0]) for _, value in pairs[:SAMPLE_ROWS]]
    if sum(text.count(" ") > 1 for text in firsts) < 0.75 * len(firsts):
        return None
    rows = ([key.strip(), text_of(value)] for key, value in pairs)
    doubt = "took the keys for words and the arrays for hints", "--column 2 swaps"
    return Shape(["word", "hint"], rows, len(pairs), doubt)


def _may_be_keyed_hints(pairs: Pairs) -> bool:
    def is_short_list(value: Value) -> bool:
        return type(value) is list and 0 < len(value) <= _MOST_HINTS and not is_deep(value)

    return len(pairs) > 1 and all(
        is_short_list(value) and not role_of(key) and not is_topic(key) for key, value in pairs
    )


def keys_may_be_words(pairs: Pairs) -> bool:
    """`{"cat": ["pet", "furry"]}`: very short lists, under keys that are unlike categories."""
    sample = pairs[:SAMPLE_ROWS]
    return _may_be_keyed_hints(sample) and all(
        len(value) <= 3 and category_in(key) and not may_be_topic(key) for key, value in sample
    )
