"""What the benchmarks share: playing a game through the public interface, and printing tables."""

from collections.abc import Callable, Iterator, Sequence

from hangwise import Board, HonestHangman, Outcome, Status, WordList


def turns(
    words: WordList, secret: str, choose: Callable[[Board], str | None]
) -> Iterator[tuple[Board, bool]]:
    """Each board of one game, played to its end, and whether the letter chosen there hit."""
    game = HonestHangman(words, word=secret)
    while game.status is Status.PLAYING:
        board = game.board
        letter = choose(board)
        if letter is None:
            return
        yield board, game.guess(letter) is Outcome.HIT


def print_heading(title: str, columns: Sequence[str]) -> None:
    """Starts a Markdown table, whose rows then appear as they are measured."""
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|---" * len(columns) + "|")


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)
