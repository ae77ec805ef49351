"""Optimal play: the search run until it has a proof, or until its time or effort is spent."""

from __future__ import annotations

import math
import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from .. import _core
from .._support.checks import (
    check_progress,
    described,
    flag,
    lives_or_none,
    one_of,
    thread_count,
    whole,
)
from ..board import Board, board_engine
from ..constants import OBJECTIVES
from ..errors import OptionError
from ..wordlist import WordList, as_word_list, list_engine
from ..wordlist.lengths import chosen_lengths
from .mixes import likeliest_trees
from .trees import WITH_LIVES, Objective, as_json, tree_document

_SIZE = re.compile(r"\s*(\d{1,15}(?:\.\d*)?)\s*(?:([kmgt])(?:i?b)?|b)\s*", re.IGNORECASE)
# No game has more misses than an alphabet has letters.
_ENOUGH_LIVES = 129


@dataclass(frozen=True)
class Optimum:
    """What is known of the best play at one length, or from one board.

    `value` is what the best strategy found achieves, starting with `letter`, and the optimum lies
    from `lower` to `upper`. Each word counts by its weight, and all `words` together by `weight`.
    On an unweighted list, and for `worst`, the values are integers. If it is not `proven`, it was
    `stopped_by` the limit on `"seconds"`, `"effort"` or `"memory"`, or by an `"interrupt"`.

    For the `equilibrium` they are chances to win, so `weight` is 1. `lower` is what the guesser's
    mix achieves on every word, and `letter` its likeliest start. `upper` is the most that anyone
    achieves against `secrets`, the picker's mix: each word with its chance, likeliest first. It is
    `proven` once the two are within a millionth.
    """

    length: int
    words: int
    weight: float
    value: float
    lower: float
    upper: float
    proven: bool
    letter: str | None
    nodes: int = field(compare=False)
    seconds: float = field(compare=False)
    secrets: Mapping[str, float] | None = field(default=None, repr=False, hash=False)
    stopped_by: str | None = field(default=None, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The optimum as JSON holds it."""
        fields = {**vars(self), "stopped_by": self.stopped_by}
        secrets = fields.pop("secrets", None)
        return fields if secrets is None else {**fields, "secrets": dict(secrets)}


@dataclass(frozen=True)
class SolveResult:
    """An `Optimum` for each length, and the `tree` of the strategies that achieve them."""

    objective: str
    lives: int | None
    results: tuple[Optimum, ...]
    tree: dict[str, Any] | None = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """What `hangwise solve --json` prints."""
        results = [optimum.to_dict() for optimum in self.results]
        return {"objective": self.objective, "lives": self.lives, "results": results}

    def save_tree(self, path: str | os.PathLike[str]) -> None:
        """Writes `tree` as JSON, for `verify`; under a name that ends in .svg, draws its top."""
        from ..display.files import OutputFile
        from ..display.tree import tree_format

        self._kept_tree()
        output = OutputFile(path)
        is_drawn = tree_format(output.name) == "svg"
        output.write((self.draw_tree() if is_drawn else f"{self.tree_json()}\n").encode())

    def tree_json(self) -> str:
        """`tree` as compact JSON."""
        return as_json(self._kept_tree())

    def draw_tree(self, *, depth: int = 3, branches: int = 4) -> str:
        """The first `depth` guesses and the largest `branches` answers to each, as SVG.

        Of a mix it draws the likeliest letter at each board, and no word that is then lost.
        """
        from ..display.tree import draw_tree

        return draw_tree(likeliest_trees(self._kept_tree()), depth, branches)

    def _kept_tree(self) -> dict[str, Any]:
        if self.tree is None:
            raise OptionError("there is no tree: solve was called with tree=False")
        if not self.tree["results"]:
            raise OptionError("there is no tree: the search was stopped before it had one")
        return self.tree

    def _repr_html_(self) -> str:
        from ..display.notebook import solve_html

        return solve_html(self.to_dict())


class SolveInterrupted(KeyboardInterrupt):
    """Ctrl-C during `solve`. `result` has the lengths that were begun, with their bounds so far."""

    def __init__(self, result: SolveResult) -> None:
        super().__init__(result)
        self.result = result


def solve(
    words: WordList | Iterable[str] | None = None,
    *,
    objective: Objective = "wins",
    lengths: int | Iterable[int] | None = None,
    board: Board | str | None = None,
    lives: int | None = 6,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int | None = None,
    memory: int | str = "1GB",
    tree: bool = True,
    progress: Callable[[int, int, float, float], object] | None = None,
) -> SolveResult:
    """The best play for each length in turn, or from one `board`, if the secret is listed.

    `objective` is the most `wins` within `lives`, the fewest `misses`, the fewest `guesses`, the
    fewest misses against any cheat (`worst`), or the chance to win when the picker too plays
    perfectly (`equilibrium`). A board's own misses use up lives, but are not counted in the value.
    `seconds` and `effort` limit each length; without them, the search runs until it has a proof.
    `memory` caps its table, in bytes or as `"512MB"`. `tree=False` keeps no strategy. `progress` is
    called now and then with the length, the nodes and the two bounds.

    Ctrl-C raises `SolveInterrupted`.
    """
    words = as_word_list(words)
    lives = _checked_lives(objective, lives)
    limits = (
        _checked_seconds(seconds),
        None if effort is None else whole(effort, "effort", 0),
        thread_count(threads),
        _bytes(memory),
        flag(tree, "tree"),
    )
    check_progress(progress)
    if board is None:
        starts = dict.fromkeys(chosen_lengths(lengths, words.lengths))
    elif lengths is None:
        board = words.board(board)
        starts = {len(board.pattern): board_engine(board)}
    else:
        raise OptionError("a board has a length of its own: give a board or lengths, not both")

    optima: list[Optimum] = []
    strategies: list[dict[str, Any]] = []

    def result() -> SolveResult:
        document = tree_document(words, objective, lives, board, strategies) if tree else None
        return SolveResult(objective, lives, tuple(optima), document)

    try:
        for length, start in starts.items():
            began = time.perf_counter()
            report = partial(progress, length) if progress else None
            solved = _core.solve(
                list_engine(words),
                start or length,
                objective,
                lives or _ENOUGH_LIVES,
                *limits,
                report,
            )
            optimum = _optimum(
                solved, length, objective, words.weighted, time.perf_counter() - began
            )
            optima.append(optimum)
            if trees := solved.trees():
                claim = {"length": length, "words": optimum.words, "value": optimum.value}
                strategies.append(
                    {**claim, "mixes" if objective == "equilibrium" else "trees": trees}
                )
            if solved.interrupted:
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        raise SolveInterrupted(result()) from None
    return result()


def _optimum(
    solved: _core.Solved, length: int, objective: str, weighted: bool, seconds: float
) -> Optimum:
    is_fractional = objective == "equilibrium" or (weighted and objective != "worst")
    number = float if is_fractional else round
    return Optimum(
        length=length,
        words=solved.words,
        weight=solved.weight if weighted or is_fractional else solved.words,
        value=number(solved.value),
        lower=number(solved.lower),
        upper=number(solved.upper),
        proven=solved.proven,
        letter=solved.letter,
        nodes=solved.nodes,
        seconds=round(seconds, 4),
        secrets=solved.secrets(),
        stopped_by=solved.stopped_by,
    )


def _checked_lives(objective: str, lives: int | None) -> int | None:
    one_of(objective, "the objective", OBJECTIVES)
    if lives is None and objective in WITH_LIVES:
        raise OptionError("unlimited lives win every game: give a number, or solve for misses")
    return lives_or_none(lives)


def _checked_seconds(seconds: object) -> float | None:
    if seconds is None or (isinstance(seconds, float) and seconds == math.inf):
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise OptionError(f"the time limit must be 0 or more seconds, not {described(seconds)}")
    return float(min(seconds, 1e9))


def _bytes(memory: int | str) -> int:
    if not isinstance(memory, str):
        return whole(memory, "memory")
    size = _SIZE.fullmatch(memory)
    if size is None:
        raise OptionError(
            f"memory needs a number and a unit, as in 512MB or 2GB, not {described(memory)}"
        )
    power = "bkmgt".index((size[2] or "b").lower())
    return whole(int(float(size[1]) * 1024**power), "memory in bytes")
