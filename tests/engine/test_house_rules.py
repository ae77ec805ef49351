"""Given and free letters: known boards, then random ones against the oracle."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, BoardError, GuessError, Solver, Status, WordList

POSITIONS = cases.house_positions(cases.any_lists())
DENSE = cases.house_positions(cases.dense_lists() | cases.shaped_lists())


def test_a_given_letter_may_hide_in_a_blank():
    assert "elephant" not in hangwise.suggest("e______t").words()
    assert "elephant" in hangwise.suggest("e______t", given="et").words()
    assert "crossword" in hangwise.suggest(Board.parse("c_o_s_o_d", crossword=True)).words()


def test_asking_for_a_given_letter_shows_the_rest_or_costs_a_life():
    board = Board("e______t", given="et")
    assert board.guessed == ""
    assert board.after("e", "elephant") == Board("e_e____t", given="t")
    missed = board.after("t", "elephant")
    assert (missed, missed.lives_left(6)) == (Board("e______t", "t", given="et"), 5)
    assert missed.after("t", "elephant") == missed
    assert not missed.fits("eventest")


def test_a_free_letter_costs_no_life():
    board = Board("_r___ ___t", free="rstlne")
    assert (board.guessed, board.misses, board.status(1)) == ("elnrst", 0, Status.PLAYING)
    assert board.fits("drama boat")
    assert not board.fits("dress boat")
    assert board.after("s", "drama boat") == board


def test_a_board_knows_who_has_won():
    board = Board("ca_", "x")
    assert board.after("t", "cat").status(2) is Status.WON
    assert board.after_word("cat", "cat").status(2) is Status.WON
    assert board.after_word("cab", "cat").status(2) is Status.LOST
    assert board.after_word("cab", "cat").status(None) is Status.PLAYING
    with pytest.raises(GuessError, match="does not fit"):
        board.after("t", "dog")


@pytest.mark.parametrize(
    ("pattern", "guess", "shaped"),
    [
        ("____ ____", "StarWars", "star wars"),
        ("_____ 66", "route", "route 66"),
        ("____ ___ ___!", "mind the gap", "mind the gap!"),
        ("_____", "elephant", None),
        ("_____", "ab", None),
    ],
)
def test_a_whole_guess_counts_by_its_letters(pattern, guess, shaped):
    assert Board(pattern).shaped(guess) == shaped


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"given": "x"}, "'x' is given, but"),
        ({"free": "s", "missed": "s"}, "both free and missed"),
        ({"missed": "e"}, "both shown in the pattern and missed"),
        ({"given": "3"}, "only letters"),
    ],
)
def test_a_contradiction_is_named(arguments, cause):
    with pytest.raises(BoardError, match=cause):
        Board("e__", **arguments)


@pytest.mark.parametrize(
    ("pattern", "missed", "loose"),
    [("e______t", "", "et"), ("c_o_s_o_d", "", "cdos"), ("e______t", "z", ""), ("_a_", "", "")],
)
def test_advice_notices_a_board_that_looks_loose(pattern, missed, loose):
    assert hangwise.suggest(pattern, missed, strategy="safe").loose == loose


def test_the_letter_model_and_phrases_follow_the_rule():
    advice = hangwise.suggest("z_zz_rp_zz", given="z", strategy="safe")
    assert advice.count == 0
    assert next(odds.hit for odds in advice.letters if odds.letter == "z") > 0
    words = ["the", "tree", "trap"]
    assert hangwise.suggest("t_e tr__", words=words, given="e").words() == ["the trap", "the tree"]


@given(POSITIONS)
def test_candidates_and_odds_equal_the_oracle(position):
    words, board = position
    fitting = reference.candidates(words, **board)
    assert [word for word in words if Board(**board).fits(word)] == sorted(fitting)
    advice = Solver(cases.listed(words), strategy="safe").suggest(Board(**board))
    assert advice.words() == list(fitting)
    assert pickle.loads(pickle.dumps(advice)) == advice
    left, total = reference.hidden(fitting, board["pattern"]), sum(fitting.values())
    assert dict(advice.chances()) == pytest.approx({w: n / total for w, n in fitting.items()})
    assert set(advice.certain) == set.intersection(*map(set, left))
    for odds in advice.letters:
        assert odds.letter not in reference.guessed_letters(**board)
        assert odds.hit == pytest.approx(reference.hit_chance(left, odds.letter))
        assert odds.bits == pytest.approx(reference.entropy(left, odds.letter), abs=1e-9)


@given(POSITIONS, st.sampled_from(cases.GREEDY))
def test_a_greedy_letter_equals_the_oracle(position, strategy):
    words, board = position
    left = reference.hidden(reference.candidates(words, **board), board["pattern"])
    letter = Solver(cases.listed(words), strategy=strategy).suggest(Board(**board)).letter
    assert letter == reference.choose(strategy, left) if len(left) > 1 else letter in min(left)


@given(DENSE, st.integers(1, 3), st.sampled_from(["wins", "misses", "guesses", "worst"]))
def test_optima_and_their_trees_equal_the_brute_force(position, lives, objective):
    words, board = position
    left = reference.hidden(reference.candidates(words, **board), board["pattern"])
    listed, all_lives = WordList(cases.listed(words)), lives + len(board["missed"])
    solved = hangwise.solve(listed, board=Board(**board), objective=objective, lives=all_lives)
    (found,) = solved.results
    assert (found.proven, found.value) == (True, reference.optimum(left, objective, lives))
    assert hangwise.verify(solved.tree, listed).ok


@given(DENSE, st.integers(1, 3))
def test_best_equals_the_brute_force(position, lives):
    words, board = position
    left = reference.hidden(reference.candidates(words, **board), board["pattern"])
    advice = Solver(words, lives=lives + len(board["missed"])).suggest(Board(**board))
    search = reference.BruteForce(left, "best")
    assert search.after(advice.letter, lives) == search.optimum(lives)
    if " " not in board["pattern"]:
        assert advice.win_chance == pytest.approx(search.optimum(lives)[0] / sum(left.values()))
