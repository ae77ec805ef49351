"""Forks, scarce memory and arguments of the wrong kind."""

import itertools
import os
import subprocess
import sys

import numpy as np
import pytest

import hangwise
from hangwise import Board, HangwiseError, Solver, WordList

FOUR = ["cat", "cap", "cod", "owl"]


def python(program, *arguments, **options):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_works_though_forked_during_another_threads_first_call():
    program = """
import os, signal, threading, time
import hangwise

def first_call():
    hangwise.suggest("zq_x___", words=hangwise.WordList.english().extended(["zebu"]))

threading.Thread(target=first_call).start()
children = []
for pause in (0, 0.001, 0.003, 0.01, 0.03, 0.1):
    time.sleep(pause)
    if not (child := os.fork()):
        signal.alarm(60)
        os._exit(hangwise.suggest("zq_x___").letter is None)
    children.append(child)
print([os.waitpid(child, 0)[1] for child in children])
"""
    assert python(program).stdout == "[0, 0, 0, 0, 0, 0]\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS and /proc")
def test_a_search_that_would_not_fit_in_memory_is_refused():
    program = """
import itertools, resource
import hangwise

words = hangwise.WordList(map("".join, itertools.product("abcdefghi", repeat=6)))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (150 << 20),) * 2)
if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
    print("no limit")
    raise SystemExit
try:
    hangwise.solve(words, threads=1)
except MemoryError as error:
    print(error)
"""
    printed = python(program).stdout
    if printed == "no limit\n":
        pytest.skip("this platform ignores RLIMIT_AS, as qemu does")
    assert "531441 words" in printed


def test_a_search_that_is_stopped_before_any_strategy_still_has_true_bounds():
    words = WordList(map("".join, itertools.product("abcdefgh", repeat=6)))
    solved = hangwise.solve(words, seconds=0)
    (found,) = solved.results
    assert (found.lower, found.upper, found.proven, found.letter) == (0, len(words), False, None)
    with pytest.raises(HangwiseError, match="stopped before"):
        solved.save_tree("never.json")


def nested(depth):
    value = ["cat"]
    for _ in range(depth):
        value = [value]
    return value


CALLS = {
    "Solver": (Solver, "words strategy lives effort unknown"),
    "suggest": (
        lambda **given: Solver(FOUR).suggest(**{"pattern": "___"} | given),
        "pattern missed clue given free",
    ),
    "suggest_many": (
        lambda **given: Solver(FOUR).suggest_many(**{"boards": ["___"]} | given),
        "boards threads",
    ),
    "Board": (
        lambda **given: Board(**{"pattern": "___"} | given),
        "pattern missed denied given free",
    ),
    "WordList": (
        lambda **given: WordList(**{"words": FOUR} | given),
        "words language accents hints categories",
    ),
    "select": (WordList(FOUR).select, "category lengths"),
    "solve": (
        lambda **given: hangwise.solve(FOUR, **given),
        "objective lengths board lives effort threads memory",
    ),
    "bench": (
        lambda **given: hangwise.bench(FOUR, **given),
        "strategies secrets lengths lives sample seed host hardest unknown",
    ),
    "trace": (
        lambda **given: hangwise.trace(**{"secret": 3, "host": "minimax"} | given),
        "secret solver clue host letters",
    ),
    "Hangman": (lambda **given: hangwise.HonestHangman(FOUR, **given), "length word lives"),
    "Series": (
        lambda **given: hangwise.Series(FOUR, **given),
        "host length lives difficulty unknown",
    ),
}
ODD = {
    "array": np.array([[0.5, 2.5], [1.5, 3.5]]),
    "scalar": np.array(0.5),
    "huge": -(10**5000),
    "deep": nested(100_000),
}


@pytest.mark.parametrize("value", ODD.values(), ids=ODD)
@pytest.mark.parametrize("name", CALLS)
def test_an_odd_argument_gets_our_own_error(name, value):
    call, parameters = CALLS[name]
    for parameter in parameters.split():
        with pytest.raises(HangwiseError) as raised:
            call(**{parameter: value})
        assert len(str(raised.value)) < 300, parameter
