"""What is worth saying of advice. Every screen follows this, so that they all agree."""

from __future__ import annotations

from .._support.values import Value
from .questions import question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LIKELIER_THAN_NOT = 0.5

# Thresholds on the chance that the secret is in no list.
_UNLISTED_NEEDS_A_CONDITION = 0.005
_UNLISTED_IS_WORTH_SAYING = 0.1
_UNLISTED_SPOILS_THE_WIN_CHANCE = 0.2

# With more blanks than these, the letter model's spellings are little better than noise.
_MOST_BLANKS_TO_SPELL = 3
_LARGEST_SHARE_OF_BLANKS = 1 / 3
_SHOWN_GUESSES = 3
# The readings of a phrase soon run to billions, which tells a player nothing.
_MOST_READINGS_TO_COUNT = 1000
# A reading that is so much less likely than the best is mostly nonsense.
_LEAST_SHARE_OF_BEST_READING = 0.01
# Among more candidates than this, nobody misses the hidden ones.
_FEW_CANDIDATES = 10


class Summary(Value):
    """The parts of an `Advice` that help a player. What would not help is None, empty or 0."""

    __module__ = "hangwise"

    mistake: dict[str, Any] | None
    """The likeliest `Mistake.to_dict()`, if it is likelier than not that the host has made one."""
    question: str | None
    """What to ask the host about that, in English. A screen leads with it."""
    is_phrase: bool
    answer: str | None
    """The only word that fits, or the reading of a phrase that is likelier than not."""
    chances: list[tuple[str, float]]
    """Up to ten of the likeliest answers, each with its chance."""
    count: int | None
    hidden: int
    win_chance: float | None
    """None where the secret may well be unlisted, since the search assumes that it is not."""
    win_if_listed: bool
    """Whether `win_chance` needs the words "if the word is listed"."""
    unlisted: float | None
    guesses: list[str]
    slot_guesses: list[list[str]]
    """The same as `guesses`, for each of the advice's `slots`."""

    def __init__(self, advice: dict[str, Any]) -> None:
        """`advice` is an `Advice.to_dict()`."""
        count, unlisted = advice["count"], advice["unlisted"]
        is_playing = advice["letter"] is not None
        mistakes = advice["mistakes"]
        has_erred = sum(mistake["chance"] for mistake in mistakes) > _LIKELIER_THAN_NOT
        self.mistake = mistakes[0] if has_erred else None
        self.question = question(mistakes[0], advice) if has_erred else None
        self.is_phrase = " " in advice["pattern"] or bool(advice["slots"])
        self.answer = advice["solution"] or (_likely_reading(advice) if self.is_phrase else None)
        self.chances = [(answer, chance) for answer, chance in advice["chances"]]
        if self.is_phrase and self.chances:
            least = self.chances[0][1] * _LEAST_SHARE_OF_BEST_READING
            self.chances = [reading for reading in self.chances if reading[1] >= least]
        self.count = None if self.is_phrase and count > _MOST_READINGS_TO_COUNT else count
        self.hidden = advice["hidden"] if count <= _FEW_CANDIDATES else 0
        is_spoilt = unlisted >= _UNLISTED_SPOILS_THE_WIN_CHANCE
        self.win_chance = None if is_spoilt or has_erred else advice["win_chance"]
        self.win_if_listed = self.win_chance is not None and unlisted >= _UNLISTED_NEEDS_A_CONDITION
        # These take every answer for true, so beside a likely mistake they would only distract.
        speaks_of_unlisted = is_playing and not has_erred and unlisted >= _UNLISTED_IS_WORTH_SAYING
        self.unlisted = unlisted if speaks_of_unlisted else None
        self.guesses = _credible_guesses(advice) if speaks_of_unlisted else []
        self.slot_guesses = [
            _credible_guesses(slot) if speaks_of_unlisted else [] for slot in advice["slots"]
        ]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"chances": [list(answer) for answer in self.chances]}


def _likely_reading(advice: dict[str, Any]) -> str | None:
    likely = (reading for reading, chance in advice["chances"] if chance > _LIKELIER_THAN_NOT)
    return next(likely, None)


def _credible_guesses(part: dict[str, Any]) -> list[str]:
    """The letter model's spellings of a board, or of one word of a phrase."""
    blanks, length = part["pattern"].count("_"), len(part["pattern"])
    is_nearly_spelt = 0 < blanks <= min(_MOST_BLANKS_TO_SPELL, _LARGEST_SHARE_OF_BLANKS * length)
    is_credible = is_nearly_spelt and part["unlisted"] >= _LIKELIER_THAN_NOT
    return list(part["guesses"][:_SHOWN_GUESSES]) if is_credible else []
