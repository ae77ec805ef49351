"""The hosts that come with hangwise: one keeps its word, and two do not."""

from __future__ import annotations

from collections.abc import Iterable
from inspect import isabstract

from .._support.checks import described, text
from ..constants import HOST_NAMES
from ..errors import OptionError, WordListError
from ..wordlist import WordList, as_word_list
from ..wordlist.secrets import cheat_on_letter, cheat_on_word, spelling_of
from . import saving
from .hangman import Hangman
from .settings import allows_length, length_text, line_or_none

# Drawing a secret goes through all the words denied. After this many misses a cheat keeps one that
# still fits, which changes no answer.
_MOST_REDRAWS = 200


class HonestHangman(Hangman):
    """Picks its secret at random and keeps it.

    `word` is the first game's secret instead: any word or phrase, listed or not. It may come with
    a `hint` and a `category`, which `hint()` and `category()` then tell in place of the list's.
    """

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        length: int | range | None = None,
        word: str | None = None,
        lives: int | None = None,
        seed: int | None = None,
        give: str | None = None,
        hint: str | None = None,
        category: str | None = None,
    ) -> None:
        words = as_word_list(words)
        hint, category = line_or_none(hint, "hint"), line_or_none(category, "category")
        check_typed_together(word, hint, category)
        if word is not None:
            try:
                self.__given = spelling_of(words, text(word, "word"))
            except WordListError as error:
                # The reason alone: the other player may be looking at the screen.
                reason = str(error).rpartition(": ")[2]
                raise OptionError(f"the secret cannot be played: {reason}") from None
        super().__init__(words, length=length, lives=lives, seed=seed, give=give)
        if word is not None:
            secret = self.__given
            del self.__given
            if not allows_length(self.length, actual := len(self.redacted)):
                raise OptionError(f"the secret has length {actual}, not {length_text(self.length)}")
            self._record = self._record._replace(typed_hint=hint, typed_category=category)
            if self._record.secret == secret and word.strip() != secret:
                self._record = self._record._replace(typed=" ".join(word.split()))

    # Set only while the first game starts, so that it is neither drawn again nor saved.
    __given: str | None = None

    def secret_at_start(self) -> str:
        return self.__given or super().secret_at_start()

    def secret_for_letter(self, letter: str, secret: str) -> str:
        return secret


def check_typed_together(word: str | None, *extras: str | None) -> None:
    if word is None and any(extra is not None for extra in extras):
        raise OptionError("a hint, a category and a setter go with a typed secret: give word too")


class _Cheat(Hangman):
    """Changes its secret at every guess, but never to a word that an earlier answer ruled out."""

    _looks_ahead: bool

    # The engine finds no word when the last one is guessed, or when a saved game's secret has
    # left the built-in list. Either way the secret stands.

    def secret_for_letter(self, letter: str, secret: str) -> str:
        pool, board = self._record.pool, self._record.cheats_board
        other = cheat_on_letter(pool, board, letter, self._ticket(), look_ahead=self._looks_ahead)
        return other or secret

    def secret_for_word(self, word: str, secret: str) -> str:
        record = self._record
        if word != record.key and record.board.misses > _MOST_REDRAWS:
            self._ticket()
            return secret
        return cheat_on_word(record.pool, record.cheats_board, word, self._ticket()) or secret


class DishonestHangman(_Cheat):
    """Answers each letter so as to keep the most words, and denies a word while it has another."""

    _looks_ahead = False


class MinimaxHangman(_Cheat):
    """Cheats like `DishonestHangman`, but looks ahead for the answer that forces most misses."""

    _looks_ahead = True


HOSTS: dict[str, type[Hangman]] = dict(
    zip(HOST_NAMES, (HonestHangman, DishonestHangman, MinimaxHangman), strict=True)
)

for _name, _host in HOSTS.items():
    saving.register(_host, _name)


def host_class(host: str | type[Hangman]) -> type[Hangman]:
    """The host that a name stands for, or a class of the user's own."""
    chosen = HOSTS.get(host) if isinstance(host, str) else host
    if not (isinstance(chosen, type) and issubclass(chosen, Hangman)) or isabstract(chosen):
        named = host.__name__ if isinstance(host, type) else described(host)
        raise OptionError(f"host must be {', '.join(HOSTS)} or a Hangman class, not {named}")
    return chosen


def cheat_class(host: str | type[Hangman] | None) -> type[Hangman] | None:
    """The host that picks its own secrets. None for the honest one, which is given them."""
    chosen = None if host is None else host_class(host)
    return None if chosen is HonestHangman else chosen
