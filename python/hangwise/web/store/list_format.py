"""The form in which a list is stored: its entries, in their own order, as compressed JSON.

The uploaded file is not kept. A later release may read it differently, and a saved game opens only
with the very list that it was played on.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from ... import HangwiseError, WordList
from ..errors import damaged


def pack(words: WordList, order: Iterable[str] = ()) -> bytes:
    """`order` is the words as their owner listed them, which a `WordList` does not remember."""
    in_order = (word for word in order if word in words)
    spelt = list(dict.fromkeys(map(words.spelling, chain(in_order, words))))
    content = {
        "language": words.language,
        "accents": words.accents,
        "words": {word: words.weight(word) for word in spelt} if words.weighted else spelt,
        "hints": {word: hint for word in spelt if (hint := words.hint(word))},
        "categories": _categories_by_word(words),
    }
    return zlib.compress(json.dumps(content, ensure_ascii=False).encode())


def unpack(packed: bytes) -> WordList:
    with _content(packed) as content:
        return WordList(
            content["words"],
            language=content["language"],
            accents=content["accents"],
            hints=content["hints"] or None,
            categories=content["categories"] or None,
        )


def words_in_order(packed: bytes) -> list[str]:
    with _content(packed) as content:
        return list(content["words"])


@contextmanager
def _content(packed: bytes) -> Iterator[dict[str, Any]]:
    try:
        yield json.loads(zlib.decompress(packed))
    except (zlib.error, HangwiseError, ValueError, KeyError, TypeError):
        raise damaged("list") from None


def _categories_by_word(words: WordList) -> dict[str, list[str]]:
    """A word may be in several categories. The one that `words.category` gives stays first."""
    categories: dict[str, list[str]] = {}
    for category in words.categories:
        for word in words.select(category=category):
            own = categories.setdefault(words.spelling(word), [])
            own.insert(0 if category == words.category(word) else len(own), category)
    return categories
