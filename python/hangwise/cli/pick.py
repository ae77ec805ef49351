"""`hangwise pick`: hard secrets, or how hard yours are."""

from argparse import ArgumentParser, Namespace

from .. import OptionError, Rating, WordList, pick, rate
from ..display import counted, percent, printable
from .arguments import options
from .screens.tables import print_table, progress_bar, table
from .screens.terminal import note, print_json, print_lines

_COUNT = 10


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [WORD]... [options]"
    number = options.whole_number
    add = parser.add_argument
    add("secrets", nargs="*", metavar="WORD", help="rate these, listed or not; quote a phrase")
    options.add_lengths_option(parser)
    add("--from", dest="tiles", metavar="LETTERS", help="only these tiles, each once; ? is a blank")
    add("--count", metavar="N", type=number, help=f"how many words to offer (default: {_COUNT})")
    options.add_lives_option(parser)
    add("--seed", metavar="N", type=number, default=0, help="draws other guessers (default: 0)")
    options.add_json_option(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise pick --length 7", "The hardest familiar words of seven letters."),
        ("hangwise pick --category animals", "For a guesser who is told the category."),
        ("hangwise pick --from aefjkuwy", "From the tiles in hand."),
        ('hangwise pick jazz difficult "ice cream"', "How hard are these?"),
    )


def run(args: Namespace) -> int:
    _check_secrets(args)
    words = options.load_words(args)
    ratings = _ratings(args, words)
    if not (args.secrets or words.screened or args.words is not None):
        note("This language's words are not screened: one may be offensive, or a name.")
    if args.json:
        print_json({"words": [rating.to_dict() for rating in ratings]})
    else:
        _print(ratings, words, args)
    return 0


def _check_secrets(args: Namespace) -> None:
    for secret in args.secrets:
        if secret.isdecimal():
            raise OptionError(f"{secret[:20]} is no word; did you mean --length {secret[:20]}?")
    for option, value in ("--length", args.length), ("--from", args.tiles), ("--count", args.count):
        if args.secrets and value is not None:
            raise OptionError(f"{option} chooses the words to offer: give it, or words to rate")


def _ratings(args: Namespace, words: WordList) -> list[Rating]:
    with progress_bar() as show:
        if not args.secrets:
            return pick(
                words,
                length=args.length,
                letters=args.tiles,
                count=_COUNT if args.count is None else args.count,
                lives=args.lives,
                seed=args.seed,
                progress=lambda done, total: show(f"{done} of {total} lengths", done, total),
            )
        ratings: list[Rating] = []
        for secret in args.secrets:
            show(printable(secret), len(ratings), len(args.secrets))
            ratings.append(rate(secret, words, lives=args.lives, seed=args.seed))
        return ratings


def _print(ratings: list[Rating], words: WordList, args: Namespace) -> None:
    shown = table("word", "misses", "survives", "harder than", left=("word",))
    for rating in ratings:
        shown.add_row(
            printable(words.spelling(rating.word)),
            f"{rating.misses:.1f}",
            percent(rating.survives),
            percent(rating.harder_than, 1),
        )
    print_table(shown)
    lives = "unlimited lives" if args.lives is None else counted(args.lives, "life", "lives")
    told = "" if args.category is None else ", who know the category"
    print_lines(
        [
            "",
            f"Against a hundred guessers with {lives}{told}.",
            "Harder than: the share of the familiar words of its length.",
        ]
    )
