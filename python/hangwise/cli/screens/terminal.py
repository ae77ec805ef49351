"""Writing to a terminal or a pipe, whatever its encoding, without trusting the text."""

from __future__ import annotations

import io
import os
import sys

from ...display import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from rich.console import Console


def prepare_streams() -> None:
    """Makes printing safe: a character that a stream cannot encode becomes its escape."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def note(line: str) -> None:
    """Prints a line that is not data, so on stderr."""
    try:  # noqa: SIM105 (contextlib is slow to import)
        print(printable(line), file=sys.stderr, flush=True)
    except OSError:
        pass  # With nobody to tell, the data and the exit status still count.


def print_lines(lines: Iterable[str]) -> None:
    """Prints data, an item a line."""
    write_data("".join(f"{printable(line)}\n" for line in lines))


def make_room_for(text: str) -> None:
    """Turns files and pipes to UTF-8 if their encoding cannot hold `text`.

    Escapes would be read back as data there. Windows gives every pipe a code page such as cp1252.
    """
    if _cannot_hold(sys.stdout, text):
        note(f"hangwise: the output is in UTF-8, since {sys.stdout.encoding} cannot hold it")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and _cannot_hold(stream, text):
            try:  # noqa: SIM105 (contextlib is slow to import)
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
            except io.UnsupportedOperation:
                pass  # Standard input keeps its encoding once some of it has been read.


def _cannot_hold(stream: object, text: str) -> bool:
    if not isinstance(stream, io.TextIOWrapper) or stream.encoding == "utf-8" or stream.isatty():
        return False
    try:
        text.encode(stream.encoding)
    except UnicodeEncodeError:
        return True
    return False


def write_data(text: str) -> None:
    """Prints to stdout, in an encoding that can hold the text."""
    make_room_for(text)
    stream = sys.stdout
    # In pieces, because one large write to a pipe that closes may stop short without an error.
    stream.writelines(text[start : start + 4096] for start in range(0, len(text), 4096))


def print_json(value: object) -> None:
    import json

    text = json.dumps(value, ensure_ascii=False)
    print(text if is_unicode() and text.isprintable() else json.dumps(value))


def is_unicode() -> bool:
    """Whether stdout can show any character."""
    return (sys.stdout.encoding or "utf").lower().startswith("utf")


def columns() -> int:
    """The width of the terminal, or 80 without one."""
    try:
        width = int(os.environ.get("COLUMNS") or os.get_terminal_size().columns)
    except (OSError, ValueError):
        return 80
    return width if width > 0 else 80


def console(stderr: bool = False) -> Console:
    """A rich console that prints text as it is: no markup, emoji codes or highlighting."""
    from rich.console import Console

    class PlainConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with status 1, which here means "no answer".

    prepare_streams()
    return PlainConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


def hidden_notice(count: int, noun: str = "word") -> str:
    return f"{counted(count, f'offensive {noun}')} hidden; --offensive shows all."
