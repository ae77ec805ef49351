"""Given and free letters, and what counts as a guess at the whole word."""

import pytest

from hangwise import Board, GuessError, Hangman, HonestHangman, OptionError, Outcome, Status, review
from hangwise.constants import GIVE_RULES
from hangwise.games import HOSTS


class Steady(Hangman):
    def secret_for_letter(self, letter, secret):
        return secret


EVERY_HOST = pytest.mark.parametrize("host", [*HOSTS.values(), Steady])


@EVERY_HOST
@pytest.mark.parametrize(
    ("give", "board"),
    [
        ("first", Board("e_______", given="e")),
        ("ends", Board("e______t", given="et")),
        ("vowels", Board("e_e__a__", free="aeiou")),
    ],
)
def test_every_host_gives_in_every_game(host, give, board):
    game = host(["elephant", "mix", "you"], length=8, give=give, lives=6)
    assert (game.board, game.guessed, game.lives_left) == (board, "", 6)
    game.guess("p")
    game.select_word()
    assert game.board == board


@EVERY_HOST
def test_a_given_letter_shows_the_rest_of_itself_or_misses(host):
    game = host(["elephant"], give="ends", lives=6)
    outcomes = [game.guess(letter) for letter in "etet"]
    assert outcomes == [Outcome.HIT, Outcome.MISS, Outcome.REPEAT, Outcome.REPEAT]
    assert (game.redacted, game.missed, game.lives_left) == ("e-e----t", "t", 5)
    assert [turn.outcome for turn in review(game)] == outcomes[:2]


def test_a_free_letter_is_a_repeat_whether_it_shows_or_not():
    game = HonestHangman(word="elephant", give="vowels", lives=1)
    assert [game.guess("e"), game.guess("o"), game.lives_left] == ["repeat", "repeat", 1]


@pytest.mark.parametrize("give", GIVE_RULES)
@pytest.mark.parametrize("secret", ["a", "ox", "eau", "i o u", "x-3", "aa"])
def test_a_secret_is_never_given_away_whole(give, secret):
    game = HonestHangman(word=secret, give=give)
    assert game.status is Status.PLAYING
    assert Hangman.from_json(game.to_json()).guess_word(secret) is Outcome.HIT


def test_an_unknown_rule_names_the_known():
    with pytest.raises(OptionError, match="first, ends, vowels"):
        HonestHangman(give="last")


@pytest.mark.parametrize("method", ["guess_word", "play"])
@pytest.mark.parametrize(
    ("secret", "typed"),
    [("Star Wars", "starwars"), ("route 66", "route"), ("mind the gap!", "mind the gap")],
)
def test_a_word_is_judged_by_its_letters_alone(method, secret, typed):
    game = HonestHangman(word=secret, lives=1)
    assert getattr(game, method)(typed) is Outcome.HIT
    assert (game.status, game.board.pattern) == (Status.WON, secret.lower())


@EVERY_HOST
def test_a_wrong_word_costs_one_life_however_it_is_spaced(host):
    game = host(["star wars"], lives=6)
    outcomes = [game.guess_word(word) for word in ("startrek", "star trek", "Star-Trek!")]
    assert (outcomes, game.board.denied) == (["miss", "repeat", "repeat"], ("star trek",))


@pytest.mark.parametrize("typed", ["hello everyone", "ab", "7", "", "st_r wars", "\ud800", None])
def test_a_slip_is_told_from_a_guess_and_costs_nothing(typed):
    game = HonestHangman(word="star wars", lives=1)
    before = game.to_json()
    assert game.is_slip(typed)
    with pytest.raises(GuessError):
        game.play(typed)
    assert game.to_json() == before
    assert not any(map(game.is_slip, ["Z", "é", "star trek", "STARTREK!"]))


def test_one_word_of_a_phrase_does_not_rule_the_secret_out():
    game = HOSTS["dishonest"](["star wars", "star trek"])
    assert (game.guess_word("star"), len(game.candidates)) == (Outcome.MISS, 2)
