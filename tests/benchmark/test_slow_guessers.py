"""What a bench offers to a guesser whose every call is dear: `play_on`, `on_game`, clear errors."""

import random
import warnings

import pytest

from hangwise import (
    Batched,
    HonestHangman,
    OptionError,
    Solver,
    StrategyError,
    WordList,
    bench,
    trace,
)

ANIMALS = ["ant", "bee", "cat", "cod", "dog", "eel", "fox", "owl", "yak", "zebra", "ice cream"]


def by_alphabet(board, candidates):
    return next(letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter not in board.guessed)


def only_score(*arguments, **options):
    (score,) = bench(*arguments, **options).strategies.values()
    return score


@pytest.mark.parametrize("unaided", [False, True])
@pytest.mark.parametrize("host", [None, "dishonest"])
@pytest.mark.parametrize("on_game", [None, bool])
def test_without_playing_on_no_lost_game_is_asked_about(unaided, host, on_game):
    asked = []

    def guesser(board, candidates):
        asked.append(board.misses)
        return by_alphabet(board, candidates)

    options = {"strategies": guesser, "lives": 2, "unaided": unaided, "host": host}
    whole = only_score(ANIMALS, **options)
    assert max(asked) >= 2
    asked.clear()
    stopped = only_score(ANIMALS, **options, play_on=False, on_game=on_game)
    assert max(asked) == 1
    assert (stopped.games, stopped.won, stopped.worst) == (whole.games, whole.won, 2)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("strategy", ["safe", "entropy", "best", by_alphabet])
@pytest.mark.parametrize("play_on", [True, False])
def test_listening_to_the_games_changes_no_score(seed, strategy, play_on):
    dice = random.Random(seed)

    def word():
        return "".join(dice.choices("abcdef", k=dice.randint(2, 4)))

    words = WordList({word(): dice.randint(1, 4) for _ in range(40)})
    secrets = [*list(words)[:12], word(), word(), f"{word()} {word()}", "abя"]
    options = {"strategies": strategy, "secrets": secrets, "lives": 2, "play_on": play_on}
    games = []
    heard = only_score(words, **options, hardest=3, on_game=games.append)
    assert heard == only_score(words, **options, hardest=3)
    assert len(games) == heard.games
    assert sum(game.won for game in games) == heard.won
    assert sum(game.misses for game in games) == heard.misses
    if play_on:
        solver = Solver(words, strategy=strategy, lives=2)
        assert games == [trace(game.secret, solver) for game in games]


def test_the_games_that_ended_before_a_failure_were_reported():
    games = []

    def times_out(board, candidates):
        if len(games) == 3:
            raise TimeoutError
        return by_alphabet(board, candidates)

    with pytest.raises(TimeoutError):
        bench(ANIMALS, strategies=times_out, unaided=True, on_game=games.append)
    assert [game.secret for game in games] == ["ant", "bee", "cat"]


def test_a_trace_shows_whole_words_and_senseless_answers():
    answers, games = iter(["c", None, "cod", "cat"]), []
    options = {"secrets": ["cat"], "unaided": True, "on_game": games.append}
    bench(ANIMALS, strategies=lambda board, candidates: next(answers), **options)
    assert [tuple(step.to_dict().values()) for step in games[0]] == [
        ("c", True, "c__", 2),
        ("None", False, "c__", 2),
        ("cod", False, "c__", 1),
        ("cat", True, "cat", 1),
    ]
    assert (games[0].misses, games[0].won) == (2, True)


def test_on_game_must_be_a_function():
    with pytest.raises(OptionError, match="on_game must be a function"):
        bench(ANIMALS, on_game="print")


async def awaited(board, candidates):
    return "e"


@pytest.mark.parametrize("unaided", [False, True])
@pytest.mark.parametrize(
    "strategy",
    [
        awaited,
        lambda board, candidates: awaited(board, candidates),
        Batched(awaited),
        Batched(lambda boards, _: [awaited(board, []) for board in boards], size=1),
    ],
)
def test_an_async_strategy_is_refused(strategy, unaided):
    with warnings.catch_warnings(), pytest.raises(StrategyError, match="Batched"):
        warnings.simplefilter("error")
        bench(ANIMALS, strategies=strategy, unaided=unaided)


def test_a_phrase_has_candidates_again_once_its_unlisted_word_is_complete():
    def guesser(board, candidates):
        opening = [letter for letter in "ox" if letter not in board.guessed]
        return (opening or candidates or ["?"])[0]

    score = only_score(["cat", "dog"], strategies=guesser, secrets=["cat ox"], unaided=True)
    assert (score.won, score.misses) == (1, 0)


@pytest.mark.parametrize("secret", ["cat ox", "ox-cat", "ox's dog", "ox", "dog cab", "x-ray"])
def test_an_unaided_guesser_is_given_what_a_solver_finds(secret):
    solver = Solver(["cat", "dog", "ray"], strategy="count")
    seen = []

    def guesser(board, candidates):
        seen.append((board, candidates))
        return next(letter for letter in "oxsbcatdgry" if letter not in board.guessed)

    bench(solver.words, strategies=guesser, secrets=[secret], unaided=True)
    assert seen
    assert seen == [(board, solver.suggest(board).words()) for board, _ in seen]


def test_trace_takes_the_honest_host_as_bench_does():
    solver = Solver(ANIMALS)
    plain = trace("cat", solver)
    assert trace("cat", solver, host=HonestHangman) == trace("cat", solver, host="honest") == plain
    with pytest.raises(OptionError, match="host must be"):
        trace("cat", solver, host="honset")
