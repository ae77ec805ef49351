"""Lines such as `the DET 500` or `apple pomme`, whose spaces may part columns and not a phrase."""

from __future__ import annotations

from collections import Counter

from . import names
from .entries import Entries
from .numbers import is_number
from .options import Options
from .report import quoted

_NEARLY_ALL = 0.9
# Fewer phrases than this may be equally long by chance.
_MANY_LINES = 5
# More words than people put in a phrase to be guessed.
_MANY_WORDS = 8


def has_spaced_columns(lines: list[str], options: Options, entries: Entries) -> bool:
    """Whether to cut the lines at every space. Notes a doubt if they only might be so meant."""
    rows = [line.split() for line in lines]
    if options.tabular or not rows or any(line.startswith('"') for line in lines):
        return False
    if isinstance(options.column, str) and options.column.lower() == "all":
        return any(len(row) > 1 for row in rows)
    alike = _alike(rows)
    columns = list(zip(*alike, strict=True))
    texts = [at for at, cells in enumerate(columns) if not _mostly_numbers(cells)]
    if len(texts) > 1 and (
        isinstance(options.column, int)
        or _names_columns(alike[0], options)
        or texts[-1] - texts[0] >= len(texts)  # Numbers stand between them.
        or _are_tags(columns[texts[1]], columns[texts[0]])
    ):
        return True
    regular = len(texts) > 1 and len(alike) >= _MANY_LINES
    wrapped = sum(len(row) >= _MANY_WORDS for row in rows) >= max(2, len(rows) / 2)
    if (regular or wrapped) and options.column is None:
        example = quoted(" ".join(alike[0]) if regular else max(lines, key=len))
        first = f"--column {texts[0] + 1} takes the first word of each, " if regular else ""
        entries.doubts.append(
            f"read lines such as {example} as phrases; {first}--column all takes every word, "
            "and quotes keep a phrase whole"
        )
    return False


def _alike(rows: list[list[str]]) -> list[list[str]]:
    """The rows of the usual width, if nearly all have it."""
    ((width, count),) = Counter(map(len, rows)).most_common(1)
    enough = count >= max(2, _NEARLY_ALL * len(rows))
    return [row for row in rows if len(row) == width] if enough else []


def _mostly_numbers(cells: tuple[str, ...]) -> bool:
    return 2 * sum(map(is_number, cells)) >= len(cells)


def _names_columns(row: list[str], options: Options) -> bool:
    roles = list(map(names.role_of, row))
    if isinstance(options.column, str):
        return names.plain_name(options.column) in map(names.plain_name, row)
    return "word" in roles and all(roles) and len(set(roles)) > 1


def _are_tags(cells: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """Whether `cells` are parts of speech: named so, or in capitals beside words that are not."""
    tags = set(cells[1:])  # The first may be a header.
    named = all(names.plain_name(tag) in names.PART_OF_SPEECH for tag in tags)
    if named and len(tags) > 1:
        return True
    shouted = all(len(tag) > 1 and tag.isupper() for tag in tags)
    return shouted and 2 * sum(map(str.islower, words)) > len(words)
