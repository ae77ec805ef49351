"""The script that teaches a shell to complete the commands and their options."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Callable, Mapping

import shtab

_FILE_ARGUMENTS = ("FILE", "TREE")


def completion_script(
    shell: str, commands: Mapping[str, str], parser_of: Callable[[str | None], ArgumentParser]
) -> str:
    """Each command has a parser of its own, so they are first joined into one for shtab to read."""
    root = ArgumentParser(prog="hangwise", add_help=False)
    # With no command the options are those of suggest, whose pattern cannot be completed.
    for action in parser_of(None)._actions:
        if action.option_strings:
            root._add_action(action)
    subparsers = root.add_subparsers()
    parsers = [
        subparsers.add_parser(
            name, help=summary, description=summary, parents=[parser_of(name)], add_help=False
        )
        for name, summary in commands.items()
    ]
    for parser in (root, *parsers):
        for action in parser._actions:
            if action.metavar in _FILE_ARGUMENTS:
                action.complete = shtab.FILE  # type: ignore[attr-defined]
    return str(shtab.complete(root, shell))
