"""What a clue does to the solver's beliefs."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwise import Solver, WordList, trace
from installation import copy_package

ENGLISH = Solver(strategy="entropy")


def chances(pattern, clue, words=None, missed="", count=10):
    solver = ENGLISH if words is None else Solver(words, strategy="entropy")
    return dict(solver.suggest(pattern, missed, clue=clue).chances(count))


def leaders(count, pattern, clue, words=None):
    return set(chances(pattern, clue, words, count=count))


@pytest.mark.parametrize(
    ("clue", "secret"),
    [
        ("animal", "elephant"),
        ("world capitals", "london"),
        ("cheese", "cheddar"),
        ("astronomy", "telescope"),
        ("car parts", "bumper"),
        ("musical instruments", "violin"),
        ("African animal with stripes", "zebra"),
        ("a tool for cutting wood", "saw"),
    ],
)
def test_a_clue_brings_its_secret_among_the_first_ten(clue, secret):
    pattern = "_" * len(secret)
    plain = chances(pattern, None, count=50_000)[secret]
    assert chances(pattern, clue)[secret] > 3 * plain


def test_the_odds_and_the_search_follow():
    plain, told = (Solver().suggest("_e___", clue=clue) for clue in (None, "striped African horse"))
    assert told.words(1)[0] == "zebra"
    assert told.letter in "zbra"
    hit = [
        next(odds.hit for odds in advice.letters if odds.letter == "z") for advice in (plain, told)
    ]
    assert hit[1] > 0.5 > 0.1 > hit[0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("animal", "ANIMALS"),
        ("country", "Countries"),
        ("sport", "sports"),
        ("tooth", "teeth"),
        ("car part", "Cars, parts!"),
        ("musical instrument", "Musical Instruments"),
        ("cafe", "Cafés"),
    ],
)
def test_plurals_and_capitals_make_no_difference(one, other):
    assert chances("______", one) == chances("______", other) != chances("______", None)


@pytest.mark.parametrize(
    ("clue", "word"), [("fruit", "fruit"), ("birds", "bird"), ("sport", "sports")]
)
def test_a_word_of_the_clue_is_rarely_the_secret(clue, word):
    plain, told = (chances("_" * len(word), text, count=50_000)[word] for text in (None, clue))
    assert 0 < told < plain / 5


@pytest.mark.parametrize(
    "clue",
    ["", "  ", "zzqxv", "the", "it's a thing", "hard word", "not an animal", "?!", "42", "猫"],
)
def test_a_clue_that_tells_nothing_is_none(clue):
    assert ENGLISH.suggest("_____", clue=clue).clue is None
    assert chances("_____", clue) == chances("_____", None)


@given(st.text(max_size=40) | st.lists(st.sampled_from(["red", "bird's", "of", "x"])).map(" ".join))
def test_no_clue_changes_which_words_fit(clue):
    plain, told = (chances("_a__e", text, missed="st", count=1000) for text in (None, clue))
    assert told.keys() == plain.keys()
    assert min(told.values()) > 0


def test_the_search_does_not_play_as_if_the_clue_were_wrong():
    assert trace("zebra", Solver(), clue="African animal with stripes").misses == 0


def test_the_chance_to_win_is_that_of_the_letter_played():
    # With one life `c` hits three of these and wins one game in four, while `o` wins two.
    words = ["cat", "cap", "cod", "owl"]
    listed = WordList(words, categories=dict.fromkeys(words, "kurz"))
    advice = Solver(listed, lives=1).suggest("___", clue="kurz")
    assert (advice.clue, advice.letter) == ("kurz", "o")
    assert advice.win_chance == pytest.approx(0.5, abs=0.01)


def test_a_wrong_clue_cannot_strand_the_solver():
    assert trace("umbrella", Solver(), clue="African animal with stripes").won


def test_the_longest_clue_is_read():
    clue = " ".join(WordList.english().select(category="animals"))[:1000]
    assert ENGLISH.suggest("________", clue=clue).clue is not None


def test_the_chances_are_the_same_on_every_machine():
    # Only a change of the data or of the model may change these.
    pinned = {"tiger": 0.2779398016941011, "lions": 0.17181263400000032}
    assert chances("_____", "a large wild cat", count=2) == pinned


def test_a_category_added_to_the_built_in_list_counts_most():
    words = WordList.english().extended(WordList(["xqzzy"], categories={"xqzzy": "Tiere"}))
    assert chances("_____", "tiere", words)["xqzzy"] > 0.75


def test_weights_far_apart_still_give_chances():
    words = WordList({"tiger": 1e280, "table": 1e-300}, categories={"table": "x1"})
    assert sum(chances("_____", "x1", words).values()) == pytest.approx(1)


def test_english_words_in_any_list_are_understood():
    words = WordList(["table", "tiger", "chair", "spoon", "xqzzy", "polar bear", "spare tire"])
    assert leaders(1, "_____", "animal", words) == {"tiger"}
    assert leaders(1, "_____ ____", "animal", words) == {"polar bear"}
    assert leaders(1, "_____ ____", "car parts", words) == {"spare tire"}


def test_an_english_clue_tells_nothing_of_a_list_without_english_words():
    assert Solver(WordList(["кошка", "книга"])).suggest("_____", clue="animal").clue is None


def test_an_own_category_counts_more_than_meaning_and_weight():
    categories = {"table": "Animals", "chair": "furniture"}
    words = WordList({"table": 1, "tiger": 1000, "chair": 1000}, categories=categories)
    assert chances("_____", "animal", words)["table"] > 0.95
    assert chances("_____", "it's an animal", words)["table"] > 0.95


@pytest.mark.parametrize(
    ("clue", "category", "other"),
    [
        ("tier", "Tiere", "Möbel"),
        ("MOBEL", "Möbel", "Tiere"),
        ("животное", "Животные", "Мебель"),
        ("动物", "动物", "家具"),
        ("🐾", "🐾", "🪑"),
        ("week 2", "Week 2", "Week 12"),
        ("movie", "films", "books"),
    ],
)
def test_a_category_is_named_in_any_language(clue, category, other):
    words = WordList(["katze", "stuhl"], categories={"stuhl": category, "katze": other})
    assert chances("_____", clue, words)["stuhl"] > 0.95


def test_a_hint_is_matched_whole_or_in_part():
    hints = {
        "katze": "Ein Tier, das schnurrt",
        "pferd": "Ein Tier, das wiehert",
        "stuhl": "Ein Möbel",
    }
    words = WordList(list(hints), hints=hints)
    assert chances("_____", "ein Tier das wiehert", words)["pferd"] > 0.95
    assert chances("_____", "schnurrt", words)["katze"] > 0.8
    assert leaders(2, "_____", "Tiere", words) == {"katze", "pferd"}
    assert Solver(words).suggest("_____", clue="eine Pflanze").clue is None


def test_a_hint_that_gives_its_word_away_still_counts():
    words = WordList(["apple", "lemon"], hints={"lemon": "lemon tart"})
    assert chances("_____", "lemon tart", words)["lemon"] > 0.95


def test_the_rest_of_a_clue_chooses_within_a_category():
    fruit = ["lemon", "apple", "grape"]
    words = WordList([*fruit, "table"], categories=dict.fromkeys(fruit, "fruit"))
    assert leaders(1, "_____", "a sour yellow fruit", words) == {"lemon"}


def test_a_built_in_category_has_most_of_the_chance_and_not_all():
    members = set(WordList.english().select(category="animals"))
    told = chances("______", "animals", count=50_000)
    assert 0.5 < sum(chance for word, chance in told.items() if word in members) < 0.9


@pytest.mark.parametrize(
    "damage", [lambda content: content[:-1], lambda content: b"x" + content[1:], None]
)
def test_only_a_clue_needs_the_file_and_its_loss_is_one_line(tmp_path, damage):
    package = copy_package(tmp_path)
    file = package / "data" / "clues.bin"
    if damage:
        file.write_bytes(damage(file.read_bytes()))
    else:
        file.unlink()

    def run(*arguments):
        command = [sys.executable, "-m", "hangwise", "_____", "-s", "entropy", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert run().returncode == 0
    refused = run("-c", "animal")
    assert refused.returncode != 0
    [line] = refused.stderr.splitlines()
    assert "clues.bin" in line
