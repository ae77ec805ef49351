"""The lists in a program in Python, JavaScript, Java, C or their kin. Nothing is run.

These languages write lists alike, so one pass over strings and brackets serves them all, and a
file need not even compile. Each variable that holds words is a part.
"""

import re

from ....errors import WordListError
from ... import limits, names
from ...list_file import ListFile
from ...table import Part, Use
from ..nested import Value, parts_of
from .scanner import Scanner
from .tokens import tokens_of

_SUFFIX = re.compile(r"\.(?:py|m?js|[jt]sx|ts|java|kt|cs?|h|cpp|go|rs|swift|dart|rb|php|lua|vb|r)")
_LOOKS_LIKE_CODE = re.compile(
    r"""(?: \A                                                  # At the start of the file,
          | ^[\w$\ \t:<>\[\],.*&@]++ = [\w\s.<>!&@]*+ (?:\[\]\w*+)?\s*+   # after `words =`,
          | ^export\ default\                                   # or after `export default`,
        ) [\[({] \s*+ (?: ["'`\[{(\#] | // | \w++\s?[:=(] )     # a bracket and its first item;
      | ["']\)?\.split\(                                        # or a string that is split.
    """,
    re.MULTILINE | re.VERBOSE,
)
_OPENING = 5000
# Pictures of gallows, colours, keyboards and names of files are strings too.
_WORDLIKE = re.compile(
    r"\s*+(?!.*\.\w\w|\d++$|(?i:abcd|qwert|asdf|zxcv))[^\W_][^][\\|_=<>{}]++",
)
_SAMPLE = 99


def has_suffix(file: ListFile) -> bool:
    return _SUFFIX.fullmatch(file.suffix) is not None


def read_code(text: str, file: ListFile) -> list[Part]:
    """No parts if the text is no program after all."""
    if not has_suffix(file) and not _looks_like_code(text, file):
        return []
    limits.check(values=text.count(",") + text.count("\n"))
    scanner = Scanner(text)
    scanner.scan(tokens_of(text, file))
    lists = _with_words(scanner.variables.named) or _with_words(scanner.variables.arguments)
    if not lists and has_suffix(file):
        raise WordListError("the program has no list of words: give the file that it reads")
    if not lists:
        return []
    file.entries.format = "source code"
    if len(lists) == 1:
        return parts_of(lists[0][1], file, name=lists[0][0])
    return parts_of(tuple(lists), file, use=_use_of([name for name, _ in lists]))


def _looks_like_code(text: str, file: ListFile) -> bool:
    return not file.is_spreadsheet and bool(_LOOKS_LIKE_CODE.search(text[:_OPENING].lstrip()))


def _use_of(variables: list[str]) -> Use:
    """A program has many lists, so one with an unusual name may be anything."""
    categories = list(map(names.category_in, variables))
    is_doubtful = all(categories) and not all(map(names.is_topic, categories))
    return Use.MAYBE_WORDS if is_doubtful else Use.WORDS


def _with_words(variables: list[tuple[str, Value]]) -> list[tuple[str, Value]]:
    return [(name, value) for name, value in variables if _holds_words(value)]


def _holds_words(value: Value) -> bool:
    if type(value) is str:
        return _WORDLIKE.fullmatch(value[: limits.LONGEST_TEXT]) is not None
    sample = value[:_SAMPLE]
    if type(value) is tuple:
        return _object_holds_words(sample)
    return bool(sample) and 2 * sum(map(_holds_words, sample)) >= len(sample)


def _object_holds_words(pairs: Value) -> bool:
    """One of its lists is enough. If it has none, its keys and values must be like words."""
    inner = [value for _, value in pairs if type(value) is not str]
    if inner:
        return any(map(_holds_words, inner))
    names_a_word = any(names.role_of(key) in ("word", "name") for key, _ in pairs)
    texts = [text for pair in pairs for text in pair]
    return (len(pairs) > 1 or names_a_word) and _holds_words(texts)
