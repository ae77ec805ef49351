"""The search against an unpruned brute force."""

import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import cases
import hangwise
import reference
from hangwise import Board, Solver

OBJECTIVES = ("wins", "misses", "guesses", "worst")
LIVES = st.integers(1, 4)
THREADS = st.integers(1, 3)
MEMORY = st.sampled_from([1, "4kB", "1MB"])
FOUR = ["cat", "cap", "cod", "owl"]
FEW_EXAMPLES = settings(max_examples=settings.default.max_examples // 12)


def replay(result, words, objective, lives, guessed=""):
    """What the saved strategy achieves when each of `words` is played through it."""
    (strategy,) = result.tree["results"]
    games = {}
    for word in words:
        letters = ""
        node = strategy["trees"][reference.redact(word, guessed, "_")]
        while node != word:
            letters += node["guess"]
            node = node["answers"][reference.redact(word, guessed + letters, "_")]
        misses = sum(letter not in word for letter in letters)
        games[word] = {"wins": misses < lives, "guesses": len(letters)}.get(objective, misses)
    if objective == "worst":
        return max(games.values())
    return sum(words[word] * value for word, value in games.items())


def assert_solved(words, objective, lives, **options):
    length = len(next(iter(words)))
    everything = cases.listed(words | options.pop("others", {}))
    result = hangwise.solve(everything, objective=objective, lengths=length, lives=lives, **options)
    (found,) = result.results
    truth = reference.optimum(words, objective, lives)
    assert (found.proven, found.words) == (True, len(words))
    assert found.lower == found.value == found.upper == pytest.approx(truth)
    assert replay(result, words, objective, lives) == truth


def test_the_commonest_letter_is_not_always_the_one_that_wins():
    advice = Solver(FOUR, lives=1).suggest("___")
    assert (advice.letter, advice.win_chance, advice.proven) == ("o", 0.5, True)
    assert Solver(FOUR, strategy="safe").suggest("___").letter == "c"
    (found,) = hangwise.solve(FOUR, lives=1).results
    assert (found.letter, found.value, found.proven) == ("o", 2, True)


def test_misses_and_denied_words_use_up_lives():
    solver = Solver([*FOUR, "emu"], lives=3)
    assert solver.suggest(Board("___", "z", denied=["emu"])).win_chance == 0.5
    assert solver.suggest(Board("___", "ez")).win_chance == 0.5
    assert solver.suggest(Board("___", "e")).win_chance > 0.5


@pytest.mark.parametrize("objective", OBJECTIVES)
@given(cases.dense_lists(), LIVES, THREADS, MEMORY)
def test_solve_equals_brute_force(objective, words, lives, threads, memory):
    assert_solved(words, objective, lives, threads=threads, memory=memory)


@given(cases.shaped_lists() | cases.long_lists(), st.sampled_from(OBJECTIVES), LIVES, THREADS)
def test_solve_on_several_shapes_and_on_long_words(words, objective, lives, threads):
    assert_solved(words, objective, lives, threads=threads)


@pytest.mark.parametrize("objective", OBJECTIVES)
@FEW_EXAMPLES
@given(cases.large_lists(sizes=[64, 65, 129, 257]), LIVES, THREADS)
def test_solve_on_more_words_than_a_machine_word_has_bits(objective, words, lives, threads):
    assert_solved(words, objective, lives, threads=threads)


@settings(max_examples=settings.default.max_examples // 2)
@given(cases.dense_lists(), st.sampled_from(OBJECTIVES), LIVES)
def test_solve_with_letters_from_all_over_a_large_alphabet(words, objective, lives):
    spread = str.maketrans("abcdefghi", cases.LETTERS[7::15])
    words = {word.translate(spread): weight for word, weight in words.items()}
    assert_solved(words, objective, lives, others=dict.fromkeys(cases.LETTERS, 1))


@pytest.mark.parametrize("objective", OBJECTIVES)
@given(cases.positions(cases.dense_lists(), guesses=2), LIVES, THREADS)
def test_solve_from_any_board(objective, position, lives_left, threads):
    words, pattern, missed, denied = position
    result = hangwise.solve(
        cases.listed(words),
        objective=objective,
        board=Board(pattern, missed, denied=denied),
        lives=lives_left + len(missed) + len(denied),
        threads=threads,
    )
    (found,) = result.results
    left = reference.candidates(*position)
    brute = reference.BruteForce(left, objective)
    truth = brute.optimum(lives_left)
    assert found.proven
    assert found.value == pytest.approx(truth)
    assert replay(result, left, objective, lives_left, pattern + missed) == truth
    if len(left) > 1:
        assert brute.after(found.letter, lives_left) == truth


def hard_list(seed):
    """Up to eighty short words over ten letters; weighted if the seed is odd."""
    draw = random.Random(seed)
    words = {"".join(draw.choices("abcdefghij", k=3)) for _ in range(80)}
    return {word: draw.randint(1, 9) if seed % 2 else 1 for word in sorted(words)}


EFFORTS = [0, *(4**power for power in range(5, 11))]


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_the_bounds_of_a_stopped_search_enclose_the_truth(objective):
    stopped = 0
    for seed in range(2):
        words, lives = hard_list(seed), 3 + seed
        truth = reference.optimum(words, objective, lives)
        for effort in EFFORTS:
            options = {"lives": lives, "effort": effort, "threads": 1 + 2 * seed}
            result = hangwise.solve(cases.listed(words), objective=objective, **options)
            (found,) = result.results
            assert found.lower - reference.TIE <= truth <= found.upper + reference.TIE
            assert found.value == (found.lower if objective == "wins" else found.upper)
            assert found.value == pytest.approx(replay(result, words, objective, lives))
            assert found.proven == (found.lower == found.upper)
            stopped += not found.proven
    assert stopped, "every search finished, so this test needs harder lists"


def assert_optimal(advice, left, objective, lives_left=0):
    """The letter is optimal and ranks first, and the others follow by their chance to hit."""
    if len(left) == 1:
        assert advice.letter == reference.choose("safe", left, advice.board.guessed)
        return
    brute = reference.BruteForce(left, objective)
    assert brute.after(advice.letter, lives_left) == brute.optimum(lives_left)
    first, *others = advice.letters
    assert first.letter == advice.letter
    assert [odds.hit for odds in others] == sorted((odds.hit for odds in others), reverse=True)


def advise(position, **options):
    words, pattern, missed, denied = position
    solver = Solver(cases.listed(words), effort=10**12, **options)
    return solver.suggest(Board(pattern, missed, denied=denied))


POSITIONS = cases.positions(cases.dense_lists(), guesses=1)


@settings(max_examples=2 * settings.default.max_examples)
@given(POSITIONS, LIVES)
def test_best_wins_most_and_then_misses_least(position, lives_left):
    _, _, missed, denied = position
    advice = advise(position, lives=lives_left + len(missed) + len(denied))
    left = reference.candidates(*position)
    won = reference.optimum(left, "wins", lives_left)
    assert (advice.win_chance, advice.proven) == (pytest.approx(won / sum(left.values())), True)
    assert_optimal(advice, left, "best", lives_left)


@given(POSITIONS, st.sampled_from([None, 1]))
def test_best_misses_least_with_no_limit_or_no_life_left(position, lives):
    words, pattern, missed, denied = position
    advice = advise((words, pattern, missed + "y", denied), lives=lives)
    assert_optimal(advice, reference.candidates(*position), "misses")


@given(POSITIONS)
def test_balanced_needs_the_fewest_guesses_plus_misses(position):
    advice = advise(position, strategy="balanced")
    assert_optimal(advice, reference.candidates(*position), "balanced")


@pytest.mark.parametrize("strategy", cases.SEARCHED)
@given(cases.dense_lists(), LIVES)
@example(dict.fromkeys(["bc", "da", "dc", "fa", "ff"], 1), 2)
@example(dict.fromkeys(["ab", "ac", "bf", "cb", "dd", "de", "ef", "fa", "fd"], 1), 2)
def test_equally_good_letters_go_by_the_likelier_hit_and_then_the_alphabet(strategy, words, lives):
    pattern = "_" * len(next(iter(words)))
    letter = advise((words, pattern, "", ()), strategy=strategy, lives=lives).letter
    brute = reference.BruteForce(words, strategy)
    useful = [c for c in reference.letters_of(words) if reference.tells_apart(words, c)]
    optimal = [c for c in useful if brute.after(c, lives) == brute.optimum(lives)]
    assert letter == reference.choose("safe", words, set(cases.LETTERS) - set(optimal))


@pytest.mark.parametrize("seed", range(2))
def test_best_never_promises_more_than_its_letter_can_deliver(seed):
    words, lives = hard_list(seed), 3 + seed
    brute = reference.BruteForce(words, "wins")
    for effort in EFFORTS:
        advice = Solver(cases.listed(words), lives=lives, effort=effort).suggest("___")
        possible = brute.after(advice.letter, lives)
        if advice.win_chance is not None:
            assert advice.win_chance <= possible / sum(words.values()) + reference.TIE
        if advice.proven:
            assert possible == brute.optimum(lives)


@pytest.mark.parametrize("seed", range(2))
def test_whole_games_deliver_what_the_search_promises(seed):
    words = list(hard_list(seed))
    scores = hangwise.bench(words, strategies=cases.SEARCHED, lives=3, effort=10**12).strategies
    best, balanced = scores["best"], scores["balanced"]
    assert (best.won, best.misses) == reference.optimum(words, "best", 3)
    assert balanced.guesses + balanced.misses == reference.optimum(words, "balanced")


def test_weights_too_far_apart_to_scale_keep_their_proof():
    words = {"ab": 1e200, "cb": 2.5, "db": 1.0}
    solved = hangwise.solve(words, objective="misses")
    (optimum,) = solved.results
    assert (optimum.lower, optimum.value, optimum.upper) == (4.5, 4.5, 4.5)
    assert optimum.proven
    assert hangwise.verify(solved.tree, words).ok
