"""`hangwise solve`: optimal play, with its proof or its bounds."""

import gc
import math
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import islice

from .. import Board, Optimum, OptionError, SolveInterrupted, SolveResult, WordList, solve
from ..constants import OBJECTIVES
from ..display import percent, printable
from .arguments import options
from .arguments.outputs import STANDARD_STREAM, check_outputs
from .arguments.patterns import one_pattern
from .screens.tables import amount, print_table, progress_bar, table
from .screens.terminal import note, print_json

_SECRETS = 3
_LIMIT_FLAGS = {"seconds": "--time", "effort": "--effort", "memory": "--memory"}


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [--for OBJECTIVE] [--length A-B | --board PATTERN] [options]"
    parser.add_argument(
        "--for",
        dest="objective",
        choices=OBJECTIVES,
        default="wins",
        help="most wins (default), fewest misses or guesses, fewest misses against any cheat, "
        "or the chance to win against a perfect picker",
    )
    options.add_lengths_option(parser)
    parser.add_argument("--board", metavar="PATTERN", help="solve from this board, with -i")
    options.add_board_options(parser)
    options.add_lives_option(parser, 6)
    parser.add_argument(
        "--tree",
        metavar="FILE",
        help="save the strategy as JSON, or draw its top as .svg; - is stdout",
    )
    options.add_threads_option(parser)
    options.add_json_option(parser)
    add = parser.add_argument_group("limits").add_argument
    add("--time", metavar="S", type=options.number, help="seconds for each length")
    add("--effort", metavar="N", type=options.whole_number, help="work for each length")
    add("--memory", metavar="SIZE", default="1GB", help="as in 512MB (default: 1GB)")
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise solve -w animals.txt --tree tree.json", "The most wins, and how."),
        ("hangwise solve --for misses --length 9-12 --time 2", "Two seconds for each length."),
        ("hangwise solve --for worst --board _a__ing -i es", "Against any cheat, from a board."),
        (
            "hangwise solve --for equilibrium --length 3 --time 10",
            "When both sides play perfectly.",
        ),
    )


def run(args: Namespace) -> int:
    # A tree has no cycles, and looking for some among millions of nodes keeps Ctrl-C waiting.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _run(args)
    finally:
        if was_collecting:
            gc.enable()


def _run(args: Namespace) -> int:
    if args.tree == STANDARD_STREAM and args.json:
        raise OptionError("--tree - and --json both need stdout: give one")
    check_outputs({"tree": args.tree}, inputs=options.list_files(args))
    words = options.load_words(args)
    try:
        result = _solve(args, words)
    except SolveInterrupted as interruption:
        if args.tree != STANDARD_STREAM:
            _print(interruption.result, words, args.json)
        unsaved = "" if args.tree is None else " No tree was saved."
        note(f"Interrupted: the bounds are those reached so far.{unsaved}")
        raise
    if args.tree == STANDARD_STREAM:
        print(result.tree_json())
        return 0
    if args.tree is not None:
        result.save_tree(args.tree)
    _print(result, words, args.json)
    return 0


def _solve(args: Namespace, words: WordList) -> SolveResult:
    board = _board(args, words)
    lengths = [n for n in words.lengths if n in (args.length or [n])] if board is None else []
    shown = _chance if args.objective == "equilibrium" else amount
    with progress_bar() as show:

        def progress(length: int, nodes: int, lower: float, upper: float) -> None:
            label = f"length {length}: {shown(lower)} to {shown(upper)}, {nodes:,} nodes"
            show(
                label,
                sum(other < length for other in lengths),
                len(lengths) if lengths[1:] else None,
            )

        return solve(
            words,
            objective=args.objective,
            lengths=args.length,
            board=board,
            lives=args.lives,
            seconds=args.time,
            effort=args.effort,
            threads=args.threads,
            memory=args.memory,
            tree=args.tree is not None,
            progress=progress,
        )


def _board(args: Namespace, words: WordList) -> Board | None:
    if args.board is not None:
        return options.read_board(args, words, one_pattern([args.board]))
    if args.missed or args.given or args.free or args.crossword:
        raise OptionError("missed letters and house rules belong to a board: give it with --board")
    return None


def _print(result: SolveResult, words: WordList, is_json: bool) -> None:
    if is_json:
        print_json(result.to_dict())
        return
    if result.objective == "equilibrium":
        _print_equilibrium(result.results, words)
    else:
        _print_optima(result)
    for limit, flag in _LIMIT_FLAGS.items():
        if lengths := [str(each.length) for each in result.results if each.stopped_by == limit]:
            note(f"{flag} ran out before a proof, at length {', '.join(lengths)}.")


def _print_optima(result: SolveResult) -> None:
    objective = result.objective
    share = {"wins": ["won"], "worst": []}.get(objective, ["a game"])
    headings = ("length", "words", objective, *share, "optimum", "first", "nodes", "seconds")
    shown = table(*headings, left=("optimum", "first"))
    for optimum in result.results:
        letter = printable(optimum.letter or "-")
        shown.add_row(str(optimum.length), *_cells([optimum], objective, letter))
    if len(result.results) > 1:
        shown.add_row("all", *_cells(result.results, objective, ""), style="bold")
    print_table(shown)
    if any(isinstance(optimum.value, float) for optimum in result.results):
        note("Each word counts by its weight; with --uniform, all count as 1.")


def _print_equilibrium(optima: Sequence[Optimum], words: WordList) -> None:
    picks = "likeliest secrets"
    headings = ("length", "words", "won", "optimum", "first", picks, "seconds")
    shown = table(*headings, left=("optimum", "first", picks))
    for optimum in optima:
        # Where every word can be won, or nothing is proven yet, no secret is better than another.
        secrets = optimum.secrets if optimum.secrets and 0 < optimum.upper < 1 else ()
        likeliest = islice((word for word in secrets if not words.is_offensive(word)), _SECRETS)
        shown.add_row(
            str(optimum.length),
            f"{optimum.words:,}",
            _chance(optimum.value),
            "proven" if optimum.proven else f"{_chance(optimum.lower)} to {_chance(optimum.upper)}",
            printable(optimum.letter or "-"),
            printable(", ".join(likeliest) or "-"),
            f"{optimum.seconds:.2f}",
        )
    print_table(shown)


def _chance(chance: float) -> str:
    return percent(chance, 3)


def _cells(optima: Sequence[Optimum], objective: str, letter: str) -> list[str]:
    """The row of one length, or of several together."""
    combine = max if objective == "worst" else sum
    value, lower, upper = (
        combine(getattr(optimum, name) for optimum in optima)
        for name in ("value", "lower", "upper")
    )
    mean = value / (math.fsum(optimum.weight for optimum in optima) or 1)
    proven = all(optimum.proven for optimum in optima) or (objective == "worst" and lower == upper)
    return [
        f"{sum(optimum.words for optimum in optima):,}",
        amount(value),
        *{"wins": [percent(mean, 2)], "worst": []}.get(objective, [f"{mean:.3f}"]),
        "proven" if proven else f"{amount(lower)} to {amount(upper)}",
        letter,
        f"{sum(optimum.nodes for optimum in optima):,}",
        f"{sum(optimum.seconds for optimum in optima):.2f}",
    ]
