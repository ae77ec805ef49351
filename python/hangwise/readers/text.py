"""Works out what separates the entries of a text file, and reads it accordingly."""

from __future__ import annotations

import re

from . import names
from .entries import Entries
from .frequencies import frequency_splitter
from .numbers import is_number
from .options import Options
from .plain import read_cells, read_lines
from .rows import Row, delimited_rows, run_rows, sample_lines, split_at, split_rows
from .spaced import has_spaced_columns
from .table import read_table
from .tidy import is_heading, is_marked, unmarked, without_comment
from .titles import is_section, names_a_list

_DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_DELIMITERS |= dict.fromkeys("，、،", "commas")
# What people type between a word and its meaning.
_SEPARATORS = {
    "dashes": re.compile(r"\s(?:--?|[–—])\s|(?<=\w)(?:-\s|—)"),
    "equals signs or arrows": re.compile(r"=>?|->|→"),
    "slashes": re.compile(r"\s/\s"),
    "colons": re.compile(r":(?!/)"),
    "brackets": re.compile(r"\s\((?=[^()]*+\)$)"),
    "wide gaps": re.compile(r"\s{2,}+"),
}
_PATTERNS = {mark: re.compile(re.escape(mark)) for mark in _DELIMITERS} | _SEPARATORS
_PATTERNS[","] = re.compile(r"(?<!\d),|,(?!\d)")
_QUOTED = re.compile(r'"[^"]*+"')
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\t]*$', re.MULTILINE | re.IGNORECASE)


def read_text(text: str, options: Options, entries: Entries) -> None:
    if declared := _EXCEL_SEPARATOR.match(text):
        entries.notes.append("the first line names the separator")
        read_delimited(text[declared.end() :], declared[1], options, entries)
        return
    sample = sample_lines(text)
    text, sample = _without_title_of_a_run(text, sample, entries)
    filled = [cells[0] for _, cells in sample if cells]
    lines = [unmarked(without_comment(line)) for line in filled if not is_heading(line)]
    separator = "," if len(lines) == 1 and " = [" in lines[0] else _separator(lines, options)
    if len(lines) == 1 and _is_a_run(lines[0], filled, separator, options):
        _read_runs(text, "one line of words", separator, entries)
    elif lines and options.column is None and all(map(_is_labelled_run, lines)):
        runs = [line.partition(": ")[2] for line in lines]
        _read_runs(text, "labelled lines of words", _separator(runs, options), entries)
    elif separator in _DELIMITERS:
        read_delimited(text, separator, options, entries)
    elif separator in _SEPARATORS:
        entries.format = f"text with {separator} between the columns"
        split = split_at(_SEPARATORS[separator], 0 if separator == "wide gaps" else 1)
        rows = split_rows(text, _in_brackets if separator == "brackets" else split, entries)
        read_table(rows, options, entries, delimiter=" " if separator == "wide gaps" else None)
    elif has_spaced_columns(lines, options, entries):
        entries.format = "text with spaces between the columns"
        read_table(split_rows(text, str.split, entries), options, entries)
    elif by_spaces := frequency_splitter(lines, entries, asked=options.column is not None):
        entries.format = "text with spaces between words and numbers"
        read_table(split_rows(text, by_spaces, entries), options, entries)
    else:
        read_lines(text, sample, options, entries)


def read_delimited(text: str, delimiter: str, options: Options, entries: Entries) -> None:
    kind = "TSV" if delimiter == "\t" else "CSV"
    entries.format = f"{kind}, separated by {_DELIMITERS.get(delimiter, ascii(delimiter))}"
    read_table(delimited_rows(text, delimiter, entries), options, entries, delimiter=delimiter)


def _read_runs(text: str, form: str, separator: str | None, entries: Entries) -> None:
    delimiter = separator if separator in _DELIMITERS else " "
    entries.format = f"{form}, separated by {_DELIMITERS.get(delimiter, 'spaces')}"
    read_cells(run_rows(text, delimiter, entries), entries)


def _is_labelled_run(line: str) -> bool:
    """Whether the line is such as `Week 1: cat, dog, cow`."""
    label, colon, _ = line.partition(": ")
    return bool(colon) and is_section(label)


def _without_title_of_a_run(
    text: str, sample: list[Row], entries: Entries
) -> tuple[str, list[Row]]:
    """Takes a title from above a single line of words, lest the two pass for a table."""
    filled = [(number, cells[0]) for number, cells in sample if cells]
    if len(filled) != 2 or not names_a_list(filled[0][1]) or len(filled[1][1].split()) < 3:
        return text, sample
    number, title = filled[0]
    is_header = any(_is_header(title.split(delimiter)) for delimiter in _DELIMITERS)
    if is_header or all(_is_labelled_run(line) for _, line in filled):
        return text, sample
    entries.skip("heading", title)
    lines = text.split("\n", number)
    lines[number - 1] = ""
    return "\n".join(lines), sample[1:]


def _separator(lines: list[str], options: Options) -> str | None:
    """The separator that most lines have outside quotes; of equals, the one that comes first."""
    lines = [_QUOTED.sub("q", line) for line in lines]
    places = {
        name: {row: found.start() for row, found in enumerate(map(mark.search, lines)) if found}
        for name, mark in _PATTERNS.items()
    }
    usable = [name for name in places if _separates(name, lines, places[name], options)]
    if options.tabular:
        usable = [name for name in usable if name in _DELIMITERS] or usable

    def merit(name: str) -> tuple[bool, int, bool, int]:
        count = len(places[name])
        tabs = name == "\t"
        return tabs and 2 * count >= len(lines), count, tabs, -sum(places[name].values())

    return max(usable, key=merit, default=None)


def _separates(name: str, lines: list[str], places: dict[int, int], options: Options) -> bool:
    if not places:
        return False
    share = len(places) / len(lines)
    if name == "wide gaps":
        return len(places) > 1 and share >= 0.75
    if name == "\t" or (name in _DELIMITERS and options.tabular):
        return True
    if isinstance(options.column, int):
        return True
    # Titles of films and books have colons too.
    if share > (0.8 if name == "colons" else 0.5) or (share == 0.5 and len(places) > 2):
        return True
    if name in _DELIMITERS:
        return any(_is_header(lines[row].split(name)) for row in places if row < 5)
    # Some words have a note and the others none. Among phrases, it is only punctuation.
    others = [line for row, line in enumerate(lines) if row not in places]
    single = all(" " not in lines[row][:place].strip() for row, place in places.items())
    return single and sum(" " not in line for line in others) >= 0.8 * len(others)


def _is_header(cells: list[str]) -> bool:
    roles = {names.role_of(cell) for cell in cells}
    return "word" in roles and len(roles - {None}) > 1


def _is_a_run(line: str, filled: list[str], separator: str | None, options: Options) -> bool:
    """Whether the only line of entries holds many words, and is not one entry or one row."""
    if options.column is not None:
        return False
    if separator in _DELIMITERS:
        cells = [cell.strip() for cell in line.split(separator)]
        is_header = options.tabular and _is_header(cells)
        return not is_header and not (len(cells) == 2 and any(map(is_number, cells)))
    words = len(line.split())
    if separator == "colons":
        return words > 3
    if separator or (is_marked(filled[-1]) and words < 3):
        return False
    # Under a heading, two words are as likely a phrase.
    return words > (1 if len(filled) == 1 else 2)


def _in_brackets(line: str) -> list[str]:
    word, *note = _SEPARATORS["brackets"].split(line, maxsplit=1)
    return [word, *(text.removesuffix(")") for text in note)]
