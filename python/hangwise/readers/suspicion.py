"""Last checks on a file as a whole, which catch what the rules have missed."""

import re

from .entries import Entries, kept_little
from .list_file import ListFile
from .wording import quoted

# Versions, links, paths, names of files, and assignments.
_OF_SETTINGS = re.compile(r"^\W*+\d++\.\d++\.\d|://|^\.\.?/|\w\w\.[a-z]{2,4}$|\w[@=][\w(]|\$\{")
_CAMEL_CASE = re.compile(r"[a-z]{3,}+[A-Z][a-z]++")
_SAMPLE = 100
_MOST_CODE_SHARE = 0.2
_LEAST_KEPT_SHARE = 0.05
_SMALL_FILE = 200


def doubt_the_whole(text_size: int, file: ListFile) -> None:
    if file.chosen or file.options.parts:
        return
    entries = file.entries
    # KVTML is mostly markup, and its words are never in doubt.
    is_measured = text_size > _SMALL_FILE and entries.format != "KVTML"
    if is_measured and not _has_size(entries, _LEAST_KEPT_SHARE * text_size):
        entries.doubts.append(kept_little(len(entries.as_list()), "taken for something else"))
    words = entries.words
    words = (words.split("\n", _SAMPLE) if isinstance(words, str) else words)[:_SAMPLE]
    notes = (entries.hints or [])[:_SAMPLE] + (entries.categories or [])[:_SAMPLE]
    code = [*filter(_OF_SETTINGS.search, notes), *filter(_CAMEL_CASE.fullmatch, words)]
    if code and len(code) >= _MOST_CODE_SHARE * len(words):
        cause = f"the file may be no word list, as it holds code such as {quoted(code[0])}"
        file.doubt(cause, "if it is one, --column names the words")


def _has_size(entries: Entries, least: float) -> bool:
    """Whether the words, hints and categories together have that many characters."""
    size = 0
    for column in (entries.words, entries.hints, entries.categories):
        size += len(column if isinstance(column, str) else "".join(column or ()))
        if size >= least:
            return True
    return False
