"""What was saved on a file that an earlier release read otherwise still opens.

Release 1.1.0 itself wrote saved-by-1.1.0.json.
"""

import json
from pathlib import Path

import pytest

from hangwise import Hangman, Series, WordList, verify
from hangwise.errors import SavedDataError
from list_files import load
from releases.samples import OWN

TESTS = Path(__file__).parents[1]
SAVED = json.loads((TESTS / "readers" / "saved-by-1.1.0.json").read_text(encoding="utf-8"))
SLASHES = SAVED["slashes"]


def resumes(saved, words):
    game = Hangman.from_json(saved["game"], words=words)
    assert sorted(game.words) == saved["words"]
    again = Hangman.from_json(game.to_json(), words=words)
    assert again.board == game.board
    return game.guessed == "e"


@pytest.mark.parametrize("name", SAVED["wild"])
def test_a_game_on_a_file_that_was_misread(name):
    assert resumes(SAVED["wild"][name], WordList.load(TESTS / "lists" / "wild" / name))


def test_a_game_a_series_and_a_tree_on_a_file_whose_slashes_and_dots_were_skipped():
    words = load(SLASHES["text"], "a.csv", language="es")
    assert set(words) - set(SLASHES["words"]) == {"alto/a", "e.t."}
    assert resumes(SLASHES, words)
    series = Series.from_json(SLASHES["series"], words=words)
    assert series.new_game().reveal() in SLASHES["words"]
    assert verify(SLASHES["tree"], words).ok


def test_a_game_on_a_list_to_which_such_entries_were_added():
    assert resumes(SLASHES["added"], WordList(["otter", "heron"]).extended(["and/or", "stoat"]))


def test_a_game_of_the_first_release():
    saved = json.loads((TESTS / "releases/1.0.0/saved/own.json").read_text(encoding="utf-8"))
    words = WordList(OWN | {"alto/a": 0.1})
    game = Hangman.from_json(saved["game: HonestHangman"]["file"], words=words)
    assert (game.reveal(), set(game.words)) == ("bread", set(WordList(OWN)))


def test_another_list_is_still_refused():
    with pytest.raises(SavedDataError, match="another word list"):
        Hangman.from_json(SLASHES["game"], words=WordList(["alto/a", "perro"], language="es"))
    with pytest.raises(SavedDataError, match="another word list"):
        Hangman.from_json(SLASHES["game"], words=WordList(["alto/a"], language="es"))
