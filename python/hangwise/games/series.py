"""Round after round against one host, with a tally."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, Self

from .._support.checks import chance, lives_or_none, one_of, text, texts, whole
from ..advice import Advice
from ..board import Board
from ..constants import DIFFICULTIES
from ..errors import GuessError, OptionError
from ..solver import Solver
from ..wordlist import WordList, as_word_list
from ..wordlist.secrets import listed_spelling
from . import dice, saving
from .dealer import Dealer
from .fairness import Fairness
from .hangman import Hangman
from .hosts import HonestHangman, check_typed_together, host_class
from .record import Outcome, Status
from .scoreboard import Scoreboard
from .sealing import Format
from .series_settings import SeriesSettings
from .settings import give_rule, length_from_json, length_or_none, length_to_json

_SERIES = Format("series", 2)
# How many of the secrets dealt last a saved series remembers, so as to avoid them.
_REMEMBERED = 100


class _ToldSolver(Solver):
    """A solver whose default clue is what the guesser of `game` has been told."""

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

    No word is dealt twice while there are others, and the words in `avoid` count as dealt already.
    `players` names two or more who take turns to guess, through `play`.
    """

    # A series without players has none, and neither has one that an earlier release pickled.
    _scoreboard: Scoreboard | None = None

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        host: str | type[Hangman] = "honest",
        length: int | range | None = None,
        lives: int | Literal["fair"] | None = "fair",
        difficulty: str | None = None,
        seed: int | None = None,
        effort: int | None = None,
        unknown: float | None = None,
        give: str | None = None,
        category: str | None = None,
        players: Iterable[str] | None = None,
        avoid: Iterable[str] = (),
    ) -> None:
        hosted_by, state = host_class(host), dice.seeded(seed)
        self._scoreboard = None if players is None else Scoreboard.of(players)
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
        for word in texts(avoid, "words to avoid"):
            if spelling := listed_spelling(settings.words, word):
                self._dealer.note(spelling)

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

    @property
    def players(self) -> tuple[str, ...]:
        """Those who take turns; empty for a guesser who plays alone."""
        return tuple(self.scores)

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points: one for each blank filled, or for each round that has a setter."""
        return dict(self._scoreboard.scores) if self._scoreboard else {}

    @property
    def turn(self) -> str | None:
        """The player who guesses next."""
        return self._scoreboard.turn if self._scoreboard else None

    @property
    def setter(self) -> str | None:
        """The player who set the secret of `game`, if one did."""
        return self._scoreboard.setter if self._scoreboard else None

    @property
    def next_setter(self) -> str | None:
        """The player to set the next secret, for players who take turns at that."""
        return self._scoreboard.next_to_open if self._scoreboard else None

    # Playing

    def new_game(
        self,
        *,
        word: str | None = None,
        hint: str | None = None,
        category: str | None = None,
        setter: str | None = None,
    ) -> Hangman:
        """The next round. `word` is a secret for the honest host, with its `hint` and `category`.

        `setter` is the one of the `players` who chose it, and who then has no turn in this round.
        """
        check_typed_together(word, hint, category, setter)
        if setter is not None:
            one_of(setter, "setter", self._require_players().scores)
        # A cheat's word is known only now that its game is left behind.
        if self.game is not None and type(self.game) is not HonestHangman:
            self._dealer.note(self.game._record.secret)
        self._solver.game = game = self._dealer.deal(word, hint, category)
        self._games.append(game)
        if self._scoreboard:
            self._scoreboard.start_round(setter)
        return game

    def play(self, text: str) -> Outcome:
        """Plays a guess as `Hangman.play` does, scores it for `turn`, and passes the turn on.

        A repeat, or a slip that raises `GuessError`, keeps the turn.
        """
        game = self._game_under_way()
        blanks = game.blanks
        outcome = Hangman.play(game, text)
        if self._scoreboard and outcome is not Outcome.REPEAT:
            self._scoreboard.record_guess(blanks - game.blanks, game.status)
        return outcome

    def pass_turn(self) -> None:
        """Moves on to the next player without a guess."""
        self._game_under_way()
        self._require_players().pass_turn()

    def give_up(self) -> None:
        """Ends the round as lost."""
        game = self._game_under_way()
        game._record = game._record._replace(given_up=True)
        if self._scoreboard:
            self._scoreboard.record_loss()

    def hint_letter(self) -> str:
        """A letter that is sure to hit: the solver's first choice among the secret's own.

        A cheat keeps its secret from then on, as after `Hangman.hint`.
        """
        game = self._game_under_way()
        record = game._record
        advice = self._solver.suggest(game.board)
        if type(game) is not HonestHangman and record.hinted_after is None:
            game._record = record._replace(hinted_after=record.played)
        cells = zip(record.board.pattern, record.key, strict=True)
        hidden = [letter for shown, letter in cells if shown == "_"]
        return next((odds.letter for odds in advice.letters if odds.letter in hidden), hidden[0])

    def _game_under_way(self) -> Hangman:
        game = self.game
        if game is None:
            raise GuessError("no game has been dealt: call new_game first")
        if game.status is not Status.PLAYING:
            raise GuessError(f"the game is over: it was {game.status}")
        return game

    def _require_players(self) -> Scoreboard:
        if self._scoreboard is None:
            raise OptionError("that takes players, and this series has none")
        return self._scoreboard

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
                "length": length_to_json(settings.length),
                "players": self._scoreboard and self._scoreboard.to_dict(),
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
            if fields["version"] == 1:
                fields = _from_version_1(fields)
            series = cls.__new__(cls)
            host = saving.host_named(fields["host"], Hangman)  # type: ignore[type-abstract]
            names = ("category", "give", "effort", "unknown", "difficulty")
            options = {name: fields[name] for name in names}
            options["length"] = length_from_json(fields["length"])
            lives = lives_or_none(fields["lives"])
            Series.__init__(
                series, saving.list_of(fields, words), host=host, lives=lives, **options
            )
            if fields["players"] is not None:
                series._scoreboard = Scoreboard.from_dict(fields["players"])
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


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    game = None if fields["game"] is None else saving.from_version_2(fields["game"])
    return fields | {"players": None, "game": game}
