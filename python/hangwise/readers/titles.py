"""Tells a title or a lone column's name from the first entry of a list."""

from __future__ import annotations

import re

from . import names
from .entries import Entries
from .options import Options
from .report import quoted
from .tidy import is_heading, is_marked

_UNDERLINE = re.compile(r"[-=~_*]{3,}")
_MOST_TITLES = 5


def find_titles(
    lines: list[str],
    options: Options,
    entries: Entries,
    *,
    before: int | None = None,
    set_apart: bool = False,
) -> list[int]:
    """Reports the opening lines that are no entries, and returns their indices.

    Blank lines are among `lines`. In a table only those `before` the first full row can be titles,
    and they are `set_apart` if all the later rows are full.
    """
    filled = [index for index, line in enumerate(lines) if line]
    titles: list[int] = []
    for place, index in enumerate(filled[:_MOST_TITLES]):
        if before is not None and index >= before:
            break
        line, rest = lines[index], [lines[other] for other in filled[place + 1 :]]
        # In a double-spaced list a blank line sets nothing apart.
        gap = bool(rest) and not lines[index + 1] and all(lines[index + 2 : index + 4])
        if before is None and _is_header(line, rest, options, entries):
            entries.skip("header", line)
            return [*titles, index]
        unlike = (set_apart and line[0].isupper()) or _marks_follow(rest)
        if not (_is_title(line, rest, gap) or (unlike and not is_marked(line))):
            if rest and _may_be_title(line, rest, gap):
                entries.doubts.append(
                    f"read {quoted(line)} as an entry; if it is a title, end it with a colon"
                )
            break
        entries.skip("heading", line)
        titles.append(index)
    return titles


def names_a_list(line: str) -> bool:
    """Whether the line is such as `Week 3` or `Spelling words`."""
    words = re.findall(r"\w+", line.lower())
    return len(words) > 1 and not names.TITLE.isdisjoint(words)


def is_section(line: str) -> bool:
    """Whether the line heads a part of a list, as `Fruit:` or `Week 2` does."""
    name, _, number = line.partition(" ")
    return is_heading(line) or (number.isdecimal() and name.lower() in names.TITLE)


def _is_header(line: str, rest: list[str], options: Options, entries: Entries) -> bool:
    name = names.plain_name(line)
    if isinstance(options.column, str):
        return name == names.plain_name(options.column)
    if options.column or name not in names.WORD or is_marked(line) or is_heading(line):
        return False
    # `word` is a word too. Only a spreadsheet's suffix or a capital makes it a column's name.
    if options.tabular or _stands_out(line, rest):
        return True
    if rest:
        entries.doubts.append(
            f"read {quoted(line)} as a word; if it is a header, say --column {name}"
        )
    return False


def _is_title(line: str, rest: list[str], gap: bool) -> bool:
    if is_heading(line) or _UNDERLINE.fullmatch(line):
        return True
    if not rest or is_marked(line):
        return False
    if _UNDERLINE.fullmatch(rest[0]):
        return True
    if names_a_list(line):
        return gap or _mostly_single(rest) or any(map(str.isdigit, line))
    if " " not in line:
        return False
    if names.plain_name(rest[0]) in names.WORD and rest[0][0].isupper():
        return True
    return gap and line[0].isupper() and len(rest) > 1 and _mostly_single(rest)


def _may_be_title(line: str, rest: list[str], gap: bool) -> bool:
    # A column's name gets a doubt of its own.
    if is_marked(line) or names.plain_name(line) in names.WORD:
        return False
    if gap and (line[0].isupper() or (len(rest) > 1 and " " not in line)):
        return True
    if " " in line:
        enough = 2 if line[0].isupper() else 5
        return len(rest) >= enough and not any(" " in other for other in rest)
    if not line[0].isupper() or len(line) < 3 or len(rest) < 2:
        return False
    keys = [other.lower() for other in rest]
    return (
        _stands_out(line, rest[:20])
        or (line.isupper() and not any(map(str.isupper, rest[:20])))
        or names.plain_name(line) in names.TITLE
        # The one line out of order.
        or (len(keys) >= 5 and keys == sorted(keys) and line.lower() > keys[0])
    )


def _marks_follow(rest: list[str]) -> bool:
    """Whether a numbered or bulleted list begins just below."""
    marked = [is_marked(line) for line in rest]
    return any(marked[:_MOST_TITLES]) and sum(marked) >= max(2, 0.6 * len(rest))


def _stands_out(line: str, rest: list[str]) -> bool:
    return line[0].isupper() and bool(rest) and sum(map(str.islower, rest)) >= 0.6 * len(rest)


def _mostly_single(lines: list[str]) -> bool:
    return sum(" " not in line for line in lines) >= 0.6 * len(lines)
