"""`hangwise --completion`, tried in the shells themselves."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from commands import in_empty_folder, needs_posix, run  # noqa: F401

BASH = """source ./script; read -ra COMP_WORDS <<< "$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
$(complete -p hangwise | sed -E 's/.*-F ([^ ]+).*/\\1/'); printf '%s\\n' "${COMPREPLY[@]}"
"""
LINES = [
    ("hangwise ass", "assist"),
    ("hangwise --cro", "--crossword"),
    ("hangwise play --host mi", "minimax"),
    ("hangwise bench --una", "--unaided"),
    ("hangwise words -w ani", "animals.txt"),
]


@pytest.fixture
def shell(request):
    if not shutil.which(request.param):
        pytest.skip(f"needs {request.param}")
    Path("script").write_text(run("--completion", request.param).out, "utf-8")
    Path("animals.txt").touch()
    return request.param


def in_zsh(line):
    """zsh completes only at a prompt."""
    import pexpect

    settings = os.environ | {"TERM": "dumb", "HOME": str(Path.cwd())}
    with pexpect.spawn("zsh", ["-f"], env=settings, encoding="utf-8") as zsh:
        zsh.sendline('autoload compinit; compinit -u; eval "$(<script)"')
        zsh.sendline("hangwise() { echo got $@[-1]. }")
        zsh.sendline(f"{line}\t")
        zsh.expect(r"got ([\w.-]+)\.\r")
        return zsh.match[1]


@needs_posix
@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"], indirect=True)
@pytest.mark.parametrize(("line", "completed"), LINES)
def test_a_shell_completes_commands_options_choices_and_files(shell, line, completed):
    if shell == "zsh":
        assert in_zsh(line) == completed
        return
    command = {
        "bash": ["bash", "-c", BASH, "bash", line],
        "fish": ["fish", "--no-config", "-c", f"source ./script; complete -C '{line}'"],
    }
    offered = subprocess.run(command[shell], capture_output=True, text=True, check=True).stdout
    assert [each.partition("\t")[0] for each in offered.splitlines()] == [completed]


def test_another_shell_is_refused():
    assert "bash" in run("--completion", "csh").refusal
