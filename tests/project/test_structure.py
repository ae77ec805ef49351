"""The package's layers: no imports in a circle, and front ends that use only public names."""

import ast
import graphlib
import importlib
from importlib.util import resolve_name
from pathlib import Path

import pytest

import hangwise

PACKAGE = Path(hangwise.__file__).parent
FRONT_ENDS = ("hangwise.cli", "hangwise.web")
PUBLIC_MODULES = [
    "hangwise",
    "hangwise.constants",
    "hangwise.display",
    "hangwise.display.output",
    "hangwise.web",
]
PUBLIC = {
    f"{module}.{name}"
    for module in PUBLIC_MODULES
    for name in importlib.import_module(module).__all__
}
OF_NAMED_TUPLES = {"_asdict", "_fields", "_make", "_replace"}
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}
MODULES = {file.removesuffix(".__init__") for file in FILES}


def imported(file, tree):
    """The full name of all that a file imports: also in functions, and for type checkers."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), file.rpartition(".")[0])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def test_no_imports_go_in_a_circle():
    needs = {
        file.removesuffix(".__init__"): {
            name if name in MODULES else name.rpartition(".")[0]
            for name in imported(file, tree)
            if name != "hangwise._core"
        }
        for file, tree in FILES.items()
    }
    assert "hangwise.solver" in needs["hangwise.tracing"]
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def private_names_of_the_library():
    library = (tree for file, tree in FILES.items() if not file.startswith(FRONT_ENDS))
    names = (
        getattr(node, field, None)
        for tree in library
        for node in ast.walk(tree)
        for field in ("name", "attr", "id")
    )
    return {name for name in names if isinstance(name, str) and is_private(name)} - OF_NAMED_TUPLES


def trespasses(file, tree, private):
    own_folder = ".".join(file.split(".")[:2]) + "."
    for name in imported(file, tree):
        if name.startswith("hangwise.") and not name.startswith(own_folder) and name not in PUBLIC:
            yield f"{file} imports {name}"
    for node in ast.walk(tree):
        reaches_in = isinstance(node, ast.Attribute) and node.attr in private
        if reaches_in and ast.unparse(node.value) not in ("self", "cls"):
            yield f"{file}, line {node.lineno}: {ast.unparse(node)}"


def test_the_front_ends_use_only_public_names():
    private = private_names_of_the_library()
    sample = ast.parse("from ..board import asked\nfrom .. import _core\nwords._engine")
    assert len(list(trespasses("hangwise.cli.sample", sample, private))) == 3
    front = [file for file in FILES if file.startswith(FRONT_ENDS)]
    assert [found for file in front for found in trespasses(file, FILES[file], private)] == []


def engines_reached(file, tree):
    for node in ast.walk(tree):
        is_engine = isinstance(node, ast.Attribute) and node.attr == "_engine"
        if is_engine and ast.unparse(node.value) != "self":
            yield f"{file}, line {node.lineno}: {ast.unparse(node)}"


def test_an_engine_is_touched_only_in_the_folder_of_its_class():
    assert list(engines_reached("sample", ast.parse("self._engine, words._engine"))) != []
    others = [
        file for file in FILES if not file.startswith(("hangwise.board", "hangwise.wordlist"))
    ]
    assert [found for file in others for found in engines_reached(file, FILES[file])] == []
