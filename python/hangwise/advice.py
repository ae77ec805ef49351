"""What a solver says about one board."""

from __future__ import annotations

from collections.abc import Sequence

from . import _core
from ._support.checks import word_limit
from ._support.values import Value
from .board import Board, board_engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .display.summary import Summary
    from .mistakes import Mistake

# How many words a summary names, and how many of the model's spellings there are to be had.
_SHOWN = 10


class LetterOdds(Value, Sequence[str | float]):
    """A letter, its chance to `hit` (0 to 1), and the `bits` of information that it gives."""

    __slots__ = ("bits", "hit", "letter")
    # As a sequence with named fields, it is a row to pandas.
    _fields = ("letter", "hit", "bits")

    def __init__(self, letter: str, hit: float, bits: float) -> None:
        self.letter = letter
        self.hit = hit
        self.bits = bits

    def to_dict(self) -> dict[str, Any]:
        return {"letter": self.letter, "hit": self.hit, "bits": self.bits}

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: Any) -> Any:
        return (self.letter, self.hit, self.bits)[index]


class Slot(Value):
    """One word of a phrase: its likeliest listed `words`, and the model's `guesses`."""

    __slots__ = ("count", "guesses", "pattern", "unlisted", "words")

    def __init__(
        self, pattern: str, count: int, words: list[str], guesses: list[str], unlisted: float
    ) -> None:
        self.pattern = pattern
        self.count = count
        self.words = words
        self.guesses = guesses
        self.unlisted = unlisted

    def to_dict(self) -> dict[str, Any]:
        names = ("pattern", "count", "words", "guesses", "unlisted")
        return {name: getattr(self, name) for name in names}


def _mistakes(live: _core.Advice) -> list[Mistake]:
    from .mistakes import Mistake

    return [Mistake(found) for found in live.mistakes()]


class _Snapshot:
    """The engine's advice worked out in full, so that it pickles without its word list."""

    # What a pickle of version 1.0 lacks.
    _chances: tuple[float, ...] = ()
    _loose = ""
    # And one of version 1.1.
    mistakes: tuple[Mistake, ...] = ()
    _account_of_clue = ("", "")
    _names: tuple[tuple[str, float], ...] = ()

    def __init__(self, live: _core.Advice) -> None:
        self.board = live.board
        self.letter = live.letter
        self.count = live.count
        self.hidden = live.hidden
        self.unlisted = live.unlisted
        self.win_chance = live.win_chance
        self.proven = live.proven
        self._letters = live.letters()
        self._certain = live.certain()
        readings = live.chances(None)
        self._words = [word for word, _ in readings]
        self._chances = tuple(chance for _, chance in readings)
        self._loose = live.loose()
        self.mistakes = tuple(_mistakes(live))
        self._account_of_clue = live.account_of_clue()
        self._names = tuple(live.names(_SHOWN))
        self._guesses = live.guesses(_SHOWN)
        self._slots = live.slots(_SHOWN)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "board": Board._of(self.board)._parts}

    def __setstate__(self, state: dict[str, Any]) -> None:
        board = Board.__new__(Board)
        board._parts = state["board"]
        vars(self).update(state, board=board_engine(board))

    def letters(self) -> list[tuple[str, float, float]]:
        return self._letters

    def certain(self) -> str:
        return self._certain

    def words(self, limit: int | None) -> list[str]:
        return self._words[: word_limit(limit)]

    def chances(self, limit: int | None) -> list[tuple[str, float]]:
        return list(zip(self._words[:limit], self._chances, strict=False))

    def loose(self) -> str:
        return self._loose

    def account_of_clue(self) -> tuple[str, str]:
        return self._account_of_clue

    def names(self, limit: int) -> list[tuple[str, float]]:
        return list(self._names[:limit])

    def guesses(self, limit: int) -> list[str]:
        return self._guesses[:limit]

    def slots(self, limit: int) -> list[tuple[str, int, list[str], list[str], float]]:
        return self._slots


class Advice(Value, _core.AdviceBase):
    """The letter to guess, and the odds behind it. The details are worked out when asked for."""

    __slots__ = ()
    _source: _core.Advice | _Snapshot

    @property
    def understood(self) -> str:
        """How the clue was understood, such as `about animal; starts with Z`. Empty without one."""
        return self._source.account_of_clue()[0]

    @property
    def not_understood(self) -> str:
        """The parts of a clue that was used which could not be used themselves; often empty."""
        return self._source.account_of_clue()[1]

    @property
    def board(self) -> Board:
        """The board as the solver read it."""
        return Board._of(self._source.board)

    @property
    def letters(self) -> list[LetterOdds]:
        """Every unguessed letter, best first."""
        return [LetterOdds(*odds) for odds in self._source.letters()]

    @property
    def certain(self) -> str:
        """The unguessed letters that every candidate holds."""
        return self._source.certain()

    def words(self, limit: int | None = None) -> list[str]:
        """The candidates, likeliest first, then by alphabet. A phrase gives at most 1,000."""
        try:
            return self._source.words(limit)
        except (TypeError, OverflowError):
            # Checking every limit first would slow the reading of a batch.
            pass
        return self._source.words(word_limit(limit))

    def chances(self, limit: int | None = None) -> list[tuple[str, float]]:
        """Each of `words(limit)`, with its chance to be the secret."""
        return self._source.chances(word_limit(limit))

    @property
    def mistakes(self) -> list[Mistake]:
        """Up to three errors that the host may have made, likeliest first.

        There are none unless one is worth asking about. All else here is of the board as told.
        """
        source = self._source
        return list(source.mistakes) if isinstance(source, _Snapshot) else _mistakes(source)

    @property
    def loose(self) -> str:
        """The shown letters, if they were likelier `given` than guessed; otherwise empty."""
        return self._source.loose()

    @property
    def solution(self) -> str | None:
        """The word, when just one candidate is left and it is not hidden."""
        return next(iter(self.words(1)), None) if self.count == 1 else None

    @property
    def hidden(self) -> int:
        """How many offensive candidates `words` and `solution` withhold."""
        return self._source.hidden

    @property
    def unlisted(self) -> float:
        """The chance that the secret, or some word of a phrase, is in no list."""
        return self._source.unlisted

    @property
    def names(self) -> list[tuple[str, float]]:
        """The likeliest unlisted names of the kind that the clue asks for, each with its chance."""
        return self._source.names(_SHOWN)

    @property
    def guesses(self) -> list[str]:
        """Unlisted spellings: any `names`, then the letter model's, if the list leaves doubt."""
        return self._source.guesses(_SHOWN)

    @property
    def slots(self) -> list[Slot]:
        """The words of a phrase, one by one; empty for a board that is read as a whole."""
        return [Slot(*slot) for slot in self._source.slots(_SHOWN)]

    @property
    def win_chance(self) -> float | None:
        """What the search can deliver from here if the secret is listed; None without a search.

        If the clue asks for a name, a secret that the solver may not know counts as lost.
        """
        return self._source.win_chance

    @property
    def proven(self) -> bool:
        """Whether the search showed that no letter wins more often."""
        return self._source.proven

    @property
    def summary(self) -> Summary:
        """What is worth telling a player, and what would only mislead or distract."""
        from .display.summary import Summary

        return Summary(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise suggest --json` prints."""
        chances = self.chances(_SHOWN)
        # A pickle of version 1.0 has words without chances.
        words = [word for word, _ in chances] or self.words(_SHOWN)
        return {
            **self.board.to_dict(),
            "clue": self.clue,
            "understood": self.understood,
            "not_understood": self.not_understood,
            "count": self.count,
            "letter": self.letter,
            "letters": [odds.to_dict() for odds in self.letters],
            "certain": self.certain,
            "words": words,
            "chances": [list(reading) for reading in chances],
            "solution": self.solution,
            "hidden": self.hidden,
            "unlisted": self.unlisted,
            "names": [list(name) for name in self.names],
            "guesses": self.guesses,
            "slots": [slot.to_dict() for slot in self.slots],
            "win_chance": self.win_chance,
            "proven": self.proven,
            "loose": self.loose,
            "mistakes": [mistake.to_dict() for mistake in self.mistakes],
        }

    def __reduce__(self) -> tuple[type[Advice], tuple[_Snapshot, str | None]]:
        source = self._source
        return Advice, (source if isinstance(source, _Snapshot) else _Snapshot(source), self.clue)

    def __repr__(self) -> str:
        return f"<Advice for {self.board!r}: letter={self.letter!r}, count={self.count}>"

    def _repr_html_(self) -> str:
        from .display.notebook import advice_html

        return advice_html(self.to_dict())
