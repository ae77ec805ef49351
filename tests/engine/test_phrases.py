"""The model of English phrases. Its sums are checked against its readings written out."""

import shutil
import subprocess
import sys
from collections import Counter
from math import log2
from string import ascii_lowercase

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import hangwise
from hangwise import Board, Solver, WordList
from installation import PACKAGE, copy_package

LISTED = Solver(unknown=0, offensive=True, strategy="safe")


def showing(secret, letters):
    return "".join("_" if c.isalpha() and c not in letters else c for c in secret)


def chance_of(reading, advice):
    return dict(advice.chances(1000)).get(reading, 0)


@pytest.mark.parametrize(
    ("secret", "shown"),
    [
        ("star wars", "star"),
        ("new york city", "neorit"),
        ("the wizard of oz", "theiardof"),
        ("a glass of cold milk", "aglsofdi"),
        ("we went to the beach", "rstlne"),
        ("my sister's wedding", "rstlnemi"),
        ("keep on rollin'", "rstlneg"),
        ("the boys' room", "rstlnebm"),
        ("hello, world!", "elor"),
        ("spider-man returns", "rstlne"),
        ("taj mahal", "tal"),
        ("x-ray vision", "rstlnea"),
    ],
)
def test_the_likeliest_reading_is_the_one_that_people_say(secret, shown):
    assert hangwise.suggest(showing(secret, shown), free=shown).words(1) == [secret]


def test_a_finished_word_informs_its_neighbours():
    assert hangwise.suggest("ice __e__", given="c").slots[1].words[0] == "cream"
    assert hangwise.suggest("stale __ea_").slots[1].words[0] == "bread"
    assert hangwise.suggest("___ angeles", given="ls").slots[0].words[0] == "los"


def test_a_word_two_places_back_counts():
    assert hangwise.suggest("from head to ___", given="toe").slots[3].words[0] == "toe"
    assert hangwise.suggest("we need to ___", given="toe").slots[3].words[0] != "toe"


FEW_READINGS = [
    Board("t_e lion _in_", "sr"),
    Board("t_e lion _in_", "sr", denied=["the lion king", "ring"]),
    Board("_ake _ ca_e", "rstln"),
    Board("i _on't _no_", "rsle", given="o"),
    Board("_an's _est _rien_", "lmo"),
    Board("ta_ _a_al", "rsnebcdgpw"),
    Board("_low _o_", "rstnaeiuy"),
    Board("ne_ _ork cit_", denied=["new york city"]),
    Board("_ell-_no_n _a_t", "rsiuydmpbg"),
]


@pytest.mark.parametrize("board", FEW_READINGS, ids=repr)
def test_every_figure_agrees_with_the_readings_written_out(board):
    advice = LISTED.suggest(board)
    readings = advice.chances(1000)
    chances = [chance for _, chance in readings]
    assert 1 < advice.count == len(dict(readings)) == len(readings)
    assert all(board.fits(reading) for reading, _ in readings)
    assert chances == pytest.approx(sorted(chances, reverse=True))
    assert sum(chances) + advice.unlisted == pytest.approx(1, abs=2e-3)
    assert advice.words(5) == advice.words()[:5]

    def hits(letter, reading):
        return ("_", letter) in zip(board.pattern, reading, strict=True)

    for odds in advice.letters:
        hit = sum(chance for reading, chance in readings if hits(odds.letter, reading))
        assert odds.hit == pytest.approx(hit, abs=1e-3 + advice.unlisted)
        assert (odds.letter in advice.certain) == all(hits(odds.letter, r) for r, _ in readings)


@pytest.mark.parametrize("board", [*FEW_READINGS, Board("the _a__e", "s")], ids=repr)
def test_the_bits_are_those_of_each_words_answers_written_out(board):
    """Words of slight chance are left out of the bits, and many candidates go through an index."""
    advice = LISTED.suggest(board)
    readings = advice.chances(1000)
    assert len(readings) == advice.count
    for odds in advice.letters:
        bits, start = 0, 0
        for slot in advice.slots:
            start = board.pattern.index(slot.pattern, start)
            places = range(start, start := start + len(slot.pattern))
            answers = Counter()
            for reading, chance in readings:
                key = LISTED.words.key(reading)
                answers[tuple(key[place] == odds.letter for place in places)] += chance
            bits -= sum(chance * log2(chance) for chance in answers.values())
        assert odds.bits == pytest.approx(bits, abs=0.01 + 10 * advice.unlisted)


def test_a_short_list_of_readings_starts_with_the_likeliest_of_all():
    """A slot offers only its first thousand words. Here each word's own chance tells the order."""
    advice = LISTED.suggest("the ______")
    assert advice.count > 5000
    assert advice.words(10) == [f"the {word}" for word in advice.slots[1].words[:10]]


@pytest.mark.parametrize("pattern", ["my _at", "a big _ug", "the _ill"])
def test_the_search_of_the_likely_readings_does_as_well_as_one_of_all(pattern):
    board = Board(pattern, free="rsn")
    chances = dict(LISTED.suggest(board).chances(1000))
    for lives in 1, 2:
        solver = Solver(unknown=0, lives=lives)
        won = 0
        for secret, chance in chances.items():
            position = board
            while position.blanks and position.lives_left(lives):
                position = position.after(solver.suggest(position).letter, secret)
            won += chance * bool(position.lives_left(lives))
        # With one blank, the best play is to try the likeliest readings in turn.
        assert won == pytest.approx(sum(list(chances.values())[:lives]), abs=1e-3)


def test_a_slots_words_are_ranked_by_their_share_of_the_readings():
    advice = LISTED.suggest("_ake _ ca_e", "rstln")
    for at, slot in enumerate(advice.slots):
        shares = [
            sum(chance for reading, chance in advice.chances(1000) if reading.split()[at] == word)
            for word in slot.words
        ]
        assert shares == pytest.approx(sorted(shares, reverse=True), rel=1e-4)


def test_an_unlisted_word_gets_its_chance_from_the_letter_model():
    advice = hangwise.suggest("the snorfl_ng cat")
    assert advice.count == 0
    assert advice.unlisted == pytest.approx(1)
    assert advice.guesses[0] == "the snorfling cat"
    assert advice.letter == "i"
    assert 0 < hangwise.suggest("the _____ cat").unlisted < 0.1


def test_a_denied_word_leaves_the_readings_and_the_slots():
    before = hangwise.suggest("the lion _ing")
    after = Solver().suggest(Board("the lion _ing", denied=["king"]))
    assert before.words(1) == ["the lion king"]
    assert "the lion king" not in after.words()
    assert "king" not in after.slots[2].words
    assert {odds.letter: odds.hit for odds in after.letters}["k"] < 0.01


def test_denied_readings_leave_the_odds_of_an_own_list():
    solver, denied = Solver(["ice", "ide", "cream", "dream"]), ["ice cream", "ice dream"]
    advice = solver.suggest(Board("i_e _ream", denied=[*denied, "ide cream"]))
    assert (advice.letter, advice.certain, advice.solution) == ("d", "d", "ide dream")
    assert [(odds.hit, odds.bits) for odds in advice.letters[:2]] == [(1, 0), (0, 0)]
    assert advice.chances(5) == [("ide dream", pytest.approx(1))]

    doubting = Solver(solver.words, unknown=1e-6).suggest(Board("i_e _ream", denied=denied))
    hits = {odds.letter: odds.hit for odds in doubting.letters}
    assert (hits["d"], hits["c"]) == pytest.approx((1, 0.5), abs=1e-3)


@pytest.mark.parametrize("words", [None, ["ice", "cream"]])
def test_play_goes_on_when_every_reading_was_denied(words):
    solver = Solver(words, unknown=0, offensive=True)
    advice = solver.suggest(Board("ice c_eam", denied=solver.suggest("ice c_eam").words()))
    assert (advice.count, advice.words()) == (0, [])
    assert advice.unlisted == pytest.approx(1, abs=1e-3)
    assert sum(odds.hit for odds in advice.letters) == pytest.approx(1, abs=1e-2)


@pytest.mark.parametrize(
    ("pattern", "reading"),
    [("hand _o_", "hand job"), ("_hite trash", "white trash"), ("oh sh_t", "oh shit")],
)
def test_offensive_readings_count_but_are_withheld(pattern, reading):
    decent, frank = (Solver(offensive=shown).suggest(pattern) for shown in (False, True))
    assert reading in frank.words()
    assert reading not in decent.words()
    assert decent.hidden == len(frank.words()) - len(decent.words()) > 0
    assert decent.letters == frank.letters
    for word, slot in zip(reading.split(), decent.slots, strict=True):
        assert word not in slot.words or word == slot.pattern


def test_an_added_phrase_is_known_and_an_added_word_has_its_place():
    words = WordList.english().extended(["purple tin walrus", "zorblat"])
    assert Solver(words).suggest("_ur_le t_n __lrus").words(1) == ["purple tin walrus"]
    assert Solver(words).suggest("the _or_lat").words(1) == ["the zorblat"]
    assert Solver(words).suggest("star _ars").words(1) == ["star wars"]


def test_a_reweighted_word_gains_in_a_phrase():
    plain = hangwise.suggest("a big _at", given="b")
    keen = Solver(WordList.english().reweighted({"vat": 1e7})).suggest(plain.board)
    assert plain.words(1) != keen.words(1) == ["a big vat"]


def test_a_clue_favours_its_category_and_its_subject():
    def gain(reading, shown, clue):
        """In the odds on the reading."""
        told, plain = (hangwise.suggest(showing(reading, shown), clue=c) for c in (clue, None))
        assert told.count == plain.count
        after, before = chance_of(reading, told), chance_of(reading, plain)
        return after / (1 - after) / (before / (1 - before))

    assert gain("star wars", "s", "movie") > 5
    assert gain("star wars", "s", "animal") < 0.5
    assert gain("hot soup", "t", "Food & Drink") > 2
    assert gain("a tiny moon", "atin", "astronomy") > 2


def test_a_uniform_list_knows_no_pairs():
    advice = Solver(WordList.english().uniform()).suggest("star _ars")
    assert advice.words() == sorted(advice.words())


def test_best_plays_for_the_lives_left():
    """With one life it must hit. With more, it can afford a letter that sorts the readings out."""
    last, early = (Solver(lives=lives).suggest("a _u_e", "rst").letters[0] for lives in (4, 9))
    assert last.hit > early.hit


@pytest.mark.parametrize("length", [1, 12, 70])
def test_the_longest_pattern_has_sound_figures(length):
    pattern = (("_" * length + " ") * 256)[:256].strip()
    advice = hangwise.suggest(Board(pattern))
    assert advice.letters[0].hit > 0.99
    assert all(0 <= odds.hit <= 1 and odds.bits >= 0 for odds in advice.letters)
    assert [len(reading) for reading in advice.words(1) or advice.guesses[:1]] == [len(pattern)]


@pytest.mark.parametrize("damage", ["missing", "empty", "cut short", "zeros within"])
def test_a_damaged_file_gets_one_line_and_spares_single_words(damage, tmp_path):
    copy = copy_package(tmp_path, ignore=shutil.ignore_patterns("*.bin"))
    content = (PACKAGE / "data" / "phrases.bin").read_bytes()
    remains = {
        "empty": b"",
        "cut short": content[:-1],
        "zeros within": content[: len(content) // 2].ljust(len(content), b"\0"),
    }
    if damage in remains:
        (copy / "data" / "phrases.bin").write_bytes(remains[damage])
    for other in set(PACKAGE.glob("data/*.bin")) - {PACKAGE / "data" / "phrases.bin"}:
        shutil.copy(other, copy / "data")

    def run(pattern):
        command = [sys.executable, "-m", "hangwise", pattern]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    done = run("star _ars")
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    assert "phrases.bin" in line
    assert run("_ars").returncode == 0


SOME_LETTERS = st.sets(st.sampled_from("etaoinsrhldcumfpgwyb"), max_size=12)


@st.composite
def phrase_boards(draw, shown=SOME_LETTERS):
    """A board of a few everyday words, perhaps with its likeliest reading or a word denied."""
    everyday = "the of my big red cat lion king don't john's ice cream x-ray taj mahal zorblat"
    words = draw(st.lists(st.sampled_from(everyday.split()), min_size=2, max_size=3))
    secret = " ".join(words)
    guessed = "".join(sorted(draw(shown) - {secret[0]}))
    board = Board(showing(secret, guessed), free=guessed)
    denied = LISTED.suggest(board).words(draw(st.integers(0, 1)))
    denied += words[: draw(st.integers(0, 1))]
    return Board(board.pattern, free=guessed, denied=denied)


MOST_LETTERS = st.sets(st.sampled_from(ascii_lowercase), max_size=6).map(
    set(ascii_lowercase).difference
)
ALL_BUT_T = ascii_lowercase.replace("t", "")
CLUES = st.sampled_from([None, "food", "movie", "animal"])
LISTS = st.sampled_from([WordList.english(), WordList.english().uniform()])


@given(phrase_boards() | phrase_boards(MOST_LETTERS), LISTS, CLUES, st.sampled_from([0, 0.02, 0.5]))
@example(Board("___ l___ b___", missed="dg", free="msz"), WordList.english(), "food", 0.5)
@example(Board("y_-y_ _at", denied=["yo-yo"], free="yateinsrl"), WordList.english(), None, 0)
@example(Board("_he _he", denied=["the the"], free=ALL_BUT_T), WordList.english(), None, 0.5)
def test_the_readings_and_the_unlisted_share_one_whole(board, words, clue, unknown):
    advice = Solver(words, unknown=unknown, offensive=True).suggest(board, clue=clue)
    readings = advice.chances(1000)
    total = sum(chance for _, chance in readings) + advice.unlisted
    assert total <= 1 + 1e-6
    if advice.count <= 1000:
        assert len(readings) == advice.count
        assert total == pytest.approx(1, abs=1e-6)


@given(phrase_boards(), LISTS, CLUES, st.sampled_from([0, 0.02, 1]), st.booleans())
@example(Board("___'_ _____i___", "ck", free="ov"), WordList.english().uniform(), "movie", 0, False)
def test_a_clue_never_changes_what_fits(board, words, clue, unknown, first_word_only):
    def what_fits(advice):
        slots = [(slot.pattern, slot.count) for slot in advice.slots]
        everything = sorted(advice.words()) if advice.count < 200 else None
        return advice.count, advice.hidden, advice.certain, slots, everything

    if first_word_only:
        board = Board(board.pattern.split()[0], free=board.free)
    solver = Solver(words, strategy="safe", unknown=unknown)
    assert what_fits(solver.suggest(board, clue=clue)) == what_fits(solver.suggest(board))
