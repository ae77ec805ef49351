"""Rewrites what Markdown and Word put in a list as plain text. Each line keeps its number."""

import re
from itertools import islice

from ...list_file import ListFile
from ...marks import BULLET, is_heading
from ...wording import quoted
from .lines import Sample

_OPENING = 100_000
# A line with at least two indented below it.
_OUTDENTED = re.compile(r"(?m)^((?:[\w&'*-]++ ?){1,4})$(?=(?:\n(?:\t|  )[ \t]*+\S.*+){2})")
# `# Animals` or `## Animals`, with an entry below.
_SHORT_COMMENT = re.compile(r"(?m)^(?:#++|//) ?((?:[\w&'-]++ ?){1,3}):?[ #]*+$(?=\n++[^#/\n])")
_NO_COMMENT = re.compile(r"(?m)^[^#/\n]")
_SUBHEADING = re.compile(r"(?m)^#{2,6} ++([^\n#:]{1,80}+):?[ #]*+$")
# A sentence that stands by itself, between lists.
_PARAGRAPH = re.compile(r"(?m)(?<=\n\n)([A-Z][^\n|]*+(?<=[.!]))$(?=\n\n|\n?\Z)")

# Pasted as plain text, Word's bullets turn into these letters.
_WORD_BULLET = re.compile(r"(?m)^[ \t]*+[o§Øüv]([ \t]++)(?=\S)")
_O_IS_AN_ARTICLE = ("pt", "gl", "ro")

_MARKDOWN_LINK = re.compile(r"\[([^][\n]{1,200}+)\]\(\w{1,9}://[^\s)]{0,500}+\)")
# A link at the end of a line, which is not in a cell of its own.
_TRAILING_LINK = re.compile(r"(?m)(?<=[\w.)]) (?:[-–] )?[(<]?https?://\S++$")


def as_plain_text(text: str, file: ListFile) -> str:
    text = _with_markdown_headings(text, file)
    text = _with_outdented_headings(text)
    text = _with_comments_as_headings(text)
    return _without_links(_with_plain_bullets(text, file), file)


def _with_markdown_headings(text: str, file: ListFile) -> str:
    """In a document with several `## headings` above bullets, those are sections."""
    opening = text[:_OPENING]
    if len(_SUBHEADING.findall(opening)) < 2:
        return text
    entries = Sample(opening).lines
    are_bulleted = 2 * sum(map(bool, map(BULLET.match, entries))) > len(entries)
    if not (are_bulleted or file.suffix == ".md") or not file.may_use_new_rule():
        return text
    if are_bulleted:
        text = _PARAGRAPH.sub(r"# \1", text)
    return _SUBHEADING.sub(r"\1:", text)


def _with_outdented_headings(text: str) -> str:
    opening = text[:_OPENING]
    has_indents = "\n  " in opening or "\n\t" in opening
    if has_indents and len(_OUTDENTED.findall(opening)) > 1:
        return _OUTDENTED.sub(r"\1:", text)
    return text


def _with_comments_as_headings(text: str) -> str:
    """Short comments are headings, if there are several and one is on top."""
    found = list(islice(_SHORT_COMMENT.finditer(text[:_OPENING]), 2))
    if len(found) < 2:
        return text
    first, second = found
    is_on_top = not _NO_COMMENT.search(text, 0, first.start())
    is_set_apart = second[1][0].isupper() or text.endswith("\n\n", 0, second.start())
    return _SHORT_COMMENT.sub(r"\1:", text) if is_on_top and is_set_apart else text


def _with_plain_bullets(text: str, file: ListFile) -> str:
    """`o because` has a bullet only if every line but a title has one."""
    if not _WORD_BULLET.search(text[:_OPENING]):
        return text
    lines = [line for line in Sample(text).lines if not is_heading(line)]
    bullets = list(filter(None, map(_WORD_BULLET.match, lines)))
    if len(bullets) < 2 or not all(map(_has_bullet, lines[1:])):
        return text
    may_be_articles = all(found[0] == "o " for found in bullets)
    if may_be_articles and file.options.language in _O_IS_AN_ARTICLE:
        return text
    if not file.may_use_new_rule():
        return text
    if may_be_articles:
        cause = f"took the o of {quoted(bullets[0].string)} for a bullet"
        file.doubt(cause, "if it is a word, give --language or put each line in quotes")
    return _WORD_BULLET.sub("• ", text)


def _has_bullet(line: str) -> bool:
    return bool(_WORD_BULLET.match(line) or BULLET.match(line))


def _without_links(text: str, file: ListFile) -> str:
    if "://" not in text:
        return text
    plain = _TRAILING_LINK.sub("", _MARKDOWN_LINK.sub(r"\1", text))
    if plain == text or not file.may_use_new_rule():
        return text
    file.note("left out the links")
    return plain
