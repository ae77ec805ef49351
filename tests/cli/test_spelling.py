"""Every screen writes a word as its list spells it, and as its language is written."""

import pytest

from terminals import piped


@pytest.fixture
def list_of(tmp_path):
    def write(*words):
        (tmp_path / "words.txt").write_text("\n".join(words) + "\n", encoding="utf-8")
        return tmp_path / "words.txt"

    return write


def test_assist_and_trace_name_a_word_as_it_is_spelt(list_of):
    words = list_of("Käse", "New York")
    assert "Likeliest: Käse\n" in (shown := piped("assist", 4, "-w", words)[1])
    assert "The only fit is Käse." in shown
    assert "Likeliest: New York 100%" in piped("assist", "3 4", "-w", words)[1]
    assert "\nKäse: found in" in piped("trace", "käse", "-w", words)[1]


def test_hebrew_words_end_in_final_forms(list_of):
    options = ("-w", list_of("שלום", "שמים"), "--language", "he")
    shown = piped("assist", "כרגב_ם", *options)[1]
    assert "כ ר ג ב _ ם\n" in shown
    guesses = shown.partition("guesses: ")[2].partition("\n")[0].split(", ")
    assert {guess[-1] for guess in guesses} == {"ם"}


def test_korean_words_are_shown_as_syllables(list_of):
    options = ("-w", list_of("학교"), "--language", "ko")
    shown = piped("play", *options, typed="사랑\n학교\nn\n")[1]
    assert 'Missed: "사랑"' in shown
    assert "ㅏ" not in shown
    assert "hit     학교" in piped("trace", "학교", *options)[1]
    assert "ㅎ ㅏ ㄱ _ _\n" in piped("assist", "학__", *options)[1]


def test_a_secret_that_ends_a_sentence_gets_no_second_stop():
    assert "The word was Mind the gap!\n" in piped("play", "--secret", typed="Mind the gap!\n")[1]
