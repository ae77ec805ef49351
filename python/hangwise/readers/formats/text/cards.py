"""Flashcards that are not simply a word, a separator and a meaning on each line."""

import re
from collections import Counter
from itertools import islice

from ... import limits
from ...list_file import ListFile
from ...marks import BULLET, is_heading, without_bullet
from ...table import SAMPLE_ROWS, Cut, Row, Rows, Table, cell_at, filled
from ...wording import quoted
from ..csv import LINE
from .lines import Sample, cut_lines, numbered_lines

_FEWEST_CARDS = 3
_OPENING = 20_000
# A tab, a spaced dash or slash, or a run of signs that words and sentences do not have.
_SIGN = re.compile(r"\t|(?<= )[-–—/]++(?= )|-{2,}+|[,;:|#*~=<>@$%^+\\]++")
_MOST_SIGNS_TRIED = 6
_SEPARATED = re.compile(r"[\t|;=]|\s[-–—]\s|: |,\S")
_LONGEST_TERM = 3  # In words.
_WORD_AND_SENTENCE = re.compile(r"""([\w'’-]{2,40}+)[.,]?\s++((?=[A-Z"“]).*+(?<=[.!?"”]))""")
_MOSTLY = 0.8


def read_cards(text: str, sample: Sample, file: ListFile) -> Table | None:
    """The cards, if they run on in one line or each take two lines."""
    return _running_cards(text, sample, file) or _two_line_cards(text, sample, file)


# Quizlet, with a sign in place of the line end: `kettle,boils water;ladder,has rungs;`


def _running_cards(text: str, sample: Sample, file: ListFile) -> Table | None:
    text = text.strip("\n")
    signs = _card_signs(text, is_one_line=len(sample.lines) == 1)
    if signs is None or not file.may_use_new_rule():
        return None
    inner, outer = signs
    limits.check(entries=text.count(outer))
    file.entries.format = f"cards, separated by {quoted(outer)}, with {quoted(inner)} in each"
    file.entries.unit = "card"
    text = text.removesuffix(outer.rstrip(" "))  # An editor may have trimmed the last sign.
    cards = (card.replace("\n", " ").split(inner, 1) for card in text.split(outer))
    rows = ((number, list(map(str.strip, cells))) for number, cells in enumerate(cards, 1))
    return Table(rows, None, Cut.MARK)


def _card_signs(text: str, *, is_one_line: bool) -> tuple[str, str] | None:
    """The sign between a term and its definition, which comes first, and that between cards."""
    opening = text[:_OPENING]
    signs = _SIGN.findall(opening)
    if not signs:
        return None
    inner = _spaced(signs[0])
    for sign, _ in Counter(signs).most_common(_MOST_SIGNS_TRIED):
        outer = _spaced(sign)
        # Where definitions have several lines, the sign at the very end gives the cards away.
        may_part_cards = is_one_line or (
            text.rstrip(" ").endswith(outer.rstrip(" ")) and f"{outer}\n" not in opening
        )
        if set(outer) != set(inner) and may_part_cards and _parts_cards(opening, inner, outer):
            return inner, outer
    return None


def _spaced(sign: str) -> str:
    """A lone dash or slash parts cells only with spaces around it."""
    return f" {sign} " if sign in "-–—/" else sign


def _parts_cards(opening: str, inner: str, outer: str) -> bool:
    cards = filled(map(str.strip, opening.split(outer)))
    if len(opening) == _OPENING:
        cards.pop()  # It is cut short.
    # Quizlet ends the last card with the sign too, which is proof enough for two.
    fewest = 2 if opening.endswith(outer) else _FEWEST_CARDS
    return len(cards) >= fewest and all(_is_card(card, inner) for card in cards)


def _is_card(card: str, inner: str) -> bool:
    """Only its definition may have several lines, and none of those may be a card itself."""
    first_line, _, other_lines = card.partition("\n")
    return inner in first_line and inner not in other_lines


# A word on one line, and its meaning or its sentence on the next


def _two_line_cards(text: str, sample: Sample, file: ListFile) -> Table | None:
    lines = sample.entries
    if len(lines) < 2 * _FEWEST_CARDS or len(lines) % 2 or len(lines) != len(sample.lines):
        return None
    fronts, backs = lines[::2], lines[1::2]
    # A meaning may have a separator, but lines that mostly have one are rows.
    if any(map(_SEPARATED.search, fronts)) or all(map(_SEPARATED.search, backs)):
        return None
    if not _are_pairs(text, fronts, backs) or not file.may_use_new_rule():
        return None
    file.entries.format = "cards of two lines"
    if not file.chosen:
        cause = f"took every two lines for one card, as {quoted(fronts[0])} and {quoted(backs[0])}"
        file.doubt(cause, "--column all takes every line for a word")
    return Table(_in_pairs(text, file), [], Cut.MARK)


def _are_pairs(text: str, fronts: list[str], backs: list[str]) -> bool:
    return (
        _are_blocks_of_two(text)
        or _explain(backs, fronts)
        or _label(fronts, backs)
        or _label(backs, fronts)
    )


def _are_blocks_of_two(text: str) -> bool:
    """Whether an empty line follows every two lines."""
    lines = (found[0].strip() for found in islice(LINE.finditer(text), SAMPLE_ROWS))
    *blocks, last = "".join("x" if line else " " for line in lines).split() or [""]
    return len(blocks) >= _FEWEST_CARDS - 1 and set(blocks) == {"xx"} and len(last) <= 2


def _explain(backs: list[str], fronts: list[str]) -> bool:
    """Whether each back is longer than its front, and nearly all are phrases beside short terms."""
    lengths = [(len(a.split()), len(b.split())) for a, b in zip(fronts, backs, strict=True)]
    if not all(front <= _LONGEST_TERM and front < back for front, back in lengths):
        return False
    return sum(map(_is_explanation, backs)) >= _MOSTLY * len(backs)


def _is_explanation(line: str) -> bool:
    """`swims in rivers`, but not a title such as `The Lion King`."""
    words = line.split()
    return len(words) > 2 and (not words[-1][0].isupper() or line.endswith("."))


def _label(labels: list[str], words: list[str]) -> bool:
    """Whether the labels repeat, as categories do, beside words that do not."""
    is_distinct = len(set(words)) == len(words) and set(labels).isdisjoint(words)
    return is_distinct and 2 * len(set(labels)) <= len(labels)


def _in_pairs(text: str, file: ListFile) -> Rows:
    lines = ((number, line) for number, line in numbered_lines(text, file) if line)
    for number, front in lines:
        _, back = next(lines, (0, ""))
        yield number, [without_bullet(front), without_bullet(back)]


# A spelling test: `because. I ran because I was late.`


def read_sentences(text: str, sample: Sample, file: ListFile) -> Table | None:
    """The lines as words and sentences, if nearly each sentence uses the word before it."""
    examples = sum(map(_is_word_and_sentence, sample.entries))
    if examples < max(2, _MOSTLY * (len(sample.entries) - 1)) or not file.may_use_new_rule():
        return None
    file.entries.format = "text with a sentence after each word"
    return cut_lines(text, _word_and_sentence, Cut.MARK, file)


def _word_and_sentence(line: str) -> list[str]:
    found = _WORD_AND_SENTENCE.fullmatch(line)
    return list(found.groups()) if found else [line]


def _is_word_and_sentence(line: str) -> bool:
    found = _WORD_AND_SENTENCE.fullmatch(line)
    return found is not None and found[1].lower() in found[2].lower()


# Quizlet, with definitions of several lines


def join_long_definitions(table: Table, file: ListFile) -> None:
    """Joins to a definition the lines below it that have no tab, if they have bullets."""
    loose = _lines_between_cards([cells for _, cells in table.peek(SAMPLE_ROWS) if any(cells)])
    if not loose:
        return
    if all(map(BULLET.match, loose)) and file.may_use_new_rule():
        file.doubt(
            f"took lines such as {quoted(loose[0])} for the rest of a definition",
            "put a tab after any that is a word",
        )
        table.rows = _joined(table.rows)
    elif all(" " in line for line in loose):
        file.doubt(
            f"read lines such as {quoted(loose[0])} as entries",
            "if they go on with a definition, put that in quotes or on one line",
        )


def _lines_between_cards(rows: list[list[str]]) -> list[str]:
    """The lines without a tab, if the rows open with a card and no term has a bullet."""
    terms = [cells[0] for cells in rows if len(cells) > 1]
    if not rows or len(rows[0]) != 2 or any(map(BULLET.match, terms)):
        return []
    return [cells[0] for cells in rows if len(cells) == 1 and not is_heading(cells[0])]


def _joined(rows: Rows) -> Rows:
    card: Row | None = None
    for number, cells in rows:
        if card and len(cells) == 1 and BULLET.match(cells[0]):
            definition = f"{without_bullet(cell_at(card[1], 1))}; {without_bullet(cells[0])}"
            card[1][1:2] = [definition[: limits.LONGEST_TEXT]]
            continue
        if card:
            yield card
        card = number, cells
    if card:
        yield card
