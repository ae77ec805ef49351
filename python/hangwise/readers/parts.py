"""Chooses the parts of a file that hold the words, and reads them.

Where it is plain which those are, they are taken. Where it is not, a warning names the parts, and
`--part` chooses. The sections of a text are parts too, but they share their columns, so they are
read as one table and chosen afterwards.
"""

import re
from collections import Counter

from ..errors import WordListError
from . import names
from .details import FIRST, ReadPart
from .list_file import ListFile
from .report import no_such_part
from .table import SECTION, Part, Rows, Table, Use, filled
from .tables import first_words, read_table
from .tables.found import Found
from .wording import quoted_names, visible

_SAMPLE_ROWS = 20
_LONGEST_NAME = 200
# Colours, references, links and names of files.
_NO_WORD = re.compile(r"[#@].*+|.*://.*+|\S*\.(?:png|jpe?g|gif|svg|mp3|wav)|[\W\d_]*+")
_REMEDY = "--part chooses, and `hangwise words --parts` shows them"


def read_parts(parts: list[Part], file: ListFile) -> None:
    """Fills in the file's entries from the parts that hold words."""
    found = Found()
    if any(part.keys for part in parts):
        _read_named_parts(parts, found, file)
    else:
        for table in _tables_of(parts, file):
            read_table(table, found, file)
        _choose_sections(found, file)
    found.hand_over(file)


# Sheets, arrays and variables


def _read_named_parts(parts: list[Part], found: Found, file: ListFile) -> None:
    _give_distinct_names(parts)
    taken = _asked_for(parts, file.options.parts) or _plainly_words(parts, file)
    taken_names = {part.name for part in taken}
    left_out = {part.name: _summary(part) for part in parts if part.name not in taken_names}
    for table in _tables_of([part for part in taken if part.size], file):
        read_table(table, found, file)
    summaries = _summaries(found) | left_out
    file.entries.parts = [
        summaries.get(name, ReadPart(name, 0, (), taken=True))
        for name in dict.fromkeys(part.name for part in parts)
    ]


def _give_distinct_names(parts: list[Part]) -> None:
    places = Counter(keys[-1] for keys in {part.keys for part in parts} if keys)
    for part in parts:
        name = ".".join(part.keys) if places[part.name] > 1 else part.name
        part.name = visible(name, _LONGEST_NAME) or "(top)"


def _asked_for(parts: list[Part], wanted: list[str]) -> list[Part]:
    """The parts of those names. A key that leads to several parts chooses them all."""
    chosen: set[Part] = set()
    for name in wanted:
        matches = _matching(parts, name)
        if not matches:
            raise WordListError(no_such_part(name, _names_of(parts)))
        chosen.update(matches)
    return [part for part in parts if part in chosen]


def _matching(parts: list[Part], name: str) -> list[Part]:
    loose = name.strip().casefold()
    return (
        [part for part in parts if part.name == name]
        or [part for part in parts if part.name.casefold() == loose]
        or [part for part in parts if loose in map(str.casefold, part.keys)]
    )


def _plainly_words(parts: list[Part], file: ListFile) -> list[Part]:
    candidates = [part for part in parts if part.use is not Use.COLUMN]
    if len(candidates) == 1:
        return candidates
    with_text = list(filter(_holds_text, candidates))
    if 0 < len(with_text) < len(candidates) and file.may_use_new_rule():
        without = _names_of([part for part in candidates if not _holds_text(part)])
        file.note(f"found no words in {quoted_names(without)}")
        candidates = with_text
    taken = [part for part in candidates if part.use is not Use.OTHER] or candidates
    _doubt_the_choice(taken, candidates, file)
    return taken


def _doubt_the_choice(taken: list[Part], candidates: list[Part], file: ListFile) -> None:
    taken_names = _names_of(taken)
    if len(taken) < len(candidates):
        others = _names_of([part for part in candidates if part.use is Use.OTHER])
        file.doubt(f"took {quoted_names(taken_names)} and left out {quoted_names(others)}", _REMEDY)
    elif len(taken_names) > 1 and any(part.use is not Use.WORDS for part in taken):
        file.doubt(f"took words from all of {quoted_names(taken_names)}", _REMEDY)


def _holds_text(part: Part) -> bool:
    """Whether a part's rows have more than numbers, colours and the like."""
    rows = [cells for _, cells in part.table.peek(_SAMPLE_ROWS) if any(cells)]
    with_text = sum(not all(map(_is_no_word, cells)) for cells in rows)
    return 2 * with_text >= len(rows)


def _is_no_word(cell: str) -> bool:
    return _NO_WORD.fullmatch(cell[:_LONGEST_NAME]) is not None


def _names_of(parts: list[Part]) -> list[str]:
    return list(dict.fromkeys(part.name for part in parts))


def _summary(part: Part) -> ReadPart:
    first = first_words(part.table, FIRST)
    return ReadPart(part.name, part.size, tuple(map(visible, first)), taken=False)


# Joining parts that have the same columns


def _tables_of(parts: list[Part], file: ListFile) -> list[Table]:
    """Parts with the same header become one table, so that their columns get the same roles."""
    tables = []
    alike: dict[tuple[str, ...], list[Part]] = {}
    for part in parts:
        if part.doubt:
            file.doubt(*part.doubt)
        if part.table.header and file.entries.unit == "entry" and part.size:
            alike.setdefault(tuple(part.table.header), []).append(part)
            continue
        if part.name:
            part.table.part_starts, part.table.part_names = [0], [part.name]
        if file.entries.unit == "row" and len(parts) == 1:
            part.table.category = ""  # A sheet's name is a category only beside other sheets.
        tables.append(part.table)
    return [_joined(group, list(header), file) for header, group in alike.items()] + tables


def _joined(parts: list[Part], header: list[str], file: ListFile) -> Table:
    """One table of the parts' rows. If the parts have categories, a last column holds those."""
    categories = set(filled(part.table.category for part in parts))

    def rows() -> Rows:
        for part in parts:
            category = part.table.category
            for number, cells in part.table.rows:
                if any(cells):
                    yield number, [*cells, category] if category else cells
                else:
                    file.entries.skips.add("no text", f"entry {number}", number, part.name)

    # In JSON, the keys above bare words are their hints as well, which a column so named gives.
    are_hints = file.entries.format == "JSON" and header == ["word"] and len(categories) > 1
    table = Table(rows(), header)
    if categories:
        header.append("group" if are_hints else SECTION)
    if parts[0].name:
        table.part_starts = [part.table.peek(1)[0][0] for part in parts]
        table.part_names = [part.name for part in parts]
    return table


# The sections of a text


def _choose_sections(found: Found, file: ListFile) -> None:
    sections = _summaries(found)
    wanted = file.options.parts
    taken = _asked_sections(list(sections), wanted) if wanted else _word_sections(sections, file)
    if wanted or len(taken) < len(sections):
        # Words above the first heading are in no section, and stay unless some were asked for.
        kept = taken if wanted else taken | {""}
        found.keep([name in kept for name in found.parts])
    file.entries.parts = [part._replace(taken=name in taken) for name, part in sections.items()]


def _asked_sections(sections: list[str], wanted: list[str]) -> set[str]:
    parts = [Part(Table([]), (name,)) for name in sections]
    return {part.name for part in _asked_for(parts, wanted)}


def _word_sections(sections: dict[str, ReadPart], file: ListFile) -> set[str]:
    """All sections but those that are named like notes and hold sentences."""
    prose = [name for name, part in sections.items() if _is_prose(part)]
    notes = list(filter(names.is_notes, prose))
    if 0 < len(notes) < len(sections) and file.may_use_new_rule():
        file.doubt(f"left out {quoted_names(notes)}, which looks like notes", _REMEDY)
        return set(sections) - set(notes)
    return set(sections)


def _is_prose(part: ReadPart) -> bool:
    return all(entry.count(" ") > 1 for entry in part.first)


def _summaries(found: Found) -> dict[str, ReadPart]:
    """What was found in each part, by its name."""
    return {
        name: ReadPart(name, size, tuple(map(visible, first)), taken=True)
        for name, (size, first) in found.by_part(FIRST).items()
    }
