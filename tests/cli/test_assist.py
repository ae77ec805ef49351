"""`hangwise assist`, as its user sees it."""

import re

import pytest

from commands import run_process
from terminals import Terminal, needs_a_pty, piped

EIGHT = ["apple", "bread", "chair", "dread", "melee", "treat", "trust", "wreck"]


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(EIGHT))
    return tmp_path / "words.txt"


@needs_a_pty
def test_the_computer_guesses_a_word_that_you_think_of():
    with Terminal("assist") as terminal:
        assert "from 1 to 256" in terminal.type("0")
        terminal.type("7")
        while "type done" not in terminal.text:
            letter = re.search(r"Where is '(.)'\?", terminal.text)[1]
            positions = [str(place) for place, c in enumerate("giraffe", 1) if c == letter]
            terminal.type(" ".join(positions) or "no")
        assert "The only fit is giraffe." in terminal.text
        assert terminal.end_with("done\n") == 0
        assert "The word is giraffe" in terminal.text


@needs_a_pty
def test_a_contradiction_is_asked_again_and_undo_goes_back(words):
    with Terminal("assist", 5, "-w", words) as terminal:
        terminal.type("e 3", "t no")
        assert terminal.lines[3:5] == ["_ _ e _ _", "1 2 3 4 5"]
        assert "Where is 'a'?" in terminal.type("a")
        assert "Position 3 already holds 'e'. Nothing was changed." in terminal.type("3")
        assert "'t' was a miss" in terminal.type("t_ea_")
        assert "Where is 'a'?" in terminal.text
        assert "Likeliest bread, dread " in terminal.type("4")
        assert "Likeliest bread, dread, treat, wreck " in terminal.type("undo", "undo")
        assert "take back the last answer" in terminal.type("help")
        assert "Nothing to undo" in terminal.type("undo", "undo")


@needs_a_pty
@pytest.mark.parametrize(("keys", "status"), [("\x04", 0), ("\x03", 130), ("quit\n", 0)])
def test_leaving_a_narrow_plain_terminal(words, keys, status):
    settings = {"NO_COLOR": "1", "PYTHONIOENCODING": "ascii", "columns": 24}
    with Terminal("assist", "_____ _____ ___", "-w", words, **settings) as terminal:
        terminal.type("e 3 12", "z no")
        assert terminal.lines[5:7] == ["_  e  _", "11 12 13"]
        assert terminal.end_with(keys) == status
        assert ("Stopped at __e__ _____ _e_, missed: z" in terminal.text) == (status == 0)
        assert terminal.output.isascii()


@pytest.mark.parametrize(
    ("replies", "ending"),
    [
        ("e\n3", "Stopped at __e__"),
        ("E: 2,4, 5", "Stopped at _e_ee"),
        ("e\n3 and 5", "Stopped at __e_e"),
        ("e\n3rd", "Stopped at __e__"),
        ("t\nfirst", "Stopped at t____"),
        ("t\nYes, the first & last letters", "Stopped at t___t"),
        ("a second to last", "Stopped at ___a_"),
        ("f 1\nfirst", "The word is first, found with 0 misses."),
        ("a no\ne 3\na 4", "Stopped at __ea_"),
        ("e 2\nt no\ne also 4 5", "Stopped at _e_ee, missed: t"),
        ("e 2\nt no\ne no", "Stopped at _____, missed: e t"),
        ("e 2\nt no\nlength 6", "Stopped at _e____, missed: t"),
        ("e 2\nt no\nfix t_e__", "Stopped at t_e__"),
        ("e3", "Stopped at __e__"),
        ("z\nNo", "Stopped at _____, missed: z"),
        ("z\n?????", "Stopped at _____, missed: z"),
        ("t _ _ _ t", "Stopped at t___t"),
        ("--e--\nyes\n\n99\nnonsense\n\x1b[2J\ndone", "Stopped at __e__"),
        ("_rea_\nt 0\nnot dread\ndone", "The word is bread, found with 2 misses."),
        ("not elephant\nbread", "The word is bread, found with 0 misses."),
        ("Zebra", "The word is zebra, found with 0 misses."),
    ],
)
def test_every_form_of_answer_on_a_pipe(words, replies, ending):
    status, out, err = piped("assist", "-----", "-w", words, typed=replies)
    assert (status, err, out.splitlines()[-1]) == (0, "", ending)
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "replies", "ending"),
    [
        (["3 4 4"], "the", "Stopped at the ____ ____"),
        (["3 4 4"], "lion", "Stopped at ___ ____ ____"),
        (["3 4 4"], "2 lion\nking\nthe", "The word is the lion king, found with 0 misses."),
        (["3 4 4"], "not ring\nnot rings\nTheLionKing", "the lion king, found with 1 miss."),
        (["3 4"], "not ring\nthe king", "The word is the king, found with 1 miss."),
        (["no_ ____"], "not fair", "The word is not fair, found with 0 misses."),
        (["e______t", "--given", "et"], "e 3\nt no", "Stopped at e_e____t, missed: t"),
        (["5", "--crossword"], "e 2\ne 4\ne 5\ne no", "Stopped at _e_ee, missed: e"),
        (["5", "--free", "rstlne"], "r 2\ns no\ne 3\nbread", "bread, found with 0 misses."),
    ],
)
def test_phrases_and_house_rules(tmp_path, arguments, replies, ending):
    (tmp_path / "words.txt").write_text("the\nlion\nking\nring\nelephant\nmelee\nbread")
    status, out, err = piped("assist", *arguments, "-w", tmp_path / "words.txt", typed=replies)
    assert (status, err) == (0, "")
    assert out.splitlines()[-1].endswith(ending)


def test_a_phrase_leads_with_its_readings_and_a_denied_word_leaves_them(tmp_path):
    (tmp_path / "words.txt").write_text("the\t9\nlion\t9\nking\t1\nring\t3\n")
    arguments = ["the lion _ing", "-w", tmp_path / "words.txt"]
    _, out, _ = piped("assist", *arguments, typed="not ring\ndone\n")
    assert "none\nLikeliest: the lion ring 75%, the lion king 25%\n" in out
    assert "lion ring" not in out.partition("not ring")[2]
    assert out.endswith("The word is the lion king, found with 1 miss.\n")


def test_it_asks_for_more_of_a_given_letter_and_spells_the_word_as_listed(tmp_path):
    (tmp_path / "words.txt").write_text("Anna\nOslo")
    _, out, _ = piped("assist", "ann_", "--given", "a", "-w", tmp_path / "words.txt", typed="4")
    assert out.endswith("Where else is 'a'? 4\nThe word is Anna, found with 0 misses.\n")


def test_a_board_that_fits_only_loosely_names_the_flag(words):
    assert "--given e" in piped("assist", "_e___", "-w", words)[1]
    assert "--given" not in piped("assist", "_e___", "--given", "e", "-w", words)[1]


def test_a_clue_is_given_changed_and_taken_back(tmp_path):
    (tmp_path / "words.csv").write_text("word,category\ncat,pets\nfir,trees\nbus,traffic\n")
    typed = "clue trees\nclue [b]qzxj\nundo\nclue\n"
    _, out, _ = piped("assist", 3, "-c", "pets", "-w", tmp_path / "words.csv", typed=typed)
    assert re.findall(r"Likeliest: (\w+)", out) == ["cat", "fir", "bus", "fir", "bus"]
    assert re.findall("Clue: (.*)", out)[1:3] == ["trees", "[b]qzxj (it tells the solver nothing)"]


def test_it_goes_on_without_lives_or_a_listed_word(words):
    _, out, _ = piped("assist", "q____", "-i", "z", "--lives", 1, "-w", words, typed="quilt\n")
    assert "No life is left" in out
    assert "No listed word fits" in out
    assert out.endswith("found with 1 miss: too many to win.\n")


def test_offensive_words_are_counted_but_not_shown():
    _, out, _ = piped("assist", "sh_t")
    assert "shot" in out
    assert "shit" not in out
    assert "1 offensive, hidden" in out


@pytest.mark.parametrize("arguments", [["0"], ["300"], ["e____", "-i", "e"], ["5", "-s", "luck"]])
def test_bad_arguments_get_one_line(arguments):
    status, out, err = piped("assist", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_correction_says_that_the_life_is_back(words):
    _, out, _ = piped("assist", "_re_d", "-i", "a", "-w", words, typed="a 4\n")
    assert "Corrected, and 1 life comes back." in out


@pytest.mark.parametrize(
    ("arguments", "typed"), [(["play"], "ж\nжук\nn\n"), (["assist", "3"], "ж 1\ndone\n")]
)
def test_a_pipe_in_a_code_page_that_lacks_the_letters_is_read_as_utf8(tmp_path, arguments, typed):
    (tmp_path / "words.txt").write_text("жук", "utf-8")
    listed = ["-w", str(tmp_path / "words.txt")]
    done = run_process(*arguments, *listed, stdin=typed.encode(), PYTHONIOENCODING="cp1252")
    assert "ж _ _" in done.out
    assert "жук" in done.out
    assert "the output is in UTF-8, since cp1252" in done.err


def test_it_asks_about_a_likely_mistake_and_takes_the_correction():
    _, out, _ = piped("assist", "eleph_nt", "-i", "a", typed="a 6\n")
    assert "elephant fits if there is an A after all. Ask again. If so, type: a 6\n" in out
    assert out.endswith("The word is elephant, found with 0 misses.\n")
