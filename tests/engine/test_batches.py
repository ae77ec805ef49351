"""`suggest_many` is `suggest` on each board."""

import gc
import pickle
import signal
import weakref

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
import reference
from hangwise import Advice, Board, BoardError, OptionError, Series, Solver

FOUR = ["cat", "cap", "cod", "owl"]


@given(
    cases.modest_lists(),
    st.sampled_from(cases.GREEDY + cases.SEARCHED),
    st.sampled_from([0, 0.3]),
    st.integers(1, 3),
)
def test_a_batch_equals_one_by_one(words, strategy, unknown, threads):
    solver = Solver(words, strategy=strategy, unknown=unknown)
    boards = [Board(reference.redact(word, word[:n], "_")) for word in words for n in (0, 1)]
    assert solver.suggest_many(boards, threads=threads) == [solver.suggest(b) for b in boards]


def test_a_board_may_be_typed_in_any_form():
    solver = Solver(FOUR)
    forms = ["c??", ("c__", ""), ["c _ _", []], Board("c__")]
    assert solver.suggest_many(iter(forms)) == [solver.suggest("c__")] * 4
    assert solver.suggest_many([("c__", "o")]) == [solver.suggest("c__", "o")]
    assert solver.suggest_many([]) == []
    assert solver.suggest_many(Board("c__")) == [solver.suggest("c__")]


def test_boards_may_come_from_a_table():
    solver, table = Solver(FOUR), pd.DataFrame({"pattern": ["c__"], "missed": ["o"]})
    for rows in table.itertuples(index=False), table.to_numpy(), [(Board("c__"), ["o"])]:
        assert solver.suggest_many(rows) == [solver.suggest("c__", "o")]
    assert solver.suggest_many(table["pattern"]) == [solver.suggest("c__")]
    with pytest.raises(BoardError, match="give its itertuples"):
        solver.suggest_many(table)
    with pytest.raises(BoardError, match=r"give its items\(\)"):
        solver.suggest_many({"c__": "o"})


def test_the_first_bad_board_is_the_one_named():
    with pytest.raises(BoardError, match=r"^boards\[50\]: 'c' is both"):
        Solver(FOUR).suggest_many(["___"] * 50 + [("c__", "c"), ("o__", "o")], threads=2)
    with pytest.raises(BoardError, match=r"^boards\[1\]: a pattern must be a str"):
        Solver(FOUR).suggest_many(["___", 3])
    with pytest.raises(OptionError, match="threads"):
        Solver(FOUR).suggest_many(["___"], threads=0)


def test_a_custom_strategy_sees_the_boards_in_order():
    seen = []
    solver = Solver(FOUR, strategy=lambda board, _: seen.append(board.pattern) or "t")
    assert [advice.letter for advice in solver.suggest_many(["___", "c__", "ca_"])] == ["t"] * 3
    assert seen == ["___", "c__", "ca_"]


def test_a_long_batch_keeps_its_order_its_type_and_its_clue():
    solver = Solver(strategy="safe", unknown=0)
    boards = [(f"{first}{second}___", "") for first in "bcps" for second in "aeiloru"] * 40
    found = solver.suggest_many(boards, clue="an animal", threads=3)
    assert [advice.board.pattern for advice in found] == [pattern for pattern, _ in boards]
    assert {(type(advice), advice.clue) for advice in found} == {(Advice, "an animal")}
    assert pickle.loads(pickle.dumps(found[-1])) == solver.suggest("su___", clue="an animal")


def test_a_strategy_that_holds_its_solver_and_its_advice_is_freed():
    class Guesser:
        def __call__(self, board, candidates):
            return "t"

    guesser = Guesser()
    guesser.solver = Solver(FOUR, strategy=guesser)
    guesser.found = [guesser.solver.suggest("___"), *guesser.solver.suggest_many(["___", "c__"])]
    alive = weakref.ref(guesser)
    del guesser
    gc.collect()
    assert alive() is None


def test_advice_outlives_its_solver_and_strategy():
    [advice] = Solver(FOUR, strategy=lambda *_: "t").suggest_many(["c__"])
    gc.collect()
    assert (advice.to_dict()["letter"], advice.words()) == ("t", ["cap", "cat", "cod"])


def test_the_solver_of_a_series_tells_a_batch_its_clue():
    series = Series(category="animals", seed=1)
    board = series.new_game().board
    [advice] = series.solver.suggest_many([board])
    assert advice.clue == "animals"
    assert advice == series.solver.suggest(board)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signal")
@pytest.mark.parametrize("threads", [1, 2, 1024])
def test_a_signal_ends_a_batch(threads):
    def interrupt(*_):
        raise TimeoutError

    # If the signal went unheard, the last board would end the batch with another error.
    boards = [("_______", "a")] * 2000 + [("c____", "c")]
    solver = Solver(lives=5)
    before = signal.signal(signal.SIGALRM, interrupt)
    try:
        with pytest.raises(TimeoutError) as raised:
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            solver.suggest_many(boards, threads=threads)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert raised.value.__context__ is None
