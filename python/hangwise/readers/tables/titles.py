"""The titles above a list that has no header of several cells."""

from .. import names
from ..list_file import ListFile
from ..marks import BULLET, UNDERLINE, is_heading, names_a_list
from ..table import filled, first_cell, written_and_wide
from ..wording import quoted

_MOST_TITLES = 5
_MOST = 0.6
_FEWEST_IN_ORDER = 5


class _Line:
    """A line near the top, with what stands below it."""

    def __init__(self, lines: list[str], at: int) -> None:
        self.text = lines[at]
        self.rest = filled(lines[at + 1 :])
        self.is_capitalised = self.text[0].isupper()
        self.is_phrase = " " in self.text
        # In a double-spaced list an empty line sets nothing apart.
        self.has_gap_below = bool(self.rest) and not lines[at + 1] and all(lines[at + 2 : at + 4])

    def stands_out_from(self, others: list[str]) -> bool:
        """Whether it has a capital, and most of the others have none."""
        in_lower_case = sum(map(str.islower, others))
        return self.is_capitalised and bool(others) and in_lower_case >= _MOST * len(others)


def count_titles(rows: list[list[str]], file: ListFile) -> tuple[int, bool]:
    """How many rows open the table that are no entries, and whether the last is its header."""
    lines = list(map(first_cell, rows))
    written, wide = written_and_wide(rows)
    # A lone cell stands out only where the rows below it are all fuller.
    is_above_a_table = len(wide) > 1 and wide == written[-len(wide) :]
    count = 0
    for at in written[:_MOST_TITLES]:
        line = _Line(lines, at)
        if at in wide or _is_listed(line.text):
            break
        if not wide and _is_lone_header(line, file):
            return at + 1, True
        if not _is_title(line, is_above_a_table):
            _doubt_if_like_a_title(line, file)
            break
        count = at + 1
    return count, False


def _is_listed(text: str) -> bool:
    return bool(BULLET.match(text)) and not is_heading(text)


def _is_lone_header(line: _Line, file: ListFile) -> bool:
    """`word` is a word too. Only a spreadsheet's suffix or a capital makes it a header."""
    name = names.plain_name(line.text)
    if name not in names.WORD or "word" in file.chosen or is_heading(line.text):
        return False
    if file.is_spreadsheet or line.stands_out_from(line.rest):
        return True
    if line.rest:
        file.doubt(f"read {quoted(line.text)} as a word", f"if it is a header, say --column {name}")
    return False


def _is_title(line: _Line, is_above_a_table: bool) -> bool:
    if is_heading(line.text) or UNDERLINE.fullmatch(line.text):
        return True
    if is_above_a_table and line.is_capitalised:
        return True
    if not line.rest:
        return False
    return bool(UNDERLINE.fullmatch(line.rest[0])) or _are_bulleted(line.rest) or _reads_so(line)


def _are_bulleted(lines: list[str]) -> bool:
    if not any(map(BULLET.match, lines[:_MOST_TITLES])):
        return False
    return sum(map(bool, map(BULLET.match, lines))) >= max(2, _MOST * len(lines))


def _reads_so(line: _Line) -> bool:
    """Whether the line reads like a title, as `Spelling words` or a phrase above single words."""
    are_single = sum(" " not in other for other in line.rest) >= _MOST * len(line.rest)
    if names_a_list(line.text):
        return line.has_gap_below or are_single or any(map(str.isdigit, line.text))
    return line.is_phrase and (_is_above_a_header(line) or (are_single and _is_set_apart(line)))


def _is_above_a_header(line: _Line) -> bool:
    below = line.rest[0]
    return names.plain_name(below) in names.WORD and below[0].isupper()


def _is_set_apart(line: _Line) -> bool:
    return line.has_gap_below and line.is_capitalised and len(line.rest) > 1


def _doubt_if_like_a_title(line: _Line, file: ListFile) -> None:
    if line.rest and names.plain_name(line.text) not in names.WORD and _may_be_title(line):
        file.doubt(f"read {quoted(line.text)} as an entry", "if a title, end it with a colon")


def _may_be_title(line: _Line) -> bool:
    if line.is_phrase:
        return _is_odd_phrase(line)
    has_several_below = len(line.rest) > 1
    if line.has_gap_below:
        return line.is_capitalised or has_several_below
    return line.is_capitalised and has_several_below and len(line.text) > 2 and _is_odd_word(line)


def _is_odd_phrase(line: _Line) -> bool:
    if line.has_gap_below and line.is_capitalised:
        return True
    fewest_below = 2 if line.is_capitalised else 5
    return len(line.rest) >= fewest_below and not any(" " in other for other in line.rest)


def _is_odd_word(line: _Line) -> bool:
    """Whether it differs from the rest in its capitals, its name or its place in the alphabet."""
    word, others = line.text.lower(), [other.lower() for other in line.rest]
    if word in names.TITLE or word in names.TOPIC or line.stands_out_from(line.rest[:20]):
        return True
    if line.text.isupper() and not any(map(str.isupper, line.rest)):
        return True
    return len(others) >= _FEWEST_IN_ORDER and others == sorted(others) and word > others[0]
