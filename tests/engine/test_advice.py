"""Advice is a value: it compares, prints and pickles, and depends on nothing but its inputs."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import reference
from hangwise import OptionError, Solver, WordList

WORDS = {"cat": 5, "cap": 3, "cod": 3, "owl": 1, "bat": 1, "rat": 1, "x-ray": 1}
BOARDS = ["___", "_a_", "owl", "q__", "_a_ ___", "_-___", "________"]


def test_to_dict_is_the_commands_json():
    advice = Solver(["cat", "cap", "cod", "owl"], lives=1).suggest("???")
    data = json.loads(json.dumps(advice.to_dict(), allow_nan=False))
    assert data["letters"][0] == {"letter": "o", "hit": 0.5, "bits": 1.5}
    expected = {
        "pattern": "___",
        "missed": "",
        "count": 4,
        "letter": "o",
        "words": ["cap", "cat", "cod", "owl"],
        "solution": None,
        "unlisted": 0,
        "win_chance": 0.5,
        "proven": True,
    }
    assert {key: data[key] for key in expected} == expected


def test_words_takes_a_limit():
    advice = Solver(WORDS).suggest("___")
    assert advice.words(0) == []
    assert advice.words(3) == ["cat", "cap", "cod"]
    assert advice.words(2**40) == advice.words()
    with pytest.raises(OptionError):
        advice.words(-1)


def test_repr_names_the_board_and_the_letter():
    text = repr(Solver(WORDS, strategy="safe").suggest("_a_", "b"))
    assert "_a_" in text
    assert "letter='c'" in text


def test_advice_compares_by_content():
    one, same = (Solver(WORDS).suggest("_a_") for _ in range(2))
    assert one == same
    assert hash(one) == hash(same)
    assert one != Solver(WORDS).suggest("_a_", "b")
    assert one != Solver(list(WORDS)).suggest("_a_")


@pytest.mark.parametrize("unknown", [0, 0.3])
@pytest.mark.parametrize("pattern", BOARDS)
def test_advice_pickles(pattern, unknown):
    advice = Solver(WORDS, unknown=unknown).suggest(pattern)
    copy = pickle.loads(pickle.dumps(advice))
    assert copy == advice == pickle.loads(pickle.dumps(copy))
    assert (copy.words(), copy.letters, copy.board) == (
        advice.words(),
        advice.letters,
        advice.board,
    )


def test_pickled_advice_leaves_its_list_behind():
    assert len(pickle.dumps(Solver(strategy="safe").suggest("_la___g", "es"))) < 10_000


@pytest.mark.parametrize("strategy", ["entropy", "best"])
def test_advice_depends_on_neither_threads_nor_earlier_calls_nor_the_lists_order(strategy):
    draw = random.Random(1)
    entries = sorted(
        {"".join(draw.choices("abcdefghij", k=draw.randint(3, 6))) for _ in range(900)}
    )
    boards = []
    for secret in [*draw.sample(entries, 30), "jjjjjjj", "abc defg"]:
        guessed = set(draw.sample("abcdefghij", draw.randint(0, 4)))
        boards.append((reference.redact(secret, guessed, "_"), guessed - set(secret)))

    def solver(words):
        return Solver(WordList(words), strategy=strategy, lives=3, effort=2000, unknown=0.1)

    alone = [solver(entries).suggest(*board).to_dict() for board in boards]
    # A new list, so that the threads race to build its indexes and its letter model.
    shared = solver(entries[::-1])
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda board: shared.suggest(*board).to_dict(), boards[::-1] * 3))
    assert together == alone[::-1] * 3
