"""The solver and its greedy strategies: known values, then random boards against the oracle."""

import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, OptionError, Solver, StrategyError, WordList

STRATEGIES = cases.GREEDY + cases.SEARCHED
ANIMALS = ["cat", "cap", "cod", "owl", "bat", "rat"]


def test_count_is_lured_by_repeats_and_safe_is_not():
    words = ["banana", "silver", "filter"]
    assert Solver(words, strategy="count").suggest("______").letter == "a"
    assert Solver(words, strategy="safe").suggest("______").letter == "e"


def test_safe_passes_over_a_letter_that_tells_nothing():
    advice = Solver(["bat", "cat", "car"], strategy="safe").suggest("___")
    assert (advice.letter, advice.certain) == ("c", "a")


def test_ties_go_by_alphabet_for_entropy_and_by_the_likelier_hit_for_cautious():
    words = ["ay", "bz", "cz"]
    assert Solver(words, strategy="entropy").suggest("__").letter == "a"
    assert Solver(words, strategy="cautious=0").suggest("__").letter == "z"


def test_weights_rank_the_words_and_sway_the_letter():
    advice = Solver({"cat": 1, "cod": 1, "elk": 6}, strategy="safe").suggest("___")
    assert advice.words() == ["elk", "cat", "cod"]
    assert (advice.letter, advice.letters[0].hit) == ("e", pytest.approx(0.75))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_word_is_not_lost_beside_one_that_is_vastly_heavier(strategy):
    advice = Solver({"cat": 1e200, "cod": 1e-200, "cow": 1}, strategy=strategy).suggest("c__", "aw")
    assert (advice.solution, advice.letter, advice.letters[0].hit) == ("cod", "d", 1)


def test_duplicates_count_once():
    advice = Solver(["cat", "Cat", "cat", "dog"], strategy="entropy").suggest("___")
    assert (advice.count, advice.letters[0].bits) == (2, 1)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_lone_candidate_is_named_and_its_letters_are_played(strategy):
    advice = Solver(ANIMALS, strategy=strategy).suggest("_w_")
    assert (advice.count, advice.solution, advice.letter) == (1, "owl", "l")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_full_board_has_no_letter(strategy):
    advice = Solver(ANIMALS, strategy=strategy).suggest("owl")
    assert (advice.letter, advice.solution) == (None, "owl")


def test_a_denied_word_is_no_candidate():
    solver = Solver(["x-ray", "x-toy", "xerox"])
    assert solver.suggest(Board("_-__y", missed="es", denied=["x-toy"])).solution == "x-ray"


def test_misses_given_beside_a_board_join_its_own():
    solver = Solver(ANIMALS)
    assert solver.suggest(Board("_a_", "c"), missed="b") == solver.suggest("_a_", "bc")


def test_suggest_takes_the_solvers_arguments():
    advice = hangwise.suggest("?a?", missed="b", words=ANIMALS, strategy="count", lives=2)
    assert advice == Solver(ANIMALS, strategy="count", lives=2).suggest("_a_", "b")


def test_the_built_in_list_is_the_default():
    advice = hangwise.suggest("_la___g", missed="es")
    assert {"playing", "blazing"} <= set(advice.words())
    assert advice.letter in set("".join(advice.words())) - set("lages")


def test_a_board_is_read_in_the_lists_own_language():
    french = Solver(WordList(["été", "ère", "eau"], language="fr"))
    assert french.suggest("É_e", "r").solution == "été"
    turkish = Solver(WordList(["KIRMIZI"], language="tr"))
    assert turkish.suggest("_I__I_I", "i").solution == "kırmızı"


def test_a_custom_strategy_gets_the_board_and_its_candidates():
    calls = []

    def strategy(board, candidates):
        calls.append((board, sorted(candidates)))
        return "R"

    assert Solver(ANIMALS, strategy=strategy).suggest("_a_", "c").letter == "r"
    assert calls == [(Board("_a_", "c"), ["bat", "rat"])]


@pytest.mark.parametrize("answer", ["a", "c", "", "br", "3", None, 7])
def test_a_custom_strategy_must_give_a_new_letter(answer):
    with pytest.raises(StrategyError):
        Solver(ANIMALS, strategy=lambda *_: answer).suggest("_a_", "c")


def test_a_custom_strategys_own_error_comes_through():
    with pytest.raises(ZeroDivisionError):
        Solver(ANIMALS, strategy=lambda *_: 1 / 0).suggest("___")


@pytest.mark.parametrize(
    "name", ["bets", "", "safe=1", "cautious=", "cautious=-1", "cautious=nan", "cautious=inf", 3]
)
def test_an_unknown_strategy_is_refused(name):
    with pytest.raises(StrategyError):
        Solver(ANIMALS, strategy=name)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("lives", 0),
        ("lives", 2.5),
        ("lives", "6"),
        ("effort", -1),
        ("effort", 2**70),
        ("unknown", 1.01),
        ("unknown", float("nan")),
    ],
)
def test_an_option_out_of_range_is_named(name, value):
    with pytest.raises(OptionError, match=name):
        Solver(ANIMALS, **{name: value})


def test_the_largest_options_do_not_overflow():
    advice = Solver(ANIMALS, lives=2**63 - 1, effort=2**63 - 1).suggest("___")
    assert (advice.win_chance, advice.proven) == (1, True)


def test_a_solver_pickles_with_its_settings():
    solver = Solver({"cat": 3, "cap": 1, "cod": 1, "owl": 2}, lives=1, unknown=0.25)
    assert pickle.loads(pickle.dumps(solver)).suggest("___") == solver.suggest("___")


def advise(position, strategy):
    """The engine's advice, the reference's candidates, and the letters guessed."""
    words, pattern, missed, denied = position
    solver = Solver(cases.listed(words), strategy=strategy)
    return (
        solver.suggest(Board(pattern, missed, denied=denied)),
        reference.candidates(*position),
        reference.guessed_letters(pattern, missed),
    )


@settings(max_examples=3 * settings.default.max_examples)
@given(cases.positions(cases.any_lists()), st.sampled_from(STRATEGIES))
def test_candidates_and_odds_agree_with_the_reference(position, strategy):
    advice, left, guessed = advise(position, strategy)
    assert (advice.count, advice.words(), advice.words(3)) == (len(left), [*left], [*left][:3])
    assert advice.solution == (next(iter(left)) if len(left) == 1 else None)
    assert (advice.hidden, advice.unlisted) == (0, 0)
    if advice.board.blanks:
        unguessed = [
            letter for letter in reference.letters_of(position[0]) if letter not in guessed
        ]
        offered = {odds.letter for odds in advice.letters}
        assert len(offered) == len(advice.letters)
        assert offered.issuperset(unguessed)
        assert offered.isdisjoint(guessed)
        assert list(advice.certain) == [c for c in unguessed if all(c in word for word in left)]
    for odds in advice.letters:
        assert odds.hit == pytest.approx(reference.hit_chance(left, odds.letter))
        assert odds.bits == pytest.approx(reference.entropy(left, odds.letter))


@pytest.mark.parametrize("strategy", cases.GREEDY)
@given(cases.positions(cases.any_lists()))
def test_a_greedy_strategy_agrees_with_the_reference(strategy, position):
    advice, left, guessed = advise(position, strategy)
    assert advice.letter == reference.choose(strategy, left, guessed)
    assert (advice.win_chance, advice.proven) == (None, False)
    if advice.letter is not None:
        assert advice.letters[0].letter == advice.letter
        held = [odds.letter for odds in advice.letters if odds.hit]
        scored = [(letter, reference.score(strategy, left, letter)) for letter in held]
        for (one, higher), (other, lower) in pairwise(scored):
            assert not reference.beats(lower, higher)
            assert reference.beats(higher, lower) or one < other
