"""Clues, phrases and categories in the languages that have their own words."""

import pickle
from functools import cache

import pytest

from hangwise import HonestHangman, Series, Solver, WordList, trace
from hangwise._support.shipped import SCREENED
from hangwise.wordlist.vocabulary.letters import LETTERS

pytest.importorskip("wordfreq")
for_language = cache(WordList.for_language)


def first(code, pattern, clue=None, count=1, missed=""):
    solver = Solver(for_language(code), strategy="entropy")
    return solver.suggest(pattern, missed, clue=clue).words(count)


# Clues


@pytest.mark.parametrize(
    ("code", "clue", "pattern", "secret"),
    [
        ("de", "ein Tier", "_i_e_", "tiger"),
        ("de", "Säugetiere", "_a_e_", "kamel"),
        ("es", "un árbol", "_o__e", "roble"),
        ("es", "arbol", "_o__e", "roble"),
        ("fr", "c'est une boisson", "__a__a__e", "champagne"),
        ("fr", "des pains", "_a__e__e", "baguette"),
        ("it", "parte dell'automobile", "_o_o_e", "motore"),
        ("nl", "een kleur", "__oe_", "groen"),
        ("pl", "planeta", "_a____", "saturn"),
        ("pt", "uma bebida", "_e__e_a", "cerveja"),
        ("ru", "африканское животное с полосками", "_____", "зебра"),
        ("de", "a musical instrument", "_a___", "harfe"),
        ("fr", "dog", "_____", "chien"),
        ("ru", "a planet", "______", "юпитер"),
    ],
)
def test_a_clue_in_the_language_or_in_english_brings_the_secret_forward(
    code, clue, pattern, secret
):
    told, untold = (first(code, pattern, each, count=10_000) for each in (clue, None))
    assert told.index(secret) < 5
    assert told.index(secret) <= untold.index(secret)
    assert told[:10] != untold[:10]


def test_a_word_of_the_language_is_not_taken_for_english():
    assert set(first("de", "_____", "Tier", 10)).isdisjoint(["level", "tower", "stufe", "tiere"])
    assert "toxin" in first("de", "_____", "Gift", 10)


def test_a_plainly_english_clue_is_english_throughout():
    assert {"kappe", "mütze"} <= set(first("de", "_____", "a kind of hat", 5))


def test_a_clue_is_bridged_on_your_own_list_too():
    words = WordList(["chats", "table", "pomme", "velos"], language="fr")
    solver = Solver(words)
    assert [solver.suggest("_____", clue=clue).words(1) for clue in ("un fruit", "animaux")] == [
        ["pomme"],
        ["chats"],
    ]


def test_a_clue_tells_nothing_where_no_meanings_are_known():
    assert Solver(for_language("hr")).suggest("_____", clue="pas").clue is None


# Phrases


@pytest.mark.parametrize(
    ("code", "pattern", "reading"),
    [
        ("es", "_a _asa _e _a_e_", "la casa de papel"),
        ("es", "_al _ _imienta", "sal y pimienta"),
        ("it", "_'ara_osta", "l'aragosta"),
        ("it", "la fine _ell'anno", "la fine dell'anno"),
        ("it", "_itta' _e__hia", "città' vecchia"),
        ("fr", "_'est l'ea_", "c'est l'eau"),
        ("fr", "a__o_r_'__i", "aujourd'hui"),
        ("fr", "_ran_-_ere", "grand-mère"),
        ("de", "Ü_un_ _a__t _en _eiste_", "übung macht den meister"),
        ("pl", "_ _omu", "w domu"),
        ("pt", "_ rei _ea_", "o rei leão"),
        ("ru", "_ойна _ м_р", "война и мир"),
        ("ca", "_'ai_ua", "l'aigua"),
        ("sv", "_ _or_o_", "i morgon"),
    ],
)
def test_a_phrase_is_read_as_the_language_is_spoken(code, pattern, reading):
    assert first(code, pattern) == [reading]


def test_an_elided_article_costs_no_more_than_the_word():
    solver = Solver(for_language("it"))
    assert trace("l'aragosta", solver).misses <= trace("aragosta", solver).misses + 1


def test_the_kind_of_a_known_phrase_may_be_named():
    def chance(clue):
        advice = Solver(for_language("it")).suggest("__ ____ _ _____", clue=clue)
        return dict(advice.chances(50))["la vita e bella"]

    assert chance("un film") > chance(None) > chance("proverbio")


def test_known_phrases_follow_the_accents_of_the_list():
    solver = Solver(WordList.for_language("de", accents="fold"))
    assert solver.suggest("u_u__ _a___ _e_ _ei__e_").words(1) == ["übung macht den meister"]


# Categories


@pytest.mark.parametrize("code", SCREENED)
def test_a_language_has_categories_to_play_and_to_be_told(code):
    words = for_language(code)
    solver = Solver(words, strategy="entropy")
    assert len(words.categories) >= 20
    members = {name: [] for name in words.categories}
    for spelling, names in zip(words, words._engine.categories(), strict=True):
        for name in names.splitlines():
            members[name].append(spelling)
    for name, secrets in members.items():
        assert len(secrets) >= 40, name
        assert not any(map(words.is_offensive, secrets))
        assert set(filter(str.isalpha, "".join(secrets))) <= set(LETTERS[code])
        assert solver.suggest("_____", clue=name).clue == name


def test_a_series_deals_from_a_category():
    words = for_language("fr")
    game = Series(words, category="animaux", seed=1).new_game()
    assert game.reveal() in words.select(category="animaux")


def test_german_nouns_are_revealed_with_their_capital():
    words = for_language("de")
    spelt = [words.spelling(word) for word in ("katze", "freiheit", "strauß", "kaufen", "schön")]
    assert spelt == ["Katze", "Freiheit", "Strauß", "kaufen", "schön"]
    game = HonestHangman(words.select(category="Tiere"), seed=1)
    assert game.reveal(spelt=True)[0].isupper()


def test_a_list_is_pickled_by_name():
    words = for_language("hr")
    assert len(pickle.dumps(words)) < 1000
    assert pickle.loads(pickle.dumps(words)) == words
