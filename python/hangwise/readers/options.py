"""What the user said about how to read a file."""

from __future__ import annotations

from .._support.checks import text, texts, whole
from ..errors import OptionError, WordListError
from .names import plain_name
from .wording import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# In place of a column: every cell is a word, or no column has the role.
ALL = "all"
NONE = "none"
_MOST_DIGITS = 9


class Options:
    """The arguments of `WordList.load`, checked."""

    def __init__(
        self,
        *,
        language: str | None = None,
        encoding: str | None = None,
        part: str | Iterable[str] | None = None,
        column: str | int | None = None,
        hint_column: str | int | None = None,
        weight_column: str | int | None = None,
        category_column: str | int | None = None,
    ) -> None:
        self.language = language
        self.encoding = encoding
        self.parts = [] if part is None else texts(part, "parts")
        given = (
            ("word", "column", column),
            ("hint", "hint_column", hint_column),
            ("weight", "weight_column", weight_column),
            ("category", "category_column", category_column),
        )
        # For each role that was given a column: a heading, a number from 1, ALL or NONE.
        self.columns = {
            role: _checked_column(choice, option)
            for role, option, choice in given
            if choice is not None
        }


def headings_among(columns: dict[str, str | int]) -> dict[str, str]:
    """The roles whose column was chosen by its heading, each with that heading."""
    named = {role: plain_name(each) for role, each in columns.items() if isinstance(each, str)}
    return {role: name for role, name in named.items() if name not in (ALL, NONE)}


def no_such_column(choice: str | int, why: str) -> WordListError:
    name = quoted(choice) if isinstance(choice, str) else choice
    return WordListError(f"there is no column {name}: {why}")


def _checked_column(choice: str | int, option: str) -> str | int:
    if not isinstance(choice, str):
        return whole(choice, option)
    choice = text(choice, option).strip()
    if not choice:
        raise OptionError(f"{option} must be a name or a number, not empty")
    if choice.isdecimal() and len(choice) <= _MOST_DIGITS:
        return whole(int(choice), option)
    return choice.lower() if choice.lower() in (ALL, NONE) else choice
