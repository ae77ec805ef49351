"""`hangwise words`: a list as it was read, and an account of how."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from .. import ReadPart, ReadReport, WordList
from .arguments import options
from .screens.terminal import hidden_notice, note, print_json, print_lines, write_data

# Up to this many categories, a terminal is shown the size of each.
_COUNTED = 100


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [-w FILE] [options]"
    options.add_lengths_option(parser)
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--categories", action="store_true", help="print the categories instead")
    instead("--parts", action="store_true", help="print the file's sheets, arrays or sections")
    parser.add_argument("--offensive", action="store_true", help="print offensive words too")
    options.add_json_option(parser)
    options.add_list_options(parser)
    options.add_examples(
        parser,
        ("hangwise words -w animals.txt", "The words, and on stderr how they were read."),
        ("hangwise words -w animals.txt --json", "With their weights and hints."),
        ("hangwise words --categories", "What --category can choose from."),
        ("hangwise words -w class.xlsx --parts", "What --part can choose from."),
        ("hangwise words --length 2", "Some of the built-in list."),
    )


def run(args: Namespace) -> int:
    words = options.load_words(args, warn=False)
    account = list(words.report.lines())
    if args.length:
        words = words.select(lengths=args.length)
    shown = [
        word
        for word in words
        if args.offensive or not (words.screened and words.is_offensive(word))
    ]
    if len(shown) < len(words) and not (args.categories or args.parts):
        account.append(hidden_notice(len(words) - len(shown)))
    try:
        if args.categories:
            _print_categories(words, args.json)
        elif args.parts:
            _print_parts(words.report, args.json)
        elif args.json:
            records = list(_records(words, shown))
            print_json({"words": records, "report": words.report.to_dict()})
        else:
            print_lines(_in_columns(words, shown) if sys.stdout.isatty() else shown)
        sys.stdout.flush()
    finally:
        # Last, so that a long list does not scroll it away, and even if the pipe has closed.
        for line in account:
            note(line)
    return 0


def _print_categories(words: WordList, as_json: bool) -> None:
    names = words.categories
    if as_json:
        print_json({"categories": names})
    elif sys.stdout.isatty() and len(names) <= _COUNTED:
        width = max(map(len, names), default=0)
        print_lines(f"{name:<{width}} {len(words.select(category=name)):>7,}" for name in names)
    else:
        print_lines(names)
    if not names:
        note("None of these words has a category.")


def _print_parts(report: ReadReport, as_json: bool) -> None:
    parts = [report.part(name) for name in report.parts]
    if as_json:
        print_json({"parts": [part.to_dict() for part in parts]})
    else:
        # Not `print_lines`, which would spell out the tab. A report's text is safe to print.
        write_data("".join(f"{_part_line(part)}\n" for part in parts))
    if not parts:
        note("This list has no named parts.")


def _part_line(part: ReadPart) -> str:
    size = "1 entry" if part.size == 1 else f"{part.size:,} entries"
    first = ", ".join(part.first) + (", ..." if part.size > len(part.first) else "")
    return f"{part.name}\t{size}{'' if part.taken else ', left out'}: {first}"


def _records(words: WordList, shown: list[str]) -> Iterator[dict[str, Any]]:
    has_categories = bool(words.categories)
    for word in shown:
        weight = words.weight(word) if words.weighted else 1
        record = {"word": word, "weight": weight, "hint": words.hint(word)}
        yield record | {"category": words.category(word)} if has_categories else record


def _in_columns(words: WordList, shown: list[str]) -> Iterator[str]:
    width, named = max(map(len, shown), default=0), max(map(len, words.categories), default=0)
    for word in shown:
        figure = f"{words.weight(word):>14,.10g}  " if words.weighted else ""
        category = f"{words.category(word) or '':<{named}}  " if named else ""
        yield f"{word:<{width}}  {figure}{category}{words.hint(word) or ''}".rstrip()
