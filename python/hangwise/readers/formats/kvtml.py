"""KDE's vocabulary files, as KHangMan, Kanagram and Parley write them, in versions 1 and 2."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..list_file import ListFile
from ..options import no_such_column
from ..table import SECTION, Row, Table

# Version 2 has translations. Version 1 has an original, and then translations.
_SIDES = ("translation", "o", "t")
_MOST_DIGITS = 4


class _Side(NamedTuple):
    """A card's text in one language."""

    text: str = ""
    comment: str = ""


def read_kvtml(root: Element, file: ListFile) -> Table:
    """`--column` chooses the language. The hint is the comment, or else the other language."""
    file.entries.format, file.entries.unit = "KVTML", "entry"
    lessons = _lessons(root)
    entries = [*root.iterfind("entries/entry"), *root.iterfind("e")]
    cards = [_sides(entry, file) for entry in entries]
    language = _chosen_language(cards, file)
    rows: list[Row] = []
    for number, (entry, sides) in enumerate(zip(entries, cards, strict=True), 1):
        word, comment = sides.pop(language, _Side())
        hint = comment or _first_text(sides)
        lesson = lessons.get(entry.get("id", entry.get("m"))) if word else ""
        if word or hint:
            rows.append((number, [word, hint.strip(), lesson or ""]))
        else:
            file.skip("empty", f"entry {number}", number)
    return Table(rows, ["word", "hint", SECTION])


def _first_text(sides: dict[int, _Side]) -> str:
    return next((side.text for _, side in sorted(sides.items()) if side.text), "")


def _lessons(root: Element) -> dict[str | None, str | None]:
    """The names of the lessons: in version 1 by their numbers, in version 2 by entries' ids."""
    lessons = {desc.get("no"): desc.text for desc in root.iterfind("lesson/desc")}
    for lesson in root.iterfind("lessons//container"):
        lessons |= dict.fromkeys(
            (entry.get("id") for entry in lesson.iterfind("entry")), lesson.findtext("name")
        )
    return lessons


def _sides(entry: Element, file: ListFile) -> dict[int, _Side]:
    """A card's sides by language. A translation's `id` names its language, or else its place."""
    sides = {}
    for place, element in enumerate(child for child in entry if child.tag in _SIDES):
        written = element.get("id", "")
        language = int(written) if written.isdecimal() and len(written) <= _MOST_DIGITS else place
        if language != place and not file.may_use_new_rule():
            language = place
        sides[language] = _side(element)
    return sides


def _side(element: Element) -> _Side:
    # Version 1 has a verb's forms in the midst of the verb's text.
    own_text = "".join(filter(None, [element.text, *(child.tail for child in element)]))
    text = element.findtext("text", own_text).strip()
    return _Side(text, element.findtext("comment", element.get("r", "")))


def _chosen_language(cards: list[dict[int, _Side]], file: ListFile) -> int:
    languages = sorted(set().union(*cards)) or [0]
    column = file.chosen.pop("word", 1)
    if not isinstance(column, int) or column > len(languages):
        raise no_such_column(column, "give the number of one of the file's languages")
    return languages[column - 1]
