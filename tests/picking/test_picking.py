"""Ratings of secrets, and the hardest words."""

import json
import pickle
import random
from collections import Counter

import pytest

import hangwise
from hangwise import FileError, OptionError, Solver, WordList, WordListError, _core, pick, rate
from hangwise._support.shipped import SHIPPED
from hangwise.picking import stored
from hangwise.picking.panel import SEATS, Panel

RHYMES = [f"{first}at" for first in "bcfhmprsv"]
SMALL = [*RHYMES, "cot", "owl", "eel", "jazz", "fizz", "tree", "elephant", "ice cream", "yo-yo"]
ENGLISH = WordList.english()


def crowd_misses(words, guessers, secrets, threads=1):
    misses = _core.FallibleGuessers(words._engine, SHIPPED, guessers).misses(secrets, threads)
    return [list(misses[start:][: len(guessers)]) for start in range(0, len(misses), len(guessers))]


def some_words(seed, count=60):
    draw = random.Random(seed)
    return {"".join(draw.choices("abcdefgh", k=4)): draw.uniform(1, 9) for _ in range(count)}


def named(ratings):
    return [rating.word for rating in ratings]


class TestGuessers:
    def test_letters_are_drawn_by_a_power_of_their_chance(self):
        # On "_", b has three times a's chance: a is missed unless it is drawn first.
        words = WordList({"a": 1, "b": 3})
        for care, share in (1, 3 / 4), (2, 9 / 10):
            (misses,) = crowd_misses(words, [(0.0, care, seed) for seed in range(4000)], ["a"])
            assert set(misses) == {0, 1}
            assert sum(misses) / 4000 == pytest.approx(share, abs=0.02)

    def test_the_most_careful_plays_the_likeliest_hit(self):
        words = WordList({f"{first}at": 2.0**-place for place, first in enumerate("vbmch")})
        secrets = ["vat", "bat", "mat", "cat", "hat"]
        assert crowd_misses(words, [(0.0, 255, 0)], secrets) == [[0], [1], [2], [3], [4]]

    def test_letter_frequency_ignores_the_board_until_a_letter_is_noticed(self):
        words = WordList(["ab", "ac", "abd", "abcd", "abce", "z"])
        # a, b, c, d, and e or z: the only word of its length costs at least four misses.
        ((never, soon),) = crowd_misses(words, [(None, 255, 0), (0.9, 255, 0)], ["z"])
        assert (never in (4, 5), soon) == (True, 0)

    @pytest.mark.parametrize("seed", range(3))
    def test_a_game_is_the_same_alone_and_among_others(self, seed):
        words = WordList(some_words(seed))
        guessers = [(notice, 2, n) for notice in (None, 0.8, 0.0) for n in range(4)]
        secrets = [*words, "zzzz", "ab cd", next(iter(words))]
        alone = [
            [crowd_misses(words, [guesser], [secret])[0][0] for guesser in guessers]
            for secret in secrets[-12:]
        ]
        for threads in 1, 3:
            assert crowd_misses(words, guessers, secrets, threads)[-12:] == alone

    def test_every_secret_meets_all_seats(self):
        panel = Panel(ENGLISH, 0)
        games = panel.games(["jazz", "blorft", "ice cream"], 4)
        assert [len(misses) for misses in games] == [SEATS] * 3 == [100] * 3


class TestRate:
    def test_a_rating_sums_up_the_games(self):
        words = WordList(SMALL)
        games = {word: Panel(words, 0).games([word], 3)[0] for word in words if len(word) == 3}
        for word, misses in games.items():
            rating = rate(word, words, lives=3)
            assert misses[-1] == hangwise.trace(word, Solver(words)).misses
            assert rating.misses == sum(misses) / 100
            assert rating.survives == sum(count >= 3 for count in misses) / 100
            assert rating.harder_than == sum(sum(m) < sum(misses) for m in games.values()) / 12

    def test_jazz_is_hard_and_difficult_is_easy(self):
        jazz, difficult = rate("jazz"), rate("difficult")
        assert jazz.misses > 3 * difficult.misses
        assert jazz.survives > 0.7 > 0.2 > difficult.survives
        assert jazz.harder_than > 0.95

    def test_an_unlisted_word_and_a_phrase(self):
        assert rate("blorft").misses > rate("bottle").misses > rate("Happy Birthday!").misses > 0
        assert 0 <= rate("a b c d e f g h i j k l", SMALL).harder_than <= 1

    def test_lives_change_only_how_often_it_survives(self):
        ratings = [rate("vat", SMALL, lives=lives) for lives in (1, 4, 8, None)]
        assert len({(rating.misses, rating.harder_than) for rating in ratings}) == 1
        assert [r.survives for r in ratings] == sorted({r.survives for r in ratings}, reverse=True)
        assert ratings[-1].survives == 0

    def test_a_seed_draws_other_guessers_of_the_same_kinds(self):
        first, other = rate("wax"), rate("wax", seed=7)
        assert first != other
        assert first.misses == pytest.approx(other.misses, abs=1.5)
        assert rate("wax") == first

    def test_a_word_is_named_as_the_list_spells_it(self):
        words = WordList(["été", "ami", "eau"], language="fr")
        assert rate("ETE", words) == rate("été", words) in pick(words)

    def test_a_rating_is_a_value(self):
        rating = rate("cat", SMALL)
        assert pickle.loads(pickle.dumps(rating)) == rating
        assert repr(rating).startswith("Rating(word='cat', misses=")
        assert hangwise.Rating(**json.loads(json.dumps(rating.to_dict()))) == rating

    @pytest.mark.parametrize("secret", ["", "123", "a_c", "кот", "a" * 300, 5, None])
    def test_what_cannot_be_played_is_refused(self, secret):
        with pytest.raises(WordListError):
            rate(secret, SMALL)


class TestPick:
    @pytest.mark.parametrize("seed", [0, 5])
    def test_it_is_every_rating_hardest_first(self, seed):
        entries = {**some_words(seed, 25), **dict.fromkeys(SMALL, 2)}
        words = WordList(entries)
        each = [rate(word, words, seed=seed, lives=4) for word in words]
        each.sort(key=lambda rating: (-rating.misses, rating.word))
        assert pick(entries, count=1000, seed=seed, lives=4) == each
        assert pick(words, count=3, seed=seed, lives=4) == each[:3]

    def test_the_built_in_list_offers_familiar_words(self):
        ratings = pick(length=5, count=20)
        assert ratings == [rate(word) for word in named(ratings)]
        assert ratings == sorted(ratings, key=lambda rating: -rating.misses)
        assert set(named(ratings)) <= set(ENGLISH.select(familiar=True, lengths=5))
        assert len(ratings) == 20
        assert ratings[-1].harder_than > 0.98

    def test_a_list_grown_from_it_is_played_afresh(self):
        words = ENGLISH.extended(["qxz"])
        ratings = pick(words, length=3, count=1000)
        assert rate("qxz", words) in ratings
        assert len(ratings) == len(ENGLISH.select(familiar=True, lengths=3)) + 1

    def test_a_category(self):
        animals = ENGLISH.select(category="animals")
        assert all(word in animals for word in named(pick(animals)))

    def test_each_tile_is_used_once(self):
        assert set(named(pick(SMALL, letters="ZAJ zt,c"))) == {"jazz", "cat"}
        assert set(named(pick(SMALL, letters="zajtc"))) == {"cat"}
        assert set(named(pick(SMALL, letters=["z", "a", "j", "?"], length=4))) == {"jazz"}
        assert named(pick(SMALL, letters="ooyy")) == ["yo-yo"]
        assert named(pick(WordList(["été", "ami"], language="fr"), letters="Éet")) == ["été"]
        for word in named(pick(letters="aefjkuwyl", count=50)):
            assert Counter(word) <= Counter("aefjkuwyl")

    def test_offensive_words_stay_out_of_an_own_list_too(self):
        assert ENGLISH.is_offensive("fuck")
        assert named(pick(["fuck", "fuck off", "duck"])) == ["duck"]

    @pytest.mark.parametrize(
        ("words", "options", "reason"),
        [
            (SMALL, {"length": 7}, "the lengths are 3-5, 8-9"),
            (None, {"length": 20}, "no familiar word of length 20; their lengths are 2-"),
            (SMALL, {"letters": "jaz"}, "from the letters jaz: each is used once"),
            (SMALL, {"letters": "cat", "length": 4}, "of length 4 .* they are too few"),
            (["fuck"], {}, "offensive"),
        ],
    )
    def test_it_says_why_nothing_fits(self, words, options, reason):
        with pytest.raises(WordListError, match=reason):
            pick(words, **options)

    @pytest.mark.parametrize(
        "options",
        [
            *({"letters": letters} for letters in ("", "ab3", 5)),
            *({name: 0} for name in ("count", "length", "lives", "progress")),
            {"seed": -1},
        ],
    )
    def test_bad_options(self, options):
        with pytest.raises(OptionError):
            pick(SMALL, **options)

    def test_progress_counts_lengths(self):
        calls = []
        pick(SMALL, length=range(3, 5), progress=lambda *call: calls.append(call))
        assert calls == [(0, 2), (1, 2)]


class TestStored:
    @pytest.mark.parametrize("length", ENGLISH._engine.host_lengths())
    def test_it_is_what_the_guessers_play(self, length):
        """If not, run data/engine/ratings.py."""
        panel = Panel(ENGLISH, stored.SEED)
        spellings = panel.familiar(length)
        step = len(spellings) // 40 + 1
        best, crowd = stored.read(length, len(spellings))
        assert best[::step] == panel.play_best(spellings[::step])
        assert crowd[::step] == [sum(misses) for misses in panel.play_crowd(spellings[::step])]

    def test_a_file_for_another_list_is_named(self):
        with pytest.raises(FileError, match=r"ratings\.tsv is for another"):
            stored.read(3, 2)


def test_a_long_list_is_sampled_for_a_rank_near_the_exact_one(monkeypatch):
    def rated(**options):
        return rate("mild", WordList(list(WordList.english().select(lengths=4))[::8]), **options)

    exact, told = rated(), []
    monkeypatch.setattr("hangwise.picking.panel._MOST_RIVALS", 300)
    monkeypatch.setattr("hangwise.picking.panel._SAMPLED_RIVALS", 300)
    sampled = rated(progress=lambda done, rivals: told.append(rivals))
    assert 200 < told[0] <= 300
    assert sampled.misses == exact.misses
    assert sampled.harder_than == pytest.approx(exact.harder_than, abs=0.07)
