"""How pieces of a file appear in messages."""

_LONGEST_EXAMPLE = 50
_MOST_NAMES = 8
_MOST_CELLS = 20


def visible(text: str, longest: int = _LONGEST_EXAMPLE) -> str:
    """The text, cut short. What cannot be seen is spelt out, because it may be the fault."""
    start = text[:longest]
    if not start.isprintable():
        start = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in start)
    return f"{start}..." if len(text) > longest else start


def quoted(text: str) -> str:
    return f'"{visible(text)}"'


def quoted_names(names: list[str]) -> str:
    """`"a", "b", "c"`, and the number of any more."""
    first = ", ".join(map(quoted, names[:_MOST_NAMES]))
    more = len(names) - _MOST_NAMES
    return f"{first} and {more:,} more" if more > 0 else first


def as_line(cells: list[str]) -> str:
    """A row's cells in one line."""
    return ", ".join([cell for cell in cells if cell][:_MOST_CELLS])
