"""Whose turn it is and what each has scored, when several players share a series."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from .._support.checks import one_of, texts, whole
from ..board import Status
from ..errors import OptionError


@dataclass
class Scoreboard:
    """The turn passes after every guess, and the players take turns to open a round.

    A guess scores a point for each blank that it fills. A round whose secret was set by one of the
    players is worth a single point instead, since otherwise its length would decide the score. It
    goes to whoever completes the secret, or to the setter if the lives run out.
    """

    scores: dict[str, int]
    turn: str
    rounds_dealt: int = 0
    setter: str | None = None

    @classmethod
    def of(cls, players: Iterable[str]) -> Scoreboard:
        names = [" ".join(name.split()) for name in texts(players, "players")]
        if len(names) < 2:
            raise OptionError("players must name at least two")
        if not all(names) or len(set(names)) < len(names):
            raise OptionError("each of the players needs a name, and no two the same")
        return cls(dict.fromkeys(names, 0), turn=names[0])

    @property
    def next_to_open(self) -> str:
        return list(self.scores)[self.rounds_dealt % len(self.scores)]

    def start_round(self, setter: str | None) -> None:
        self.turn, self.setter = self.next_to_open, setter
        self.rounds_dealt += 1
        if self.turn == setter:
            self.pass_turn()

    def pass_turn(self) -> None:
        names = list(self.scores)
        after = names.index(self.turn) + 1
        self.turn = next(name for name in names[after:] + names[:after] if name != self.setter)

    def record_guess(self, blanks_filled: int, status: Status) -> None:
        if self.setter is None:
            self.scores[self.turn] += blanks_filled
        elif status is Status.WON:
            self.scores[self.turn] += 1
        if status is Status.LOST:
            self.record_loss()
        self.pass_turn()

    def record_loss(self) -> None:
        if self.setter is not None:
            self.scores[self.setter] += 1

    def to_dict(self) -> dict[str, Any]:
        """The scores are a list, because a database may reorder the keys of a JSON object."""
        return asdict(self) | {"scores": list(self.scores.items())}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Scoreboard:
        names = list(cls.of(name for name, _ in saved["scores"]).scores)
        scores = [whole(score, "a score", 0) for _, score in saved["scores"]]
        return cls(
            dict(zip(names, scores, strict=True)),
            turn=one_of(saved["turn"], "turn", names),
            rounds_dealt=whole(saved["rounds_dealt"], "rounds_dealt", 0),
            setter=None if saved["setter"] is None else one_of(saved["setter"], "setter", names),
        )
