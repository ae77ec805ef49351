"""The words of the languages that need no file, as each edition has them."""

from __future__ import annotations

from ... import _core
from ..._support.shipped import SCREENED
from ...errors import WordListError
from ...readers.report import ReadReport
from ..traits import Traits
from .current import engine_for
from .files import path_of
from .letters import LETTERS

# wordfreq has one list for these, in Latin letters.
_SHARED_LISTS = {"bs": "sh", "hr": "sh", "sr": "sh"}
_WITHOUT_ALPHABET = ("ja", "zh")


def languages() -> tuple[str, ...]:
    """The codes that `read_language` takes: none without wordfreq."""
    codes = {*LETTERS, *_SHARED_LISTS, "ko"} - {"en"}
    return tuple(sorted(code for code in codes if path_of(_SHARED_LISTS.get(code, code), "small")))


def is_screened(language: str) -> bool:
    """Whether the language's offensive words are marked."""
    return language in SCREENED


def read_language(language: str, traits: Traits) -> tuple[_core.Words, ReadReport]:
    code = _SHARED_LISTS.get(language, language)
    if code in _WITHOUT_ALPHABET or (code, traits.edition) == ("ko", 1):
        raise WordListError(
            f"the language {language} is written with thousands of characters, "
            "and Hangman needs an alphabet"
        )
    if code not in (*LETTERS, "ko"):
        raise WordListError(f"wordfreq has no words for the language {language}: give a file")
    source = f"wordfreq's list for {language}"
    if traits.edition >= 3:
        engine = engine_for(code, traits.orthography())
    else:
        engine = _earlier_engine(code, traits)
    report = ReadReport(source, "words and their frequencies", engine=engine)
    report._notes.append("left out numbers, symbols, stray letters and foreign words")
    report._notes.append("the data is wordfreq's, by Robyn Speer, under CC BY-SA 4.0")
    if language == "sr":
        report._doubts.append("Serbian is given in Latin letters")
    return engine, report


def _earlier_engine(code: str, traits: Traits) -> _core.Words:
    from ...readers.entries import Entries
    from . import first_edition, second_edition

    entries = Entries()
    (first_edition if traits.edition == 1 else second_edition).fill(entries, code)
    return entries.build(traits.orthography())[0]
