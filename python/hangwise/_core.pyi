"""The Rust engine. Private: the package wraps all of it.

An entry's *spelling* is its lower-case, composed form (`été`). Its *key* is the spelling as
played (`ete` where accents fold), and the key's characters are the entry's *length*. Its *shape*
is the opening pattern (`_-___`). Long calls release the GIL and raise KeyboardInterrupt on Ctrl-C.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Self, TypeAlias, TypeVar, final

from typing_extensions import disjoint_base

__all__ = [
    "DEFAULT_EFFORT",
    "Advice",
    "AdviceBase",
    "Board",
    "FallibleGuessers",
    "Orthography",
    "Shipped",
    "Solved",
    "Solver",
    "Words",
    "__version__",
    "bitmask",
    "decode",
    "entropy",
    "flaws",
    "partition",
    "redact",
    "solve",
]

__version__: str
DEFAULT_EFFORT: int

_Made = TypeVar("_Made", bound=AdviceBase)
# The games of one length: it, and for each secret its weight, win, guesses, misses and aided moves.
_GameColumns: TypeAlias = tuple[int, list[float], bytes, bytes, bytes, bytes]
# Its word and chance; for an answer the letter and board, and else the spelling and its finish.
_Mistake: TypeAlias = tuple[str, float, tuple[str, Board] | None, tuple[str, str] | None]
# Missed letters, denied words, given letters, free letters, and whether it is a crossword.
_Notes: TypeAlias = tuple[str, Sequence[str], str, str, bool]

def bitmask(word: str, letter: str) -> int: ...
def entropy(words: Sequence[str], letter: str) -> float: ...
def redact(word: str, guessed: str, blank: str) -> str: ...
def partition(words: Sequence[str], guessed: str) -> dict[str, list[str]]: ...

@final
class Orthography:
    """How a language turns text into letters. With `fold`, the letters of `keep` stay whole."""

    def __new__(
        cls,
        turkish: bool = False,
        fold: bool = False,
        keep: str = "",
        writing: str = "",
        same: str = "",
        *,
        vowels: str = "",
    ) -> Orthography:
        """`writing` is `hebrew`, `arabic` or `hangul`. `vowels` are the language's extra ones.

        `same` has pairs of a look-alike and the letter that it is played as.
        """

    def spelling(self, entry: str) -> str:
        """Raises WordListError, with the reason, for an entry that cannot be played."""

    def key(self, entry: str) -> str:
        """The key of `spelling(entry)`, and raises likewise."""

    def letter(self, guess: str) -> str:
        """The one letter that a guess means. Raises GuessError for anything else."""

    def display(self, pattern: str, secret: str | None) -> str: ...

@final
class Board:
    """`hangwise.Board` documents it."""

    def __new__(
        cls, pattern: str, notes: _Notes, orthography: Orthography, typed: bool
    ) -> Board: ...
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def pattern(self) -> str: ...
    @property
    def missed(self) -> str: ...
    @property
    def denied(self) -> list[str]: ...
    @property
    def given(self) -> str: ...
    @property
    def free(self) -> str: ...
    @property
    def guessed(self) -> str: ...
    @property
    def misses(self) -> int: ...
    def lives_left(self, lives: int | None) -> int | None: ...
    def status(self, lives: int | None) -> Literal["playing", "won", "lost"]: ...
    def is_denied(self, key: str) -> bool: ...
    def fits(self, word: str) -> bool: ...
    def shaped(self, guess: str) -> str | None: ...
    def after(self, letter: str, secret: str) -> Board: ...
    def after_word(self, word: str, secret: str) -> Board: ...
    def denying(self, word: str) -> Board: ...

@final
class Shipped:
    """The folder of the package's data files."""

    def __new__(cls, folder: str) -> Shipped: ...
    def in_language(self, folder: str) -> Shipped:
        """The same files, but with those of a folder where each language has its own."""

    def read(self, name: str) -> bytes:
        """Raises FileError if the file is missing, or does not match its checksum."""

@final
class Words:
    """An immutable list. Cleans entries, merges duplicates and counts what it skips."""

    def __new__(
        cls,
        entries: str | Sequence[str],
        weights: Sequence[float] | None,
        hints: Sequence[str] | None,
        orthography: Orthography,
        *,
        categories: Sequence[str] | None = None,
        marks: str | None = None,
        running: Sequence[float] | None = None,
        general: bool = False,
    ) -> Words:
        """A str holds one entry a line. Blank entries and empty hints are passed over.

        An entry's categories stand on a line each. Its mark is `h` if a host may draw it, `c` if
        only from its category, `x` if it is offensive, and else `-`. `running` weighs it as a word
        of a phrase. A `general` list stands for English at large.

        Duplicates' weights add up, and zero becomes half the least positive weight. Raises
        WordListError for a negative or non-finite weight or over 128 letters. May be empty.
        """

    @staticmethod
    def built_in(text: Shipped | bytes) -> Words: ...
    @staticmethod
    def of_language(
        language: dict[str, object], orthography: Orthography, shipped: Shipped
    ) -> Words:
        """From wordfreq's files. rust/bindings/src/language.rs has the keys of `language`."""

    @property
    def orthography(self) -> Orthography: ...
    @property
    def weighted(self) -> bool: ...
    @property
    def general(self) -> bool: ...
    @property
    def duplicates(self) -> int: ...
    @property
    def skipped(self) -> list[tuple[str, int, str]]:
        """Reason (such as "more than 64 letters"), count, and the first example, unescaped."""

    def __len__(self) -> int: ...
    def alphabet(self) -> str: ...
    def lengths(self) -> list[int]: ...
    def spellings(self, length: int | None = None) -> list[str]:
        """By length, then alphabet."""

    def weights(self, length: int | None = None, running: bool = False) -> list[float]:
        """In the order of `spellings`."""

    def hints(self) -> list[str] | None:
        """In the order of `spellings`; None for a list without any."""

    def categories(self) -> list[str] | None: ...
    def marks(self) -> str | None: ...
    def written(self) -> list[str]:
        """The entries as their source has them."""

    def category_names(self) -> list[str]: ...
    def find(self, entry: str) -> tuple[str, float, str | None, str | None, str] | None:
        """Spelling, weight, hint, first category and as written; None if it is not listed."""

    def model_files(self) -> list[tuple[str, bytes]]:
        """The letter model, learnt afresh, as the names and contents of data files."""

    def is_offensive(self, entry: str) -> bool: ...
    def uniform(self) -> Words:
        """The same entries, hints and marks, all of weight 1."""

    def reweighted(self, words: Sequence[str], weights: Sequence[float]) -> Words: ...
    def annotated(
        self, hints: Sequence[tuple[str, str]], categories: Sequence[tuple[str, str]]
    ) -> Words: ...
    def select(
        self,
        lengths: Sequence[int] | None,
        sample: int | None,
        seed: int,
        category: str | None = None,
        familiar: bool | None = None,
    ) -> Words:
        """The entries that are all of those, or an even sample of them without replacement."""

    def extended(self, more: Words) -> Words:
        """`more` must have the same letter rules."""

    def respelt(self, orthography: Orthography) -> Words: ...
    def board(self, board: Board | str, notes: _Notes) -> Board:
        """A board or a typed pattern, with more notes, in the list's letters."""

    def opening(self, secret: str, give: str | None) -> Board:
        """The board that a game opens with, when the host gives `first`, `ends` or `vowels`."""

    def host_lengths(self) -> list[int]:
        """The lengths at which a host has a word to draw."""

    def draw(self, length: int | None, ticket: int) -> str | None:
        """The spelling of a word that a host may draw, picked by weight and a 64-bit ticket."""

    def plausible(self, board: Board) -> list[str]:
        """The spellings that fit the board and that a host may draw, by alphabet."""

    def cheat(
        self,
        board: Board,
        letter: str | None,
        ticket: int,
        look_ahead: bool,
    ) -> str | None:
        """A new secret from the family kept on `letter`: the largest, or the cruellest.

        With no letter, any plausible word. None when no word is plausible.
        """

@disjoint_base
class AdviceBase:
    """The base of `hangwise.Advice`: what is read most, taken from its `_source` once."""

    def __new__(cls, source: object, clue: str | None = None, /) -> Self: ...
    @property
    def _source(self) -> object: ...
    @property
    def clue(self) -> str | None:
        """The clue that was given; None if there was none, or it told the solver nothing."""

    @property
    def letter(self) -> str | None:
        """The letter to guess; None when no blank, or no letter of the alphabet, is left."""

    @property
    def count(self) -> int:
        """How many candidates there are, hidden ones included; for a phrase, how many readings."""

@final
class Advice:
    @property
    def board(self) -> Board: ...
    @property
    def letter(self) -> str | None: ...
    @property
    def count(self) -> int: ...
    @property
    def hidden(self) -> int: ...
    @property
    def unlisted(self) -> float: ...
    @property
    def win_chance(self) -> float | None: ...
    @property
    def proven(self) -> bool: ...
    def letters(self) -> list[tuple[str, float, float]]: ...
    def certain(self) -> str: ...
    def words(self, limit: int | None, /) -> list[str]:
        """Raises TypeError or OverflowError unless `limit` is None or a plain count."""

    def chances(self, limit: int | None) -> list[tuple[str, float]]: ...
    def mistakes(self) -> list[_Mistake]: ...
    def loose(self) -> str: ...
    def account_of_clue(self) -> tuple[str, str]: ...
    def names(self, limit: int) -> list[tuple[str, float]]: ...
    def guesses(self, limit: int) -> list[str]: ...
    def slots(self, limit: int) -> list[tuple[str, int, list[str], list[str], float]]: ...

@final
class Solver:
    def __new__(
        cls,
        words: Words,
        shipped: Shipped,
        strategy: str | Callable[[Board, list[str]], str],
        lives: int | None,
        effort: int,
        unknown: float,
        offensive: bool,
    ) -> Solver:
        """A callable gets a board and its candidates."""

    def told(self, clue: str) -> Solver | None:
        """The same solver under a clue; None if that tells it nothing."""

    def advise(self, board: Board | str, notes: _Notes) -> Advice: ...
    def advise_many(
        self, boards: Sequence[object], threads: int, class_: type[_Made], clue: str | None, /
    ) -> list[_Made] | None:
        """None unless each is a `Board`, a pattern, or a pattern and its missed letters."""

    def advise_typed(self, pattern: str, missed: str, /) -> Advice: ...
    def trace(self, secret: str) -> tuple[list[tuple[str, bool, str, int]], int, bool]:
        """A game to its end: each (letter, hit, pattern, candidates), its `guesses`, and `won`."""

    def play(
        self,
        secrets: Words,
        threads: int,
        hardest: int,
        progress: Callable[[int], object] | None,
        clues: str | None,
        play_on: bool,
    ) -> tuple[list[_GameColumns], list[tuple[str, int, int]]]:
        """The games by length, and the hardest showable (word, misses, guesses), worst first.

        `progress` gets the number of games played, about ten times a second. Without `play_on`,
        each game stops at its loss.
        """

@final
class FallibleGuessers:
    """Guessers who draw their letters. Each is `notice` and `care`, as in `Kind`, and a ticket."""

    def __new__(
        cls, words: Words, shipped: Shipped, guessers: Sequence[tuple[float | None, int, int]]
    ) -> FallibleGuessers: ...
    def misses(self, secrets: Sequence[str], threads: int) -> bytes:
        """Secret after secret, each guesser's misses in a game played to its end."""

@final
class Solved:
    """Values are in the list's own weights, and whole numbers on an unweighted list."""

    @property
    def words(self) -> int: ...
    @property
    def weight(self) -> float: ...
    @property
    def value(self) -> float: ...
    @property
    def lower(self) -> float: ...
    @property
    def upper(self) -> float: ...
    @property
    def proven(self) -> bool: ...
    @property
    def letter(self) -> str | None: ...
    @property
    def stopped_by(self) -> str | None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def interrupted(self) -> bool: ...
    def trees(self) -> dict[str, Any]:
        """A tree for each opening pattern (one a shape), which tells all its words apart.

        A tree is a word's key, or {"guess": letter, "answers": {pattern after it: tree}}.
        There are none unless they were to be kept, and were all found in time.
        For the equilibrium they are mixes: a key, or a list of positions as mixes.py reads it.
        """

    def secrets(self) -> dict[str, float] | None:
        """For the equilibrium: the picker's words with their chances, likeliest first."""

def decode(bytes: bytes, country: str | None) -> tuple[str, str]:
    """A file's text, and the web's name for its encoding. `country` is a domain, such as `cz`."""

def flaws(entries: list[str], orthography: Orthography, most: int) -> list[tuple[int, str]]:
    """The index of each entry that cannot be played, and why, up to `most` of them."""

def solve(
    words: Words,
    start: int | Board,
    objective: Literal["wins", "misses", "guesses", "worst", "equilibrium"],
    lives: int,
    seconds: float | None,
    effort: int | None,
    threads: int,
    memory: int,
    keeps_trees: bool,
    progress: Callable[[int, float, float], object] | None,
) -> Solved:
    """Solves one length, or one exact board, whose misses use up `lives` and count no further.

    `memory` is in bytes. `progress` gets nodes, lower and upper about ten times a second.
    Ctrl-C does not raise: it returns the bounds so far, marked `interrupted`.
    """
