"""What teachers export from Quizlet, Anki and Word, and type into glossaries."""

import pytest

from hangwise import Board, HonestHangman, Solver, WordList
from list_files import hints, load, warned

CARDS = {"kettle": "boils water, slowly", "ice cream": "melts", "mitten": "warms a hand"}


@pytest.mark.parametrize("between_cards", ["\n", "\n\n", ";", "|", "###", " / "])
@pytest.mark.parametrize("in_a_card", ["\t", " - ", ": ", "=", "::", " ~ ", "@@", " ** "])
def test_quizlet_with_any_separators(in_a_card, between_cards):
    text = "".join(f"{word}{in_a_card}{hint}{between_cards}" for word, hint in CARDS.items())
    assert hints(load(text)) == CARDS


def test_quizlet_with_long_definitions():
    text = "kettle\tboils water\nand whistles;ladder\thas rungs;mitten\twarms a hand;"
    assert hints(load(text))["kettle"] == "boils water and whistles"
    bulleted = load("kettle\t- boils\n- whistles\nladder\t- leans\n")
    assert hints(bulleted) == {"kettle": "boils; whistles", "ladder": "- leans"}
    unclear = load("kettle\tboils water\nand whistles\nladder\thas rungs\n")
    assert '"and whistles" as entries; if they go on with a definition' in warned(unclear)


@pytest.mark.parametrize(
    ("form", "cards"),
    [
        ("{}\n{}\n\n", {"chien": "dog", "chat": "cat", "vache": "cow"}),
        ("{}\n{}\n", {"otter": "swims in rivers", "heron": "has long legs", "ox": "pulls a cart"}),
    ],
)
def test_cards_on_alternate_lines(form, cards):
    text = "".join(form.format(*card) for card in cards.items())
    words = load(text)
    assert hints(words) == cards
    assert "--column all takes every line" in warned(words)
    assert set(load(text, column="all")) == {*cards, *cards.values()}
    assert set(load(text, column=2)) == set(cards.values())


def test_short_and_long_titles_in_turn_are_no_cards():
    assert len(load("Up\nThe Lion King\nJaws\nBack to the Future\nAlien\nThe Big Sleep\n")) == 6


def test_each_gap_of_a_cloze_is_a_word_and_its_sentence_the_hint():
    words = load("A {{c1::kettle::pot}} boils, and {{c2::steam}} rises.\nA {{c1::ladder}} leans.\n")
    assert hints(words) == {
        "kettle": "A ___ boils, and ___ rises.",
        "steam": "A ___ boils, and ___ rises.",
        "ladder": "A ___ leans.",
    }


@pytest.mark.parametrize("bullet", ["o ", "o\t", "§ ", "Ø\t", "ü ", "\uf0b7\t", "·       "])
def test_words_bullets(bullet):
    words = load(f"Spelling words\n{bullet}because\n{bullet}friend\n{bullet}ice cream\n")
    assert set(words) == {"because", "friend", "ice cream"}


def test_an_article_is_no_bullet():
    assert "o gato" in load("o gato\na casa\no livro\n")
    assert "o gato" in load("o gato\no livro\n", language="pt")
    assert "give --language" in warned(load("o gato\no livro\n"))


@pytest.mark.parametrize("form", ["{}. {}", "{} {}", "1. {} - {}", "{}: {}", "{}\n{}", "{}\t{}"])
def test_a_word_followed_by_its_sentence(form):
    sentences = {"because": "I ran because I was late.", "friend": "She is my friend."}
    sentences["people"] = "Many people came, too."
    assert hints(load("\n".join(form.format(*pair) for pair in sentences.items()))) == sentences


@pytest.mark.parametrize(
    "form",
    [
        "- [{0}](https://example.org/{0}) - {1}",
        "{0}: {1} (https://example.org/{0})",
        "{0}\thttps://example.org/{0}\t{1}",
        "{0},{1},https://example.org/{0}",
    ],
)
def test_a_glossary_with_links(form):
    meanings = {"amble": "stroll", "bustle": "hurry", "dwindle": "shrink"}
    assert hints(load("\n".join(form.format(*pair) for pair in meanings.items()))) == meanings


def test_a_link_is_no_word():
    assert "(a link)" in warned(words := load("otter\nhttps://example.org/a\nheron\n"))
    assert set(words) == {"otter", "heron"}


@pytest.mark.parametrize(
    "lines", [["alto/a", "bajo/a", "rubio/a"], ["E.T.", "U.S.A.", "R.E.M."], ["AC/DC", "otter"]]
)
def test_entries_with_a_slash_or_dots_are_kept(lines):
    words = load("\n".join(lines))
    assert (set(words), warned(words)) == (set(map(str.lower, lines)), "")


@pytest.mark.parametrize(
    ("secret", "board", "typed"), [("alto/a", "____/_", r"____\/_"), ("E.T.", "_._.", "_._.")]
)
def test_slashes_and_dots_are_shown_from_the_start(secret, board, typed):
    words = WordList(["alto/a", "E.T.", "alto a", "otter"])
    game = HonestHangman(words, word=secret)
    assert game.board.pattern == Board.parse(typed).pattern == board
    assert Solver(words).suggest(game.board).words() == [secret.lower()]
    for letter in set(secret.lower()) - set("/."):
        game.guess(letter)
    assert game.status == "won"


@pytest.mark.parametrize("top", ["", "Values,\n"])
@pytest.mark.parametrize("first", ["Apple,red", "Apple,"])
def test_a_word_after_an_empty_row_is_no_heading(top, first):
    text = f"{top}Word,Hint\n{first}\nFig,soft\nLime,sour\n,\nMelon,\nCherry,small\nPlum,blue\n"
    assert set(load(text, "a.csv")) == {"apple", "fig", "lime", "melon", "cherry", "plum"}


def test_yamls_null_is_no_hint_but_may_be_a_word():
    assert hints(load('otter: null\nheron: "null"\nstoat: ~\n', "a.yaml")) == {"heron": "null"}
    words = load("words: ['null', otter]\nhints: [null, swims]\n", "a.yaml")
    assert (set(words), hints(words)) == ({"null", "otter"}, {"otter": "swims"})
