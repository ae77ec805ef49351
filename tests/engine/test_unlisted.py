"""Secrets that no list holds, and phrases."""

from collections import Counter
from itertools import product
from math import log2, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, Solver, WordList

STRATEGIES = cases.GREEDY + cases.SEARCHED
THREE = ["cat", "dog", "emu"]
# Every stem takes every ending, but for `parking`: a regularity for the model to learn.
INFLECTED = [
    stem + ending
    for stem in ("bark", "mark", "park", "walk", "talk", "work", "pack", "part")
    for ending in ("", "s", "ed", "er", "ing")
    if stem + ending != "parking"
]


def binary_entropy(chance):
    return -sum(p * log2(p) for p in (chance, 1 - chance) if p > 0)


@st.composite
def unlisted_positions(draw):
    """A list, and a board of a secret that is spelt with its letters and is seldom in it."""
    words = draw(cases.small_lists() | cases.wide_lists() | cases.shaped_lists())
    letters = reference.letters_of(words)
    word = st.text(letters, min_size=1, max_size=7)
    secret = draw(word | st.builds(str.join, st.sampled_from(" -'"), st.tuples(word, word)))
    guessed = draw(st.sets(st.sampled_from(letters), max_size=5)) - {secret[0]}
    return words, reference.redact(secret, guessed, "_"), "".join(sorted(guessed - set(secret)))


@settings(max_examples=3 * settings.default.max_examples)
@given(unlisted_positions(), st.sampled_from(STRATEGIES), st.sampled_from([0, 0.1, 1]))
def test_there_is_always_a_letter_and_the_odds_are_odds(position, strategy, unknown):
    words, pattern, missed = position
    advice = Solver(words, strategy=strategy, unknown=unknown).suggest(Board(pattern, missed))
    assert advice.letter == advice.letters[0].letter
    assert not {odds.letter for odds in advice.letters} & set(pattern + missed)
    assert 0 <= advice.unlisted <= 1
    for odds in advice.letters:
        assert 0 <= odds.hit <= 1
        # An answer tells at least whether it is a hit, and at most a bit for each blank.
        assert binary_entropy(odds.hit) - 1e-4 <= odds.bits <= pattern.count("_") + 1e-4
    # Some letter must be behind a blank.
    assert sum(odds.hit for odds in advice.letters) >= 1 - 1e-4


@given(unlisted_positions())
def test_the_models_guesses_fit_the_board_and_are_not_listed(position):
    words, pattern, missed = position
    advice = Solver(words, unknown=1).suggest(Board(pattern, missed))
    for part in [advice, *advice.slots]:
        shown = pattern if part is advice else part.pattern
        absent = set(pattern + missed) - set(shown) - set("_ -'")
        assert len(set(part.guesses)) == len(part.guesses)
        for guess in part.guesses:
            assert reference.matches(guess, shown, "".join(absent))
            assert guess not in words


def test_one_blank_holds_exactly_one_letter():
    advice = Solver(INFLECTED, unknown=1).suggest("_arking", "s")
    assert sum(odds.hit for odds in advice.letters) == pytest.approx(1, abs=1e-4)


def test_the_model_learns_from_the_list_in_use():
    advice = Solver(INFLECTED).suggest("par__n_", "st")
    assert (advice.count, advice.unlisted, advice.guesses[0]) == (0, 1, "parking")
    assert {odds.letter for odds in advice.letters[:3]} == set("kig")


@pytest.mark.parametrize("pattern", ["_", "_" * 9, "_" * 64, "_" * 256, "q__", "ж__", "__3", "_-_"])
def test_three_words_are_enough_for_any_board(pattern):
    advice = Solver(THREE).suggest(pattern)
    assert advice.letter is not None
    assert (advice.count, advice.words(), advice.solution, advice.unlisted) == (0, [], None, 1)
    assert (advice.win_chance, advice.proven) == (None, False)


def test_there_is_a_letter_even_when_the_lists_own_are_used_up():
    assert Solver(THREE).suggest("___", "catdogemu").letter in set("bfhijklnpqrsvwxyz")


@pytest.mark.parametrize("secret", ["parking", "jazz", "quiz show", "x-ray"])
def test_a_game_on_any_secret_comes_to_its_end(secret):
    solver = Solver(INFLECTED)
    game = reference.play(INFLECTED, secret, lambda *board: solver.suggest(Board(*board)).letter)
    assert set(game.letters) >= set(reference.letters_of([secret]))


@pytest.mark.parametrize("lives", [6, 100, None])
def test_a_secret_outside_the_alphabet_is_lost_and_the_game_still_ends(lives):
    assert not hangwise.trace("жук", Solver(THREE, lives=lives)).won
    result = hangwise.bench(THREE, strategies=["safe"], secrets=["жук", "cat"], lives=lives)
    assert result.strategies["safe"].won == 1


def test_unknown_is_the_prior_chance_of_an_unlisted_secret():
    chances = [Solver(INFLECTED, unknown=p).suggest("_ark").unlisted for p in (0, 0.01, 0.5, 1)]
    assert chances[0] == 0 < chances[1] < chances[2] < chances[3] == 1


def test_the_odds_take_in_that_chance():
    listed, mixed = (Solver(INFLECTED, unknown=p).suggest("_ar_s") for p in (0, 0.5))
    if_listed = {odds.letter: odds.hit for odds in listed.letters}
    for odds in mixed.letters:
        from_the_model = odds.hit - (1 - mixed.unlisted) * if_listed[odds.letter]
        assert 0 < from_the_model < mixed.unlisted


def test_a_users_list_is_trusted_and_the_built_in_one_a_little_less():
    assert Solver(INFLECTED).suggest("_arking").unlisted == 0
    assert 0 < Solver().suggest("_l_rb").unlisted < 1


def test_a_lone_obscure_candidate_is_doubted_more_than_a_familiar_one():
    def doubt(weight):
        words = dict.fromkeys(INFLECTED, 1.0) | {"parxyzq": weight}
        return Solver(words, unknown=0.1).suggest("par____", "t").unlisted

    assert doubt(1e-6) > 0.9 > doubt(100)


def test_win_chance_assumes_that_the_secret_is_listed():
    advice = Solver(["cat", "cap", "cod", "owl"], lives=1, unknown=0.001).suggest("___")
    assert (advice.letter, advice.win_chance) == ("o", 0.5)


def test_london_comes_before_linden():
    words = hangwise.suggest("l_nd_n").words()
    assert words[0] == "london"
    assert "linden" in words


# Phrases


def test_a_letter_hits_if_any_word_holds_it():
    advice = Solver(["at", "on", "cat", "dog"]).suggest("__ ___")
    hits = {odds.letter: odds.hit for odds in advice.letters}
    assert (hits["a"], hits["c"], hits["n"]) == pytest.approx((0.75, 0.5, 0.5))
    assert (advice.count, advice.win_chance, advice.proven) == (4, None, False)
    assert advice.words() == ["at cat", "at dog", "on cat", "on dog"]


def test_a_letter_shown_in_one_word_is_missing_from_the_others():
    assert Solver(["at", "on", "cat", "dog"]).suggest("a_ ___").solution == "at dog"


def test_each_word_falls_back_to_the_model_by_itself():
    known, unknown = Solver(INFLECTED).suggest("_ar_ par__n_", "stm").slots
    assert (known.words, known.unlisted) == (["bark"], 0)
    assert (unknown.count, unknown.unlisted, unknown.guesses[0]) == (0, 1, "parking")


def test_a_listed_phrase_is_matched_whole():
    assert Solver(["ice cream", "tea", "cloud"]).suggest("___ _____").solution == "ice cream"


def test_running_text_favours_the_little_words():
    assert "the" in hangwise.suggest("___ _____").slots[0].words[:3]
    assert "the" not in hangwise.suggest("___").words(3)
    assert "of" in hangwise.suggest("____ __ ___ _____").slots[1].words[:3]


def test_contractions_and_hyphenated_words():
    assert "don't" in hangwise.suggest("___’_").words(5)
    assert "well-known" in hangwise.suggest("_ell-_no_n").words(3)


def test_a_long_phrase_does_not_multiply_its_words_candidates():
    advice = hangwise.suggest(" ".join(["_______"] * 32))
    assert advice.letters[0].hit == pytest.approx(1)
    assert len(advice.slots) == 32
    assert advice.count > 2**32
    assert [len(reading) for reading in advice.words(3)] == [255] * 3


@given(cases.small_lists(), st.data())
def test_a_phrase_agrees_with_all_its_readings_written_out(words, data):
    words = list(words)
    parts = data.draw(st.lists(st.sampled_from(words), min_size=2, max_size=3))
    secret = " ".join(parts)
    guessed = data.draw(st.sets(st.sampled_from(reference.letters_of(words)), max_size=3))
    guessed -= {secret[0]}
    pattern, missed = reference.redact(secret, guessed, "_"), "".join(guessed - set(secret))
    slots = [reference.partition(words, guessed)[reference.redact(part, guessed)] for part in parts]
    readings = [" ".join(reading) for reading in product(*slots)]

    advice = Solver(words).suggest(Board(pattern, missed))
    assert [slot.count for slot in advice.slots] == [len(slot) for slot in slots]
    assert advice.count == prod(map(len, slots))
    assert advice.words(20) == sorted(readings)[:20]
    for odds in advice.letters:
        assert odds.hit == pytest.approx(reference.hit_chance(readings, odds.letter))
        assert odds.bits == pytest.approx(reference.entropy(readings, odds.letter))


@pytest.mark.parametrize("repeats", [16, 32, 63])
def test_a_word_that_repeats_its_letters_many_times(repeats):
    word = "a" * repeats + "b"
    advice = hangwise.suggest("_" * len(word), words=[word], unknown=1e-300)
    assert advice.letter == "a"
    assert [odds.hit for odds in advice.letters[:2]] == pytest.approx([1, 1])


@pytest.mark.parametrize("length", range(4, 25))
def test_on_a_blank_board_the_model_has_the_lists_own_letters(length):
    words = [word for word in WordList.english().select(lengths=length) if word.isalpha()]
    holders = Counter(letter for word in words for letter in set(WordList.english().key(word)))
    for odds in hangwise.suggest("_" * length, unknown=1).letters:
        share = holders[odds.letter] / len(words)
        assert odds.hit == pytest.approx(share, abs=0.10 if length <= 12 else 0.15)


@pytest.mark.parametrize("length", [6, 9, 12, 16])
def test_after_a_miss_the_model_is_still_near_the_lists_own_letters(length):
    board = Board("_" * length, missed="u")
    own = hangwise.suggest(board, words=WordList.english().uniform(), strategy="safe", unknown=0)
    shares = {odds.letter: odds.hit for odds in own.letters}
    for odds in hangwise.suggest(board, unknown=1).letters:
        assert odds.hit == pytest.approx(shares[odds.letter], abs=0.10)


def test_a_word_is_derived_from_its_relatives_in_any_alphabet():
    to_greek = str.maketrans("abcdegiklmnoprstw", "αβψδεγικλμνοπρστω")
    words = [word.translate(to_greek) for word in INFLECTED]
    assert Solver(words, unknown=1).suggest("_______").guesses[0] == "parking".translate(to_greek)


def test_the_model_alone_still_finds_a_listed_word():
    hits = {odds.letter: odds.hit for odds in hangwise.suggest("elephan_", unknown=1).letters}
    assert hits["t"] > 0.02
