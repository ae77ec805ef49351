"""A column of weights. Whether `1,234` is about one or a thousand is settled by all of it."""

import math
from operator import itemgetter

from ...errors import WordListError
from ..list_file import ListFile
from ..numbers import is_missing, values_of
from ..table import Cut, Table
from ..wording import quoted
from .found import Found

# Of the languages that have a habit here, those that write 1,234.5.
_DECIMAL_POINT = {"ar", "bn", "en", "fil", "ga", "he", "hi", "ms", "mt", "sw", "ta", "th", "ur"}
_TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt")
# A large list is let off this share of unreadable weights.
_MOST_UNREADABLE = 0.01
_NO_NUMBER = "a weight that is no number"

# A row's number, its cell of weights, and the next cell unless the header names one.
WeightCell = tuple[int, str, str]
# For each cell that is more than digits, its value under each decimal mark that it may have.
_Values = dict[str, dict[str, float]]


def weigh(cells: list[WeightCell], found: Found, start: int, table: Table, file: ListFile) -> None:
    """Gives the cells from `start` on their weights. Drops a final total, and unreadable ones."""
    _refuse_split_numbers(cells, table, file)
    values = {cell: values_of(cell) for _, cell, _ in cells if not cell.isdecimal()}
    mark = _decimal_mark(cells, values, table, file)
    weights = [
        _value(values[cell], mark) if cell in values else float(cell) for _, cell, _ in cells
    ]
    are_kept = [True] * len(cells)
    for at, weight in enumerate(weights):
        if not 0 <= weight < math.inf:
            are_kept[at] = _let_off(cells[at], weight, found.texts[start + at], table, file)
            weights[at] = 0.0
    found.weights[start:] = weights
    if not all(are_kept):
        _refuse_if_many_unreadable(cells, are_kept, file)
        found.keep(are_kept, start)
    _drop_total(found, start, file)


def _value(by_mark: dict[str, float], mark: str) -> float:
    """Not a number if the cell holds none."""
    return by_mark.get(mark, max(by_mark.values(), default=math.nan))


def _let_off(where: WeightCell, weight: float, word: str, table: Table, file: ListFile) -> bool:
    """Whether an entry without a proper weight stays. Raises for a weight that cannot be."""
    number, cell, _ = where
    if not math.isnan(weight):
        fault = "a negative weight" if weight < 0 else "a weight that is too large"
        raise _error(number, fault, file)
    is_excel_error = table.cut is Cut.CELLS and cell.startswith("#")
    if is_missing(cell) or is_excel_error:
        remedy = "--weight-column none drops all weights"
        file.doubt_line("gave the least weight to {} with none", remedy, word)
        return True
    file.skip(_NO_NUMBER, f"{word}, {cell}", number)
    return False


def _refuse_if_many_unreadable(
    cells: list[WeightCell], are_kept: list[bool], file: ListFile
) -> None:
    if are_kept.count(False) > _MOST_UNREADABLE * are_kept.count(True):
        number, cell, _ = cells[are_kept.index(False)]
        raise _error(number, f"{_NO_NUMBER}: {quoted(cell)}", file)


def _drop_total(found: Found, start: int, file: ListFile) -> None:
    last = len(found.texts) - 1
    if last - start < 2 or found.texts[last].lower() not in _TOTALS:
        return
    total = found.weights[last]
    if total and math.isclose(sum(found.weights[start:last]), total, rel_tol=1e-6):
        file.skip("the total", found.texts[last], found.lines[last])
        found.keep([False], last)


def _refuse_split_numbers(cells: list[WeightCell], table: Table, file: ListFile) -> None:
    """`apple,1,234` in CSV. If every row is so and there is no header, those are two columns."""
    if table.delimiter != ",":
        return
    split = [number for number, cell, rest in cells if rest[:1].isdecimal() and cell.isdecimal()]
    if split and (len(split) < len(cells) or table.header):
        advice = "put a number that holds a comma in quotes, or separate with semicolons"
        raise _error(split[0], f"a cell too many: {advice}", file)


def _decimal_mark(cells: list[WeightCell], values: _Values, table: Table, file: ListFile) -> str:
    # `1,5` can be read in one way only, and so proves a mark. `1,234` is ambiguous.
    proven = {mark for each in values.values() if len(each) == 1 for mark in each}
    ambiguous = [cell for cell, each in values.items() if len(set(each.values())) > 1]
    if len(proven) == 1 or not ambiguous:
        return min(proven, default=".")
    mark = _mark_by_language(file) if proven else _unproven_mark(cells, ambiguous, table, file)
    if mark is None:
        raise _ambiguity(cells, ambiguous[0], values, file)
    return mark


def _unproven_mark(
    cells: list[WeightCell], ambiguous: list[str], table: Table, file: ListFile
) -> str | None:
    written, other = (".", ",") if "." in ambiguous[0] else (",", ".")
    are_alike = all(written in cell for cell in ambiguous)
    has_whole_numbers = not set(map(itemgetter(1), cells)) <= set(ambiguous)
    implied = _marks_of_the_format(table)
    # Whoever writes 12.500 for twelve and a half does not write 300 without decimals.
    if are_alike and has_whole_numbers and any(cell.endswith("0") for cell in ambiguous):
        implied.add(other)
    if len(implied) == 1:
        return implied.pop()
    makes_no_difference = are_alike and not has_whole_numbers
    return _mark_by_language(file) or ("." if makes_no_difference else None)


def _marks_of_the_format(table: Table) -> set[str]:
    """JSON, workbooks and comma-separated files have a decimal point."""
    return {"."} if table.cut is Cut.CELLS or table.delimiter == "," else set()


def _mark_by_language(file: ListFile) -> str | None:
    if file.options.language is None:
        return None
    return "." if file.options.language in _DECIMAL_POINT else ","


def _ambiguity(
    cells: list[WeightCell], cell: str, values: _Values, file: ListFile
) -> WordListError:
    number = next(number for number, each, _ in cells if each == cell)
    small, large = sorted(values[cell].values())
    remedy = "--language settles it (en has a decimal point, de a decimal comma)"
    fault = f"the weight {quoted(cell)}, which may be {small:g} or {large:g}: {remedy}"
    return _error(number, fault, file)


def _error(number: int, fault: str, file: ListFile) -> WordListError:
    return WordListError(f"{file.entries.unit} {number} has {fault}")
