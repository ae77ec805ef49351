"""What a release saved opens whole, and says what it said then."""

import base64
import json
import lzma
import pickle
from pathlib import Path

import pytest

import hangwise
from commands import run
from hangwise import Hangman
from releases.accounts import account
from releases.samples import IN_OTHER_LETTERS, safe_solver, word_list

SAVED = [
    (f"{path.parts[-3]} {path.stem} {title}", path.stem, entry["file"], entry["said"])
    for path in sorted(Path(__file__).parent.glob("*/saved/*.json"))
    for title, entry in json.loads(path.read_text("utf-8")).items()
]


def each_saved(kind, lists=("",)):
    cases = [
        pytest.param(name, file, said, id=title)
        for title, name, file, said in SAVED
        if f" {kind}: " in title and name.startswith(lists)
    ]
    assert cases
    return pytest.mark.parametrize(("name", "file", "said"), cases)


@each_saved("game")
def test_a_game_resumes_and_goes_on_as_it_would_have(name, file, said):
    assert account(Hangman.from_json(file, word_list(name))) == said


@each_saved("game")
def test_a_resumed_game_can_be_saved_again(name, file, said):
    again = Hangman.from_json(file, word_list(name)).to_json()
    assert account(Hangman.from_json(again, word_list(name))) == said


@each_saved("series")
def test_a_series_resumes(name, file, said):
    assert account(hangwise.Series.from_json(file, word_list(name))) == said


@each_saved("assistant")
def test_an_assistant_resumes(name, file, said):
    assert account(hangwise.Assistant.from_json(file, solver=safe_solver(name))) == said


@each_saved("tree")
def test_a_tree_verifies(name, file, said):
    assert said["ok"]
    assert account(hangwise.verify(file, word_list(name))) == said


@each_saved("tree", ("built-in", "common-he", *(f"own-{name}" for name in IN_OTHER_LETTERS)))
def test_the_command_verifies_a_tree(name, file, said, tmp_path):
    (tree := tmp_path / "tree.json").write_text(json.dumps(file))
    kind, _, which = name.partition("-")
    options = ["--language", which] if kind == "common" else []
    if kind == "own":
        (words := tmp_path / "words.txt").write_text(
            "\n".join(IN_OTHER_LETTERS[which][2].split()), "utf-8"
        )
        options = ["-w", words]
    replays = run("verify", tree, *options, "--json").json["results"]
    assert [replay["words"] for replay in replays] == [each["words"] for each in said["results"]]


@each_saved("pickle")
def test_a_pickle_opens_and_can_be_pickled_again(name, file, said):
    data = lzma.decompress(base64.b64decode(file))
    assert account(pickle.loads(data)) == said
    value = pickle.loads(data)
    assert account(pickle.loads(pickle.dumps(value))) == said
    # These reach the fields that a class has gained since.
    assert repr(value)
    if hasattr(value, "to_dict"):
        assert json.dumps(value.to_dict())


def test_something_of_every_released_class_is_pickled():
    for names in Path(__file__).parent.glob("*/names.json"):
        classes = {
            name for name, shape in json.loads(names.read_text()).items() if "bases" in shape
        }
        titles = [title for title, *_ in SAVED if title.startswith(names.parent.name)]
        assert classes - {title.partition("pickle: ")[2] for title in titles} == {"Hangman"}
