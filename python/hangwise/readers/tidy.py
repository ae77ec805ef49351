"""Takes from an entry what people put around it: bullets, numbers, quotes and comments."""

from __future__ import annotations

import re
import unicodedata

from .decoding import UNDECODABLE
from .entries import Entries
from .numbers import numbers_the_rows

# A longer hint is cut. A longer entry goes to the engine as it is, to be skipped there.
LONGEST = 1000

_COMMENT = re.compile(r"#|//|[;%] |```|~~~|<!--")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)\s")
# At the top of a worksheet.
_FORM_FIELD = re.compile(r"(?i:name|date|class|datum|klasse|nom|nombre|fecha) ?:?\s*+[_.]{4}")
_MARKER = re.compile(
    r"""(?: \(?\d{1,8}+ (?: [.):\]]{1,2}+ | \s[-–] ) (?!\d)    # 1.  2)  (3)  4 -
          | \[\d{1,8}\] | \(?[a-zA-Z]\)                        # [5]  a)
          | (?:[-*+]\s)? \[[ xX]?\]                            # a box to tick
          | [-*+>–—]\s | [•◦▪▫‣⁃·●○■□☐☑✓✔➢➤►\uf0b7\uf0a7]
        ) \s*+ (?=\S)""",
    re.VERBOSE,
)
# `e. coli`, `-ing` and `etc.` are entries, unless most of the list is written so.
_HABITS = (
    re.compile(r"^(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+"),
    re.compile(r"^[-*+–](?=\w)"),
    re.compile(r"(?<=\w)\.$"),
)
_BARE_NUMBER = re.compile(r"^(\d{1,8})\s+")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“”", "«": "»", "»": "«", "”": "”"}
_QUOTES |= {mark: mark for mark in "`*_"}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def is_heading(line: str) -> bool:
    endings = (":", "：", "= [", "= (", "= {")
    return line.rstrip("*_").endswith(endings) or _FORM_FIELD.match(line) is not None


def is_marked(line: str) -> bool:
    """Whether the line opens with a bullet or a number."""
    return _MARKER.match(line) is not None


def unmarked(line: str) -> str:
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def without_comment(line: str) -> str:
    return _TRAILING_COMMENT.split(line, maxsplit=1)[0].rstrip()


def unquoted(text: str) -> str:
    for _ in range(3):
        if len(text) < 3 or text[-1] not in _QUOTES.get(text[0], ""):
            break
        text = text[1:-1].replace('""', '"').strip()
    return text


def clean_hint(text: str) -> str:
    """A hint on one line, with nothing that a terminal would act on."""
    text = text[:LONGEST]
    if not text.isprintable():
        text = _UNSAFE.sub(" ", _COLOUR_CODE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def is_undecodable(text: str) -> bool:
    return not text.isascii() and (UNDECODABLE in text or _SURROGATE.search(text) is not None)


class Tidier:
    """Tidies the entries of one list, whose habits it learns from a sample."""

    def __init__(self, sample: list[str], entries: Entries) -> None:
        self._entries = entries
        sample = [unmarked(text) for text in sample if text]
        most = max(2, 0.6 * len(sample))
        self.habits = [h for h in _HABITS if sum(bool(h.search(text)) for text in sample) >= most]
        numbers = [found[1] for found in map(_BARE_NUMBER.match, sample) if found]
        if len(numbers) >= most and numbers_the_rows(numbers, leading=True):
            self.habits.append(_BARE_NUMBER)

    def __call__(self, text: str) -> str:
        """The entry that `text` holds; or nothing, once the reason is reported."""
        if text.isalpha() or len(text) > LONGEST:
            return text
        if is_undecodable(text):
            self._entries.skip("bytes that are not valid in the encoding", text)
            return ""
        entry = unmarked(text)
        for habit in self.habits:
            entry = habit.sub("", entry)
        return unquoted(entry.rstrip(",;: ")) or text
