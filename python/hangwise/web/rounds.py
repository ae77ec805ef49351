"""A round in memory, and what the browser may learn of it."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from .. import Hangman, Series, Status
from .entries import meaning
from .schemas.requests import GameSetup
from .store.games import StoredGame
from .store.results import Result
from .store.rows import new_id, now
from .tiles import tiles


class Progress(BaseModel):
    """What a stored game holds besides its series. A key's meaning never changes."""

    rounds: int | None = None
    # Each round of a set has a series of its own, so that it follows the set's latest changes.
    won_before: int = 0
    lost_before: int = 0
    # While missed words are played again, those that are still to come.
    retrying: list[str] | None = None
    # The hints that the player asked for in this round.
    asked_for_text: bool = False
    hinted_letters: str = ""

    @property
    def hints_used(self) -> int:
        return self.asked_for_text + len(self.hinted_letters)

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


@dataclass
class Round:
    """`stored` is the row as it was last read or written. The rest may since have changed."""

    stored: StoredGame
    setup: GameSetup
    series: Series
    progress: Progress

    @classmethod
    def new(
        cls, setup: GameSetup, series: Series, progress: Progress, player: int | None = None
    ) -> "Round":
        """A round that has been dealt, and is yet to be stored."""
        stored = StoredGame(
            id=new_id(),
            list=setup.list,
            player=player,
            setup=setup.to_json(),
            series=series.to_json(),
            progress=progress.to_json(),
            used=now(),
        )
        return cls(stored, setup, series, progress)

    @property
    def game(self) -> Hangman:
        game = self.series.game
        assert game is not None  # A series is stored only after it has dealt.
        return game

    @property
    def is_over(self) -> bool:
        return self.game.status is not Status.PLAYING

    @property
    def won(self) -> int:
        return self.progress.won_before + self.series.won

    @property
    def lost(self) -> int:
        return self.progress.lost_before + self.series.lost

    @property
    def number(self) -> int:
        return self.won + self.lost + (0 if self.is_over else 1)

    @property
    def rounds(self) -> int | None:
        has_one_secret = self.setup.secret is not None and not self.series.players
        return 1 if has_one_secret and self.progress.rounds is None else self.progress.rounds

    @property
    def has_more(self) -> bool:
        return self.rounds is None or self.number < self.rounds

    def result(self) -> Result | None:
        """None until the round is over."""
        if not self.is_over:
            return None
        game = self.game
        secret = game.reveal(spelt=True)
        return Result(
            word=secret,
            meaning=self.setup.hint or meaning(game.words, secret),
            won=game.status is Status.WON,
            misses=game.board.misses,
            hints=self.progress.hints_used,
        )

    def response(self) -> dict[str, Any]:
        """It leaves out the list's id, which would give the secrets away."""
        series, words, view = self.series, self.game.words, self.game.view()
        response = view.to_dict() | {
            "id": self.stored.id,
            "hint": view.hint or self._hint_of_older_game(),
            "tiles": tiles(view.pattern, view.display),
            "alphabet": words.keyboard,
            "language": words.language,
            "title": self.setup.title,
            "picture": self.setup.picture,
            "won": self.won,
            "lost": self.lost,
            "more": self.has_more,
            "round": self.number,
            "rounds": self.rounds,
            "hints": hint_rule(self.setup),
            "hints_used": self.progress.hints_used,
            "players": [{"name": name, "score": score} for name, score in series.scores.items()],
            "turn": series.turn,
            "setter": series.next_setter if series.setter and self.is_over else series.setter,
        }
        if (result := self.result()) is None:
            del response["secret"]
            return response
        key = words.key(result.word)
        solved = tiles(key, words.display(key, result.word))
        return response | {"solved": solved, "meaning": result.meaning}

    def _hint_of_older_game(self) -> str | None:
        """In a game from a version 1 store, a typed secret's hint is only in the setup."""
        return self.setup.hint if self.setup.hints is None else None


def hint_rule(setup: GameSetup) -> str:
    return setup.hints or ("shown" if setup.hint else "asked")
