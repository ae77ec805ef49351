"""Saved games. What one release writes, every later one must open.

So a game is restored from its opening board, its secret and its guesses, which fix every answer,
and the host is not run again: its search may have changed. The built-in list is known by name.
"""

from __future__ import annotations

import json
from functools import cached_property
from inspect import isabstract
from typing import Any, Protocol, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from .._support.checks import lives_or_none, text, whole
from ..board import Board
from ..errors import SavedDataError
from ..wordlist import WordList
from ..wordlist.secrets import opening_board, spelling_of
from .pools import category_of
from .record import Move, State, Status
from .sealing import Format
from .settings import give_rule, length_from_json, length_to_json, line_or_none


class _Game(Protocol):
    _record: State


_Host = TypeVar("_Host", bound=_Game)

GAME = Format("game", 3)
_BUILT_IN = "english"
_NEW_IN_VERSION_2 = {
    "edition": 1,
    "give": None,
    "typed": None,
    "category": None,
    "category_after": 0,
    "shows_accents": False,
}
_NEW_IN_VERSION_3: dict[str, Any] = {
    "typed_hint": None,
    "typed_category": None,
    "avoided": [],
    "given_up": False,
}
# A host written for release 1.0.0 may keep values under these names, which were free then.
_LATER_METHODS = ("category", "is_slip", "play", "view")

# The hosts that the program has defined. Saved data picks from these, and never imports.
_hosts: WeakValueDictionary[str, type[Any]] = WeakValueDictionary()
_names: WeakKeyDictionary[type[Any], str] = WeakKeyDictionary()


def register(host: type[_Game], name: str | None = None) -> None:
    """Lets games of `host` be resumed. A later class of the same name takes its place."""
    name = name or f"{host.__module__}:{host.__qualname__}"
    _hosts[name], _names[host] = host, name


def name_of(host: type[_Game]) -> str:
    return _names[host]


def host_named(name: str, base: type[_Host]) -> type[_Host]:
    # Asked by name, a class resumes its games even after it has moved to another module.
    moved = text(name, "host").partition(":")[2] == base.__qualname__
    host = base if moved else _hosts.get(name)
    if host is None or isabstract(host):
        raise SavedDataError(f"the game's host {name[:80]!r} is not defined: import it first")
    if not issubclass(host, base):
        raise SavedDataError(f"the game's host is {host.__name__}, which is no {base.__name__}")
    return host


def list_fields(words: WordList) -> dict[str, Any]:
    name = _BUILT_IN if words.built_in else words._fingerprint()
    return {"words": name, "edition": words._edition}


def list_of(fields: dict[str, Any], words: WordList) -> WordList:
    """`words` in the edition that was saved, if they are the words that were saved."""
    words = words._as_of(whole(fields["edition"], "edition"))
    if fields["words"] == list_fields(words)["words"]:
        return words
    # A series deals from one category of the list that it was given.
    if (category := fields.get("category")) in words.categories:
        pool = category_of(words, category)
        if fields["words"] == list_fields(pool)["words"]:
            return pool
    which = "the built-in" if fields["words"] == _BUILT_IN else "another"
    raise SavedDataError(f"the game was saved with {which} word list, not with this one")


def dump(game: _Game) -> dict[str, Any]:
    state, opening = game._record, game._record.opening
    return {
        "host": name_of(type(game)),
        **list_fields(state.words),
        "length": length_to_json(state.length),
        "lives": state.lives,
        "give": state.give,
        "secret": state.secret,
        "typed": state.typed,
        "opening": {"pattern": opening.pattern, "given": opening.given, "free": opening.free},
        "guesses": [{"word" if move.whole else "letter": move.text} for move in state.moves],
        "hinted_after": state.hinted_after,
        "category": state.category,
        "category_after": state.category_after,
        "shows_accents": state.shows_accents,
        "typed_hint": state.typed_hint,
        "typed_category": state.typed_category,
        "avoided": list(state.avoided),
        "given_up": state.given_up,
        "random": f"{state.dice:016x}",
        "attributes": _attributes_of(game),
    }


def load(base: type[_Host], saved: str | bytes, words: WordList) -> _Host:
    fields = GAME.unseal(saved)
    with GAME.reading():
        if fields["version"] == 1:
            fields |= _NEW_IN_VERSION_2
            secret = text(fields["secret"], "secret")
            blank = opening_board(list_of(fields, words), secret, None)
            fields["opening"] = {"pattern": blank.pattern, "given": "", "free": ""}
        return restore(base, from_version_2(fields) if fields["version"] < 3 else fields, words)


def from_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | _NEW_IN_VERSION_3


def restore(base: type[_Host], fields: dict[str, Any], words: WordList) -> _Host:
    """The game that `dump` gave the fields of."""
    words = list_of(fields, words)
    host = host_named(fields["host"], base)
    game = host.__new__(host)
    state = _replayed(_opened(fields, words), fields["guesses"])
    game._record = state._replace(given_up=_true_or_false(fields, "given_up"))
    for name, value in fields["attributes"].items():
        is_method = callable(getattr(host, name, None)) and name not in _LATER_METHODS
        if name == "_record" or name.startswith("__") or is_method:
            raise GAME.damaged(f"{name[:40]!r} is no attribute of a host")
        setattr(game, name, value)
    return game


def _opened(fields: dict[str, Any], words: WordList) -> State:
    """The game that the fields describe, before its first guess."""
    moves = len(fields["guesses"])
    hinted, shown = fields["hinted_after"], fields["opening"]
    state = State(
        words,
        length=length_from_json(fields["length"]),
        lives=lives_or_none(fields["lives"]),
        dice=GAME.dice(fields["random"]),
        give=give_rule(fields["give"]),
        secret=spelling_of(words, text(fields["secret"], "secret")),
        typed=fields["typed"],
        hinted_after=None if hinted is None else whole(hinted, "hinted_after", 0, moves),
        category=fields["category"],
        category_after=whole(fields["category_after"], "category_after", 0, moves),
        shows_accents=_true_or_false(fields, "shows_accents"),
        typed_hint=line_or_none(fields["typed_hint"], "typed_hint"),
        typed_category=line_or_none(fields["typed_category"], "typed_category"),
        avoided=tuple(spelling_of(words, text(word, "a word")) for word in fields["avoided"]),
    ).opened(Board(shown["pattern"], given=shown["given"], free=shown["free"]))
    if state.typed_category is None:
        category_of(words, state.category)  # Raises unless it is one of the list's.
    elif state.category not in (None, state.typed_category):
        raise GAME.damaged("its category is not the one typed")
    if not isinstance(fields["avoided"], list):
        raise GAME.damaged("its avoided words are no list")
    if state.typed is not None and spelling_of(words, text(state.typed, "typed")) != state.secret:
        raise GAME.damaged("its secret is not the one typed")
    if not state.board.fits(state.key):
        raise GAME.damaged("its secret does not fit its opening board")
    return state


def _true_or_false(fields: dict[str, Any], name: str) -> bool:
    value = fields[name]
    if type(value) is not bool:
        raise GAME.damaged(f"{name} is neither true nor false")
    return value


def _replayed(state: State, guesses: list[dict[str, str]]) -> State:
    """The game after its guesses, if such a game can have happened."""
    if not isinstance(guesses, list):
        raise GAME.damaged("its guesses are no list")
    readers = {"letter": state.words.letter, "word": state.words.key}
    for guess in guesses:
        ((kind, guessed),) = guess.items()
        move = Move(readers[kind](guessed), whole=kind == "word")
        if state.status is not Status.PLAYING:
            raise GAME.damaged("a guess comes after the end")
        if state.is_repeat(move):
            raise GAME.damaged("a guess is made twice")
        state = state.after(move)
    return state


def _attributes_of(game: _Game) -> dict[str, Any]:
    """What a custom host keeps on itself. A `cached_property` is left out, to be made anew."""
    state: Any = object.__getstate__(game)
    in_dict, in_slots = state
    host = type(game)
    attributes: dict[str, Any] = {
        name: value
        for name, value in ((in_dict or {}) | in_slots).items()
        if name != "_record" and not isinstance(getattr(host, name, None), cached_property)
    }
    for name, value in attributes.items():
        try:
            survives = json.loads(json.dumps(value, allow_nan=False)) == value
        except (TypeError, ValueError, RecursionError):
            survives = False
        if not survives:
            raise SavedDataError(
                f"{host.__name__}.{name} cannot be saved: JSON holds only str, numbers, None, "
                "lists, and dicts with str keys"
            )
    return attributes
