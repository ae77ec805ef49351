"""What all the games of a series have in common, whoever hosts them."""

from __future__ import annotations

from collections.abc import Collection
from inspect import signature
from typing import Any, NamedTuple

from ..wordlist import WordList
from ..wordlist.secrets import opening_board
from .hangman import Hangman
from .hosts import HOSTS, HonestHangman
from .pools import category_of
from .record import State


class SeriesSettings(NamedTuple):
    """The list, the settings of its games, and the solver's `effort` and `unknown`."""

    words: WordList
    category: str | None
    length: int | range | None
    give: str | None
    effort: int | None
    unknown: float | None

    @property
    def pool(self) -> WordList:
        """The words in play."""
        return category_of(self.words, self.category)

    def game(
        self, host: type[Hangman], seed: int, lives: int | None = None, used: Collection[str] = ()
    ) -> Hangman:
        """A seed gives every host the same opening board and category.

        One of our own hosts keeps away from the `used` words, if any other word fits that board.
        """
        # A class of the user's own need take no more than `bench` passes.
        options: dict[str, Any] = {"length": self.length, "seed": seed}
        if host in HOSTS.values() or "lives" in signature(host).parameters:
            options["lives"] = lives
        game = self._set_up(host(self.pool, **options), lives)
        if host in HOSTS.values():
            game._record = _avoiding(game._record, used, seed)
        return game

    def honest_game(
        self, secret: str, seed: int, lives: int | None, hint: str | None, category: str | None
    ) -> Hangman:
        game = HonestHangman(
            self.pool, length=self.length, word=secret, seed=seed, hint=hint, category=category
        )
        return self._set_up(game, lives)

    def _set_up(self, game: Hangman, lives: int | None) -> Hangman:
        state = game._record._replace(lives=lives)
        if self.give is not None:
            opening = opening_board(state.words, state.secret, self.give)
            state = state._replace(give=self.give).opened(opening)
        if state.typed_category is not None:
            state = state._replace(category=state.typed_category)
        elif self.category is not None and state.secret in self.pool:
            state = state._replace(category=self.category)
        game._record = state
        # Few words of a shipped list have a category, so there it is told only if it was chosen.
        if not self.words.screened or len(self.words.categories) == 1:
            Hangman.category(game)
        return game


def _avoiding(state: State, used: Collection[str], seed: int) -> State:
    fitting = sorted(word for word in used if state.board.fits(state.words.key(word)))
    avoiding = state._replace(avoided=tuple(fitting))
    if state.secret not in fitting:
        return avoiding
    unused = avoiding.candidates
    return avoiding.holding(unused[seed % len(unused)]) if unused else state
