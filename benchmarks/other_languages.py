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
from statistics import fmean
from typing import Literal
from xml.etree import ElementTree

from common import print_heading, print_row
from hangwise import Trace, WordList, bench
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


def play(words: WordList, puzzles: Puzzles, *, told: bool = False) -> list[Trace]:
    games: list[Trace] = []
    if puzzles:
        secrets = WordList(list(puzzles), language=words.language, categories=puzzles)
        clues: Literal["category"] | None = "category" if told else None
        bench(
            words, strategies="best", secrets=secrets, clues=clues, on_game=games.append, threads=1
        )
    return games


def misses(games: list[Trace]) -> str:
    return f"{fmean(game.misses for game in games):.2f}" if games else ""


def print_play(code: str, puzzles: Puzzles) -> None:
    words = WordList.for_language(code)
    phrases = {secret: name for secret, name in puzzles.items() if {" ", "'"} & set(secret)}
    single = {secret: name for secret, name in puzzles.items() if secret not in phrases}
    with_category = {secret: name for secret, name in single.items() if name}
    games, told = play(words, single), play(words, with_category, told=True)
    keys = set(map(words.key, with_category))
    untold = [game for game in games if words.key(game.secret) in keys]
    # These are among the project's own labels, which were written without a look at the lists.
    labelled = sum(words.category(secret) is not None for secret in with_category)
    print_row(
        code,
        str(len(games)),
        f"{fmean(game.won for game in games):.1%}" if games else "",
        misses(games),
        f"{len(told)} ({labelled})",
        misses(untold),
        misses(told),
        f"{sum(g.misses for g in told) / sum(g.misses for g in untold):.2f}" if told else "",
        str(len(phrases)),
        misses(play(words, phrases)),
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
