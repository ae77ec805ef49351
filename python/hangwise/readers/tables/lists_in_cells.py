"""Cells that hold several words, as the second in `Birds: owl, hen, tit`."""

import re

from .. import names
from ..table import Cut, Table
from .columns import Column

_COMMAS = re.compile(r"\s?[,;\n、，]\s*+")
_SPACES = re.compile(r"\s+")
# Few words have this many meanings.
_LONG_LIST = 5


def separator_in(column: Column, labels: Column | None) -> re.Pattern[str] | None:
    """What parts the words, if the column's cells are lists of them. `labels` stand before it."""
    is_plural = column.name in names.CONTAINER and column.name.endswith("s")
    is_labelled = labels is not None and labels.holds_topics and (is_plural or not column.heading)
    is_expected = is_plural or is_labelled
    lists = [_COMMAS.split(cell.replace("\n", " ")) for cell in column.cells]
    if any(len(items) > 1 for items in lists):
        return _COMMAS if _are_lists_of_words(lists, is_expected) else None
    return _SPACES if is_expected and _are_spaced_out(column, labels, is_labelled) else None


def _are_lists_of_words(lists: list[list[str]], is_expected: bool) -> bool:
    """It takes less proof where a heading or a label leads one to expect lists."""
    fewest_items, least_share, most_spaces = (2, 0.5, 1) if is_expected else (3, 0.9, 0)
    are_long = sum(len(items) >= fewest_items for items in lists) >= least_share * len(lists)
    items = [item for each in lists for item in each]
    are_short = sum(item.count(" ") <= most_spaces for item in items) >= 0.6 * len(items)
    return are_long and are_short


def _are_spaced_out(column: Column, labels: Column | None, is_labelled: bool) -> bool:
    """As in `Week 1: cat dog` or `Animals: cat dog pig`."""
    if labels is None or labels.repeats:
        return False
    are_numbered = labels.share(lambda cell: cell[-1].isdigit()) == 1
    are_runs = column.share(lambda cell: cell.count(" ") > 1 and cell.islower()) == 1
    return are_numbered or (are_runs and is_labelled)


def are_labels(first: Column, lists: Column, table: Table) -> bool:
    """Whether the rows are like `Birds: owl, hen, tit`, and not `Haus - house, home, hall`."""
    if first.holds_topics:
        return True
    if table.cut is not Cut.MARK and table.delimiter != "|":
        return False
    are_long = lists.share(lambda cell: len(_COMMAS.split(cell)) >= _LONG_LIST) > 0.5
    return are_long or len(first.cells) == 1 or first.share(names.may_be_topic) > 0.4
