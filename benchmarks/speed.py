"""Measures hangwise beside its peers and plain baselines, in one run, and prints Markdown tables.

    python benchmarks/speed.py --words wordnik.txt --hangstop path/to/hangstop

A peer that is not installed is skipped: `pip install hangman-solver-rs`, `cargo install hangstop`.
Rivals take turns, and each time is a median, so the ratios hold up better than the times.
"""

import argparse
import os
import platform
import random
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import hangwise
from common import print_heading, print_row, turns
from hangwise import Board, MinimaxHangman, Solver, Status, WordList

HANGWISE = shutil.which("hangwise", path=sysconfig.get_path("scripts")) or "hangwise"
BARE_PYTHON = (
    sys.executable,
    "-c",
    "import argparse; parser = argparse.ArgumentParser(); parser.add_argument('pattern'); "
    "parser.add_argument('-s'); parser.parse_args()",
    *("_____", "-s", "entropy"),
)
# A child's peak memory starts at its parent's, so a small process must stand between us.
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, "
    "capture_output=True); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
USE_EVERY_LENGTH = (
    "import hangwise, sys; solver = hangwise.Solver(hangwise.WordList.load(sys.argv[1]), "
    "strategy='entropy'); [solver.suggest('_' * length).letter for length in range(1, 65)]"
)
# Prints the seconds a move and the games won. It uses only what every release has.
PLAY_GAMES = """
import hangwise, sys, time
solver, spent, moves, won = hangwise.Solver(), 0, 0, 0
for secret in hangwise.WordList.load(sys.argv[1]):
    game = hangwise.HonestHangman(word=secret, lives=6)
    while game.status == "playing":
        board, start = game.board, time.perf_counter()
        letter = solver.suggest(board).letter
        spent, moves = spent + time.perf_counter() - start, moves + 1
        game.guess(letter)
    won += game.status == "won"
print(spent / moves, won)
"""
BOARDS = 2000
# What a screen takes longest to work out: phrases, clues, mistakes, and all of them at once.
DEMANDING_BOARDS = (
    "3 4 4",
    "'t_e __on __n_' -i as",
    "'_____ _____ _____ _____'",
    "'9 9 8 5 4 4 3 8'",
    "'s__et__n_ __n_er__l ____ene_ ___le t_e_ _ere _ll slee__n_'",
    "'_e _e _e___ ____ ___ __e ___e_ ____ __e' -i z",
    "5 -i e -c animal",
    "8 -c 'an animal beginning with e'",
    "7 -c 'a pokemon'",
    "9 -c 'something that you find in a kitchen'",
    "'3 4 4' -c film",
    "eleph_nt -i a",
    "recie_e",
    "_e___e__ -i aiou",
    "_______ -i aeiou",
    "'t_e l_on k_ng' -i ias",
    "'___ ____ ____' -i aeiou -c film",
)
RATIO_COLUMNS = ("Work", "hangwise", "Against", "Its time", "Ratio")

Timer = Callable[[], float]


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def command(*arguments: str) -> Timer:
    """A timer of a whole command, with its output piped."""
    return partial(seconds, partial(subprocess.run, arguments, check=True, capture_output=True))


def on_a_terminal(*arguments: str) -> Timer:
    """A timer of a whole command that draws its screen, which must fit the terminal's buffer."""

    def timed() -> float:
        terminal, screen = os.openpty()
        with open(terminal, "rb"), open(screen, "wb") as out:
            return seconds(partial(subprocess.run, arguments, check=True, stdout=out, stderr=out))

    return timed


def medians(rounds: int, *timers: Timer) -> list[float]:
    times = [[timer() for timer in timers] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def peak_memory(*arguments: str) -> str:
    if sys.platform == "win32":
        return "not measured"
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *arguments]))
    return f"{peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB"


def ms(time: float) -> str:
    return f"{time * 1000:,.{1 if time > 0.001 else 2}f} ms"


def print_faster(work: str, ours: float, rival: str, theirs: float) -> None:
    ratio = f"{theirs / ours:.1f} times as fast"
    print_row(work, ms(ours), rival, ms(theirs), ratio)


def print_slower(work: str, ours: float, rival: str, theirs: float) -> None:
    ratio = f"{ours / theirs:.2f} times as long"
    print_row(work, ms(ours), rival, ms(theirs), ratio)


def print_skipped(why: str) -> None:
    print(f"\nSkipped: {why}.")


def typed(board: Board) -> list[str]:
    """A board as arguments that hangwise and HangStop both take."""
    return [board.pattern.replace("_", "?"), *(["-i", board.missed] if board.missed else [])]


def seeded_boards(entries: list[str]) -> list[tuple[str, str]]:
    """The distinct boards of seeded games that `safe` plays to their end."""
    solver = Solver(entries, strategy="safe")
    boards: dict[tuple[str, str], None] = {}
    for secret in random.Random(0).sample(entries, len(entries)):
        for board, _ in turns(solver.words, secret, lambda board: solver.suggest(board).letter):
            boards[board.pattern, board.missed] = None
        if len(boards) >= BOARDS:
            break
    return list(boards)[:BOARDS]


def suggestions(args: argparse.Namespace) -> None:
    try:
        import hangman_solver as peer
    except ImportError:
        print_skipped("suggestions, as hangman-solver-rs is not installed")
        return
    english = peer.Language.En
    entries = [word for n in range(1, 65) for word in peer.read_words_with_length(english, n)]
    boards = seeded_boards(entries)
    # The peer reads a dash as a blank, and a word with one can fit other boards there than here.
    plain = Solver(entries, strategy="safe")
    agreed = sum(
        plain.suggest(pattern, missed).count
        == peer.solve(pattern, missed, english, 0).matching_words_count
        for pattern, missed in boards
    )

    def theirs() -> float:
        start = perf_counter()
        for pattern, missed in boards:
            result = peer.solve(pattern, missed, english, 10)
            _ = result.letter_frequency, result.matching_words_count, result.words
        return perf_counter() - start

    def one_by_one(strategy: str, indexed: bool) -> float:
        solver = fresh(strategy, indexed)
        start = perf_counter()
        for pattern, missed in boards:
            advice = solver.suggest(pattern, missed)
            _ = advice.letter, advice.count, advice.words(10)
        return perf_counter() - start

    def at_once(strategy: str) -> float:
        solver = fresh(strategy, indexed=True)
        start = perf_counter()
        for advice in solver.suggest_many(boards):
            _ = advice.letter, advice.count, advice.words(10)
        return perf_counter() - start

    def fresh(strategy: str, indexed: bool) -> Solver:
        # A new list remembers no answer. A board that is not timed has it index each length.
        solver = Solver(WordList(entries), strategy=strategy)
        for length in {len(pattern) for pattern, _ in boards} if indexed else ():
            solver.suggest("_" * length, "q")
        return solver

    print_heading("The letter, the count and ten words, from Python", RATIO_COLUMNS)
    rows: dict[str, Timer] = {}
    for strategy in "safe", "entropy":
        rows[f"`{strategy}`, not yet indexed"] = partial(one_by_one, strategy, False)
        rows[f"`{strategy}`, indexed"] = partial(one_by_one, strategy, True)
        rows[f"`{strategy}`, indexed, `suggest_many`"] = partial(at_once, strategy)
    rival, *times = medians(args.rounds, theirs, *rows.values())
    for work, time in zip(rows, times, strict=True):
        print_faster(f"{len(boards):,} boards, {work}", time, "hangman-solver-rs", rival)
    print(f"\nOn the peer's {len(entries):,} words. The counts agree on {agreed:,} boards.")


def games(args: argparse.Namespace) -> None:
    if args.secrets is None or args.baseline is None:
        print_skipped("whole games, which need --secrets and --baseline")
        return
    print_heading("A move of default advice, over whole games", RATIO_COLUMNS)
    won: dict[str, str] = {}

    def a_move(python: str) -> float:
        program = python, "-I", "-c", PLAY_GAMES, str(args.secrets)
        time, won[python] = subprocess.check_output(program, text=True).split()
        return float(time)

    pythons = sys.executable, args.baseline
    ours, theirs = medians(min(args.rounds, 3), *(partial(a_move, each) for each in pythons))
    print_faster(args.secrets.name, ours, "the baseline", theirs)
    print(f"\nGames won: {won[sys.executable]}, and by the baseline {won[args.baseline]}.")


def commands(args: argparse.Namespace) -> None:
    print_heading("A whole command on the built-in list, piped", RATIO_COLUMNS)
    hangstop = shutil.which(args.hangstop)
    for board in Board("_____"), Board("_________"), Board("_la___g", "es"):
        arguments = [*typed(board), "-s", "entropy"]
        timers = [command(HANGWISE, *arguments), command(*BARE_PYTHON)]
        if hangstop:
            timers.append(command(hangstop, *typed(board)))
        ours, bare, *rival = medians(args.rounds, *timers)
        work = f"`{' '.join(arguments)}`"
        print_slower(work, ours, "bare Python", bare)
        if rival:
            print_faster(work, ours, "HangStop", rival[0])
    if not hangstop:
        print_skipped("HangStop, which was not found; give its path with --hangstop")


def loading(args: argparse.Namespace) -> None:
    if args.words is None:
        print_skipped("loading, which needs --words")
        return
    print_heading("Loading a list", RATIO_COLUMNS)

    def load() -> object:
        return Solver(WordList.load(args.words), strategy="entropy").suggest("_" * 8).letter

    def split() -> object:
        return set(args.words.read_text("utf-8").split())

    ours, theirs = medians(args.rounds, partial(seconds, load), partial(seconds, split))
    work = f"{args.words.name}, and a first suggestion"
    print_slower(work, ours, "`set(text.split())`", theirs)


def early_boards(solver: Solver) -> Iterator[Board]:
    """The boards with the most to search: each opening, then what misses leave."""
    for length in range(2, 16):
        board = Board("_" * length)
        for _ in range(solver.lives or 0):
            yield board
            board = Board(board.pattern, board.missed + (solver.suggest(board).letter or ""))


def searching(args: argparse.Namespace) -> None:
    print_heading("A whole command with the default search, on its slowest boards", RATIO_COLUMNS)
    solver = Solver()
    times = {board: seconds(partial(solver.suggest, board)) for board in early_boards(solver)}
    ranked = sorted(times, key=times.__getitem__, reverse=True)
    openings = [board for board in ranked if not board.missed]
    for board in dict.fromkeys([*openings[:3], *ranked[:2]]):
        ours, bare = medians(args.rounds, command(HANGWISE, *typed(board)), command(*BARE_PYTHON))
        print_slower(f"`{' '.join(typed(board))}`", ours, "bare Python", bare)
    print(
        f"\nThe slowest of {len(times)} boards takes {ms(times[ranked[0]])} in a running program."
    )


def model(args: argparse.Namespace) -> None:
    print_heading("A cold command that needs the letter model", RATIO_COLUMNS)
    for board in Board("z_q_x__"), Board("_" * 12, "aeiouy"), Board("_l_mp_", "aeiors"):
        arguments = HANGWISE, *typed(board)
        ours, bare = medians(args.rounds, command(*arguments), command(*BARE_PYTHON))
        work = f"`{' '.join(typed(board))}`, {peak_memory(*arguments)}"
        print_slower(work, ours, "bare Python", bare)


def screens(args: argparse.Namespace) -> None:
    if sys.platform == "win32":
        print_skipped("screens, which need a pseudo-terminal")
        return
    print_heading("A cold command on a terminal", RATIO_COLUMNS)
    for line in DEMANDING_BOARDS:
        arguments = HANGWISE, *shlex.split(line)
        ours, bare = medians(args.rounds, on_a_terminal(*arguments), on_a_terminal(*BARE_PYTHON))
        print_slower(f"`{line}`, {peak_memory(*arguments, '--json')}", ours, "bare Python", bare)


def minimax(args: argparse.Namespace) -> None:
    print_heading("The minimax host's answers to `safe`", ("List", "Answers", "Median", "Slowest"))
    lists = {"built in": WordList.english()}
    if args.words is not None:
        lists[args.words.name] = WordList.load(args.words)
    for name, words in lists.items():
        solver = Solver(words, strategy="safe", unknown=0)
        times = []
        for length in sorted({len(word) for word in words} & set(range(3, 13))):
            game = MinimaxHangman(words, length=length, seed=0)
            while game.status is Status.PLAYING and (letter := solver.suggest(game.board).letter):
                times.append(seconds(partial(game.guess, letter)))
        print_row(name, str(len(times)), ms(median(times)), ms(max(times)))


def spliced(sources: Sequence[str], size: int) -> list[str]:
    """Any number of distinct words that look like English: one word's head on another's tail."""
    draw = random.Random(0)
    made: dict[str, None] = {}
    while len(made) < size:
        head, tail = draw.choices(sources, k=2)
        made[head[: len(head) // 2 + 1] + tail[len(tail) // 2 :]] = None
    return list(made)


def scaling(args: argparse.Namespace) -> None:
    columns = ("Words", "Time", "Times as long", "Peak memory")
    print_heading("A program that loads a list and asks for a letter at every length", columns)
    sizes = 200_000, 2_000_000
    entries = spliced([word for word in WordList.english() if word.isalpha()], max(sizes))
    with tempfile.TemporaryDirectory() as folder:
        programs = []
        for size in sizes:
            path = Path(folder, f"{size}.txt")
            path.write_text("\n".join(entries[:size]), "utf-8")
            programs.append((sys.executable, "-c", USE_EVERY_LENGTH, str(path)))
        times = medians(min(args.rounds, 3), *(command(*program) for program in programs))
        for size, time, program in zip(sizes, times, programs, strict=True):
            print_row(f"{size:,}", ms(time), f"{time / times[0]:.1f}", peak_memory(*program))


PARTS = {
    part.__name__: part
    for part in (suggestions, games, commands, loading, searching, model, screens, minimax, scaling)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--words", type=Path, metavar="FILE", help="a large list, a word a line")
    parser.add_argument("--secrets", type=Path, metavar="FILE", help="words that people pick")
    parser.add_argument("--baseline", metavar="PYTHON", help="a Python with another release")
    parser.add_argument("--hangstop", default="hangstop", metavar="PATH", help="HangStop's binary")
    parser.add_argument("--rounds", type=int, default=15, metavar="N", help="runs of each timing")
    parser.add_argument("--only", action="append", choices=PARTS, help="one part; may be repeated")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.words is not None and not args.words.is_file():
        parser.error(f"no such file: {args.words}")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"hangwise {hangwise.__version__}, Python {platform.python_version()}, {machine}")
    for name in args.only or PARTS:
        PARTS[name](args)


if __name__ == "__main__":
    main()
