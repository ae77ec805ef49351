"""The hundred guessers that a secret is rated against, and what it costs them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from .. import _core
from .._support.checks import thread_count
from .._support.shipped import shipped_for
from ..solver import Solver
from ..wordlist import WordList, list_engine
from ..wordlist.secrets import familiar_spellings, in_same_letters, is_whole_language
from ..wordlist.traits import ENGLISH_EDITION
from . import stored


class Kind(NamedTuple):
    """Guessers who draw each letter in proportion to a power, `care`, of its chance to hit.

    They go by letter frequency unless the board gives some letter the chance that they `notice`,
    and with None they always do. Those who do not `weigh` take all words to be equally likely.
    """

    seats: int
    notice: float | None
    care: int
    weigh: bool = True


CROWD = (
    Kind(5, None, 4),
    Kind(10, 0.9, 4),
    Kind(15, 0.6, 4),
    Kind(20, 0.0, 2),
    Kind(20, 0.0, 6),
    Kind(20, 0.0, 2, weigh=False),
)
# The strategy `best` always plays alike, so its one game fills all of its seats.
SEATS_OF_BEST = 10
SEATS = SEATS_OF_BEST + sum(kind.seats for kind in CROWD)

# A board of a phrase takes milliseconds to read, so there one game fills this many seats of a kind.
_ALIKE_ON_A_PHRASE = 5
# With its usual effort, `best` would take minutes over a longer list than this.
_SHORT_LIST = 3_000
_HURRIED = 20_000
# A secret is ranked among the words of its length, or if there are too many, among a sample.
_MOST_RIVALS = 3_000
_SAMPLED_RIVALS = 1_000
_RIVALS_IN_A_BATCH = 250


class Costs(NamedTuple):
    """The familiar entries of one length, and the misses that each costs."""

    spellings: list[str]
    best: list[int]
    crowd: list[int]

    def totals(self) -> list[int]:
        """The misses of all seats."""
        pairs = zip(self.best, self.crowd, strict=True)
        return [SEATS_OF_BEST * best + crowd for best, crowd in pairs]


class Panel:
    """The guessers of one list and seed. What they have played is kept with the list."""

    def __init__(self, words: WordList, seed: int) -> None:
        self.words = words
        self._is_stored = words.built_in and words.weighted and words._edition >= ENGLISH_EDITION
        self._seed = seed
        self._best_by_length: dict[int, dict[str, int]] = words._memo.setdefault("best's", {})
        # Only the latest seed's, so that trying many of them takes no more memory than one.
        latest = words._memo.get("panel")
        if latest is None or latest[0] != seed:
            latest = seed, {}, {}, {}
            words._memo["panel"] = latest
        self._crowds: dict[tuple[bool, int], _core.FallibleGuessers] = latest[1]
        self._costs: dict[int, Costs] = latest[2]
        self._rival_totals: dict[int, list[int]] = latest[3]

    def familiar(self, length: int) -> list[str]:
        """The spellings of the familiar entries of a length."""
        return familiar_spellings(self.words, length)

    def costs(self, length: int) -> Costs:
        """What each of those costs."""
        if length not in self._costs:
            spellings = self.familiar(length)
            if self._is_stored:
                best, crowd = stored.read(length, len(spellings))
            else:
                best, crowd = self.play_best(spellings), []
            self._best_by_length[length] = dict(zip(spellings, best, strict=True))
            if not crowd or self._seed != stored.SEED:
                crowd = [sum(misses) for misses in self.play_crowd(spellings)]
            self._costs[length] = Costs(spellings, best, crowd)
        return self._costs[length]

    def rivals(self, length: int, progress: Callable[[int, int], object] | None) -> list[int]:
        """The total misses of the words that a secret of this length is ranked among, sorted."""
        if length not in self._rival_totals:
            spellings = self.familiar(length)
            takes_all = self._is_stored or len(spellings) <= _MOST_RIVALS
            step = 1 if takes_all else math.ceil(len(spellings) / _SAMPLED_RIVALS)
            if self._is_stored or length in self._costs:
                totals = self.costs(length).totals()[::step]
            else:
                totals = self._totals_in_batches(spellings[::step], progress)
            self._rival_totals[length] = sorted(totals)
        return self._rival_totals[length]

    def _totals_in_batches(
        self, spellings: list[str], progress: Callable[[int, int], object] | None
    ) -> list[int]:
        totals: list[int] = []
        for done in range(0, len(spellings), _RIVALS_IN_A_BATCH):
            if progress:
                progress(done, len(spellings))
            batch = spellings[done : done + _RIVALS_IN_A_BATCH]
            crowd = [sum(misses) for misses in self.play_crowd(batch)]
            totals += Costs(batch, self.play_best(batch), crowd).totals()
        return totals

    def games(self, spellings: list[str], length: int) -> list[list[int]]:
        """For each secret, the misses of every seat. It knows `best`'s on `costs(length)`."""
        known = self._best_by_length.get(length, {})
        new = [spelling for spelling in spellings if spelling not in known]
        played = dict(zip(new, self.play_best(new), strict=True))
        return [
            [*crowd, *[(played if spelling in played else known)[spelling]] * SEATS_OF_BEST]
            for spelling, crowd in zip(spellings, self.play_crowd(spellings), strict=True)
        ]

    def play_crowd(self, spellings: list[str]) -> list[bytes]:
        """For each secret, the misses of each guesser but `best`."""
        rows = dict.fromkeys(spellings, b"")
        phrases = {spelling for spelling in rows if self._is_open_phrase(spelling)}
        for secrets, alike in (rows.keys() - phrases, 1), (phrases, _ALIKE_ON_A_PHRASE):
            for weigh in (True, False) if secrets else ():
                misses = self._crowd(weigh, alike).misses(list(secrets), thread_count(None))
                size = len(misses) // len(secrets)
                for place, secret in enumerate(secrets):
                    rows[secret] += misses[place * size : (place + 1) * size] * alike
        return [rows[spelling] for spelling in spellings]

    def play_best(self, spellings: list[str]) -> list[int]:
        """The misses of `best`, playing for its usual lives, on each of some distinct secrets."""
        if not spellings:
            return []
        is_hurried = not self._is_stored and len(self.words) > _SHORT_LIST
        solver = Solver(self.words, effort=_HURRIED if is_hurried else None, offensive=True)
        secrets = in_same_letters(self.words, spellings)
        _, games = solver._play_all(secrets, thread_count(None), hardest=len(spellings))
        misses = {spelling: misses for spelling, misses, _ in games}
        return [misses[spelling] for spelling in spellings]

    def _is_open_phrase(self, spelling: str) -> bool:
        """Whether its boards are read word by word, and not just matched with the entries."""
        return " " in spelling and (is_whole_language(self.words) or spelling not in self.words)

    def _crowd(self, weigh: bool, alike: int) -> _core.FallibleGuessers:
        """One in every `alike` of the guessers who `weigh`, or of those who do not."""
        if (weigh, alike) not in self._crowds:
            kinds = [kind for kind in CROWD for _ in range(kind.seats)]
            guessers = [
                (kind.notice, kind.care, (self._seed * SEATS + seat) % 2**64)
                for seat, kind in enumerate(kinds)
                if kind.weigh == weigh and seat % alike == 0
            ]
            engine = list_engine(self.words if weigh else self.words.uniform())
            shipped = shipped_for(self.words.language)
            self._crowds[weigh, alike] = _core.FallibleGuessers(engine, shipped, guessers)
        return self._crowds[weigh, alike]
