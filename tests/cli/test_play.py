"""`hangwise play`, as its player sees it."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwise import Board, HonestHangman
from hangwise.cli.screens.pictures import THEMES
from hangwise.cli.screens.widgets import board_text
from terminals import Terminal, needs_a_pty, piped

COLOUR = re.compile(rb"\x1b\[(\d+;)*[349][0-8][;m]")


@pytest.fixture
def list_of(tmp_path):
    def write(*lines, name="words.txt"):
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return tmp_path / name

    return write


@needs_a_pty
def test_two_rounds_with_a_tally_and_a_review(list_of):
    with Terminal("play", "-w", list_of("fresher"), "--lives", 2) as terminal:
        assert "_ _ _ _ _ _ _" in terminal.lines
        assert "'e' is there twice" in terminal.type("E")
        assert "_ _ e _ _ e _" in terminal.lines
        assert "tried 'e' already" in terminal.type("e")
        assert "whole secret, which has 7 letters" in terminal.type("ew")
        assert "letter" in terminal.type("7")
        assert re.search(r"Hint: try '[frsh]' \(100% to hit\)", terminal.type("?"))
        assert "2 of 2" in terminal.text
        assert re.search("1 of 2 .*Missed z .*a b c d · f", terminal.type("z"))
        assert "You won! The word was fresher." in terminal.type("fresher")
        assert re.search(r"z 0% miss [frsh] 100% __e__e_", terminal.text)
        assert "cheat" not in terminal.text
        assert "round 2 · won 1, lost 0" in terminal.type("")
        assert "It is not 'frescos'" in terminal.type("frescos!")
        assert "You lost." in terminal.type("x")
        assert terminal.end_with("n\n") == 0
        assert "In all: won 1, lost 1." in terminal.lines
        assert COLOUR.search(terminal.output)


@needs_a_pty
def test_a_cheat_looks_honest_until_the_end(list_of):
    words = list_of(*(f"{letter}ight" for letter in "beflmnrsw"))
    outputs = set()
    for host in ("honest", "dishonest", "minimax"):
        with Terminal("play", "-w", words, "--host", host) as terminal:
            terminal.type("i", "z", "?", "g")
            outputs.add(terminal.output)
    assert len(outputs) == 1


def test_the_review_shows_what_the_cheat_still_had(list_of):
    words = list_of("apple", "bread", "chair", "dread", "melee", "treat", "trust", "wreck")
    _, out, _ = piped("play", "-w", words, "--host", "dishonest", "--lives", 2, typed="e\nt\nw\n")
    assert re.findall(r"__e__ +(\d+) *$", out, re.MULTILINE) == ["4", "3", "2"]
    assert "a cheat: it began with 8 words" in out


@needs_a_pty
@pytest.mark.parametrize(("keys", "status"), [("\x04", 0), ("\x03", 130), ("quit\n", 0)])
def test_leaving_restores_the_terminal(list_of, keys, status):
    with Terminal("play", "-w", list_of("fresher")) as terminal:
        terminal.type("e")
        assert terminal.end_with(keys) == status
        assert ("The word was fresher." in terminal.lines) == (status == 0)


@needs_a_pty
@pytest.mark.parametrize(("keys", "status"), [("\x04", 0), ("\x03", 130)])
def test_leaving_the_hidden_prompt_restores_the_echo(keys, status):
    with Terminal("play", "--secret") as terminal:
        assert terminal.end_with(keys) == status


@needs_a_pty
def test_a_second_players_secret_is_never_shown():
    with Terminal("play", "--secret") as terminal:
        assert "cannot be played" in terminal.type("Zorblax_9")
        terminal.type("Zorblax-9 Lives", "l")
        assert "_ _ _ _ l _ _ - 9 / l _ _ _ _" in terminal.lines
        assert "6 of 6" in terminal.text
        assert b"orbla" not in terminal.output


@needs_a_pty
def test_a_narrow_plain_ascii_terminal(list_of):
    settings = {"NO_COLOR": "1", "PYTHONIOENCODING": "ascii", "columns": 24}
    with Terminal(
        "play", "-w", list_of("the quick brown fox", "The Quick Brown Fox"), **settings
    ) as terminal:
        terminal.type("o", "z", "é")
        assert "5 of 6" in terminal.text
        assert {"_ _ _ / _ _ _ _ _ /", "_ _ o _ _ / _ o _"} <= set(terminal.lines)
        assert "+------+" in terminal.lines
        assert "You won!" in terminal.type("the quick brown fox")
        assert terminal.end_with("n\n") == 0
        assert terminal.output.replace("é".encode(), b"").isascii()
        assert not COLOUR.search(terminal.output)


@needs_a_pty
def test_a_dumb_terminal_gets_a_transcript(list_of):
    with Terminal("play", "-w", list_of("cat"), TERM="dumb") as terminal:
        terminal.type("a")
        assert {"_ _ _", "_ a _"} <= set(terminal.lines)
        assert b"\x1b" not in terminal.output


def test_piped_input_plays_to_its_end(list_of):
    status, out, err = piped("play", "-w", list_of("x-ray"), typed=b"a\n\xff\n\x1b[2J\n\nz")
    assert (status, err) == (0, "")
    assert "\n_ - _ a _\nLives: 5 of 6   Missed: z\n" in out
    assert out.endswith("The word was x-ray.\n")
    assert "\x1b" not in out


def test_the_lists_hint_comes_first_and_stays_text(list_of):
    words = list_of("word,hint", "cat,[bold]purrs[/] :dog:", name="words.csv")
    _, out, _ = piped("play", "-w", words, typed="?\n?\n")
    first, second = re.findall("Hint: (.*)", out)
    assert first == "[bold]purrs[/] :dog:"
    assert second.startswith("try ")


def test_the_hints_can_allow_for_an_unlisted_secret(list_of):
    def hint(*options):
        arguments = ["-w", list_of("cat", "dog", "bird"), "--secret", *options]
        return re.search(r"Hint: .*\((.*) to hit", piped("play", *arguments, typed="fish\n?\n")[1])[
            1
        ]

    assert hint() == "100%" != hint("--unknown", 0.5)


def test_the_category_the_accents_and_the_spelling_show(list_of):
    words = list_of("word,category", "Crème Brûlée,[b]Desserts", name="words.csv")
    _, out, _ = piped("play", "-w", words, "--language", "fr", typed="e\ncremebrulee\n")
    assert "\n_ _ è _ e / _ _ _ _ é e\nCategory: [b]desserts   Lives: 6 of 6" in out
    assert "You won! The word was Crème Brûlée." in out


@pytest.mark.parametrize("host", ["honest", "dishonest", "minimax"])
def test_every_host_deals_from_the_category(list_of, host):
    words = list_of("word,category", "Oslo,cities", "lion,animals", "fir,trees", name="words.csv")
    _, out, _ = piped("play", "-w", words, "--host", host, "--category", "Cities")
    assert "Category: cities" in out
    assert out.endswith("The word was Oslo.\n")


def test_the_category_is_not_offered_again_as_a_hint(list_of):
    words = list_of("word,category", "Oslo,Cities", "lion,Animals", name="words.csv")
    assert "Hint: try " in piped("play", "-w", words, typed="?\n")[1]


def test_a_given_letter_can_be_asked_for(list_of):
    _, out, _ = piped("play", "-w", list_of("elephant"), "--give", "ends", typed="e\nt\nt\n")
    assert "e _ _ _ _ _ _ t\nLives: 6 of 6   Missed: none   Given: e t (there may be more)" in out
    assert "Yes, 'e' is there once more.\ne _ e _ _ _ _ t\n" in out
    assert "There is no more 't'." in out
    assert "tried 't' already.\ne _ e _ _ _ _ t\nLives: 5 of 6   Missed: t\n" in out


def test_a_free_letter_costs_nothing(list_of):
    _, out, _ = piped("play", "-w", list_of("elephant"), "--give", "vowels", typed="o\n")
    assert "'o' was free.\ne _ e _ _ a _ _\nLives: 6 of 6" in out


@pytest.mark.parametrize(("language", "warnings"), [("fi", 1), ("en", 0)])
def test_a_language_without_marks_is_announced_once(language, warnings):
    pytest.importorskip("wordfreq")
    options = ["--language", language, "--lives", 1, "--length", 4, "--effort", 0]
    _, out, _ = piped("play", *options, typed="q\nx\nz\nw\n")
    assert out.count("not screened") == warnings == out.partition("_ _ _ _")[0].count("screened")


def test_quit_is_a_guess_where_the_board_points_to_it(list_of):
    assert "You won!" in piped("play", "-w", list_of("quit"), typed="u\nquit\n")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--length", 60], "the lengths are"),
        (["--host", "minimax", "--secret"], "--secret"),
        (["--give", "all"], "vowels"),
        (["--category", "nonsense"], "nonsense"),
        (["--unknown", 2], "0 to 1"),
        (["--effort", -1], "effort"),
        (["-w", "-"], "standard input"),
    ],
)
def test_bad_options_get_one_line(arguments, cause):
    status, out, err = piped("play", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


PIECES = ["a", "b", "é", "aba", "a-b", "a'b", "-a", "b3", "&", "3", "ab?", "a.", "b*", "a!"]


@given(st.lists(st.sampled_from(PIECES), max_size=3), st.sampled_from("abz"))
def test_the_printed_board_can_be_handed_to_the_solver(words, letter):
    game = HonestHangman(["any"], word=" ".join(["c", *words]))
    game.guess(letter)
    assert Board.parse(board_text(game.board.pattern).plain, game.missed) == game.board


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("lives", [1, 2, 6, 7, 8, 11, 12, 20, 26, 1000])
def test_a_picture_ends_with_the_last_life(theme, lives):
    def drawn(misses, lives):
        return THEMES[theme].draw(misses, lives, unicode=False).plain

    stages = [drawn(misses, lives) for misses in range(lives + 1)]
    assert stages[-1] == drawn(1, 1) != stages[-2]
    assert lives > 26 or all(before != after for before, after in pairwise(stages))
    assert drawn(lives, None) != stages[-1]
    assert all(stage.isascii() for stage in stages)


def test_teams_take_turns_within_a_range_of_lengths(list_of):
    words = list_of("ox", "otter", "hippopotamus")
    options = ("-w", words, "--players", "Red,Blue", "--length", "3-8")
    _, out, _ = piped("play", *options, typed="t\nz\no\notter\nn\n")
    assert re.findall(r"(\w+)> ", out) == ["Red", "Blue", "Red", "Blue"]
    assert "Scores: Red 2, Blue 0" in out
    assert "In all: Red 3, Blue 2." in out


def test_friends_take_turns_to_type_the_secret():
    _, out, _ = piped("play", "--players=Ann,Bob", "--secret", typed="ox\nox\ny\nemu\nemu\nn\n")
    assert re.findall(r"(\w+)(?:'s secret|> )", out) == ["Ann", "Bob", "Bob", "Ann"]
    assert "In all: Ann 1, Bob 1." in out
