"""Games in which a custom strategy makes every move itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple, overload

from ..board import Board, Status
from ..games.referee import Host, Referee
from ..solver import Solver
from .strategies import Batched, Custom, answers_of
from .totals import Game

# Play goes on after the last life, as on any bench, but a strategy may never find the word.
# No alphabet has more letters to miss than this.
_MOST_MISSES = 128
# The first boards of all games are the same few, and have the most candidates.
_REMEMBERED_BOARDS = 1024


class Deal(NamedTuple):
    """A game about to start."""

    host: Host
    weight: float = 1.0
    clue: str | None = None


def play_unaided(strategy: Custom, solver: Solver, deals: Iterable[Deal]) -> Iterator[Game]:
    """The games as they end. Only a `Batched` strategy meets a new one before the last is over."""
    # The words are the same under any strategy, so the cheapest one finds them.
    finder = Solver(solver.words, strategy="count", unknown=0, offensive=True)

    @lru_cache(_REMEMBERED_BOARDS)
    def lookup(board: Board, clue: str | None) -> list[str]:
        return finder.suggest(board, clue=clue).words()

    size = strategy.size if isinstance(strategy, Batched) else 1
    waiting = (_Seat(deal, solver, lookup) for deal in deals)
    seats = list(islice(waiting, size))
    while seats:
        unfinished = []
        for seat, goes_on in zip(seats, _play_a_round(strategy, seats), strict=True):
            if goes_on:
                unfinished.append(seat)
            else:
                yield seat.result()
        seats = [*unfinished, *islice(waiting, size - len(unfinished))]


def _play_a_round(strategy: Custom, seats: list[_Seat]) -> list[bool]:
    """Whether each game goes on."""
    try:
        answers = answers_of(strategy, [seat.board for seat in seats], _Candidates(seats))
    except Exception:
        # No host would ask about a lost game, so a strategy need not cope with one.
        alive = [seat.status is Status.PLAYING for seat in seats]
        if all(alive):
            raise
        return alive
    return [seat.goes_on_after(answer) for seat, answer in zip(seats, answers, strict=True)]


class _Seat(Referee):
    """A game under way."""

    def __init__(
        self, deal: Deal, solver: Solver, lookup: Callable[[Board, str | None], list[str]]
    ) -> None:
        super().__init__(deal.host, solver.words, solver.lives)
        self._deal = deal
        self._lookup = lookup
        # Once no word fits, none will, and the solver is slowest on just those boards.
        self._unlisted_since: int | None = None

    def candidates(self, board: Board, turn: int) -> list[str]:
        """Those of an earlier board too, as a strategy may read them late."""
        if self._unlisted_since is not None and self._unlisted_since <= turn:
            return []
        if not (found := self._lookup(board, self._deal.clue)):
            self._unlisted_since = turn
        return found.copy()

    def goes_on_after(self, answer: object) -> bool:
        made_sense = self.play(answer)
        if not self.board.blanks:
            return False
        if lives_left := self.lives_left:
            return True
        # After a senseless answer, the same board would be asked about again and again.
        return self.misses < _MOST_MISSES and (made_sense or lives_left is None)

    def result(self) -> Game:
        return Game(
            secret=self.host.reveal(),
            length=len(self.board.pattern),
            weight=self._deal.weight,
            won=self.status is Status.WON,
            guesses=self.guesses,
            misses=self.misses,
            senseless=self.senseless,
        )


class _Candidates(Sequence[list[str]]):
    """The candidates of each board, found on demand. Each list is the strategy's to change."""

    def __init__(self, seats: list[_Seat]) -> None:
        self._finders = [partial(seat.candidates, seat.board, seat.guesses) for seat in seats]

    def __len__(self) -> int:
        return len(self._finders)

    @overload
    def __getitem__(self, index: int) -> list[str]: ...
    @overload
    def __getitem__(self, index: slice) -> list[list[str]]: ...
    def __getitem__(self, index: int | slice) -> list[str] | list[list[str]]:
        if isinstance(index, slice):
            return [find() for find in self._finders[index]]
        return self._finders[index]()
