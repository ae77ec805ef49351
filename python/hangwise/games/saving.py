"""Saved games. What one release writes, every later one must open.

So a game is restored from its secret and its guesses, which fix every answer, and the host is not
run again: its search may have changed. The built-in list, which may grow, is known by name.
"""

from __future__ import annotations

import json
import re
import zlib
from functools import cached_property
from inspect import isabstract
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from .._checks import lives_or_none, text, whole
from ..errors import HangwiseError, SavedDataError
from ..wordlist import WordList
from .record import Move, Record, Status

if TYPE_CHECKING:
    from .hangman import Hangman

_Game = TypeVar("_Game", bound="Hangman")

_FORMAT = "hangwise game"
_VERSION = 1
_BUILT_IN = "english"

# The hosts that the program has defined. Saved data picks from these, and never imports.
_hosts: WeakValueDictionary[str, type[Hangman]] = WeakValueDictionary()
_names: WeakKeyDictionary[type[Hangman], str] = WeakKeyDictionary()


def register(host: type[Hangman], name: str | None = None) -> None:
    """Lets games of `host` be resumed. A later class of the same name takes its place."""
    name = name or f"{host.__module__}:{host.__qualname__}"
    _hosts[name], _names[host] = host, name


def dump(game: Hangman) -> str:
    record = game._record
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "host": _names[type(game)],
        "words": _name_of(record.words),
        "length": record.length,
        "lives": record.lives,
        "secret": record.secret,
        "guesses": [{"word" if move.whole else "letter": move.text} for move in record.moves],
        "hinted_after": record.hinted_after,
        # As text, because many JSON readers round a number of 64 bits.
        "random": f"{record.dice:016x}",
        "attributes": _attributes_of(game),
    }
    return json.dumps(fields | {"check": _checksum(fields)})


def load(base: type[_Game], saved: str | bytes, words: WordList) -> _Game:
    fields = _intact_fields(saved)
    try:
        if fields["words"] != _name_of(words):
            which = "the built-in" if fields["words"] == _BUILT_IN else "another"
            raise SavedDataError(f"the game was saved with {which} word list, not with this one")
        host = _host_named(text(fields["host"], "host"), base)
        game = host.__new__(host)
        game._record = _record_of(fields, words)
        for name, value in fields["attributes"].items():
            if name == "_record" or name.startswith("__") or callable(getattr(host, name, None)):
                raise _damaged(f"{name[:40]!r} is no attribute of a host")
            setattr(game, name, value)
    except SavedDataError:
        raise
    except HangwiseError as error:
        raise _damaged(str(error)) from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise _damaged("a field is missing or of the wrong kind") from None
    return game


def _damaged(cause: str) -> SavedDataError:
    return SavedDataError(f"the saved game is damaged: {cause}")


def _name_of(words: WordList) -> str:
    return _BUILT_IN if words._built_in else words._fingerprint()


def _checksum(fields: dict[str, Any]) -> str:
    """Of the content alone, so that a database may reorder and respace the JSON."""
    canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(canonical.encode()):08x}"


def _intact_fields(saved: str | bytes) -> dict[str, Any]:
    if not isinstance(saved, str | bytes | bytearray):
        raise SavedDataError(f"a saved game is JSON text, not {type(saved).__name__}")
    try:
        fields = json.loads(saved)
    except (ValueError, RecursionError):
        raise _damaged("it is not JSON") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise SavedDataError("this is not a saved game")
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no version")
    if version > _VERSION:
        raise SavedDataError(
            f"the game was saved as version {version}, and this hangwise reads up to {_VERSION}: "
            "it takes a newer release"
        )
    try:
        intact = fields.pop("check", None) == _checksum(fields)
    except RecursionError:
        intact = False
    if not intact:
        raise _damaged("its checksum does not match")
    return fields


def _host_named(name: str, base: type[_Game]) -> type[_Game]:
    # Asked by name, a class resumes its games even after it has moved to another module.
    host = base if name.partition(":")[2] == base.__qualname__ else _hosts.get(name)
    if host is None or isabstract(host):
        raise SavedDataError(f"the game's host {name[:80]!r} is not defined: import it first")
    if not issubclass(host, base):
        raise SavedDataError(f"the game's host is {host.__name__}, which is no {base.__name__}")
    return host


def _record_of(fields: dict[str, Any], words: WordList) -> Record:
    """The game that the fields describe, if such a game can have happened."""
    orthography = words._engine.orthography
    if not re.fullmatch("[0-9a-f]{16}", fields["random"]):
        raise _damaged("its random state is not 16 hex digits")
    if not isinstance(fields["guesses"], list):
        raise _damaged("its guesses are no list")
    moves = []
    for guess in fields["guesses"]:
        ((kind, guessed),) = guess.items()
        read = {"letter": orthography.letter, "word": orthography.key}[kind]
        moves.append(Move(read(text(guessed, "a guess")), whole=kind == "word"))
    length, hinted = fields["length"], fields["hinted_after"]
    record = Record(
        words,
        length=None if length is None else whole(length, "length"),
        lives=lives_or_none(fields["lives"]),
        dice=int(fields["random"], 16),
        secret=orthography.spelling(text(fields["secret"], "secret")),
        moves=tuple(moves),
        hinted_after=None if hinted is None else whole(hinted, "hinted_after", 0, len(moves)),
    )
    if len(set(moves)) < len(moves):
        raise _damaged("a guess is made twice")
    if moves and record.after(len(moves) - 1).status is not Status.PLAYING:
        raise _damaged("a guess comes after the end")
    return record


def _attributes_of(game: Hangman) -> dict[str, Any]:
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
