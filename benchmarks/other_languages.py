"""Measures play in other languages, and what a cold command costs in them.

    python benchmarks/other_languages.py --khangman /usr/share/apps/kvtml de es fr it nl pl pt ru
    python benchmarks/other_languages.py --table clues-fr.tsv fr
    python benchmarks/other_languages.py --cold de ru

--khangman names the folder of KHangMan's lists, and --table a file with the columns secret and
category. Games have 6 lives and the default strategy, and are played to the end. With --cold, some
suggestions are timed as fresh processes. Memory is measured on Linux only.
"""

import argparse
import csv
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from common import print_heading, print_row
from hangwise import WordList, bench
from speed import BARE_PYTHON, HANGWISE, command, medians, ms, peak_memory

# KHangMan's lists by difficulty, whose titles are no clue.
LEVELS = ("easy", "medium", "hard")
PLAY_COLUMNS = (
    *("Language", "Words", "Won", "Misses a game"),
    *("With a category (in one of ours)", "Misses without it", "Told it", "Share"),
    *("Phrases", "Misses a game"),
)
COLD_ROUNDS = 7


# Each secret, and its category if it has one.
Puzzles = dict[str, str]


def read_khangman(folder: Path, code: str) -> Puzzles:
    """A list's title is its category. Some have only the file's English name for a title."""
    puzzles: Puzzles = {}
    for path in sorted((folder / code).glob("*.kvtml"), key=lambda p: (p.stem in LEVELS, p.name)):
        title = ElementTree.parse(path).findtext(".//title", path.stem).removesuffix(".kvtml")
        for secret in WordList.load(path, language=code):
            puzzles.setdefault(secret, "" if path.stem in LEVELS else title)
    return puzzles


def read_table(path: Path) -> Puzzles:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row["secret"]: row["category"] for row in rows}


class Result(NamedTuple):
    games: int = 0
    won: float = 0
    misses: float = 0

    def mean_misses(self) -> str:
        return f"{self.misses / self.games:.2f}" if self.games else ""


def play(words: WordList, puzzles: Puzzles, clues: Literal["category"] | None = None) -> Result:
    if not puzzles:
        return Result()
    secrets = WordList(list(puzzles), language=words.language, categories=puzzles)
    score = bench(words, strategies="best", secrets=secrets, clues=clues).strategies["best"]
    return Result(score.games, score.games * score.win_rate, score.games * score.mean_misses)


def print_play(code: str, puzzles: Puzzles) -> None:
    words = WordList.for_language(code)
    phrases = {secret: name for secret, name in puzzles.items() if {" ", "'"} & set(secret)}
    single = {secret: name for secret, name in puzzles.items() if secret not in phrases}
    with_category = {secret: name for secret, name in single.items() if name}
    untold, told = play(words, with_category), play(words, with_category, "category")
    others = play(words, {secret: name for secret, name in single.items() if not name})
    all_words = Result(
        untold.games + others.games, untold.won + others.won, untold.misses + others.misses
    )
    in_our_categories = sum(words.category(secret) is not None for secret in with_category)
    print_row(
        code,
        str(all_words.games),
        f"{all_words.won / all_words.games:.1%}" if single else "",
        all_words.mean_misses(),
        f"{told.games} ({in_our_categories})",
        untold.mean_misses(),
        told.mean_misses(),
        f"{told.misses / untold.misses:.2f}" if with_category else "",
        str(len(phrases)),
        play(words, phrases).mean_misses(),
    )


def print_cold(code: str) -> None:
    """A blank board is searched, and a board that no word fits needs the letter model."""
    alphabet = WordList.for_language(code).keyboard
    boards = ["_" * 7], ["____ __ _______"], [alphabet[-2] * 3 + "____"]
    cells = []
    for board in boards:
        arguments = HANGWISE, *board, "--language", code
        ours, bare = medians(COLD_ROUNDS, command(*arguments), command(*BARE_PYTHON))
        cells.append(f"{ours / bare:.1f} ({ms(ours)}, {peak_memory(*arguments)})")
    print_row(code, *cells)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("codes", nargs="+", metavar="CODE")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--khangman", type=Path, metavar="FOLDER")
    source.add_argument("--table", type=Path, metavar="FILE")
    source.add_argument("--cold", action="store_true")
    options = parser.parse_args()
    if options.cold:
        columns = "Language", "A blank word", "A blank phrase", "No word fits"
        print_heading("A cold command, as a multiple of a bare Python", columns)
    else:
        print_heading("Games", PLAY_COLUMNS)
    for code in options.codes:
        if options.cold:
            print_cold(code)
        elif options.table:
            print_play(code, read_table(options.table))
        else:
            print_play(code, read_khangman(options.khangman, code))


if __name__ == "__main__":
    main()
