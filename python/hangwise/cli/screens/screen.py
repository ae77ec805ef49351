"""A screen that is redrawn between prompts, or a plain transcript where that cannot be.

Input is read a line at a time, so there is no terminal mode to restore but the alternate screen.
"""

from __future__ import annotations

import getpass
import io
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ... import OptionError
from ...display import printable
from ..arguments.options import list_files
from .terminal import console, make_room_for

_MARGIN = 2


def keep_stdin_free(args: Namespace) -> None:
    if "-" in list_files(args):
        raise OptionError("your replies come on standard input, so the words cannot: name a file")


class Screen:
    def __init__(self) -> None:
        self._console = console()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._at_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self._echoed = self._at_keyboard and sys.stdout.isatty()
        self.redraws = self._echoed and not self._console.is_dumb_terminal

    @property
    def width(self) -> int:
        return max(self._console.width - self._margin, 1)

    @property
    def _margin(self) -> int:
        return _MARGIN if self.redraws and self._console.width >= 40 else 0

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """Hides what the terminal held, and brings it back however the block ends."""
        if not self.redraws:
            yield
            return
        try:
            self._console.set_alt_screen(True)
            yield
        finally:
            self._clear()  # For the terminals that have no alternate screen.
            self._console.set_alt_screen(False)

    def draw(self, *layouts: Sequence[RenderableType]) -> None:
        """Replaces the screen with the first layout that leaves a row for the prompt."""
        parts = next(filter(self._fits, layouts), layouts[-1])
        with self._console:  # One write, so no flicker.
            if self.redraws:
                self._clear()
            self.print("", *parts)

    def print(self, *parts: RenderableType) -> None:
        for part in parts:
            if self.redraws and part:
                self._console.print(Padding(part, (0, 0, 0, self._margin), expand=False))
            else:
                make_room_for(part.plain if isinstance(part, Text) else str(part))
                self._console.print(part, soft_wrap=True)

    def ask(self, prompt: str) -> str:
        """The next line of input. Raises EOFError after the last."""
        print(" " * self._margin + prompt, end="", flush=True)
        line = ""
        try:
            line = self._read()
        finally:
            if not (self._echoed and line.endswith("\n")):
                print("" if self._echoed else printable(line.strip()[:300]))
        return line.strip()

    def ask_unseen(self, prompt: str) -> str:
        """The next line of input, which is not shown."""
        prompt = " " * self._margin + prompt
        if not self._at_keyboard:
            print(prompt.rstrip(), flush=True)
            return self._read().strip()
        try:
            return getpass.getpass(prompt).strip()
        except UnicodeDecodeError:
            print()
            return "\N{REPLACEMENT CHARACTER}"
        except (EOFError, KeyboardInterrupt):
            print()  # getpass ends the line only after a reply.
            raise

    def _clear(self) -> None:
        if self._console.legacy_windows:
            # There rich only moves the cursor home, and the old text shows through.
            subprocess.run("cls", shell=True, check=False)
        else:
            self._console.clear()

    def _fits(self, parts: Sequence[RenderableType]) -> bool:
        options = self._console.options.update_width(self.width)
        return len(self._console.render_lines(Group("", *parts), options)) < self._console.height

    def _read(self) -> str:
        line = "" if sys.stdin is None else sys.stdin.readline()
        if not line:
            raise EOFError
        return line
