"""Writes a known list of words in every format, and in four shapes of each.

- tall: a row for each word
- wide: few rows, and very many columns
- ragged: a very wide first row, and then short ones
- sparse: mostly empty rows and cells

The benchmark times the reading of these, and the tests read them back.
"""

import io
import json
import random
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple
from xml.sax.saxutils import escape

SHAPES = ("tall", "wide", "ragged", "sparse")
_WIDE_ROWS = 8
# Excel has no more columns.
_MOST_COLUMNS = 16_000


class Sheet(NamedTuple):
    """The first two columns that have a heading are the words and their hints."""

    shape: str
    header: list[str]
    rows: list[list[str]]

    def records(self) -> list[dict[str, str]]:
        records = [dict(zip(self.header, row, strict=False)) for row in self.rows]
        return [{key: cell for key, cell in record.items() if cell} for record in records]

    def words(self) -> list[str]:
        return [row[0] for row in self.rows if row]

    def hints(self) -> dict[str, str]:
        return {each["word"]: each["hint"] for each in self.records() if "hint" in each}


def made_up_words(count: int, dice: random.Random) -> list[str]:
    """Distinct words that no language has, so that none can pass for a heading."""
    words: dict[str, None] = {}
    while len(words) < count:
        words["zq" + "".join(dice.choices("abcdefghijklmnopäé", k=dice.randint(3, 8)))] = None
    return list(words)


def sheet_of(shape: str, size: int, dice: random.Random) -> Sheet:
    """A table of that shape, whose text grows in proportion to `size`."""
    words = made_up_words(_WIDE_ROWS if shape == "wide" else size, dice)
    rows = [[word, f"not {word[::-1]}"] for word in words]
    extra = [f"x{number}" for number in range(min(size, _MOST_COLUMNS))]
    if shape == "wide":
        return Sheet(shape, ["word", "hint", *extra], [row + extra for row in rows])
    if shape == "ragged":
        short = [row[: dice.randint(1, 2)] for row in rows[1:]]
        return Sheet(shape, ["word", "hint", *extra], [rows[0] + extra, *short])
    if shape == "sparse":
        spread = [each for word, hint in rows for each in ([word, "", "", hint], [], [], [])]
        return Sheet(shape, ["word", "", "", "hint"], spread)
    return Sheet(shape, ["word", "hint"], rows)


# Formats that have cells


def _delimited(delimiter: str) -> Callable[[Sheet], str]:
    return lambda sheet: "".join(f"{delimiter.join(row)}\n" for row in [sheet.header, *sheet.rows])


def _markdown(sheet: Sheet) -> str:
    rows = [sheet.header, ["---"] * len(sheet.header), *sheet.rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _anki(sheet: Sheet) -> str:
    return "#separator:tab\n#columns:" + _delimited("\t")(sheet)


def workbook(sheets: dict[str, list[list[str]]]) -> bytes:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append([cell or None for cell in row])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


# Formats that have records


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _yaml(sheet: Sheet) -> str:
    records = (
        "\n  ".join(f"{key}: {cell}" for key, cell in each.items()) for each in sheet.records()
    )
    return "".join(f"- {record or '{}'}\n" for record in records)


def _toml(sheet: Sheet) -> str:
    records = (
        "".join(f'{key} = "{cell}"\n' for key, cell in each.items()) for each in sheet.records()
    )
    return "".join(f"[[words]]\n{record}" for record in records)


def _xml(sheet: Sheet) -> str:
    records = (
        "".join(f"<{key}>{escape(cell)}</{key}>" for key, cell in each.items())
        for each in sheet.records()
    )
    return f"<list>{''.join(f'<item>{record}</item>' for record in records)}</list>"


def _kvtml(sheet: Sheet) -> str:
    def entry(row: list[str]) -> str:
        side = '<translation id="{}"><text>{}</text></translation>'
        return "".join(side.format(at, cell) for at, cell in enumerate(row) if cell)

    entries = "".join(f"<entry>{entry(row)}</entry>" for row in sheet.rows)
    return f'<kvtml version="2.0"><entries>{entries}</entries></kvtml>'


# Formats that have only words, or a word and one thing more


def _lines_of(sheet: Sheet) -> list[list[str]]:
    """The words in lines: one each, all in one, a long one and short ones, or with gaps."""
    words = sheet.words()
    if sheet.shape == "wide":
        return [words * len(sheet.header)]
    if sheet.shape == "ragged":
        return [words, *([word] for word in words)]
    return [row[:1] for row in sheet.rows]


def _plain(sheet: Sheet) -> str:
    if sheet.shape == "ragged":
        return "".join(f"{name}: {', '.join(line * 2)}\n" for name, line in _groups(sheet).items())
    return "".join(f"{', '.join(line)}\n" for line in _lines_of(sheet))


def _with_tail(form: str) -> Callable[[Sheet], str]:
    """Each word in a form such as `{} - {}`, with the rest of its row as one text."""
    return lambda sheet: "".join(
        form.format(row[0], " ".join(filter(None, row[1:])) or "none") + "\n" if row else "\n"
        for row in sheet.rows
    )


def _quizlet(sheet: Sheet) -> str:
    cards = (f"{row[0]}\t{' '.join(row[1:]) or 'none'}" if row else "" for row in sheet.rows)
    return ";".join(filter(None, cards)) + ";"


def _groups(sheet: Sheet) -> dict[str, list[str]]:
    """Each line of words as a group, so that a tall list has as many parts as words."""
    return {f"Week {number}": line for number, line in enumerate(_lines_of(sheet), 1)}


def _sections(sheet: Sheet) -> str:
    groups = _groups(sheet).items()
    return "".join("".join(f"{line}\n" for line in [f"{name}:", *words]) for name, words in groups)


def _columns(sheet: Sheet) -> str:
    """The header, with a list below each name."""
    columns = zip_longest(*filter(None, sheet.rows), fillvalue="")
    named = zip(sheet.header[:4], columns, strict=False)
    return _json({name: column for name, column in named if name in ("word", "hint")})


class Format(NamedTuple):
    suffix: str
    write: Callable[[Sheet], str | bytes]
    has_hints: bool = True

    def content(self, sheet: Sheet) -> bytes:
        written = self.write(sheet)
        return written.encode() if isinstance(written, str) else written


FORMATS = {
    "CSV": Format(".csv", _delimited(",")),
    "TSV": Format(".tsv", _delimited("\t")),
    "Markdown table": Format(".md", _markdown),
    "Anki": Format(".txt", _anki),
    "Excel": Format(".xlsx", lambda sheet: workbook({"Sheet1": [sheet.header, *sheet.rows]})),
    "JSON records": Format(".json", lambda sheet: _json(sheet.records())),
    "JSON rows": Format(".json", lambda sheet: _json([sheet.header, *sheet.rows])),
    "JSON columns": Format(".json", _columns),
    "JSON groups": Format(".json", lambda sheet: _json(_groups(sheet)), has_hints=False),
    "JSON Lines": Format(".jsonl", lambda sheet: "\n".join(map(_json, sheet.records()))),
    "YAML": Format(".yaml", _yaml),
    "TOML": Format(".toml", _toml),
    "XML": Format(".xml", _xml),
    "KVTML": Format(".kvtml", _kvtml),
    "Python": Format(".py", lambda sheet: f"words = {[*filter(None, sheet.records())]!r}\n"),
    "JavaScript": Format(".js", lambda sheet: f"const bank = {_json(_groups(sheet))};", False),
    "Plain text": Format(".txt", _plain, has_hints=False),
    "Sections": Format(".txt", _sections, has_hints=False),
    "Word - meaning": Format(".txt", _with_tail("{} - {}"), has_hints=False),
    "Frequencies": Format(".txt", _with_tail("{} 300 # {}"), has_hints=False),
    "Quizlet": Format(".txt", _quizlet, has_hints=False),
    "Hunspell": Format(".dic", lambda sheet: "9\n" + _with_tail("{}/S\t{}")(sheet), False),
}
