"""`hangwise suggest` and `hangwise words`, in a pipe and on a terminal."""

import errno
import json
import re
from pathlib import Path

import pytest

import hangwise
from commands import EIGHT, in_empty_folder, needs_posix, on_terminal, run, run_process, write_list  # noqa: F401


def screen(*arguments, **settings):
    """What a terminal shows, without its colours."""
    return re.sub(r"\x1b\[[\d;]*m|\r", "", on_terminal(*arguments, **settings).read())


def test_a_pipe_gets_a_line_for_each_unguessed_letter():
    done = run(
        "_____", "-i", "z", "-w", write_list(["hello", "lends", "flees", "stick"]), "-s", "entropy"
    )
    lines = done.out.splitlines()
    assert all(re.fullmatch(r"[a-y]: \d\.\d{3} bits", line) for line in lines)
    assert "e: 1.500 bits" in lines
    assert lines == sorted(lines, key=lambda line: (-float(line[3:8]), line))
    assert done.err == "4 listed words fit.\n"


def test_json_is_the_advice_that_a_program_gets():
    advice = hangwise.suggest("__e__", "t", words=EIGHT, lives=2)
    assert (
        run("__e__", "-i", "t", "-w", write_list(EIGHT), "--lives", 2, "--json").json
        == advice.to_dict()
    )


def test_a_board_in_another_alphabet_is_remarked_on():
    done = run("п_и_ет", "-s", "count")
    assert done.status == 0
    assert "--language" in done.err
    assert "--language" not in run("zzq_x", "-i", "я", "-s", "count").err


def test_the_last_candidate_is_named_at_once():
    done = run("b____", "-w", write_list(EIGHT))
    assert "only listed word that fits is bread" in done.err
    assert done.out[0] in "read"


def test_a_board_that_nothing_fits_still_gets_a_letter():
    done = run("q____", "-w", write_list(EIGHT))
    assert (done.status, done.err) == (0, "No listed word fits.\n")
    assert done.out.splitlines()[0].endswith(" bits")


@pytest.mark.parametrize(
    ("pattern", "words", "status"),
    [("__e__", "bread\ndread\ntreat\nwreck\n", 0), ("b____", "bread\n", 0), ("q____", "", 1)],
)
def test_listing_prints_only_words(pattern, words, status):
    done = run(pattern, "-l", "-w", write_list(EIGHT))
    assert (done.status, done.out) == (status, words)


def test_listing_follows_the_weights_unless_told_not_to():
    words = write_list({"bat": 1, "cat": 9, "hat": 5})
    assert run("_at", "-l", "-w", words).out.split() == ["cat", "hat", "bat"]
    assert run("_at", "-l", "-w", words, "--uniform").out.split() == ["bat", "cat", "hat"]


def test_listing_as_json_gives_every_word():
    listed = run("_a_", "-l", "--json", "-s", "count", "--offensive").json
    assert len(listed["words"]) == listed["count"] > 10


def test_offensive_words_are_counted_but_not_shown():
    polite, frank = run("sh_t", "-l"), run("sh_t", "-l", "--offensive")
    assert set(frank.out.split()) - set(polite.out.split()) >= {"shit"}
    assert "hidden; --offensive" in polite.err
    assert "hidden" not in frank.err


def test_a_list_can_come_from_standard_input():
    assert run_process("_at", "-l", "-w", "-", stdin=b"cat\ndog\n").out == "cat\n"


def test_a_skipped_line_is_always_mentioned():
    words = write_list(["cat", "x" * 65])
    for line in (["_at"], ["trace", "cat"], ["bench"], ["solve"], ["words"]):
        assert "64" in run(*line, "-w", words).err


@needs_posix
def test_a_terminal_gets_the_whole_picture():
    shown = screen("__e__", "-i", "c", "--lives", "2", "-w", write_list(EIGHT))
    assert shown.startswith("_ _ e _ _    missed: c\n\nGuess ")
    assert "Chance to win: 67% (proven best)" in shown
    assert "3 words fit:\n 33%  bread\n 33%  dread\n 33%  treat" in shown
    assert re.search(r"^a +100% .*\nr +100% ", shown, re.MULTILINE)
    assert "bits" not in shown


@needs_posix
def test_a_terminal_shows_information_where_the_strategy_goes_by_it():
    shown = screen("_____", "-s", "entropy", "-w", write_list(EIGHT))
    assert re.search(r"bits of information\n\w +\d+% +\d\.\d{3} ", shown)


@needs_posix
def test_a_terminal_says_when_no_life_is_left():
    shown = screen("b____", "-i", "c", "--lives", "1", "-w", write_list(EIGHT))
    assert "The only listed word that fits is bread." in shown
    assert "No life is left" in shown


@needs_posix
def test_a_terminal_marks_the_models_spellings_as_guesses():
    shown = screen("gl_ot", "-w", write_list(EIGHT))
    assert "No listed word fits." in shown
    assert re.search(r"Guesses from spelling alone: gl.ot\?", shown)


@needs_posix
def test_a_terminal_shows_a_phrase_by_slots_and_by_readings():
    shown = screen("t_e _at", "-w", write_list(["the", "toe", "cat", "mat"]))
    assert re.search(r"^t_e +the, toe$", shown, re.MULTILINE)
    assert re.search(r"^_at +cat, mat$", shown, re.MULTILINE)
    assert shown.index("Guess") < shown.index("25%  the cat") < shown.index("25%  toe mat")
    assert "4 readings fit:" in shown


@needs_posix
def test_a_plain_narrow_terminal_gets_plain_narrow_text():
    arguments = ("_la___g", "-i", "es", "-s", "safe")
    assert "\x1b[" in on_terminal(*arguments).read()
    shown = on_terminal(*arguments, columns=32, NO_COLOR="1", PYTHONIOENCODING="ascii").read()
    assert shown.isascii()
    assert not set(shown) & {"\x1b", "\\"}
    assert max(map(len, shown.splitlines())) <= 32


def test_words_prints_the_list_and_tells_how_it_was_read():
    Path("class.csv").write_text("word,count,hint\nOwl,3,hoots\ncat,5,[red]purrs\ncat,1,\n")
    done = run("words", "-w", "class.csv")
    assert done.out == "cat\nowl\n"
    assert "duplicate" in done.err
    assert json.loads(run("words", "-w", "class.csv", "--json").out)["words"] == [
        {"word": "cat", "weight": 6, "hint": "[red]purrs"},
        {"word": "owl", "weight": 3, "hint": "hoots"},
    ]


def test_words_withholds_the_built_in_lists_offensive_ones():
    polite = run("words", "--length", 4)
    assert {len(word) for word in polite.out.split()} == {4}
    assert "shit" not in polite.out.split()
    assert "hidden" in polite.err
    assert "shit" in run("words", "--length", 4, "--offensive").out.split()


def test_added_files_join_the_list_and_a_second_list_replaces_the_first():
    cats, dogs = write_list(["cat"], "cats.txt"), write_list(["dog"], "dogs.txt")
    assert run("___", "-l", "-w", cats, "--add", dogs).out == "cat\ndog\n"
    replaced = run("___", "-l", "-w", cats, "-w", dogs)
    assert replaced.out == "dog\n"
    assert "--add" in replaced.err
    assert run("zorbl_x", "-l", "--add", write_list(["zorblax"])).out == "zorblax\n"


def test_house_rules_are_flags_and_a_loose_board_names_them():
    strict = run("e______t", "-l")
    assert "elephant" not in strict.out
    assert "--given et" in strict.err
    loose = run("e______t", "-l", "--given", "et")
    assert "elephant" in loose.out
    assert "--given" not in loose.err
    assert "--crossword" in run("c_o_s_o_d").err
    assert "crossword" in run("c_o_s_o_d", "--crossword", "-l").out
    assert run("_r___", "--free", "rstlne", "--lives", 1, "--json").json["win_chance"] > 0
    assert "not show" in run("_r___", "--given", "x").refusal
    solved = run("solve", "--board", "e______t", "--crossword", "--json").json
    assert solved["results"][0]["words"] == run("e______t", "--crossword", "--json").json["count"]


def test_a_number_is_a_blank_board():
    assert run("7", "--json").json["pattern"] == "_______"
    assert run("3", "4", "-w", write_list(EIGHT), "--json").json["pattern"] == "___ ____"


def test_a_clue_that_tells_nothing_is_reported():
    done = run("_____", "-w", write_list(EIGHT), "-c", "\x1b[2Jqqqq", "--json")
    assert done.json["clue"] is None
    assert "tells the solver nothing" in done.err
    assert "\x1b" not in done.err
    assert "clue" not in run("_____", "-w", "list.txt", "-c", " ").err
    assert "1,000" in run("_____", "-c", "a" * 1001).refusal


def test_a_trace_against_a_cheat_shows_the_families_and_the_one_kept():
    words = write_list(["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"])
    first, second = run("trace", 4, "eo", "--host", "dishonest", "-w", words, "--json").json[
        "steps"
    ]
    assert first == {
        "letter": "e",
        "hit": False,
        "pattern": "____",
        "candidates": 3,
        "families": {"____": 3, "__e_": 2, "_e__": 2, "___e": 1, "e__e": 1},
    }
    assert (second["pattern"], second["families"]) == ("_oo_", {"_oo_": 2, "____": 1})
    shown = run("trace", "--host", "minimax", "--length", 4, "-w", words).out
    assert "not" in shown
    assert "found in" in shown
    assert "give a length" in run("trace", "cat", "--host", "minimax").refusal


def test_a_closed_pipe_on_windows_is_no_failure(monkeypatch):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("hangwise.cli.words.print_lines", closed)
    assert run("words", "-w", write_list(EIGHT)).status == 0
