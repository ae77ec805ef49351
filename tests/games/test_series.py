"""What `play` decides: lives, secrets by difficulty, the tally and the review."""

import pickle
from statistics import mean

import numpy as np
import pytest

from hangwise import (
    DishonestHangman,
    Hangman,
    HonestHangman,
    OptionError,
    Outcome,
    Series,
    Solver,
    Status,
    WordList,
    WordListError,
    review,
    trace,
)
from hangwise.games import HOSTS

TRAP = [f"{letter}ight" for letter in "beflmnrsw"]
EIGHT = ["apple", "bread", "chair", "dread", "melee", "treat", "trust", "wreck"]


def follow_the_hints(series):
    game = series.new_game()
    while game.status is Status.PLAYING:
        game.guess(series.solver.suggest(game.board).letter)
    return game


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(("words", "lives"), [(EIGHT, 6), (TRAP, 9)])
def test_fair_lives_are_just_enough_and_the_same_for_every_host(host, words, lives):
    series = Series(words, host=host, seed=1)
    assert series.lives == lives
    assert all(follow_the_hints(series).status is Status.WON for _ in range(5))
    assert (series.won, series.lost) == (5, 0)


def test_a_cheat_deals_only_boards_that_the_lives_can_win():
    series = Series([*TRAP, "elephant", "mountain", "airplane", "dinosaur"], host="minimax", seed=1)
    assert series.lives == 6
    assert {follow_the_hints(series).status for _ in range(10)} == {Status.WON}


def test_a_cheat_deals_short_words_too_where_they_can_be_won():
    series = Series(["cat", "dog", "elephant", "mountain"], host="dishonest", seed=1)
    assert {series.new_game().blanks for _ in range(10)} == {3, 8}


def test_good_play_beats_a_cheat_on_the_built_in_list():
    assert follow_the_hints(Series(host="minimax", seed=2)).status is Status.WON


@pytest.mark.parametrize("lives", [2, None])
def test_given_lives_stand(lives):
    series = Series(TRAP, host="dishonest", lives=lives)
    assert follow_the_hints(series).lives == lives
    assert (series.won, series.lost) == ((0, 1) if lives else (1, 0))


def test_a_short_list_is_played_through_before_a_word_returns():
    series = Series(EIGHT, seed=3)
    assert sorted(series.new_game().reveal() for _ in EIGHT) == EIGHT


def test_a_seed_deals_the_same_games():
    def secrets(seed):
        series = Series(seed=seed, lives=6)
        return [series.new_game().reveal() for _ in range(3)]

    assert secrets(1) == secrets(1) != secrets(2)


def test_harder_secrets_cost_more_misses_and_are_less_familiar():
    words, solver = WordList.english(), Solver(strategy="safe", unknown=0)
    misses, weights = [], []
    for difficulty in ("easy", "medium", "hard"):
        series = Series(length=6, lives=6, difficulty=difficulty, seed=1)
        secrets = [series.new_game().reveal() for _ in range(6)]
        misses.append(mean(trace(secret, solver).misses for secret in secrets))
        weights.append(mean(map(words.weight, secrets)))
    assert misses[0] < misses[1] < misses[2]
    assert weights[0] > weights[2]


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_one_word_serves_every_difficulty(host, difficulty):
    series = Series(["ice cream"], host=host, difficulty=difficulty)
    assert series.new_game().reveal() == "ice cream"


@pytest.mark.parametrize("host", ["dishonest", "minimax"])
@pytest.mark.parametrize(("difficulty", "length"), [("easy", 8), ("medium", 3), ("hard", 5)])
def test_a_cheats_difficulty_is_that_of_its_board(host, difficulty, length):
    words = [*TRAP[:5], "bat", "cat", "hat", "elephant"]
    series = Series(words, host=host, difficulty=difficulty, seed=1)
    games = [follow_the_hints(series) for _ in range(4)]
    assert {(len(game.redacted), game.status) for game in games} == {(length, Status.WON)}


@pytest.mark.parametrize(
    "options",
    [
        {"host": "sly"},
        {"difficulty": "brutal"},
        {"effort": -1},
        {"lives": "many"},
        {"lives": np.arange(3)},
        {"difficulty": np.arange(3)},
        {"give": np.arange(3)},
        {"unknown": [0.5]},
        {"category": 3},
        {"host": dict},
        {"host": Hangman},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(OptionError):
        Series(EIGHT, **options)


class Spare(Hangman):
    """Takes no more than `bench` passes."""

    started = 0

    def __init__(self, words, length=None, seed=None):
        Spare.started += 1
        super().__init__(words, length=length, seed=seed)

    def secret_for_letter(self, letter, secret):
        return self.choose(self.candidates)


@pytest.mark.parametrize("host", [*HOSTS.values(), Spare])
def test_a_host_may_be_a_class(host):
    series = Series(TRAP, host=host, lives=3, give="ends", seed=1)
    game = series.new_game()
    assert (type(game), game.lives, game.board.pattern[1:]) == (host, 3, "___t")


def test_a_host_of_ones_own_plays_no_trial_games():
    before = Spare.started
    assert follow_the_hints(Series(TRAP, host=Spare)).status is Status.WON
    assert Spare.started == before + 1


@pytest.mark.parametrize("host", HOSTS)
def test_the_lives_and_the_solver_are_told_the_category(host):
    kinds = {word: f"kind {place % 3}" for place, word in enumerate(TRAP)}
    series = Series(WordList(TRAP, categories=kinds), host=host, seed=1)
    assert series.lives == 6
    used = []
    for _ in range(9):
        game = follow_the_hints(series)
        unused = [word for word in TRAP if kinds[word] == kinds[game.reveal()] and word not in used]
        used.append(game.reveal())
        assert (game.status, game.view().category) == (Status.WON, kinds[game.reveal()])
        assert all(turn.guess == turn.advised for turn in review(game))
        assert review(game)[0].words_before == (3 if host == "honest" else len(unused))


def test_the_solver_and_the_review_are_told_a_hint_from_when_it_is_given():
    series = Series(WordList(TRAP, hints={"sight": "a sense"}))
    game = series.new_game(word="sight")
    game.guess("i")
    assert series.solver.suggest(game.board).clue is None
    game.hint()
    assert series.solver.suggest(game.board).words(1) == ["sight"]
    game.guess("s")
    untold = series.solver.suggest("_____", clue="")
    first, second = review(game, series.solver)
    assert (first.advised, untold.clue) == (untold.letter, None)
    assert second.chance > 0.5


@pytest.mark.parametrize("host", HOSTS)
def test_a_series_keeps_to_its_category(host):
    words = WordList(EIGHT, categories={"apple": "Food", "bread": "Food", "chair": "Things"})
    series = Series(words, host=host, category="FOOD", seed=1)
    views = [follow_the_hints(series).view() for _ in range(6)]
    assert {view.category for view in views} == {"food"}
    assert {view.secret for view in views} <= {"apple", "bread"}
    with pytest.raises(WordListError, match="food, things"):
        Series(words, category="drink", lives=6)


def test_given_letters_count_towards_fair_lives():
    assert Series(TRAP, give="first").lives == 6


@pytest.mark.parametrize("host", ["dishonest", "minimax"])
def test_fair_lives_hold_with_accents_on_the_board(host):
    shown = [f"é{letter}a" for letter in "bcdfghj"]
    words = WordList(
        [*shown, *(f"e{letter}{end}" for letter in "kl" for end in "aiou")], language="fr"
    )
    series = Series(words, host=host, seed=1)
    for _ in range(8):
        game = series.new_game()
        while game.status is Status.PLAYING:
            game.play(series.solver.suggest(game.board).letter)
    assert (series.won, series.lost) == (8, 0)


@pytest.fixture
def searches(monkeypatch):
    """The boards that a searching solver is asked about."""
    boards, suggest = [], Solver.suggest

    def spy(solver, board, *arguments, **options):
        if solver.strategy == "best":
            boards.append(board)
        return suggest(solver, board, *arguments, **options)

    monkeypatch.setattr(Solver, "suggest", spy)
    return boards


def test_a_huge_alphabet_gets_sure_lives_without_a_search(searches):
    letters = [chr(0x4E00 + offset) for offset in range(128)]
    series = Series([a + b for a in letters for b in letters], host="minimax")
    assert (series.new_game().lives, searches) == (128, [])


def test_a_second_series_on_a_list_searches_no_more(searches):
    words = WordList(TRAP)
    Series(words, host="minimax").new_game()
    assert searches
    searches.clear()
    assert (Series(words, host="minimax").new_game().lives, searches) == (9, [])


def test_a_cheat_takes_no_secret():
    with pytest.raises(OptionError, match="honest"):
        Series(EIGHT, host="dishonest").new_game(word="apple")


def test_the_review_sets_each_guess_beside_the_solvers():
    game = DishonestHangman(EIGHT, lives=6)
    game.guess("e")
    game.guess("e")
    game.guess("t")
    game.guess_word("wreck")
    solver = Solver(EIGHT, strategy="entropy")
    turns = review(game, solver)
    assert [(turn.guess, turn.outcome, turn.words_before, turn.words_after) for turn in turns] == [
        ("e", Outcome.HIT, 8, 4),
        ("t", Outcome.MISS, 4, 3),
        ("wreck", Outcome.MISS, 3, 2),
    ]
    assert [turn.chance for turn in turns] == [0.75, 0.25, None]
    assert turns[2].advised == solver.suggest("__e__", "t").letter
    assert turns[0].to_dict()["pattern"] == "__e__"
    assert pickle.loads(pickle.dumps(turns)) == turns


def test_a_game_without_a_guess_has_no_turns():
    assert review(HonestHangman(EIGHT)) == []
