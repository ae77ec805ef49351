"""`hangwise verify`: every word replayed through a saved tree."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from .. import OptionError, VerifyResult, WordList, load_tree, verify
from ..display import counted, percent
from .arguments import options
from .arguments.outputs import STANDARD_STREAM
from .screens.tables import amount, print_table, table
from .screens.terminal import note, print_json


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s TREE [-w FILE] [options]"
    parser.add_argument("tree", metavar="TREE", help="a file from solve --tree; - is stdin")
    options.add_json_option(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise verify tree.json -w animals.txt", "Confirm what solve --tree claimed."),
    )


def run(args: Namespace) -> int:
    if args.tree != STANDARD_STREAM:
        document = load_tree(args.tree)
    elif STANDARD_STREAM in options.list_files(args) or sys.stdin is None:
        raise OptionError("standard input is not free for the tree: name a file")
    else:
        document = load_tree(sys.stdin.buffer)
    result = verify(document, _load_words(args, document))
    if args.json:
        print_json(result.to_dict())
    elif result:
        _print_confirmation(result)
    if not result:
        note(f"hangwise: {result.reason}")
    return 0 if result else 1


def _load_words(args: Namespace, tree: dict[str, Any]) -> WordList:
    """The list, read as it was for the tree unless the options say otherwise."""
    if args.words is None and args.language is None:
        if tree["built_in"] or args.add or args.category:
            return options.load_words(args)
        source = "-w" if tree.get("language") is None else "-w, --language, --category or --add"
        raise OptionError(
            f"the tree was not made for the built-in list: name its own with {source}"
        )
    args.language = args.language or tree.get("language")
    args.accents = args.accents or tree["accents"]
    return options.load_words(args)


def _print_confirmation(result: VerifyResult) -> None:
    is_mix = result.objective == "equilibrium"
    shown = table("length", "words", "every word won" if is_mix else result.objective)
    for replay in result.results:
        value = percent(replay.value, 3) if is_mix else amount(replay.value)
        shown.add_row(str(replay.length), f"{replay.words:,}", value)
    print_table(shown)
    words = counted(sum(replay.words for replay in result.results), "word")
    print(f"\nConfirmed on {words}: the tree achieves what it claims.")
