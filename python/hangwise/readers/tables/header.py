"""Finds a table's header. A row is the header if it:

- has the name that an option asked for,
- has the names of several roles, such as `word` and `hint`,
- stands as text above a column of numbers,
- has Markdown's rule below it, or
- looks like names in another way: `English,French`, `Week 1,Week 2`, or capitals above none.
"""

import re
from collections import Counter

from .. import names, skips
from ..list_file import ListFile
from ..marks import is_heading, is_heading_row
from ..numbers import is_missing, is_numeral
from ..options import no_such_column
from ..table import SAMPLE_COLUMNS, SAMPLE_ROWS, Row, Table, cell_at, filled, written_and_wide
from ..wording import as_line, quoted
from .titles import count_titles

_ROWS_SEARCHED = 20
_MOST_ROWS_OF_DETAILS = 7
_LONGEST_NAME = 3  # In words.
# `#DIV/0!`, `inf` or `about 12`: a bad weight, which is no header.
_SPOILT_NUMBER = re.compile(r"#[A-Z].*[!?]$|-?(?i:inf|infinity)$|[^A-Z]*?(?<![a-z_])\d")
# The `|---|---|` under a Markdown header.
_RULE = re.compile(r":?[-=]{2,}+:?")
KEY_AND_VALUE = ["key", "value"]


def take_header(rows: list[Row], table: Table, file: ListFile) -> list[Row]:
    """Sets the table's header, and returns the rows without it and any titles. Headings stay."""
    sample = [cells for _, cells in rows[:SAMPLE_ROWS]]
    at = _asked_for(sample, file) if file.headings else _find_header(sample, file)
    end, has_header = count_titles(sample, file) if at is None else (at + 1, True)

    table.header = sample[end - 1] if has_header else []
    if has_header:
        table.titles = next(filter(any, reversed(sample[: end - 1])), [])
    headings = _skip_all_but_headings(rows[:end], has_header, file)
    if end < len(sample) and _is_rule(sample[end]):
        end += 1
    return headings + rows[end:]


def _skip_all_but_headings(top: list[Row], has_header: bool, file: ListFile) -> list[Row]:
    headings = []
    for row in top:
        number, cells = row
        if is_heading_row(cells):
            headings.append(row)
        elif any(cells):
            is_header = has_header and row is top[-1]
            file.skip(skips.HEADER if is_header else skips.HEADING, as_line(cells), number)
    return headings


def _asked_for(rows: list[list[str]], file: ListFile) -> int:
    role, wanted = next(iter(file.headings.items()))
    for at, cells in enumerate(rows[: 2 * _ROWS_SEARCHED]):
        if wanted in map(names.plain_name, cells):
            return at
    widest = max(map(filled, rows[:_ROWS_SEARCHED]), key=len, default=[])
    raise no_such_column(file.chosen[role], f"the table starts {quoted(as_line(widest))}")


def _find_header(rows: list[list[str]], file: ListFile) -> int | None:
    """The header's index among the rows, empty ones included; None if there is none."""
    rows = [cells[:SAMPLE_COLUMNS] for cells in rows]
    _, wide = written_and_wide(rows, _ROWS_SEARCHED)
    if not wide:
        return None
    if _is_key_and_value(rows[wide[0]]) and file.may_use_new_rule():
        return wide[0]
    named = next((at for at in wide if _names_roles(rows[at], is_first=at == wide[0])), None)
    return _plain_header(rows, wide, file) if named is None else named


def _is_key_and_value(cells: list[str]) -> bool:
    return list(map(names.plain_name, cells)) == KEY_AND_VALUE


def _names_roles(cells: list[str], *, is_first: bool) -> bool:
    """Whether the cells name several roles. A row further down needs more proof than the first."""
    labels = filled(cells)
    roles = list(filter(None, map(names.role_of, labels)))
    if len(set(roles)) < 2 or any(map(is_numeral, labels)):
        return False
    are_most = 2 * len(roles) > len(labels)
    if "word" in roles:
        return is_first or are_most
    return is_first and are_most and ("hint" in roles or "category" in roles)


def _plain_header(rows: list[list[str]], wide: list[int], file: ListFile) -> int | None:
    """A header whose names are not all known."""
    numeric = _numeric_columns(rows)
    for at in wide:
        below = list(filter(any, rows[at + 1 :]))
        may_open = at == wide[0] or _has_only_titles_above(rows, at)
        if below and _is_rule(below[0]):
            return at
        if below and _is_text_above_numbers(rows[at], below[0], numeric):
            if may_open or not any(_has_number(cells, numeric) for cells in rows[:at]):
                return at
        elif may_open and _looks_like_names(rows[at], below, numeric, file):
            return at
    return None


def _has_only_titles_above(rows: list[list[str]], at: int) -> bool:
    """Whether only headings stand above a row, or a few details that an empty row sets apart."""
    above = list(filter(any, rows[:at]))
    is_set_apart = len(above) <= _MOST_ROWS_OF_DETAILS and not any(rows[at - 1])
    return is_set_apart or all(is_heading(filled(cells)[0]) for cells in above)


def _is_rule(cells: list[str]) -> bool:
    dashes = filled(cells)
    return len(dashes) > 1 and all(map(_RULE.fullmatch, dashes))


def _numeric_columns(rows: list[list[str]]) -> list[int]:
    numbers: Counter[int] = Counter()
    others: Counter[int] = Counter()
    for cells in rows:
        for at, cell in enumerate(cells):
            if not is_missing(cell):
                (numbers if is_numeral(cell) else others)[at] += 1
    return [at for at in numbers if numbers[at] >= others[at]]


def _in_columns(cells: list[str], columns: list[int]) -> list[str]:
    return filled(cell_at(cells, at) for at in columns)


def _has_number(cells: list[str], numeric: list[int]) -> bool:
    return any(map(is_numeral, _in_columns(cells, numeric)))


def _is_text_above_numbers(cells: list[str], next_row: list[str], numeric: list[int]) -> bool:
    has_text = any(
        not is_missing(cell) and not _SPOILT_NUMBER.match(cell)
        for cell in _in_columns(cells, numeric)
    )
    return has_text and _has_number(next_row, numeric) and not _has_number(cells, numeric)


def _looks_like_names(
    cells: list[str], below: list[list[str]], numeric: list[int], file: ListFile
) -> bool:
    labels = filled(cells)
    if any(len(label.split()) > _LONGEST_NAME for label in labels):
        return False
    if not all(map(names.role_of, _in_columns(cells, numeric))):
        return False
    if _names_languages_or_words(labels):
        # `word,a unit` is an entry with its hint.
        return _are_capitalised(labels) or _are_single(labels) or all(map(names.role_of, labels))
    if 2 * sum(map(names.is_topic, labels)) >= max(4, len(labels)):
        return _are_capitalised(labels) or _are_lower_case_topics(labels, file)
    return _are_capitalised(labels) and _stand_out(cells, below)


def _names_languages_or_words(labels: list[str]) -> bool:
    languages = sum(names.role_of(label) == "language" for label in labels)
    plain = map(names.plain_name, labels)
    return languages > 1 or any(name in names.WORD or name in names.HINT for name in plain)


def _are_capitalised(labels: list[str]) -> bool:
    return all(label[0].isupper() for label in labels)


def _are_single(labels: list[str]) -> bool:
    return not any(" " in label for label in labels)


def _are_lower_case_topics(labels: list[str], file: ListFile) -> bool:
    """In typed text, `easy - leicht` is an entry."""
    return "".join(labels).islower() and (file.is_spreadsheet or len(labels) > 2)


def _stand_out(cells: list[str], below: list[list[str]]) -> bool:
    """Whether capitalised cells form a series, name a role, or stand above small letters."""
    labels = filled(cells)
    is_series = len({label.rstrip("0123456789") for label in labels}) == 1 < len(set(labels))
    roles = set(map(names.role_of, labels)) - {None, "name", "detail", "category"}
    if is_series or roles or "Category" in labels:
        return True
    first = cells.index(labels[0])
    under = filled(cell_at(row, first) for row in below)
    return _are_single(labels) and len(under) > 1 and all(cell[0].islower() for cell in under)
