"""`hangwise assist`: someone else holds the secret, and the solver guesses turn by turn."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from rich.text import Text

from .. import Assistant, Board, BoardError, GuessError, OptionError, Solver
from .arguments import options
from .arguments.patterns import one_pattern
from .arguments.replies import record_reply
from .screens.assist import (
    KEYS,
    correction_notice,
    first_notice,
    show_advice,
    show_ending,
    show_help,
)
from .screens.screen import Screen, keep_stdin_free
from .screens.widgets import NOTICE, QUIET, said, sentence

_QUIT = ("quit", "exit")


def configure(parser: ArgumentParser) -> None:
    purpose = "the board, or just the lengths of its words (default: ask)"
    parser.add_argument("pattern", metavar="PATTERN|LENGTH", nargs="*", help=purpose)
    options.add_clue_option(parser)
    options.add_lives_option(parser)
    options.add_board_options(parser)
    options.add_solver_options(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise assist 7", "think of a word of seven letters, and let the computer guess it"),
        ("hangwise assist _la___g -i es", "join a game that is under way"),
        ('hangwise assist "3 4 4" -c film --lives 10', "a phrase, with a clue and ten lives"),
        ("hangwise assist 8 --crossword", "the host shows one occurrence of a letter at a time"),
    )


def run(args: Namespace) -> int:
    keep_stdin_free(args)
    solver, screen = options.make_solver(args, options.load_words(args)), Screen()
    try:
        if args.pattern:
            assistant = _start(one_pattern(args.pattern), args, solver)
        else:
            assistant = _ask_for_board(screen, args, solver)
    except EOFError:
        return 0
    with screen.taken_over():
        _converse(screen, assistant, solver)
    show_ending(screen, assistant, solver.words)
    return 0


def _start(typed: str, args: Namespace, solver: Solver) -> Assistant:
    board = options.read_board(args, solver.words, typed)
    return Assistant(board, solver=solver, clue=args.clue, crossword=args.crossword)


def _ask_for_board(screen: Screen, args: Namespace, solver: Solver) -> Assistant:
    while (typed := screen.ask("The word's length, or the board: ")).lower() not in _QUIT:
        try:
            return _start(typed, args, solver)
        except (BoardError, OptionError) as error:
            screen.print(sentence(error))
    raise EOFError


def _converse(screen: Screen, assistant: Assistant, solver: Solver) -> None:
    """Asks about one letter after another, until the word is complete or the user leaves."""
    opening = [first_notice(assistant.advice), Text() if screen.redraws else said(KEYS, QUIET)]
    message = Text("\n").join(filter(None, opening))
    letter = assistant.advice.letter
    while assistant.board.blanks:
        show_advice(screen, assistant, solver, message)
        if (reply := _ask(screen, letter, assistant.board)) is None:
            return
        before, message = (assistant.board, assistant.clue), Text()
        try:
            if len(reply) == 1 and reply.isalpha():
                letter = _new_letter(assistant, solver.words.letter(reply))
                message = said(f"Playing {letter!r}. For a miss, type no.", NOTICE)
            elif reply.lower() == "undo":
                message = said("Taken back." if assistant.undo() else "Nothing to undo.", NOTICE)
            elif reply and record_reply(assistant, letter, reply):
                message = correction_notice(before[0], assistant.board)
        except (BoardError, GuessError, OptionError) as error:
            message = sentence(error).append(" Nothing was changed.")
        if (assistant.board, assistant.clue) != before:
            letter = assistant.advice.letter


def _ask(screen: Screen, letter: str | None, board: Board) -> str | None:
    """The next reply that is about the game; None to stop."""
    where = "Where else" if letter and letter in board.given else "Where"
    prompt = f"{where} is {letter!r}? " if letter else "> "
    try:
        while (reply := screen.ask(prompt)).lower() in ("help", "?"):
            show_help(screen)
    except EOFError:
        return None
    return None if reply.lower() in _QUIT else reply


def _new_letter(assistant: Assistant, letter: str) -> str:
    if letter in assistant.board.guessed:
        raise GuessError(f"{letter!r} was played before; to correct it, type it with its positions")
    return letter
