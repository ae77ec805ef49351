"""Finds what parts the cells of a line: the separator that most lines have outside quotes."""

import re

from ... import marks, names
from ...list_file import ListFile
from ...wording import quoted

# What parts any number of cells, with its name.
DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", "•": "bullets"}
DELIMITERS |= dict.fromkeys(",，、،", "commas")

GAPS = "wide gaps"
_COLONS = "colons"
_SIGNS = "signs"
_CUSTOM = "a sign of its own"
# What people type between a word and its meaning, by name.
_MARK_PATTERNS = {
    _CUSTOM: r"(?<=[\w)])\s?(?:[#~@^+$%\\]{2,}+|<>|>>|::)\s?(?=\w)|\s(?:[~@>]|\*++)\s",
    "dashes": r"\s(?:--?|[–—])\s|(?<=\w)(?:-\s|—)",
    "equals signs or arrows": r"=>?|->|→",
    "slashes": r"\s/\s",
    _COLONS: r":(?!/)",
    _SIGNS: r"(?<=\w)[#*/~](?=\w)",
    "dots or blanks": rf"(?<=\S)\s?(?:{marks.LEADER})\s*+(?=[^\W_])(?!\d++[.)]\s)",
    "notes": rf"{marks.NOTES}(?:\s?[-–—:=])?\s++(?=\S)(?![\d.,]++$)",
    "brackets": rf"(?!{marks.NOTES}$)\s\(([^()]*+)\)$",
    GAPS: r"\s{2,}+|\s(?=\d{1,3}[.)]\s)",
}
MARKS = {name: re.compile(pattern) for name, pattern in _MARK_PATTERNS.items()}
_PATTERNS = {delimiter: re.compile(re.escape(delimiter)) for delimiter in DELIMITERS} | MARKS
_PATTERNS[","] = re.compile(r"(?<!\d),|,(?!\d)")  # Not that of 1,234.

_QUOTED = re.compile(r'"[^"]*+"')
_ANY_BUT_A_COMMA = re.compile(r"[^\w ,\n]|  |_")
# `alto/a` or `el/la estudiante`, as textbooks give two forms of a word.
_TWO_FORMS = re.compile(r"\w/\w{1,3}\b")
_HEADER_ROWS = 5

# For each line that has a separator, by the line's index: where the first one stands.
_Places = dict[int, int]


def find_separator(lines: list[str], file: ListFile) -> str:
    """One of DELIMITERS, the name of one of MARKS, or nothing."""
    lines = [_QUOTED.sub("q", line) if '"' in line else line for line in lines]
    found = {
        name: places
        for name, places in _places_of_each(lines).items()
        if _separates(name, places, lines, file)
    }
    _drop_commas_of_sayings(found, lines, file)
    usable = list(found)
    if file.is_spreadsheet:
        usable = [name for name in usable if name in DELIMITERS] or usable
    return max(usable, key=lambda name: _merit(name, found[name], len(lines)), default="")


def _drop_commas_of_sayings(found: dict[str, _Places], lines: list[str], file: ListFile) -> None:
    if "," not in found or file.wants_columns or not _are_sayings(lines, file):
        return
    is_in_every_line = len(found.pop(",")) == len(lines)
    if is_in_every_line and not found:
        file.doubt(f"read lines such as {quoted(lines[0])} whole", "--column 1 splits them")


def _places_of_each(lines: list[str]) -> dict[str, _Places]:
    marked = [(row, line) for row, line in enumerate(lines) if not line.isalpha()]
    candidates = _PATTERNS if _ANY_BUT_A_COMMA.search("\n".join(lines)) else [","]
    places = {
        name: {
            row: found.start() for row, line in marked if (found := _PATTERNS[name].search(line))
        }
        for name in candidates
    }
    return {name: where for name, where in places.items() if where}


def _merit(name: str, places: _Places, lines: int) -> tuple[bool, int, bool, int]:
    """Tabs in half the lines win. Then the most lines, then tabs or bars, then the leftmost."""
    is_tabbed = name == "\t" and 2 * len(places) >= lines
    return is_tabbed, len(places), name in ("\t", "|"), -sum(places.values())


def _separates(name: str, places: _Places, lines: list[str], file: ListFile) -> bool:
    if name in (GAPS, _SIGNS, _CUSTOM):
        return _odd_mark_separates(name, places, lines, file)
    if name == "\t" or file.wants_columns or _is_in_most_lines(name, places, lines):
        return True
    if name in DELIMITERS:
        top = (lines[row] for row in places if row < _HEADER_ROWS)
        return file.is_spreadsheet or any(names.is_header(line.split(name)) for line in top)
    return _follows_single_words(places, lines)


def _is_in_most_lines(name: str, places: _Places, lines: list[str]) -> bool:
    share = len(places) / len(lines)
    least = 0.8 if name == _COLONS else 0.5  # Titles of films and books have colons too.
    return share > least or (share == 0.5 and len(places) > 2)


def _phrases_without(places: _Places, lines: list[str]) -> list[int]:
    """The lines that have a space, and not the separator."""
    return [row for row, line in enumerate(lines) if row not in places and " " in line]


def _follows_single_words(places: _Places, lines: list[str]) -> bool:
    """Some words may have a note and the others none. Among phrases, a mark is punctuation."""
    are_single = all(" " not in lines[row][:place].strip() for row, place in places.items())
    return are_single and len(_phrases_without(places, lines)) <= 0.2 * (len(lines) - len(places))


def _odd_mark_separates(name: str, places: _Places, lines: list[str], file: ListFile) -> bool:
    """These marks stand inside entries too, so they must be in nearly every line."""
    has_phrases = any(row > 0 for row in _phrases_without(places, lines))  # Row 0 may be a title.
    least_share = 0.5 if name == GAPS and not has_phrases else 0.75
    if len(places) < max(2, least_share * len(lines)):
        return False
    if name == _CUSTOM:
        return file.may_use_new_rule()
    are_two_forms = name == _SIGNS and all(_TWO_FORMS.search(lines[row]) for row in places)
    return not (are_two_forms and _share_endings(places, lines) and file.may_use_new_rule())


def _share_endings(places: _Places, lines: list[str]) -> bool:
    """Endings such as `/a` recur or are single letters, and meanings such as `/dog` do not."""
    endings = [lines[row][place + 1 :].partition(" ")[0] for row, place in places.items()]
    return len(set(endings)) < len(endings) or any(len(ending) <= 2 for ending in endings)


def _are_sayings(lines: list[str], file: ListFile) -> bool:
    """Whether the commas are punctuation: a space follows each, and phrases stand around them."""
    if len(lines) < 2 or any(line.count(",") > line.count(", ") for line in lines):
        return False
    halves = [line.split(", ", 1) for line in lines if "," in line]
    if _others_are_phrases(lines):
        return 2 * sum(" " in before for before, _ in halves) >= len(halves)
    # With a comma in every line, it takes sentences that go on in lower case.
    sentences = sum(_goes_on(before, after) for before, after in halves)
    return sentences > 0.75 * len(halves) and not file.is_spreadsheet


def _others_are_phrases(lines: list[str]) -> bool:
    """Whether the lines without a comma are mostly phrases, and more than a few."""
    others = [line for line in lines if "," not in line]
    return sum(" " in line for line in others) > max(len(others) / 2, len(lines) / 10)


def _goes_on(before: str, after: str) -> bool:
    are_phrases = " " in before and " " in after
    return are_phrases and before[0].isupper() and after != after.capitalize()
