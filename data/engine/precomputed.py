"""Works out beforehand what every game on the built-in list would work out again.

Run it as `python -m data.engine.precomputed`, with hangwise installed from this checkout, after
any change to the list, the letter model or the search. It takes a few minutes.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterator

from hangwise import Board, Solver, WordList

from ..common import shipped

_LIVES = 6
# With fewer candidates the search is quick, and nearly always proves its chance to win.
_FEWEST = 64
# People often open with these, whatever they are advised.
_HABITS = "e"


class Book:
    """Plays `best` on every word at once, and notes each board with many candidates."""

    def __init__(self) -> None:
        # A list that is not the shipped one itself has no book, so this is the live search.
        self.words = WordList.english().reweighted({})
        self._solver = Solver(self.words, lives=_LIVES, unknown=0, offensive=True)
        self.lines: dict[Board, str] = {}
        self._won: dict[Board, float] = {}

    def add(self, length: int) -> None:
        opening = Board("_" * length)
        weights = {word: self.words.weight(word) for word in self._solver.suggest(opening).words()}
        self._play(opening, weights)
        for letter in _HABITS:
            for board, family in _answers(opening, letter, weights):
                if len(family) >= _FEWEST:
                    self._play(board, family)

    def _play(self, board: Board, weights: dict[str, float]) -> float:
        """The weight of the words that `best` goes on to win."""
        lives = board.lives_left(_LIVES) or 0
        if len(weights) <= lives or not lives:
            # Each miss rules out a word.
            return sum(weights.values()) if lives else 0
        if board not in self._won:
            advice = self._solver.suggest(board)
            answers = _answers(board, advice.letter or "", weights)
            self._won[board] = won = sum(self._play(*answer) for answer in answers)
            if len(weights) >= _FEWEST:
                # Rounded down, so that nearly certain is never told as certain.
                played = math.floor(won / sum(weights.values()) * 10_000) / 10_000
                chance = advice.win_chance if advice.proven else played
                fields = board.pattern, board.missed, advice.letter, chance, int(advice.proven)
                self.lines[board] = "\t".join(map(str, fields)) + "\n"
        return self._won[board]


def _answers(
    board: Board, letter: str, weights: dict[str, float]
) -> Iterator[tuple[Board, dict[str, float]]]:
    families: dict[tuple[bool, ...], dict[str, float]] = defaultdict(dict)
    for word, weight in weights.items():
        families[tuple(held == letter for held in word)][word] = weight
    return ((board.after(letter, next(iter(family))), family) for family in families.values())


def main() -> None:
    shipped.write(dict(WordList.english()._engine.model_files()))
    book = Book()
    for length in book.words.lengths:
        book.add(length)
        print(f"length {length}: {len(book.lines):,} boards", flush=True)
    text = "".join(sorted(book.lines.values())).encode()
    shipped.write({"openings.tsv": text + f"{zlib.crc32(text):08x}\n".encode()})


if __name__ == "__main__":
    main()
