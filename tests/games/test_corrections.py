"""An assistant whose host takes an answer back, and one that is saved."""

import json
import pickle
import random

import pytest

from hangwise import Assistant, Board, BoardError, SavedDataError, Solver, Status
from hangwise.games import sealing

SOLVER = Solver(["elephant", "element", "melee", "bread", "the", "lion"], strategy="safe", lives=3)


def places(secret, letter):
    return [number for number, cell in enumerate(secret.replace(" ", ""), 1) if cell == letter]


def test_a_life_that_a_wrong_answer_cost_comes_back():
    assistant = Assistant("eleph_nt", "aio", solver=SOLVER)
    assert assistant.status is Status.LOST
    assistant.correct("A", [6])
    assert (assistant.board, assistant.status) == (Board("elephant", "io"), Status.WON)
    assert assistant.undo()
    assert assistant.board == Board("eleph_nt", "aio")


@pytest.mark.parametrize("seed", range(40))
def test_a_corrected_game_is_the_game_without_the_mistake(seed):
    dice = random.Random(seed)
    secret = dice.choice(["elephant", "melee", "the lion"])
    letters = dice.sample("aehlmnotxz", 4)
    rules = dice.choice([{}, {"free": letters[0]}, {"given": secret[0]}])
    opening = "".join(cell if cell == " " else "_" for cell in secret)
    if "given" in rules:
        opening = secret[0] + opening[1:]
    right, wrong = (Assistant(opening, solver=SOLVER, **rules) for _ in range(2))
    slipped = dice.choice(letters)
    for letter in letters:
        truth = places(secret, letter)
        right.answer(letter, truth)
        wrong.answer(letter, truth[: dice.randrange(2)] if letter == slipped else truth)
    wrong.correct(slipped, places(secret, slipped))
    assert wrong.board == right.board


@pytest.mark.parametrize(
    ("start", "rules", "answers", "correction", "board"),
    [
        ("_e_ee", {}, [], ("e", []), Board("_____", "e")),
        ("_e___", {}, [], ("e", [3]), Board("__e__")),
        ("_____", {}, [], ("e", [3]), Board("__e__")),
        ("_r___", {"free": "rs"}, [], ("r", []), Board("_____", free="rs")),
        ("e____", {"given": "e"}, [("e", [3])], ("e", [4]), Board("e__e_")),
        ("e____", {"given": "e"}, [("e", [3])], ("e", []), Board("e____", "e", given="e")),
        ("5", {"crossword": True}, [("e", [2])], ("e", [3]), Board("__e__", given="e")),
        ("5", {"crossword": True}, [("e", [2]), ("e", [])], ("e", [4]), Board("_e_e_", given="e")),
    ],
)
def test_a_correction_under_each_rule(start, rules, answers, correction, board):
    assistant = Assistant(start, solver=SOLVER, **rules)
    for answer in answers:
        assistant.answer(*answer)
    assistant.correct(*correction)
    assert assistant.board == board


@pytest.mark.parametrize(
    ("start", "correction", "board"),
    [
        ("e_e____", 8, Board("e_e_____", "at")),
        ("e_e____", "5", Board("e_e__", "at")),
        ("__e l__", "4 4", Board("__e_ l___", "at")),
        ("__el__", "3 4", Board("__e l___", "at")),
        ("e_e___n", "e_e__a_t", Board("e_e__a_t", "n")),
    ],
)
def test_the_length_or_the_whole_board_is_corrected(start, correction, board):
    assistant = Assistant(start, "at", solver=SOLVER)
    assistant.correct_board(correction)
    assert assistant.board == board


def test_an_impossible_correction_changes_nothing():
    assistant = Assistant("_r__d", "a", solver=SOLVER)
    with pytest.raises(BoardError, match="position 2 already holds 'r'"):
        assistant.correct("a", [2])
    with pytest.raises(BoardError, match="'d' would stand past the end"):
        assistant.correct_board(4)
    assert (assistant.board, assistant.undo()) == (Board("_r__d", "a"), False)


def a_game():
    assistant = Assistant(7, solver=SOLVER, free="z", crossword=True)
    assistant.answer("e", [1])
    assistant.tell("large")
    assistant.answer("a")
    assistant.deny("element")
    assistant.correct_board(8)
    return assistant


def steps_back(assistant):
    steps = [(assistant.board, assistant.clue, assistant.advice)]
    while assistant.undo():
        steps.append((assistant.board, assistant.clue, assistant.advice))
    return steps


def test_an_assistant_is_saved_whole_and_small():
    saved = a_game().to_json()
    assert len(saved) < 500
    assert Assistant.from_json(saved, solver=SOLVER).to_json() == saved
    assert steps_back(Assistant.from_json(saved, solver=SOLVER)) == steps_back(a_game())
    assert steps_back(pickle.loads(pickle.dumps(a_game()))) == steps_back(a_game())


def test_the_default_solver_has_the_lives_that_were_saved():
    saved = Assistant("_e___", "a", solver=Solver(lives=9, strategy="safe")).to_json()
    assert Assistant.from_json(saved).lives_left == 8


def test_it_is_not_resumed_on_another_list():
    with pytest.raises(SavedDataError, match="another word list"):
        Assistant.from_json(a_game().to_json())


@pytest.mark.parametrize(
    "steps", [[], 5, [7], [{}], [{"pattern": "_a", "missed": "a"}], [{"pattern": "_", "clue": 1}]]
)
def test_damaged_steps_are_named(steps):
    fields = json.loads(a_game().to_json()) | {"steps": steps}
    del fields["check"]
    with pytest.raises(SavedDataError, match="the saved assistant is damaged"):
        Assistant.from_json(json.dumps(fields | {"check": sealing.checksum(fields)}), solver=SOLVER)
