"""Games as JSON: they resume exactly, in every later release, or are refused."""

import copy
import json
import pickle
import sys
from functools import cached_property
from itertools import product
from pathlib import Path

import pytest

from hangwise import (
    Board,
    DishonestHangman,
    Hangman,
    HonestHangman,
    MinimaxHangman,
    SavedDataError,
    Status,
    WordList,
)
from hangwise.games import sealing

EIGHT = WordList(["apple", "bread", "chair", "dread", "melee", "treat", "trust", "wreck"])
# Written by the release that brought each version. They must never be changed or written anew.
VERSION_1 = Path(__file__).parent / "saved" / "version-1"
VERSION_2 = VERSION_1.with_name("version-2")


class Fickle(Hangman):
    def __init__(self, words, changes, **options):
        self.changes = changes
        super().__init__(words, **options)

    @cached_property
    def vowels(self):
        return set("aeiou")

    def secret_for_letter(self, letter, secret):
        if letter in self.vowels or not self.changes:
            return secret
        self.changes -= 1
        return self.choose(self.candidates)


def under_way(game):
    game.guess("z")
    game.guess_word("melee" if game.reveal() != "melee" else "apple")
    return game


def edited(saved, **changes):
    """With a checksum that is right again, so that the fields themselves are tested."""
    fields = json.loads(saved) | changes
    del fields["check"]
    fields = {name: value for name, value in fields.items() if value is not ...}
    return json.dumps(fields | {"check": sealing.checksum(fields)})


@pytest.mark.parametrize(
    "resume",
    [
        lambda game: Hangman.from_json(game.to_json(), list(EIGHT)),
        lambda game: type(game).from_json(game.to_json().encode(), EIGHT),
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
)
@pytest.mark.parametrize(
    "start",
    [
        lambda: HonestHangman(EIGHT, word="Unlisted Words", lives=9),
        lambda: DishonestHangman(EIGHT, length=5),
        lambda: MinimaxHangman(EIGHT, lives=9),
        lambda: Fickle(EIGHT, 4),
        lambda: DishonestHangman(EIGHT, give="ends"),
        lambda: Fickle(EIGHT, 4, give="vowels"),
    ],
)
def test_a_game_resumes_exactly(start, resume):
    def future(game):
        for _ in range(5):
            yield [(game.guess(letter), game.reveal(), game.lives_left) for letter in "qet"]
            game.select_word()

    game = under_way(start())
    twin = resume(game)
    assert (type(twin), twin.board, vars(twin).get("changes")) == (
        type(game),
        game.board,
        vars(game).get("changes"),
    )
    assert list(future(twin)) == list(future(game))


def test_a_game_on_the_built_in_list_is_small():
    game = DishonestHangman(length=8)
    game.guess("e")
    assert len(game.to_json()) < 600
    assert len(pickle.dumps(game)) < 800
    assert Hangman.from_json(game.to_json()).candidates == game.candidates


def test_a_game_of_thousands_of_guesses_is_saved_and_copied_whole():
    game = DishonestHangman(EIGHT, seed=1)
    for letters in product("fgijnoqv", repeat=4):
        game.guess_word("z" + "".join(letters))
    twins = Hangman.from_json(game.to_json(), EIGHT), pickle.loads(pickle.dumps(game))
    for twin in (*twins, copy.deepcopy(game)):
        assert (twin.board.misses, twin.candidates) == (8**4, list(EIGHT))
        assert twin.guess_word(twin.reveal()) == "miss"


def test_a_database_may_reorder_the_json():
    saved = under_way(DishonestHangman(EIGHT)).to_json()
    reordered = json.dumps(json.loads(saved), sort_keys=True, indent=2)
    assert Hangman.from_json(reordered, EIGHT).to_json() == saved


@pytest.mark.parametrize(
    ("name", "words", "host", "board", "status"),
    [
        ("honest", None, HonestHangman, Board("_-_a_ ____", "e"), Status.PLAYING),
        ("minimax", None, MinimaxHangman, Board("_____", "aeo"), Status.LOST),
        ("dishonest", EIGHT, DishonestHangman, Board("__e__", "t", denied=["dread"]), "playing"),
    ],
)
def test_version_1_still_opens(name, words, host, board, status):
    game = Hangman.from_json((VERSION_1 / f"{name}.json").read_bytes(), words)
    assert (type(game), game.board, game.status) == (host, board, status)


def test_version_2_still_opens():
    words = WordList(["Éclair", "écrous", "étoile"], language="fr", categories={"éclair": "food"})
    game = Hangman.from_json((VERSION_2 / "given.json").read_bytes(), words)
    view = game.view()
    assert game.board == Board("e__a_r", "e", denied=["ecrous"], given="er")
    assert (view.display, view.category, view.lives_left) == ("é__a_r", "food", 4)
    assert (game.play("eclair"), game.view().secret) == ("hit", "ÉCLAIR")


def test_a_word_that_an_old_game_denied_stays_denied():
    fields = {"secret": "star wars", "guesses": [{"word": "starwars"}], "lives": 6}
    game = Hangman.from_json(edited((VERSION_1 / "honest.json").read_text(), **fields))
    for resumed in (game, Hangman.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert (resumed.status, resumed.lives_left) == (Status.PLAYING, 5)
        assert resumed.guess_word("starwars") == "hit"


def test_a_host_may_keep_values_under_the_names_of_later_methods():
    game = Fickle(EIGHT, 1)
    game.category, game.view, game.play, game.give = "nouns", 1, 2, 3
    resumed = Hangman.from_json(game.to_json(), EIGHT)
    assert (resumed.category, resumed.guess("z")) == ("nouns", "miss")


def test_a_secret_that_has_left_the_built_in_list_still_plays():
    saved = edited(
        MinimaxHangman(length=5).to_json(),
        secret="qxzqj",
        guesses=[{"letter": "q"}, {"letter": "x"}],
    )
    game = Hangman.from_json(saved)
    for letter in "ezj":
        game.guess(letter)
    assert (game.status, game.missed, game.reveal()) == (Status.WON, "e", "qxzqj")


@pytest.mark.parametrize("other", [None, ["apple"], dict.fromkeys(EIGHT, 1) | {"apple": 2}])
def test_another_list_is_refused(other):
    with pytest.raises(SavedDataError, match="another word list"):
        Hangman.from_json(HonestHangman(EIGHT).to_json(), other)


def test_the_built_in_list_is_asked_for_by_name():
    with pytest.raises(SavedDataError, match="the built-in word list"):
        Hangman.from_json(HonestHangman().to_json(), EIGHT)


def test_a_newer_version_is_refused_before_all_else():
    with pytest.raises(SavedDataError, match="newer release"):
        Hangman.from_json('{"format": "hangwise game", "version": 4}', EIGHT)


def test_every_changed_or_lost_character_is_noticed():
    saved = under_way(DishonestHangman(EIGHT, lives=6, seed=1)).to_json()
    for place, character in enumerate(saved):
        changed = saved[:place] + chr(ord(character) ^ 1) + saved[place + 1 :]
        for damaged in (changed, saved[:place]):
            with pytest.raises(SavedDataError):
                Hangman.from_json(damaged, EIGHT)


@pytest.mark.parametrize(
    "junk", [None, 3, {}, "[]", "null", "{}", b"\xff", "[" * 100_000], ids=type
)
def test_junk_is_refused(junk):
    with pytest.raises(SavedDataError):
        Hangman.from_json(junk, EIGHT)


@pytest.mark.parametrize("value", [..., True, -1, 1.5, "", "?", [[]], {"_record": 1}])
def test_every_field_is_checked(value):
    saved = under_way(DishonestHangman(EIGHT)).to_json()
    takes_any = {bool: {"shows_accents", "given_up"}, str: {"typed_hint", "typed_category"}}
    for field in json.loads(saved).keys() - {"check", *takes_any.get(type(value), ())}:
        with pytest.raises(SavedDataError):
            Hangman.from_json(edited(saved, **{field: value}), EIGHT)


@pytest.mark.parametrize(
    "changes",
    [
        {"guesses": [{"letter": "e"}, {"letter": "e"}]},
        {"guesses": [{"letter": "ab"}]},
        {"guesses": [{"word": "bread"}, {"letter": "z"}]},
        {"guesses": [{"letter": "y"}, {"letter": "z"}], "lives": 1},
        {"hinted_after": 1},
        {"typed": "Dread"},
        {"category": "food"},
        {"opening": {"pattern": "d____", "given": "d", "free": ""}},
        {"opening": {"pattern": "_____", "given": "", "free": "e"}},
        {"attributes": {"guess": 1}},
        {"attributes": {"status": "won"}},
    ],
)
def test_a_game_that_cannot_have_happened_is_refused(changes):
    saved = HonestHangman(EIGHT, word="bread").to_json()
    with pytest.raises(SavedDataError, match="damaged"):
        Hangman.from_json(edited(saved, **changes), EIGHT)


def test_the_data_imports_nothing():
    saved = edited(HonestHangman(EIGHT).to_json(), host="colorsys:Host")
    sys.modules.pop("colorsys", None)
    with pytest.raises(SavedDataError, match="not defined"):
        Hangman.from_json(saved, EIGHT)
    assert "colorsys" not in sys.modules


def test_a_host_that_has_moved_resumes_through_its_class():
    saved = edited(Fickle(EIGHT, 2).to_json(), host="__main__:Fickle")
    assert Fickle.from_json(saved, EIGHT).changes == 2


def test_a_class_resumes_only_its_own_kind():
    with pytest.raises(SavedDataError, match="no HonestHangman"):
        HonestHangman.from_json(DishonestHangman(EIGHT).to_json(), EIGHT)


@pytest.mark.parametrize("value", [{1}, (1, 2), {1: 2}, float("nan"), object()])
def test_an_attribute_that_json_would_change_is_named(value):
    with pytest.raises(SavedDataError, match=r"Fickle\.changes"):
        Fickle(EIGHT, value).to_json()
