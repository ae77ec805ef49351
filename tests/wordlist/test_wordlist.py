"""WordList as a value: what it takes, what it answers, and how it compares and pickles."""

import copy
import itertools
import pickle
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from hangwise import WordList
from hangwise.errors import OptionError, WordListError
from hangwise.readers import limits
from hangwise.wordlist import as_word_list

HINTED = Path(__file__).parents[1] / "lists" / "hints.csv"


def test_words_come_in_lower_case_by_length_and_then_alphabet():
    words = WordList(word for word in ["Melon", "ox", "APPLE", " apple\n", "cherry"])
    assert list(words) == ["ox", "apple", "melon", "cherry"]
    assert len(words) == 4
    assert words.report.duplicates == 1


def test_membership_ignores_case_and_takes_anything():
    words = WordList(["apple", "ice cream"])
    assert "Apple" in words
    assert "ice  cream" in words
    assert not any(other in words for other in ["pear", "", 3, None, "\ud800", b"apple"])


def test_a_mapping_gives_weights():
    words = WordList({"apple": 3, "Apple": 2, "melon": Fraction(1, 2), "cherry": 0})
    assert words.weighted
    assert (words.weight("apple"), words.weight("MELON")) == (5, 0.5)
    assert 0 < words.weight("cherry") < 0.5
    assert WordList(Counter(["a", "b", "a"])).weight("a") == 2
    with pytest.raises(WordListError, match="'pear' is not in the list"):
        words.weight("pear")


def test_uniform_drops_the_weights_alone():
    words = WordList({"été": 3, "hiver": 1}, language="fr")
    assert words.uniform() == WordList(["été", "hiver"], language="fr")
    assert words.weight("été") == 3
    assert WordList.load(HINTED).uniform().hint("melon") == "big"


def test_a_word_with_no_hint_has_none():
    words = WordList.load(HINTED)
    assert [words.hint(word) for word in ["Apple", "cherry", "pear"]] == ["red, round", None, None]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("words.txt", "not one str: WordList.load"),
        (Path("words.txt"), "WordList.load"),
        (b"apple", "not one bytes"),
        (7, "not int"),
        (None, "not NoneType"),
        (["apple", 7], "7 is int"),
        ([("apple", 3)], "is tuple"),
        (["apple", "x\ud800"], "must be valid Unicode"),
        ([], "the list holds no words"),
        (["", " "], "the list holds no words"),
        (["12", "345"], "only numbers"),
        (["a" * 65], "more than 64 letters"),
        ({"apple": -1}, '"apple" is -1'),
        ({"apple": float("nan")}, "is nan"),
        ({"apple": float("inf")}, "is inf"),
        ({"apple": 10**5000}, "is too large"),
        ({"apple": -(10**5000)}, "is too large"),
        ({"apple": "3"}, "is '3'"),
        ({"apple": None}, "is None"),
        ([chr(0x4E00 + offset) for offset in range(129)], "128"),
    ],
    ids=itertools.count(),
)
def test_bad_words_get_a_clear_error(words, message):
    with pytest.raises(WordListError, match=message):
        WordList(words)


def test_an_endless_iterator_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 1000)
    with pytest.raises(WordListError, match="limit of 1,000 entries"):
        WordList(itertools.repeat("apple"))


def test_unplayable_entries_are_reported_safely():
    words = WordList(["apple", "a" * 65, "b" * 70, "\x1b[31mred"])
    assert list(words) == ["apple"]
    assert sorted(count for _, count, _ in words.report.skipped) == [1, 2]
    assert len(words.report.warnings) == 2
    assert all(line.isprintable() for line in words.report.lines())


def test_lists_compare_by_content():
    words = WordList(["apple", "melon"])
    same = WordList({"Melon": 1, "apple": 1})
    assert words == same
    assert hash(words) == hash(same)
    assert words != WordList(["apple", "lemon"])
    assert words != WordList({"apple": 2, "melon": 1})
    assert words != WordList(["apple", "melon"], accents="fold")
    assert words != ["apple", "melon"]
    assert WordList.load(HINTED) != WordList(["apple", "melon", "cherry"])


def test_the_fingerprint_never_changes():
    # Saved games hold it.
    assert WordList({"été": 2, "x-ray": 0.5}, language="es")._fingerprint() == (
        "d18039e67248bcbe06c951fe3b2308da"
    )


def test_a_list_cannot_be_changed():
    words = WordList(["apple"])
    with pytest.raises(AttributeError):
        words.language = "de"
    words.__init__(["melon"])
    assert list(words) == ["apple"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: WordList({"été": 2.5, "año": 0}, language="es"),
        lambda: WordList(["KIRMIZI"], language="tr"),
        lambda: WordList.load(HINTED),
    ],
)
def test_lists_pickle_and_copy(make):
    words = make()
    for twin in (pickle.loads(pickle.dumps(words)), copy.deepcopy(words), WordList(words)):
        assert twin == words
        assert (twin.language, twin.accents) == (words.language, words.accents)
        assert twin.report == words.report


def test_the_built_in_list_is_shared_and_pickles_by_name():
    english = WordList.english()
    assert english is WordList.for_language("en-GB") is as_word_list(None)
    assert pickle.loads(pickle.dumps(english)) is english
    saved = pickle.dumps(english.uniform())
    assert len(saved) < 200
    assert repr(pickle.loads(saved)) == "WordList.english().uniform()"
    assert "café" in english
    with pytest.raises(OptionError, match="no accents to keep"):
        WordList.for_language("en", accents="keep")


def test_repr_tells_size_sample_and_settings():
    assert repr(WordList(["ox"])) == "<WordList of 1 word ('ox')>"
    words = WordList({"a": 1, "b": 2, "c": 3, "d": 4}, language="de", accents="fold")
    assert repr(words) == (
        "<WordList of 4 weighted words ('a', 'b', 'c', ...), language='de', accents='fold'>"
    )


def test_secrets_take_the_letters_of_the_list():
    french = WordList(["hiver"], language="fr")
    for secrets in (["Été"], {"été": 2}, WordList(["été"])):
        assert "ete" in french._like(secrets)
    assert french._like(french) is french
