"""Where a letter stands, as people say it: `2 4`, `3 and 5`, `3rd`, `first and last`, `no`."""

from __future__ import annotations

import re

_NO = ("no", "nope", "nah", "none", "miss", "0", "-")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {name: number for number, name in enumerate(_ORDINALS.split(), 1)}
_NUMBER = re.compile(r"([0-9]{1,9})(?:st|nd|rd|th)?")
_BEFORE_LAST = re.compile(r"\b(?:second|2nd|next)[ -](?:to[ -])?last\b")
_SEPARATORS = re.compile(r"[ ,;&+]+")
# Words that may stand among the places, as in `yes, the 3rd and 5th letters`.
_FILLERS = {"yes", "yeah", "and", "at", "in", "the"}
_FILLERS |= {noun + s for noun in ("letter", "place", "position") for s in ("", "s")}


def read_places(reply: str, letters: int) -> list[int] | None:
    """The positions on a board of so many `letters`: empty for a no, and None for anything else."""
    reply = reply.lower().strip()
    if reply in _NO:
        return []
    reply = _BEFORE_LAST.sub(str(letters - 1), reply)
    places = []
    for word in _SEPARATORS.split(reply):
        if number := _NUMBER.fullmatch(word):
            places.append(int(number[1]))
        elif word == "last":
            places.append(letters)
        elif word in _NUMBERS:
            places.append(_NUMBERS[word])
        elif word and word not in _FILLERS:
            return None
    return places or None
