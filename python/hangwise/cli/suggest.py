"""`hangwise suggest`: a board in, advice out."""

from __future__ import annotations

import sys

from .. import Solver
from ..display import counted
from .arguments import options
from .arguments.parsing import closest_command, refuse_mistyped_command
from .arguments.patterns import one_pattern, refuse_file_name
from .screens.remarks import remark_on_clue, remark_on_foreign_letters, remark_on_rule
from .screens.terminal import hidden_notice, note, print_json, print_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from .. import Advice, WordList


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s PATTERN [-i LETTERS] [options]"
    parser.add_argument(
        "pattern",
        nargs="*",
        metavar="PATTERN",
        help="the board, with _ ? . * or - for each blank; or a length",
    )
    options.add_board_options(parser)
    options.add_clue_option(parser)
    parser.add_argument("-l", "--list", action="store_true", help="print only the words that fit")
    options.add_lives_option(parser, 6)
    options.add_json_option(parser)
    options.add_solver_options(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise _la___g -i es", "The best guess, when e and s have missed."),
        ("hangwise _la___g -i es -l", "Every word that fits, likeliest first."),
        ('hangwise "t_e __on __n_" -i as', "A phrase."),
        ("hangwise 5 -i e -c animal", "Five blanks, and a clue."),
        ("hangwise e______t --given et", "A host who shows the first and the last letter."),
        ("hangwise _o___ -w animals.txt -s entropy", "Your own words, by information alone."),
    )


def run(args: Namespace) -> int:
    pattern = one_pattern(args.pattern)
    words = options.load_words(args)
    solver = options.make_solver(args, words)
    if args.list and not args.json:
        # The words are the same under any strategy, so no search is run for them.
        solver = Solver(words, strategy="count", unknown=args.unknown, offensive=args.offensive)
    advice = solver.suggest(options.read_board(args, words, pattern), clue=args.clue)
    if not advice.count:
        refuse_file_name(pattern)
        remark_on_foreign_letters(advice, words)
    remark_on_clue(args.clue, advice)
    remark_on_rule(advice)
    if args.implied and not args.missed and pattern.isalpha():
        _question_finished_word(pattern, words)

    if args.list:
        return _list_words(advice, args.json)
    if args.json:
        print_json(advice.to_dict())
    elif sys.stdout.isatty():
        from .screens.advice import render

        print(render(advice, words, with_bits=solver.strategy == "entropy"))
    else:
        note(_summary(advice))
        if advice.letter is not None:
            print_lines(f"{odds.letter}: {odds.bits:.3f} bits" for odds in advice.letters)
    return 0


def _question_finished_word(word: str, words: WordList) -> None:
    """A word without a blank is a board, but is more often a command mistyped."""
    if word not in words:
        refuse_mistyped_command(word)
    elif command := closest_command(word):
        note(f"hangwise: {word} is read as a pattern; the command is {command}")


def _list_words(advice: Advice, as_json: bool) -> int:
    words = advice.words()
    if as_json:
        print_json({**advice.to_dict(), "words": words})
    else:
        print_lines(words)
    note(_summary(advice))
    if len(words) + advice.hidden < advice.count:
        note(f"Only the likeliest {len(words):,} are listed.")
    return 0 if words else 1


def _summary(advice: Advice) -> str:
    """What a pipe's reader is told on stderr."""
    noun = "reading" if " " in advice.board.pattern else "word"
    if advice.solution is not None:
        fits = f"The only listed {noun} that fits is {advice.solution}."
    elif advice.count:
        fits = f"{counted(advice.count, f'listed {noun} fits', f'listed {noun}s fit')}."
    else:
        fits = f"No listed {noun} fits."
    finished = "" if advice.board.blanks else "No blank is left. "
    hidden = f" {hidden_notice(advice.hidden, noun)}" if advice.hidden else ""
    return f"{finished}{fits}{hidden}"
