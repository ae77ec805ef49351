"""Takes from a cell what people put around a word, and notices what is left that is no word."""

import re
import unicodedata

from .. import marks
from ..limits import LONGEST_TEXT
from ..list_file import ListFile
from ..numbers import numbers_the_rows
from ..table import Cut, Table
from ..wording import quoted

# `e. coli`, `-ing` and `etc.` are entries. These are removed only if most of a list has them.
_HABITS = (
    re.compile(r"^(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+"),  # a. apple
    re.compile(r"^[-*+–](?=\w)"),  # -apple
    re.compile(r"(?<=\w)(?<!\.\w)\.$|\s\([^()]*+\)$"),  # apple.   apple (fruit)   but not E.T.
)
_DOT_AFTER_QUOTE = re.compile(r"(?<=[\"'])\.$")
_BARE_NUMBER = re.compile(r"^(\d{1,8})\s+")
_HABIT_SHARE = 0.6

_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|NAME\?|GETTING_DATA|[A-Z]{3,7}!)")
_UNDECODABLE = re.compile(r"[\ufffd\ud800-\udfff]")
_CODE = re.compile(r"[][(){}<>=|\\@^~]|\w\.[a-z]{2,4}$|;$|\w#\w")
_SEPARATOR = re.compile(r"[\t;]|^\S++(?<=,)|,\S|: |\s[-–—]\s|\S\s{3,}+\S")
_NUMBER_BESIDE = re.compile(r"^\d++\s|\s[\d.,]++$")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_CONJUNCTION = re.compile(r"(?:^| )(?:and|or|und|et|y|&) ")


def clean_text(text: str) -> str:
    """A hint or a category on one line, with nothing that a terminal would act on."""
    text = text[:LONGEST_TEXT]
    if not text.isprintable():
        text = _UNSAFE.sub(" ", _TERMINAL_COLOUR.sub("", text))
    if text.startswith("#") and _SPREADSHEET_ERROR.fullmatch(text):
        return ""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def without_conjunction(words: list[str], file: ListFile) -> list[str]:
    """Words that were written as a sentence: `apple, melon and cherry.`"""
    *others, last = words
    if not others:
        return words
    if last.count(".") == 1:
        last = last.removesuffix(".")
    before, *after = _CONJUNCTION.split(last, maxsplit=1)
    if after and not before and len(others) > 1:
        return others + after  # apple, melon, and cherry
    # Among phrases, `fish and chips` is one more.
    are_mostly_single = 4 * sum(" " in word for word in others) <= len(others)
    if after and before and are_mostly_single:
        file.doubt(f"took {quoted(last)} for two words", "put it first to keep it whole")
        return [*others, before, *after]
    return [*others, last]


class Tidier:
    """Tidies the words of one table, whose habits it learns from a sample of them."""

    def __init__(self, sample: list[str], table: Table, file: ListFile) -> None:
        self._file = file
        self._are_lines = table.cut is Cut.LINES
        marked = [
            marks.without_bullet(text[:LONGEST_TEXT]) for text in sample if not text.isalpha()
        ]
        self._habits = _habits_of(marked, max(2, _HABIT_SHARE * len(sample)), file)
        with_number = len(list(filter(_NUMBER_BESIDE.search, marked)))
        self._may_have_weights = self._are_lines and with_number >= max(2, len(sample) / 3)

    def tidy(self, text: str, line: int) -> str:
        """The entry that `text` holds; or nothing, once the reason is reported."""
        if text.isalpha() or len(text) > LONGEST_TEXT or marks.PLAIN.fullmatch(text):
            return text
        if not text.strip():
            return ""
        if reason := _why_no_entry(text):
            self._file.skip(reason, text, line)
            return ""
        entry = self._undecorated(text) or text
        is_quoted = text.startswith('"')
        if not is_quoted and not entry.isalpha() and any(map(str.isalpha, entry)):
            self._doubt_if_odd(entry)
        return entry

    def _undecorated(self, text: str) -> str:
        entry = marks.without_bullet(text.strip())
        if entry.startswith("_") or not entry[-1:].isalnum():
            entry = marks.OF_WORKSHEETS.sub("", entry)
        for habit in self._habits:
            entry = habit.sub("", entry)
        return marks.unquoted(entry.rstrip(",;: ")).rstrip("*")

    def _doubt_if_odd(self, entry: str) -> None:
        if _CODE.search(entry) or (self._are_lines and _SEPARATOR.search(entry)):
            cause = "found {} with brackets, code, a link or a separator"
            remedy = "--column 1 or 2 takes one side, and quotes keep a line whole"
            self._file.doubt_line(cause, remedy, entry)
        elif self._may_have_weights and _NUMBER_BESIDE.search(entry):
            remedy = "--column 1 takes the numbers for weights"
            self._file.doubt_line("read {} with a number whole", remedy, entry)


def _habits_of(sample: list[str], enough: float, file: ListFile) -> list[re.Pattern[str]]:
    def is_habit(pattern: re.Pattern[str]) -> bool:
        return len(list(filter(pattern.search, sample))) >= enough

    habits = list(filter(is_habit, _HABITS))
    if is_habit(_DOT_AFTER_QUOTE) and file.may_use_new_rule():
        habits.append(_DOT_AFTER_QUOTE)
    numbers = [found[1] for found in map(_BARE_NUMBER.match, sample) if found]
    if len(numbers) >= enough and numbers_the_rows(numbers, leading=True):
        habits.append(_BARE_NUMBER)
    return habits


def _why_no_entry(text: str) -> str | None:
    if _SPREADSHEET_ERROR.fullmatch(text):
        return "a spreadsheet's error"
    if _UNDECODABLE.search(text):
        return "a damaged character, which --encoding may mend"
    return "a link" if marks.LINK.search(text) else None
