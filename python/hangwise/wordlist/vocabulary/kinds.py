"""What hangwise itself knows of a language's words. data/languages/ builds the files."""

from __future__ import annotations

import os

from ..._support.shipped import DATA_FOLDER
from ...errors import WordListError

SCREENED = ("de", "es", "fr", "it", "nl", "pl", "pt", "ru")

PICTURED, FAMILIAR, BASE_FORM, OFFENSIVE, OTHER = "pfbx-"
# A file has a section for each, in this order: its heading, then a word on each line.
HEADINGS = {
    PICTURED: "# pictured",
    FAMILIAR: "# familiar",
    BASE_FORM: "# base forms",
    OFFENSIVE: "# offensive",
}
LAST_LINE = "# end\n"
FOLDER = os.path.join(DATA_FOLDER, "languages")


def kinds_of(code: str) -> dict[str, str]:
    """The kind of each word that has one."""
    if code not in SCREENED:
        return {}
    path = os.path.join(FOLDER, f"{code}.txt")
    try:
        with open(path, encoding="utf-8") as file:
            *sections, last = (section.split("\n") for section in file.read().split("\n\n"))
        if [lines[0] for lines in sections] != [*HEADINGS.values()] or "\n".join(last) != LAST_LINE:
            raise ValueError("it is damaged")
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise WordListError(f"cannot read {path} ({cause}): reinstall hangwise") from None
    return {
        word: kind for kind, lines in zip(HEADINGS, sections, strict=True) for word in lines[1:]
    }
