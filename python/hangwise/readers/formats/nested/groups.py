"""An object whose keys lead to lists: which of those hold words, and which go with the words."""

from ... import names
from ...names import category_in, is_topic, role_of
from .values import Pairs, Value, is_deep, is_nested, says_words, text_of

# With more lists than this, the keys are surely categories, whatever they are called.
_MANY_LISTS = 20
_MOST_COLUMNS = 20


def label_of(pairs: Pairs) -> str:
    """The name that a group gives itself, as in `{"category": "Tools", "words": [...]}`."""
    for role in ("category", "name"):
        for key, value in pairs:
            if value and not is_nested(value) and role_of(key) == role:
                return text_of(value)
    return ""


def is_singular_title(key: str) -> bool:
    """Whether a key is such as `Phrase`, which is one category beside `Place` and `Thing`."""
    return key.istitle() and key.lower() in ("phrase", "term", "word")


def word_keys(lists: Pairs, titles_are_categories: bool) -> set[str]:
    """The keys whose lists hold words, as far as their names tell."""
    keys = {key for key, _ in lists}
    if len(lists) > _MANY_LISTS:
        return keys
    taken = {key for key in keys if says_words(key) or is_topic(key)}
    # Beside a list that is called just `words`, another must say that it holds words.
    if not any(_is_just_words(key, titles_are_categories) for key in keys):
        taken |= {key for key, value in lists if not _is_about_words(key, value)}
    return taken or keys


def _is_just_words(key: str, titles_are_categories: bool) -> bool:
    is_category = category_in(key) or (titles_are_categories and is_singular_title(key))
    return says_words(key) and not is_category


def _is_about_words(key: str, value: Value) -> bool:
    """Whether a list is of hints, weights or the like. `Hints`, with a capital, is a category."""
    role = role_of(key)
    if role == "category" and is_deep(value):
        return False  # `categories` holds the groups here, and does not merely name them.
    return role in ("hint", "weight", "detail", "category") and not key.istitle()


def columns_beside(words: Value, pairs: Pairs) -> dict[str, list[Value]]:
    """A list of bare words, and the hints, weights or categories that go with it, by their keys."""
    if type(words) is not list or any(map(is_nested, words)):
        return {}
    columns = {"word": words}
    for key, value in pairs:
        is_wanted = key not in columns and len(columns) < _MOST_COLUMNS
        if is_wanted and (column := _as_column(key, value, words)):
            columns[key] = column
    return columns


def _as_column(key: str, value: Value, words: list[Value]) -> list[Value]:
    role = role_of(key)
    if type(value) is tuple:
        return list(map(dict(value).get, words)) if role == "hint" else []
    if type(value) is not list:
        return [value] * len(words) if key == "hint" and value else []
    # A shorter list of categories only names those that there are.
    fits = len(value) == len(words) or (len(value) < len(words) and role != "category")
    return value if fits and role in ("hint", "weight", "category") else []


def is_level(key: str) -> bool:
    return key.lower() in names.LEVEL
