"""What stands between a pair of brackets: a literal, a call's arguments, or statements."""

import re

from ... import limits, names
from ..nested import Value

# The opener of `words[0]`, as opposed to that of a list.
INDEX = "index"
# A key that ends so adds one item to the list of that name.
ONE_MORE = "[]"

_ADDS_A_LIST = ("extend", "addall")
_ADDS_AN_ITEM = ("add", "append", "push", "push_back", "put")
_MAKES_A_LIST = re.compile(r"(?:.*(?:list|array|set|tuple|dict|map|of)|c|seq|choice|freeze)?")


class Variables:
    """The literals that a program has given a name, returned, or built by calls."""

    def __init__(self) -> None:
        self.named: list[tuple[str, Value]] = []
        self._built: dict[str, list[Value]] = {}
        # The arguments of unknown calls, by the variable that takes the result.
        self.arguments: list[tuple[str, Value]] = []

    def assign(self, name: str, value: Value) -> None:
        if name.endswith(ONE_MORE):
            self._items_of(name.removesuffix(ONE_MORE)).append(value)
        elif type(value) is not str:
            self.named.append((name, value))
        elif "\n" in value and names.role_of(name) == "word":
            self.named.append((name, [value]))  # A string with a word on each line.

    def _items_of(self, name: str) -> list[Value]:
        if name not in self._built:
            self._built[name] = []
            self.named.append((name, self._built[name]))
        return self._built[name]


class Bracket:
    """An open bracket. The whole file is one too, with no opener."""

    def __init__(self, opener: str = "", call: str = "") -> None:
        self.opener = opener
        # The name of the function whose arguments these are, in lower case.
        self.call = call.lower()
        self.has_statements = not opener
        self.items: list[tuple[str | None, Value]] = []

        # The item that is being read.
        self.key: str | None = None
        self.value: Value = None
        # The last two names, as in `words.add`.
        self.receiver = ""
        self.name = ""
        # The name before a type, as in `words: list[str]`.
        self.declared = ""
        # What stood in square brackets after the last name.
        self.index = ""

    def end_item(self) -> None:
        if self.value is not None:
            self.items.append((self.key, self.value))
        self.key = self.value = None

    def put(self, value: Value) -> None:
        """Makes a value the current item's."""
        if self.value is None:
            self.value = value
        elif self._continues(value):
            joined, self.value = self.value, None  # With one reference, it grows in place.
            joined += value
            self.value = joined
        else:
            self.end_item()  # A forgotten comma.
            self.value = value

    def _continues(self, value: Value) -> bool:
        """As in `["cat"] + ["dog"]`, or a long string that goes on in the next line."""
        if type(value) is not type(self.value):
            return False
        if type(value) is str:
            return self.value.endswith(" ") or value.startswith(" ")
        return type(value) is list and self.has_statements

    def close(self, variables: Variables) -> Value:
        """Its literal; or None for statements, whose named literals go to `variables`."""
        self.end_item()
        limits.check(entries=len(self.items))
        pairs = [(key, value) for key, value in self.items if key is not None]
        if self.has_statements:
            for name, value in pairs:
                variables.assign(name, value)
            return None
        if 2 * len(pairs) >= len(self.items):
            return tuple(pairs)
        values = [value for _, value in self.items]
        return values[0] if len(values) == 1 and self.opener in ("(", INDEX) else values

    def take(self, inner: "Bracket", variables: Variables) -> None:
        """Makes of a bracket that has just closed what the call before it would."""
        value = inner.close(variables)
        if inner.opener == INDEX:
            self.index = value if type(value) is str else "0"
        elif inner.call.startswith("split") and type(self.value) is str:
            self.value = _split(self.value, inner.call, value)
        elif not self._adds_to_a_variable(inner, value) and value:
            self._take_literal(inner, value, variables)

    def _adds_to_a_variable(self, inner: "Bracket", value: Value) -> bool:
        """Takes `words.extend([...])`, `words.add("cat")`, and C++'s `words{...}`."""
        is_initialiser = inner.opener == "{" and self.has_statements and self.key is None
        if inner.call in _ADDS_A_LIST or is_initialiser:
            if type(value) is list:
                self.items.append((self.name if is_initialiser else self.receiver, value))
            return True
        if inner.call not in _ADDS_AN_ITEM or self.receiver == "classList":
            return False
        if value:
            self.items.append((self.receiver + ONE_MORE, value))
        return True

    def _take_literal(self, inner: "Bracket", value: Value, variables: Variables) -> None:
        if type(value) is tuple or not self.has_statements or _MAKES_A_LIST.fullmatch(inner.call):
            self.put(value)
        elif self.key and type(value) is list:
            variables.arguments += [(self.key, each) for each in value if type(each) is list]


def _split(text: str, call: str, argument: Value) -> list[str]:
    if call == "splitlines":
        pieces = text.split("\n")
    elif type(argument) is str and argument not in ("", " "):
        pieces = text.split(argument)
    else:
        pieces = text.split()
    return [piece for piece in pieces if piece.strip()]
