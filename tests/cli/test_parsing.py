"""How a command line is read, and how a wrong one is refused."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hangwise
from commands import HANGWISE, in_empty_folder, needs_posix, run, run_process, write_list  # noqa: F401
from hangwise.cli.arguments.parsing import COMMANDS


def board_of(line):
    words = write_list(["playing", "fresher"])
    advice = run("--json", "-w", words, "-s", "count", *shlex.split(line)).json
    return advice["pattern"], advice["missed"]


@pytest.mark.parametrize(
    ("line", "pattern", "missed"),
    [
        *((f"{mark}la{mark * 3}g", "_la___g", "") for mark in "_?.*-"),
        ("suggest _LA___G", "_la___g", ""),
        ("--e--e-", "__e__e_", ""),
        ("--e--e- -i a", "__e__e_", "a"),
        ("-i a --e--e-", "__e__e_", "a"),
        ("--e--e- -iab", "__e__e_", "ab"),
        ("-iab -i---", "_i___", "ab"),
        ("-ies", "_ies", ""),
        ("-l--", "_l__", ""),
        ("-", "_", ""),
        ("--", "__", ""),
        ("-- --", "__", ""),
        ("-- -i", "_i", ""),
        ("-- --json", "__json", ""),
        ("-- bench", "bench", ""),
        ("suggest bench", "bench", ""),
        ("_la___g -ies", "_la___g", "es"),
        ("_la___g -li es", "_la___g", "es"),
        ("_la___g -i=es", "_la___g", "es"),
        ("_la___g --incorrect=es", "_la___g", "es"),
        ("_la___g --missed ES", "_la___g", "es"),
        ("_la___g -i 'e, s'", "_la___g", "es"),
        ("-i s _la___g -i e", "_la___g", "es"),
        ("_la___g -i ''", "_la___g", ""),
        ("_la___g --incorrect=", "_la___g", ""),
        ("_la___g -i words", "_la___g", "dorsw"),
        ("-i words _la___g", "_la___g", "dorsw"),
        ("'_ _ e _'", "__e_", ""),
        ("'_ _ _ / _ _ _ _'", "___ ____", ""),
        ("'- - e -'", "__e_", ""),
    ],
)
def test_boards_as_people_type_them(line, pattern, missed):
    assert board_of(line) == (pattern, missed)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "give a pattern"),
        ("''", "empty"),
        ("_la___g -i a", "missed"),
        ("_" * 257, "256"),
        ("___ -w absent.txt", "absent.txt"),
        ("___ -s clever", "clever"),
        ("___ -l -s clever", "clever"),
        ("___ -i", "-i needs a value"),
        ("___ -i -l", "-i needs a value"),
        ("___ --lives=--", "--lives needs a value"),
        ("___ --lives 0", "--lives"),
        ("___ --lives many", "unlimited"),
        ("___ --effort -1", "effort"),
        ("___ --unknown 2", "0 to 1"),
        ("___ --unknown nan", "0 to 1"),
        ("___ --json=yes", "--json"),
        ("___ --jsno", "did you mean --json?"),
        ("--jsno --e--", "did you mean --json?"),
        ("___ --strat safe", "did you mean --strategy?"),
        ("___ -list", "did you mean --list?"),
        ("___ -lives 3", "did you mean --lives?"),
        ("___ --zzz", "no option --zzz"),
        ("___ --encoding latin-1", "-w"),
        ("___ --accents keep", "built-in"),
        ("_la___g es", "after -i"),
        ("___ es", "quote"),
        ("bnech", "did you mean bench?"),
        ("bnech --length 5", "did you mean bench?"),
        ("trcae jazz", "did you mean trace?"),
        ("trace", "WORD"),
        ("trace --jsno", "did you mean --json?"),
        ("-s safe words", "no option -s"),
        ("words extra", "'extra'"),
        ("play 5", "did you mean --length 5?"),
        ("bench --len 5", "did you mean --length?"),
        ("bench --length 5-3", "4-8"),
        ("solve --for glory", "glory"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    assert cause in run(*shlex.split(line)).refusal


def test_a_pattern_that_resembles_an_option_or_a_command_is_remarked_on():
    assert "the option is --version" in run("--verison", "-s", "count").err
    finished = run("benchmark")
    assert (finished.status, finished.out) == (0, "")
    assert "the command is bench" in finished.err


@pytest.mark.parametrize("command", ["words", "play", "bench", "solve"])
def test_a_list_without_its_option_is_told_so(command):
    assert "put -w before" in run(command, write_list(["cat"])).refusal


def test_options_may_stand_before_a_command():
    assert run("-w", write_list(["cat"], "words"), "words").out == "cat\n"


@pytest.mark.parametrize("names", [["notes"], ["a.out"], ["my_db"], ["x-ray"], ["plays", "a.txt"]])
def test_file_names_from_a_shell_are_recognised(names):
    for name in names:
        Path(name).touch()
    refusal = run(*names).refusal
    assert "file name" in refusal
    assert "use _" in refusal


@pytest.mark.parametrize("pattern", ["_la___g", ".la...g", "..", "."])
def test_a_file_does_not_spoil_a_pattern_that_no_shell_made(pattern):
    if not Path(pattern).exists():
        Path(pattern).touch()
    assert run(pattern, "-s", "count").status == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_help_gives_examples(command):
    shown = run(command, "--help")
    assert shown.status == 0
    assert "  hangwise " in shown.out.partition("examples:")[2]
    assert run("help", command) == shown


def test_the_overview_names_every_command():
    assert all(f"\n  {command} " in run("--help").out for command in COMMANDS)
    assert run("--version").out == f"hangwise {hangwise.__version__}\n"


PIECES = ["-i", "-l", "-s", "--", "-", "=", "--json", "--lives", "-ie", "_", "a", "3", "\x1b", "\n"]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=2).map("".join), max_size=5))
def test_any_command_line_gets_advice_or_one_line(arguments):
    done = run("-w", write_list(["a", "an"]), *arguments)
    assert "\x1b" not in done.out + done.err
    assert done.status in (0, 1) or done.refusal


@needs_posix
@pytest.mark.parametrize("arguments", [[b"_\xff_"], [b"___", b"-i", b"\xff"], [b"trace", b"\xff"]])
def test_undecodable_arguments_are_bad_input(arguments):
    assert "Unicode" in run_process(*arguments, PYTHONUTF8="1").refusal


def test_a_stream_that_is_not_unicode_gets_utf_8_and_valid_json():
    words = write_list(["żółw"])
    assert run_process("____", "-l", "-w", words, PYTHONIOENCODING="ascii").out == "żółw\n"
    advice = run_process("____", "--json", "-w", words, PYTHONIOENCODING="ascii").json
    assert advice["solution"] == "żółw"


@needs_posix
@pytest.mark.parametrize("line", ["________ -l", "____ -s count", "trace jazz -s count", "--help"])
def test_a_closed_pipe_is_quiet(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*HANGWISE, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == 0
    assert b"Error" not in done.stderr


@pytest.mark.parametrize(
    ("line", "pattern"),
    [
        ("_ l a _ _ _ g", "_la___g"),
        ("- l a - - - g", "_la___g"),
        ("_ a _ / _ _", "_a_ __"),
        ("t_e __n_", "t_e __n_"),
    ],
)
def test_a_pattern_with_spaces_needs_no_quotes(line, pattern):
    done = run(*line.split(), "-i", "s", "-s", "count", "--json")
    assert json.loads(done.out)["pattern"] == pattern


def test_the_bare_command_names_the_ways_in():
    assert {"play", "assist;"} <= set(run().err.split())


def test_help_puts_the_examples_before_the_options():
    shown = run("--help").out
    assert shown.index("commands") < shown.index("examples:") < shown.index("--incorrect")
