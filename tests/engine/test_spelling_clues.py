"""Clues about spelling, sound and grammar, typos in a clue, and what advice says of them."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwise import Solver, WordList

ENGLISH = Solver(strategy="entropy")
OWN_WORDS = ["level", "zebra", "sheep", "night", "write", "boxes", "happy", "bring", "often"]
OWN = Solver(OWN_WORDS, strategy="entropy")


def told(clue, pattern="_____", solver=ENGLISH):
    return solver.suggest(pattern, clue=clue)


def favoured(clue, solver=OWN, pattern="_____"):
    """The entries that a clue leaves a real chance."""
    return {word for word, chance in told(clue, pattern, solver).chances() if chance > 0.03}


WORDINGS = {
    "starts with B": [
        *("starts with b", 'It begins with the letter "B".', "first letter: b", "a b word"),
        *("b is the first letter", "I'm thinking of a word starting with a B", "strats with b"),
    ],
    "starts with A": ["starts with a", "starts with an a", "the first letter is a"],
    "starts with B or C": ["starts with b or c", "begins with either b or c"],
    "starts with a vowel": ["starts with a vowel"],
    "does not start with S": ["doesn't start with s", "does not begin with an s"],
    "ends with ING": ["ends in -ing", "ending with ing", "the last three letters are ing"],
    "ends with X": ["last letter is x", "there is an x at the end", "ends in x"],
    "starts with B; ends with T": ["starts with b and ends with t", "starts with b, ends in t"],
    "letter 2 is A": ["the second letter is a", "2nd letter a"],
    "has Z": ["has a z in it", "contains z", "a word with the letter z", "there's a z"],
    "has Q; has U": ["contains the letters q and u", "has a q and a u"],
    "does not have E": ["no e", "doesn't have an e", "without the letter e", "it has no e's"],
    "does not have E or A": ["there's no e or a", "has neither e nor a"],
    "has 2 Es": ["two e's", "has 2 es"],
    "has a double letter": ["has a double letter", "double letters", "with a doubled letter"],
    "has a double O": ["double o", "two o's in a row"],
    "does not have a repeated letter": ["no repeated letters", "all letters are different"],
    "a palindrome": ["a palindrome", "reads the same backwards", "it's a palindrom"],
    "rhymes with cat": ["rhymes with cat", 'It rhymes with "cat"!', "ryhmes with cat"],
    "a plural": ["plural", "it's a plural"],
    "a plural; a noun": ["a plural noun"],
    "not a plural": ["singular", "it isn't plural"],
    "a verb": ["a verb", "It's a doing word"],
    "about animal; starts with Z": ["an animal beginning with z", "starts with z, an animal"],
    "about vegetable": ["vegtable", "a vegetabel"],
    "about elephant": ["elefant"],
}


@pytest.mark.parametrize(
    ("clue", "understood"), [(clue, key) for key, clues in WORDINGS.items() for clue in clues]
)
def test_the_usual_wordings_are_understood(clue, understood):
    advice = told(clue)
    assert (advice.clue, advice.understood, advice.not_understood) == (clue, understood, "")


@pytest.mark.parametrize(
    "clue",
    [
        *("starts with a bang", "ends in tears", "has a tail", "a Greek letter", "nursery rhymes"),
        *("sounds like a duck", "it describes a noun", "starts in fall", "has an x-ray"),
    ],
)
def test_a_description_is_not_taken_for_spelling(clue):
    assert told(clue).understood.startswith("about ")
    assert ";" not in told(clue).understood


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("starts with b", {"boxes", "bring"}),
        ("ends in t", {"night"}),
        ("has a z", {"zebra"}),
        ("no e", {"night", "happy", "bring"}),
        ("has a double letter", {"sheep", "happy"}),
        ("a palindrome", {"level"}),
        ("rhymes with kite", {"night", "write"}),
        ("a plural", {"boxes"}),
        ("an adverb", {"often"}),
        ("an anagram of braze", {"zebra"}),
        ("one syllable, starting with s", {"sheep"}),
        ("an animal that starts with z", {"zebra"}),
    ],
)
def test_a_claim_picks_the_words_of_an_own_list(clue, words):
    assert favoured(clue) == words


def test_a_rhyme_goes_by_sound():
    solver = Solver(["tough", "dough", "stuff", "bough"])
    assert favoured("rhymes with enough", solver) == {"tough", "stuff"}
    assert "frog" in told("rhymes with dog", "____").words(3)
    assert "cat" not in told("rhymes with cat", "___").words(10)


def test_a_subject_and_a_claim_work_together():
    assert told("an animal beginning with z").words(1) == ["zebra"]
    assert told("a fruit that rhymes with hair", "____").words(1) == ["pear"]


def test_a_typo_weighs_as_the_word_does():
    assert told("vegtable", "______").chances(20) == told("vegetable", "______").chances(20)


def test_a_typo_finds_a_category_in_any_language():
    words = WordList(["katze", "stuhl"], categories={"katze": "Haustiere", "stuhl": "Möbel"})
    assert favoured("Hausteire", Solver(words)) == {"katze"}


def test_letters_are_those_of_the_list_and_grammar_is_english():
    solver = Solver(WordList(["ñandú", "nieve", "nueve", "perro"], language="es"))
    assert favoured("starts with Ñ", solver) == {"ñandú"}
    assert favoured("rhymes with leve", solver) == {"nieve", "nueve"}
    advice = told("a verb that starts with p", solver=solver)
    assert (advice.understood, advice.not_understood) == ("starts with P", "a verb")


def test_a_category_that_reads_like_a_claim_is_still_a_category():
    words = WordList(["table", "write"], categories={"table": "verbs", "write": "nouns"})
    assert told("verbs", solver=Solver(words)).words(1) == ["table"]


@pytest.mark.parametrize(
    ("clue", "part"),
    [
        ("animal zzqx", "zzqx"),
        ("an animal, not a bird", "not a bird"),
        ("an animal with more vowels than consonants", "with more vowels than consonants"),
    ],
)
def test_the_part_that_was_not_understood_is_named(clue, part):
    advice = told(clue)
    assert (advice.understood, advice.not_understood) == ("about animal", part)
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert advice.to_dict()["not_understood"] == part


def test_without_a_clue_there_is_nothing_to_say():
    advice = ENGLISH.suggest("_____")
    assert (advice.understood, advice.not_understood, advice.names) == ("", "", [])


@pytest.mark.parametrize(("pattern", "unknown"), [("_____ _____", None), ("_______", 1)])
def test_a_named_letter_is_played_where_the_secret_is_no_entry(pattern, unknown):
    solver = Solver(unknown=unknown)
    assert told("starts with z", pattern, solver).letter == "z"
    hits = {odds.letter: odds.hit for odds in told("no e", pattern, solver).letters}
    assert 0 < hits["e"] < 0.05


def test_a_claim_that_the_board_refutes_is_dropped():
    assert told("starts with z", "s____ ____s", Solver()).letter != "z"


def test_a_phrase_has_no_use_for_a_rhyme():
    advice = told("has a q, and rhymes with cat", "_____ _____")
    assert (advice.understood, advice.not_understood) == ("has Q", "rhymes with cat")


PIECES = [
    *("starts with", "ends in", "no", "not", "has", "rhymes with", "double", "letter", "two"),
    *("a", "b", "e's", "'", ",", "or", "and", "plural", "name", "of", "Pokémon", "İ", "0", "vowel"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_no_claim_changes_which_words_fit(clue):
    plain, advice = (ENGLISH.suggest("_a__e", "st", clue=text) for text in (None, clue))
    assert (advice.count, advice.certain) == (plain.count, plain.certain)
    assert set(advice.words()) == set(plain.words())
    assert min(chance for _, chance in advice.chances()) > 0
