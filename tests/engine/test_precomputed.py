"""What ships worked out beforehand is what the live engine works out."""

import random
from pathlib import Path

import pytest

import hangwise
from hangwise import Board, Solver, WordList

DATA = Path(hangwise.__file__).parent / "data"
LINES = [line.split("\t") for line in (DATA / "openings.tsv").read_text().splitlines()[:-1]]
OPENINGS = [line for line in LINES if set(line[0]) == {"_"} and not line[1]]
# Not the shipped list itself, so it has no book.
LIVE = WordList.english().reweighted({})


def test_the_letter_model_is_that_of_the_list():
    files = LIVE._engine.model_files()
    assert len(files) == 2
    is_current = all((DATA / name).read_bytes() == content for name, content in files)
    assert is_current, "run python -m data.engine.precomputed"


def test_the_book_plays_the_letters_of_the_live_search():
    for pattern, missed, letter, chance, _ in OPENINGS + random.Random(0).sample(LINES, 100):
        booked, live = (Solver(words).suggest(Board(pattern, missed)) for words in (None, LIVE))
        assert (booked.letter, booked.proven, booked.letters) == (
            live.letter,
            live.proven,
            live.letters,
        )
        if live.proven:
            assert booked.win_chance == live.win_chance
        if booked.unlisted <= 0.15:
            assert (booked.letter, booked.win_chance) == (letter, float(chance))


@pytest.mark.parametrize("length", [3, 4])
def test_the_stated_chance_is_what_best_goes_on_to_win(length):
    plain = [word for word in LIVE.select(lengths=length) if word.isalpha()]
    secrets = {word: LIVE.weight(word) for word in plain}
    won = hangwise.bench(LIVE, strategies="best", secrets=secrets, unknown=0).strategies["best"]
    assert hangwise.suggest("_" * length).win_chance == pytest.approx(
        won.weighted.win_rate, abs=1.1e-4
    )


@pytest.mark.parametrize("settings", [{"lives": 5}, {"effort": 1000}, {"strategy": "balanced"}])
def test_other_settings_do_without_the_book(settings):
    assert Solver(**settings).suggest("_____") == Solver(LIVE, **settings).suggest("_____")
