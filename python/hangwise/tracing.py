"""One game, guess by guess."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ._support.checks import text, texts, whole
from .board import Board, Status
from .errors import GuessError, OptionError, WordListError
from .solver import Solver
from .wordlist import WordList
from .wordlist.secrets import spelling_of

if TYPE_CHECKING:
    from .games.hangman import Hangman
    from .games.loop import Guess


@dataclass(frozen=True)
class Step:
    """A guess, and the `pattern` and number of `candidates` that it leaves.

    Against a cheat, `families` has each pattern that it could have answered, and with how many
    words, most first.
    """

    letter: str
    hit: bool
    pattern: str
    candidates: int
    families: tuple[tuple[str, int], ...] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The step as JSON holds it."""
        step = {name: getattr(self, name) for name in ("letter", "hit", "pattern", "candidates")}
        return step | {"families": dict(self.families)} if self.families else step


@dataclass(frozen=True)
class Trace:
    """A game, as a sequence of its steps. `trace` plays it to its end, whatever the lives.

    `guesses` counts the letters until the secret was the only candidate, or, for an unlisted
    secret or a phrase, until it was complete.
    """

    secret: str
    steps: tuple[Step, ...]
    guesses: int
    won: bool

    @property
    def misses(self) -> int:
        """How many letters missed."""
        return sum(not step.hit for step in self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise trace --json` prints."""
        return {
            "secret": self.secret,
            "steps": [step.to_dict() for step in self.steps],
            "guesses": self.guesses,
            "misses": self.misses,
            "won": self.won,
        }

    def _repr_html_(self) -> str:
        from .display.notebook import trace_html

        return trace_html(self.to_dict())


def trace(
    secret: str | int,
    solver: Solver | None = None,
    *,
    clue: str | None = None,
    host: str | type[Hangman] | None = None,
    letters: str | Iterable[str] | None = None,
) -> Trace:
    """How `solver`, by default `Solver()`, plays against a word or phrase, listed or not.

    A cheating `host` has no secret, so it takes a length in its place. It faces the solver, or
    just the `letters` in their order, and each step has its `families`.
    """
    if solver is None:
        solver = Solver()
    elif not isinstance(solver, Solver):
        raise OptionError(f"solver must be a Solver, not {type(solver).__name__}")
    if host is not None and (cheat := _cheat_or_none(host)):
        if isinstance(secret, str):
            raise OptionError("a cheating host picks its own word: give a length")
        game = cheat(solver.words, length=whole(secret, "the length"), seed=0)
        return _against(game, solver, clue, letters)
    if letters is not None:
        raise OptionError("letters are played against a cheating host: name one")
    spelling = spelling_of(solver.words, text(secret, "a secret", WordListError))
    steps, guesses, won = solver._trace(spelling, clue)
    return Trace(spelling, tuple(Step(*step) for step in steps), guesses, won)


def _cheat_or_none(host: str | type[Hangman]) -> type[Hangman] | None:
    from .games.hosts import cheat_class  # Only here, as a plain trace needs no host.

    return cheat_class(host)


def _against(
    game: Hangman, solver: Solver, clue: str | None, letters: str | Iterable[str] | None
) -> Trace:
    from .games.loop import Playout, play_game

    words = solver.words
    planned = None if letters is None else iter(_in_order(letters, words))
    # The words that the host could still claim before each guess.
    claimable: list[list[str]] = []

    def choose(board: Board) -> str | None:
        claimable.append([words.key(word) for word in game.candidates])
        return solver.suggest(board, clue=clue).letter if planned is None else next(planned, None)

    played = play_game(Playout(game, words, solver.lives), choose)
    turns = list(zip(played.history, claimable, strict=False))
    return Trace(
        game.reveal(),
        tuple(_step_with_families(guess, keys) for guess, keys in turns),
        guesses=sum(len(keys) != 1 for _, keys in turns),
        won=played.status is Status.WON,
    )


def _step_with_families(guess: Guess, keys: list[str]) -> Step:
    letter, pattern = str(guess.answer), guess.after.pattern
    families = Counter(guess.before.after(letter, key).pattern for key in keys)
    largest_first = sorted(families.items(), key=lambda family: (-family[1], family[0]))
    return Step(letter, guess.hit, pattern, families[pattern], tuple(largest_first))


def _in_order(letters: str | Iterable[str], words: WordList) -> list[str]:
    """Each letter once, where it first comes."""
    typed = "".join(texts(letters, "letters", GuessError))
    return list(dict.fromkeys(words.letter(c) for c in typed if c not in " ,;"))
