"""What to ask a host who has probably made a mistake."""

from __future__ import annotations

from .wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The letters whose names begin with a vowel: "an F".
_AFTER_AN = "aefhilmnorsx"


def question(mistake: dict[str, Any], board: dict[str, Any]) -> str:
    """Both are as `to_dict()` gives them."""
    if mistake["kind"] == "answer":
        return f"{mistake['word']} fits if {_right_answer(mistake, board)}. Ask again."
    return _about_spelling(mistake)


def _right_answer(mistake: dict[str, Any], board: dict[str, Any]) -> str:
    letter, positions = mistake["letter"], mistake["positions"]
    name, shown = _name(letter), board["pattern"].count(letter)
    if not positions:
        return f"there is no {name} after all"
    if not shown:
        return f"there is {'an' if letter in _AFTER_AN else 'a'} {name} after all"
    if len(positions) == shown + 1:
        return f"there is another {name}"
    return f"{name} stands at {_in_a_row([str(position) for position in positions])}"


def _about_spelling(mistake: dict[str, Any]) -> str:
    word, spelling, finish = mistake["word"], mistake["spelling"], mistake["finish"]
    if "_" in spelling:
        doubt = (
            f"The host may have drawn a blank too many: {word} has {counted(len(word), 'letter')}."
        )
    else:
        doubt = f'The host may have spelt {word} as "{spelling}".'
    if not finish:
        return doubt
    return f"{doubt} {_in_a_row([_name(letter) for letter in finish])} would finish it."


def _name(letter: str) -> str:
    """A capital stands out in a sentence, but some letters have none, or one that misleads."""
    return letter.upper() if letter.isascii() else letter


def _in_a_row(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
