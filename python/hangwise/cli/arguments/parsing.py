"""From a command line to a command and its arguments.

argparse alone would take the pattern `--e--e-` for an option, so the arguments are first sorted
into options and operands, and handed over in a form that it cannot misread.
"""

from __future__ import annotations

import argparse
import os

from ... import OptionError, __version__
from ..screens.terminal import columns, note, write_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from types import ModuleType
    from typing import NoReturn

COMMANDS = {
    "suggest": "Suggest the letter to guess next.",
    "play": "Play a game against the computer.",
    "serve": "Solve, play and set games in the browser.",
    "assist": "Get advice through a whole game, guess by guess.",
    "pick": "Find hard secrets, or rate your own.",
    "trace": "Show how a strategy plays against one secret.",
    "bench": "Compare strategies on every word of a list.",
    "solve": "Find optimal play, and prove it.",
    "verify": "Replay every word through a saved strategy tree.",
    "words": "Print a word list as hangwise reads it.",
}
_TAKE_A_PATTERN = ("suggest", "assist")
_SHELLS = ("bash", "zsh", "fish")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OptionError(message.removeprefix("argument "))


class _PrintCompletion(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, _: object, shell: object, __: object = None
    ) -> None:
        from .completion import completion_script

        write_data(completion_script(str(shell), COMMANDS, lambda name: _build(name)[1]))
        parser.exit()


class _Line:
    """Arguments sorted by what they are.

    `options` are exactly an option, each joined to its value. `operands` are plainly none.
    `strays` start with a dash and could be either: `-ies` is a pattern, or `-i es`.
    """

    def __init__(self, arguments: list[str], known: Mapping[str, argparse.Action]) -> None:
        self.options: list[str] = []
        self.operands: list[str] = []
        self.strays: list[str] = []
        rest = arguments[::-1]
        while rest:
            argument = rest.pop()
            name, equals, value = argument.partition("=")
            if argument == "--" and (rest or self.operands or self.strays):
                self.operands += rest[::-1]
                break
            if name not in known:
                is_stray = argument.startswith("-") and argument != "-"
                (self.strays if is_stray else self.operands).append(argument)
                continue
            takes_value = known[name].nargs != 0
            if takes_value and not equals and rest and rest[-1].partition("=")[0] not in known:
                equals, value = "=", rest.pop()
            if takes_value and (not equals or value == "--"):
                raise OptionError(f"{name} needs a value")
            self.options += [f"{name}={value}"] if value else [name, *[""] * len(equals)]


def parse(arguments: list[str]) -> tuple[ModuleType, argparse.Namespace]:
    """The command's module and arguments.

    `args.implied` tells that no command was named, so that the pattern may be a mistyped one.
    """
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    name, arguments = _named_command(arguments)
    command, parser = _build(name)
    known = parser._option_string_actions
    line = _Line(arguments, known)
    if line.operands and line.strays:
        line = _Line(_unbundled(arguments, line.strays, known), known)
    implied = name is None and "--" not in arguments
    if implied and line.operands:
        first = line.operands[0]
        if first in COMMANDS:  # The options before it are not its own, as it will say.
            arguments.remove(first)
            return parse([first, *arguments])
        if (line.strays or len(line.operands) > 1) and not os.path.lexists(first):
            refuse_mistyped_command(first)
    if name in (None, *_TAKE_A_PATTERN) and line.strays and not line.operands:
        line.operands.append(_take_pattern(line.strays, known))
    for stray in line.strays:
        _require_short_options(stray, known, parser.prog)
    operands = ["--", *line.operands] if line.operands else []
    args, extra = parser.parse_known_args([*line.options, *line.strays, *operands])
    if extra:
        raise OptionError(f"unexpected argument {extra[-1]!r}; {_remedy(extra[-1], parser)}")
    args.implied = implied
    return command, args


def _remedy(argument: str, parser: _Parser) -> str:
    """For an argument too many, which is most often a value without its option."""
    if os.path.isfile(argument):
        return "put -w before a word list"
    if argument.isdecimal() and "--length" in parser._option_string_actions:
        return f"did you mean --length {argument}?"
    return f"see {parser.prog} --help"


def refuse_mistyped_command(argument: str) -> None:
    """Raises OptionError if `argument` is nearly a command."""
    if command := closest_command(argument):
        raise OptionError(f"there is no command {argument!r}; did you mean {command}?")


def closest_command(argument: str) -> str | None:
    return _closest(argument, COMMANDS) if argument.isalpha() else None


def _named_command(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The command, if one is named, and the other arguments. Options may stand before it."""
    for place, argument in enumerate(arguments):
        if argument == "--":
            break
        if argument in COMMANDS:
            # In `hangwise -w words _a_`, `words` is a file.
            before = arguments[:place]
            if not before or _only_options(before, argument):
                return argument, before + arguments[place + 1 :]
    return None, arguments


def _only_options(arguments: list[str], command: str) -> bool:
    try:
        line = _Line(arguments, _build(command)[1]._option_string_actions)
    except OptionError:
        return False
    return not line.operands and not line.strays


def _build(name: str | None) -> tuple[ModuleType, _Parser]:
    command = __import__(f"hangwise.cli.{name or 'suggest'}", fromlist=["run"])
    parser = _Parser(
        prog=f"hangwise {name}" if name else "hangwise",
        description=COMMANDS[name] if name else _overview(),
        allow_abbrev=False,
        formatter_class=_formatter,
    )
    parser.add_argument("-V", "--version", action="version", version=f"hangwise {__version__}")
    if name is None:
        purpose = "print the script that completes commands in this shell"
        parser.add_argument("--completion", choices=_SHELLS, action=_PrintCompletion, help=purpose)
    command.configure(parser)
    return command, parser


def _formatter(prog: str) -> argparse.HelpFormatter:
    # Left to find the width itself, argparse imports shutil, which is slow to load.
    return argparse.RawDescriptionHelpFormatter(prog, width=min(columns(), 100) - 2)


def _overview() -> str:
    commands = "\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items())
    return (
        "A Hangman engine. Given a pattern and no command, it suggests a letter.\n\n"
        f"commands (each has its own --help):\n{commands}"
    )


def _unbundled(
    arguments: list[str], strays: list[str], known: Mapping[str, argparse.Action]
) -> list[str]:
    """`-li es` as `-l -i es`."""
    spelt_out = []
    for argument in arguments:
        first, second = argument[:2], f"-{argument[2:]}"
        is_bundle = argument in strays and len(argument) == 3 and {first, second} <= known.keys()
        spelt_out += [first, second] if is_bundle and known[first].nargs == 0 else [argument]
    return spelt_out


def _take_pattern(strays: list[str], known: Mapping[str, argparse.Action]) -> str:
    """Removes and returns the stray that looks most like a pattern."""
    pattern = max(strays, key=lambda stray: (stray.lstrip("-").count("-"), stray[:2] not in known))
    strays.remove(pattern)
    if not strays and pattern.lstrip("-").isalpha() and (option := _closest_option(pattern, known)):
        note(f"hangwise: {pattern} is read as a pattern; the option is {option}")
    return pattern


def _require_short_options(stray: str, known: Mapping[str, argparse.Action], prog: str) -> None:
    """Lets `-ies` and `-lies` pass, but not `-list`, which argparse would read as `-l -i st`."""
    if stray[:2] in known and not any(name.startswith(f"-{stray}") for name in known):
        return
    option = _closest_option(stray.partition("=")[0], known)
    advice = f"did you mean {option}?" if option else f"see {prog} --help"
    raise OptionError(f"there is no option {stray}; {advice}")


def _closest_option(stray: str, known: Iterable[str]) -> str | None:
    name = _closest(stray.lstrip("-"), [name[2:] for name in known if name.startswith("--")])
    return name and f"--{name}"


def _closest(typed: str, names: Iterable[str]) -> str | None:
    """The name that `typed` misspells or shortens."""
    from difflib import get_close_matches

    typed = typed.lower()
    shortened = [name for name in names if len(typed) > 2 and name.startswith(typed)]
    return next(iter(shortened or get_close_matches(typed, names, 1, 0.7)), None)
