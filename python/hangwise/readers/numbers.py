"""Numbers as people write them, and whether a column of them merely counts the rows."""

import re
from itertools import pairwise


def _written_with(decimal: str, thousands: str) -> re.Pattern[str]:
    mark, gap = re.escape(decimal), rf"[{thousands} '’_\xa0\u2009\u202f]"
    western = rf"[1-9]\d{{0,2}}(?:{gap}\d{{3}})++"  # 1,234,567
    indian = rf"[1-9]\d?(?:{gap}\d\d){{1,9}}{gap}\d{{3}}"  # 12,34,567
    digits = rf"(?:{western}|{indian}|\d++)(?:{mark}\d*+)?|{mark}\d++"
    return re.compile(rf"[-+−]?(?:{digits})(?:[eE][-+]?\d++)?\s?%?")


# A number's form, by its decimal mark.
_FORMS = {".": _written_with(".", ","), ",": _written_with(",", ".")}
_NOT_OF_THE_VALUE = re.compile(r"[^-\deE.,]")
_ROW_NUMBER = re.compile(r"[#(]?(\d{1,9})(?:[.,]0+|[.):])?")
_MISSING = {"", "-", "–", "—", "?", "n/a", "na", "#n/a", "nan", "null", "none", "\\n"}
_FEWEST_SHUFFLED = 5


def is_number(cell: str) -> bool:
    return cell.isdecimal() or bool(_FORMS["."].fullmatch(cell) or _FORMS[","].fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def is_numeral(cell: str) -> bool:
    """A number, or one such as `#3` or `3)`."""
    return not cell[:1].isalpha() and (is_number(cell) or _ROW_NUMBER.fullmatch(cell) is not None)


def values_of(cell: str) -> dict[str, float]:
    """The number's value under each decimal mark that it may have; empty if it is no number."""
    digits = _NOT_OF_THE_VALUE.sub("", cell.replace("−", "-"))
    scale = 100 if cell.endswith("%") else 1
    values = {}
    for mark, form in _FORMS.items():
        if form.fullmatch(cell):
            thousands = "," if mark == "." else "."
            values[mark] = float(digits.replace(thousands, "").replace(",", ".")) / scale
    return values


def numbers_the_rows(cells: list[str], *, leading: bool) -> bool:
    """Whether a column merely counts its rows. One before the words needs less proof."""
    numbers = [int(match[1]) for match in map(_ROW_NUMBER.fullmatch, cells) if match]
    if not numbers or len(numbers) < len(cells):
        return False
    if all(cell.endswith((".", ")", ":")) for cell in cells):
        return True
    if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return len(numbers) >= _fewest_in_sequence(numbers[0], leading)
    return leading and (_rise_with_gaps(numbers) or _are_shuffled(numbers))


def _fewest_in_sequence(first: int, leading: bool) -> int:
    """How many numbers in sequence it takes to rule out weights that happen to be so."""
    if first <= 1:
        return 1 if leading else 2
    return 3 if leading else 5


def _rise_with_gaps(numbers: list[int]) -> bool:
    """As when rows were deleted, or each section starts again at 1."""
    steps = list(pairwise(numbers))
    rise = all(after > before or after == 1 < before for before, after in steps)
    return rise and 2 * sum(after == before + 1 for before, after in steps) >= len(steps)


def _are_shuffled(numbers: list[int]) -> bool:
    """As when the rows were sorted after they were numbered. Weights may well count down."""
    in_order = list(range(1, len(numbers) + 1))
    counts_down = numbers[::-1] == in_order
    return len(numbers) >= _FEWEST_SHUFFLED and sorted(numbers) == in_order and not counts_down
