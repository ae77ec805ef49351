"""Measures play on phrases, and prints the Markdown tables.

    python benchmarks/phrases.py --puzzles wheel.tsv --films movies.csv [PART]...

The parts are readings, games, clues and speed; without any, all are run. The puzzles are a table
with a heading, of a phrase and its category. The films are ggplot2's table of movies.
"""

import argparse
import csv
import re
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from time import perf_counter

from common import print_heading, print_row
from hangwise import Board, Solver
from hangwise.constants import LONGEST_PATTERN
from speed import (
    BARE_PYTHON,
    HANGWISE,
    RATIO_COLUMNS,
    command,
    medians,
    ms,
    peak_memory,
    print_slower,
)

LIVES = 6
FREE = "rstlne"
FILMS = 1000

# A stated chance, and whether the thing came true.
Claim = tuple[float, bool]


@dataclass(frozen=True)
class Puzzle:
    secret: str
    category: str


@dataclass(frozen=True)
class Game:
    misses: int
    claims: list[Claim]
    seconds: list[float]


def read_puzzles(path: Path) -> list[Puzzle]:
    return [Puzzle(*line.split("\t")) for line in path.read_text("utf-8").splitlines()[1:]]


def read_films(path: Path) -> list[Puzzle]:
    """The titles of several words, and of no digits, that have the most votes."""
    with path.open(encoding="utf-8", newline="") as table:
        rows = sorted(csv.DictReader(table), key=lambda row: -int(row["votes"]))
    titles = (re.sub(r"^(.*), (the|an?)$", r"\2 \1", row["title"].lower()) for row in rows)
    plain = (title for title in titles if re.fullmatch(r"[a-z']+( [a-z']+)+", title))
    return [Puzzle(title, "movie") for title in dict.fromkeys(plain)][:FILMS]


def known_phrases() -> set[str]:
    """From the shipped file, whose format is in data/phrases/README.md."""
    content = files("hangwise").joinpath("data/phrases.bin").read_bytes()
    blocks = 32 + 16 * int.from_bytes(content[20:24], "little")
    known: set[str] = set()
    for kind, length, start, size in struct.iter_unpack("<cB2x2I4x", content[32:blocks]):
        if kind == b"k":
            texts = content[blocks + start :][: size // (length + 2) * length].decode()
            known.update(texts[at : at + length] for at in range(0, len(texts), length))
    return known


def selections(puzzles: list[Puzzle], films: list[Puzzle]) -> dict[str, list[Puzzle]]:
    known = known_phrases()
    # The heading is the first line, so the first puzzle is on an even one.
    found = {"All puzzles": puzzles, "Odd lines": puzzles[1::2], "Even lines": puzzles[::2]}
    found["Even lines, not known"] = [p for p in puzzles[::2] if p.secret not in known]
    found["Films"] = films
    found["Films, not known"] = [film for film in films if film.secret not in known]
    print(f"{sum(p.secret in known for p in puzzles):,} puzzles are known phrases.")
    return {name: some for name, some in found.items() if some}


def showing(secret: str, letters: str) -> str:
    return "".join("_" if c.isalpha() and c not in letters else c for c in secret)


def play(solver: Solver, secret: str, clue: str | None = None) -> Game:
    """A game played to its end, whatever the lives."""
    board, claims, seconds = Board(showing(secret, "")), [], []
    while "_" in board.pattern:
        start = perf_counter()
        chosen = solver.suggest(board, clue=clue).letters[0]
        seconds.append(perf_counter() - start)
        claims.append((chosen.hit, chosen.letter in secret))
        board = board.after(chosen.letter, secret)
    return Game(board.misses, claims, seconds)


def print_calibration(title: str, claims: Iterable[Claim]) -> None:
    bounds = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.99, 1)
    bands: dict[int, list[Claim]] = {}
    for claim in claims:
        bands.setdefault(sum(claim[0] >= bound for bound in bounds[1:-1]), []).append(claim)
    print_heading(title, ("Stated chance", "Cases", "Stated, on average", "Came true"))
    for band, some in sorted(bands.items()):
        means = (f"{fmean(column):.1%}" for column in zip(*some, strict=True))
        print_row(f"{bounds[band]:.0%} to {bounds[band + 1]:.0%}", f"{len(some):,}", *means)


def readings(solver: Solver, chosen: dict[str, list[Puzzle]]) -> None:
    ranked = {
        secret: solver.suggest(showing(secret, FREE), free=FREE).chances(10)
        for secret in {puzzle.secret for some in chosen.values() for puzzle in some}
    }
    print_heading(f"Readings, with {FREE} shown", ("Secrets", "Number", "First", "In ten"))
    for name, some in chosen.items():
        places = [[reading == p.secret for reading, _ in ranked[p.secret]] for p in some]
        shares = (fmean(any(right[:top]) for right in places) for top in (1, 10))
        print_row(name, f"{len(some):,}", *(f"{share:.1%}" for share in shares))
    for name in sorted(chosen.keys() & {"Even lines", "Films"}):
        firsts = ((p.secret, first) for p in chosen[name] for first in ranked[p.secret][:1])
        claims = ((chance, reading == secret) for secret, (reading, chance) in firsts)
        print_calibration(f"{name}: the first reading is right", claims)


def print_games(title: str, chosen: dict[str, list[Puzzle]], games: dict[Puzzle, Game]) -> None:
    print_heading(title, ("Secrets", "Number", "Misses", f"Won with {LIVES} lives"))
    for name, some in chosen.items():
        misses = [games[puzzle].misses for puzzle in some]
        won = fmean(count < LIVES for count in misses)
        print_row(name, f"{len(some):,}", f"{fmean(misses):.3f}", f"{won:.1%}")
    claims = (claim for puzzle in chosen.get("Even lines", ()) for claim in games[puzzle].claims)
    print_calibration("Even lines: the letter played hits", claims)


def speed(solver: Solver, puzzles: Sequence[Puzzle], rounds: int) -> None:
    short = [puzzle.secret for puzzle in puzzles if len(puzzle.secret.split()) <= 8]
    seconds = [
        each for secret in short[:: len(short) // 100 + 1] for each in play(solver, secret).seconds
    ]
    print(f"\nA move takes {ms(fmean(seconds))} on average, and {ms(max(seconds))} at most.")
    print_heading("A cold command", RATIO_COLUMNS)
    eight = "something wonderful happened while they were all sleeping"
    for secret, shown in ("star wars", "star"), ("new york city", ""), (eight, FREE), (eight, ""):
        arguments = HANGWISE, showing(secret, shown)
        ours, bare = medians(rounds, command(*arguments), command(*BARE_PYTHON))
        print_slower(f"`{arguments[1]}`, {peak_memory(*arguments)}", ours, "bare Python", bare)
    print_heading("The longest pattern, all blank", ("Letters a word", "A command"))
    for length in 2, 3, 4, 5, 7, 12:
        pattern = ((length * "_" + " ") * LONGEST_PATTERN)[:LONGEST_PATTERN].strip()
        print_row(str(length), ms(*medians(3, command(HANGWISE, pattern, "--json"))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", default=["readings", "games", "clues", "speed"])
    parser.add_argument("--puzzles", type=Path, required=True)
    parser.add_argument("--films", type=Path)
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    solver, puzzles = Solver(lives=LIVES), read_puzzles(args.puzzles)
    chosen = selections(puzzles, read_films(args.films) if args.films else [])
    everything = {puzzle for some in chosen.values() for puzzle in some}
    if "readings" in args.parts:
        readings(Solver(strategy="safe"), chosen)
    if "games" in args.parts:
        print_games("Games", chosen, {p: play(solver, p.secret) for p in everything})
    if "clues" in args.parts:
        games = {p: play(solver, p.secret, p.category) for p in everything}
        print_games("Games, told the category", chosen, games)
    if "speed" in args.parts:
        speed(solver, puzzles, args.rounds)


if __name__ == "__main__":
    main()
