"""Measures what a clue saves in play, how honest the chances are under it, and what it costs.

    python benchmarks/clues.py --secrets clues.tsv --pokemon pokemon.txt

clues.tsv has the columns word, category and hint, under a header, and pokemon.txt a name on each
line. Games have 6 lives and the default strategy, or `safe` where chances are checked. With --only,
one part is measured.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from common import print_heading, print_row, turns
from hangwise import Board, Solver, WordList, trace
from speed import BARE_PYTHON, HANGWISE, command, medians, ms, peak_memory, seconds

LIVES = 6
# A wrong clue is the category of the word this many lines on.
WRONG_OFFSET = 200
PLAY_COLUMNS = ("Clue", "Games", "Won", "Misses a game", "Share of those with no clue")
NAME_COLUMNS = ("Clue", "Games", "Known", "Won with no clue", "Won", "Stated chance to win")
TIMED_CLUES = (
    "animal",
    "African animal with black and white stripes that lives in herds",
    "a vegtable that rhymes with tomato",
    "a fictional character whose name starts with z",
)
PARTS = ("cost", "subjects", "secrets", "spelling", "names", "calibration")


class Puzzle(NamedTuple):
    word: str
    clues: dict[str, str]  # by kind


def with_wrong_clues(puzzles: list[Puzzle], offset: int) -> list[Puzzle]:
    others = puzzles[offset % len(puzzles) :] + puzzles[: offset % len(puzzles)]
    return [
        Puzzle(word, clues | {"Another word's category": other.clues["Its category"]})
        for (word, clues), other in zip(puzzles, others, strict=True)
    ]


def read_table(path: Path) -> list[Puzzle]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    puzzles = [
        Puzzle(row["word"], {"Its category": row["category"], "Its hint": row["hint"]})
        for row in rows
    ]
    return with_wrong_clues(puzzles, WRONG_OFFSET)


def read_kinds(name: str) -> dict[str, list[str]]:
    """The secrets under each clue of a file beside this one."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    kinds = (line.split(": ") for line in lines if not line.startswith("#"))
    return {clue: secrets.lower().split() for clue, secrets in kinds}


def read_subjects() -> list[Puzzle]:
    kinds = read_kinds("subjects.txt").items()
    puzzles = [Puzzle(word, {"Its category": clue}) for clue, words in kinds for word in words]
    return with_wrong_clues(puzzles, len(puzzles) // 2)


def with_spelling_clues(puzzle: Puzzle) -> Puzzle:
    word, category = puzzle.word, puzzle.clues["Its category"]
    wrong = "c" if word[0] == "s" else "s"
    clues = {
        "Its first letter": f"starts with {word[0]}",
        "Its category and first letter": f"{category} beginning with {word[0]}",
        "A wrong first letter": f"starts with {wrong}",
    }
    return Puzzle(word, clues)


def print_play(title: str, words: WordList, puzzles: Sequence[Puzzle]) -> None:
    solver = Solver(words, lives=LIVES)
    print_heading(title, PLAY_COLUMNS)
    plain = None
    for kind in "None", *puzzles[0].clues:
        games = [trace(word, solver, clue=clues.get(kind)) for word, clues in puzzles]
        won, misses = fmean(game.won for game in games), fmean(game.misses for game in games)
        plain = plain or misses
        print_row(kind, str(len(games)), f"{won:.1%}", f"{misses:.2f}", f"{misses / plain:.2f}")


def print_names(title: str, words: WordList, secrets: Sequence[tuple[str, str]]) -> None:
    """Each secret comes with its clue, and is known if it is listed or a name of that kind."""
    solver = Solver(words, lives=LIVES)
    rows = []
    for secret, clue in secrets:
        blanks = "".join("_" if c.isalpha() else c for c in secret)
        rows.append(
            (
                secret in words or bool(solver.suggest(secret, clue=clue).names),
                trace(secret, solver).won,
                trace(secret, solver, clue=clue).won,
                solver.suggest(blanks, clue=clue).win_chance,
            )
        )
    columns = ([x for x in column if x is not None] for column in zip(*rows, strict=True))
    print_row(title, str(len(rows)), *(f"{fmean(column):.1%}" for column in columns))


def stated_chances(solver: Solver, word: str, clue: str) -> list[tuple[float, bool]]:
    """The chance stated for each letter played while lives were left, and whether it hit."""
    stated = []

    def choose(board: Board) -> str | None:
        if board.misses >= LIVES:
            return None
        best = solver.suggest(board, clue=clue).letters[0]
        stated.append(best.hit)
        return best.letter

    hits = [hit for _, hit in turns(solver.words, word, choose)]
    return list(zip(stated, hits, strict=True))


def print_calibration(words: WordList, puzzles: Sequence[Puzzle]) -> None:
    solver = Solver(words, strategy="safe", lives=LIVES)
    guesses = {
        kind: [x for word, clues in puzzles for x in stated_chances(solver, word, clues[kind])]
        for kind in puzzles[0].clues
    }
    print_heading("Stated on average, and hit (guesses)", ("Stated chance", *guesses))
    for fifth in range(5):
        cells = []
        for made in guesses.values():
            band = [guess for guess in made if min(int(guess[0] * 5), 4) == fifth]
            means = (f"{fmean(column):.0%}" for column in zip(*band, strict=True))
            cells.append(f"{', '.join(means)} ({len(band):,})" if band else "")
        print_row(f"{fifth * 20} to {fifth * 20 + 20}%", *cells)


def print_cost(words: WordList) -> None:
    """The greedy strategy keeps the search's time out of it, which depends on the weights."""
    solver, serial = Solver(words, strategy="entropy"), count()

    def suggest(pattern: str, clue: str | None) -> object:
        # The number makes it a clue that has never been read.
        return solver.suggest(pattern, clue=clue and f"{clue} {next(serial)}").letter

    print_heading("Cost", ("Work", "Clue", "Without", "With", "Added"))
    for clue in TIMED_CLUES:
        for pattern in "_____", "_________", "____ _____ ______":
            timers = (partial(seconds, partial(suggest, pattern, told)) for told in (None, clue))
            bare, told = medians(41, *timers)
            print_row(f"`suggest` on `{pattern}`", clue, ms(bare), ms(told), ms(told - bare))
        plain = (HANGWISE, "_________")
        commands = (command(*BARE_PYTHON), command(*plain), command(*plain, "-c", clue))
        python, bare, told = medians(21, *commands)
        ratios = (f"{time / python:.1f}" for time in (bare, told, told - bare))
        print_row("A cold command, in bare Pythons", clue, *ratios)
        peaks = peak_memory(*plain), peak_memory(*plain, "-c", clue)
        print_row("Its peak memory", clue, *peaks, "")


def without_categories(words: WordList) -> WordList:
    return WordList({word: words.weight(word) for word in words})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--secrets", type=Path, help="a table of words, categories and hints")
    parser.add_argument("--pokemon", type=Path, help="names of Pokemon, one on each line")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    options = parser.parse_args()
    parts, words = options.only or PARTS, WordList.english()
    table = read_table(options.secrets) if options.secrets else []
    puzzles = [puzzle for puzzle in table if puzzle.word in words]

    if "cost" in parts:
        print_cost(words)
    if "subjects" in parts:
        subjects = [puzzle for puzzle in read_subjects() if puzzle.word in words]
        print_play("Subjects that are no category", words, subjects)
    if "secrets" in parts and puzzles:
        print_play(options.secrets.name, words, puzzles)
        members = Counter(words.category(puzzle.word) is not None for puzzle in puzzles)
        print(f"\n{members[True]} of these words are in a built-in category.")
        print_play(
            "The same words, with no built-in categories", without_categories(words), puzzles
        )
    if "spelling" in parts and puzzles:
        print_play("Clues about spelling", words, [with_spelling_clues(one) for one in puzzles])
    if "names" in parts:
        print_heading("Names", NAME_COLUMNS)
        if options.pokemon:
            names = options.pokemon.read_text(encoding="utf-8").lower().splitlines()
            print_names("Pokemon", words, [(name, "it's a Pokémon") for name in names])
        kinds = read_kinds("other-names.txt").items()
        others = [(name, clue) for clue, names in kinds for name in names]
        print_names("Kinds that have no list", words, others)
    if "calibration" in parts and puzzles:
        print_calibration(words, puzzles)


if __name__ == "__main__":
    main()
