"""Hangman as a Gymnasium environment: `gymnasium.make("hangwise.env:Hangman-v0")`.

Needs the extra `gym`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from ._support.checks import one_of, text, whole
from ._support.extras import require
from .board import Status
from .constants import LONGEST_PATTERN
from .errors import GuessError, HangwiseError, HostError, OptionError
from .games import Hangman, HonestHangman
from .games.hosts import host_class
from .games.referee import Referee
from .wordlist import WordList, as_word_list

if TYPE_CHECKING:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
else:
    gymnasium, np = require("gymnasium", "gym"), require("numpy", "gym")

__all__ = ["HangmanEnv"]

Observation: TypeAlias = dict[str, Any]

# What a cell of the pattern holds. Letter i of the alphabet is _FIRST_LETTER + i.
_PADDING, _BLANK, _OTHER, _FIRST_LETTER = range(4)


class HangmanEnv(gymnasium.Env[Observation, Any]):
    """An episode is a game, and action `i` guesses `alphabet[i]`. A win is rewarded with 1.

    `words`, `length` and `give` are the host's, which is a name or a `Hangman` class. `alphabet`
    and the pattern's `width` follow the list, unless they are given so that several lists share
    their spaces. A repeated letter costs a life, so every episode ends.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012 (as Env declares it)

    def __init__(
        self,
        words: WordList | Iterable[str] | None = None,
        *,
        host: str | type[Hangman] = "honest",
        length: int | None = None,
        lives: int = 6,
        give: str | None = None,
        alphabet: str | None = None,
        width: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None:
            one_of(render_mode, "render_mode", self.metadata["render_modes"])
        self.render_mode = render_mode
        self.words = as_word_list(words)
        self.alphabet = self.words.alphabet if alphabet is None else self._checked(alphabet)
        self.lives = whole(lives, "lives", most=2**31)
        self._host = host_class(host)
        self._settings: dict[str, Any] = {"length": length, "lives": lives}
        if give is not None:  # A host of a user's own need not take it.
            self._settings["give"] = give
        self._host(self.words, **self._settings, seed=0)  # Bad settings fail here, not in a reset.
        self._referee: Referee | None = None
        self._codes = {letter: code for code, letter in enumerate(self.alphabet, _FIRST_LETTER)}
        self._codes["_"] = _BLANK
        longest = length or self.words.lengths[-1]
        self._width = longest if width is None else whole(width, "width", longest, LONGEST_PATTERN)

        spaces, letters = gymnasium.spaces, len(self.alphabet)
        self.action_space = spaces.Discrete(letters)
        self.observation_space = spaces.Dict(
            pattern=spaces.MultiDiscrete([_FIRST_LETTER + letters] * self._width),
            guessed=spaces.MultiBinary(letters),
            lives_left=spaces.Discrete(self.lives + 1),
        )

    def _checked(self, alphabet: str) -> str:
        letters = "".join(map(self.words.letter, text(alphabet, "alphabet")))
        if len(set(letters)) < len(letters):
            raise OptionError("the alphabet holds a letter twice")
        if lacking := "".join(letter for letter in self.words.alphabet if letter not in letters):
            raise OptionError(f"the alphabet lacks letters of the list: {lacking}")
        return letters

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. `options={"secret": word}` gives the honest host its word."""
        super().reset(seed=seed)
        settings: dict[str, Any] = {**self._settings, "seed": int(self.np_random.integers(2**63))}
        if (secret := (options or {}).get("secret")) is not None:
            if not issubclass(self._host, HonestHangman):
                raise OptionError("only the honest host takes a secret")
            settings["word"] = text(secret, "the secret")
        game = self._host(self.words, **settings)
        self._require_room(game, HostError if secret is None else OptionError)
        self._referee = Referee(game, self.words, self.lives)
        return self._observation(), self._info()

    def _require_room(self, game: Hangman, error: type[HangwiseError]) -> None:
        """A secret from outside the list may not fit the spaces."""
        pattern, key = game.board.pattern, self.words.key(game.reveal())
        if len(pattern) > self._width:
            raise error(f"this secret needs a width of {len(pattern)}, not {self._width}")
        hidden = {letter for letter, cell in zip(key, pattern, strict=True) if cell == "_"}
        if lacking := "".join(sorted(hidden.difference(self.alphabet))):
            raise error(f"the alphabet lacks letters of the secret: {lacking}")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self._game
        if game.status is not Status.PLAYING:
            raise GuessError(f"the game is over: it was {game.status}; reset starts another")
        game.play(self.alphabet[whole(action, "an action", 0, len(self.alphabet) - 1)])
        status: Status = game.status
        over = status is not Status.PLAYING
        info = self._info() | ({"secret": game.host.reveal()} if over else {})
        return self._observation(), float(status is Status.WON), over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each letter that has not been guessed, as `action_space.sample` takes it."""
        guessed = self._game.board.guessed
        return np.array([letter not in guessed for letter in self.alphabet], np.int8)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        board, lives = self._game.board, self._game.lives_left
        if self.render_mode == "rgb_array":
            from .display.frame import frame

            return frame(board, self.alphabet, self._width, lives or 0, self.lives)
        return f"{' '.join(board.pattern)}    missed: {board.missed or '-'}    lives: {lives}\n"

    @property
    def _game(self) -> Referee:
        if self._referee is None:
            raise gymnasium.error.ResetNeeded("call reset to start a game")
        return self._referee

    def _observation(self) -> Observation:
        cells = [self._codes.get(cell, _OTHER) for cell in self._game.board.pattern]
        return {
            "pattern": np.array(cells + [_PADDING] * (self._width - len(cells)), np.int64),
            "guessed": 1 - self.action_masks(),
            "lives_left": np.int64(self._game.lives_left or 0),
        }

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "board": self._game.board}


gymnasium.register("Hangman-v0", entry_point=f"{__name__}:HangmanEnv")
