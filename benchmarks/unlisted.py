"""Measures play on secrets that the list lacks, and how honest the stated chances are.

    python benchmarks/unlisted.py --words wordnik.txt --secrets khangman.txt

With --words, every tenth word is held out of the list and played as a secret. With --secrets,
those are played on the built-in list. Games have 6 lives and, unless a table names
another, the default strategy.
"""

import argparse
import random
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


def print_time_a_move(words: WordList, secrets: Sequence[str], strategy: str) -> None:
    solver = Solver(words, strategy=strategy, lives=LIVES, unknown=1)
    solver.suggest("_")  # learns the model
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

    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for secret in sample(secrets, MOST_GAMES):
        for board, hit in turns(solver.words, secret, lambda board: played(board).letter):
            if len(board.missed) >= LIVES:
                break
            stated = played(board).hit
            tenths[min(int(stated * 10), 9)].append((stated, hit))

    print_heading(title, ("Stated chance", "Guesses", "Stated, on average", "Hit"))
    for tenth, guesses in enumerate(tenths):
        if guesses:
            means = (f"{fmean(column):.1%}" for column in zip(*guesses, strict=True))
            print_row(f"{tenth * 10} to {tenth * 10 + 10}%", f"{len(guesses):,}", *means)


def held_out(path: Path, size: int | None) -> None:
    entries = sorted(WordList.load(path))
    kept = [word for number, word in enumerate(entries, 1) if number % 10]
    words = WordList(kept)
    unlisted = sample(entries[9::10], size)
    mix = unlisted + sample(kept, len(unlisted))

    print_heading(f"{path.name} without every tenth word", SCORE_COLUMNS)
    for unknown in 0, 1:
        print_score("held out", words, unlisted, unknown)
    for share in 0, MIXED_UNKNOWN, 1:
        print_score("half listed, half held out", words, mix, share)
    print_heading("`Solver.suggest` with `unknown` 1", ("Strategy", "Moves", "CPU time a move"))
    for strategy in "best", "safe":
        print_time_a_move(words, unlisted, strategy)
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
