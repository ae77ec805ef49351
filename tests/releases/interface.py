"""The installed hangwise as programs see it: names, signatures, flags, routes and JSON keys.

This runs under the release that is recorded and every later one, so it uses public names alone.
"""

import argparse
import contextlib
import enum
import importlib
import inspect
import io
import json
import tempfile
from pathlib import Path
from unittest import mock

from starlette.testclient import TestClient

import hangwise
from hangwise.cli import main
from hangwise.env import HangmanEnv
from hangwise.web import create_app

COMMANDS = ["", "suggest", "play", "assist", "trace", "bench", "solve", "verify", "words"]
COMMANDS += ["pick", "serve"]
PROTOCOLS = ["__bool__", "__contains__", "__getitem__", "__iter__", "__len__"]
# The public names that need an extra, and so have a module of their own.
ELSEWHERE = {"HangmanEnv": HangmanEnv, "create_app": create_app}
FOR_FRONT_ENDS = ["hangwise.constants", "hangwise.display", "hangwise.display.output"]
# Their constructors take the engine's objects, which no program has.
MADE_BY_HANGWISE = ["Advice", "Mistake", "ReadReport", "Summary"]

WORDS = "word,count,hint\ncat,3,purrs\ncap,1,\ncod,1,\nowl,1,\nbread,2,\ndread,1,\nb4d,1,\n"
JSON_LINES = [
    "___ -w words.csv",
    "suggest c__ -i o -l -w words.csv",
    "suggest c__/_read -w words.csv --unknown 0.1",
    "trace cap -w words.csv",
    "bench -w words.csv --sample 5 --hardest 2",
    "bench -w words.csv -s safe --host dishonest",
    "solve -w words.csv --board c__ --tree tree.json",
    "verify tree.json -w words.csv",
    "verify tree.json -w other.txt",
    "words -w words.csv",
    "suggest c__ --given c -c purrs -w words.csv",
    "pick -w words.csv --count 2",
    "bench -w words.csv -s safe --unaided --clues hint",
    "solve -w words.csv --length 3 --for equilibrium --lives 1",
    "suggest bre_d -i a -w words.csv",
    "suggest braed -w words.csv",
    "words -w words.csv --parts",
]


def names():
    """Each public name, and each public member of a class, with how it is called."""
    found = {}
    in_package = sorted(set(hangwise.__all__) - {"__version__"})
    for name, value in ({name: getattr(hangwise, name) for name in in_package} | ELSEWHERE).items():
        found[name] = {"parameters": None if name in MADE_BY_HANGWISE else _parameters(value)}
        if isinstance(value, type):
            found[name]["bases"] = [base.__name__ for base in value.__mro__ if _is_public(base)]
            found |= {f"{name}.{member}": shape for member, shape in _members(value)}
    for module in map(importlib.import_module, FOR_FRONT_ENDS):
        for name in module.__all__:
            value = getattr(module, name)
            shape = {"parameters": _parameters(value)} if callable(value) else {}
            found[f"{module.__name__}.{name}"] = shape
    return found


def _is_public(base):
    return base.__name__ in hangwise.__all__ or base.__module__ == "builtins"


def _members(kind):
    if issubclass(kind, enum.Enum):
        yield from ((member.name, {"value": member.value}) for member in kind)
        return
    own = [base for base in kind.__mro__ if base.__module__.startswith("hangwise")]
    fields = getattr(kind, "__dataclass_fields__", ())
    for name in sorted({name for base in own for name in vars(base)} | {*fields}):
        if not name.startswith("_") or name in PROTOCOLS:
            member = getattr(kind, name, None)
            yield name, {"parameters": _parameters(member)} if callable(member) else {}


def _parameters(function):
    """Each parameter as `[name, kind]`, and its default after those if it has one."""
    if isinstance(function, enum.EnumType):
        return None
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # An exception class that adds nothing to Python's.
        return None
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [repr(each.default)])]
        for each in parameters
    ]


def flags():
    """Each spelling of each option of each command, and its operand."""
    return {
        f"hangwise {command}".strip() + f" {flag}": shape
        for command in COMMANDS
        for flag, shape in _flags_of(command).items()
    }


def _flags_of(command):
    with mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as shown:
        main([*command.split(), "--help"])
    found = {}
    for action in shown.call_args.args[0]._actions:
        shape = {
            "values": action.nargs,
            "choices": action.choices and list(action.choices),
            "default": "unset" if type(action.default) is object else repr(action.default),
            "required": action.required,
            "repeats": isinstance(action, argparse._AppendAction),
        }
        found |= dict.fromkeys(action.option_strings or ["operand"], shape)
    return found


def outputs():
    """The exit status and the keys of each command's JSON, of a tree, and of the bench's CSV."""
    found = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("words.csv").write_text(WORDS)
        Path("other.txt").write_text("cat\ncub\ncap\n")
        for line in JSON_LINES:
            status, printed = _run(f"{line} --json")
            found[line] = {"status": status, **_keys(json.loads(printed))}
        tree = _keys(json.loads(Path("tree.json").read_text()))
        found["tree.json"] = {path: kind for path, kind in tree.items() if ".trees." not in path}
        line = "bench -w words.csv --sample 5 --hardest 2 --csv -"
        found[line] = dict(enumerate(_run(line)[1].splitlines()[0].split(",")))
    return json.loads(json.dumps(found))


def routes():
    """Each operation of the HTTP API, and each field of what it takes and gives."""
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(store=Path(folder, "store.sqlite3"))
        with TestClient(app, base_url="http://127.0.0.1") as client:
            described = client.get("/openapi.json").json()
    found = {f"{method} {path}": {} for path, each in described["paths"].items() for method in each}
    for name, schema in described["components"]["schemas"].items():
        for field in schema.get("properties", ()):
            found[f"{name}.{field}"] = {"required": field in schema.get("required", ())}
    return found


def _run(line):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main(line.split())
    return status, out.detach().getvalue().decode()


def _keys(value, path=""):
    """The path to every value, and its JSON type."""
    number = isinstance(value, int | float) and not isinstance(value, bool)
    found = {path: "number" if number else type(value).__name__} if path else {}
    if isinstance(value, dict):
        for key, each in value.items():
            found |= _keys(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            found = _keys(each, f"{path}[]") | found
    return found
