"""Letters in hand, each to be used once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

from .._support.checks import texts
from ..errors import OptionError, WordListError
from ..wordlist import WordList

_BLANKS = "?_"
_SEPARATORS = ",;"


class Tiles:
    """In the letters of a list. A blank stands for any of them."""

    def __init__(self, letters: str | Iterable[str], words: WordList) -> None:
        typed = normalize("NFC", "".join(texts(letters, "letters")))
        self._words, self._alphabet = words, frozenset(words.alphabet)
        self._blanks = sum(c in _BLANKS for c in typed)
        lettered = (c for c in typed if not (c.isspace() or c in _BLANKS + _SEPARATORS))
        self._held = Counter("".join(self._letters_of(c) for c in lettered))
        self.size = self._held.total() + self._blanks
        if not self.size:
            raise OptionError("there are no letters to make a word from")

    def _letters_of(self, tile: str) -> str:
        try:
            return self._words.key(tile)
        except WordListError:
            raise OptionError(f"{tile!r} is no letter; a blank tile is ?") from None

    def spell(self, word: str) -> bool:
        """Whether they make a word. Its spaces and punctuation need no tile."""
        needed = [c for c in self._words.key(word) if c in self._alphabet]
        if len(needed) > self.size or sum(c not in self._held for c in needed) > self._blanks:
            return False
        return (Counter(needed) - self._held).total() <= self._blanks

    def __str__(self) -> str:
        shown = "".join(self._held.elements()) + "?" * self._blanks
        return shown if len(shown) <= 40 else f"{shown[:37]}..."
