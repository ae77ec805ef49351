"""The parts of a list to which a host is held by what it has shown."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TypeVar

from ..board import Board
from ..display.wording import spans
from ..errors import WordListError
from ..wordlist import WordList
from ..wordlist.secrets import draw, drawable, host_lengths, in_same_letters, of_lengths
from .settings import length_text

_Value = TypeVar("_Value")

# A server never drops its built-in lists, so what is cached with a list needs a limit.
_MOST_KEPT = 4096


def kept(words: WordList, topic: str, key: Hashable, make: Callable[[], _Value]) -> _Value:
    """`make()`, worked out once for a list and a key, until a topic has too many."""
    memo: dict[Hashable, _Value] = words._memo.setdefault(("games", topic), {})
    if (value := memo.get(key)) is None:
        if len(memo) >= _MOST_KEPT:
            memo.clear()
        value = memo[key] = make()
    return value


def category_of(words: WordList, category: str | None) -> WordList:
    """The words of a category; all of them for None."""
    if category is None:
        return words
    return kept(words, "category", category, lambda: words.select(category=category))


def draw_secret(words: WordList, length: int | range | None, ticket: int) -> str:
    """A word that a host may draw, picked by weight among those of the length or lengths."""
    if not isinstance(length, range):
        return draw(words, length, ticket)
    available = host_lengths(words)
    lengths = tuple(each for each in available if each in length)
    if available and not lengths:
        raise WordListError(
            f"no word to play has length {length_text(length)}; the lengths are {spans(available)}"
        )
    return draw(kept(words, "lengths", lengths, lambda: of_lengths(words, lengths)), None, ticket)


def spelt_alike(words: WordList, board: Board, secret: str) -> WordList:
    """A list in which every word that fits `board` has the accents that `secret` shows there."""
    shown = words.display(board.pattern, secret)
    fitting = drawable(words, board)
    if "".join([shown, *fitting]).isascii():
        return words
    alike = [word for word in fitting if words.display(board.pattern, word) == shown]
    if len(alike) == len(fitting):
        return words
    return in_same_letters(words, alike, list(map(words.weight, alike)))
