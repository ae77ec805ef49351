"""The lines of a text as rows."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from ... import skips
from ...limits import LONGEST_TEXT
from ...list_file import ListFile
from ...marks import COMMENT, PLAIN, is_heading, without_bullet, without_comment
from ...table import SAMPLE_ROWS, Cut, Lines, Rows, Table
from ..csv import LINE

Cutter = Callable[[str], list[str]]

_BLANKS = re.compile(r"(?:\s{1,40}+_{3,}+)++$")
# In a longer text, plain lines are not looked at one by one.
_LONG_TEXT = 100_000
_PLAIN_LINES_OR_ONE = re.compile(rf"((?:[a-zA-Z]++\n|{PLAIN.pattern}\n){{1,9999}}+)|(.*+)\n?")


class Sample:
    """The first lines of a text that are neither empty nor comments."""

    def __init__(self, text: str, most: int = SAMPLE_ROWS) -> None:
        stripped = (found[0].strip()[:LONGEST_TEXT] for found in LINE.finditer(text))
        self.lines = list(islice((line for line in stripped if _has_content(line)), most))
        # Those that are no headings, without bullets, comments and blanks to fill in.
        self.entries = [
            _BLANKS.sub("", without_bullet(without_comment(line)))
            for line in self.lines
            if not is_heading(line)
        ]


def _has_content(line: str) -> bool:
    return bool(line) and not COMMENT.match(line)


def numbered_lines(text: str, file: ListFile) -> Iterator[tuple[int, str]]:
    """Each line that is no comment, stripped."""
    for number, found in enumerate(LINE.finditer(text), 1):
        line = found[0].strip()
        if COMMENT.match(line):
            file.skip(skips.COMMENT, line, number)
        else:
            yield number, line


def cut_lines(text: str, cutter: Cutter, cut: Cut, file: ListFile) -> Table:
    """A table of the cells that `cutter` makes of each line."""
    rows = ((number, _cells(line, cutter, cut)) for number, line in numbered_lines(text, file))
    return Table(rows, [] if cut is Cut.RUN else None, cut)


def _cells(line: str, cutter: Cutter, cut: Cut) -> list[str]:
    # Among frequencies, `week 19` is a word and its count.
    may_be_heading = cut is Cut.RUN or not line[-1:].isdigit()
    if may_be_heading and is_heading(line):
        return [line]
    line = without_comment(line)
    entry = without_bullet(line)
    # Looking for a mark takes too long in a very long line. Its end stays with its last cell.
    end = len(entry) if cut is Cut.RUN else 2 * LONGEST_TEXT
    cells = cutter(entry[:end])
    if len(cells) < 2:
        return [line]
    cells[-1] += entry[end:]
    return list(map(str.strip, cells))


def whole_lines(text: str, file: ListFile) -> Table:
    """A table with each line as one cell."""
    return Table(_whole_lines(text, file), None, Cut.LINES)


def _whole_lines(text: str, file: ListFile) -> Rows:
    top, rest = text, ""
    if len(text) > _LONG_TEXT:
        *first, rest = text.split("\n", SAMPLE_ROWS)
        top = "\n".join(first)
    for number, line in numbered_lines(top, file):
        yield number, [without_comment(line)]
    yield from _in_batches(rest, top.count("\n") + 2, file)


def _in_batches(text: str, number: int, file: ListFile) -> Rows:
    """One row for each run of plain lines, and one for each other line."""
    for plain, other in map(re.Match.groups, _PLAIN_LINES_OR_ONE.finditer(text)):
        line = "" if plain else other.strip()
        if plain:
            yield number, [Lines(plain[:-1])]
        elif COMMENT.match(line):
            file.skip(skips.COMMENT, line, number)
        elif line:
            yield number, [without_comment(line)]
        number += plain.count("\n") if plain else 1
