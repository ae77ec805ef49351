"""`hangwise bench`: strategies compared on every word."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from rich.table import Table

from .. import BenchResult, OptionError, Rates, Score, WordList, bench
from ..constants import DEFAULT_STRATEGIES, HOST_NAMES
from ..display import counted, percent, printable
from ..display.output import csv_bytes
from .arguments import options
from .arguments.outputs import STANDARD_STREAM, check_outputs
from .screens.tables import print_table, progress_bar, table
from .screens.terminal import note, print_json

# The counts that only a custom strategy has, and their headings.
_REMARKS = {"aided": "moves made for it", "senseless": "senseless"}


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [-s NAME]... [options]"
    number = options.whole_number
    add = parser.add_argument_group("games").add_argument
    add("--secrets", metavar="FILE", help="play these words and phrases instead of the list's")
    add("--secrets-encoding", metavar="NAME", help="that file's encoding")
    add("--secrets-column", metavar="COLUMN", type=options.column, help="that file's column")
    add("--sample", metavar="N", type=number, help="play only N secrets, drawn at random")
    add("--seed", metavar="N", type=number, default=0, help="which sample (default: 0)")
    add("--host", choices=HOST_NAMES, help="a cheating host plays one game for each length")
    add("--clues", choices=("category", "hint"), help="tell the solver each secret's own")
    add("--unaided", action="store_true", help="a strategy of your own makes every move itself")
    add("--no-play-on", action="store_true", help="stop each game when its lives are gone")
    options.add_lengths_option(parser)
    options.add_lives_option(parser, 6)
    options.add_threads_option(parser)
    options.add_json_option(parser)
    add = parser.add_argument_group("reports").add_argument
    add("--hardest", metavar="N", type=number, default=0, help="name the N costliest secrets")
    add("--csv", metavar="FILE", help="write a row for each strategy and length; - is stdout")
    add("--plot", metavar="FILE", help="draw the scores by length, as .png or .svg")
    options.add_solver_options(parser, several=True)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise bench -s entropy -s count --sample 2000", "Two strategies, on a sample."),
        ("hangwise bench -w animals.txt -s safe --hardest 10", "The secrets that cost most."),
        ("hangwise bench -s safe --host dishonest --length 4-8", "Against a cheat."),
        (
            "hangwise bench -w animals.txt -s mine:choose --unaided",
            "The function choose of mine.py.",
        ),
        ("hangwise bench --secrets quiz.csv --clues hint", "With the hints of that file."),
    )


def run(args: Namespace) -> int:
    if args.csv == STANDARD_STREAM and args.json:
        raise OptionError("--csv - and --json both need stdout: give one")
    check_outputs(
        {"csv": args.csv, "plot": args.plot}, inputs=[*options.list_files(args), args.secrets]
    )
    names = args.strategy or DEFAULT_STRATEGIES
    strategies = {name: options.strategy_named(name) for name in names}
    words, secrets = _load_lists(args)
    with progress_bar() as show:
        result = bench(
            words,
            strategies=strategies,
            secrets=secrets,
            lengths=args.length,
            lives=args.lives,
            sample=args.sample,
            seed=args.seed,
            host=args.host,
            clues=args.clues,
            unaided=args.unaided,
            play_on=not args.no_play_on,
            hardest=args.hardest,
            effort=args.effort,
            unknown=args.unknown,
            offensive=args.offensive,
            threads=args.threads,
            progress=lambda name, done, games: show(
                f"{printable(name)}: {done:,} of {games:,} games", done, games
            ),
        )
    # Files come first, so that a reader who closes the pipe early does not cost them.
    if args.plot is not None:
        result.save_plot(args.plot)
    if args.csv not in (None, STANDARD_STREAM):
        result.save_csv(args.csv)
    if args.csv == STANDARD_STREAM:
        sys.stdout.buffer.write(csv_bytes(list(result)))
    elif args.json:
        print_json(result.to_dict())
    else:
        _print_tables(result)
    sys.stdout.flush()
    for warning in result.warnings:
        note(f"hangwise: {warning}")
    return 0


def _load_lists(args: Namespace) -> tuple[WordList, WordList | None]:
    encoding, column = args.secrets_encoding, args.secrets_column
    if args.secrets is None:
        if encoding is not None or column is not None:
            raise OptionError("--secrets-encoding and --secrets-column need --secrets")
        return options.load_words(args), None
    if args.secrets == STANDARD_STREAM and STANDARD_STREAM in options.list_files(args):
        raise OptionError("only one of -w, --add and --secrets can read standard input")
    reading: dict[str, Any] = {}
    if args.words is None:  # The only file is the one that --encoding and its like describe.
        reading = {name: getattr(args, name) for name in options._OF_A_FILE}
        vars(args).update(dict.fromkeys(reading))
    own = {"encoding": encoding, "column": column}
    reading |= {name: value for name, value in own.items() if value is not None}
    words = options.load_words(args)
    secrets = WordList.load(args.secrets, language=words.language, accents=words.accents, **reading)
    options.print_warnings(secrets)
    return words, secrets.uniform() if args.uniform else secrets


def _print_tables(result: BenchResult) -> None:
    """The details first, so that the totals are what stays on the screen."""
    scores = {printable(name): score for name, score in result.strategies.items()}
    first = next(iter(scores.values()))
    headings = ["strategy", "games", "won", "guesses", "misses", "worst"]
    remarks = [name for name in _REMARKS if any(name in s.to_dict() for s in scores.values())]
    headings += (_REMARKS[name] for name in remarks)
    if first.interval is not None:
        headings.append("won, 95% interval")
    if len(first.by_length) > 1:
        lengths = table("length", *headings, left=("strategy",))
        for length in first.by_length:
            for place, (name, score) in enumerate(scores.items()):
                part = score.by_length[length]
                _add_score(lengths, part, remarks, name, "" if place else str(length))
        print_table(lengths)
        print()
    totals = table(*headings, left=("strategy",))
    for name, score in scores.items():
        _add_score(totals, score, remarks, name)
    print_table(totals)
    if any(score.hardest for score in scores.values()):
        print()
        print_table(_hardest(result))
    lives = "unlimited lives" if result.lives is None else counted(result.lives, "life", "lives")
    clues = f" and each secret's {result.clues}" if result.clues else ""
    note(f"With {lives}{clues}. Guesses and misses are means over games played to their end.")
    if "senseless" in remarks:
        note("Unaided, every move is a guess, even once a single word fits.")


def _add_score(shown: Table, score: Score, remarks: list[str], name: str, *length: str) -> None:
    counts = (score.worst, *(getattr(score, remark) for remark in remarks))
    cells = [*_rates(score), *("" if count is None else f"{count:,}" for count in counts)]
    interval = ["{:.1%} to {:.1%}".format(*score.interval)] if score.interval else []
    shown.add_row(*length, name, f"{score.games:,}", *cells, *interval)
    if score.weighted is not None:
        shown.add_row(*[""] * len(length), "  weighted", "", *_rates(score.weighted), style="dim")


def _rates(rates: Score | Rates) -> list[str]:
    return [percent(rates.win_rate, 2), f"{rates.mean_guesses:.3f}", f"{rates.mean_misses:.3f}"]


def _hardest(result: BenchResult) -> Table:
    hardest = table("strategy", "hardest", "misses", "guesses", left=("strategy", "hardest"))
    for name, score in result.strategies.items():
        for place, hard in enumerate(score.hardest):
            label = "" if place else printable(name)
            hardest.add_row(label, printable(hard.word), str(hard.misses), str(hard.guesses))
    return hardest
