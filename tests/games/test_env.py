"""The Gymnasium environment."""

import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import hangwise
from commands import MIXED
from hangwise import GuessError, HostError, OptionError, WordList, WordListError

ID = "hangwise.env:Hangman-v0"
pytestmark = pytest.mark.filterwarnings("error", "ignore:.*fork.*:DeprecationWarning")


class Stubborn(hangwise.Hangman):
    def secret_at_start(self):
        return "chat"

    def secret_for_letter(self, letter, secret):
        return secret


def play(env, letters):
    return [env.step(env.unwrapped.alphabet.index(letter)) for letter in letters]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"words": MIXED, "host": "dishonest", "lives": 1},
        {"words": MIXED, "host": "minimax", "length": 5, "give": "ends"},
        {"words": MIXED, "host": Stubborn},
        {"words": WordList(["Käse", "große Tür", "R2-D2"], language="de"), "give": "vowels"},
    ],
)
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_an_observation_shows_the_board_and_a_win_is_rewarded():
    words = ["ab-a", "cabbac"]
    env = gymnasium.make(ID, words=words, lives=3, render_mode="ansi")
    observation, info = env.reset(options={"secret": "AB-A"})
    assert observation["pattern"].tolist() == [1, 1, 2, 1, 0, 0]
    hit, miss = play(env, "ac")
    assert hit[0]["pattern"].tolist() == [3, 1, 2, 3, 0, 0]
    observation, reward, over, cut, info = miss
    assert (np.flatnonzero(observation["guessed"]).tolist(), observation["lives_left"]) == (
        [0, 2],
        2,
    )
    assert (reward, over, cut, info["action_mask"].tolist()) == (
        0,
        False,
        False,
        [0, 1, 0, *[1] * 23],
    )
    assert info.keys() == {"action_mask", "board"}
    assert info["board"] == hangwise.Board("a_-a", "c")
    assert env.render() == "a _ - a    missed: c    lives: 2\n"
    ((_, reward, over, _, info),) = play(env, "b")
    assert (reward, over, info["secret"]) == (1, True, "ab-a")
    with pytest.raises(GuessError, match="over"):
        env.step(0)


def test_a_repeat_costs_a_life():
    env = gymnasium.make(ID, words=["cat"], lives=2)
    env.reset()
    steps = play(env, "aaa")
    assert [(int(step[0]["lives_left"]), *step[1:3]) for step in steps] == [
        (2, 0, False),
        (1, 0, False),
        (0, 0, True),
    ]


def test_a_given_letter_stays_open_and_a_free_one_does_not():
    masks = {
        give: gymnasium.make(ID, words=["tatb"], give=give).reset()[1]["action_mask"]
        for give in ("first", "vowels")
    }
    assert masks["first"].all()
    assert np.flatnonzero(masks["vowels"] == 0).tolist() == [0, 4, 8, 14, 20]


@pytest.mark.parametrize("host", ["honest", "dishonest"])
def test_the_solver_wins_what_it_wins_on_the_bench(host):
    env, solver = gymnasium.make(ID, words=MIXED, lives=2), hangwise.Solver(MIXED, lives=2)
    starts = [(env, {"secret": word}) for word in MIXED]
    if host == "dishonest":
        envs = (gymnasium.make(ID, words=MIXED, lives=2, host=host, length=n) for n in (3, 4, 5))
        starts = [(env, None) for env in envs]
    won = 0
    for env, options in starts:
        (_, info), over = env.reset(options=options), False
        while not over:
            ((_, reward, over, _, info),) = play(env, solver.suggest(info["board"]).letter)
            won += reward
    assert won == hangwise.bench(MIXED, host=host, lives=2).strategies["best"].won


def test_a_seed_fixes_every_game_that_follows():
    def boards(seed):
        env = gymnasium.make(ID, give="ends")
        return [env.reset(seed=None if game else seed)[1]["board"] for game in range(5)]

    assert boards(1) == boards(1) != boards(2)
    assert len(set(boards(1))) > 1


def test_vector_environments_play_alike_in_one_process_and_in_several():
    def rewards(mode):
        envs = gymnasium.make_vec(ID, 2, mode, words=MIXED, lives=26)
        _, info = envs.reset(seed=3)
        seen = []
        for _ in range(60):
            observation, reward, *_, info = envs.step(np.argmax(info["action_mask"], axis=1))
            assert observation in envs.observation_space
            seen.append(reward.tolist())
        envs.close()
        return seen

    assert (seen := rewards("sync")) == rewards("async")
    assert np.sum(seen) >= 4


def test_two_lists_can_share_their_spaces():
    shared = {"alphabet": "abcdefghijklmnopqrstuvwxyzé", "width": 9}
    train, test = (gymnasium.make(ID, words=words, **shared) for words in (MIXED, ["café"]))
    assert train.observation_space == test.observation_space
    assert train.action_space == test.action_space == gymnasium.spaces.Discrete(27)


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"lives": None}, OptionError, "lives"),
        ({"host": "kind"}, OptionError, "minimax"),
        ({"length": 9}, WordListError, "length"),
        ({"alphabet": "ac"}, OptionError, "lacks letters of the list: bde"),
        ({"alphabet": "achtA"}, OptionError, "twice"),
        ({"width": 2}, OptionError, "at least 3"),
        ({"host": Stubborn}, HostError, "width of 4"),
    ],
)
def test_wrong_settings_are_named(options, error, cause):
    with pytest.raises(error, match=cause):
        gymnasium.make(ID, words=["cat", "hat"], **options).reset()


def test_wrong_secrets_and_actions_are_named():
    env = gymnasium.make(ID, words=["cat"]).unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    with pytest.raises(OptionError, match="lacks letters of the secret: é"):
        env.reset(options={"secret": "été"})
    with pytest.raises(OptionError, match="the secret must be a str"):
        env.reset(options={"secret": 5})
    with pytest.raises(OptionError, match="honest"):
        gymnasium.make(ID, host="minimax").reset(options={"secret": "cat"})
    env.reset()
    for action in (-1, 26, "a", 0.5):
        with pytest.raises(OptionError, match="action"):
            env.step(action)


def test_without_the_extra_the_import_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import hangwise.env"
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "extra 'gym'" in said.splitlines()[-1]


def test_it_renders_the_frames_that_stable_baselines_asks_for():
    env = gymnasium.make(ID, words=["abba"], lives=2, render_mode="rgb_array")
    env.reset(seed=0)
    frames = [env.render()]
    for action in (0, 2):
        env.step(action)
        frames.append(env.render())
    assert {(frame.shape, str(frame.dtype)) for frame in frames} == {((48, 416, 3), "uint8")}
    opening, hit, miss = frames
    board_row, lives_row = slice(0, 16), slice(32, 48)
    assert (opening[board_row] != hit[board_row]).any()
    assert (opening[lives_row] == hit[lives_row]).all()
    assert (hit[board_row] == miss[board_row]).all()
    assert (hit[lives_row] != miss[lives_row]).any()
