"""What the host may have got wrong. The engine's own tests check the arithmetic."""

import json
import pickle

import pytest

import hangwise
from hangwise import Assistant, Board, Mistake, Solver, WordList

SOLVER = Solver(strategy="safe")


def likeliest(board, solver=SOLVER, **options):
    mistakes = solver.suggest(board, **options).mistakes
    chances = [mistake.chance for mistake in mistakes]
    assert chances == sorted(chances, reverse=True)
    assert len(chances) <= 3
    assert 0.5 < sum(chances) <= 1
    return mistakes[0]


@pytest.mark.parametrize(
    ("told", "word", "letter", "positions", "right"),
    [
        (Board("eleph_nt", "a"), "elephant", "a", [6], Board("elephant")),
        (Board("croc_di_e", "a"), "crocodile", "o", [3, 5], Board("crocodi_e", "a")),
        (Board("_an_aroo", "k"), "kangaroo", "k", [1], Board("kan_aroo")),
        (Board("g_r_ffe", "i", given="g"), "giraffe", "i", [2], Board("gir_ffe", given="g")),
        (Board("gir_ffe", free="aeiou"), "giraffe", "a", [4], Board("giraffe", free="aeiou")),
        (Board("big eleph_nt", "a"), "elephant", "a", [9], Board("big elephant")),
        (Board("bl_ck eleph_nt", "ao"), "elephant", "a", [3, 11], Board("black elephant", "o")),
    ],
)
def test_a_wrong_answer_comes_with_its_correction(told, word, letter, positions, right):
    mistake = likeliest(told)
    assert (mistake.word, mistake.kind, mistake.letter) == (word, "answer", letter)
    assert (mistake.positions, mistake.board) == (positions, right)
    assert (mistake.spelling, mistake.finish) == (None, None)


@pytest.mark.parametrize(
    ("board", "word", "spelling", "finish"),
    [
        (Board("seperate"), "separate", "seperate", ""),
        (Board("recie_e"), "receive", "recieve", "v"),
        (Board("dinosa_rr"), "dinosaur", "dinosaurr", "u"),
        (Board("umb_ela"), "umbrella", "umbrela", "r"),
        (Board("broccoli_", "aeuys"), "broccoli", "broccoli_", ""),
    ],
)
def test_a_misspelling_says_what_would_finish_it(board, word, spelling, finish):
    mistake = likeliest(board)
    assert (mistake.word, mistake.kind) == (word, "spelling")
    assert (mistake.spelling, mistake.finish) == (spelling, finish)
    assert (mistake.letter, mistake.positions, mistake.board) == (None, None, None)


@pytest.mark.parametrize(
    "board",
    [Board("_____"), Board("_la___g", "es"), Board("syzygy"), Board("e______t"), Board("zyx_q")],
)
def test_an_honest_board_raises_no_doubt(board):
    assert SOLVER.suggest(board).mistakes == []


def test_the_advice_stays_that_of_the_board_as_told():
    asked, unasked = (SOLVER.suggest("eleph_nt", "a") for _ in range(2))
    assert asked.mistakes
    assert (asked.count, asked.letters, asked.words()) == (0, unasked.letters, [])


def test_own_lists_have_mistakes_too():
    solver = Solver(["Käse", "star wars", "x-ray", "dog"])
    assert likeliest(Board("k_se", "ä"), solver).board == Board("käse")
    assert likeliest(Board("st_r w_rs", "a"), solver).word == "star wars"
    assert likeliest(Board("star warrs"), solver).kind == "spelling"
    assert likeliest(Board("x-r_y", "a"), solver).positions == [3]
    assert likeliest(Board("к_шка", "о"), Solver(["кошка", "собака"])).letter == "о"


def test_a_clue_weighs_the_suspects(tmp_path):
    (tmp_path / "words.csv").write_text("word,category\ncat,pets\ncut,injuries\n", "utf-8")
    solver = Solver(WordList.load(tmp_path / "words.csv"))
    assert likeliest(Board("c_t", "au"), solver, clue="pets").word == "cat"
    assert likeliest(Board("c_t", "au"), solver, clue="injuries").word == "cut"


def test_a_denied_word_is_no_suspect():
    assert SOLVER.suggest(Board("eleph_nt", "a", denied=["elephant"])).mistakes == []


def test_an_offensive_word_is_named_only_if_allowed():
    board = Board("bullsh_t", "i")
    assert likeliest(board, Solver(offensive=True)).word == "bullshit"
    assert "bullshit" not in [mistake.word for mistake in SOLVER.suggest(board).mistakes]


def test_the_letter_model_alone_suspects_no_listed_word():
    assert hangwise.suggest("eleph_nt", "a", unknown=1).mistakes == []


def test_an_assistant_takes_the_correction():
    assistant = Assistant(Board("croc_di_e", "a"), solver=SOLVER)
    mistake = assistant.advice.mistakes[0]
    assistant.correct(mistake.letter, mistake.positions)
    assert assistant.board == mistake.board


def test_mistakes_are_values_that_json_and_pickles_keep():
    advice = SOLVER.suggest("eleph_nt", "a")
    first = advice.mistakes[0]
    assert json.loads(json.dumps(advice.to_dict()))["mistakes"][0] == {
        "word": "elephant",
        "chance": first.chance,
        "kind": "answer",
        "letter": "a",
        "positions": [6],
        "board": Board("elephant").to_dict(),
        "spelling": None,
        "finish": None,
    }
    assert pickle.loads(pickle.dumps(advice)).mistakes == advice.mistakes
    assert isinstance(first, Mistake)
    assert "word='elephant'" in repr(first)


def test_a_word_that_either_kind_of_error_explains_is_named_once():
    words = [mistake.word for mistake in hangwise.suggest("_o_re", "aintu").mistakes]
    assert words.count("horse") == 1
