"""A language's list as it is today. The engine reads it, one length at a time."""

from __future__ import annotations

from ... import _core
from ..._support.shipped import shipped_for
from .files import installed_path, read_bytes
from .letters import LETTERS
from .short_words import INSIDE_WORDS, LONE_LETTERS, WITH_APOSTROPHES

# These are parted at their apostrophes, so they need no words that hold one.
_ELIDING = ("fr", "it")


def engine_for(code: str, orthography: _core.Orthography) -> _core.Words:
    """`code` is that of wordfreq's list."""
    letters = LETTERS.get(code, "")
    may_hold_english = "a" in letters
    language: dict[str, object] = {
        "letters": letters,
        "marks": "" if code in _ELIDING else INSIDE_WORDS.get(code, ""),
        "lone_letters": LONE_LETTERS.get(code, ""),
        "more_words": [*WITH_APOSTROPHES.get(code, {}).items()],
        "frequencies": _file(code, "large", "small"),
        "english": _file("en", "small") if may_hold_english else None,
    }
    return _core.Words.of_language(language, orthography, shipped_for(code))


def _file(code: str, *sizes: str) -> tuple[str, bytes]:
    path = installed_path(code, *sizes)
    return path, read_bytes(path)
