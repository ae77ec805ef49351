"""The saved form of a strategy tree: how it is written, and what a file must hold to be read.

docs/optimal-play.md describes the format. Every version that was ever written must stay readable.
"""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import IO, Any, Literal, TypeAlias, TypeVar

from ..board import Board
from ..constants import OBJECTIVES
from ..errors import FileError, HangwiseError, OptionError, SavedDataError
from ..wordlist import WordList

Objective: TypeAlias = Literal["wins", "misses", "guesses", "worst", "equilibrium"]
#: Those that count games won, and so need a number of lives.
WITH_LIVES = ("wins", "equilibrium")

_FORMAT = "hangwise-tree"
_VERSION = 3
_LARGEST_FILE = 1 << 30
# Four levels lead to a tree, and each of its first five guesses takes two.
_PIECEWISE_DEPTH = 14
_encode = json.JSONEncoder(separators=(",", ":")).encode
_T = TypeVar("_T")


def tree_document(
    words: WordList,
    objective: str,
    lives: int | None,
    board: Board | None,
    results: list[dict[str, Any]],
) -> dict[str, Any]:
    """The trees of `results`, with all that is needed to replay them but the words."""
    # Each version serves wherever it is enough: 1 knows one edition and the strict rule, 2 no mix.
    is_plain = not (words._has_editions or (board and (board.given or board.free)))
    return {
        "format": _FORMAT,
        "version": 3 if objective == "equilibrium" else 1 if is_plain else 2,
        "edition": words._edition,
        "objective": objective,
        "lives": lives,
        "built_in": words.built_in,
        "language": words.language,
        "accents": words.accents,
        "uniform": not words.weighted,
        "board": board and board.to_dict(),
        "results": results,
    }


def as_json(value: object, depth: int = _PIECEWISE_DEPTH) -> str:
    """A document as compact JSON. Its top goes piece by piece: the encoder is deaf to Ctrl-C."""
    if depth and isinstance(value, dict):
        members = (f"{_encode(key)}:{as_json(each, depth - 1)}" for key, each in value.items())
        return f"{{{','.join(members)}}}"
    if depth and isinstance(value, list):
        # A list within a list is a position of a mix, which is small.
        items = (as_json(each, 0 if isinstance(each, list) else depth - 1) for each in value)
        return f"[{','.join(items)}]"
    return _encode(value)


@dataclass(frozen=True)
class Claim:
    """The value that the `trees` of one length are said to achieve on so many `words`.

    For the equilibrium they are its mixes.
    """

    length: int
    words: int
    value: float
    trees: Mapping[str, object]


@dataclass(frozen=True)
class SavedTree:
    """A document whose every field is sound. Its nodes are checked as they are replayed."""

    objective: str
    lives: int | None
    built_in: bool
    edition: int
    language: str | None
    accents: Any
    uniform: bool
    board: Board | None
    claims: list[Claim]

    @classmethod
    def read(cls, source: Mapping[str, Any] | str | os.PathLike[str]) -> SavedTree:
        """From a document or the path of one."""
        document = source if isinstance(source, Mapping) else _load_document(source)
        if document.get("format") != _FORMAT:
            raise SavedDataError("this is not a strategy tree from hangwise solve --tree")
        if (version := _count(document, "version", 1)) > _VERSION:
            raise SavedDataError(
                f"the tree has version {version}, and this hangwise reads up to {_VERSION}: upgrade"
            )
        objective = _choice(document, "objective", OBJECTIVES)
        unlimited = objective not in WITH_LIVES and document.get("lives") is None
        strategies = "mixes" if objective == "equilibrium" else "trees"
        claims = [_claim(result, strategies) for result in _field(document, "results", list)]
        if not claims or len({claim.length for claim in claims}) < len(claims):
            raise damaged("its results are empty or repeat a length")
        return cls(
            objective=objective,
            lives=None if unlimited else _count(document, "lives", 1),
            built_in=_field(document, "built_in", bool),
            edition=_count(document, "edition", 1) if version > 1 else 1,
            language=_optional(document, "language", str),
            accents=_choice(document, "accents", ("fold", "keep")),
            uniform=_field(document, "uniform", bool),
            board=_board(_optional(document, "board", dict)),
            claims=claims,
        )


def load_tree(source: str | os.PathLike[str] | IO[bytes]) -> dict[str, Any]:
    """Reads a saved tree from a path or a binary file, and checks its fields. `verify` takes it."""
    document = _read_document(source) if hasattr(source, "read") else _load_document(source)
    SavedTree.read(document)
    return document


def _load_document(path: object) -> dict[str, Any]:
    if not isinstance(path, str | os.PathLike):
        raise OptionError(f"a tree must be a dict or a path, not {type(path).__name__}")
    try:
        with open(path, "rb") as file:
            return _read_document(file)
    except HangwiseError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError(f"cannot read {os.fsdecode(path)[:200]!r}: {cause}") from error


def _read_document(file: Any) -> dict[str, Any]:
    content = bytearray()
    while piece := file.read(1 << 20):
        content += piece
        if len(content) > _LARGEST_FILE:
            raise SavedDataError("a tree may take up to 1 GB, and this file is larger")
    try:
        document = json.loads(content)
    except ValueError as error:
        raise damaged(f"it is not JSON ({error})") from None
    except RecursionError:
        raise damaged("it is nested deeper than any game is long") from None
    if not isinstance(document, dict):
        raise damaged("it is not a JSON object")
    return document


def damaged(cause: str) -> SavedDataError:
    return SavedDataError(f"the tree is damaged: {cause}")


def _claim(result: object, strategies: str) -> Claim:
    if not isinstance(result, dict):
        raise damaged("a result is not an object")
    value = result.get("value")
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < 1e308:
        raise _bad_field("value")
    length, words = _count(result, "length", 1), _count(result, "words", 0)
    return Claim(length, words, value, _field(result, strategies, dict))


def _board(saved: dict[str, Any] | None) -> Board | None:
    if saved is None:
        return None
    pattern, missed = _field(saved, "pattern", str), _field(saved, "missed", str)
    denied = _field(saved, "denied", list)
    given, free = (_optional(saved, name, str) or "" for name in ("given", "free"))
    try:
        return Board(pattern, missed, denied=denied, given=given, free=free)
    except HangwiseError as error:
        raise damaged(f"its board cannot be read ({error})") from None


def _field(holder: Mapping[str, Any], name: str, kind: type[_T]) -> _T:
    value = holder.get(name)
    if type(value) is not kind:
        raise _bad_field(name)
    return value


def _optional(holder: Mapping[str, Any], name: str, kind: type[_T]) -> _T | None:
    return None if holder.get(name) is None else _field(holder, name, kind)


def _count(holder: Mapping[str, Any], name: str, least: int) -> int:
    count = _field(holder, name, int)
    if not least <= count < 2**63:
        raise _bad_field(name)
    return count


def _choice(holder: Mapping[str, Any], name: str, choices: tuple[str, ...]) -> str:
    choice = _field(holder, name, str)
    if choice not in choices:
        raise _bad_field(name)
    return choice


def _bad_field(name: str) -> SavedDataError:
    return damaged(f'"{name}" is missing or makes no sense')
