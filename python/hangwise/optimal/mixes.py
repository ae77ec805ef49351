"""The saved form of the guesser's mix at the equilibrium. docs/optimal-play.md describes it.

A mix is a list of positions, of which play starts at the first. Each has turns: a letter, the
chance to play it, and where its answers lead, which is to a word or to a later position.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

from .trees import damaged

# The chances of a position may miss 1 by this much, through rounding alone.
_TOLERANCE = 1e-12


def turns(position: object) -> Iterator[tuple[str, float, Mapping[str, object]]]:
    """The letter, the chance and the answers of each turn, which are checked."""
    chances = []
    for turn in position if isinstance(position, list) else ():
        match turn:
            case {
                "guess": str(letter),
                "chance": float(chance) | int(chance),
                "answers": dict(answers),
            } if len(letter) == 1 and 0 <= chance <= 1:
                chances.append(chance)
                yield letter, chance, answers
            case _:
                raise damaged("a turn is not a letter with its chance and its answers")
    if abs(math.fsum(chances) - 1) > _TOLERANCE:
        raise damaged("the chances of a position do not add up to 1")


def likeliest_trees(document: Mapping[str, Any]) -> Mapping[str, Any]:
    """`document` with a tree for each of its mixes, which always takes the likeliest turn."""
    if document["objective"] != "equilibrium":
        return document
    results = [
        {"trees": {opening: _tree(mix, opening) for opening, mix in result["mixes"].items()}}
        for result in document["results"]
    ]
    return {**document, "results": results}


def _tree(mix: Any, opening: str) -> Any:
    def node(target: Any, pattern: str) -> Any:
        if isinstance(target, str):
            return target
        letter, _, answers = max(turns(mix[target]), key=lambda turn: turn[1])
        boards = {
            "".join(old if new == "_" else new for old, new in zip(pattern, shown, strict=True)): to
            for shown, to in answers.items()
        }
        return {"guess": letter, "answers": {at: node(to, at) for at, to in boards.items()}}

    return mix if isinstance(mix, str) else node(0, opening)
