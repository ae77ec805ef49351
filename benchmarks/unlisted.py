"""Measures play on secrets that the list lacks, and how honest the stated chances are.

    python benchmarks/unlisted.py --words wordnik.txt --secrets khangman.txt

With --words, every tenth word is held out of the list and played as a secret. With --secrets,
those are played on the built-in list. Games have 6 lives and, unless a table names
another, the default strategy.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from time import process_time

from common import print_heading, print_row, turns
from hangwise import Board, HangwiseError, LetterOdds, Solver, WordList, bench

LIVES = 6
MIXED_UNKNOWN = 0.1
# Timing and calibration play game by game on one core, so they take no more secrets than this.
MOST_GAMES = 2000
# From this length on, the calibration has one row.
LONGEST_ROW = 16
# A letter's share is taken only of a length with this many words.
FEWEST_WORDS = 15
SCORE_COLUMNS = ("Secrets", "`unknown`", "Games", "Won", "Misses a game")


def sample(secrets: Sequence[str], size: int | None) -> list[str]:
    return random.Random(0).sample(secrets, min(size or len(secrets), len(secrets)))


def print_score(name: str, words: WordList, secrets: Sequence[str], unknown: float | None) -> None:
    result = bench(words, strategies=["best"], secrets=secrets, lives=LIVES, unknown=unknown)
    score = result.strategies["best"]
    setting = "default" if unknown is None else f"{unknown:g}"
    print_row(
        name, setting, f"{score.games:,}", f"{score.win_rate:.1%}", f"{score.mean_misses:.2f}"
    )


def print_learning_time(words: WordList) -> None:
    start = process_time()
    Solver(words, unknown=1).suggest("_")
    print(f"\nLearning the model from {len(words):,} words takes {process_time() - start:.2f} s.")


def print_time_a_move(words: WordList, secrets: Sequence[str], strategy: str) -> None:
    solver = Solver(words, strategy=strategy, lives=LIVES, unknown=1)
    times = []

    def choose(board: Board) -> str | None:
        start = process_time()
        letter = solver.suggest(board).letter
        times.append(process_time() - start)
        return letter

    moves = sum(1 for secret in sample(secrets, MOST_GAMES) for _ in turns(words, secret, choose))
    print_row(f"`{strategy}`", f"{moves:,}", f"{fmean(times) * 1000:.2f} ms")


def print_calibration(title: str, solver: Solver, secrets: Sequence[str]) -> None:
    """The chance stated for each letter played while lives were left, against how often it hit."""

    @cache
    def played(board: Board) -> LetterOdds:
        return solver.suggest(board).letters[0]

    by_tenth: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    by_length: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for secret in sample(secrets, MOST_GAMES):
        for board, hit in turns(solver.words, secret, lambda board: played(board).letter):
            if len(board.missed) >= LIVES:
                break
            stated = played(board).hit
            by_tenth[min(int(stated * 10), 9)].append((stated, hit))
            by_length[min(len(secret), LONGEST_ROW)].append((stated, hit))

    def print_guesses(name: str, guesses: Sequence[tuple[float, bool]]) -> None:
        means = (f"{fmean(column):.1%}" for column in zip(*guesses, strict=True))
        print_row(name, f"{len(guesses):,}", *means)

    print_heading(title, ("Stated chance or length", "Guesses", "Stated, on average", "Hit"))
    for tenth, guesses in sorted(by_tenth.items()):
        print_guesses(f"{tenth * 10} to {tenth * 10 + 10}%", guesses)
    for length, guesses in sorted(by_length.items()):
        print_guesses(f"{length} letters" + " or more" * (length == LONGEST_ROW), guesses)


def print_blank_boards(title: str, words: WordList, secrets: Sequence[str]) -> None:
    """For each length, the letter whose stated chance is farthest from its share of the secrets."""
    solver = Solver(words, unknown=1)
    by_length: dict[int, list[str]] = defaultdict(list)
    for key in filter(str.isalpha, map(words.key, secrets)):
        by_length[len(key)].append(key)
    print_heading(title, ("Length", "Words", "Worst letter", "Stated", "True"))
    for length, keys in sorted(by_length.items()):
        if len(keys) >= FEWEST_WORDS:
            holders = Counter(letter for key in keys for letter in set(key))
            letters = solver.suggest("_" * length).letters
            figures = [
                (odds.letter, odds.hit, holders[odds.letter] / len(keys)) for odds in letters
            ]
            letter, stated, true = max(figures, key=lambda row: abs(row[1] - row[2]))
            print_row(str(length), f"{len(keys):,}", letter, f"{stated:.0%}", f"{true:.0%}")


def held_out(path: Path, size: int | None) -> None:
    entries = sorted(WordList.load(path))
    kept = [word for number, word in enumerate(entries, 1) if number % 10]
    words = WordList(kept)
    unlisted = sample(entries[9::10], size)
    mix = unlisted + sample(kept, len(unlisted))

    print_learning_time(words)
    print_heading(f"{path.name} without every tenth word", SCORE_COLUMNS)
    for unknown in 0, 1:
        print_score("held out", words, unlisted, unknown)
    for share in 0, MIXED_UNKNOWN, 1:
        print_score("half listed, half held out", words, mix, share)
    print_heading("`Solver.suggest` with `unknown` 1", ("Strategy", "Moves", "CPU time a move"))
    for strategy in "best", "safe":
        print_time_a_move(words, unlisted, strategy)
    print_blank_boards("A blank board, against the words held out", words, entries[9::10])
    alone = Solver(words, lives=LIVES, unknown=1)
    print_calibration("Stated chances on the words held out, with `unknown` 1", alone, unlisted)
    # The stated chances can be honest only under a prior that is true of the secrets.
    for share in MIXED_UNKNOWN, 0.5:
        solver = Solver(words, lives=LIVES, unknown=share)
        print_calibration(f"Stated chances on that mix, with `unknown` {share}", solver, mix)


def built_in(path: Path, size: int | None) -> None:
    solver = Solver(lives=LIVES)
    secrets = sample(list(WordList.load(path)), size)
    print_heading(f"{path.name} on the built-in list", SCORE_COLUMNS)
    print_score(path.name, solver.words, secrets, None)
    print_calibration(f"Stated chances on {path.name}", solver, secrets)
    print_blank_boards("A blank board, against the built-in list", solver.words, list(solver.words))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--words", type=Path, metavar="FILE", help="a list to hold words out of")
    parser.add_argument("--secrets", type=Path, metavar="FILE", help="words that people picked")
    parser.add_argument("--sample", type=int, metavar="N", help="play a seeded sample of N secrets")
    args = parser.parse_args()
    if args.words is None and args.secrets is None:
        parser.error("give --words, --secrets or both")
    if args.sample is not None and args.sample < 1:
        parser.error("--sample must be at least 1")
    try:
        if args.words is not None:
            held_out(args.words, args.sample)
        if args.secrets is not None:
            built_in(args.secrets, args.sample)
    except HangwiseError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
