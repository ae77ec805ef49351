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
_SHOWN_ANSWERS = 10
# A reading, or a word beside names, that is so much less likely than the best is mostly nonsense.
_LEAST_SHARE_OF_BEST_ANSWER = 0.01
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
    """The only word that fits, or a phrase's reading or a name that is likelier than not."""
    chances: list[tuple[str, float]]
    """Up to ten of the likeliest answers, each with its chance. The advice's `names` count too."""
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
        self._note_mistake(advice)
        self._note_answers(advice)
        self._note_doubts(advice)

    def _note_mistake(self, advice: dict[str, Any]) -> None:
        mistakes = advice["mistakes"]
        has_erred = sum(mistake["chance"] for mistake in mistakes) > _LIKELIER_THAN_NOT
        self.mistake = mistakes[0] if has_erred else None
        self.question = question(mistakes[0], advice) if has_erred else None

    def _note_answers(self, advice: dict[str, Any]) -> None:
        count, names = advice["count"], advice["names"]
        self.is_phrase = " " in advice["pattern"] or bool(advice["slots"])
        each = [(answer, chance) for answer, chance in (*advice["chances"], *names) if chance > 0]
        self.chances = sorted(each, key=lambda answer: -answer[1])[:_SHOWN_ANSWERS]
        if self.chances and (self.is_phrase or names):
            best, chance = self.chances[0]
            least = chance * _LEAST_SHARE_OF_BEST_ANSWER
            self.chances = [answer for answer in self.chances if answer[1] >= least]
            self.answer = best if chance > _LIKELIER_THAN_NOT else None
        else:
            self.answer = None
        if advice["solution"] and not names:
            self.answer = advice["solution"]
        # The count is of listed words, and so says nothing of the names beside them.
        is_idle_count = bool(names) or (self.is_phrase and count > _MOST_READINGS_TO_COUNT)
        self.count = None if is_idle_count else count
        self.hidden = advice["hidden"] if count <= _FEW_CANDIDATES else 0

    def _note_doubts(self, advice: dict[str, Any]) -> None:
        # Where a clue asks for a name, the answers and the chance to win allow for unlisted ones.
        unlisted = 0.0 if advice["names"] else advice["unlisted"]
        # The rest takes every answer for true, so beside a likely mistake it would only distract.
        is_trusted = self.mistake is None
        is_fair = is_trusted and unlisted < _UNLISTED_SPOILS_THE_WIN_CHANCE
        self.win_chance = advice["win_chance"] if is_fair else None
        self.win_if_listed = self.win_chance is not None and unlisted >= _UNLISTED_NEEDS_A_CONDITION
        is_playing = advice["letter"] is not None
        is_doubtful = is_playing and is_trusted and unlisted >= _UNLISTED_IS_WORTH_SAYING
        self.unlisted = unlisted if is_doubtful else None
        self.guesses = _credible_guesses(advice) if is_doubtful else []
        self.slot_guesses = [
            _credible_guesses(slot) if is_doubtful else [] for slot in advice["slots"]
        ]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"chances": [list(answer) for answer in self.chances]}


def _credible_guesses(part: dict[str, Any]) -> list[str]:
    """The letter model's spellings of a board, or of one word of a phrase."""
    blanks, length = part["pattern"].count("_"), len(part["pattern"])
    is_nearly_spelt = 0 < blanks <= min(_MOST_BLANKS_TO_SPELL, _LARGEST_SHARE_OF_BLANKS * length)
    is_credible = is_nearly_spelt and part["unlisted"] >= _LIKELIER_THAN_NOT
    return list(part["guesses"][:_SHOWN_GUESSES]) if is_credible else []
