"""The files that a command is asked to write."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ... import OptionError
from ...display.output import check_output

STANDARD_STREAM = "-"


def check_outputs(outputs: Mapping[Any, str | None], inputs: Iterable[str | None]) -> None:
    """Fails now, and not after a long run, if a file cannot be written or would lose data."""
    taken = [path for path in inputs if path and path != STANDARD_STREAM]
    for kind, path in outputs.items():
        if path is None or (path == STANDARD_STREAM and kind != "plot"):
            continue
        check_output(path, kind)
        if any(_same_file(path, other) for other in taken):
            raise OptionError(f"{path!r} is named twice, and would be overwritten")
        taken.append(path)


def _same_file(first: str, second: str) -> bool:
    if os.path.exists(first) and os.path.exists(second):
        return os.path.isfile(first) and os.path.samefile(first, second)
    return os.path.realpath(first) == os.path.realpath(second)
