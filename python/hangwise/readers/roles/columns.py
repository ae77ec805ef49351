"""Decides which columns hold the words, the hints, the categories and the weights."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ...display.wording import counted
from .. import names
from ..numbers import is_missing, is_numeral, numbers_the_rows
from ..reading import Reading, Table
from ..report import quoted

_COMMAS = re.compile(r"\s?[,;\n、，]\s*+")
_YEAR = re.compile(r"1[89]\d\d|20[0-4]\d")
# Ids such as W01, links, files and switches.
_CODE = re.compile(r"[^\s\d/]*+[\d/]\S*+|\S{1,99}\.[a-z]{3,4}|(?i:true|false)")
_NO_WORDS = ("numbers", "symbols", "codes")


class Layout(NamedTuple):
    # The index of the column that has each role.
    at: dict[str, int]
    # What parts the words in a cell, besides line ends.
    between: re.Pattern[str] | None = None
    # Whether a category is written only in its first row, as merged cells have it.
    carries_down: bool = False


class Column:
    def __init__(self, index: int, name: str, cells: list[str]) -> None:
        self.index, self.name, self.cells = index, name, cells
        self.key, self.role = names.plain_name(name), names.role_of(name)
        self.shown = f"column {index + 1}" + (f" ({quoted(name)})" if name else "")
        self.numbers = list(filter(is_numeral, cells))
        self.repeats = len(cells) - len(set(cells))
        self.single = self.share(lambda cell: " " not in cell)
        self.is_topics = self.share(lambda cell: names.is_topic(cell[:60])) >= 0.5
        self.kind = self._kind()

    def share(self, test: Callable[[str], object]) -> float:
        return len(list(filter(test, self.cells[:100]))) / len(self.cells[:100] or [""])

    def _kind(self) -> str:
        known = sum(not is_missing(cell) for cell in self.cells)
        # `a)` and `b.` letter the rows.
        words = self.share(lambda c: any(map(str.isalpha, c)) and (len(c) > 2 or c[-1] not in ".)"))
        kinds = {
            "numbers": self.numbers and (self.role == "weight" or 2 * len(self.numbers) >= known),
            "grammar": self.share(lambda c: c.lower().strip("().") in names.PART_OF_SPEECH) == 1,
            "symbols": words < 0.25,
            "levels": self.share(lambda cell: cell.lower() in names.LEVEL) == 1,
            "codes": self.share(_CODE.fullmatch) > 0.75,
            "constant": 0 < self.repeats == len(self.cells) - 1,
            "sentences": self.share(lambda cell: cell.count(" ") > 3 or cell[-1] in ".?") > 0.75,
        }
        return next((kind for kind, holds in kinds.items() if holds), "text")

    def groups(self, other: "Column") -> bool:
        """Whether the cells look like the categories of those in `other`."""
        recurs = 5 * self.repeats >= max(10, len(self.cells)) and other.single >= self.single
        recurs = (recurs and not other.repeats) or 2 * self.repeats >= len(self.cells) > 1
        return recurs or (self.is_topics and not other.is_topics and len(self.cells) > 1)

    def heads(self, other: "Column", parted_by: str) -> bool:
        """Whether the rows are like `Birds: owl, hen, tit`, and not `Haus - house, home, hall`."""
        # Few words have five meanings, and few lists of meanings have a single line.
        are_long = len(self.cells) == 1 or other.share(lambda c: len(_COMMAS.findall(c)) > 3) > 0.5
        may_be = parted_by in ("marks", "|") and (are_long or self.share(names.may_be_topic) > 0.4)
        return self.is_topics or may_be

    def between(self, labels: "Column | None") -> re.Pattern[str] | None:
        """What parts the words, if the cells hold lists of them. `labels` stand before them."""
        is_plural = self.key in names.CONTAINER and self.key.endswith("s")
        are_weeks = labels is not None and labels.share(lambda cell: cell[-1].isdigit()) == 1
        is_labelled = labels is not None and labels.is_topics and (is_plural or not self.name)
        is_told = is_labelled or is_plural
        lists = [_COMMAS.split(cell.replace("\n", " ")) for cell in self.cells]
        items = [item for each in lists for item in each]
        if len(items) == len(lists):
            are_runs = self.share(lambda cell: cell.count(" ") > 1 and cell.islower()) == 1
            is_spaced = (are_weeks and is_told) or (are_runs and is_labelled)
            return re.compile(r"\s+") if is_spaced and labels and not labels.repeats else None
        least, share = (2, 0.5) if is_told else (3, 0.9)
        are_long = sum(len(each) >= least for each in lists) >= share * len(lists)
        are_short = sum(item.count(" ") <= is_told for item in items) >= 0.6 * len(items)
        return _COMMAS if are_long and are_short else None


def choose_layout(table: Table, rows: list[list[str]], reading: Reading) -> Layout:
    """The layout that the options and a sample of the rows suggest."""
    header = dict(enumerate(table.header or []))
    cells: dict[int, list[str]] = {index: [] for index, name in header.items() if name}
    for index, cell in (pair for row in rows for pair in enumerate(row) if pair[1]):
        cells.setdefault(index, []).append(cell)
    columns = [Column(index, header.get(index, ""), cells[index]) for index in sorted(cells)]
    used = {role: column for role in reading.chosen if (column := _chosen(columns, role, reading))}
    # Cells beyond the header are the ends of others, cut at a comma.
    free = [c for c in columns if c.index in header or len(header) < 2 or table.parted_by != ","]
    labels = free[0] if len(free) == 2 else None
    if labels and not header and free[1].between(labels):
        is_asked = used == {"word": free[1]}
        if is_asked or (not used and labels.heads(free[1], table.parted_by)):
            used = {"word": free[1], "category": labels}
    free = [column for column in free if column not in used.values()]
    used["word"] = word = used.get("word") or _words(free or columns)
    free = [c for c in free if c is not word and c.cells and not _numbers_rows(c, word, reading)]
    for role, merit in (("weight", _as_weight), ("category", _as_category), ("hint", _as_hint)):
        merits = {column: merit(column, word, len(columns)) for column in free}
        if role not in {*reading.chosen, *used} and any(merits.values()):
            used[role] = free.pop(free.index(max(free, key=merits.__getitem__)))
    _report(used, free, bool(header), reading)
    if table.parted_by != "lines" and any("\n" in cell for cell in word.cells):
        reading.doubt("took each line of a cell for a word", "keep a phrase on one line")
    between = word.between(labels if labels is not word else None) or word.between(None)
    group = used.get("category", word)
    # For want of another hint, a column of categories serves as both.
    if group is not word and group.key != "section" and not (between or group.numbers):
        used = used if "hint" in reading.chosen else {"hint": group} | used
    is_sparse = group.index < word.index and 2 * len(group.cells) <= len(word.cells)
    return Layout({role: column.index for role, column in used.items()}, between, is_sparse)


def _chosen(columns: list[Column], role: str, reading: Reading) -> Column | None:
    choice, last = reading.chosen[role], columns[-1].index + 1
    found = (c for c in columns if choice == c.index + 1 or names.plain_name(str(choice)) == c.key)
    if (column := next(found, None)) or (choice == "none" and role != "word"):
        return column
    why = f"the columns are {quoted(', '.join(column.name for column in columns[:20]))}"
    if isinstance(choice, int):
        why = "it is empty" if choice < last else f"the table has {counted(last, 'column')}"
    raise reading.no_such_column(role, why)


def _words(columns: list[Column]) -> Column:
    named = [c for c in columns if c.role == "word" and not 0 < len(c.cells) == len(c.numbers)]
    if named:  # `Term,Word` is a school's term and its words.
        return min(named, key=lambda column: not column.key.startswith("word"))
    texts = [column for column in columns if column.kind != "numbers"][:40] or columns[:1]

    def flaws(column: Column) -> tuple[bool, ...]:
        is_other = column.role in ("hint", "category", "detail") or column.kind == "symbols"
        is_sparse = 2 * len(column.cells) <= max(len(other.cells) for other in texts)
        is_group = any(column.groups(other) for other in texts if other is not column)
        is_odd = column.kind in (*_NO_WORDS, "grammar")
        return is_other, is_sparse, is_odd, column.role != "name", is_group, column.kind != "text"

    return min(texts, key=flaws)


def _numbers_rows(column: Column, word: Column, reading: Reading) -> bool:
    leads = column.index < word.index
    # `Number` may just as well head counts, but not counts that lead.
    is_named = column.role == "numbering" and (leads or column.key not in ("number", "num", "#"))
    counts = column.role in (None, "numbering") and numbers_the_rows(column.numbers, leading=leads)
    if column.kind != "numbers" or not (is_named or counts):
        return False
    if leads or column.role or "weight" in reading.chosen:
        reading.notes.append(f"took {column.shown} for row numbers")
    else:
        reading.doubt(f"took {column.shown} for row numbers", "--weight-column makes them weights")
    return True


def _as_weight(column: Column, word: Column, width: int) -> int:
    """How well a column suits the role, from 0 for not at all. Likewise the next two."""
    if column.kind != "numbers" or column.role not in (None, "numbering", "name"):
        return 2 * (column.kind == "numbers" and column.role == "weight")
    if column.share(_YEAR.fullmatch) == 1 or (column.name and width > 4):
        return 0
    pairs = list(zip(column.cells, word.cells, strict=False))
    if len(pairs) < 4:
        return 1
    are_ids = column.index < word.index and all(a < b for a, b in pairwise(column.cells))
    if (are_ids and width > 2) or all(cell == str(len(text)) for cell, text in pairs):
        return 0
    # A difficulty goes with a hint or a category, or rises with the length of the word.
    lengths, half = [len(text) for _, text in sorted(pairs)], len(pairs) // 2
    is_graded = width > 2 or sum(lengths[-half:]) - sum(lengths[:half]) >= 2 * half
    return not (is_graded and set(column.cells) <= set("12345"))


def _as_category(column: Column, word: Column, width: int) -> int:
    if column.kind == "levels" or column.role == "category":
        return 1 if column.kind == "levels" else 3 + (column.key != "section")
    recurs = column.groups(word) or (column.index < word.index and column.repeats > 0)
    return 2 * (column.kind == "text" and column.role in (None, "name") and recurs)


def _as_hint(column: Column, word: Column, width: int) -> int:
    if column.role == "hint" or column.key == "section":
        return 3 * (column.role == "hint")
    is_aside = column.role in ("detail", "category")
    return 2 - is_aside if column.kind in ("text", "sentences") else column.kind == "grammar"


def _report(used: dict[str, Column], unused: list[Column], named: bool, reading: Reading) -> None:
    """A choice that a header or an option made is a note, and a guess is a doubt."""
    word, weight, hint = used["word"], used.get("weight"), used.get("hint")
    taken = ", ".join(f"{role.replace('y', 'ie')}s from {c.shown}" for role, c in used.items())
    ignored = ", ".join(column.shown for column in unused[:3]) + " and more" * (len(unused) > 3)
    summary = f"took {taken}" + (f", and nothing from {ignored}" if unused else "")
    rivals = [c for c in {*used.values(), *unused} - {word} if c.kind not in _NO_WORDS]
    is_clear = word.role == "word" or (word.role == "name" and all(c.role for c in rivals))
    is_guess = any(c.kind == "numbers" and not c.role for c in unused) and not weight
    is_guess |= weight is not None and weight.role != "weight" and bool(weight.name or unused)
    doubted = {
        "word": rivals and not is_clear,
        "weight": is_guess,
        "hint": hint and hint.name and hint.role not in ("hint", "language", "category"),
    }
    if role := next((role for role in doubted if doubted[role] and role not in reading.chosen), ""):
        option, last = ("column", "all") if role == "word" else (f"{role}-column", "none")
        cause = summary if named or role != "word" else f"found no header and {summary}"
        reading.doubt(cause, f"--{option} takes a number, a header's name, or {last}")
    elif named or unused or len(used) > 1:
        reading.notes.append(summary)
