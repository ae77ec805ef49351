"""A user's own strategy, named on the command line as `module:function`."""

from __future__ import annotations

import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ... import Batched, Board, StrategyError

CustomStrategy: TypeAlias = Callable[[Board, list[str]], str]
_Answer = TypeVar("_Answer")


def load_strategy(name: str) -> CustomStrategy:
    """The function, made fit for a command: it fails in one line and prints only on stderr."""
    function = _import(name)
    if not isinstance(function, Batched):
        return _guarded(name, function)
    # Answers that are yielded are worked out only as they are read.
    choose = _guarded(name, lambda boards, candidates: _read(function.choose(boards, candidates)))
    return Batched(choose, size=function.size)


def _read(answers: Iterable[str]) -> Iterable[str]:
    return list(answers) if isinstance(answers, Iterator) else answers


def _guarded(name: str, function: Callable[[Any, Any], _Answer]) -> Callable[[Any, Any], _Answer]:
    def strategy(board: object, candidates: object) -> _Answer:
        try:
            with redirect_stdout(sys.stderr):
                return function(board, candidates)
        except (Exception, SystemExit) as error:
            asked = repr(board) if isinstance(board, Board) else "a batch"
            raise StrategyError(f"{name} failed on {asked}: {_described(error)}") from error

    strategy.__name__ = name
    return strategy


def _import(name: str) -> CustomStrategy:
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise StrategyError(f"name a strategy of your own as module:function, not {name!r}")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = folder / Path(module).parent, Path(module).stem
    sys.path.insert(0, str(folder))
    try:
        with redirect_stdout(sys.stderr):
            found: object = pkgutil.resolve_name(f"{module}:{attribute}")
    except (Exception, SystemExit) as error:
        raise StrategyError(f"cannot load {name}: {_described(error)}") from error
    finally:
        # Last, so that the strategy still finds its neighbours but they shadow no library.
        sys.path.remove(str(folder))
        sys.path.append(str(folder))
    if not callable(found):
        raise StrategyError(f"{name} must be a function, not {type(found).__name__}")
    return found


def _described(error: BaseException) -> str:
    """The error, and the line of the user's code that raised it."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    ours = frame.filename in (__file__, pkgutil.__file__) or frame.filename.startswith("<")
    place = "" if ours else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"{type(error).__name__}: {error}{place}"
