"""Threads that share a list and a solver. On a free-threaded Python they truly run at once."""

import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest

from hangwise import DishonestHangman, Solver, WordList

QUESTIONS = [
    (pattern, clue)
    for pattern in ("_la___g", "__e__", "t_e __on __n_", "_x__q_")
    for clue in (None, "animal", "film")
]


def test_threads_that_share_a_solver_get_the_advice_of_one():
    def advice(solver, question):
        return solver.suggest(question[0], clue=question[1]).to_dict()

    shared = Solver(WordList.english().reweighted({"otter": 5}), strategy="safe")
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(advice, [shared] * 4 * len(QUESTIONS), QUESTIONS * 4))
    alone = Solver(shared.words, strategy="safe")
    assert together == [advice(alone, question) for question in QUESTIONS] * 4


def test_threads_that_share_a_list_play_the_games_of_one():
    words = WordList(WordList.english().select(familiar=True, lengths=5))

    def secret(seed):
        game = DishonestHangman(words, seed=seed)
        for letter in "eao":
            game.guess(letter)
        return game.reveal()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(secret, range(40))) == list(map(secret, range(40)))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free threading")
def test_the_engine_leaves_the_gil_off():
    code = "import sys, hangwise; hangwise.suggest('_a_'); sys.exit(sys._is_gil_enabled())"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
