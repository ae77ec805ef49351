"""Several players in one series, typed secrets with their hints, and ranges of lengths."""

import pickle

import pytest

from hangwise import (
    GuessError,
    Hangman,
    HonestHangman,
    OptionError,
    Series,
    Status,
    WordList,
    WordListError,
    review,
)
from hangwise.games import HOSTS

WORDS = WordList(["ox", "cat", "bear", "otter", "badger", "giraffe"])
RHYMES = WordList(["bake", "cake", "fake", "lake", "make", "rake", "take", "wake"])
RESUMED = [
    lambda series: series,
    lambda series: Series.from_json(series.to_json(), series.game.words),
    lambda series: pickle.loads(pickle.dumps(series)),
]


def play_out(series, letters="etaoinshrdlcumwfgypbvkjxqz"):
    for letter in letters:
        if series.game.status is Status.PLAYING:
            series.play(letter)
    return series.game.reveal()


@pytest.mark.parametrize("resume", RESUMED)
def test_teams_take_turns_and_score_the_blanks_that_they_fill(resume):
    series = Series(WORDS, players=["Red", "Blue", "Green"], lives=6)
    series.new_game(word="otter")
    turns = []
    for guess in ["t", "z", "t", "o", "otter"]:
        turns.append(series.turn)
        series.play(guess)
        series = resume(series)
    assert turns == ["Red", "Blue", "Green", "Green", "Red"]
    assert list(series.scores.items()) == [("Red", 4), ("Blue", 0), ("Green", 1)]
    series.new_game()
    with pytest.raises(GuessError):
        series.play("far too long")
    assert series.turn == "Blue"
    series.pass_turn()
    series.give_up()
    series = resume(series)
    assert (series.turn, series.won, series.lost) == ("Green", 1, 1)
    assert series.game.view().secret in WORDS
    assert review(series.game) == []
    with pytest.raises(GuessError, match="over"):
        series.play("a")


@pytest.mark.parametrize("resume", RESUMED)
def test_friends_take_turns_to_set_and_a_round_is_one_point(resume):
    series = Series(WORDS, players=["Ann", "Bob"], lives=1)
    for setter, guesser, letters in [("Ann", "Bob", "ox"), ("Bob", "Ann", "oz")]:
        assert series.next_setter == setter
        series.new_game(word="ox", setter=setter)
        for letter in letters:
            series = resume(series)
            assert series.turn == guesser
            series.play(letter)
    assert series.scores == {"Ann": 0, "Bob": 2}


@pytest.mark.parametrize("players", [[], ["Ann"], "Ann", ["Ann", " Ann"], ["Ann", ""], [1, 2]])
def test_players_need_two_different_names(players):
    with pytest.raises(OptionError, match="players"):
        Series(WORDS, players=players)


def test_a_series_without_players_has_no_turns():
    series = Series(WORDS)
    with pytest.raises(GuessError, match="new_game"):
        series.play("a")
    series.new_game(word="cat")
    assert (series.play("a"), series.turn, series.scores) == ("hit", None, {})
    with pytest.raises(OptionError, match="players"):
        series.pass_turn()


def test_a_typed_secret_keeps_its_hint_and_category():
    game = HonestHangman(WORDS, word="heron", hint="wades", category="Water birds")
    assert (game.view().hint, game.hint(), game.category()) == (None, "wades", "Water birds")
    for resumed in (Hangman.from_json(game.to_json(), WORDS), pickle.loads(pickle.dumps(game))):
        assert resumed.view() == game.view()
        assert (resumed.play("heron"), len(review(resumed))) == ("hit", 1)
    game.select_word()
    assert (game.hint(), game.category()) == (None, None)
    assert Series(WORDS).new_game(word="heron", category="birds").view().category == "birds"
    with pytest.raises(OptionError, match="give word too"):
        HonestHangman(WORDS, hint="wades")


@pytest.mark.parametrize(
    ("secret", "hint", "shown"),
    [
        ("ladder", "Two ladders lean here", "Two ___s lean here"),
        ("ladder", "A stepLADDER", "A step___"),
        ("cat", "Cats, in a category of their own", "___s, in a category of their own"),
        ("ox", "An ox in a box of oxygen", "An ___ in a box of oxygen"),
        ("Käse", "Kase oder KÄSE", "___ oder ___"),
        ("ice cream", "Ice-cream is cold cream, not ice", "___ is cold ___, not ice"),
        ("кошка", "Чёрная кошка", "Чёрная ___"),
    ],
)
def test_a_hint_masks_its_secret_until_the_end(secret, hint, shown):
    listed = HonestHangman(WordList([secret], hints={secret: hint}))
    for game in (listed, HonestHangman([secret], word=secret, hint=hint)):
        assert (game.hint(), game.view().hint) == (shown, shown)
        game.guess_word(secret)
        assert game.view().hint == hint


@pytest.mark.parametrize("host", HOSTS)
def test_a_hinted_letter_never_misses(host):
    series = Series(RHYMES, host=host, lives=1, seed=3)
    game = series.new_game()
    while game.blanks:
        assert series.play(series.hint_letter()) == "hit"


@pytest.mark.parametrize("host", HOSTS)
def test_a_range_of_lengths(host):
    games = [HOSTS[host](WORDS, length=range(3, 6), seed=seed) for seed in range(30)]
    assert {game.blanks for game in games} == {3, 4, 5}
    assert Hangman.from_json(games[0].to_json(), WORDS).length == range(3, 6)
    series = Series.from_json(Series(WORDS, host=host, length=range(6, 99)).to_json(), WORDS)
    assert {series.new_game().blanks for _ in range(4)} == {6, 7}
    with pytest.raises(WordListError, match="length 8 to 9"):
        HOSTS[host](WORDS, length=range(8, 10))
    with pytest.raises(OptionError, match="like range"):
        HOSTS[host](WORDS, length=range(5, 5))


@pytest.mark.parametrize("resume", RESUMED)
@pytest.mark.parametrize("host", HOSTS)
def test_no_word_comes_twice_while_there_are_others(host, resume):
    words = RHYMES.extended(WORDS)
    series, secrets = Series(words, host=host, lives=26, seed=1, avoid=["CAT", "unlisted"]), []
    for _ in range(len(words)):
        series.new_game()
        series = resume(series)
        secrets.append(play_out(series))
    assert sorted(secrets[:-1]) == sorted(set(words) - {"cat"})


def test_a_word_that_is_seldom_drawn_still_comes_before_a_repeat():
    series = Series({"cat": 1, "dog": 1e-9}, lives=6, seed=1)
    assert [series.new_game().reveal() for _ in range(2)] == ["cat", "dog"]


@pytest.mark.parametrize("host", ["dishonest", "minimax"])
def test_fair_lives_still_suffice_against_a_cheat_that_avoids_words(host):
    series, secrets = Series(RHYMES, host=host, seed=2), set()
    for _ in range(8):
        game = series.new_game()
        while game.status is Status.PLAYING:
            series.play(series.solver.suggest(game.board).letter)
        secrets.add(game.reveal())
    assert (series.won, len(secrets)) == (8, 8)
