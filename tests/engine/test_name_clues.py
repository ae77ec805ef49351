"""Clues that ask for a name."""

import math
import pickle
from collections import Counter
from pathlib import Path

import pytest

import hangwise
from hangwise import Solver, WordList, trace

SOLVER = Solver()
QUICK = Solver(strategy="entropy")
NAMES = (Path(hangwise.__file__).parent / "data" / "names.tsv").read_text(encoding="utf-8")
KINDS = [line.split("\t") for line in NAMES.partition("\n\n")[0].splitlines()]


@pytest.mark.parametrize(
    ("clue", "understood"),
    [
        ("it's a Pokémon", "a Pokémon"),
        ("pokeman", "a Pokémon"),
        ("A girl's name", "a girl's name"),
        ("the name of a boy", "a boy's name"),
        ("someone's name", "a name"),
        ("breeds of dogs", "a breed of dog"),
        ("a band name", "a band"),
        ("a villain from Star Wars", "a name from Star Wars"),
        ("a yellow Pokemon starting with p", "a Pokémon; about yellow; starts with P"),
        ("Skyrim", "an unfamiliar name"),
        ("a flower name", "about flower, name"),
        ("another name for a car", "about name, car"),
        ("where a singer stands", "about singer, stands"),
        ("a rubber band", "about rubber, band"),
    ],
)
def test_a_kind_is_asked_for_by_its_words(clue, understood):
    assert QUICK.suggest("_____", clue=clue).understood == understood


def test_every_ask_leads_to_its_own_kind():
    kinds = [(label, asks) for label, _, _, asks, lists in KINDS[:-1] if lists]
    assert len(kinds) >= 40
    read = {
        (label, ask): QUICK.suggest("___", clue=ask).understood
        for label, asks in kinds
        for ask in asks.split(",")
    }
    assert {key: said for key, said in read.items() if said != key[0]} == {}


@pytest.mark.parametrize(
    ("secret", "clue"),
    [
        ("toxtricity", "a Pokémon"),
        ("buckbeak", "from Harry Potter"),
        ("koenigsegg", "a car brand"),
        ("kylian mbappe", "a footballer"),
        ("skibidi", "slang"),
    ],
)
def test_a_name_that_the_list_lacks_is_found(secret, clue):
    assert secret not in SOLVER.words
    assert trace(secret, SOLVER, clue=clue).misses <= 3 < trace(secret, SOLVER).misses


def test_names_are_unlisted_and_change_no_count():
    plain, told = (QUICK.suggest("_a__os", clue=clue) for clue in (None, "a Pokémon"))
    assert (told.count, set(told.words())) == (plain.count, set(plain.words()))
    names = dict(told.names)
    assert names.keys() == {"zapdos", "tauros", "latios"}
    assert set(told.guesses[:3]) == names.keys()
    assert sum(names.values()) < told.unlisted
    assert told.unlisted + sum(chance for _, chance in told.chances()) == pytest.approx(1)
    assert pickle.loads(pickle.dumps(told)).names == told.names


def test_the_odds_among_names_are_those_of_a_plain_count():
    advice = QUICK.suggest("_a__os", clue="a Pokémon")
    names = dict(advice.names)
    rest = 1 - sum(names.values())
    assert rest < 0.05
    for letter, hit, bits in advice.letters:
        answers = Counter()
        for name, chance in names.items():
            answers[tuple(c == letter for c in name)] += chance
        assert hit == pytest.approx(sum(p for at, p in answers.items() if any(at)), abs=rest)
        assert bits == pytest.approx(-sum(p * math.log2(p) for p in answers.values()), abs=0.35)


def test_a_claim_chooses_among_the_names():
    assert QUICK.suggest("_a__os", clue="a Pokémon starting with z").names[0][0] == "zapdos"


def test_listed_members_lead_the_words():
    assert {"poodle", "beagle"} <= set(QUICK.suggest("______", clue="a dog breed").words(4))
    assert not {"actress", "herself"} & set(QUICK.suggest("_______", clue="girl's name").words(50))


@pytest.mark.parametrize("clue", ["a Snorblat", "a Finnish surname", "a Moomin character"])
def test_a_kind_that_is_hardly_known_lowers_the_chance_to_win(clue):
    plain, told = (SOLVER.suggest("_o___e_", clue=text) for text in (None, clue))
    assert plain.unlisted < 0.1 < 0.3 < told.unlisted
    assert told.win_chance < 0.75 < plain.win_chance
    assert not told.proven


def test_a_wrong_kind_cannot_strand_the_solver():
    assert trace("umbrella", Solver(lives=None), clue="a Pokémon").won


def test_a_secret_that_must_be_listed_is_no_unlisted_name():
    advice = Solver(unknown=0).suggest("_a__os", clue="a Pokémon")
    assert (advice.names, advice.unlisted) == ([], 0)


def test_an_own_list_gains_no_names_but_its_members_gain_weight():
    advice = Solver(WordList(["zapdos", "garden", "window"])).suggest("______", clue="a Pokémon")
    assert (advice.count, advice.names, advice.unlisted) == (3, [], 0)
    assert advice.words(1) == ["zapdos"]


def test_a_known_name_is_not_taken_for_a_mistake():
    assert QUICK.suggest("d_wgong").mistakes
    advice = QUICK.suggest("d_wgong", clue="a Pokémon")
    assert (advice.names[0][0], advice.mistakes) == ("dewgong", [])
