"""Boards: the exact form, and patterns as people type them."""

import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, BoardError, Solver


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("?la???g", "_la___g"),
        ("_la___g", "_la___g"),
        (".la...g", "_la___g"),
        ("*la***g", "_la___g"),
        ("_LA___G", "_la___g"),
        ("? l a ? ? ? g", "_la___g"),
        ("  _la___g\n", "_la___g"),
        ("--e--e-", "__e__e_"),
        ("- - e -", "__e_"),
        ("_-___", "_-___"),
        ("?-???", "_-___"),
        ("_ - _ _ _", "_-___"),
        ("___'_", "___'_"),
        ("___’_", "___'_"),
        ("__3", "__3"),
        ("_ _ e _", "__e_"),
        ("___ ____", "___ ____"),
        ("_ ___", "_ ___"),
        ("_ _ _ / _ _ _ _", "___ ____"),
        ("_ _ _   _ _ _ _", "___ ____"),
        ("___ __ __?", "___ __ __?"),
        ("e\u0301_e\u0301", "é_é"),
        ("___Σ", "___σ"),
        ("___ς", "___σ"),
        ("____ß_", "____ß_"),
        ("cat", "cat"),
        ("_" * 256, "_" * 256),
    ],
)
def test_a_typed_pattern(typed, pattern):
    assert Board.parse(typed).pattern == pattern


@pytest.mark.parametrize("typed", ["es", "e, s", "ES", "s e", "sees", ["e", "s"], {"S", "e"}])
def test_typed_misses(typed):
    assert Board.parse("_la___g", missed=typed) == Board("_la___g", "es")


def test_turkish_capitals():
    assert Board.parse("KI__", "İ", language="tr") == Board("kı__", "i")


def test_an_exact_board_has_one_blank_mark():
    board = Board("_-__y", missed="se", denied=["X-toy"])
    assert (board.pattern, board.missed, board.denied) == ("_-__y", "es", ("x-toy",))
    assert (board.guessed, board.blanks) == ("esy", 3)


def test_an_exact_board_is_never_taken_as_spaced_out():
    assert Board("_ _ _").pattern == "_ _ _"


def test_a_finished_board_keeps_its_hyphen():
    assert Board("x-ray").blanks == 0


def test_boards_are_values():
    board = Board("_a_", "es", denied=["cat", "bat"])
    same = Board("_A_", "SE", denied=["bat", "cat", "cat"])
    assert board == same == pickle.loads(pickle.dumps(board)) == eval(repr(board))
    assert len({board, same, Board("_a_", "es"), Board("_a_", "e"), Board("_a_")}) == 4
    with pytest.raises(AttributeError):
        board.pattern = "___"


@pytest.mark.parametrize(
    ("pattern", "missed", "cause"),
    [
        ("", "", "empty"),
        ("   ", "", "empty"),
        ("_a_", "a", "missed"),
        ("_a_", "A", "missed"),
        ("_" * 257, "", "256"),
        ("_a?_", "", "blank mark"),
        ("_a._", "", "blank mark"),
        ("?a*?", "", "blank mark"),
        ("___", "e3", "3"),
        ("_\x1b[2J_", "", "control"),
        (None, "", "str"),
        ("___", 3, "int"),
        ("__\udcff", "", "Unicode"),
    ],
)
def test_a_bad_board_gets_one_line_that_names_the_cause(pattern, missed, cause):
    for read in (Board.parse, Solver(["cat"]).suggest):
        with pytest.raises(BoardError, match=cause) as caught:
            read(pattern, missed)
        assert str(caught.value).isprintable()
        assert isinstance(caught.value, ValueError)


@given(cases.positions(cases.any_lists()))
def test_a_board_from_a_game_is_kept_as_it_is(position):
    _, pattern, missed, denied = position
    board = Board(pattern, missed, denied=denied)
    assert (board.pattern, board.missed, list(board.denied)) == (pattern, missed, denied)
    assert board.guessed == reference.guessed_letters(pattern, missed)


TYPING = st.text(st.sampled_from("___?.*- /'’aAİßς3\u0301\t") | st.characters(), max_size=10)


@given(TYPING, st.just("") | TYPING)
def test_any_text_gives_a_board_and_advice_or_a_board_error(pattern, missed):
    solver = Solver(["cat", "a", "x-ray"])
    try:
        board = Board.parse(pattern, missed)
    except BoardError as error:
        # Not `isprintable`, which refuses the letters that are newer than this Python.
        assert not {"Cc", "Zl", "Zp"} & set(map(unicodedata.category, str(error)))
        with pytest.raises(BoardError):
            solver.suggest(pattern, missed)
    else:
        assert Board(board.pattern, board.missed) == board
        assert solver.suggest(pattern, missed) == solver.suggest(board)


@pytest.mark.parametrize(
    "typed",
    ["＿＿e＿", "＿＿ｅ＿", r"\_ \_ e \_", r"\*\*e\*", "□□e□", "⬜ ⬜ E ⬜", "••e•", "？？e？"],
)
def test_look_alike_and_escaped_blanks_are_read(typed):
    assert Board.parse(typed) == Board("__e_")


@pytest.mark.parametrize("typed", ["##e#", "ca#", "~~e~", "= = e =", "++e+", "@@e@"])
def test_an_unknown_blank_mark_is_refused(typed):
    with pytest.raises(BoardError, match="is no blank"):
        Board.parse(typed)


def test_a_listed_word_with_a_symbol_is_a_finished_board():
    assert hangwise.suggest("a+b", words=["a+b", "c#"]).solution == "a+b"
    assert hangwise.suggest("_#", words=["a+b", "c#"]).solution == "c#"


@pytest.mark.parametrize(
    ("typed", "pattern"), [("7", "_______"), ("3 4 4", "___ ____ ____"), ("1-3, 2", "_-___ __")]
)
def test_lengths_stand_for_a_blank_board(typed, pattern):
    assert Board.parse(typed) == Board(pattern)


@pytest.mark.parametrize("typed", ["0", "3 0", "999", "200 200", "9" * 40])
def test_lengths_out_of_range_are_refused(typed):
    with pytest.raises(BoardError, match="256"):
        Board.parse(typed)
