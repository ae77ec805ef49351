"""Which game comes next: its secret or its opening board, by difficulty."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, TypeVar

from ..constants import DIFFICULTIES
from ..errors import OptionError
from ..solver import Solver
from ..wordlist.secrets import familiar_spellings, host_lengths
from . import dice
from .fairness import HAND, Fairness
from .hangman import Hangman
from .hosts import HOSTS, HonestHangman, MinimaxHangman
from .pools import draw_secret
from .series_settings import SeriesSettings
from .settings import allows_length

# How many boards a cheat draws in search of a fair one, before it takes the one known to be fair.
_TRIES = 200

_Item = TypeVar("_Item")


@dataclass
class Dealer:
    """Deals the games of a series, and remembers the secrets that it has dealt."""

    settings: SeriesSettings
    host: type[Hangman]
    difficulty: str | None
    lives: int | None
    # With fair lives, a game that they are known to suffice for.
    fair_seed: int | None
    dice: int
    # How often each secret has been dealt, the latest last.
    dealt: dict[str, int] = field(default_factory=dict)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "table" in state:  # The name that release 1.1.0 pickled.
            state["settings"] = state.pop("table")
        vars(self).update(state)

    def deal(self, word: str | None, hint: str | None, category: str | None) -> Hangman:
        if self.host is HonestHangman:
            secret = self._next_secret() if word is None else word
            game = self.settings.honest_game(secret, self._ticket(), self.lives, hint, category)
            self.note(game.reveal())
            return game
        if word is not None:
            raise OptionError("only the honest host takes a secret")
        # With fair lives, every game in which the cheat avoids used words may be too hard.
        for used in (self.dealt, {}):
            if (seed := self._next_seed(used)) is not None:
                return self.settings.game(self.host, seed, self.lives, used)
        assert self.fair_seed is not None  # Without fair lives, any game will do.
        return self.settings.game(self.host, self.fair_seed, self.lives)

    def note(self, secret: str) -> None:
        self.dealt[secret] = self.dealt.pop(secret, 0) + 1

    def _ticket(self) -> int:
        self.dice, ticket = dice.roll(self.dice)
        return ticket

    # Secrets

    def _next_secret(self) -> str:
        """A word of the right difficulty. None is repeated while another is unplayed."""
        pool, tickets = self.settings.pool, [self._ticket() for _ in range(HAND)]
        hand: Iterable[str] = (
            draw_secret(pool, self.settings.length, ticket) for ticket in tickets
        )
        if self.difficulty:
            hand = list(dict.fromkeys(hand))
            third = set(_third(self._easiest_first(hand), self.difficulty))
            hand = [word for word in hand if word in third]
        played = []
        for word in hand:
            if word not in self.dealt:
                return word
            played.append(word)
        if not self.difficulty and (unplayed := self._unplayed()):
            return unplayed[tickets[0] % len(unplayed)]
        return min(played, key=self.dealt.__getitem__)

    def _unplayed(self) -> list[str]:
        pool, wanted = self.settings.pool, self.settings.length
        lengths = [length for length in host_lengths(pool) if allows_length(wanted, length)]
        words = chain.from_iterable(familiar_spellings(pool, length) for length in lengths)
        return [word for word in words if word not in self.dealt]

    def _easiest_first(self, hand: list[str]) -> list[str]:
        """By the misses that a word costs a careful guesser, and by how unfamiliar it is."""
        pool = self.settings.pool
        guesser = Solver(pool, strategy="safe", lives=None, unknown=0)
        misses = {word: sum(not hit for _, hit, *_ in guesser._trace(word)[0]) for word in hand}
        rarity = {word: -pool.weight(word) for word in hand}

        def rank(word: str) -> int:
            """The words that it is harder than, less those it is easier than, by each measure."""
            return sum(
                (measure[word] > measure[other]) - (measure[word] < measure[other])
                for measure in (misses, rarity)
                for other in hand
            )

        return sorted(hand, key=rank)

    # A cheat's boards

    def _next_seed(self, used: Collection[str]) -> int | None:
        """A game of the right difficulty, with a word that is not `used`. None if none turns up.

        If the lives are to be fair, they suffice for it.
        """
        fairness, fair_seed = Fairness(self.settings, used), self.fair_seed
        # A host of the user's own may do anything when it is asked, so it plays no trial games.
        host = self.host if self.host in HOSTS.values() else MinimaxHangman

        def seems_fair(seed: int, judge: Fairness = fairness) -> bool:
            return fair_seed is None or not self.lives or judge.quick_cost(seed) < self.lives

        def is_fair(seed: int) -> bool:
            if fair_seed is None or not self.lives:
                return True
            hopeful = seems_fair(seed) or fairness.opening(seed) == fairness.opening(fair_seed)
            return hopeful and fairness.is_beatable(host, seed, self.lives)

        def is_fresh(seed: int) -> bool:
            return self.settings.game(HonestHangman, seed, used=used)._record.secret not in used

        seeds: Iterable[int] = (self._ticket() for _ in range(_TRIES))
        if self.difficulty:
            # A cheat keeps no secret, so only its opening board can be easy or hard.
            # Boards are ranked with all their words, so that one stays as hard in every round.
            whole = Fairness(self.settings)
            hand = {whole.opening(seed): seed for seed in seeds}
            hopeful = (seed for seed in hand.values() if seems_fair(seed, whole))
            ranked = sorted(hopeful, key=whole.quick_cost)
            seeds = sorted(_third(ranked, self.difficulty), key=lambda _: self._ticket())
        return next(filter(is_fair, filter(is_fresh, seeds)), None)


def _third(ranked: list[_Item], difficulty: str) -> list[_Item]:
    """The first, middle or last third, and of anything at least one."""
    which = DIFFICULTIES.index(difficulty)
    start = len(ranked) * which // 3
    return ranked[start : max(len(ranked) * (which + 1) // 3, start + 1)]
