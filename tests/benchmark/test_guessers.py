"""The bench as a referee of other people's strategies."""

import random
from string import ascii_lowercase

import pytest

import hangwise
from commands import EIGHT, MIXED
from hangwise import Batched, HonestHangman, Solver, Status, StrategyError, WordList

ORDER = "etaoinshrdlcumwfgypbvkjxqz"
UNSEEN = ["tone", "heat", "zebra", "fuzzy", "x-ray", "hot tea"]


def in_order(board, candidates):
    return next(letter for letter in ORDER if letter not in board.guessed)


def bold(board, candidates):
    return candidates[0] if 0 < len(candidates) < 4 else in_order(board, candidates)


def score_of(strategy, words=MIXED, **options):
    (score,) = hangwise.bench(words, strategies=[strategy], **options).strategies.values()
    return score


def through_a_host(strategy, game):
    """The game's moves."""
    moves, finder = [], Solver(game.words)
    while game.status is Status.PLAYING:
        moves.append(strategy(game.board, finder.suggest(game.board).words()))
        game.guess(moves[-1]) if len(moves[-1]) == 1 else game.guess_word(moves[-1])
    return moves


@pytest.mark.parametrize("secrets", [MIXED, UNSEEN])
@pytest.mark.parametrize("strategy", [in_order, bold])
def test_an_unaided_score_equals_playing_game_by_game(strategy, secrets):
    def games(lives):
        hosts = [HonestHangman(MIXED, word=secret, lives=lives) for secret in secrets]
        return hosts, [through_a_host(strategy, host) for host in hosts]

    score = score_of(strategy, secrets=secrets, unaided=True, hardest=1)
    assert 0 < score.won == sum(game.status is Status.WON for game in games(6)[0])
    hosts, moves = games(None)
    misses = [game.board.misses for game in hosts]
    assert (score.games, score.guesses) == (len(secrets), sum(map(len, moves)))
    assert (score.misses, score.worst) == (sum(misses), max(misses))
    assert (score.hardest[0].misses, score.aided, score.senseless) == (max(misses), None, 0)


def test_a_strategy_with_a_state_meets_one_game_after_another():
    def gambler(chance):
        return lambda board, _: chance.choice(
            [c for c in ascii_lowercase if c not in board.guessed]
        )

    strategy, hosts = gambler(random.Random(1)), []
    for word in WordList(MIXED):
        hosts.append(HonestHangman(MIXED, word=word))
        through_a_host(strategy, hosts[-1])
    score = score_of(gambler(random.Random(1)), unaided=True)
    assert score.misses == sum(game.board.misses for game in hosts)


@pytest.mark.parametrize("strategy", [in_order, bold])
def test_an_unaided_strategy_meets_a_cheat(strategy):
    score = score_of(strategy, host="dishonest", unaided=True)
    for length, part in score.by_length.items():
        game = hangwise.DishonestHangman(MIXED, length=length, seed=0)
        moves = through_a_host(strategy, game)
        assert (part.guesses, part.misses) == (len(moves), game.board.misses)


@pytest.mark.parametrize("options", [{}, {"secrets": ["zebra", "bred"]}, {"host": "dishonest"}])
def test_the_moves_made_for_a_strategy_are_counted(options):
    asked = []

    def mine(board, candidates):
        asked.append(board)
        return min(set(candidates[0]) - set(board.guessed))

    result = hangwise.bench(MIXED, strategies=[mine, "safe"], **options)
    asked.clear()
    if "host" in options:
        hosts = [hangwise.DishonestHangman(MIXED, length=length, seed=0) for length in (3, 4, 5)]
    else:
        hosts = [HonestHangman(MIXED, word=word) for word in options.get("secrets", MIXED)]
    solver = Solver(MIXED, strategy=mine)
    for game in hosts:
        while game.status is Status.PLAYING and (letter := solver.suggest(game.board).letter):
            game.guess(letter)
    made = sum(len(game.guessed) for game in hosts) - len(asked)
    assert 0 < made == result.strategies["mine"].aided
    assert result.strategies["safe"].aided is None
    (warning,) = result.warnings
    assert f"mine had {made} moves" in warning
    assert "--unaided" in warning


def test_built_in_strategies_play_as_ever():
    result = hangwise.bench(MIXED, unaided=True)
    assert (result, result.warnings) == (hangwise.bench(MIXED), [])


@pytest.mark.parametrize(
    "answer",
    ["", "3", "_", "ee", "hello everyone", None, 5, b"e", ["e"], "\ud800", "a" * 10**5],
    ids=lambda answer: ascii(answer)[:20],
)
def test_a_senseless_answer_costs_a_life(answer):
    score = score_of(lambda *_: answer, EIGHT, unaided=True, lives=3)
    assert (score.won, score.guesses, score.misses, score.senseless) == (0, 24, 24, 24)


@pytest.mark.parametrize(
    ("moves", "misses", "senseless"),
    [
        (["S", "s", "z", "z", "StarWars"], 3, 2),
        (["star maps", "starmaps", "star", "star wars"], 3, 2),
        ([*"éstarw"], 1, 0),
    ],
)
def test_repeats_and_whole_words_are_judged_as_a_host_would(moves, misses, senseless):
    for lives in (misses, misses + 1):
        answers = iter(moves)
        score = score_of(lambda *_, a=answers: next(a), ["star wars"], unaided=True, lives=lives)
        assert (score.won, score.misses, score.senseless) == (lives > misses, misses, senseless)


@pytest.mark.parametrize("batched", [False, True])
def test_a_strategy_need_not_know_how_to_play_a_lost_game(batched):
    def up_to(misses):
        def choose(board, candidates):
            return [in_order(board, candidates)][board.misses // misses]

        return Batched(lambda *batch: map(choose, *batch), size=5) if batched else choose

    score = score_of(up_to(6), unaided=True)
    assert (score.games, score.worst) == (len(MIXED), 6)
    assert score.won == score_of(in_order, unaided=True).won
    with pytest.raises(IndexError):
        score_of(up_to(5), unaided=True)


def test_a_game_ends_even_without_a_limit_on_lives():
    score = score_of(lambda *_: "e", ["bread"], unaided=True, lives=None)
    assert (score.won, score.misses) == (0, 128)


def test_unaided_scores_have_weights_samples_and_progress():
    words, seen = dict.fromkeys(MIXED, 1) | {"treat": 100}, []
    assert score_of(in_order, words, unaided=True).weighted.win_rate > 100 / 118
    options = {"sample": 5, "seed": 2, "hardest": 9}
    score = score_of(in_order, unaided=True, progress=lambda *now: seen.append(now), **options)
    assert {h.word for h in score.hardest} == {h.word for h in score_of("safe", **options).hardest}
    assert score.interval[0] <= score.win_rate <= score.interval[1]
    assert seen[-1] == ("in_order", 5, 5)


def test_a_strategy_may_spoil_its_candidates():
    def spoiler(board, candidates):
        answer = bold(board, candidates)
        candidates.clear()
        return answer

    assert score_of(spoiler, unaided=True) == score_of(bold, unaided=True)


@pytest.mark.parametrize("options", [{}, {"secrets": UNSEEN}, {"host": "minimax"}])
def test_batches_are_kept_full_and_change_no_score(options):
    sizes = []

    def network(boards, candidates):
        sizes.append(len(boards))
        return map(bold, boards, candidates)

    score = score_of(Batched(network, size=3), hardest=2, **options)
    assert score == score_of(bold, unaided=True, hardest=2, **options)
    assert sizes[0] == 3
    assert sizes == sorted(sizes, reverse=True)


def test_a_batched_strategy_serves_a_solver_too():
    last = Batched(lambda boards, candidates: [words[0][-1] for words in candidates])
    assert Solver(["cat", "cod"], strategy=last).suggest("___").letter == "t"


@pytest.mark.parametrize(("answers", "cause"), [(["e"], "8, not 1"), (None, "8, not NoneType")])
def test_a_batch_needs_an_answer_for_each_board(answers, cause):
    with pytest.raises(StrategyError, match=cause):
        score_of(Batched(lambda *_: answers), EIGHT)
