"""A user's list as editions 1 and 2 had it, for the games and trees that were saved on it.

Those editions skipped entries with a slash or dots, and lacked some rules for reading files.
"""

from .. import _core
from ..errors import WordListError
from .entries import Entries
from .report import ReadReport

LAST_EDITION = 2
_SLASH_OR_DOT = r"/|[.…][^\W\d]"


def was_different(entries: Entries) -> bool:
    if entries.read_as_before is not None:
        return True
    if not entries.are_own:
        return False
    text = entries.words if isinstance(entries.words, str) else "\n".join(entries.words)
    return has_slash_or_dot(text)


def has_slash_or_dot(text: str) -> bool:
    """Whether the text has a slash, or a dot with a letter right after it."""
    if not any(mark in text for mark in "/.…"):
        return False
    import re

    return re.search(_SLASH_OR_DOT, text) is not None


def build_as_before(
    entries: Entries, orthography: _core.Orthography
) -> tuple[_core.Words, ReadReport]:
    try:
        return as_before(entries).build(orthography)
    except WordListError:
        # Those editions refused the list, so nothing was saved on it in another form.
        return entries.build(orthography)


def as_before(entries: Entries) -> Entries:
    from copy import copy

    earlier = entries.read_as_before() if entries.read_as_before else copy(entries)
    # The engine passes over an empty entry, so the other columns stay in step.
    earlier.words = ["" if has_slash_or_dot(word) else word for word in earlier.as_list()]
    return earlier
