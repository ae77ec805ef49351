"""What hangwise itself knows of a language's words. data/languages/ builds the files."""

from __future__ import annotations

from ..._support.shipped import SHIPPED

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


def kinds_of(code: str) -> dict[str, str]:
    """The kind of each word that has one."""
    if code not in SCREENED:
        return {}
    text = SHIPPED.read(f"languages/{code}.txt").decode()
    *sections, _last_line = (section.split("\n") for section in text.split("\n\n"))
    return {
        word: kind for kind, lines in zip(HEADINGS, sections, strict=True) for word in lines[1:]
    }
