"""Optional dependencies, imported when a feature needs them."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from ..errors import MissingExtraError


def require(module: str, extra: str) -> Any:
    """The module, or an error that says how to install it. `extra` is the one that lists it."""
    package = module.partition(".")[0]
    try:
        return import_module(module)
    except ImportError as error:
        missing = (error.name or "").partition(".")[0] == package
        cause = " ".join(str(error).split())
        state = "is not installed" if missing else f"cannot be imported ({cause})"
        raise MissingExtraError(
            f"this needs {package} (hangwise's extra '{extra}'), which {state}: "
            f"pip install {package}"
        ) from error
