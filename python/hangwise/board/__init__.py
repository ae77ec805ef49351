"""The board, and the rules of the game as plain functions."""

from __future__ import annotations

from enum import StrEnum

from .. import _core
from .._support.checks import flag, lives_or_none, text, texts
from ..errors import BoardError, GuessError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Self, TypeAlias

    Letters: TypeAlias = str | Iterable[str]

_PLAIN = _core.Orthography()


class Status(StrEnum):
    """How a game stands, for the guesser."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def joined(letters: Letters) -> str:
    """Letters given as one string or as several."""
    return ",".join(texts(letters, "letters", BoardError))


def notes(
    missed: Letters = "",
    denied: Iterable[str] = (),
    given: Letters = "",
    free: Letters = "",
    crossword: bool = False,
) -> tuple[str, list[str], str, str, bool]:
    """All that a board holds besides its pattern, as the engine takes it."""
    words = texts(denied, "denied words", BoardError)
    return joined(missed), words, joined(given), joined(free), flag(crossword, "crossword")


class Board:
    """What the guesser knows, and the rules: what fits, what a guess costs and who has won.

    The pattern is exact: `_` is a blank and all else is shown. `Board.parse` reads looser forms.
    A `given` letter is shown without having been guessed, so more of it may hide in a blank.
    A `free` letter was played at no cost. The methods take words as they are played: where
    accents fold, as `WordList.key` gives them.
    """

    __slots__ = ("_engine",)

    def __init__(
        self,
        pattern: str,
        missed: str | Iterable[str] = "",
        *,
        denied: Iterable[str] = (),
        given: str | Iterable[str] = "",
        free: str | Iterable[str] = "",
    ) -> None:
        pattern = text(pattern, "a pattern", BoardError)
        self._engine = _core.Board(pattern, notes(missed, denied, given, free), _PLAIN, False)

    @classmethod
    def parse(
        cls,
        pattern: str,
        missed: str | Iterable[str] = "",
        *,
        denied: Iterable[str] = (),
        language: str | None = None,
        given: str | Iterable[str] = "",
        free: str | Iterable[str] = "",
        crossword: bool = False,
    ) -> Board:
        """Reads a board as people type it: `?la???g`, `_ _ e _`, `--e--e-`, `___ ____`, `3 4`.

        In a `crossword`, every shown letter is given. `language` matters for capitals alone: in
        Turkish, `I` is `ı`.
        """
        orthography = _PLAIN
        if language is not None:
            from ..wordlist.languages import orthography_for
            from ..wordlist.traits import EDITION

            orthography = orthography_for(language, "keep", EDITION)
        pattern = text(pattern, "a pattern", BoardError)
        rest = notes(missed, denied, given, free, crossword)
        return cls._of(_core.Board(pattern, rest, orthography, True))

    @classmethod
    def _of(cls, engine: _core.Board) -> Self:
        board = cls.__new__(cls)
        board._engine = engine
        return board

    @property
    def pattern(self) -> str:
        """The board as shown, in lower case, with `_` for each blank."""
        return self._engine.pattern

    @property
    def missed(self) -> str:
        """The wrong letters, by alphabet."""
        return self._engine.missed

    @property
    def denied(self) -> tuple[str, ...]:
        """The whole words guessed in vain, by alphabet."""
        return tuple(self._engine.denied)

    @property
    def given(self) -> str:
        """The letters shown unasked. One that is missed too was asked for, and had no more."""
        return self._engine.given

    @property
    def free(self) -> str:
        """The letters played at no cost, shown or absent."""
        return self._engine.free

    @property
    def guessed(self) -> str:
        """Every letter that no blank can hide: missed, free, or shown and not just given."""
        return self._engine.guessed

    @property
    def blanks(self) -> int:
        """How many letters are still hidden."""
        return self.pattern.count("_")

    @property
    def misses(self) -> int:
        """The lives that were lost, to missed letters and denied words."""
        return self._engine.misses

    def lives_left(self, lives: int | None) -> int | None:
        """What is left of the `lives` that the game began with; None for no limit."""
        return self._engine.lives_left(lives_or_none(lives))

    def status(self, lives: int | None) -> Status:
        """Lost once the `lives` are gone, even if the word is completed afterwards."""
        return Status(self._engine.status(lives_or_none(lives)))

    def fits(self, word: str) -> bool:
        """Whether the secret could be `word`."""
        return self._engine.fits(text(word, "a word"))

    def shaped(self, guess: str) -> str | None:
        """A guess's letters in the board's shape: `star wars` for `starwars`. None for a slip."""
        return self._engine.shaped(text(guess, "a guess", GuessError))

    def after(self, letter: str, secret: str) -> Board:
        """The board once `letter` is guessed, if that is the `secret`. A repeat changes nothing."""
        letter, secret = text(letter, "a guess", GuessError), text(secret, "a secret")
        return Board._of(self._engine.after(letter, secret))

    def after_word(self, word: str, secret: str) -> Board:
        """The board once just this whole `word` is guessed, if that is the `secret`."""
        word, secret = text(word, "a guess", GuessError), text(secret, "a secret")
        return Board._of(self._engine.after_word(word, secret))

    def to_dict(self) -> dict[str, Any]:
        """The board as JSON holds it, and as `Board(**...)` takes it."""
        pattern, missed, denied, given, free = self._parts
        return {
            "pattern": pattern,
            "missed": missed,
            "denied": list(denied),
            "given": given,
            "free": free,
        }

    # Pickles hold `_parts`: all five, or from version 1.0 the first three.

    @property
    def _parts(self) -> tuple[Any, ...]:
        return self.pattern, self.missed, self.denied, self.given, self.free

    @_parts.setter
    def _parts(self, parts: tuple[Any, ...]) -> None:
        self._engine = _core.Board(parts[0], notes(*parts[1:]), _PLAIN, False)

    def __getstate__(self) -> tuple[dict[str, Any] | None, dict[str, Any]]:
        return getattr(self, "__dict__", None), {"_parts": self._parts}

    def __eq__(self, other: object) -> bool:
        return self._engine == other._engine if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts)

    def __repr__(self) -> str:
        _, *parts = self.to_dict().items()
        rest = "".join(f", {name}={value!r}" for name, value in parts if value)
        return f"Board({self.pattern!r}{rest})"

    def _repr_html_(self) -> str:
        from ..display.notebook import board_html

        return board_html(self.to_dict())


def asked(board: object) -> _core.Board | str:
    """A `Board` or a typed pattern, as the engine takes it."""
    return board._engine if isinstance(board, Board) else text(board, "a pattern", BoardError)


def board_engine(board: Board) -> _core.Board:
    """A board as the engine takes it."""
    return board._engine


def is_denied(board: Board, key: str) -> bool:
    """Whether a whole word was guessed in vain already. Quick however many were."""
    return board._engine.is_denied(key)


def letter_places(pattern: str) -> list[int]:
    """The indices of a pattern's letters, hidden or shown: all but its spaces and punctuation."""
    redacted = _core.redact(text(pattern, "a pattern", BoardError), "", "_")
    return [place for place, cell in enumerate(redacted) if cell == "_"]


def bitmask(word: str, letter: str) -> int:
    """The positions of `letter` in `word`, the first position as the highest bit."""
    return _core.bitmask(text(word, "a word"), text(letter, "a letter", GuessError))


def entropy(words: Iterable[str], letter: str) -> float:
    """The bits of information that guessing `letter` gives about equally likely `words`."""
    return _core.entropy(texts(words, "words"), text(letter, "a letter", GuessError))


def redact(word: str, guessed: str | Iterable[str]) -> str:
    """`word` with a dash for each letter that is not in `guessed`."""
    return _core.redact(text(word, "a word"), joined(guessed), "-")


def matches(word: str, pattern: str | Board, missed: str | Iterable[str] = "") -> bool:
    """Whether `word` fits the board. No blank hides a guessed letter."""
    board = pattern if isinstance(pattern, Board) else Board.parse(pattern)
    more: dict[str, Any] = {"missed": [board.missed, joined(missed)]}
    return Board(**board.to_dict() | more).fits(word)


def partition(words: Iterable[str], guessed: str | Iterable[str]) -> dict[str, list[str]]:
    """The families of `words`, by the redacted form that `guessed` gives them."""
    return _core.partition(texts(words, "words"), joined(guessed))
