"""A check of a strategy tree that trusts nothing the search did.

The rules of the game are deliberately written out again here, in plain Python. The engine
supplies only the words, their weights and their letters.
"""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from .optimal.mixes import turns
from .optimal.trees import Claim, SavedTree, damaged
from .wordlist import WordList, as_word_list
from .wordlist.secrets import weighted_spellings

# Sums of weights may differ this much, relatively, by rounding alone.
_TOLERANCE = 1e-9
_ROUNDED_DOWN = 1e-12


@dataclass(frozen=True)
class Replay:
    """The `value` that a tree achieved on the `words` of one length, and the one it `claimed`."""

    length: int
    words: int
    value: float
    claimed: float

    def to_dict(self) -> dict[str, Any]:
        """The replay as JSON holds it."""
        return asdict(self)


@dataclass(frozen=True)
class VerifyResult:
    """True if the tree achieves what it claims. If not, `reason` says why, and `word` on which.

    `results` has the lengths that were replayed to their end.
    """

    objective: str
    results: tuple[Replay, ...]
    word: str | None = None
    reason: str | None = None

    @property
    def ok(self) -> bool:
        """Whether every claim holds."""
        return self.reason is None

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise verify --json` prints."""
        return {"ok": self.ok, **asdict(self), "results": [asdict(r) for r in self.results]}


class _Stuck(Exception):
    """The tree does not lead to the word with this `key`."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def verify(
    tree: Mapping[str, Any] | str | os.PathLike[str],
    words: WordList | Iterable[str] | None = None,
) -> VerifyResult:
    """Plays every word through `tree`, which is a `SolveResult.tree` or the path of a saved one.

    This confirms that the value can be achieved, and not that it is the best. For the equilibrium,
    the value is the chance that the mix wins its worst word.
    """
    saved = SavedTree.read(tree)
    if words is not None and not isinstance(words, WordList):
        words = WordList(words, language=saved.language, accents=saved.accents)
    words = as_word_list(words)._as_of(saved.edition)
    referee = _Referee(saved, words)
    replays: list[Replay] = []
    for claim in saved.claims:
        entries = list(referee.entries(claim.length))
        try:
            value = referee.replay([(key, weight) for _, key, weight in entries], claim.trees)
        except _Stuck as stuck:
            spelling = next(spelling for spelling, key, _ in entries if key == stuck.key)
            reason = f"the tree fails on {spelling!r}: {stuck}"
            return VerifyResult(saved.objective, tuple(replays), spelling, reason)
        replays.append(Replay(claim.length, len(entries), value, claim.value))
        if mismatch := _mismatch(replays[-1], claim, saved.objective):
            return VerifyResult(saved.objective, tuple(replays), None, mismatch)
    return VerifyResult(saved.objective, tuple(replays))


def _mismatch(replay: Replay, claim: Claim, objective: str) -> str | None:
    place = f"at length {claim.length}"
    if replay.words != claim.words:
        return f"{place} the tree is for {claim.words:,} words, and the list has {replay.words:,}"
    tolerance = 0 if isinstance(replay.value, int) else _TOLERANCE
    # A mix's claim is rounded down at every step, which tells on a chance that is next to nothing.
    slack = _ROUNDED_DOWN if objective == "equilibrium" else 0
    if not math.isclose(replay.value, claim.value, rel_tol=tolerance, abs_tol=slack):
        return f"{place} the tree achieves {replay.value:,.12g}, and claims {claim.value:,.12g}"
    return None


class _Referee:
    """Plays and scores games under the settings that a tree was made for."""

    def __init__(self, saved: SavedTree, words: WordList) -> None:
        self._saved = saved
        self._words = words
        self._letters = frozenset(words.alphabet)
        self._weighted = self._words.weighted and not saved.uniform
        board = saved.board
        self._missed = frozenset(board.missed if board else "")
        self._denied = frozenset(board.denied if board else ())
        self._lives = (saved.lives or 0) - len(self._missed) - len(self._denied)
        self._opening = board.pattern if board else ""
        shown = self._letters.intersection(self._opening).difference(board.given if board else "")
        self._played = self._missed.union(shown, board.free if board else "")

    def entries(self, length: int) -> Iterator[tuple[str, str, float]]:
        """The spelling, letters and weight of each word that the tree must be able to play."""
        if length not in self._words.lengths:
            return
        for spelling, weight in weighted_spellings(self._words, length):
            if self._fits(key := self._words.key(spelling)):
                yield spelling, key, weight if self._weighted else 1

    def _fits(self, key: str) -> bool:
        board = self._saved.board
        return board is None or (
            self._shown(key, self._played) == board.pattern and key not in self._denied
        )

    def _shown(self, key: str, guessed: frozenset[str]) -> str:
        """What was shown from the start stays so, whether or not its letter was guessed."""
        return "".join(
            c if c not in self._letters or c in guessed or self._opening[at : at + 1] == c else "_"
            for at, c in enumerate(key)
        )

    def replay(self, words: list[tuple[str, float]], trees: Mapping[str, object]) -> float:
        """The value that the strategies achieve on these keys with their weights."""
        if self._saved.objective != "equilibrium":
            return self._value([(weight, *self._play(key, trees)) for key, weight in words])
        if self._lives <= 0:
            return 0.0
        shapes: dict[str, list[str]] = {}
        for key, _ in words:
            shapes.setdefault(self._shown(key, self._played), []).append(key)
        chances = [self._worst_chance(keys, opening, trees) for opening, keys in shapes.items()]
        return min(chances, default=0.0)

    def _worst_chance(self, keys: list[str], opening: str, mixes: Mapping[str, object]) -> float:
        """Follows every way that each word can take through its mix, and adds up those that win."""
        mix = mixes.get(opening)
        positions = mix if isinstance(mix, list) else []
        won = dict.fromkeys(keys, 0.0)
        # By position: the chance to get there, for each secret and count of misses.
        arrivals: list[dict[tuple[str, int], float]] = [{} for _ in positions]

        def go(origin: int, target: object, game: tuple[str, int], chance: float) -> None:
            key = game[0]
            if type(target) is int and origin < target < len(positions):
                arrivals[target][game] = arrivals[target].get(game, 0.0) + chance
            elif target == key:
                won[key] += chance
            elif isinstance(target, str):
                raise _Stuck(key, f"it takes the word to be {target[:80]!r}")
            elif target is None:
                where = opening if origin < 0 else f"an answer at position {origin}"
                raise _Stuck(key, f"it has no move for {where}")
            else:
                raise damaged("an answer leads neither to a word nor to a later position")

        answer = cache(lambda key, letter: self._shown(key, self._played | {letter}))
        for key in keys:
            go(-1, 0 if positions else mix, (key, 0), 1.0)
        for number, position in enumerate(positions):
            for letter, chance, answers in turns(position):
                for (key, before), reached in arrivals[number].items():
                    shown = answer(key, letter)
                    if (misses := before + (shown == opening)) < self._lives:
                        go(number, answers.get(shown), (key, misses), reached * chance)
            arrivals[number].clear()
        return min(won.values())

    def _play(self, key: str, trees: Mapping[str, object]) -> tuple[int, int]:
        """The guesses and the misses that it takes the tree to name `key`."""
        guessed, guesses, misses = self._played, 0, 0
        answers, letter = trees, None
        while True:
            pattern = self._shown(key, guessed)
            if pattern not in answers:
                after = f" after guessing {letter}" if letter else ""
                raise _Stuck(key, f"it has no move for {pattern}{after}")
            node = answers[pattern]
            if isinstance(node, str):
                if node != key:
                    raise _Stuck(key, f"at {pattern} it takes the word to be {node[:80]!r}")
                return guesses, misses
            letter, answers = _move(node)
            if letter in guessed:
                raise _Stuck(key, f"at {pattern} it guesses {letter} again")
            guessed |= {letter}
            guesses += 1
            misses += self._shown(key, guessed) == pattern

    def _value(self, costs: list[tuple[float, int, int]]) -> float:
        """The objective's value, from the weight, guesses and misses of each game."""
        match self._saved.objective:
            case "worst":
                return max((misses for _, _, misses in costs), default=0)
            case "wins":
                terms = [weight for weight, _, misses in costs if misses < self._lives]
            case "misses":
                terms = [weight * misses for weight, _, misses in costs]
            case _:
                terms = [weight * guesses for weight, guesses, _ in costs]
        return math.fsum(terms) if self._weighted else sum(terms)


def _move(node: object) -> tuple[str, Mapping[str, object]]:
    match node:
        case {"guess": str(letter), "answers": dict(answers)} if len(letter) == 1:
            return letter, answers
    raise damaged("a node is neither a word nor a letter with its answers")
