"""What people type around an entry: comments, headings, bullets, numbers, quotes and notes."""

import re

from . import names
from .limits import LONGEST_TEXT

COMMENT = re.compile(r"#|//|[;%] |```|~~~|<!--")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)\s")
_HEADING = re.compile(
    r"""(?=.*+(?<=[:：*_])) [*_]*+ (.*?) [*_]*+ [:：] [*_]*+          # Animals:
      | \[\[?+ ([^][]{2,}+) \]\]?+                                  # [animals]
      | (?:[-=~]{2,}+|\*{3,}+\s) \s*+ (\w.*?) [-=~*]{2,}+           # == Animals ==
      | (?i: category | topic | theme | kategorie ) \s?: \s ([^,]++) # Category: Animals
      | (?i: name | date | class | datum | klasse | nom | nombre | fecha )
        \s?:?\s*+ [_.]{4} .*+                                       # Name: ______
    """,
    re.VERBOSE,
)
BULLET = re.compile(
    r"""^(?: \(?\d{1,8}+ (?: [.):\]]{1,2}+ | \s[-–] ) (?!\d)   # 1.  2)  (3)  4 -
          | \[\d{1,8}\] | \(?[a-zA-Z]\)                        # [5]  a)
          | (?:[-*+]\s)? \[[ xX]?\]                            # a box to tick
          | [-*+>–—]\s | [•◦▪▫‣⁃·●○■□☐☑✓✔➢➤►\uf0b7\uf0a7\uf0d8\uf0fc\uf076]
        ) \s*+ (?=\S)""",
    re.VERBOSE,
)
UNDERLINE = re.compile(r"[-=~_*]{3,}")
LINK = re.compile(r"://|^www\.")

_ABBREVIATIONS = {"vt", "vi", "pl", "m", "f", "nm", "nf"}
_PART_OF_SPEECH = rf"(?:{'|'.join(sorted(names.PART_OF_SPEECH | _ABBREVIATIONS))})\b\.?"
_PARTS_OF_SPEECH = rf"{_PART_OF_SPEECH}(?:\s?[,/&]?\s?{_PART_OF_SPEECH}){{0,3}}"
_NOTE = "|".join(
    [
        r"/[^\s/][^/]{0,60}/(?!\w)",  # /frend/
        r"\[[^][]{1,60}\]",  # [frɛnd]
        rf"\({_PARTS_OF_SPEECH}\)",  # (v.)
        rf"(?!v\. [A-Z]|art|article){_PARTS_OF_SPEECH}(?<=\.)",  # adj., but not Kramer v. Kramer
    ]
)
# What dictionaries put after a word.
NOTES = rf"(?:,?\s{{1,9}}(?:{_NOTE}))++"
# Dots that lead the eye to a meaning, or a blank to be filled in.
LEADER = r"(?:\s?+\.){4,}+|\s\.{3}\s|…{2,}+|_{3,}+|(?:\s_){3,}+|\s-{3,}+"
# Notes and blanks after a word, or a blank before it.
OF_WORKSHEETS = re.compile(rf"(?:{NOTES}|\s{{0,40}}(?:{LEADER}))++$|^_{{3,}}+\s++")
# Words with nothing around them.
PLAIN = re.compile(r"[^\W\d_]++(?:['’ -][^\W\d_]++)*+")

# What may close each opening quote.
_CLOSING_QUOTES = {"“": "”", "‘": "’", "„": "“”", "«": "»", "»": "«"}
_CLOSING_QUOTES |= {mark: mark for mark in "\"'”`*_"}
_MOST_QUOTES = 3


def heading_in(line: str) -> str | None:
    """The name in `Fruit:`, `[fruit]` or `Week 2`; empty for `Name: ___`; None for an entry."""
    if len(line) > LONGEST_TEXT:
        return None
    if found := _HEADING.fullmatch(line):
        return without_bullet("".join(found.groups("")).strip())
    name, _, number = line.partition(" ")
    return line if number.isdecimal() and name.lower() in names.TITLE else None


def is_heading(line: str) -> bool:
    return not line.isalpha() and heading_in(line) is not None


def is_heading_row(cells: list[str]) -> bool:
    """Whether the row has a heading, and nothing else."""
    text = "".join(cells)
    return text in cells and is_heading(text)


def names_a_list(line: str) -> bool:
    """Whether the line is such as `Week 3` or `Spelling words`."""
    words = re.findall(r"\w+", line.lower())
    return len(words) > 1 and not names.TITLE.isdisjoint(words)


def without_bullet(line: str) -> str:
    found = BULLET.match(line)
    return line[found.end() :] if found else line


def without_comment(line: str) -> str:
    if "#" not in line and "//" not in line:
        return line
    return _TRAILING_COMMENT.split(line, 1)[0].rstrip()


def unquoted(text: str) -> str:
    """The text without the quotes or Markdown's emphasis around it."""
    for _ in range(_MOST_QUOTES):
        if len(text) < 3 or text[-1] not in _CLOSING_QUOTES.get(text[0], ""):
            break
        text = text[1:-1].replace('""', '"').strip()
    return text
