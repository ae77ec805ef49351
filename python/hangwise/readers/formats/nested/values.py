"""The values of JSON, YAML, XML and source code, and what their keys say.

A value is a str, a bool, None, a list, or an *object*: a tuple of (key, value) pairs. A dict would
drop a repeated word in silence.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from ... import limits, names
from ...names import category_in, role_of

Value = Any
Pairs = Sequence[tuple[str, Value]]

NESTED = (list, tuple)
# The key that XML gives an element's only list of children.
ITEMS = "items"
# This many items tell what a list is like.
SAMPLE = 50


def is_nested(value: Value) -> bool:
    return type(value) in NESTED


def children(value: Value) -> list[Value]:
    return value if type(value) is list else [child for _, child in value]


def is_deep(value: Value) -> bool:
    """Whether it holds further lists or objects."""
    return is_nested(value) and any(map(is_nested, children(value[:SAMPLE])))


def text_of(value: Value, separator: str = "; ") -> str:
    if type(value) is str:
        return value.strip()
    if is_nested(value):
        return separator.join(filter(None, map(text_of, children(value))))
    return "" if value is None else str(value).lower()


def check_limits(value: Value) -> None:
    level, depth = [value], 0
    while level := [each for each in level if type(each) in NESTED]:
        depth += 1
        limits.check(depth=depth, entries=max(map(len, level)))
        level = list(chain.from_iterable(map(children, level)))


def says_words(key: str) -> bool:
    """Whether a key says that words follow: `words`, `hardWords`, `data` or `easy`."""
    is_container = len(key) > 1 and not category_in(key) and not role_of(key)
    return is_container or role_of(key) == "word" or key.lower() in names.LEVEL


def is_group(pairs: Pairs) -> bool:
    """Whether an object holds several words, and is not the record of one."""
    lists = [(key, value) for key, value in pairs if is_nested(value)]
    if not lists:
        return False
    roles = {role_of(key) for key, value in pairs if not is_nested(value)}
    if "word" in roles:
        return False
    has_only_labels = roles <= {"category", "numbering"}
    return any(_leads_to_words(key, value, has_only_labels) for key, value in lists)


def _leads_to_words(key: str, value: Value, has_only_labels: bool) -> bool:
    if says_words(key):
        return True
    return not role_of(key) and (has_only_labels or is_deep(value))


def has_several_answers(pairs: Pairs) -> bool:
    """Whether an object is one question, with a list of the answers that count as right."""
    has_answers = any(key.lower() in names.ANSWER and type(value) is list for key, value in pairs)
    return has_answers and any(role_of(key) == "hint" for key, _ in pairs)


def has_list_of_categories(pairs: Pairs) -> bool:
    """Whether an object's only list names its categories, as in `categories: [shed, things]`."""
    lists = [(key, value) for key, value in pairs if is_nested(value)]
    are_names = all(role_of(key) == "category" and not is_deep(value) for key, value in lists)
    return are_names and 0 < len(lists) < len(pairs)
