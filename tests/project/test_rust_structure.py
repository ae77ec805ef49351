"""The layers of the Rust: no modules that use each other in a circle."""

import graphlib
import re
from pathlib import Path

import pytest

RUST = Path(__file__).parents[2] / "rust"
CRATES = ("core", "bindings")
COMMENT = re.compile(r"//.*")
INLINE_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)
DECLARED = re.compile(r"^(?:pub(?:\(\w+\))? )?mod (\w+);", re.MULTILINE)
# A path into the same crate, with all of any braces that end it.
PATH = re.compile(r"\b(?:crate|super|self)::(?:\w+::)*(?:\w+|\*|\{[^;]*\})")


def sources(crate):
    """The code of each module but the tests, by its path: `("search", "node")`."""
    root, found = RUST / crate / "src", {}
    for file in root.rglob("*.rs"):
        parts = file.relative_to(root).with_suffix("").parts
        if "tests" not in parts:
            module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
            found[module] = INLINE_TESTS.sub("", COMMENT.sub("", file.read_text("utf-8")))
    return found


def expanded(path):
    """`a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`."""
    innermost = re.compile(r"([\w:]*)\{([^{}]*)\}")
    while found := innermost.search(path):
        each = ",".join(found[1] + name.strip() for name in found[2].split(","))
        path = path[: found.start()] + each + path[found.end() :]
    return [name.split(" as ")[0].strip() for name in path.split(",")]


def resolved(module, path):
    first, *rest = path.split("::")
    target = {"crate": (), "self": module, "super": module[:-1]}[first]
    for name in rest:
        target = target[:-1] if name == "super" else (*target, name)
    return target


def needs_among_siblings(code):
    """The modules of the same folder that each module uses, itself or through those within it.

    What a folder's mod.rs defines is for all within it. What it passes on counts as its source's.
    """
    passed_on = {
        (*module, path.split("::")[-1]): (*module, path.split("::")[0])
        for module, text in code.items()
        for use in re.findall(r"\buse (?:self::)?(\w+::[^;]*);", text)
        for path in expanded(use)
        if (*module, path.split("::")[0]) in code
    }
    needs = {module: set() for module in code}
    for module, text in code.items():
        for path in (each for found in PATH.findall(text) for each in expanded(found)):
            target = resolved(module, path)
            pairs = enumerate(zip(module, target, strict=False), 1)
            if depth := next((depth for depth, (ours, theirs) in pairs if ours != theirs), None):
                user, used = module[:depth], target[:depth]
                used = used if used in code else passed_on.get(used)
                if used not in (None, user):
                    needs[user].add(used)
    return needs


def circle(code):
    try:
        graphlib.TopologicalSorter(needs_among_siblings(code)).prepare()
    except graphlib.CycleError as error:
        return " uses ".join("::".join(module) for module in reversed(error.args[1]))
    return None


@pytest.mark.parametrize(
    "back", ["use super::a::A;", "crate::f::a::A::new()", "use crate::{Z, f::{self, A}};"]
)
def test_a_circle_is_found_however_it_is_written(back):
    code = {("f",): "pub use a::A;", ("f", "a"): "use super::b::B;", ("f", "b"): ""}
    assert circle(code) is None
    assert circle(code | {("f", "b"): back}) == "f::a uses f::b uses f::a"


@pytest.mark.parametrize("crate", CRATES)
def test_no_modules_use_each_other_in_a_circle(crate):
    code = sources(crate)
    assert ("board",) in needs_among_siblings(code)["solver",]
    assert circle(code) is None


@pytest.mark.parametrize("crate", CRATES)
def test_each_module_in_lib_rs_uses_only_those_above_it(crate):
    code = sources(crate)
    needs, order = needs_among_siblings(code), [(name,) for name in DECLARED.findall(code[()])]
    too_early = {
        module: later
        for place, module in enumerate(order)
        if (later := needs.get(module, set()) - set(order[:place]))
    }
    assert too_early == {}
