"""Goes through a program's tokens once, and keeps track of the open brackets."""

import re
from collections.abc import Iterable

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
        self._previous: Token | None = None
        self._last_name = ""
        self._handlers = {
            **dict.fromkeys((",", ";", "\n"), self._separate),
            **dict.fromkeys((":", "=>", "to"), self._start_pair),
            **dict.fromkeys(("=", ":=", "<-"), self._assign),
            **dict.fromkeys("([{", self._open_bracket),
            **dict.fromkeys(")]}", self._close_bracket),
        }

    def scan(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            self._take(token, self._open[-1])
            self._previous = token
        if any(not each.has_statements and len(each.items) > 1 for each in self._open):
            raise WordListError("the list breaks off: a bracket is never closed")
        for bracket in self._open:
            bracket.close(self.variables)

    def _take(self, token: Token, here: Bracket) -> None:
        if token.kind == "value":
            here.put(token.content)
        elif token.kind == "values":
            here.items += [(None, value) for value in token.content]
        elif token.content in self._handlers:
            self._handlers[token.content](token, here)
        elif token.kind == "name":
            self._name(token, here)

    def _separate(self, token: Token, here: Bracket) -> None:
        if token.content == ";" and here.opener == "{":
            here.has_statements = True
        line_ends_item = here.value is not None and here.opener in ("", "{")
        if token.content != "\n" or line_ends_item:
            here.end_item()
        here.declared = ""

    def _start_pair(self, token: Token, here: Bracket) -> None:
        """After `"key":` or `key:`. The second may also start a variable's type."""
        if type(here.value) is str:
            here.key, here.declared = here.value, ""
        else:
            here.key = here.declared = self._last_name
        here.value = None

    def _assign(self, token: Token, here: Bracket) -> None:
        # words[0] = "cat" adds a word, and words["animals"] = [...] names a list.
        if here.index.isdecimal() and _QUOTE.match(self._text, token.end):
            indexed = here.name + ONE_MORE
        else:
            indexed = here.index.lstrip("0123456789")
        here.key, here.value = here.declared or indexed or here.name, None

    def _name(self, token: Token, here: Bracket) -> None:
        name = token.content
        if self._previous is None:
            here.key = None
        if name in _STATEMENTS and not self._text.startswith(":", token.end):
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

    def _open_bracket(self, token: Token, here: Bracket) -> None:
        limits.check(depth=len(self._open))
        before = self._previous
        if before is None or before.kind != "name" or self._last_name in _STATEMENTS:
            self._open.append(Bracket(token.content))
        elif token.content == "[" and before.end == token.start:
            self._open.append(Bracket(INDEX))
        else:
            self._open.append(Bracket(token.content, self._last_name * (token.content == "(")))

    def _close_bracket(self, token: Token, here: Bracket) -> None:
        if len(self._open) > 1:
            self._open.pop()
            self._open[-1].take(here, self.variables)
