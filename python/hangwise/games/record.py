"""All that a game consists of, and what follows from it."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from ..board import Board, Status, is_denied
from ..constants import LONGEST_CLUE
from ..wordlist import WordList
from ..wordlist.secrets import drawable, opening_board, spelling_of
from .masking import masked
from .pools import category_of, spelt_alike

# Pickles look for `Status` here.
__all__ = ["Move", "Outcome", "Record", "State", "Status"]

_UNOPENED = Board("_")


class Outcome(StrEnum):
    """What became of a guess."""

    HIT = "hit"
    MISS = "miss"
    REPEAT = "repeat"


class Move(NamedTuple):
    """A letter, or the key of a `whole` word."""

    text: str
    whole: bool = False


class _Link(NamedTuple):
    """A move and those before it, which every earlier state shares."""

    move: Move
    before: _Link | None


class State(NamedTuple):
    """A game at one moment.

    The secret agrees with every answer given, so the opening board, the moves and the secret are
    the answers. `board`, `last`, `played` and `guessed` follow from them.
    """

    words: WordList
    length: int | range | None
    lives: int | None
    dice: int
    give: str | None = None
    secret: str = ""
    # The secret as a player typed it, where that differs.
    typed: str | None = None
    opening: Board = _UNOPENED
    board: Board = _UNOPENED
    last: _Link | None = None
    played: int = 0
    guessed: str = ""
    # What the guesser was told binds the host. Each count is of the moves made by then.
    hinted_after: int | None = None
    category: str | None = None
    category_after: int = 0
    shows_accents: bool = False
    # What a player typed along with the secret. These take the place of the list's.
    typed_hint: str | None = None
    typed_category: str | None = None
    # Words that fit the opening board, but that a cheat has used in earlier rounds.
    avoided: tuple[str, ...] = ()
    given_up: bool = False

    @property
    def key(self) -> str:
        return self.words.key(self.secret)

    @property
    def status(self) -> Status:
        return Status.LOST if self.given_up else self.board.status(self.lives)

    @property
    def moves(self) -> list[Move]:
        moves, link = [], self.last
        while link:
            moves.append(link.move)
            link = link.before
        return moves[::-1]

    @property
    def missed(self) -> str:
        missed = self.board.missed
        return "".join(letter for letter in self.guessed if letter in missed)

    def opened(self, opening: Board) -> State:
        """The game before its first move."""
        return self._replace(opening=opening, board=opening, last=None, played=0, guessed="")

    def holding(self, secret: str) -> State:
        return self if secret == self.secret else self._replace(secret=secret, typed=None)

    def showing_accents(self) -> State:
        return self if self.shows_accents else self._replace(shows_accents=True)

    def is_repeat(self, move: Move) -> bool:
        board = self.board
        return is_denied(board, move.text) if move.whole else move.text in board.guessed

    def outcome(self, move: Move) -> Outcome:
        """What the secret makes of a new move."""
        return Outcome.MISS if self._answered(move).misses > self.board.misses else Outcome.HIT

    def after(self, move: Move) -> State:
        return self._replace(
            board=self._answered(move),
            last=_Link(move, self.last),
            played=self.played + 1,
            guessed=self.guessed if move.whole else self.guessed + move.text,
        )

    def _answered(self, move: Move) -> Board:
        return (self.board.after_word if move.whole else self.board.after)(move.text, self.key)

    # What the guesser was told

    @property
    def is_hinted(self) -> bool:
        return self.hinted_after is not None and self.hinted_after <= self.played

    @property
    def whole_hint(self) -> str | None:
        return self.typed_hint or self.words.hint(self.secret)

    @property
    def hint(self) -> str | None:
        """With the secret masked, for as long as it is one."""
        hint = self.whole_hint
        return masked(hint, self.secret) if hint and self.status is Status.PLAYING else hint

    @property
    def told_hint(self) -> str | None:
        return self.hint if self.is_hinted else None

    @property
    def told_category(self) -> str | None:
        return self.category if self.category_after <= self.played else None

    @property
    def clue(self) -> str:
        """For a solver. A hint names one word, so it says all that the category does."""
        return (self.told_hint or self.told_category or "")[:LONGEST_CLUE]

    @property
    def display(self) -> str:
        return self.words.display(self.board.pattern, self.secret)

    def spelt(self, secret: str) -> str:
        """A secret as its source has it: the player who typed it, or else the list."""
        if self.typed and secret == self.secret:
            return self.typed
        listed = self.words.spelling(secret)
        return listed if spelling_of(self.words, listed) == secret else secret

    # What the secret may still be

    @property
    def words_of_category(self) -> WordList:
        """A typed category need not be one of the list's, so it narrows nothing."""
        return self.words if self.typed_category else category_of(self.words, self.told_category)

    @property
    def pool(self) -> WordList:
        """The words that agree with the category and the accents shown."""
        words = self.words_of_category
        return spelt_alike(words, self.board, self.secret) if self.shows_accents else words

    @property
    def candidates(self) -> list[str]:
        return [self.secret] if self.is_hinted else drawable(self.pool, self.cheats_board)

    @property
    def cheats_board(self) -> Board:
        """The board, on which the words to avoid are ruled out as if they had been denied."""
        board = self.board
        if not self.avoided:
            return board
        denied = [*board.denied, *map(self.words.key, self.avoided)]
        return Board(board.pattern, board.missed, denied=denied, given=board.given, free=board.free)

    def objection(self, secret: str) -> str | None:
        """Why the host cannot change to `secret`; None if it can."""
        if not self.board.fits(self.words.key(secret)):
            return f"does not fit {self.board}"
        if self.shows_accents and self.words.display(self.board.pattern, secret) != self.display:
            return f"does not fit {self.display!r}"
        if secret in self.words and secret not in self.words_of_category:
            return f"is not in the category {self.category!r}"
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        first = (self.words, self.length, self.lives, self.dice, self.secret, tuple(self.moves))
        later = {name: getattr(self, name) for name in Record.LATER_FIELDS}
        return Record, (*first, self.hinted_after, later)


class Record:
    """A `State` as pickles hold it. The name and the first seven fields are release 1.0.0's."""

    LATER_FIELDS = (
        *("give", "typed", "opening", "category", "category_after", "shows_accents"),
        *("typed_hint", "typed_category", "avoided", "given_up"),
    )

    def __new__(  # type: ignore[misc]
        cls,
        words: WordList,
        length: int | range | None,
        lives: int | None,
        dice: int,
        secret: str,
        moves: tuple[Move, ...],
        hinted_after: int | None,
        later: dict[str, Any] | None = None,
    ) -> State:
        later = later or {"opening": opening_board(words, secret, None)}
        state = State(words, length, lives, dice, secret=secret, hinted_after=hinted_after, **later)
        state = state.opened(state.opening)
        for move in moves:
            state = state.after(move)
        return state
