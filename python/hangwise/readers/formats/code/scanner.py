"""Goes through a program's tokens once, and keeps track of the open brackets."""

import re
from collections.abc import Iterable
from itertools import repeat

from ....errors import WordListError
from ... import limits, names
from .brackets import INDEX, ONE_MORE, Bracket, Variables
from .tokens import Token

_STATEMENTS = {"return", "default", "if", "for", "while", "in", "def", "function", "class"}
_STATEMENTS |= {"const", "let", "var", "vector"}
_QUOTE = re.compile(r" *+[\"']")


class Scanner:
    def __init__(self, text: str) -> None:
        self.variables = Variables()
        self._text = text
        self._open = [Bracket()]
        self._open[0].key = ""  # A file may be one literal, with no name.
        # The kind of the token before, and the place of the current one.
        self._previous_kind = ""
        self._place: re.Match[str]
        self._last_name = ""
        self._handlers = {
            **dict.fromkeys((",", ";", "\n"), self._separate),
            **dict.fromkeys((":", "=>", "to"), self._start_pair),
            **dict.fromkeys(("=", ":=", "<-"), self._assign),
            **dict.fromkeys("([{", self._open_bracket),
            **dict.fromkeys(")]}", self._close_bracket),
        }

    def scan(self, tokens: Iterable[Token]) -> None:
        for kind, content, self._place in tokens:
            here = self._open[-1]
            if kind == "value":
                here.put(content)
            elif kind == "values":
                here.items += zip(repeat(None), content)
            elif content in self._handlers:
                self._handlers[content](content, here)
            elif kind == "name":
                self._name(content, here)
            self._previous_kind = kind
        self._finish()

    def _finish(self) -> None:
        if any(not each.has_statements and len(each.items) > 1 for each in self._open):
            raise WordListError("the list breaks off: a bracket is never closed")
        for bracket in self._open:
            bracket.close(self.variables)

    def _separate(self, mark: str, here: Bracket) -> None:
        if mark == ";" and here.opener == "{":
            here.has_statements = True
        line_ends_item = here.value is not None and here.opener in ("", "{")
        if mark != "\n" or line_ends_item:
            here.end_item()
        here.declared = ""

    def _start_pair(self, mark: str, here: Bracket) -> None:
        """After `"key":` or `key:`. The second may also start a variable's type."""
        if type(here.value) is str:
            here.key, here.declared = here.value, ""
        else:
            here.key = here.declared = self._last_name
        here.value = None

    def _assign(self, mark: str, here: Bracket) -> None:
        # words[0] = "cat" adds a word, and words["animals"] = [...] names a list.
        if here.index.isdecimal() and _QUOTE.match(self._text, self._place.end()):
            indexed = here.name + ONE_MORE
        else:
            indexed = here.index.lstrip("0123456789")
        here.key, here.value = here.declared or indexed or here.name, None

    def _name(self, name: str, here: Bracket) -> None:
        if not self._previous_kind:
            here.key = None
        if name in _STATEMENTS and not self._text.startswith(":", self._place.end()):
            self._start_statement(name, here)
        elif not here.has_statements and names.role_of(here.key or "") == "category":
            here.value = name  # category: Kind.Animals
        here.receiver, here.name, here.index = here.name, name, ""
        self._last_name = name

    def _start_statement(self, keyword: str, here: Bracket) -> None:
        here.end_item()
        here.has_statements = True
        is_comprehension = keyword == "in" and here.opener == "["
        if keyword in ("return", "default") or is_comprehension:
            here.key = ""  # What follows is taken, though it has no name.

    def _open_bracket(self, mark: str, here: Bracket) -> None:
        limits.check(depth=len(self._open))
        if self._previous_kind != "name" or self._last_name in _STATEMENTS:
            self._open.append(Bracket(mark))
        elif self._place[0] == "[":  # With no space before it.
            self._open.append(Bracket(INDEX))
        else:
            self._open.append(Bracket(mark, self._last_name if mark == "(" else ""))

    def _close_bracket(self, mark: str, here: Bracket) -> None:
        if len(self._open) > 1:
            self._open.pop()
            self._open[-1].take(here, self.variables)
