"""`bench` and `trace` as a program calls them."""

import json
import pickle

import pytest

import hangwise
from commands import EIGHT, MIXED
from hangwise import OptionError, Solver, Step, StrategyError, WordList, WordListError


def play_through(solver, game):
    while game.status is hangwise.Status.PLAYING:
        game.guess(solver.suggest(game.board).letter)
    return game


def first_new_letter(board, candidates):
    return min(set(candidates[0]) - set(board.guessed))


def test_a_trace_tells_each_step():
    game = hangwise.trace("Cod", Solver(["cat", "cap", "cod", "owl"], strategy="count", lives=1))
    assert game.steps[:2] == (Step("c", True, "c__", 3), Step("a", False, "c__", 1))
    assert game[-1].pattern == game.secret == "cod"
    assert (game.guesses, game.misses, game.won, len(game)) == (2, 1, False, 4)


@pytest.mark.parametrize("secret", ["tread", "bread chair"])
def test_an_unlisted_secret_or_a_phrase_is_traced_until_complete(secret):
    game = hangwise.trace(secret, Solver(EIGHT, strategy="safe"))
    assert game[-1].pattern == secret
    assert game.guesses == len(game)


@pytest.mark.parametrize("secret", ["", "c_t", "123", 5])
def test_only_what_can_be_played_can_be_traced(secret):
    with pytest.raises(WordListError, match=r"cannot be played|must be a str"):
        hangwise.trace(secret, Solver(EIGHT))


@pytest.mark.parametrize("strategy", ["entropy", "count", "safe", "best", first_new_letter])
def test_the_bench_equals_playing_game_by_game(strategy):
    solver = Solver(MIXED, strategy=strategy, lives=2)
    hosted = [play_through(solver, hangwise.HonestHangman(MIXED, word=word)) for word in MIXED]
    misses = [len(game.missed) for game in hosted]
    (score,) = hangwise.bench(MIXED, strategies=strategy, lives=2).strategies.values()
    assert (score.games, score.misses, score.worst) == (len(MIXED), sum(misses), max(misses))
    assert score.won == sum(count < 2 for count in misses)
    assert score.guesses == sum(hangwise.trace(word, solver).guesses for word in MIXED)
    assert {n: part.games for n, part in score.by_length.items()} == {3: 7, 4: 4, 5: 8}
    assert (score.weighted, score.interval) == (None, None)


def test_the_lists_own_words_are_known_to_be_listed():
    options = {"strategies": "entropy", "lengths": 2}
    assert hangwise.bench(**options) == hangwise.bench(unknown=0, **options)


def test_weighted_rates_count_each_game_by_its_secret():
    result = hangwise.bench({"bat": 1, "cat": 3}, strategies="safe", lives=1)
    score = result.strategies["safe"]
    assert (score.win_rate, score.mean_misses) == (0.5, 0.5)
    assert score.weighted == hangwise.Rates(win_rate=0.75, mean_guesses=1, mean_misses=0.25)


def test_secrets_may_be_unlisted_or_phrases_and_are_read_as_the_list_is():
    words = WordList(["été", "thé"], language="fr")
    secrets = ["ÉTÉ", "hâte", "thé été"]
    score = hangwise.bench(words, strategies="safe", secrets=secrets).strategies["safe"]
    games = [hangwise.trace(secret, Solver(words, strategy="safe")) for secret in secrets]
    assert list(score.by_length) == [3, 4, 7]
    assert score.misses == sum(game.misses for game in games)


def test_a_sample_depends_on_its_seed_alone():
    def drawn(seed):
        result = hangwise.bench(MIXED, strategies=["safe", "count"], sample=6, seed=seed, hardest=9)
        first, second = ({hard.word for hard in s.hardest} for s in result.strategies.values())
        assert first == second
        assert len(first) == 6
        return first

    assert drawn(1) == drawn(1) != drawn(2)


def test_a_sample_has_wilsons_interval_and_the_whole_list_has_none():
    def score(sample):
        return hangwise.bench(MIXED, strategies="safe", sample=sample, lives=26).strategies["safe"]

    assert score(10).interval == (pytest.approx(0.7225, abs=1e-4), 1)
    assert (score(99).games, score(99).interval) == (len(MIXED), None)


def test_the_hardest_secrets_come_worst_first():
    solver = Solver(MIXED, strategy="entropy")
    misses = {word: hangwise.trace(word, solver).misses for word in MIXED}
    hardest = hangwise.bench(MIXED, strategies="entropy", hardest=4).strategies["entropy"].hardest
    assert [hard.misses for hard in hardest] == sorted(misses.values(), reverse=True)[:4]
    assert all(misses[hard.word] == hard.misses for hard in hardest)


@pytest.mark.parametrize(
    ("name", "host"),
    [("dishonest", hangwise.DishonestHangman), ("minimax", hangwise.MinimaxHangman)],
)
def test_a_cheating_host_plays_one_game_a_length(name, host):
    solver = Solver(MIXED, strategy="safe")
    result = hangwise.bench(MIXED, strategies="safe", host=name)
    assert result.host == name
    assert result.strategies == hangwise.bench(MIXED, strategies="safe", host=host).strategies
    for length, score in result.strategies["safe"].by_length.items():
        game = play_through(solver, host(MIXED, length=length))
        assert (score.games, score.misses) == (1, len(game.missed))
        assert score.guesses == hangwise.trace(game.reveal(), solver).guesses


def test_a_users_host_plays_too():
    class Stubborn(hangwise.Hangman):
        def secret_at_start(self):
            return "zebra"

        def secret_for_letter(self, letter, secret):
            return secret

    result = hangwise.bench(EIGHT, strategies="safe", host=Stubborn)
    game, score = hangwise.trace("zebra", Solver(EIGHT, strategy="safe")), result.strategies["safe"]
    assert (result.host, score.guesses, score.misses) == ("Stubborn", game.guesses, game.misses)


def test_the_honest_host_is_the_ordinary_bench():
    assert hangwise.bench(MIXED, host="honest") == hangwise.bench(MIXED, threads=1)


def test_each_strategy_gets_a_name_of_its_own():
    twins = [lambda *board: first_new_letter(*board) for _ in range(2)]
    result = hangwise.bench(EIGHT, strategies=["safe", "safe", first_new_letter, *twins])
    assert list(result.strategies) == ["safe", "first_new_letter", "<lambda>", "<lambda> #4"]
    assert list(hangwise.bench(EIGHT, strategies={"mine": twins[0]}).strategies) == ["mine"]


@pytest.mark.parametrize("answer", ["e", "ee", "", "3", None, 5])
def test_a_strategy_that_repeats_or_talks_nonsense_is_stopped(answer):
    with pytest.raises(StrategyError):
        hangwise.bench(EIGHT, strategies=lambda board, candidates: answer)


@pytest.mark.parametrize("lengths", [4, [4, 9], range(4, 5), iter([4])])
def test_lengths_narrow_the_games(lengths):
    assert list(hangwise.bench(MIXED, lengths=lengths).strategies["best"].by_length) == [4]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"lengths": range(9, 10**15)}, WordListError, "3-5"),
        ({"lengths": "4"}, OptionError, "whole number"),
        ({"strategies": []}, StrategyError, "at least one"),
        ({"strategies": [5]}, StrategyError, "str"),
        ({"sample": 0}, OptionError, "sample"),
        ({"threads": 0}, OptionError, "threads"),
        ({"host": "kind"}, OptionError, "minimax"),
        ({"host": "minimax", "sample": 2}, OptionError, "its own words"),
        ({"progress": True}, OptionError, "function"),
    ],
)
def test_wrong_arguments_are_named(options, error, cause):
    with pytest.raises(error, match=cause):
        hangwise.bench(MIXED, **options)


@pytest.mark.parametrize(
    "make",
    [
        lambda: hangwise.bench(dict.fromkeys(MIXED, 2) | {"cat": 5}, sample=9, hardest=2),
        lambda: hangwise.trace("jazz", Solver(MIXED)),
    ],
)
def test_results_are_values(make):
    result = make()
    assert pickle.loads(pickle.dumps(result)) == result == make()
    assert hash(result) == hash(make())
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert "won=" in repr(result)
