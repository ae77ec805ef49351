"""Settles which column has which role, from the options and the rules, and reports the choice."""

import re
from typing import NamedTuple

from ...display.wording import counted
from ..details import FIRST, ReadColumn
from ..list_file import ListFile
from ..numbers import numbers_the_rows
from ..options import NONE, no_such_column
from ..table import SAMPLE_COLUMNS, SECTION, Cut, Table
from ..wording import as_line, quoted, visible
from .columns import Column, Kind, columns_of, is_chosen
from .lists_in_cells import are_labels, separator_in
from .rules import ROLE_RULES, column_for, word_column

_PLURALS = {"word": "words", "hint": "hints", "weight": "weights", "category": "categories"}
_MOST_UNUSED_NAMED = 3
Roles = dict[str, Column]


class Layout(NamedTuple):
    """The index of the column that has each role."""

    word: int
    hint: int | None = None
    category: int | None = None
    weight: int | None = None
    # What parts the words in a cell, besides line ends.
    separator: re.Pattern[str] | None = None
    # Whether a category is written only in its first row, as merged cells have it.
    carries_down: bool = False


def choose_layout(table: Table, sample: list[list[str]], file: ListFile) -> Layout:
    columns = columns_of(table.header or [], sample, file.chosen.values())
    whole = _whole_columns(columns, table)
    roles = _chosen_by_options(columns, file)
    if _has_labelled_lists(whole, roles, table):
        roles = {"word": whole[1], "category": whole[0]}
    unused = _apply_rules(roles, whole, columns, file)
    _report(roles, unused, table, file)
    _describe(columns, roles, table, file)

    words = roles["word"]
    labels = whole[0] if len(whole) == 2 and whole[0] is not words else None
    separator = separator_in(words, labels) or separator_in(words, None)
    if not separator and _categories_serve_as_hints(roles, file):
        roles["hint"] = roles["category"]
    indexes = {role: column.index for role, column in roles.items()}
    return Layout(**indexes, separator=separator, carries_down=_is_written_once(roles))


def _whole_columns(columns: list[Column], table: Table) -> list[Column]:
    """In CSV, cells beyond the header are the ends of others, which were cut at a comma."""
    width = len(table.header or [])
    if table.delimiter != "," or width < 2:
        return columns
    return [column for column in columns if column.index < width]


def _chosen_by_options(columns: list[Column], file: ListFile) -> Roles:
    roles = {}
    for role, choice in file.chosen.items():
        found = [column for column in columns if is_chosen(column.index, column.heading, choice)]
        if found:
            roles[role] = found[0]
        elif choice != NONE or role == "word":
            raise no_such_column(choice, _why_missing(choice, columns))
    return roles


def _why_missing(choice: str | int, columns: list[Column]) -> str:
    if isinstance(choice, str):
        return f"the columns are {quoted(as_line([column.heading for column in columns]))}"
    width = columns[-1].index + 1
    return "it is empty" if choice < width else f"the table has {counted(width, 'column')}"


def _has_labelled_lists(columns: list[Column], roles: Roles, table: Table) -> bool:
    """Whether each row is a category and its words."""
    if table.header or len(columns) != 2:
        return False
    labels, lists = columns
    if not separator_in(lists, labels):
        return False
    return roles == {"word": lists} if roles else are_labels(labels, lists, table)


def _apply_rules(
    roles: Roles, whole: list[Column], columns: list[Column], file: ListFile
) -> list[Column]:
    """Fills the roles that no option has settled. Returns the columns that get none."""
    free = [column for column in whole if column not in roles.values()]
    if "word" not in roles:
        roles["word"] = word_column(free or columns)
    words = roles["word"]
    free = _with_content(free, words, file)
    for role in ROLE_RULES:
        is_open = role not in roles and role not in file.chosen
        if is_open and (column := column_for(role, free, words, len(columns))):
            roles[role] = column
            free.remove(column)
    return free


def _with_content(columns: list[Column], words: Column, file: ListFile) -> list[Column]:
    """The columns that are neither the words, nor empty, nor the rows' numbers."""
    kept = []
    for column in columns:
        if column is words or not column.cells:
            continue
        if not _numbers_rows(column, words):
            kept.append(column)
        elif column.index < words.index or column.role or "weight" in file.chosen:
            file.note(f"took {column} for row numbers")
        else:
            file.doubt(f"took {column} for row numbers", "--weight-column makes them weights")
    return kept


def _numbers_rows(column: Column, words: Column) -> bool:
    if column.kind is not Kind.NUMBERS or column.role not in (None, "numbering"):
        return False
    leads = column.index < words.index
    # After the words, `Number` may just as well head counts.
    may_be_counts = not leads and column.name in ("number", "num", "#")
    if column.role == "numbering" and not may_be_counts:
        return True
    return numbers_the_rows(column.numbers, leading=leads)


def _categories_serve_as_hints(roles: Roles, file: ListFile) -> bool:
    """For want of another hint, a column of categories is both."""
    categories = roles.get("category")
    if categories is None or "hint" in roles or "hint" in file.chosen:
        return False
    return categories.name != SECTION and not categories.numbers


def _is_written_once(roles: Roles) -> bool:
    words, categories = roles["word"], roles.get("category")
    if categories is None:
        return False
    return categories.index < words.index and 2 * len(categories.cells) <= len(words.cells)


# Reporting


def _describe(columns: list[Column], roles: Roles, table: Table, file: ListFile) -> None:
    if file.entries.columns or table.cut is Cut.LINES:
        return
    role_of = {column: role for role, column in roles.items()}
    file.entries.columns = [
        ReadColumn(
            column.index + 1,
            visible(column.heading, 200),
            role_of.get(column),
            tuple(map(visible, column.cells[:FIRST])),
        )
        for column in columns[:SAMPLE_COLUMNS]
    ]


def _report(roles: Roles, unused: list[Column], table: Table, file: ListFile) -> None:
    """A choice that a header or an option made is a note, and a guess is a doubt."""
    summary = _summary(roles, unused)
    guessed = _first_guess(roles, unused, file)
    if guessed == "word":
        cause = summary if table.header else f"found no header and {summary}"
        file.doubt(cause, "--column takes a number, a header's name, or all")
    elif guessed:
        file.doubt(summary, f"--{guessed}-column takes a number, a header's name, or none")
    elif table.header or unused or len(roles) > 1:
        file.note(summary)
    if table.cut is not Cut.LINES and any("\n" in cell for cell in roles["word"].cells):
        file.doubt("took each line of a cell for a word", "keep a phrase on one line")


def _summary(roles: Roles, unused: list[Column]) -> str:
    taken = ", ".join(f"{_PLURALS[role]} from {column}" for role, column in roles.items())
    if not unused:
        return f"took {taken}"
    ignored = ", ".join(map(str, unused[:_MOST_UNUSED_NAMED]))
    more = " and more" if len(unused) > _MOST_UNUSED_NAMED else ""
    return f"took {taken}, and nothing from {ignored}{more}"


def _first_guess(roles: Roles, unused: list[Column], file: ListFile) -> str | None:
    """The first role that was given, or left empty, by a guess."""
    guesses = {
        "word": _words_are_guessed(roles["word"], [*roles.values(), *unused]),
        "weight": _weights_are_guessed(roles.get("weight"), unused),
        "hint": _hints_are_guessed(roles.get("hint")),
    }
    return next((role for role in guesses if guesses[role] and role not in file.chosen), None)


def _words_are_guessed(words: Column, columns: list[Column]) -> bool:
    rivals = [column for column in columns if column is not words and column.could_be_words]
    if not rivals or words.role == "word":
        return False
    return words.role != "name" or not all(rival.role for rival in rivals)


def _weights_are_guessed(weights: Column | None, unused: list[Column]) -> bool:
    if weights is None:
        return any(column.kind is Kind.NUMBERS and not column.role for column in unused)
    return weights.role != "weight" and bool(weights.heading or unused)


def _hints_are_guessed(hints: Column | None) -> bool:
    if hints is None or not hints.heading:
        return False
    return hints.role not in ("hint", "language", "category")
