"""The board, and the rules of the game as plain functions."""

from __future__ import annotations

from . import _core
from ._checks import text, texts
from .errors import BoardError, GuessError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_PLAIN = _core.Orthography()


def joined(letters: str | Iterable[str]) -> str:
    """Letters given as one string or as several."""
    return ",".join(texts(letters, "letters", BoardError))


class Board:
    """What the guesser knows: the pattern, the missed letters and the words denied.

    The pattern is exact: `_` is a blank and all else is shown. `Board.parse` reads looser forms.
    """

    __slots__ = ("_parts",)

    def __init__(
        self, pattern: str, missed: str | Iterable[str] = "", *, denied: Iterable[str] = ()
    ) -> None:
        self._read(_PLAIN, pattern, missed, denied, typed=False)

    @classmethod
    def parse(
        cls,
        pattern: str,
        missed: str | Iterable[str] = "",
        *,
        denied: Iterable[str] = (),
        language: str | None = None,
    ) -> Board:
        """Reads a board as people type it: `?la???g`, `_ _ e _`, `--e--e-`, `___ ____`.

        `language` matters for capitals alone: in Turkish, `I` is `ı`.
        """
        orthography = _PLAIN
        if language is not None:
            from .languages import orthography_for

            orthography = orthography_for(language, "keep")
        board = cls.__new__(cls)
        board._read(orthography, pattern, missed, denied, typed=True)
        return board

    def _read(
        self,
        orthography: _core.Orthography,
        pattern: str,
        missed: str | Iterable[str],
        denied: Iterable[str],
        *,
        typed: bool,
    ) -> None:
        pattern, missed, denied = orthography.board(
            text(pattern, "a pattern", BoardError),
            joined(missed),
            texts(denied, "denied words", BoardError),
            typed,
        )
        self._parts = (pattern, missed, tuple(denied))

    @property
    def pattern(self) -> str:
        """The board as shown, in lower case, with `_` for each blank."""
        return self._parts[0]

    @property
    def missed(self) -> str:
        """The wrong letters, by alphabet."""
        return self._parts[1]

    @property
    def denied(self) -> tuple[str, ...]:
        """The whole words guessed in vain, by alphabet."""
        return self._parts[2]

    @property
    def guessed(self) -> str:
        """Every letter that is shown or missed, by alphabet."""
        return _core.guessed(self.pattern, self.missed)

    @property
    def blanks(self) -> int:
        """How many letters are still hidden."""
        return self.pattern.count("_")

    def __eq__(self, other: object) -> bool:
        return self._parts == other._parts if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts)

    def __repr__(self) -> str:
        missed = f", missed={self.missed!r}" if self.missed else ""
        denied = f", denied={list(self.denied)!r}" if self.denied else ""
        return f"Board({self.pattern!r}{missed}{denied})"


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
    all_missed = f"{board.missed},{joined(missed)}"
    return _core.matches(text(word, "a word"), board.pattern, all_missed, board.denied)


def partition(words: Iterable[str], guessed: str | Iterable[str]) -> dict[str, list[str]]:
    """The families of `words`, by the redacted form that `guessed` gives them."""
    return _core.partition(texts(words, "words"), joined(guessed))
