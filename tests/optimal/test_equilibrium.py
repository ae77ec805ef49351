"""The equilibrium, against an exact solution over all strategies, and its saved mix."""

import json
import pickle
import random
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hangwise
from hangwise import Board, OptionError, SavedDataError, WordList

VERSION_3 = Path(__file__).parent / "trees" / "version-3.json"
RHYMES = ["bat", "cat", "hat", "mat", "pat", "rat", "sat"]
FOUR = ["cat", "cap", "cod", "owl"]


def equilibrium(words, **options):
    return hangwise.solve(words, objective="equilibrium", **options)


def outcomes(words, lives):
    """The set of words won by each strategy there is."""
    if lives == 0 or len(words) == 1:
        return {frozenset(words if lives else ())}
    found = set()
    for letter in set("".join(words)):
        parts = {}
        for word in words:
            parts.setdefault(tuple(c == letter for c in word), []).append(word)
        if len(parts) > 1:
            each = [outcomes(part, lives - (not any(hit))) for hit, part in parts.items()]
            found |= {frozenset().union(*won) for won in product(*each)}
    return found


def exact_value(words, lives):
    """By the simplex method in fractions: the most weight of which no strategy wins more than 1."""
    rows = [[Fraction(word in won) for word in words] + [1] for won in outcomes(words, lives)]
    rows.append([Fraction(-1)] * len(words) + [0])
    columns, basis = list(range(len(words))), list(range(len(words), len(words) + len(rows)))
    # Bland's rule: the first variable that gains enters, and the first that limits it leaves.
    while gaining := [j for j in range(len(words)) if rows[-1][j] < 0]:
        j = min(gaining, key=columns.__getitem__)
        limiting = [i for i, row in enumerate(rows[:-1]) if row[j] > 0]
        i = min(limiting, key=lambda i: (rows[i][-1] / rows[i][j], basis[i]))
        pivot = [(1 if k == j else cell) / rows[i][j] for k, cell in enumerate(rows[i])]
        rows = [[(k != j) * c - row[j] * pivot[k] for k, c in enumerate(row)] for row in rows]
        rows[i], columns[j], basis[i] = pivot, basis[i], columns[j]
    return 1 / rows[-1][-1]


@pytest.mark.parametrize(("count", "lives"), [(2, 1), (3, 2), (5, 2), (7, 1), (7, 3), (7, 6)])
def test_words_that_differ_in_one_letter_come_to_lives_over_words(count, lives):
    (optimum,) = equilibrium(RHYMES[:count], lives=lives).results
    assert exact_value(RHYMES[:count], lives) == Fraction(lives, count)
    assert optimum.proven
    assert optimum.value == optimum.lower <= lives / count <= optimum.upper < optimum.lower + 1e-7
    assert optimum.secrets == pytest.approx(dict.fromkeys(RHYMES[:count], 1 / count))


@pytest.mark.parametrize(
    ("words", "lives", "value"),
    [
        ("aaf bag bbc bcc bfe bgb bgf cdg cfa dcc dff eaa ecg", 3, 6 / 7),
        ("ae bh ch dd df dh ed ff hh", 2, 0.5),
    ],
)
def test_it_closes_though_its_first_table_is_too_small(words, lives, value):
    (optimum,) = equilibrium(words.split(), lives=lives).results
    assert (optimum.proven, optimum.stopped_by) == (True, None)
    assert optimum.value == pytest.approx(value, abs=1e-6)


def test_it_closes_on_any_small_list():
    draw = random.Random(0)
    for _ in range(100):
        length, lives = draw.randint(2, 3), draw.randint(2, 3)
        words = {"".join(draw.choices("abcdefgh", k=length)) for _ in range(draw.randint(8, 16))}
        assert equilibrium(words, lives=lives, threads=1).results[0].proven, (words, lives)


@pytest.mark.parametrize("objective", ["equilibrium", "wins"])
@pytest.mark.parametrize("limit", ["seconds", "effort"])
def test_a_stopped_search_names_its_limit(objective, limit):
    words = WordList.english().select(lengths=4, familiar=True)
    ample = {"seconds": 1000, "effort": 10**12}
    (optimum,) = hangwise.solve(words, objective=objective, **ample | {limit: 0}).results
    assert (optimum.proven, optimum.stopped_by) == (False, limit)
    assert optimum.to_dict()["stopped_by"] == limit


TINY = st.sets(st.text("abcdef", min_size=2, max_size=2), min_size=3, max_size=9) | st.sets(
    st.text("abcdefg", min_size=3, max_size=3), min_size=3, max_size=8
)


@settings(max_examples=40)
@given(TINY.map(sorted), st.integers(1, 2), st.sampled_from([None, None, 0, 3000, 30_000]))
def test_the_bounds_hold_the_exact_value_and_each_mix_achieves_its_own(words, lives, effort):
    result = equilibrium(words, lives=lives, effort=effort)
    (optimum,) = result.results
    assert optimum.lower <= float(exact_value(words, lives)) <= optimum.upper
    assert optimum.proven == (optimum.upper - optimum.lower <= 1e-6)
    assert optimum.proven or effort is not None

    assert sum(optimum.secrets.values()) == pytest.approx(1)
    replies = [sum(optimum.secrets.get(word, 0) for word in won) for won in outcomes(words, lives)]
    assert max(replies) <= optimum.upper + 1e-12
    checked = hangwise.verify(json.loads(json.dumps(result.tree)), words)
    assert checked, checked.reason


def test_the_picker_keeps_to_the_hardest_shape():
    words = ["a-b", "c-b", "d-b", "bat", "cat", "a'b"]
    result = equilibrium(words, lives=1)
    (optimum,) = result.results
    assert (optimum.words, optimum.value) == (6, pytest.approx(1 / 3))
    assert set(optimum.secrets) == {"a-b", "c-b", "d-b"}
    assert hangwise.verify(result.tree, words)


@pytest.mark.parametrize(
    ("board", "lives", "value"),
    [
        (Board("_at", "r", denied=["sat"]), 4, 2 / 5),
        (Board("_at", "r"), 1, 0),
        (Board("_at", free="rs"), 1, 1 / 6),
        (Board("__t", given="t"), 2, 2 / 8),
        (Board("cat"), 1, 1),
    ],
)
def test_a_board_keeps_only_its_candidates_and_its_lives(board, lives, value):
    words = [*RHYMES, "owl"] + ["tat"] * bool(board.given) + ["vat"] * bool(board.free)
    result = equilibrium(words, board=board, lives=lives)
    assert result.results[0].value == pytest.approx(value)
    assert result.results[0].proven
    assert hangwise.verify(result.tree, words)


@pytest.mark.parametrize("lives", [7, 1000])
def test_a_list_that_is_always_won_comes_to_exactly_1(lives):
    (optimum,) = equilibrium([*RHYMES, "cot", "cut"], lives=lives).results
    assert (optimum.lower, optimum.upper, optimum.proven) == (1, 1, True)


def test_the_weights_of_the_list_play_no_part():
    weighted = WordList(dict(zip(RHYMES, range(1, 8), strict=True)))
    result = equilibrium(weighted, lives=2, threads=1)
    assert result == equilibrium(RHYMES, lives=2, threads=1)
    assert hangwise.verify(result.tree, weighted)


def test_unlimited_lives_are_refused():
    with pytest.raises(OptionError, match="unlimited"):
        equilibrium(RHYMES, lives=None)


def test_an_optimum_with_secrets_is_a_value():
    (optimum,) = equilibrium(FOUR, lives=1).results
    assert {pickle.loads(pickle.dumps(optimum))} == {optimum}
    assert hangwise.Optimum(**json.loads(json.dumps(optimum.to_dict()))) == optimum
    assert list(optimum.secrets.values()) == sorted(optimum.secrets.values(), reverse=True)
    assert hangwise.solve(FOUR).results[0].secrets is None


def test_ctrl_c_hands_over_the_bounds_so_far_and_their_mixes():
    def press_ctrl_c(length, nodes, lower, upper):
        if lower > 0 and upper < 1:
            raise KeyboardInterrupt

    with pytest.raises(hangwise.SolveInterrupted) as caught:
        equilibrium(None, lengths=3, lives=4, progress=press_ctrl_c)
    (optimum,) = caught.value.result.results
    assert 0 < optimum.lower < optimum.upper < 1
    assert hangwise.verify(caught.value.result.tree)


def test_a_graph_that_outgrows_the_memory_ends_the_run_with_its_bounds():
    (optimum,) = equilibrium(None, lengths=4, memory="1MB", tree=False).results
    assert not optimum.proven
    assert optimum.lower < optimum.upper


def test_a_mix_is_drawn_by_its_likeliest_letters(tmp_path):
    result = equilibrium(["cat", "cot", "act"], lives=1)
    result.save_tree(tmp_path / "mix.svg")
    assert (tmp_path / "mix.svg").read_text() == result.draw_tree()
    drawn = {word for word in ("cat", "cot", "act") if word in result.draw_tree()}
    assert drawn in ({"act", "cat"}, {"act", "cot"})


def test_a_version_3_tree_stays_readable():
    (replay,) = hangwise.verify(VERSION_3, RHYMES[:3]).results
    assert (replay.words, replay.value) == (3, pytest.approx(2 / 3))


@pytest.fixture
def tree():
    return json.loads(VERSION_3.read_text())


def first_turn(tree):
    return tree["results"][0]["mixes"]["___"][0][0]


def favour_one_letter(tree):
    for turn in tree["results"][0]["mixes"]["___"][0]:
        turn["chance"] = int(turn is first_turn(tree))


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (favour_one_letter, "and claims 0.666"),
        (lambda tree: tree["results"][0].update(value=0.667), "and claims 0.667"),
        (lambda tree: tree.update(lives=1), "achieves 0"),
        (lambda tree: tree.update(lives=3), "no move for an answer"),
        (lambda tree: first_turn(tree)["answers"].clear(), "no move for an answer at position 0"),
        (lambda tree: first_turn(tree)["answers"].update(___="owl"), "to be 'owl'"),
        (lambda tree: tree["results"][0]["mixes"].clear(), "no move for ___"),
    ],
)
def test_a_mix_that_falls_short_is_not_confirmed(tree, tamper, reason):
    tamper(tree)
    assert reason in hangwise.verify(tree, RHYMES[:3]).reason


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"chance": 1}, "do not add up"),
        ({"chance": 0}, "do not add up"),
        ({"chance": -0.5}, "a turn is not"),
        ({"chance": float("nan")}, "a turn is not"),
        ({"guess": "ab"}, "a turn is not"),
        ({"answers": {"___": 0, "b__": 0, "c__": 0, "h__": 0}}, "later position"),
        ({"answers": {"___": 99, "b__": 99, "c__": 99, "h__": 99}}, "later position"),
    ],
)
def test_a_damaged_mix_is_refused(tree, change, cause):
    first_turn(tree).update(change)
    with pytest.raises(SavedDataError, match=cause):
        hangwise.verify(tree, RHYMES[:3])
