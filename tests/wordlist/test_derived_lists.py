"""Lists made from lists, and what a list says of its words."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
import hangwise
from hangwise import Board, HonestHangman, Solver, WordList, WordListError

PETS = WordList(
    {"Cat": 4, "dog": 2, "oak": 1, "Käse": 1},
    hints={"cat": "purrs"},
    categories={"CAT": "Animals", "dog": ["animals", "friends"], "oak": "trees"},
)
DERIVATIONS = {
    "uniform": lambda words: words.uniform(),
    "reweighted": lambda words: words.reweighted({"cat": 9}),
    "extended": lambda words: words.extended(["zzyzzx"]),
    "selected": lambda words: words.select(lengths=[3, 4, 5]),
    "respelt": lambda words: WordList(words, language="sv", accents="keep"),
    "annotated": lambda words: WordList(words, hints={"oak": "has acorns"}),
    "pickled": lambda words: pickle.loads(pickle.dumps(words.reweighted({}))),
}


def test_a_list_describes_itself_and_its_words():
    assert (PETS.lengths, PETS.categories) == ([3, 4], ["animals", "friends", "trees"])
    assert PETS.alphabet == "abcdefghijklmnopqrstuvwxyzä"
    assert list(PETS) == ["cat", "dog", "oak", "käse"]
    assert [PETS.category(word) for word in ("cat", "dog", "käse", "emu")] == [
        "animals",
        "animals",
        None,
        None,
    ]
    assert [PETS.spelling(word) for word in ("cat", "KÄSE", "Emu")] == ["Cat", "Käse", "Emu"]


def test_a_category_is_selected_by_name_and_a_wrong_one_lists_the_right_ones():
    assert list(PETS.select(category=" ANIMALS ")) == ["cat", "dog"]
    assert PETS.select(category="friends").category("dog") == "friends"
    with pytest.raises(WordListError, match="'animal': choose from animals, friends, trees"):
        PETS.select(category="animal")
    with pytest.raises(WordListError, match="has none"):
        WordList(["cat"]).select(category="animals")
    with pytest.raises(WordListError, match="no word"):
        PETS.select(category="trees", lengths=4)


def test_the_familiar_words_are_those_that_a_host_draws():
    english = WordList.english()
    familiar = english.select(familiar=True, lengths=4)
    assert list(familiar) == HonestHangman(length=4).candidates
    assert len(familiar) + len(english.select(familiar=False, lengths=4)) == len(
        english.select(lengths=4)
    )


@pytest.mark.parametrize("derive", DERIVATIONS.values(), ids=DERIVATIONS)
def test_a_derived_list_keeps_hints_categories_and_spellings(derive):
    words = derive(PETS)
    assert (words.hint("cat"), words.category("cat"), words.spelling("cat")) == (
        "purrs",
        "animals",
        "Cat",
    )
    assert list(words.select(category="friends")) == ["dog"]


@pytest.mark.parametrize("name", DERIVATIONS)
def test_a_derived_list_keeps_marks_and_phrase_weights(name):
    words = DERIVATIONS[name](WordList.english())
    assert words.screened
    assert words.is_offensive("shit")
    assert "shit" not in Solver(words, strategy="safe").suggest("sh_t").words()
    assert "shit" not in HonestHangman(words, length=4).candidates
    if name != "uniform":
        assert Solver(words, strategy="safe").suggest("___ ____").slots[0].words[0] == "the"


def test_reweighting_changes_only_the_words_named():
    words = PETS.reweighted({"DOG": 50, "oak": 0})
    assert [words.weight(word) for word in words] == [4, 50, 0.5, 1]
    assert PETS.weight("dog") == 2
    assert Solver(words).suggest("___").words() == ["dog", "cat", "oak"]
    assert WordList(["a", "b"]).reweighted({"b": 2}) == WordList({"a": 1, "b": 2})


def test_a_long_chain_of_weightings_is_no_deeper_than_one():
    words = WordList.english()
    for weight in range(1, 3000):
        words = words.reweighted({"a": weight})
    assert (words.weight("a"), words.weight("cat")) == (2999, WordList.english().weight("cat"))


@pytest.mark.parametrize(
    "make",
    [
        lambda: PETS.reweighted({"emu": 1}),
        lambda: PETS.reweighted({"cat": -1}),
        lambda: PETS.reweighted(["cat"]),
        lambda: WordList(["cat"], hints={"emu": "runs"}),
        lambda: WordList(["cat"], categories={"cat": 3}),
    ],
)
def test_a_note_on_no_listed_word_or_of_the_wrong_kind_is_refused(make):
    with pytest.raises(WordListError):
        make()


def test_an_added_word_can_be_found():
    words = WordList.english().extended(["Zorblax"])
    assert len(words) == len(WordList.english()) + 1
    assert Solver(words).suggest("_o___a_", "eisn").words().index("zorblax") < 10
    assert PETS.extended({"cat": 7, "emu": 3}) == WordList(
        {"cat": 7, "dog": 2, "oak": 1, "käse": 1, "emu": 3},
        hints={"cat": "purrs"},
        categories={"cat": "animals", "dog": ["animals", "friends"], "oak": "trees"},
    )
    assert not WordList(["cat"]).extended(["dog"]).weighted


def test_the_price_of_a_lost_game_does_not_depend_on_the_scale():
    words = {"ce": 7000, "da": 1, "df": 1, "dh": 1, "fc": 3}
    for divisor in (1, 3, 7, 1e-200, 3**0.5):
        scaled = {word: weight / divisor for word, weight in words.items()}
        assert Solver(scaled, lives=3).suggest("__").letter == "d"


@given(cases.positions(cases.dense_lists()), st.floats(1e-30, 1e30), st.integers(1, 4))
def test_the_scale_of_the_weights_never_matters(position, scale, lives):
    words, pattern, missed, denied = position
    board, scaled = Board(pattern, missed, denied=denied), {w: n * scale for w, n in words.items()}
    ours, theirs = (Solver(each, lives=lives).suggest(board).to_dict() for each in (scaled, words))
    # These alone are worked out in floating point.
    chances = [[each["chance"] for each in advice.pop("mistakes")] for advice in (ours, theirs)]
    assert chances[0] == pytest.approx(chances[1])
    assert ours == theirs


@pytest.mark.parametrize("scale", [1e-250, 1e250])
def test_a_mistake_is_found_at_any_scale(scale):
    words = {"bread": 3, "dread": 1, "trust": 1}
    (expected, *_) = hangwise.suggest("bre_d", "a", words=words).mistakes
    scaled = {word: weight * scale for word, weight in words.items()}
    (found, *_) = hangwise.suggest("bre_d", "a", words=scaled).mistakes
    assert (found.word, found.chance) == ("bread", pytest.approx(expected.chance))


@given(cases.dense_lists(), st.sampled_from(["wins", "misses"]))
def test_slight_weights_keep_their_proof_beside_a_huge_one(words, objective):
    heavy = "z" * len(min(words))
    slight = {word: weight * 1e-40 for word, weight in words.items()} | {heavy: 1}
    (found,) = hangwise.solve(slight, objective=objective, lives=2).results
    assert found.proven
    if objective == "misses":
        (whole,) = hangwise.solve(words | {heavy: 10**9}, objective=objective).results
        assert found.value * 1e40 == pytest.approx(whole.value)
