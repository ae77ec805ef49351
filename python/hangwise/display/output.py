"""For a front end that writes files: a check to make before long work, and rows as CSV."""

import os
from typing import Literal, TypeAlias, get_args

from .._support.checks import one_of
from .files import OutputFile
from .spreadsheet import csv_bytes

__all__ = ["check_output", "csv_bytes"]

_Kind: TypeAlias = Literal["csv", "plot", "tree"]


def check_output(path: str | os.PathLike[str], kind: _Kind) -> None:
    """Raises what `save_csv`, `save_plot` or `save_tree` would of the path, but writes nothing."""
    one_of(kind, "kind", get_args(_Kind))
    name = OutputFile(path).name
    if kind == "plot":
        from .plot import picture_format

        picture_format(name)
    elif kind == "tree":
        from .tree import tree_format

        tree_format(name)
