"""What is said of advice is decided once, and every screen follows it."""

import html
import pickle
import re

import pytest

import hangwise
from hangwise import Solver, WordList
from hangwise.cli.screens.advice import render

WORDS = WordList(["cat", "cap", "cod", "cot", "owl"])


def advice_with_doubt(least, most):
    """Advice on a board whose chance of an unlisted word is within those bounds."""
    priors = [0, *(0.8**power for power in range(50, 0, -1)), 0.9, 0.95, 0.99]
    each = (Solver(WORDS, unknown=prior).suggest("c__") for prior in priors)
    return next(advice for advice in each if least <= advice.unlisted <= most)


@pytest.mark.parametrize(
    ("least", "most", "says_win", "says_if_listed", "says_unlisted"),
    [
        (0, 0.004, True, False, False),
        (0.005, 0.09, True, True, False),
        (0.1, 0.199, True, True, True),
        (0.2, 0.49, False, False, True),
    ],
)
def test_the_screens_agree_on_the_chance_to_win(
    least, most, says_win, says_if_listed, says_unlisted
):
    advice = advice_with_doubt(least, most)
    summary = advice.summary
    assert summary.win_chance == (advice.win_chance if says_win else None)
    assert summary.win_if_listed == says_if_listed
    assert summary.unlisted == (advice.unlisted if says_unlisted else None)
    for screen in (render(advice, WORDS), advice._repr_html_()):
        assert ("Chance to win" in screen) == says_win
        assert ("if the word is listed" in screen) == says_if_listed
        assert ("in no list" in screen) == says_unlisted


def test_the_readings_of_a_long_phrase_are_not_counted():
    advice = hangwise.suggest("___ ____ ____ _____")
    assert advice.count > 10**9
    assert advice.hidden > 0
    assert (advice.summary.count, advice.summary.hidden) == (None, 0)
    for screen in (render(advice, WordList.english()), advice._repr_html_()):
        assert f"{advice.count:,}" not in screen
        assert "guesses" not in screen


def test_spellings_are_offered_only_for_a_nearly_finished_word_that_is_likely_unlisted():
    solver = Solver(unknown=1)
    assert solver.suggest("________").summary.guesses == []
    nearly = solver.suggest("blorp_ng")
    assert nearly.summary.guesses == nearly.guesses[:3] != []
    assert hangwise.suggest("play_ng").summary.guesses == []


def test_the_answer_is_the_only_fit_or_a_reading_that_is_likelier_than_not():
    assert Solver(WORDS).suggest("ow_").summary.answer == "owl"
    assert Solver(WORDS).suggest("c__").summary.answer is None
    assert hangwise.suggest("the l_on k_ng").summary.answer == "the lion king"


def test_a_summary_is_a_value():
    summary = Solver(WORDS).suggest("c__").summary
    assert isinstance(summary, hangwise.Summary)
    assert pickle.loads(pickle.dumps(summary)) == summary
    assert summary.to_dict()["count"] == 4


@pytest.mark.parametrize(
    ("pattern", "missed", "question"),
    [
        ("eleph_nt", "a", "elephant fits if there is an A after all. Ask again."),
        ("um_rella", "b", "umbrella fits if there is a B after all. Ask again."),
        ("kangaro_", "", "kangaroo fits if there is another O. Ask again."),
        ("mis_is_ippi", "", "mississippi fits if S stands at 3, 4, 6 and 7. Ask again."),
        ("gira_e", "t", 'The host may have spelt giraffe as "girafe". F would finish it.'),
        ("seperate", "", 'The host may have spelt separate as "seperate".'),
        ("eleph_nt", "", None),
    ],
)
def test_every_screen_leads_with_the_question_to_ask(pattern, missed, question):
    advice = hangwise.suggest(pattern, missed)
    assert advice.summary.question == question
    if question:
        assert advice.summary.mistake == advice.mistakes[0].to_dict()
        assert render(advice, WordList.english()).split("\n\n")[1].count(question) == 1
        assert question in html.unescape(advice._repr_html_())
        assert (advice.summary.guesses, advice.summary.win_chance) == ([], None)


def test_the_screens_say_how_a_clue_was_understood():
    advice = hangwise.suggest("_____", clue="an animal beginning with z, qwxzv")
    for screen in (render(advice, WordList.english()), advice._repr_html_()):
        assert "starts with Z" in screen
        assert re.search("Not understood: .*qwxzv", screen)


def test_names_that_a_clue_asks_for_stand_among_the_answers():
    advice = hangwise.suggest("_apdos", clue="a Pokémon")
    summary = advice.summary
    assert "zapdos" not in advice.words()
    assert (summary.answer, summary.chances[0][0], summary.count) == ("zapdos", "zapdos", None)
    assert (summary.unlisted, summary.guesses, summary.win_if_listed) == (None, [], False)
    for screen in (render(advice, WordList.english()), advice._repr_html_()):
        assert "zapdos" in screen
        assert "No listed" not in screen


def test_listed_words_are_no_answers_when_the_secret_is_sure_to_be_unlisted():
    advice = Solver(WORDS, unknown=1).suggest("c__")
    assert (advice.summary.count, advice.summary.chances) == (4, [])
    assert "cat" not in render(advice, WORDS)
