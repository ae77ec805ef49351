"""The bench tells each secret's own clue."""

import pytest

import hangwise
from commands import in_empty_folder, run, write_list  # noqa: F401
from hangwise import OptionError, WordList

CLUED = WordList(
    ["bat", "cat", "hat", "mat"],
    categories={"bat": "flying", "cat": "purring", "hat": "clothes", "mat": "floors"},
    hints={"bat": "it squeaks", "cat": "it miaows", "hat": "worn on top", "mat": "trodden on"},
)


@pytest.mark.parametrize("clues", ["category", "hint"])
@pytest.mark.parametrize("secrets", [None, CLUED])
def test_each_secret_comes_with_its_own_clue(clues, secrets):
    def likeliest(board, candidates):
        return candidates[0]

    for strategy in ("safe", likeliest):
        options = {"strategies": {"it": strategy}, "secrets": secrets, "unaided": True, "lives": 1}
        assert hangwise.bench(CLUED, **options).strategies["it"].won == 1
        assert hangwise.bench(CLUED, clues=clues, **options).strategies["it"].won == 4


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"clues": "riddle"}, OptionError, "category, hint"),
        ({"clues": "hint", "secrets": ["cat"]}, hangwise.WordListError, "no secret has a hint"),
        ({"clues": "category", "host": "minimax"}, OptionError, "its own words"),
    ],
)
def test_clues_that_cannot_be_given_are_refused(options, error, cause):
    with pytest.raises(error, match=cause):
        hangwise.bench(CLUED, **options)


@pytest.mark.parametrize("clues", ["category", "hint"])
def test_the_secrets_file_supplies_the_clues(clues):
    rows = ["word,category,hint", "bat,flying,it squeaks", "cat,purring,it miaows"]
    quiz = write_list(rows, "quiz.csv")
    arguments = ("bench", "-w", quiz, "--secrets", quiz, "-s", "safe", "--lives", 1, "--json")
    assert run(*arguments).json["strategies"]["safe"]["won"] == 1
    told = run(*arguments, "--clues", clues).json
    assert (told["clues"], told["strategies"]["safe"]["won"]) == (clues, 2)


def test_without_a_list_of_ones_own_the_column_options_describe_the_secrets():
    quiz = write_list(["word,tip,other", "zebra,striped animal,x"], "quiz.csv")
    arguments = ("bench", "--secrets", quiz, "-s", "safe", "--clues", "hint", "--hint-column")
    assert run(*arguments, "tip").status == 0
    assert "no secret has a hint" in run(*arguments, "none").err
