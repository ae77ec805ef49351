"""Cuts a program into tokens, and works out what its strings hold."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from ...list_file import ListFile

_STRING = r"""[rbufRL@]{0,2}+ (?:
    "{3} [\s\S]*? (?:"{3}|\Z) | '{3} [\s\S]*? (?:'{3}|\Z)
  | "(?:[^"\\\n]++|\\[\s\S])*+" | '(?:[^'\\\n]++|\\[\s\S])*+' | `[^`]++` )"""
_PLAIN_STRING = r"""(?:"[^"\\\n]*+"|'[^'\\\n]*+')"""
_IGNORED = r"""
    \#.*+ | /\*[\s\S]*?(?:\*/|\Z) | ```.*+   # Comments, and the fences of a README.
  | \\[\s\S] | \n(?=[ \t]*+[.+]) | \Z        # Line breaks within a statement.
  | &'static | (?<=\w)<[\w ,.<>\[\]|?&]{0,99}>   # Types.
"""
_LINE_COMMENTS = {".py": r"\#", ".lua": "--"}
_ESCAPE = re.compile(r"\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([\s\S]))")
_ESCAPED = {"n": "\n", "t": "\t", "r": "", "\n": ""}

# A token's kind, what it holds, and its place in the text. The kinds are "name", "mark", "value",
# and "values" for several that each have their comma.
Token = tuple[str, Any, re.Match[str]]


def tokens_of(text: str, file: ListFile) -> Iterator[Token]:
    is_python = file.suffix == ".py" and file.may_use_new_rule()
    for match in _pattern(file.suffix, is_python).finditer(text):
        kind = match.lastgroup
        if kind in ("name", "mark"):
            yield kind, match[kind], match
        elif kind == "run":
            yield "values", [each[1:-1] for each in re.findall(_PLAIN_STRING, match[kind])], match
        elif kind:
            yield "value", _value(kind, match[kind], is_python, file), match


def _pattern(suffix: str, is_python: bool) -> re.Pattern[str]:
    # In Python, strings that stand side by side are one.
    string = rf"{_STRING} (?: \s*+ {_STRING} )*+" if is_python else _STRING
    return re.compile(
        rf"""(?<=,) (?P<run> (?: \s*+ {_PLAIN_STRING} , ){{1,999}}+ )   # Most of a long list.
        | [ \t]*+ (?:
            (?P<string> {string} )
          | (?: {_LINE_COMMENTS.get(suffix, "//")} .*+ | {_IGNORED} )
          | (?: %[wW] | qw ) [(\[{{] (?P<bare> [^)\]}}]*+ ) .?          # Ruby's %w[cat dog]
          | (?P<number> -?\d[\w.]*+ )
          | (?P<name> [\w$]++ )
          | (?P<mark> [=!<>]= | => | :: | := | <- | [\s\S] ) )""",
        re.VERBOSE,
    )


def _value(kind: str, source: str, is_python: bool, file: ListFile) -> str | list[str]:
    if kind == "string":
        return _python_string(source, file) if is_python else _string(source)
    return source.split() if kind == "bare" else source


def _python_string(source: str, file: ListFile) -> str:
    if re.fullmatch(_PLAIN_STRING, source):
        return source[1:-1]
    if glued := re.search(r"""\w++["']\s++["']\w++""", source[:1000]):
        example = " ".join(glued[0].split())
        cause = "joined strings that no comma parts, like Python, in {}"
        file.doubt_line(cause, "add a comma if they are two words", example)
    try:
        # Python warns of escapes that it does not know.
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(f"({source})")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        value = None  # An f-string, or one that is cut short.
    return value if isinstance(value, str) else _string(source)


def _string(source: str) -> str:
    body = source.lstrip("rbufRL@")
    text = body[3:-3] if body.startswith(('"""', "'''")) else body[1:-1]
    is_raw = source[0] in "rR@"
    return text if is_raw or "\\" not in text else _ESCAPE.sub(_unescaped, text)


def _unescaped(escape: re.Match[str]) -> str:
    if char := escape[4]:
        return _ESCAPED.get(char, char)
    return chr(int("".join(escape.groups("")), 16))
