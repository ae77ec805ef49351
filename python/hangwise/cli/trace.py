"""`hangwise trace`: one game, guess by guess."""

from argparse import ArgumentParser, Namespace

from rich.text import Text

from .. import Board, OptionError, Step, Trace, trace
from ..display import counted, printable
from .arguments import options
from .screens.remarks import remark_on_clue
from .screens.tables import print_table, table
from .screens.terminal import print_json, print_lines

# A step's families beyond these are summed up in one line.
_FAMILIES = 12


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s WORD [options]\n       %(prog)s LENGTH [LETTERS] --host HOST [options]"
    parser.add_argument("secret", nargs="*", metavar="WORD", help="a word or phrase, listed or not")
    options.add_clue_option(parser)
    options.add_lives_option(parser, 6)
    options.add_json_option(parser)
    add = parser.add_argument_group("against a cheat").add_argument
    add("--host", choices=("honest", "dishonest", "minimax"), help="show each guess's families")
    add("--length", metavar="N", type=options.whole_number, help="the length of its words")
    add("--letters", metavar="LETTERS", help="play these in order, and no strategy")
    options.add_solver_options(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise trace jazz", "How the default strategy fares."),
        ("hangwise trace zebra -c animal", "With a clue."),
        ("hangwise trace ice cream", "A phrase."),
        ("hangwise trace 4 eoa --host dishonest -w words.txt", "Check your own Evil Hangman."),
    )


def run(args: Namespace) -> int:
    secret, letters = _game_asked_for(args)
    words = options.load_words(args)
    solver = options.make_solver(args, words)
    game = trace(secret, solver, clue=args.clue, host=args.host, letters=letters)
    if args.clue:
        # A finished board costs nothing, and its advice knows of the clue.
        remark_on_clue(args.clue, solver.suggest(Board("a"), clue=args.clue))
    if args.json:
        print_json(game.to_dict())
        return 0
    steps = table("", "letter", "result", "board", "candidates", left=("letter", "result", "board"))
    for number, step in enumerate(game, 1):
        steps.add_row(
            str(number),
            printable(step.letter),
            Text("hit", "green") if step.hit else Text("miss", "red"),
            printable(words.display(step.pattern)),
            f"{step.candidates:,}",
            style="dim" if number > game.guesses else None,
        )
        for label, count in _passed_over(step):
            steps.add_row("", "", "not", printable(words.display(label)), f"{count:,}", style="dim")
    print_table(steps)
    print_lines(["", _summary(game, words.spelling(game.secret), solver.lives)])
    return 0


def _game_asked_for(args: Namespace) -> tuple[str | int, str | None]:
    """The secret, or a cheat's length and the letters to play against it."""
    operands: list[str] = args.secret
    if args.host in (None, "honest"):
        if args.length is not None or args.letters is not None:
            raise OptionError("--length and --letters need --host dishonest or --host minimax")
        if not operands:
            raise OptionError("give a WORD, as in hangwise trace jazz")
        return " ".join(operands), None
    length = args.length
    if length is None and operands and operands[0].isdecimal():
        length, operands = int(operands[0][:9]), operands[1:]
    if length is None:
        raise OptionError(f"a cheat has no secret: give a length, as in trace 5 --host {args.host}")
    return length, "".join([*operands, args.letters or ""]) or None


def _passed_over(step: Step) -> list[tuple[str, int]]:
    others = [family for family in step.families if family[0] != step.pattern]
    if len(others) <= _FAMILIES + 1:
        return others
    rest = others[_FAMILIES:]
    return [*others[:_FAMILIES], (f"{len(rest)} more", sum(count for _, count in rest))]


def _summary(game: Trace, secret: str, lives: int | None) -> str:
    if game.steps and game[-1].families and "_" in game[-1].pattern:
        left, misses = counted(game[-1].candidates, "word"), counted(game.misses, "miss", "misses")
        return f"After {misses}, the host has {left} left, such as {secret}."
    guesses = counted(game.guesses, "guess", "guesses")
    summary = f"{secret}: found in {guesses} with {counted(game.misses, 'miss', 'misses')}."
    if lives is None:
        return summary
    return f"{summary} {'Won' if game.won else 'Lost'} with {counted(lives, 'life', 'lives')}."
