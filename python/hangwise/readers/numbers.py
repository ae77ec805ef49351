"""Numbers as people write them, and what a column of them means."""

from __future__ import annotations

import re
from itertools import pairwise

from ..errors import WordListError
from .report import quoted


def _written_with(decimal: str, thousands: str) -> re.Pattern[str]:
    mark, gap = re.escape(decimal), rf"[{thousands} '’_\xa0\u2009\u202f]"
    # The second form of grouping is India's: 12,34,567.
    whole = rf"[1-9]\d{{0,2}}(?:{gap}\d{{3}})++|[1-9]\d?(?:{gap}\d\d){{1,9}}{gap}\d{{3}}|\d++"
    return re.compile(rf"[-+−]?(?:(?:{whole})(?:{mark}\d*+)?|{mark}\d++)(?:[eE][-+]?\d++)?\s?%?")


_FORMS = {".": _written_with(".", ","), ",": _written_with(",", ".")}
_NOT_OF_THE_VALUE = re.compile(r"[^-\deE.,]")
_ROW_NUMBER = re.compile(r"[#(]?(\d{1,9})(?:[.,]0+|[.):])?")
_MISSING = {"", "-", "–", "—", "?", "n/a", "na", "#n/a", "nan", "null", "none", "\\n"}
# Of the languages that have a habit here, those that write 1,234.5.
_DECIMAL_POINT = {"ar", "bn", "en", "fil", "ga", "he", "hi", "ms", "mt", "sw", "ta", "th", "ur"}


def is_number(cell: str) -> bool:
    return cell.isdecimal() or any(form.fullmatch(cell) for form in _FORMS.values())


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def is_row_number(cell: str) -> bool:
    return _ROW_NUMBER.fullmatch(cell) is not None


def numbers_the_rows(cells: list[str], *, leading: bool) -> bool:
    """Whether a column merely counts its rows. One before the words gets the benefit of a doubt."""
    found = [_ROW_NUMBER.fullmatch(cell) for cell in cells]
    numbers = [int(match[1]) for match in found if match]
    if len(numbers) < len(cells) or not numbers:
        return False
    if all(cell.endswith((".", ")", ":")) for cell in cells):
        return True
    steps = list(pairwise(numbers))
    ones = sum(after == before + 1 for before, after in steps)
    if ones == len(steps):
        return (numbers[0] <= 1 and (leading or ones > 0)) or ones >= (2 if leading else 4)
    if not leading:
        return False
    # Rows were deleted, or each section starts again, or the rows were sorted afterwards.
    rising = all(after > before or after == 1 < before for before, after in steps)
    shuffled = sorted(numbers) == list(range(1, len(numbers) + 1)) != numbers[::-1]
    return (rising and 2 * ones >= len(steps)) or (shuffled and len(numbers) >= 5)


class Weights:
    """A column of weights. Whether `1,234` is about one or a thousand is settled by all of it."""

    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._values: list[float] = []
        self._open: list[tuple[int, int, str]] = []
        self._proofs: dict[str, tuple[int, str]] = {}

    def add(self, cell: str, line: int) -> bool:
        """Takes the next weight, or returns False if `cell` is no number."""
        if cell.isdecimal():
            self._values.append(self._checked(float(cell), line))
            return True
        marks = [mark for mark, form in _FORMS.items() if form.fullmatch(cell)]
        if not marks:
            return False
        value = self._checked(_value(cell, marks[0]), line)
        if len(marks) == 1:
            self._proofs.setdefault(marks[0], (line, cell))
        elif value != _value(cell, marks[1]):
            self._open.append((len(self._values), line, cell))
        self._values.append(value)
        return True

    def _checked(self, value: float, line: int) -> float:
        if value < 0:
            raise WordListError(f"{self._unit} {line} has a negative weight")
        if value == float("inf"):
            raise WordListError(f"{self._unit} {line} has a weight that is too large")
        return value

    def values(self, language: str | None, usual_mark: str | None) -> list[float]:
        """`usual_mark` is the decimal mark that the format implies, if it implies one."""
        if self._open:
            mark = self._decimal_mark(language, usual_mark)
            for index, _, cell in self._open:
                self._values[index] = _value(cell, mark)
        return self._values

    def _decimal_mark(self, language: str | None, usual_mark: str | None) -> str:
        if len(self._proofs) == 1:
            return next(iter(self._proofs))
        _, line, cell = self._open[0]
        mark, other = (".", ",") if "." in cell else (",", ".")
        alike = not self._proofs and all(mark in each for _, _, each in self._open)
        has_whole_numbers = len(self._open) < len(self._values)
        # Whoever writes 12.500 for twelve and a half does not write 300 without decimals.
        padded = any(each.endswith("0") for _, _, each in self._open)
        evidence = other if alike and has_whole_numbers and padded else None
        implied = {each for each in (usual_mark, evidence) if each}
        if len(implied) == 1 and not self._proofs:
            return implied.pop()
        if language:
            return "." if language in _DECIMAL_POINT else ","
        if alike and not has_whole_numbers:
            return "."  # Either reading gives the same odds.
        small, large = sorted(_value(cell, mark) for mark in _FORMS)
        raise WordListError(
            f"{self._unit} {line} has the weight {quoted(cell)}, which may be {small:g} or "
            f"{large:g}: --language settles it (en has a decimal point, de a decimal comma)"
        )


def _value(cell: str, decimal_mark: str) -> float:
    digits = _NOT_OF_THE_VALUE.sub("", cell.replace("−", "-"))
    digits = digits.replace("," if decimal_mark == "." else ".", "").replace(",", ".")
    return float(digits) / (100 if cell.endswith("%") else 1)
