"""`hangwise bench` and `hangwise trace`, and the files that the bench writes."""

import csv
import io
import os
import re
import sys
from pathlib import Path

import pytest

import hangwise
from commands import MIXED, in_empty_folder, needs_posix, on_terminal, run, write_list  # noqa: F401
from hangwise.display.files import OutputFile

STRATEGIES = """
import time

def choose(board, candidates):
    print("thinking")
    return min(set(candidates[0]) - set(board.guessed))

def broken(board, candidates):
    return 1 / 0

def stubborn(board, candidates):
    return "e"

def slow(board, candidates):
    time.sleep(0.5)
    return min(set(candidates[0]) - set(board.guessed))

not_callable = 3

import hangwise

def each(boards, candidates):
    print("asked about", len(boards))
    yield from map(choose, boards, candidates)

batched = hangwise.Batched(each, size=7)
broken_batches = hangwise.Batched(lambda boards, candidates: (1 / 0 for _ in boards))
"""


@pytest.fixture
def words():
    Path("mine.py").write_text(STRATEGIES)
    yield write_list(MIXED)
    sys.modules.pop("mine", None)


def test_json_is_the_result_that_a_program_gets(words):
    options = ("--length", "3,5-", "--lives", 2, "--sample", 9, "--seed", 4, "--hardest", 2)
    printed = run("bench", "-w", words, "-s", "safe", "-s", "count", *options, "--json").json
    settings = {"lengths": [3, 5], "lives": 2, "sample": 9, "seed": 4, "hardest": 2}
    assert printed == hangwise.bench(MIXED, strategies=["safe", "count"], **settings).to_dict()
    assert set(printed["strategies"]["safe"]["by_length"]) == {"3", "5"}


def test_the_table_has_totals_lengths_weights_and_the_hardest():
    words = write_list({"bat": 1, "cat": 3, "jazz": 4})
    shown = run("bench", "-w", words, "-s", "safe", "--lives", 1, "--hardest", 1).out
    rows = [line.split() for line in shown.splitlines()]
    assert rows[2] == ["3", "safe", "2", "50.00%", "1.000", "0.500", "1"]
    assert rows[3] == ["weighted", "75.00%", "1.000", "0.250"]
    assert ["safe", "3", "66.67%", "0.667", "0.333", "1"] in rows
    assert ["weighted", "87.50%", "0.500", "0.125"] in rows
    assert rows[-1] == ["safe", "bat", "1", "1"]


def test_secrets_come_from_a_file_with_options_of_its_own(words):
    Path("secrets.csv").write_text("english,german\nice cream,eis\nzebra,zebra\n")
    options = ("--secrets", "secrets.csv", "--secrets-column", "english", "--json")
    scores = run("bench", "-w", words, "-s", "safe", *options).json["strategies"]
    assert list(scores["safe"]["by_length"]) == ["5", "9"]


@pytest.mark.parametrize("name", ["mine:choose", "mine.py:choose"])
def test_a_users_strategy_is_found_here_and_cannot_spoil_the_output(words, name):
    done = run("bench", "-w", words, "-s", name, "--json")
    assert done.json["strategies"][name]["games"] == len(MIXED)
    assert "thinking" in done.err
    assert run("j___", "-w", words, "-s", name, "--json").json["letter"] == "a"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine:broken", "ZeroDivisionError: division by zero (mine.py, line 9)"),
        ("mine:broken_batches", "failed on a batch: ZeroDivisionError"),
        ("mine:stubborn", "already"),
        ("mine:absent", "absent"),
        ("mine:not_callable", "must be a function"),
        ("yours:choose", "No module named 'yours'"),
        ("mine:", "module:function"),
    ],
)
def test_a_faulty_strategy_gets_one_line_and_costs_no_file(words, name, cause):
    Path("old.csv").write_text("old")
    assert cause in run("bench", "-w", words, "-s", name, "--csv", "old.csv").refusal
    assert Path("old.csv").read_text() == "old"
    assert not list(Path().glob(".*"))


def test_moves_made_for_a_strategy_stand_beside_its_score_with_a_warning(words):
    arguments = ("bench", "-w", words, "-s", "safe", "-s", "mine:choose")
    aided = run(*arguments, "--json").json["strategies"]["mine:choose"]["aided"]
    assert re.search(
        rf"moves made for it\n.*\nsafe .*\nmine:choose .* {aided}\n", run(*arguments).out
    )
    rows = list(csv.DictReader(io.StringIO(run(*arguments, "--csv", "-").out)))
    assert [row["aided"] for row in rows[:3]] == [""] * 3
    assert sum(int(row["aided"]) for row in rows[3:]) == aided
    for output in ((), ("--json",), ("--csv", "-")):
        assert f"mine:choose had {aided} moves made" in run(*arguments, *output).err
        assert "--unaided" not in run(*arguments, *output, "--unaided").err


def test_unaided_a_stubborn_strategy_loses_instead_of_ending_the_run(words):
    done = run("bench", "-w", words, "-s", "mine:stubborn", "--unaided", "--length", 4)
    assert done.out.splitlines()[0].endswith("senseless")
    assert done.out.split()[-7:] == ["mine:stubborn", "4", "0.00%", "6.000", "6.000", "6", "20"]


def test_a_strategy_gets_its_batches(words):
    done = run(
        "bench", "-w", words, "-s", "mine:batched", "-s", "mine:choose", "--unaided", "--json"
    )
    batched, single = done.json["strategies"].values()
    assert batched == single
    assert "asked about 7" in done.err


def test_csv_has_a_row_for_each_strategy_and_length(words):
    scores = run("bench", "-w", words, "--csv", "out.csv", "--json").json["strategies"]
    text = Path("out.csv").read_bytes().decode("ascii")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["strategy"], row["length"]) for row in rows] == [
        (name, length) for name in ("entropy", "best") for length in "345"
    ]
    for row in rows:
        score = scores[row["strategy"]]["by_length"][row["length"]]
        assert {name: int(row[name]) for name in score} == score
    assert run("bench", "-w", words, "--csv", "-").out == text


def test_text_stays_text_in_a_spreadsheet():
    result = hangwise.bench(["true", "1e5", "żółty"], strategies={"=1+1": "safe"}, hardest=3)
    result.save_csv("out.csv")
    text = Path("out.csv").read_text("utf-8")
    assert text.startswith("\ufeff")
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert {row[0] for row in rows} == {"'=1+1"}
    assert [row[-1] for row in rows] == ["1e5 (0)", "true (0)", "żółty (0)"]


def test_a_plot_names_every_strategy_as_written(words):
    names = ["_mine", r"$\frac$"]
    hangwise.bench(MIXED, strategies=dict.fromkeys(names, "safe"), sample=9).save_plot("out.svg")
    assert all(f"<!-- {name}: " in Path("out.svg").read_text() for name in names)
    assert run("bench", "-w", words, "--length", 3, "--plot", "out.PNG").status == 0
    assert Path("out.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("option", "path", "cause"),
    [
        ("--csv", "absent/out.csv", "cannot write"),
        ("--csv", ".", "folder"),
        ("--csv", "", "folder"),
        ("--csv", "list.txt", "overwritten"),
        ("--plot", "out.gif", ".png or .svg"),
    ],
)
def test_outputs_are_checked_before_any_game(words, option, path, cause):
    assert cause in run("bench", "-w", words, "-s", "mine:broken", option, path).refusal


def test_a_missing_extra_is_noticed_before_any_game(words, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert (
        "pip install" in run("bench", "-w", words, "-s", "mine:broken", "--plot", "a.png").refusal
    )


def test_a_write_that_fails_halfway_leaves_the_old_file(monkeypatch):
    def half(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    Path("out").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(hangwise.FileError, match="No space"):
        OutputFile("out").write(b"new")
    assert (os.listdir(), Path("out").read_text()) == (["out"], "old")


@needs_posix
def test_a_replaced_file_keeps_its_mode_and_its_links():
    Path("real").touch(mode=0o640)
    Path("link").symlink_to("real")
    OutputFile("link").write(b"new")
    assert Path("link").is_symlink()
    assert (Path("real").read_bytes(), Path("real").stat().st_mode & 0o777) == (b"new", 0o640)


@needs_posix
def test_a_long_run_shows_progress_and_stops_on_ctrl_c(words):
    Path("old.csv").write_text("old")
    child = on_terminal("bench", "-w", words, "-s", "mine:slow", "--csv", "old.csv")
    child.expect(rf"of {len(MIXED)} games")
    child.sendintr()
    rest = child.read()
    assert child.wait() == 130
    assert "Traceback" not in rest
    assert "\x1b[?25h" in rest  # The cursor is shown again.
    assert Path("old.csv").read_text() == "old"


def test_trace_shows_a_game_guess_by_guess():
    words = write_list(["cat", "cap", "cod", "owl"])
    arguments = ("trace", "cod", "-w", words, "-s", "count", "--lives", 1)
    shown = run(*arguments).out
    assert re.search(r"1 +c +hit +c__ +3\n2 +a +miss +c__ +1\n", shown)
    assert shown.endswith("cod: found in 2 guesses with 1 miss. Lost with 1 life.\n")
    solver = hangwise.Solver(hangwise.WordList.load(words), strategy="count", lives=1)
    assert run(*arguments, "--json").json == hangwise.trace("cod", solver).to_dict()
