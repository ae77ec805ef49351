"""The programs in examples/ run as their readers would run them."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, *arguments, typed=""):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def test_the_bot_keeps_a_game_for_each_chat(tmp_path):
    (tmp_path / "words.txt").write_text("bread\n")
    messages = "hall e\nyard z\nhall e\nyard 7\nhall bread\nyard d\n"
    hit, miss, repeat, refusal, won, resumed = run(
        "chat_bot.py", tmp_path / "words.txt", typed=messages
    )
    assert (hit, repeat) == ("hall: hit: --e-- (8 lives)", "hall: repeat: --e-- (8 lives)")
    assert (miss, resumed) == ("yard: miss: ----- (7 lives)", "yard: hit: ----d (7 lives)")
    assert "letter" in refusal
    assert won == "hall: you won: it was bread"


def test_the_custom_strategy_is_benched():
    lines = run("custom_strategy.py")
    assert len(lines) == 3
    assert "smallest_worst_case" in lines[0]
    assert all(re.search(r"won [\d,]+ of [\d,]+$", line) for line in lines)


def test_the_custom_host_plays_to_the_end():
    *turns, ending = run("custom_host.py")
    dodges = [3, *(int(turn[-1]) for turn in turns)]
    assert dodges == sorted(dodges, reverse=True)
    spent = [turn for turn, before in zip(turns, dodges, strict=False) if int(turn[-1]) < before]
    assert spent
    assert all(" miss " in turn for turn in spent)
    assert re.fullmatch(r"The solver (won|lost): the word was [a-z]{7}\.", ending)


def test_the_agent_learns_something_and_the_baseline_beats_it():
    learner, baseline = (int(line.split()[2]) for line in run("gym_agent.py"))
    # A random guesser wins next to none of the 200 games.
    assert 3 <= learner < 150 < baseline


def test_a_text_model_is_scored_and_each_game_is_logged(tmp_path):
    (line,) = run("text_model.py", tmp_path / "games.jsonl")
    games = [json.loads(each) for each in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert line == f"won {sum(game['won'] for game in games)} of 50, with 0 senseless replies"
    assert max(game["misses"] for game in games) == 6


@pytest.mark.parametrize(
    "reply", ["[E]", "e", " E.\n", "I guess **E**!", "Not [A], so ['e'].", "I'd say E, I'm sure"]
)
def test_a_text_models_reply_is_read_forgivingly(reply):
    assert runpy.run_path(str(EXAMPLES / "text_model.py"))["read_reply"](reply) == "e"
