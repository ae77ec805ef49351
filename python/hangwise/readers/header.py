"""Finds the row that names a table's columns."""

from __future__ import annotations

import re
from collections import Counter

from . import names
from .numbers import is_missing, is_number, is_row_number
from .options import Options
from .report import quoted
from .tidy import is_heading

_ROWS_SEARCHED = 20
_SPOILT_NUMBER = re.compile(r"#[A-Z].*[!?]$|-?(?i:inf|infinity)$|[^A-Z]*?(?<![a-z_])\d")
_RULE = re.compile(r":?[-=]{2,}:?")


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def is_rule(cells: list[str]) -> bool:
    """Whether the row is the `|---|---|` under a Markdown header."""
    return any(cells) and all(map(_RULE.fullmatch, filled(cells)))


def find_header(rows: list[list[str]], options: Options) -> int | None:
    """The header's index among the first rows, blank ones included; None if there is none."""
    places = [index for index, cells in enumerate(rows) if any(cells)][:_ROWS_SEARCHED]
    if isinstance(options.column, str):
        wanted = names.plain_name(options.column)
        for index in places:
            if wanted in map(names.plain_name, rows[index]):
                return index
        if wanted != "all":
            widest = max((filled(rows[index]) for index in places), key=len, default=[])
            raise options.no_such_column(f"the table starts {quoted(', '.join(widest))}")
    wide = [index for index in places if len(filled(rows[index])) > 1]
    for index in wide:
        if _names_two_roles(rows[index], first=index == wide[0]):
            return index
    numeric = _numeric_columns(rows)
    for index in wide:
        above = [cells for cells in rows[:index] if any(cells)]
        below = [cells for cells in rows[index + 1 :] if any(cells)]
        # Only a title, or details that a blank row sets apart, may stand above a plainer header.
        opens = index == wide[0] or (len(above) < 8 and not any(rows[index - 1]))
        opens = opens or all(is_heading(filled(cells)[0]) for cells in above)
        if below and _heads_numbers(rows[index], below[0], numeric):
            if opens or not any(_has_number(cells, numeric) for cells in above):
                return index
        elif opens and len(above) < 8 and _looks_like_names(rows[index], below, numeric):
            return index
    return None


def _names_two_roles(cells: list[str], *, first: bool) -> bool:
    cells = filled(cells)
    roles = [role for role in map(names.role_of, cells) if role]
    if "word" not in roles or len(set(roles)) < 2 or any(map(is_number, cells)):
        return False
    return first or 2 * len(roles) > len(cells)


def _numeric_columns(rows: list[list[str]]) -> set[int]:
    numbers: Counter[int] = Counter()
    others: Counter[int] = Counter()
    for cells in rows:
        for column, cell in enumerate(cells):
            if not is_missing(cell):
                (numbers if is_number(cell) or is_row_number(cell) else others)[column] += 1
    return {column for column, count in numbers.items() if count >= others[column]}


def _has_number(cells: list[str], numeric: set[int]) -> bool:
    return any(
        column in numeric and (is_number(cell) or is_row_number(cell))
        for column, cell in enumerate(cells)
    )


def _heads_numbers(cells: list[str], next_row: list[str], numeric: set[int]) -> bool:
    """Whether the row has a name where the rows below have numbers."""
    named = any(
        column in numeric and not is_missing(cell) and not _SPOILT_NUMBER.match(cell)
        for column, cell in enumerate(cells)
    )
    return named and not _has_number(cells, numeric) and _has_number(next_row, numeric)


def _looks_like_names(cells: list[str], below: list[list[str]], numeric: set[int]) -> bool:
    if below and is_rule(below[0]):
        return True
    labels = filled(cells)
    over_numbers = [cell for column, cell in enumerate(cells) if cell and column in numeric]
    if over_numbers and not all(map(names.role_of, over_numbers)):
        return False
    if any(len(label.split()) > 3 for label in labels):
        return False
    roles = [names.role_of(label) for label in labels]
    capitals = all(label[0].isupper() for label in labels)
    exact = {names.plain_name(label) for label in labels}
    if roles.count("language") > 1 or not exact.isdisjoint(names.WORD | names.HINT):
        # `word,a unit` is an entry with its hint.
        return capitals or all(" " not in label for label in labels) or all(roles)
    if capitals and any(roles):
        return True
    if capitals and len({label.rstrip("0123456789") for label in labels}) == 1 < len(set(labels)):
        return True  # Week 1, Week 2
    first = cells.index(labels[0])
    under = [row[first] for row in below if row[first : first + 1] not in ([], [""])]
    stands_out = len(under) > 1 and all(cell[0].islower() for cell in under)
    return capitals and stands_out and all(" " not in label for label in labels)
