"""`hangwise play`: the computer holds the secret, and you guess it."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from rich.text import Text

from .. import GuessError, Hangman, OptionError, Outcome, Series, Status
from ..constants import DIFFICULTIES, GIVE_RULES, HOST_NAMES, LONGEST_PATTERN, USUAL_LIVES
from ..display import counted, percent, printable
from .arguments import options
from .screens.pictures import THEMES, Picture
from .screens.play import KEYS, show_ending, show_game, tally, the_word_was
from .screens.screen import Screen, keep_stdin_free
from .screens.widgets import BAD, GOOD, NOTICE, QUIET, said, sentence

_UNSET = object()
_QUIT = ("quit", "exit")
_UNSCREENED = "This language's words are not screened: a secret may be offensive, or a name."


def configure(parser: ArgumentParser) -> None:
    add, number = parser.add_argument, options.whole_number
    add(
        "--host",
        choices=HOST_NAMES,
        default="honest",
        help="who holds the secret (default: honest)",
    )
    add("--length", metavar="N|A-B", type=_length, help="the secret's length (default: any)")
    options.add_lives_option(parser, _UNSET)
    add("--difficulty", choices=DIFFICULTIES, help="how unfamiliar and costly the secrets are")
    add("--give", choices=GIVE_RULES, help="show the first letter, both ends or the vowels")
    add("--secret", action="store_true", help="a second player types each secret, unseen")
    add("--players", metavar="NAMES", type=_names, help="take turns and keep score, as in Ann,Bob")
    add("--theme", choices=THEMES, default="gallows", help="the picture; the snowman only melts")
    add("--seed", metavar="N", type=number, help="deal the same games again")
    options.add_tuning_options(parser.add_argument_group("solver, for hints and reviews"))
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise play", "guess a familiar English word"),
        ("hangwise play --category animals --give first", "an animal, and its first letter"),
        ("hangwise play --host minimax --length 5", "face a cheat, with lives enough to win"),
        ("hangwise play -w class.csv --theme snowman", "practise your own words; ? shows a hint"),
        ("hangwise play --players Red,Blue --length 4-8", "two teams take turns to guess"),
        ("hangwise play --players Ann,Bob --secret", "two friends take turns to type a secret"),
    )


def _length(typed: str) -> int | range:
    shortest, dash, longest = (part.strip() for part in typed.partition("-"))
    if not (shortest and dash):
        return options.whole_number(typed)
    longest = longest or str(LONGEST_PATTERN)
    if not (shortest.isdecimal() and longest.isdecimal() and 1 <= int(shortest) <= int(longest)):
        raise ArgumentTypeError(f"give a length or a range, such as 5, 4-8 or 10-, not {typed!r}")
    return range(int(shortest), int(longest) + 1)


def _names(typed: str) -> list[str]:
    return typed.split(",") if "," in typed else typed.split()


def run(args: Namespace) -> int:
    keep_stdin_free(args)
    if args.secret and (args.host != "honest" or args.difficulty):
        raise OptionError("--secret takes the word from a player: drop --host and --difficulty")
    lives = args.lives
    if lives is _UNSET:
        lives = USUAL_LIVES if args.secret else "fair"
    words = options.load_words(args)
    series = Series(
        words,
        host=args.host,
        length=args.length,
        lives=lives,
        difficulty=args.difficulty,
        seed=args.seed,
        effort=args.effort,
        unknown=args.unknown,
        give=args.give,
        category=args.category,
        players=args.players,
    )
    screen, picture = Screen(), THEMES[args.theme]
    # It goes on the first round's screen, which hides whatever was printed before.
    notice = _UNSCREENED if args.words is None and not (words.screened or args.secret) else None
    try:
        while True:
            game = _ask_for_secret(screen, series) if args.secret else series.new_game()
            _play_round(screen, series, game, picture, notice)
            notice = None
            if game.status is Status.PLAYING:
                break
            show_ending(screen, series, game, picture)
            if screen.ask("Play again? [Y/n] ").lower() not in ("", "y", "yes"):
                break
    except EOFError:
        pass
    if series.won + series.lost:
        screen.print(said(f"In all: {tally(series)}.", QUIET))
    return 0


def _ask_for_secret(screen: Screen, series: Series) -> Hangman:
    setter = series.next_setter
    whose = f"{printable(setter)}'s" if setter else "The"
    while True:
        try:
            secret = screen.ask_unseen(f"{whose} secret (it stays hidden): ")
            return series.new_game(word=secret, setter=setter)
        except OptionError as error:
            screen.print(sentence(error))


def _play_round(
    screen: Screen, series: Series, game: Hangman, picture: Picture, notice: str | None
) -> None:
    """Plays until the game ends or the player leaves it."""
    message = Text(f"{counted(game.blanks, 'letter')} to find.")
    if not screen.redraws:
        message.append(f" {KEYS}")
    if notice:
        message = Text("\n").join([said(notice, NOTICE), message])
    with screen.taken_over():
        hinted = False
        while game.status is Status.PLAYING:
            show_game(screen, series, game, picture, message)
            try:
                typed = screen.ask(f"{printable(series.turn or '')}> ")
            except EOFError:
                break
            if _means_quit(typed, game):
                break
            if typed == "?":
                message = (not hinted and _list_hint(game)) or _solver_hint(series, game)
                hinted = True
            elif typed:
                message = _guess(series, game, typed)
    if game.status is Status.PLAYING:
        screen.print(the_word_was(game))


def _means_quit(typed: str, game: Hangman) -> bool:
    """`quit` is a word too, and is taken for one where the letters shown point to it."""
    if typed.lower() not in _QUIT:
        return False
    board = game.board
    return not (any(map(str.isalpha, board.pattern)) and board.fits(typed.lower()))


def _list_hint(game: Hangman) -> Text | None:
    game.hint()
    hint = game.view().hint
    return said(f"Hint: {hint}", "cyan") if hint else None


def _solver_hint(series: Series, game: Hangman) -> Text:
    """A letter and its odds. No word is named, so none is given away and none can offend."""
    advice = series.solver.suggest(game.board)
    if advice.letter is None:
        return said("The solver has no letter left to try.", NOTICE)
    chance = percent(advice.letters[0].hit)
    return said(f"Hint: try {advice.letter!r} ({chance} to hit).", "cyan")


def _guess(series: Series, game: Hangman, typed: str) -> Text:
    """Plays what was typed, and says what came of it."""
    before = game.board
    try:
        outcome = series.play(typed)
    except GuessError as error:
        return sentence(error)
    guess = game.words.key(typed)
    if outcome is Outcome.REPEAT:
        free = len(guess) == 1 and guess in before.free
        return said(
            f"{guess!r} was free." if free else f"You have tried {typed!r} already.", NOTICE
        )
    if len(guess) > 1:
        return said(f"It is not {game.words.display(before.shaped(guess) or guess)!r}.", BAD)
    more = " more" if guess in before.given else ""
    if outcome is Outcome.MISS:
        return said(f"There is no{more} {guess!r}.", BAD)
    found = before.blanks - game.blanks
    often = {1: "once", 2: "twice"}.get(found, f"{found} times")
    return said(f"Yes, {guess!r} is there {often}{more}.", GOOD)
