"""`solve` and `verify` as a program calls them. The search itself has tests of its own."""

import copy
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hangwise
import reference
from commands import MIXED
from hangwise import Board, OptionError, SavedDataError, WordList

FOUR = ["cat", "cap", "cod", "owl"]
OBJECTIVES = ["wins", "misses", "guesses", "worst"]
VERSION_1 = Path(__file__).parent / "trees" / "version-1.json"


def test_the_commonest_letter_is_not_the_best():
    (optimum,) = hangwise.solve(FOUR, lives=1).results
    assert (optimum.length, optimum.words, optimum.proven) == (3, 4, True)
    assert optimum.value == optimum.lower == optimum.upper == 2
    assert optimum.letter in ("a", "o")


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_values_are_integers_on_an_unweighted_list(objective):
    result = hangwise.solve(MIXED, objective=objective, lives=2)
    assert [optimum.length for optimum in result.results] == [3, 4, 5]
    for optimum in result.to_dict()["results"]:
        assert {type(optimum[name]) for name in ("value", "lower", "upper", "weight")} == {int}


ENTRIES = st.text("abcde", min_size=2, max_size=3) | st.sampled_from(["a-b", "c-d", "a1"])
WEIGHTS = st.integers(1, 50) | st.floats(1e-9, 1e3)
LISTS = st.sets(ENTRIES, min_size=1, max_size=8) | st.dictionaries(
    ENTRIES, WEIGHTS, min_size=1, max_size=8
)


@given(LISTS, st.sampled_from(OBJECTIVES), st.integers(1, 3), st.sampled_from([None, 0, 5]))
def test_every_tree_achieves_its_value_even_from_a_stopped_search(words, objective, lives, effort):
    result = hangwise.solve(words, objective=objective, lives=lives, effort=effort)
    checked = hangwise.verify(json.loads(json.dumps(result.tree)), words)
    assert checked, checked.reason
    for replay, optimum in zip(checked.results, result.results, strict=True):
        assert replay.value == pytest.approx(optimum.value)
        assert optimum.lower <= optimum.value <= optimum.upper


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_board_keeps_only_its_candidates_and_its_lives(objective):
    words = ["bat", "cat", "hat", "mat", "rat", "sat", "cap", "owl"]
    board = Board("_at", "r", denied=["sat"])
    result = hangwise.solve(words, objective=objective, board=board, lives=4)
    (optimum,) = result.results
    assert (optimum.words, optimum.value) == (4, reference.optimum(list("bchm"), objective, 2))
    assert hangwise.verify(result.tree, words)


def test_a_typed_board_is_read_in_the_lists_language():
    words = WordList(["été", "ôté", "thé"], language="fr")
    result = hangwise.solve(words, board="? T É")
    assert (result.results[0].words, result.tree["board"]["pattern"]) == (1, "_te")
    assert hangwise.verify(result.tree, ["été", "ôté", "thé"])


def test_lengths_can_be_spread_over_a_process_pool():
    words = WordList(MIXED)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        jobs = [
            pool.submit(hangwise.solve, words, lengths=n, lives=2, threads=1) for n in (3, 4, 5)
        ]
        parts = [job.result() for job in jobs]
    assert tuple(p.results[0] for p in parts) == hangwise.solve(words, lives=2, threads=1).results
    assert all(hangwise.verify(part.tree, words) for part in parts)


def test_ctrl_c_hands_a_program_the_bounds_so_far():
    def press_ctrl_c(length, nodes, lower, upper):
        if length == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        hangwise.solve(objective="misses", lengths=[1, 5, 6], tree=False, progress=press_ctrl_c)
    interruption = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(interruption, hangwise.SolveInterrupted)
    finished, stopped = interruption.result.results
    assert (finished.proven, stopped.proven) == (True, False)
    assert stopped.lower < stopped.upper == stopped.value


@pytest.mark.parametrize("memory", [1, 4096, "1KB", "1.5 mb", "2GiB", "512M"])
def test_memory_is_bytes_or_a_size(memory):
    assert hangwise.solve(FOUR, lives=1, memory=memory).results[0].value == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"objective": "glory"}, "wins, misses"),
        ({"lives": None}, "unlimited"),
        ({"seconds": -1}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"memory": "512"}, "unit"),
        ({"memory": "0GB"}, "at least 1"),
        ({"board": "___", "lengths": 3}, "not both"),
    ],
)
def test_wrong_arguments_are_named(options, cause):
    with pytest.raises(OptionError, match=cause):
        hangwise.solve(FOUR, **options)


def test_results_are_values(tmp_path):
    result = hangwise.solve(FOUR, objective="misses", lives=None, threads=1)
    copied = pickle.loads(pickle.dumps(result))
    assert copied == result == hangwise.solve(FOUR, objective="misses", lives=None, threads=1)
    copied.save_tree(tmp_path / "tree.json")
    checked = hangwise.verify(tmp_path / "tree.json", FOUR)
    assert pickle.loads(pickle.dumps(checked)) == checked
    assert json.loads(json.dumps(checked.to_dict()))["ok"] is True


@pytest.fixture
def tree():
    return json.loads(VERSION_1.read_text())


def root_of(tree):
    return tree["results"][0]["trees"]["___"]


def test_a_version_1_tree_stays_readable():
    assert hangwise.verify(VERSION_1, FOUR).results == (hangwise.Replay(3, 4, 2, 2),)


def test_a_tree_made_without_weights_is_checked_without_them(tree):
    assert hangwise.verify(tree, {"cat": 9, "cap": 1, "cod": 1, "owl": 1})


@pytest.mark.parametrize(
    ("tamper", "word", "reason"),
    [
        (lambda tree: root_of(tree)["answers"].pop("o__"), "owl", "no move for o__"),
        (lambda tree: root_of(tree)["answers"].update(_o_="cot"), "cod", "to be 'cot'"),
        (lambda tree: root_of(tree)["answers"].update(___=root_of(tree)), "cap", "o again"),
        (lambda tree: tree["results"][0].update(value=3), None, "achieves 2, and claims 3"),
        (lambda tree: tree["results"][0].update(length=4), None, "the list has 0"),
        (lambda tree: tree.update(lives=6), None, "achieves 4"),
    ],
)
def test_a_false_tree_fails_and_says_where(tree, tamper, word, reason):
    tamper(tree)
    checked = hangwise.verify(tree, FOUR)
    assert (bool(checked), checked.word) == (False, word)
    assert reason in checked.reason


def test_a_word_that_the_tree_never_saw_is_named(tree):
    assert hangwise.verify(tree, [*FOUR, "cot"]).word == "cot"


def test_a_newer_tree_asks_for_an_upgrade(tree):
    with pytest.raises(SavedDataError, match=r"version 4.*upgrade"):
        hangwise.verify(tree | {"version": 4}, FOUR)


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else []
    for key, child in enumerate(value) if isinstance(value, list) else children:
        yield (*path, key)
        yield from places(child, (*path, key))


@pytest.mark.parametrize(
    "junk", [None, True, -1, 1.5, 10**400, float("nan"), "\ud800", [], [[]], {}]
)
def test_damage_anywhere_gives_a_verdict_or_our_error(tree, junk):
    noticed = 0
    for *path, last in places(tree):
        holder = broken = copy.deepcopy(tree)
        for key in path:
            holder = holder[key]
        holder[last] = junk
        try:
            noticed += not hangwise.verify(broken, FOUR)
        except hangwise.HangwiseError:
            noticed += 1
    # Some junk is a fair value for a few fields, such as null for "board".
    assert noticed >= len(list(places(tree))) - 2


@pytest.mark.parametrize("objective", ["worst", "equilibrium"])
def test_a_saved_tree_is_the_whole_document(objective, tmp_path):
    result = hangwise.solve([f"{first}é" for first in "abcdefghж"], objective=objective, lives=2)
    result.save_tree(tmp_path / "tree.json")
    assert json.loads((tmp_path / "tree.json").read_text()) == result.tree
