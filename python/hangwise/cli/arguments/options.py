"""The options that several commands share, and the objects that they describe."""

from __future__ import annotations

from argparse import Action, ArgumentTypeError

from ... import OptionError, Solver, WordList
from ...constants import LONGEST_PATTERN
from ..screens.terminal import make_room_for, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _ArgumentGroup

    from ... import Board
    from .custom import CustomStrategy

STRATEGY_HELP = "best, balanced, safe, cautious[=B], entropy, count, or your own module:function"


def add_examples(parser: ArgumentParser, *examples: tuple[str, str]) -> None:
    """Puts examples before the options in the help, each a command line and what it does."""
    lines = (f"  {command}\n      {purpose}" for command, purpose in examples)
    parser.description = "\n".join([f"{parser.description}\n", "examples:", *lines])


# The options that say how to read a file, as `WordList.load` names them.
_OF_A_FILE = ("encoding", "part", "column", "hint_column", "weight_column", "category_column")


class _Replace(Action):
    """Keeps the last value, as any option does, but says so."""

    def __call__(self, _: object, args: Namespace, value: object, __: object = None) -> None:
        if (earlier := getattr(args, self.dest)) not in (None, value):
            note(f"hangwise: the second -w replaces {earlier!r}; to use both lists, give --add")
        setattr(args, self.dest, value)


def add_list_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("word list").add_argument
    add("-w", "--words", metavar="FILE", action=_Replace, help="your own list; - is standard input")
    add("--add", metavar="FILE", action="append", default=[], help="more words; may be repeated")
    add("--category", metavar="NAME", help="only the words of this category")
    add("--language", metavar="CODE", help="the list's language; without -w, use its common words")
    add("--accents", choices=("fold", "keep"), help="whether e reveals accented forms of e")
    add("--uniform", action="store_true", help="ignore weights: all words are equally likely")
    add = parser.add_argument_group("reading the file of -w").add_argument
    add("--encoding", metavar="NAME", help="the file's encoding (default: detected)")
    add(
        "--part", metavar="NAME", action="append", help="a sheet, array or section; may be repeated"
    )
    for name, purpose in [
        ("column", "the words' column: a heading, a number, or all"),
        ("hint-column", "the hints' column, or none"),
        ("weight-column", "the weights' column, or none"),
        ("category-column", "the categories' column, or none"),
    ]:
        add(f"--{name}", metavar="COLUMN", type=column, help=purpose)


def list_files(args: Namespace) -> list[str]:
    """The files that the list is read from."""
    return [path for path in (args.words, *args.add) if path is not None]


def load_words(args: Namespace, *, warn: bool = True) -> WordList:
    """The list that the options choose. With `warn`, says what was skipped or assumed."""
    reading = {name: getattr(args, name) for name in _OF_A_FILE}
    if list_files(args).count("-") > 1:
        raise OptionError("standard input can hold only one list")
    if args.words is not None:
        words = WordList.load(args.words, language=args.language, accents=args.accents, **reading)
    elif given := [name for name, value in reading.items() if value is not None]:
        raise OptionError(f"--{given[0].replace('_', '-')} describes a file: name one with -w")
    elif args.language is not None:
        words = WordList.for_language(args.language, accents=args.accents)
    elif args.accents == "keep":
        raise OptionError("the built-in list folds accents: --accents keep needs -w or --language")
    else:
        words = WordList.english()
    if warn and not words.built_in:
        print_warnings(words)
    for path in args.add:
        more = WordList.load(path, language=words.language, accents=words.accents)
        print_warnings(more)
        words = words.extended(more)
    if args.category is not None:
        words = words.select(category=args.category)
    if not words.built_in:
        make_room_for(words.alphabet)
    return words.uniform() if args.uniform else words


def print_warnings(words: WordList) -> None:
    for warning in words.report.warnings:
        note(f"hangwise: {warning}")


def add_solver_options(parser: ArgumentParser, *, several: bool = False) -> None:
    """With `several`, -s may be repeated and gives a list, or None."""
    group = parser.add_argument_group("solver")
    add = group.add_argument
    if several:
        purpose = f"{STRATEGY_HELP}; repeat to compare (default: entropy and best)"
        add("-s", "--strategy", metavar="NAME", action="append", help=purpose)
    else:
        purpose = f"{STRATEGY_HELP} (default: best)"
        add("-s", "--strategy", metavar="NAME", default="best", help=purpose)
    add_tuning_options(group)
    add("--offensive", action="store_true", help="show offensive words too")


def add_tuning_options(group: _ArgumentGroup) -> None:
    add = group.add_argument
    add("--effort", metavar="N", type=whole_number, help="the work that a search spends on a board")
    add("--unknown", metavar="P", type=number, help="the chance, 0 to 1, of an unlisted secret")


def add_lives_option(parser: ArgumentParser, default: object = 6) -> None:
    """`args.lives` is a number, None for `unlimited`, or `default`."""
    usual = f" (default: {default})" if isinstance(default, int) else ""
    purpose = f"the miss that loses the game, or unlimited{usual}"
    parser.add_argument("--lives", metavar="N", type=_lives, default=default, help=purpose)


def make_solver(args: Namespace, words: WordList) -> Solver:
    return Solver(
        words,
        strategy=strategy_named(args.strategy),
        lives=args.lives,
        effort=args.effort,
        unknown=args.unknown,
        offensive=args.offensive,
    )


def strategy_named(name: str) -> str | CustomStrategy:
    """A built-in strategy's name as it is, or the function that `module:function` names."""
    if ":" not in name:
        return name
    from .custom import load_strategy

    return load_strategy(name)


def add_missed_option(parser: ArgumentParser) -> None:
    """`args.missed` is a list of strings, one for each use."""
    parser.add_argument(
        "-i",
        "--incorrect",
        "--missed",
        dest="missed",
        metavar="LETTERS",
        action="append",
        default=[],
        help="the letters that missed; may be repeated",
    )


def add_board_options(parser: ArgumentParser) -> None:
    """The missed letters and the house rules, for `read_board`."""
    add_missed_option(parser)
    add = parser.add_argument_group("house rules").add_argument
    for name, purpose in [
        ("--given", "shown letters that may still hide in a blank"),
        ("--free", "letters that were played at no cost, shown or not"),
    ]:
        add(name, metavar="LETTERS", action="append", default=[], help=purpose)
    add("--crossword", action="store_true", help="every shown letter is given")


def read_board(args: Namespace, words: WordList, typed: str) -> Board:
    return words.board(
        typed, args.missed, given=args.given, free=args.free, crossword=args.crossword
    )


def add_clue_option(parser: ArgumentParser) -> None:
    parser.add_argument("-c", "--clue", metavar="TEXT", help="a category or a description")


def add_lengths_option(parser: ArgumentParser) -> None:
    purpose = "only these lengths: 5, 4-8, 10- or 3,5,7"
    parser.add_argument("--length", metavar="A-B", type=_lengths, action="extend", help=purpose)


def add_threads_option(parser: ArgumentParser) -> None:
    purpose = "how many cores to use (default: all)"
    parser.add_argument("--threads", metavar="N", type=whole_number, help=purpose)


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def whole_number(typed: str) -> int:
    try:
        return int(typed.replace(",", "_"))
    except ValueError:
        raise ArgumentTypeError(f"{typed!r} is not a whole number") from None


def number(typed: str) -> float:
    try:
        return float(typed)
    except ValueError:
        raise ArgumentTypeError(f"{typed!r} is not a number") from None


def column(typed: str) -> str | int:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else typed


def _lives(typed: str) -> int | None:
    if typed.lower() == "unlimited":
        return None
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError(f"give a whole number from 1, or unlimited, not {typed!r}")
    return int(typed)


def _lengths(typed: str) -> list[int]:
    lengths: list[int] = []
    for part in typed.split(","):
        first, dash, last = (piece.strip() for piece in part.partition("-"))
        last = last or (str(LONGEST_PATTERN) if dash else first)
        if not (first.isdecimal() and last.isdecimal() and 1 <= int(first) <= int(last)):
            raise ArgumentTypeError(f"give lengths such as 5, 4-8, 10- or 3,5,7, not {typed!r}")
        lengths += [int(first), *range(int(first) + 1, min(int(last), LONGEST_PATTERN) + 1)]
    return lengths
