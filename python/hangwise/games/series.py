"""Round after round against one host, with a tally."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, Self

from .._support.checks import chance, lives_or_none, one_of, text, whole
from ..advice import Advice
from ..board import Board
from ..constants import DIFFICULTIES
from ..solver import Solver
from ..wordlist import WordList, as_word_list
from . import dice, saving
from .dealer import Dealer
from .fairness import Fairness
from .hangman import Hangman
from .hosts import host_class
from .record import Status
from .sealing import Format
from .series_settings import SeriesSettings
from .settings import give_rule, length_or_none

_SERIES = Format("series", 1)
# How many of the secrets dealt last a saved series remembers, so as to avoid them.
_REMEMBERED = 100


class _ToldSolver(Solver):
    """Unless it is given a clue, it is told what the guesser of `game` has been."""

    game: Hangman | None = None

    def suggest(
        self, pattern: str | Board, missed: str | Iterable[str] = "", **options: Any
    ) -> Advice:
        return super().suggest(pattern, missed, **self._with_clue(options))

    def suggest_many(self, boards: Iterable[Any], **options: Any) -> list[Advice]:
        return super().suggest_many(boards, **self._with_clue(options))

    def _with_clue(self, options: dict[str, Any]) -> dict[str, Any]:
        if self.game is None or options.get("clue") is not None:
            return options
        return {**options, "clue": self.game._record.clue}


class Series:
    """Deals the games of `hangwise play`, and keeps the tally.

    `host` is "honest", "dishonest", "minimax" or a `Hangman` class. `difficulty` is "easy",
    "medium" or "hard": it picks the honest host's secret, and another's opening board. `category`
    keeps to one of the list's. `give` is a host's, and `effort` and `unknown` are the solver's.

    With `lives="fair"` the solver's play beats a cheat. Every host gets that same number, which is
    at least 6, so that it gives no cheat away.
    """

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        host: str | type[Hangman] = "honest",
        length: int | None = None,
        lives: int | Literal["fair"] | None = "fair",
        difficulty: str | None = None,
        seed: int | None = None,
        effort: int | None = None,
        unknown: float | None = None,
        give: str | None = None,
        category: str | None = None,
    ) -> None:
        hosted_by, state = host_class(host), dice.seeded(seed)
        if difficulty is not None:
            difficulty = one_of(difficulty, "difficulty", DIFFICULTIES)
        settings = SeriesSettings(
            as_word_list(words),
            None if category is None else " ".join(text(category, "category").split()).lower(),
            length_or_none(length),
            give_rule(give),
            None if effort is None else whole(effort, "effort", 0),
            None if unknown is None else chance(unknown, "unknown"),
        )
        fair_seed = None
        if isinstance(lives, str) and lives == "fair":
            fair_seed, lives = Fairness(settings).fair_game()
        self._start(Dealer(settings, hosted_by, difficulty, lives_or_none(lives), fair_seed, state))

    def _start(self, dealer: Dealer, games: Iterable[Hangman] = ()) -> None:
        settings = dealer.settings
        self._dealer = dealer
        self._games = list(games)
        # How the games ended that were left out when the series was saved.
        self._earlier = {Status.WON: 0, Status.LOST: 0}
        self._solver = _ToldSolver(
            settings.pool, lives=dealer.lives, effort=settings.effort, unknown=settings.unknown
        )
        self._solver.game = self.game

    @property
    def host(self) -> str:
        """The host's name; `module:Class` for one of your own."""
        return saving.name_of(self._dealer.host)

    @property
    def lives(self) -> int | None:
        """The lives of each game; None for no limit."""
        return self._dealer.lives

    @property
    def solver(self) -> Solver:
        """The solver for hints and reviews. It knows the category and the hint told in `game`."""
        return self._solver

    @property
    def game(self) -> Hangman | None:
        """The game dealt last; None before the first."""
        return self._games[-1] if self._games else None

    @property
    def won(self) -> int:
        """How many games the guesser has won."""
        return self._count(Status.WON, self._games)

    @property
    def lost(self) -> int:
        """How many games the guesser has lost."""
        return self._count(Status.LOST, self._games)

    def new_game(self, *, word: str | None = None) -> Hangman:
        """The next round. `word` is a secret that a second player gives the honest host."""
        self._solver.game = game = self._dealer.deal(word)
        self._games.append(game)
        return game

    def __repr__(self) -> str:
        return f"<Series against {self._dealer.host.__name__}: won={self.won}, lost={self.lost}>"

    def _count(self, status: Status, games: list[Hangman]) -> int:
        return self._earlier[status] + sum(game.status is status for game in games)

    # Saving

    def to_json(self) -> str:
        """The series and its `game` as versioned JSON, without the list. It holds the secret."""
        dealer, settings = self._dealer, self._dealer.settings
        return _SERIES.seal(
            {
                "host": self.host,
                **(settings._asdict() | saving.list_fields(settings.words)),
                "difficulty": dealer.difficulty,
                "lives": dealer.lives,
                "fair_seed": dealer.fair_seed,
                "random": f"{dealer.dice:016x}",
                "dealt": list(dealer.dealt.items())[-_REMEMBERED:],
                "won_before": self._count(Status.WON, self._games[:-1]),
                "lost_before": self._count(Status.LOST, self._games[:-1]),
                "game": None if self.game is None else saving.dump(self.game),
            }
        )

    @classmethod
    def from_json(cls, saved: str | bytes, words: WordList | Iterable[str] | None = None) -> Self:
        """Resumes a series on the list that it was made with."""
        fields, words = _SERIES.unseal(saved), as_word_list(words)
        with _SERIES.reading():
            series = cls.__new__(cls)
            host = saving.host_named(fields["host"], Hangman)  # type: ignore[type-abstract]
            names = ("category", "length", "give", "effort", "unknown", "difficulty")
            options = {name: fields[name] for name in names}
            lives = lives_or_none(fields["lives"])
            Series.__init__(
                series, saving.list_of(fields, words), host=host, lives=lives, **options
            )
            dealer = series._dealer
            dealer.dice = _SERIES.dice(fields["random"])
            if fields["fair_seed"] is not None:
                dealer.fair_seed = whole(fields["fair_seed"], "fair_seed", 0)
            if not isinstance(fields["dealt"], list):
                raise _SERIES.damaged("its secrets are no list")
            dealer.dealt = {
                text(secret, "a secret"): whole(times, "a count")
                for secret, times in fields["dealt"]
            }
            for status in series._earlier:
                series._earlier[status] = whole(fields[f"{status}_before"], "the tally", 0)
            if fields["game"] is not None:
                series._solver.game = game = saving.restore(
                    host, fields["game"], dealer.settings.pool
                )
                series._games.append(game)
        return series

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_dealer" in state:
            vars(self).update(state)
            self._solver.game = self.game
            return
        # As release 1.0.0 pickled it.
        tuning = state["_solver_with"].keywords
        settings = SeriesSettings(state["_words"], None, state["_length"], None, **tuning)
        rest = state["_host"], state["_difficulty"], state["_solver"].lives
        dealer = Dealer(settings, *rest, state["_fair_seed"], state["_dice"])
        for game in state["_games"]:
            dealer.note(game.reveal())
        self._start(dealer, state["_games"])
