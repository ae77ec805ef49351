"""The rules as plain functions: the documented examples, then random words against the oracle."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, HangwiseError

EIGHT = ["apple", "bread", "chair", "dread", "melee", "treat", "trust", "wreck"]


def test_bitmask_has_the_first_position_as_its_highest_bit():
    assert hangwise.bitmask("banana", "a") == 0b010101
    assert hangwise.bitmask("banana", "b") == 0b100000
    assert hangwise.bitmask("banana", "z") == 0
    assert hangwise.bitmask("a" * 64, "a") == 2**64 - 1


def test_entropy_is_in_bits():
    assert hangwise.entropy(["hello", "lends", "flees", "stick"], "e") == 1.5


@pytest.mark.parametrize("letter", "az")
def test_a_foregone_answer_gives_zero_bits_and_not_minus_zero(letter):
    assert str(hangwise.entropy(["cat", "bat"], letter)) == "0.0"


@pytest.mark.parametrize(
    ("guessed", "shown"), [("", "-------"), ("e", "--e--e-"), ("es", "--es-e-")]
)
def test_redact_shows_a_letter_wherever_it_occurs(guessed, shown):
    assert hangwise.redact("fresher", guessed) == shown


def test_redact_shows_what_is_no_letter():
    assert hangwise.redact("don't", "") == "---'-"
    assert hangwise.redact("mp3", "p") == "-p3"


def test_matches():
    assert hangwise.matches("hello", "h?ll?", missed="a")
    assert not hangwise.matches("hello", "h?ll?", missed="o")
    assert not hangwise.matches("hello", "h?ll??")
    assert not hangwise.matches("hello", Board("h_ll_", denied=["hello"]))


def test_no_blank_hides_a_guessed_letter():
    assert not hangwise.matches("hello", "he_l_")


def test_no_blank_hides_punctuation():
    assert hangwise.matches("x-ray", "_-___")
    assert not hangwise.matches("x-ray", "_____")


def test_partition():
    assert hangwise.partition(["bread", "dread", "treat"], "et") == {
        "--e--": ["bread", "dread"],
        "t-e-t": ["treat"],
    }
    assert hangwise.partition(EIGHT, "e") == {
        "----e": ["apple"],
        "--e--": ["bread", "dread", "treat", "wreck"],
        "-----": ["chair", "trust"],
        "-e-ee": ["melee"],
    }


def test_case_and_decomposed_accents_do_not_matter():
    assert hangwise.bitmask("BaNANa", "A") == 0b010101
    assert hangwise.redact("Fresher", "F") == "f------"
    assert hangwise.redact("e\u0301te\u0301", "é") == "é-é"
    assert hangwise.matches("HELLO", "h_LL_")


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (hangwise.bitmask, ("banana", "")),
        (hangwise.bitmask, ("banana", "an")),
        (hangwise.bitmask, ("banana", "3")),
        (hangwise.bitmask, ("a" * 65, "a")),
        (hangwise.bitmask, (None, "a")),
        (hangwise.entropy, (["cat"], 3)),
        (hangwise.entropy, ([b"cat"], "a")),
        (hangwise.redact, ("cat\ud800", "a")),
        (hangwise.matches, ("cat", "")),
        (hangwise.partition, (7, "a")),
    ],
)
def test_a_bad_argument_is_our_error(function, arguments):
    with pytest.raises(HangwiseError):
        function(*arguments)


@given(cases.positions(cases.any_lists()), st.data())
def test_the_rules_agree_with_the_reference(position, data):
    words, pattern, missed, denied = position
    words = list(words)
    guessed = reference.guessed_letters(pattern, missed)
    letter = data.draw(st.sampled_from(reference.letters_of(words)))
    board = Board(pattern, missed, denied=denied)
    for word in words:
        assert hangwise.bitmask(word, letter) == reference.bitmask(word, letter)
        assert hangwise.redact(word, guessed) == reference.redact(word, guessed)
        assert hangwise.matches(word, board) == reference.matches(word, pattern, missed, denied)
    assert hangwise.partition(words, guessed) == reference.partition(words, guessed)
    alike = list(reference.candidates(words, pattern, missed, denied))
    assert hangwise.entropy(alike, letter) == pytest.approx(reference.entropy(alike, letter))
