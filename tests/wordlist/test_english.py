"""The built-in list, as shipped."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

import hangwise
from hangwise import DishonestHangman, HonestHangman, WordList
from hangwise.wordlist import editions

DATA = Path(hangwise.__file__).parent / "data"


@pytest.fixture(scope="module")
def english():
    return WordList.english()


@pytest.fixture(scope="module")
def rows():
    """Each entry's weight, running weight, mark, category and spelling."""
    lines = (DATA / "english.tsv").read_text(encoding="ascii").splitlines()
    return {word: (*rest, "", "")[:5] for word, *rest in (line.split("\t") for line in lines)}


@pytest.fixture(scope="module")
def drawable():
    games = (DishonestHangman(WordList.english(), length=length) for length in range(2, 16))
    return {word for game in games for word in game.candidates}


def test_the_file_is_in_the_form_that_the_engine_trusts():
    lines = (DATA / "english.tsv").read_bytes().decode("ascii").split("\n")
    assert lines.pop() == ""
    entry = re.compile(
        r"[a-z]+(('-|[' -])[a-z]+)*\t[1-9]\d*\t[1-9]\d{0,8}\t[hcx-](\t[a-z ]*(\t[A-Za-z' -]+)?)?"
    )
    assert [line for line in lines if not entry.fullmatch(line)] == []

    rows = [line.split("\t") for line in lines]
    words = [row[0] for row in rows]
    assert words == sorted(set(words), key=lambda word: (len(word), word))
    totals = Counter()
    for word, weight, *_ in rows:
        totals[len(word)] += int(weight)
    assert max(totals.values()) < 2**27


def test_marks_categories_and_spellings_agree(rows):
    for word, (_, _, mark, category, spelling) in rows.items():
        assert spelling == "" or spelling.lower() == word != spelling, word
        assert mark in ("hc" if category else "hx-"), word
        assert mark != "h" or (word.isalpha() and not spelling), word
        assert category or " " not in word, word


def test_it_has_a_quarter_of_a_million_words(english):
    assert len(english) >= 250_000


@pytest.mark.parametrize(
    "words",
    [
        "color colour center centre organize organise gray grey",
        "london paris kenya mississippi shakespeare emma",
        "monday wednesday february december",
        "a i",
        "cafe naive fiancee",
        "don't i'm it's let's o'clock",
        "x-ray yo-yo u-turn t-shirt mother-in-law twenty-one water-soluble",
        "tiktok minecraft chatbot kyiv selfie hogwarts beyonce",
    ],
)
def test_it_lists(english, words):
    assert [word for word in words.split() if word not in english] == []


@pytest.mark.parametrize("junk", ["dog's", "b", "xiv", "blvd", "mhz", "feb"])
def test_it_leaves_out_possessives_and_abbreviations(english, junk):
    assert junk not in english


@pytest.mark.parametrize(
    ("likelier", "rarer"),
    [
        ("giraffe", "gharial"),
        ("cat", "cats"),
        ("jump", "jumped"),
        ("cat", "the"),
        ("france", "franck"),
        ("jazz", "jars"),
        ("rhythm", "rather"),
        ("lynx", "lent"),
    ],
)
def test_weights_describe_what_people_pick(english, likelier, rarer):
    assert english.weight(likelier) > english.weight(rarer)


@pytest.mark.parametrize("word", ["beautiful", "whisper", "freedom", "quickly", "because", "ran"])
def test_no_kind_of_familiar_word_is_written_off(english, word):
    assert english.weight(word) > 50 * english.weight("aahed")


@pytest.mark.parametrize("word", ["x-ray", "yo-yo", "u-turn", "t-shirt", "tiktok", "minecraft"])
def test_the_vocabulary_of_today_is_found_in_six_lives(word):
    result = hangwise.bench(strategies=["best"], secrets=[word]).to_dict()
    assert result["strategies"]["best"]["won"] == 1


@pytest.mark.parametrize(
    "spelling", ["London", "Monday", "TikTok", "iPhone", "USA", "T-shirt", "Star Wars", "apple"]
)
def test_only_names_have_capitals(english, spelling):
    assert english.spelling(spelling.lower()) == spelling


def test_there_are_categories_enough_for_hosts(english):
    assert {"animals", "food", "countries", "body", "films", "sayings"} <= set(english.categories)
    assert len(english.categories) >= 30
    for category in english.categories:
        assert len(english.select(category=category, familiar=True)) >= 45, category


def test_british_spellings_weigh_about_as_much_as_american(english):
    assert 0.5 < english.weight("colour") / english.weight("color") < 2


def test_london_comes_before_linden():
    words = hangwise.suggest("l_nd_n").words()
    assert words[0] == "london"
    assert "linden" in words


def test_contractions_come_commonest_first():
    assert hangwise.suggest("___'_").words(1) == ["don't"]


def test_the_is_likelier_in_a_phrase_than_alone():
    assert hangwise.suggest("___").words(1) != ["the"]
    assert hangwise.suggest("___ _____").slots[0].words[0] == "the"


@pytest.mark.parametrize(
    "word", ["fuck", "fucking", "shitty", "bitches", "wankers", "niggers", "spastic"]
)
def test_offensive_words_count_but_are_hidden(word):
    advice = hangwise.suggest(word, strategy="safe")
    assert (advice.count, advice.hidden, advice.words()) == (1, 1, [])
    assert hangwise.suggest(word, strategy="safe", offensive=True).words() == [word]


def test_an_offensive_piece_marks_a_hyphenated_word_unless_it_is_innocent(english):
    assert english.is_offensive("fucked-up")
    assert not english.is_offensive("cock-a-doodle-doo")


@pytest.mark.parametrize(
    "word", ["god", "gay", "lesbian", "kill", "pawn", "class", "spices", "scunthorpe", "peacock"]
)
def test_decent_words_are_shown(word):
    assert hangwise.suggest(word, strategy="safe").words() == [word]


def test_hosts_draw_familiar_words(drawable):
    assert {"giraffe", "apple", "rhythm", "happy", "because"} <= drawable
    assert len(drawable) > 10_000


@pytest.mark.parametrize(
    "words",
    ["london john monday", "aahed syzygy", "don't tv", "shit bitch", "sex suicide cocaine idiot"],
)
def test_hosts_never_draw(drawable, words):
    assert drawable.isdisjoint(words.split())


@pytest.mark.parametrize("length", range(2, 16))
def test_hosts_have_words_of_every_usual_length(english, length):
    assert len(HonestHangman(english, length=length, seed=0).reveal()) == length


def test_the_notice_credits_every_source():
    notice = (DATA / "NOTICE.txt").read_text(encoding="utf-8")
    holders = ["Kevin Atkinson", "J Ross Beresford", "Geoff Kuenning", "WordNet 3.0 Copyright"]
    holders += ["Tyler Barrus", "Carnegie Mellon", "Unicode", "better-profanity"]
    holders += ["Wolf Garbe", "Web 1T"]
    assert [holder for holder in holders if holder not in notice] == []


def test_the_first_edition_comes_back_to_the_byte():
    assert hashlib.sha256(editions.english_text(1)).hexdigest() == (
        "babec1eb9732e190f579013f7728ea8726fa7e03b112ef658ff1642d9656a966"
    )
