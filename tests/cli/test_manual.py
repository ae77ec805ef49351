"""The commands in the manual print what it shows, and those in the README run."""

import re
import shlex
from pathlib import Path

import pytest

from commands import in_empty_folder, run  # noqa: F401
from terminals import piped

ROOT = Path(__file__).parents[2]
PAGES = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("cli.md", "optimal-play.md"))
EXAMPLE = re.compile(r"^\$ hangwise ([^|\n]*).*\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)
# The nodes and seconds of `solve` vary with the threads and the machine.
WORK = re.compile(r" +[\d,]+ +\d+\.\d\d$")


def lines(text):
    return {WORK.sub("", line.rstrip()) for line in text.splitlines()}


def test_the_examples_in_turn():
    for name in ("animals.txt", "mine.py"):
        content = re.search(rf"`{name}`:\n\n```\w*\n(.*?)```", PAGES, re.DOTALL)[1]
        Path(name).write_text(content, "utf-8")
    examples = EXAMPLE.findall(PAGES)
    assert len(examples) == PAGES.count("\n$ ") > 0
    for arguments, shown in examples:
        done = run(*shlex.split(arguments))
        assert lines(shown) <= lines(done.out + done.err), arguments


README_COMMANDS = re.findall(r"`hangwise ([^`]+)`", (ROOT / "README.md").read_text("utf-8"))


@pytest.mark.parametrize("arguments", [line for line in README_COMMANDS if line != "serve"])
def test_each_command_of_the_readme_runs_in_a_fresh_clone(arguments, monkeypatch):
    monkeypatch.chdir(ROOT)
    status, out, _ = piped(*shlex.split(arguments), typed="")
    assert status == 0
    assert out


def test_the_readmes_phrase_is_read():
    (arguments,) = (line for line in README_COMMANDS if line.startswith('"'))
    assert run(*shlex.split(arguments), "-l").out.startswith("the lion king\n")
