"""Advice laid out for a terminal, with a few ANSI codes: importing rich would double the wait."""

from __future__ import annotations

import os
import sys

from ...display.wording import counted, percent, printable
from .terminal import columns, hidden_notice, is_unicode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...advice import Advice, Slot
    from ...wordlist import WordList

_BOLD, _DIM, _RED, _GREEN, _CYAN = "1", "2", "31", "32", "36"
_ROWS = 6
_WORDS = 10
_READINGS = 5
_SLOT_WORDS = 6
_BAR = 20
# A smaller chance that the secret is unlisted is not worth a line.
_NOTABLE = 0.005
_DOUBTFUL = 0.2


def render(advice: Advice, words: WordList) -> str:
    sections = [
        _board(advice, words),
        _readings(advice, words),
        _verdict(advice, words),
        _letters(advice),
        _slots(advice, words),
        _words(advice, words),
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _board(advice: Advice, words: WordList) -> Iterator[str]:
    board, pattern = advice.board, words.display(advice.board.pattern)
    spaced = " ".join(pattern)
    shown = spaced if len(spaced) <= columns() else pattern
    line, width = _styled(shown, _BOLD), len(shown)
    facts = [
        ("missed", board.missed, _RED),
        ("given", board.given, _CYAN),
        ("free", board.free, _CYAN),
    ]
    for name, letters, colour in facts:
        if listed := " ".join(letters):
            size = len(f"{name}: {listed}")
            gap, width = (
                ("    ", width + 4 + size) if width + 4 + size <= columns() else ("\n", size)
            )
            line += f"{gap}{_styled(f'{name}:', _DIM)} {_styled(listed, colour)}"
    yield line
    if advice.clue:
        yield from _wrapped(f"Clue: {advice.clue}")


def _is_phrase(advice: Advice) -> bool:
    return " " in advice.board.pattern or bool(advice.slots)


def _readings(advice: Advice, words: WordList) -> Iterator[str]:
    """Of a phrase, what people want first is the answer."""
    if not (_is_phrase(advice) and advice.board.blanks):
        return
    for rank, (reading, chance) in enumerate(advice.chances(_READINGS)):
        first, *rest = _wrapped(words.spelling(reading), indent=6)
        yield f"{percent(chance):>4}  {_styled(first.lstrip(), *[_BOLD] * (not rank))}"
        yield from rest


def _verdict(advice: Advice, words: WordList) -> Iterator[str]:
    if advice.letter is None:
        yield "No letter is left to guess." if advice.board.blanks else "No blank is left."
        return
    # The chance to win assumes a listed word, and would mislead where that is in doubt.
    is_doubtful = advice.unlisted >= _DOUBTFUL
    if advice.count and advice.unlisted >= 0.5 and not _is_phrase(advice):
        yield "The word is probably in no list."
    if advice.solution is not None and not _is_phrase(advice):
        solution = _styled(words.spelling(advice.solution), _BOLD, _GREEN)
        yield f"The only listed word that fits is {solution}."
    yield f"Guess {_styled(advice.letter, _BOLD, _GREEN)}"
    if advice.win_chance == 0:
        yield from _wrapped("No life is left; --lives gives more.")
    elif advice.win_chance is not None and not is_doubtful:
        condition = " if the word is listed" if advice.unlisted >= _NOTABLE else ""
        proof = "proven best" if advice.proven else "the best found"
        yield from _wrapped(f"Chance to win{condition}: {percent(advice.win_chance)} ({proof})")


def _letters(advice: Advice) -> Iterator[str]:
    if advice.letter is None:
        return
    width = min(_BAR, columns() - 21)
    mark = "━" if is_unicode() else "#"
    yield _styled("letter   bits   hit", _DIM)
    for rank, odds in enumerate(advice.letters[:_ROWS]):
        if rank and not odds.hit:
            continue
        figures = f"{odds.letter:<6}{odds.bits:>7.3f}{percent(odds.hit):>6}"
        bar = _styled(mark * round(odds.hit * width), _CYAN if rank else _GREEN)
        yield f"{_styled(figures) if rank else _styled(figures, _BOLD)} {bar}".rstrip()


def _slots(advice: Advice, words: WordList) -> Iterator[str]:
    slots = advice.slots
    width = max((len(slot.pattern) for slot in slots), default=0) + 2
    for slot in slots:
        first, *rest = _wrapped(_slot_words(slot, words), indent=width)
        yield _styled(slot.pattern.ljust(width), _BOLD) + first.lstrip()
        yield from rest


def _slot_words(slot: Slot, words: WordList) -> str:
    parts = [_some(slot.words[:_SLOT_WORDS], slot.count) if slot.count else "no listed word"]
    if slot.guesses and slot.unlisted >= _NOTABLE:
        parts.append(f"guesses: {_guesses(slot.guesses[:3], words)}")
    return "; ".join(filter(None, parts))


def _words(advice: Advice, words: WordList) -> Iterator[str]:
    noun = "reading" if _is_phrase(advice) else "word"
    if not advice.count:
        yield f"No listed {noun} fits."
    elif advice.solution is None:
        heading = counted(advice.count, f"{noun} fits", f"{noun}s fit")
        likeliest = [] if _is_phrase(advice) else advice.words(_WORDS)
        some = _some([words.spelling(word) for word in likeliest], advice.count - advice.hidden)
        yield from _wrapped(f"{heading}: {some}" if some else f"{heading}.")
        if advice.certain:
            yield f"Every one holds {_styled(' '.join(advice.certain), _BOLD)}"
    if advice.hidden:
        yield from _wrapped(hidden_notice(advice.hidden, noun))
    if advice.letter is None or advice.unlisted < _NOTABLE:
        return
    if advice.count:
        subject = "a word" if advice.slots else "the word"
        yield from _wrapped(f"Chance that {subject} is in no list: {percent(advice.unlisted)}")
    if guesses := advice.guesses[:5]:
        yield from _wrapped(f"Guesses from spelling alone: {_guesses(guesses, words)}")


def _some(words: list[str], count: int) -> str:
    more = f" and {count - len(words):,} more" if words and count > len(words) else ""
    return ", ".join(words) + more


def _guesses(spellings: list[str], words: WordList) -> str:
    return " ".join(f"{words.display(spelling)}?" for spelling in spellings)


def _wrapped(text: str, indent: int = 0) -> list[str]:
    from textwrap import wrap

    width = max(min(columns(), 100), indent + 10)
    return wrap(
        printable(text),
        width,
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent or 2),
        break_long_words=False,
        break_on_hyphens=False,
    ) or [""]


def _styled(text: str, *codes: str) -> str:
    text = printable(text)
    return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if text and codes and _has_colour() else text


def _has_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    # The old Windows console prints the codes, and sets neither variable.
    return sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM" in os.environ
