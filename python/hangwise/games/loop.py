"""The one loop in which a program plays games against hosts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from ..board import Board
from ..wordlist import WordList
from .referee import Host, Referee

# A guesser's answer that gives a game up. None would not do: a strategy may return it by mistake.
GIVE_UP = object()

# A guesser may never find the word. No alphabet has more letters to miss than this.
_MOST_MISSES = 128


class Guess(NamedTuple):
    """What a guesser answered, which may be anything, and the board before and after."""

    answer: object
    before: Board
    after: Board

    @property
    def hit(self) -> bool:
        return self.after.pattern != self.before.pattern


class Playout(Referee):
    """A game that keeps its guesses, and knows when to stop.

    With `play_on` it goes on after the last life, so that its misses can be counted in full.
    """

    def __init__(
        self, host: Host, words: WordList, lives: int | None, *, play_on: bool = True
    ) -> None:
        super().__init__(host, words, lives)
        self.history: list[Guess] = []
        self.is_over = not self.board.blanks
        self._play_on = play_on

    def take(self, answer: object) -> None:
        if answer is GIVE_UP:
            self.is_over = True
            return
        before = self.board
        made_sense = self.play(answer)
        self.history.append(Guess(answer, before, self.board))
        self.is_over = not self.board.blanks or not self._goes_on(made_sense)

    def _goes_on(self, made_sense: bool) -> bool:
        lives_left = self.lives_left
        if lives_left == 0:
            # After a senseless answer, the same board would be asked about again and again.
            return self._play_on and made_sense and self.misses < _MOST_MISSES
        return lives_left is not None or self.misses < _MOST_MISSES


_Game = TypeVar("_Game", bound=Playout)


def play_games(
    games: Iterable[_Game], choose: Callable[[list[_Game]], Iterable[object]], at_once: int = 1
) -> Iterator[_Game]:
    """Yields each game as it ends. `choose` answers for each of up to `at_once` games under way."""
    waiting = iter(games)
    under_way = list(islice(waiting, at_once))
    while under_way:
        if asked := [game for game in under_way if not game.is_over]:
            for game, answer in zip(asked, choose(asked), strict=True):
                game.take(answer)
        yield from (game for game in under_way if game.is_over)
        under_way = [game for game in under_way if not game.is_over]
        under_way += islice(waiting, at_once - len(under_way))


def play_game(game: _Game, choose: Callable[[Board], str | None]) -> _Game:
    """Plays one game, until it ends or `choose` has no letter left."""
    (ended,) = play_games([game], lambda _: [choose(game.board) or GIVE_UP])
    return ended
