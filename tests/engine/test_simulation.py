"""The bench shares work between games, and must score just as if it played them one by one."""

import multiprocessing
import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, Solver

LIVES = st.sampled_from([1, 2, 3, 6, None])
THREADS = st.integers(1, 4)
FEW_EXAMPLES = settings(max_examples=settings.default.max_examples // 4)


def last_letter(board, candidates):
    """A custom strategy, and a poor one."""
    return max(set(reference.letters_of(candidates)) - set(board.guessed))


def by_suggestion(solver):
    return cache(lambda pattern, missed: solver.suggest(Board(pattern, missed)).letter)


def totals(games, lives):
    return {
        "games": len(games),
        "won": sum(lives is None or game.misses < lives for game in games),
        "guesses": sum(game.guesses for game in games),
        "misses": sum(game.misses for game in games),
        "worst": max(game.misses for game in games),
    }


def assert_score(score, games, lives):
    """`games` maps each secret to its game."""
    expected = totals(games.values(), lives)
    assert {name: getattr(score, name) for name in expected} == expected
    assert list(score.by_length) == sorted({len(secret) for secret in games})
    for length, part in score.by_length.items():
        expected = totals([game for secret, game in games.items() if len(secret) == length], lives)
        assert {name: getattr(part, name) for name in expected} == expected


def bench(words, strategy, **options):
    (score,) = hangwise.bench(words, strategies=[strategy], **options).strategies.values()
    return score


@given(cases.modest_lists(), st.sampled_from(cases.GREEDY), LIVES, THREADS)
def test_greedy_scores_equal_the_references(words, strategy, lives, threads):
    games = {secret: reference.play(words, secret, strategy) for secret in words}
    score = bench(cases.listed(words), strategy, lives=lives, threads=threads, hardest=3)
    assert_score(score, games, lives)

    most_misses = sorted((game.misses for game in games.values()), reverse=True)[:3]
    assert [hard.misses for hard in score.hardest] == most_misses
    for hard in score.hardest:
        assert (hard.misses, hard.guesses) == (games[hard.word].misses, games[hard.word].guesses)
    if score.weighted is not None:
        misses = sum(words[secret] * game.misses for secret, game in games.items())
        won = sum(words[secret] * totals([game], lives)["won"] for secret, game in games.items())
        assert score.weighted.mean_misses == pytest.approx(misses / sum(words.values()))
        assert score.weighted.win_rate == pytest.approx(won / sum(words.values()))


@pytest.mark.parametrize("strategy", [*cases.GREEDY, *cases.SEARCHED, last_letter])
@FEW_EXAMPLES
@given(cases.modest_lists(), LIVES, THREADS, st.sampled_from([None, 0, 50, 2000]))
def test_the_bench_equals_game_by_game(strategy, words, lives, threads, effort):
    options = {"lives": lives, "effort": effort}
    choose = by_suggestion(Solver(cases.listed(words), strategy=strategy, **options))
    games = {secret: reference.play(words, secret, choose) for secret in words}
    assert_score(bench(cases.listed(words), strategy, threads=threads, **options), games, lives)


@st.composite
def lists_and_secrets(draw):
    """A list, with secrets that are listed, unlisted, or phrases of both."""
    words = draw(cases.small_lists() | cases.dense_lists())
    word = st.sampled_from(list(words)) | st.text("abcdez", min_size=1, max_size=5)
    phrase = st.builds(str.join, st.sampled_from("  -"), st.lists(word, min_size=2, max_size=3))
    return words, sorted(draw(st.sets(word | phrase, min_size=3, max_size=12)))


@pytest.mark.parametrize("strategy", ["entropy", "count", "safe", "cautious", *cases.SEARCHED])
@FEW_EXAMPLES
@given(lists_and_secrets(), st.sampled_from([0, 0.1, 1]), LIVES, THREADS)
def test_so_it_does_on_unlisted_secrets_and_phrases(strategy, case, unknown, lives, threads):
    words, secrets = case
    options = {"lives": lives, "unknown": unknown}
    choose = by_suggestion(Solver(cases.listed(words), strategy=strategy, **options))
    games = {secret: reference.play(words, secret, choose) for secret in secrets}
    score = bench(cases.listed(words), strategy, secrets=secrets, threads=threads, **options)
    assert_score(score, games, lives)


@given(
    lists_and_secrets(), st.sampled_from(cases.GREEDY + cases.SEARCHED), st.sampled_from([0, 0.1])
)
def test_a_trace_is_the_game_that_the_suggestions_play(case, strategy, unknown):
    words, secrets = case
    solver = Solver(cases.listed(words), strategy=strategy, lives=3, unknown=unknown)
    for secret in secrets[:3]:
        game = reference.play(words, secret, by_suggestion(solver))
        trace = hangwise.trace(secret, solver)
        assert "".join(step.letter for step in trace) == game.letters
        assert (trace.guesses, trace.misses, trace.won) == (*game[1:], game.misses < 3)
        for played, step in enumerate(trace, 1):
            guessed = set(game.letters[:played])
            assert step.pattern == reference.redact(secret, guessed, "_")
            assert (
                step.candidates == solver.suggest(Board(step.pattern, guessed - set(secret))).count
            )


def many_words():
    draw = random.Random(0)
    return sorted(
        {"".join(draw.choices("abcdefghijkl", k=draw.randint(4, 6))) for _ in range(1500)}
    )


@pytest.mark.parametrize("strategy", ["entropy", "count", "safe", "best"])
def test_a_list_large_enough_to_share_out_scores_the_same_on_any_number_of_threads(strategy):
    words = many_words()
    options = {"lives": 4, "effort": 1000}
    one, *others = (bench(words, strategy, threads=n, hardest=20, **options) for n in (1, 2, 7))
    assert others == [one, one]
    choose = by_suggestion(Solver(words, strategy=strategy, **options))
    # Against an empty list the reference does no matching, and so counts only the misses aright.
    assert one.misses == sum(reference.play([], secret, choose).misses for secret in words)


def threaded_work():
    words = many_words()
    score = bench(words, "entropy", threads=3)
    (found,) = hangwise.solve(words[:60], lengths=4, lives=2, threads=3).results
    return score, found.value


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_child_forked_after_the_engine_used_threads_can_use_them_too():
    in_parent = threaded_work()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        # The timeout only turns a hang into a failure.
        assert pool.apply_async(threaded_work).get(timeout=300) == in_parent
