"""The `hangwise` command: picks a command, runs it, and turns errors into exit statuses.

A command is a module here with `configure(parser)` and `run(args)`. Only the one that is invoked
gets imported.
"""

from __future__ import annotations

import os
import sys
from errno import EINVAL

from .. import HangwiseError
from .arguments.parsing import parse
from .screens.terminal import note, prepare_streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, by default the process's own, and returns its exit status."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except HangwiseError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError as error:
        return _refuse(f"out of memory: {error}" if str(error) else "out of memory")
    except OSError as error:
        _drop_output()
        # The reader has all that it wanted. Windows calls a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (error.errno == EINVAL and not error.filename):
            return 0
        return _refuse(f"input or output failed: {error}")
    return status


def _run(arguments: list[str]) -> int:
    try:
        command, args = parse(arguments)
    except SystemExit:  # --help, --version and --completion have printed their answer.
        return 0
    status: int = command.run(args)
    return status


def _refuse(cause: str) -> int:
    note(f"hangwise: {cause}")
    return BAD_INPUT


def _drop_output() -> None:
    """Keeps Python from failing once more when it flushes stdout at exit."""
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
    except (OSError, ValueError):
        pass  # It is no file of the system's.
