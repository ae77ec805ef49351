"""One game, guess by guess."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ._support.checks import text, texts, whole
from .board import Status
from .errors import GuessError, OptionError, WordListError
from .solver import Solver
from .wordlist import WordList

if TYPE_CHECKING:
    from .games.hangman import Hangman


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
    """A game played to its end, however many lives that takes. It is a sequence of its steps.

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
    if host is not None and not (isinstance(host, str) and host == "honest"):
        if isinstance(secret, str):
            raise OptionError("a cheating host picks its own word: give a length")
        return _against(host, whole(secret, "the length"), solver, clue, letters)
    if letters is not None:
        raise OptionError("letters are played against a cheating host: name one")
    spelling = solver.words._engine.orthography.spelling(text(secret, "a secret", WordListError))
    steps, guesses, won = solver._told(clue)[0].trace(spelling)
    return Trace(spelling, tuple(Step(*step) for step in steps), guesses, won)


def _against(
    host: str | type[Hangman],
    length: int,
    solver: Solver,
    clue: str | None,
    letters: str | Iterable[str] | None,
) -> Trace:
    from .games.hosts import host_class

    words, game = solver.words, host_class(host)(solver.words, length=length, seed=0)
    planned = None if letters is None else iter(_in_order(letters, words))
    steps, guesses = [], 0
    while (board := game.board).blanks:
        letter = solver.suggest(board, clue=clue).letter if planned is None else next(planned, None)
        if letter is None:
            break
        keys = [words.key(word) for word in game.candidates]
        families = Counter(board.after(letter, key).pattern for key in keys)
        game.guess(letter)
        pattern = game.board.pattern
        ranked = sorted(families.items(), key=lambda family: (-family[1], family[0]))
        steps.append(
            Step(letter, pattern != board.pattern, pattern, families[pattern], tuple(ranked))
        )
        guesses += len(keys) != 1
    return Trace(
        game.reveal(), tuple(steps), guesses, game.board.status(solver.lives) is Status.WON
    )


def _in_order(letters: str | Iterable[str], words: WordList) -> list[str]:
    """Each letter once, where it first comes."""
    typed = "".join(texts(letters, "letters", GuessError))
    return list(dict.fromkeys(words.letter(c) for c in typed if c not in " ,;"))
