"""Telling a pattern from the file names that a shell puts in place of `?????` or `*`."""

from __future__ import annotations

import os

from ... import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def one_pattern(operands: Sequence[str]) -> str:
    """The pattern among a command's operands, of which there must be just one."""
    if not operands:
        raise BoardError(
            "give a pattern, as in hangwise _la___g -i es. For a whole game, try hangwise play or "
            "hangwise assist; hangwise --help has the rest"
        )
    if len(operands) == 1:
        # `_` is the mark that is safe from shells, so a file of that name proves nothing yet.
        if ("_" not in operands[0] or "." in operands[0]) and not operands[0].isdecimal():
            refuse_file_name(operands[0])
        return operands[0]
    if _is_unquoted_pattern(operands):
        return " ".join(operands)
    if all(os.path.lexists(operand) for operand in operands):
        refuse_file_name(operands[0])
    raise BoardError(
        f"one pattern is expected, and {operands[1][:80]!r} is a second: "
        "quote a pattern that holds spaces, and put missed letters after -i"
    )


def _is_unquoted_pattern(operands: Sequence[str]) -> bool:
    """Lengths (`3 4 4`), a board spaced out (`_ l a _`), or a phrase with a blank in each word."""
    are_lengths = all(operand.isdecimal() for operand in operands)
    is_spaced_out = all(len(operand) == 1 for operand in operands) and any(
        operand in "_?.*-" for operand in operands
    )
    is_phrase = all("_" in operand and not os.path.lexists(operand) for operand in operands)
    return are_lengths or is_spaced_out or is_phrase


def refuse_file_name(pattern: str) -> None:
    """Raises BoardError if a shell may have made `pattern` out of `?` or `*`."""
    # A wildcard that is still there was not expanded, and none matches a name's leading dot.
    expandable = "?" not in pattern and "*" not in pattern and not pattern.startswith(".")
    if expandable and any(c.isalnum() for c in pattern) and os.path.lexists(pattern):
        raise BoardError(
            f"{pattern!r} is a file name, which a shell puts in place of ? and *: "
            "use _ for blanks, or quote the pattern"
        )
