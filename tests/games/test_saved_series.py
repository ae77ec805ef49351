"""A series as JSON: it resumes exactly, in every later release, or is refused."""

import json
import pickle
from pathlib import Path

import pytest

from hangwise import Board, SavedDataError, Series, Status, WordList
from hangwise.games import HOSTS, sealing

KINDS = {"apple": "food", "bread": "food", "treat": "food", "chair": "things", "wreck": "things"}
WORDS = WordList([*KINDS, "dread", "melee", "trust"], categories=KINDS)
# Written by the release that brought this version. It must never be changed or written anew.
VERSION_1 = Path(__file__).parent / "saved" / "series-version-1.json"


def rounds(series, count, resume=lambda series: series):
    for _ in range(count):
        series.new_game()
        for letter in "etzxqyjkvlpsuhwcadbmri":
            series = resume(series)
            if series.game.status is Status.PLAYING:
                series.game.guess(letter)
                advice = series.solver.suggest(series.game.board)
                yield series.game.view(), advice.letter, advice.clue, series.won, series.lost


@pytest.mark.parametrize(
    "resume",
    [
        lambda series: Series.from_json(series.to_json(), WORDS),
        lambda series: pickle.loads(pickle.dumps(series)),
    ],
)
@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(
    "options", [{"difficulty": "hard", "lives": 15}, {"category": "food", "give": "first"}]
)
def test_a_series_resumes_exactly(host, options, resume):
    def series():
        return Series(WORDS, host=host, seed=1, **options)

    assert list(rounds(resume(series()), 4, resume)) == list(rounds(series(), 4))


def test_version_1_still_opens():
    series = Series.from_json(VERSION_1.read_bytes(), WORDS)
    assert (series.host, series.lives, series.won, series.lost) == ("honest", 6, 1, 1)
    assert series.game.board == Board("t___t", "z", given="t")
    assert (series.game.view().category, series.game.play("treat"), series.won) == (
        "food",
        "hit",
        2,
    )
    assert series.new_game().view().category == "food"


def test_a_saved_series_stops_growing():
    series, sizes = Series(lives=6, length=7, seed=1), []
    for _ in range(3):
        for _ in range(120):
            game = series.new_game()
            game.guess_word(game.reveal())
        series = Series.from_json(series.to_json())
        sizes.append(len(series.to_json()))
    assert (len(set(sizes)), series.won) == (1, 360)


@pytest.mark.parametrize("value", [..., -1, 1.5, "", "?", [[]], {"_record": 1}])
def test_every_field_is_checked(value):
    fields = json.loads(VERSION_1.read_bytes())
    del fields["check"]
    for name in fields:
        edited = {key: each for key, each in (fields | {name: value}).items() if each is not ...}
        with pytest.raises(SavedDataError):
            Series.from_json(json.dumps(edited | {"check": sealing.checksum(edited)}), WORDS)


@pytest.mark.parametrize(
    ("saved", "words", "cause"),
    [
        (Series(WORDS).to_json(), ["apple"], "another word list"),
        (Series(WORDS).to_json().replace("honest", "minimax"), WORDS, "checksum"),
        (Series(WORDS).new_game().to_json(), WORDS, "not a saved series"),
        ('{"format": "hangwise series", "version": 3}', WORDS, "newer release"),
    ],
    ids=range(4),
)
def test_what_cannot_be_resumed_is_named(saved, words, cause):
    with pytest.raises(SavedDataError, match=cause):
        Series.from_json(saved, words)
