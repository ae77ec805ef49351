"""The rules that give columns their roles. docs/word-lists.md states them in the same order.

Each rule is a test of a column, and its docstring is an example. The words are chosen first, and
then the weights, the categories and the hints, each from the columns that are left.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from ..table import SECTION
from .columns import Column, Kind

_YEAR = re.compile(r"1[89]\d\d|20[0-4]\d")
_MOST_RIVALS = 40
_MOSTLY_REPEATED = 0.5
_OFTEN_REPEATED = 0.2
# With fewer rows, numbers may look like ids or lengths by chance.
_FEWEST_ROWS_TO_TELL = 4
_WIDEST_WITH_UNKNOWN_WEIGHTS = 4


# The words. Each rule is given a column and all its rivals.


def is_not_named_otherwise(column: Column, rivals: list[Column]) -> bool:
    """Not `Clue`, `Topic` or `Year`, nor a column of bullets."""
    return column.role not in ("hint", "category", "detail") and column.kind is not Kind.SYMBOLS


def is_well_filled(column: Column, rivals: list[Column]) -> bool:
    """Not a column that has a cell only here and there."""
    return 2 * len(column.cells) > max(len(rival.cells) for rival in rivals)


def holds_no_codes(column: Column, rivals: list[Column]) -> bool:
    """Not `W01, W02`, links, or `noun, verb`."""
    return column.could_be_words and column.kind is not Kind.GRAMMAR


def is_named_name(column: Column, rivals: list[Column]) -> bool:
    """`Name` or `Title`."""
    return column.role == "name"


def does_not_repeat(column: Column, rivals: list[Column]) -> bool:
    """Not `birds, birds, fish`."""
    return not any(looks_like_categories(column, rival) for rival in rivals if rival is not column)


def holds_short_text(column: Column, rivals: list[Column]) -> bool:
    """`otter`, rather than `It swims in rivers.`"""
    return column.kind is Kind.TEXT


WORD_RULES = [
    is_not_named_otherwise,
    is_well_filled,
    holds_no_codes,
    is_named_name,
    does_not_repeat,
    holds_short_text,
]


def word_column(columns: list[Column]) -> Column:
    """The column that is named for words. Failing that, each rule narrows the field, if it can."""
    named = list(filter(_is_named_words, columns))
    if named:
        # `Term,Word` is a school's term and its words.
        return min(named, key=lambda column: not column.name.startswith("word"))
    rivals = [column for column in columns if column.kind is not Kind.NUMBERS][:_MOST_RIVALS]
    left = rivals or columns
    for rule in WORD_RULES if len(rivals) > 1 else []:
        left = [column for column in left if rule(column, rivals)] or left
    return left[0]


def _is_named_words(column: Column) -> bool:
    """`number_of_words` is named so too, but holds only numbers."""
    return column.role == "word" and not 0 < len(column.cells) == len(column.numbers)


def looks_like_categories(column: Column, words: Column) -> bool:
    """Categories repeat down a column, as in `birds, birds, fish`, and words do not."""
    if len(column.cells) < 2:
        return False
    repeated_share = column.repeats / len(column.cells)
    if repeated_share >= _MOSTLY_REPEATED or (column.holds_topics and not words.holds_topics):
        return True
    is_often = repeated_share >= _OFTEN_REPEATED and column.repeats > 1
    return is_often and not words.repeats and words.single_word_share >= column.single_word_share


# The other roles. Each rule is given a column, the words' column, and the number of columns.


def is_named_weight(column: Column, words: Column, width: int) -> bool:
    """`Count` or `Frequency`, above numbers."""
    return column.role == "weight" and column.kind is Kind.NUMBERS


def holds_unexplained_numbers(column: Column, words: Column, width: int) -> bool:
    """`300, 20, 7`, but not years, ids, the words' lengths or their difficulties."""
    if column.kind is not Kind.NUMBERS or column.role not in (None, "numbering", "name"):
        return False
    is_one_of_many = bool(column.heading) and width > _WIDEST_WITH_UNKNOWN_WEIGHTS
    if is_one_of_many or column.share(_YEAR.fullmatch) == 1:
        return False
    if min(len(column.cells), len(words.cells)) < _FEWEST_ROWS_TO_TELL:
        return True
    return not any(test(column, words, width) for test in (_are_ids, _are_lengths, _are_grades))


def _are_ids(column: Column, words: Column, width: int) -> bool:
    rise = all(before < after for before, after in pairwise(column.cells))
    return width > 2 and column.index < words.index and rise


def _are_lengths(column: Column, words: Column, width: int) -> bool:
    pairs = zip(column.cells, words.cells, strict=False)
    return all(cell == str(len(word)) for cell, word in pairs)


def _are_grades(column: Column, words: Column, width: int) -> bool:
    """A difficulty from 1 to 5 goes with a hint or a category, or rises with the words' length."""
    if not set(column.cells) <= set("12345"):
        return False
    by_grade = sorted(zip(column.cells, words.cells, strict=False))
    lengths = [len(word) for _, word in by_grade]
    half = len(lengths) // 2
    letters_longer = (sum(lengths[-half:]) - sum(lengths[:half])) / half
    return width > 2 or letters_longer >= 2


def is_named_category(column: Column, words: Column, width: int) -> bool:
    """`Category`, `Topic` or `Genre`."""
    return column.role == "category" and column.name != SECTION and column.kind is not Kind.LEVELS


def holds_sections(column: Column, words: Column, width: int) -> bool:
    """The format's own groups: Anki's decks, or the keys above arrays."""
    return column.name == SECTION and column.kind is not Kind.LEVELS


def repeats_like_categories(column: Column, words: Column, width: int) -> bool:
    """`birds, birds, fish`. Before the words, one repeat is enough."""
    if column.kind is not Kind.TEXT or column.role not in (None, "name"):
        return False
    return looks_like_categories(column, words) or (
        column.index < words.index and column.repeats > 0
    )


def holds_levels(column: Column, words: Column, width: int) -> bool:
    """`easy, hard`."""
    return column.kind is Kind.LEVELS


def is_named_hint(column: Column, words: Column, width: int) -> bool:
    """`Hint` or `Clue`."""
    return column.role == "hint" and column.name.startswith(("hint", "clue"))


def is_named_meaning(column: Column, words: Column, width: int) -> bool:
    """`Definition`, `Translation` or `Back`."""
    return column.role == "hint"


def holds_other_text(column: Column, words: Column, width: int) -> bool:
    """`la pomme`, under any other heading or none."""
    is_detail = column.role in ("detail", "category")
    return _is_text(column) and not is_detail and column.cells != words.cells


def holds_details(column: Column, words: Column, width: int) -> bool:
    """`noun, verb`, or text under a heading such as `Colour`."""
    is_detail = _is_text(column) and column.role in ("detail", "category")
    return column.name != SECTION and (is_detail or column.kind is Kind.GRAMMAR)


def _is_text(column: Column) -> bool:
    return column.kind in (Kind.TEXT, Kind.SENTENCES)


# The first rule that some column meets gives that column the role.
ROLE_RULES: dict[str, list[Callable[[Column, Column, int], bool]]] = {
    "weight": [is_named_weight, holds_unexplained_numbers],
    "category": [is_named_category, holds_sections, repeats_like_categories, holds_levels],
    "hint": [is_named_hint, is_named_meaning, holds_other_text, holds_details],
}


def column_for(role: str, columns: list[Column], words: Column, width: int) -> Column | None:
    for rule in ROLE_RULES[role]:
        for column in columns:
            if rule(column, words, width):
                return column
    return None
