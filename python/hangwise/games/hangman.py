"""The rules of a hosted game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Self, TypeVar

from .._support.checks import lives_or_none, text
from ..board import Board
from ..errors import GuessError, HostError, OptionError, WordListError
from ..wordlist import WordList, as_word_list
from ..wordlist.secrets import opening_board, spelling_of
from . import dice, saving
from .guesses import guessed_letters, typed_move, whole_word
from .pools import draw_secret
from .record import Move, Outcome, State, Status
from .settings import give_rule, length_or_none
from .view import View, view_of

_Option = TypeVar("_Option")


class Hangman(ABC):
    """A game, from the side that holds the secret.

    `length` is the secret's length or a range of them, `lives=None` plays until the word is
    complete, and a `seed` makes the game repeatable. `give` shows the "first" letter, both "ends"
    or the "vowels".

    This class keeps the rules. A host is a subclass that says which word is the secret at four
    moments: `secret_at_start`, `secret_for_letter`, `secret_for_word` and `secret_to_reveal`.
    The answers follow from that word. One that contradicts an earlier answer raises `HostError`.
    """

    # All state is in one slot, which leaves every other name, and `__dict__`, to the host.
    # For the same reason no property is ever added: a host could no longer set that name.
    __slots__ = ("_record",)

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        length: int | range | None = None,
        lives: int | None = None,
        seed: int | None = None,
        give: str | None = None,
    ) -> None:
        length, lives, give = length_or_none(length), lives_or_none(lives), give_rule(give)
        self._record = State(as_word_list(words), length, lives, dice.seeded(seed), give)
        self.select_word()

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        saving.register(cls)

    # What a host supplies

    def secret_at_start(self) -> str:
        """The word that a game opens with. By default, one drawn from the list by weight."""
        return draw_secret(self.words, self.length, self._ticket())

    @abstractmethod
    def secret_for_letter(self, letter: str, secret: str) -> str:
        """The word by which to answer a new `letter`: `secret`, or another that fits the board."""

    def secret_for_word(self, word: str, secret: str) -> str:
        """The word by which to answer a new whole `word`. By default, `secret`."""
        return secret

    def secret_to_reveal(self, secret: str) -> str:
        """The word to own up to. By default, `secret`."""
        return secret

    def choose(self, options: Sequence[_Option]) -> _Option:
        """For hosts: one of `options` at random, by the chance that is seeded and saved."""
        if not options:
            raise OptionError("there is nothing to choose from")
        return options[self._ticket() % len(options)]

    # Playing

    def select_word(self) -> None:
        """Starts a new game, with the same list and settings."""
        secret = self.__ask(self.secret_at_start)
        old = self._record
        new = State(old.words, old.length, old.lives, old.dice, old.give, secret)
        self._record = new.opened(opening_board(new.words, secret, new.give))

    def guess(self, letter: str) -> Outcome:
        """Guesses a letter. A miss costs a life, and a repeat nothing.

        A Korean syllable is played as its letters, up to the first miss, with the hits first.
        """
        letters, secret = guessed_letters(self.words, letter), self._record.key
        result = Outcome.REPEAT
        for each in sorted(letters, key=lambda each: each not in secret):
            outcome = self.__play(Move(each), self.secret_for_letter)
            if outcome is Outcome.MISS or self.status is not Status.PLAYING:
                return outcome
            if outcome is Outcome.HIT:
                result = outcome
        return result

    def guess_word(self, word: str) -> Outcome:
        """Guesses the whole word, by its letters alone. A wrong one costs a life, once."""
        record = self._record
        move = Move(whole_word(self.words, record.board, word, record.key), whole=True)
        return self.__play(move, self.secret_for_word)

    def play(self, typed: str) -> Outcome:
        """Plays what a person typed, a letter or the whole word. A slip raises `GuessError`."""
        move = typed_move(self.words, self._record.board, typed, self._record.key)
        self._record = self._record.showing_accents()
        return self.guess_word(move.text) if move.whole else self.guess(move.text)

    def is_slip(self, typed: str) -> bool:
        """Whether text is no guess: neither one letter, nor as many as the secret has."""
        try:
            typed_move(self.words, self._record.board, typed, self._record.key)
        except GuessError:
            return True
        return False

    def hint(self) -> str | None:
        """The secret's hint, if it has one. A cheat that has given a hint keeps that secret.

        Until the game is over, the secret is masked wherever the hint holds it.
        """
        record = self._record
        hint = record.whole_hint
        # A list without hints gives the category instead, which the guesser may know already.
        if hint and record.hinted_after is None and hint.lower() != record.category:
            self._record = record._replace(hinted_after=record.played)
        return record.hint

    def category(self) -> str | None:
        """The secret's category, if it has one. Once told, a cheat stays within it."""
        record = self._record
        if record.category is None:
            category = record.typed_category or record.words.category(record.secret)
            self._record = record._replace(category=category, category_after=record.played)
        return self._record.category

    def reveal(self, *, spelt: bool = False) -> str:
        """A word that agrees with every answer given. It changes nothing.

        It is in lower case, with its accents; or, with `spelt`, as its source has it.
        """
        record = self._record
        try:
            secret = self.__ask_again(self.secret_to_reveal)
        finally:
            self._record = record
        return record.spelt(secret) if spelt else secret

    # The state of play

    def view(self) -> View:
        """What the guesser may be shown. From then on a cheat keeps to the accents on the board."""
        self._record = record = self._record.showing_accents()
        over = record.status is not Status.PLAYING
        return view_of(record, Hangman.reveal(self, spelt=True) if over else None)

    @property
    def words(self) -> WordList:
        """The list that secrets come from."""
        return self._record.words

    @property
    def length(self) -> int | range | None:
        """The length or range of lengths that was asked for; None for any."""
        return self._record.length

    @property
    def lives(self) -> int | None:
        """The lives that a game starts with; None for no limit."""
        return self._record.lives

    @property
    def lives_left(self) -> int | None:
        """None for no limit."""
        return self._record.board.lives_left(self.lives)

    @property
    def status(self) -> Status:
        """Whether the guesser is still playing, has won or has lost."""
        return self._record.status

    @property
    def redacted(self) -> str:
        """The word with a dash for each hidden letter, for display."""
        return self._record.board.pattern.replace("_", "-")

    @property
    def board(self) -> Board:
        """All that the guesser knows, for a solver."""
        return self._record.board

    @property
    def blanks(self) -> int:
        """How many letters are still hidden."""
        return self._record.board.blanks

    @property
    def guessed(self) -> str:
        """The letters guessed, in that order."""
        return self._record.guessed

    @property
    def missed(self) -> str:
        """The wrong letters, in the order guessed."""
        return self._record.missed

    @property
    def candidates(self) -> list[str]:
        """The words that a host may draw and that agree with every answer, by alphabet."""
        return self._record.candidates

    def __repr__(self) -> str:
        state = f"missed={self.missed!r}, lives_left={self.lives_left}, {self.status}"
        return f"<{type(self).__name__} {self.redacted!r}: {state}>"

    # Saving

    def to_json(self) -> str:
        """The game as versioned JSON, without its list. The secret can be read in it."""
        return saving.GAME.seal(saving.dump(self))

    @classmethod
    def from_json(cls, saved: str | bytes, words: WordList | Iterable[str] | None = None) -> Self:
        """Resumes a game of any host that is defined, on the list that it was played with."""
        return saving.load(cls, saved, as_word_list(words))

    # Consulting the host

    def _ticket(self) -> int:
        state, ticket = dice.roll(self._record.dice)
        self._record = self._record._replace(dice=state)
        return ticket

    def __play(self, move: Move, answer: Callable[[str, str], str]) -> Outcome:
        if self.status is not Status.PLAYING:
            raise GuessError(f"the game is over: it was {self.status}")
        if self._record.is_repeat(move):
            return Outcome.REPEAT
        secret = self.__ask_again(lambda secret: answer(move.text, secret))
        record = self._record.holding(secret)
        self._record = record.after(move)
        return record.outcome(move)

    def __ask_again(self, hook: Callable[[str], str]) -> str:
        """The secret that a hook gives in mid-game, where it must agree with the board."""
        record = self._record
        if record.hinted_after is not None:
            return record.secret
        secret = self.__ask(lambda: hook(record.secret))
        if secret != record.secret and (objection := record.objection(secret)):
            self._record = record
            raise HostError(f"{type(self).__name__} contradicts itself: {secret!r} {objection}")
        return secret

    def __ask(self, hook: Callable[[], str]) -> str:
        """The spelling of a hook's secret. If the hook fails, its dice are as if never rolled."""
        record = self._record
        try:
            secret = text(hook(), f"the secret that {type(self).__name__} returns", HostError)
            try:
                return spelling_of(record.words, secret)
            except WordListError as error:
                raise HostError(f"{type(self).__name__} gave a bad secret: {error}") from None
        except BaseException:
            self._record = record
            raise
