"""Measures how often a host's one mistake is found, and how often an honest host is doubted.

    python benchmarks/mistakes.py --secrets khangman.txt --unlisted wordnik.txt --phrases wheel.tsv

The default advice picks the letters. A word is named if, before the sixth miss, the chances of
`advice.mistakes` add up to more than a half and it is one of their words. Real misspellings come
from codespell's dictionary: `pip install codespell`. Without --secrets, the secrets are a sample of
the built-in list's familiar words.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import islice, pairwise
from pathlib import Path
from statistics import fmean
from time import process_time

from common import print_heading, print_row
from hangwise import Board, Mistake, Solver, WordList

LIVES = 6
LENGTHS = range(5, 13)
# Games on unlisted words and on phrases take longer, so there are only so many of each.
SLOW_GAMES = 200
BANDS = (0.0, 0.15, 0.3, 0.5, 0.7, 0.9, 1.0)
# For the calibration, one game in two has a mistake, and one in a hundred an unlisted secret.
SHARE_OF_MISTAKES, SHARE_OF_UNLISTED = 0.5, 0.01


@dataclass(frozen=True)
class Host:
    word: str
    spelling: str
    # The places of the spelling that it fails to show.
    overlooked: frozenset[int] = frozenset()

    def answer(self, board: Board, letter: str) -> Board:
        pattern = "".join(
            letter if held == letter and place not in self.overlooked else shown
            for place, (shown, held) in enumerate(zip(board.pattern, self.spelling, strict=True))
        )
        return Board(pattern, board.missed + (letter if pattern == board.pattern else ""))

    def has_made(self, mistake: Mistake) -> bool:
        has_erred = bool(self.overlooked) or self.spelling != self.word
        return has_erred and mistake.word in self.word.split()


@dataclass
class Game:
    host: Host
    letters: str = ""
    # For each board.
    mistakes: list[list[Mistake]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def alarms(self) -> list[list[Mistake]]:
        return [found for found in self.mistakes if sum(each.chance for each in found) > 0.5]

    def is_named(self) -> bool:
        words = self.host.word.split()
        return any(mistake.word in words for found in self.alarms() for mistake in found)


def play(solver: Solver, host: Host) -> Game:
    game = Game(host)
    board = Board("".join("_" if c.isalpha() else c for c in host.spelling))
    while board.misses < LIVES:
        advice = solver.suggest(board)
        start = process_time()
        game.mistakes.append(advice.mistakes)
        game.seconds.append(process_time() - start)
        if advice.letter is None:
            break
        game.letters += advice.letter
        board = host.answer(board, advice.letter)
    return game


def places_asked(game: Game) -> list[list[int]]:
    """The places of each letter that hit. A mistake in one of them is sure to be made."""
    word = game.host.word
    hits = (letter for letter in game.letters if letter in word)
    return [[place for place, held in enumerate(word) if held == letter] for letter in hits]


def denying(honest: Iterable[Game], draw: random.Random) -> Iterator[Host]:
    for game in honest:
        if choices := places_asked(game):
            yield Host(game.host.word, game.host.word, frozenset(draw.choice(choices)))


def overlooking(honest: Iterable[Game], draw: random.Random) -> Iterator[Host]:
    for game in honest:
        if choices := [places for places in places_asked(game) if len(places) > 1]:
            places = draw.choice(choices)
            overlooked = draw.sample(places, draw.randrange(1, len(places)))
            yield Host(game.host.word, game.host.word, frozenset(overlooked))


def misspelling(secrets: Iterable[str], draw: random.Random) -> Iterator[Host]:
    """One misspelling of each secret that codespell has any of, however many edits it takes."""
    known = defaultdict(list)
    for line in (
        files("codespell_lib").joinpath("data/dictionary.txt").read_text("utf-8").split("\n")
    ):
        wrong, _, right = line.partition("->")
        if wrong.isascii() and wrong.isalpha() and wrong.islower():
            known[right].append(wrong)
    return (Host(word, draw.choice(known[word])) for word in secrets if word in known)


def miscounting(secrets: Iterable[str], draw: random.Random) -> Iterator[Host]:
    for word in secrets:
        if draw.random() < 0.5:
            yield Host(word, word[:-1])
        else:
            yield Host(word, word + "x", frozenset([len(word)]))


def print_calibration(weighted: Sequence[tuple[Sequence[Game], float]]) -> None:
    """Each set of games counts for its share, however many games it has."""
    print_heading("The chances of single mistakes", ("Stated chance", "Mistakes", "Stated", "True"))
    stated = [
        (mistake.chance, game.host.has_made(mistake), share / len(games))
        for games, share in weighted
        for game in games
        for found in game.mistakes
        for mistake in found
    ]
    for low, high in pairwise(BANDS):
        if band := [each for each in stated if low < each[0] <= high]:
            chances, truths, weights = zip(*band, strict=True)
            means = (f"{fmean(column, weights):.0%}" for column in (chances, truths))
            print_row(f"{low:.0%} to {high:.0%}", f"{len(band):,}", *means)


def plain_words(words: Iterable[str]) -> list[str]:
    return [word for word in words if word.isascii() and word.isalpha() and len(word) in LENGTHS]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--secrets", type=Path, metavar="FILE", help="words that people pick")
    parser.add_argument(
        "--unlisted", type=Path, metavar="FILE", help="words, some of them unlisted"
    )
    parser.add_argument("--phrases", type=Path, metavar="FILE", help="phrases that people pick")
    parser.add_argument("--games", type=int, default=500, metavar="N", help="the most of a kind")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    args = parser.parse_args()
    solver, draw = Solver(lives=LIVES), random.Random(args.seed)
    english = solver.words

    def sample(secrets: Sequence[str], size: int) -> list[str]:
        return draw.sample(secrets, min(size, len(secrets)))

    def played(hosts: Iterable[Host]) -> list[Game]:
        return [play(solver, host) for host in hosts]

    def honestly(secrets: Sequence[str], size: int = SLOW_GAMES) -> list[Game]:
        return played(Host(secret, secret) for secret in sample(secrets, size))

    source = WordList.load(args.secrets) if args.secrets else english.select(familiar=True)
    listed = [word for word in plain_words(source) if word in english]
    honest = {"Listed words": honestly(listed, args.games)}
    secrets = [game.host.word for game in honest["Listed words"]]
    erring = {
        "No to a letter that is there": played(denying(honest["Listed words"], draw)),
        "Only some places of a letter": played(overlooking(honest["Listed words"], draw)),
        "A real misspelling": played(
            islice(misspelling(draw.sample(listed, len(listed)), draw), args.games)
        ),
    }
    miscounts = {"A blank too many or too few": played(miscounting(secrets, draw))}
    print_heading("One mistake a game", ("The host", "Games", "Named before the sixth miss"))
    for name, games in (erring | miscounts).items():
        print_row(name, str(len(games)), f"{fmean(game.is_named() for game in games):.1%}")

    if args.unlisted:
        others = plain_words(WordList.load(args.unlisted))
        honest["Unlisted words"] = honestly([word for word in others if word not in english])
    if args.phrases:
        honest["Phrases"] = honestly(list(WordList.load(args.phrases)))
    print_heading("No mistake", ("Secrets", "Games", "One is called likelier than not"))
    for name, games in honest.items():
        print_row(name, str(len(games)), f"{fmean(bool(game.alarms()) for game in games):.1%}")

    print_calibration(
        [
            (honest["Listed words"], 1 - SHARE_OF_MISTAKES - SHARE_OF_UNLISTED),
            (honest.get("Unlisted words", []), SHARE_OF_UNLISTED),
            *((games, SHARE_OF_MISTAKES / len(erring)) for games in erring.values()),
        ]
    )
    print_heading("Working out `mistakes`", ("Games", "A board, on average"))
    for name, games in (honest | erring).items():
        print_row(name, f"{1000 * fmean(time for game in games for time in game.seconds):.2f} ms")


if __name__ == "__main__":
    main()
