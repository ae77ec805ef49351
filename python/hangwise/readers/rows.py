"""Cuts text into rows of cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from . import limits
from .entries import Entries
from .tidy import LONGEST, is_comment, is_heading, unmarked, without_comment

# The line's number and its cells, stripped. A blank line has none.
Row = tuple[int, list[str]]

SAMPLE_ROWS = 500
_MOST_LINES_IN_A_CELL = 30


def lines_of(text: str, start: int = 0) -> Iterator[tuple[str, int]]:
    """Each line and where the next begins, without a list of them all."""
    while start < len(text):
        end = text.find("\n", start)
        if end < 0:
            end = len(text)
        yield text[start:end], end + 1
        start = end + 1


def sample_lines(text: str) -> list[Row]:
    """The first lines that are not comments, each as one cell. A run of blank lines is one."""
    sample: list[Row] = []
    for number, (raw, _) in enumerate(lines_of(text), 1):
        line = raw.strip()[:LONGEST]
        if line and not is_comment(line):
            sample.append((number, [line]))
        elif not line and sample and sample[-1][1]:
            sample.append((number, []))
        if len(sample) == SAMPLE_ROWS:
            break
    return sample


def delimited_rows(text: str, delimiter: str, entries: Entries) -> Iterator[Row]:
    """The rows of CSV. A stray quote stays in its cell and never swallows the lines below."""
    limits.check_values(text.count(delimiter))
    lines = enumerate(lines_of(text), 1)
    for number, (line, after) in lines:
        stripped = line.lstrip(" ")
        # `#` alone in its cell names the column of row numbers.
        if is_comment(stripped) and delimiter not in (stripped[0], stripped[1:].lstrip(" ")[:1]):
            entries.skip("comment", stripped)
            continue
        if '"' in line:
            cells, further = _quoted_record(text, line, after, delimiter)
            for _ in range(further):
                next(lines)
        else:
            cells = line.split(delimiter)
        yield number, [cell.strip() for cell in cells]


def _quoted_record(text: str, line: str, after: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of a record, and how many lines it takes beyond the first."""
    below = (each + "\n" for each, _ in islice(lines_of(text, after), _MOST_LINES_IN_A_CELL))
    balanced = line.count('"') % 2 == 0
    reader = csv.reader(
        [line] if balanced else chain([line.rstrip() + "\n"], below),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=not balanced,
    )
    try:
        cells = next(reader)
    except csv.Error:
        return line.split(delimiter), 0
    further = reader.line_num - 1
    if further and _are_rows(line, islice(lines_of(text, after), further), delimiter):
        return line.split(delimiter), 0
    return cells, further


def _are_rows(line: str, below: Iterator[tuple[str, int]], delimiter: str) -> bool:
    """Whether the lines between two quotes are whole rows, so that both quotes are stray."""
    counts = [each.count(delimiter) for each, _ in below]
    is_alone = f'{delimiter}"{delimiter}' in delimiter + line
    return set(counts) == {line.count(delimiter)} != {0} and (len(counts) > 1 or is_alone)


def split_rows(text: str, split: Callable[[str], list[str]], entries: Entries) -> Iterator[Row]:
    """The rows of a list that was typed by hand, with bullets, headings and comments."""
    for number, (raw, _) in enumerate(lines_of(text), 1):
        line = raw.strip()
        if is_comment(line):
            entries.skip("comment", line)
        elif is_heading(line) or len(line) > LONGEST:
            yield number, [line]
        else:
            yield number, [cell.strip() for cell in split(unmarked(without_comment(line)))]


def run_rows(text: str, delimiter: str, entries: Entries) -> Iterator[Row]:
    """The rows of a file whose words stand on one line, perhaps after a label or in brackets."""
    for number, (raw, _) in enumerate(lines_of(text), 1):
        line = raw.strip().replace("\xa0", " ")
        if is_comment(line):
            entries.skip("comment", line)
        elif is_heading(line):
            yield number, [line]
        elif line:
            limits.check_entries(line.count(delimiter))
            label, colon, words = line.replace(" = [", ": [", 1).partition(": ")
            if colon and len(label) < 80 and (delimiter == " " or delimiter not in label):
                yield number, [f"{label}:"]
                line = words
            line = without_comment(line).removesuffix(";")
            if line[:1] + line[-1:] in ("[]", "{}", "()"):
                line = line[1:-1]
            cells, _ = _quoted_record("", line, 0, delimiter)
            yield number, [cell.strip() for cell in cells]


def split_at(pattern: re.Pattern[str], most: int) -> Callable[[str], list[str]]:
    return lambda line: pattern.split(line, maxsplit=most)
