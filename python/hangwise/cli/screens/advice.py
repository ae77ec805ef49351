"""Advice laid out for a terminal, with a few ANSI codes: importing rich would double the wait."""

from __future__ import annotations

import os
import sys

from ...display import counted, percent, printable
from .terminal import columns, hidden_notice, is_unicode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ... import Advice, Slot, Summary, WordList

_BOLD, _DIM, _RED, _GREEN, _YELLOW, _CYAN = "1", "2", "31", "32", "33", "36"
_LETTERS = 5
_ANSWERS = 5
_SLOT_WORDS = 6
_BAR = 20


def render(advice: Advice, words: WordList, *, with_bits: bool = False) -> str:
    """`with_bits` adds each letter's information, for a strategy that ranks by it."""
    summary = advice.summary
    sections = [
        _board(advice, words),
        _question(summary),
        _verdict(advice, summary),
        _answers(advice, summary, words),
        _unlisted(advice, summary, words),
        _slots(advice, summary, words),
        _letters(advice, with_bits),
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
    if advice.understood not in ("", advice.clue):
        yield from _wrapped(f"Read as: {advice.understood}")
    if advice.not_understood:
        yield from _wrapped(f"Not understood: {advice.not_understood}")


def _question(summary: Summary) -> Iterator[str]:
    if summary.question:
        yield from (_styled(line, _BOLD, _YELLOW) for line in _wrapped(summary.question))


def _verdict(advice: Advice, summary: Summary) -> Iterator[str]:
    if advice.letter is None:
        yield "No letter is left to guess." if advice.board.blanks else "No blank is left."
        return
    hit = percent(advice.letters[0].hit)
    lead = "If the board is right, guess" if summary.question else "Guess"
    yield f"{lead} {_styled(advice.letter, _BOLD, _GREEN)}: {hit} to be there"
    if advice.win_chance == 0:
        yield from _wrapped("No life is left; --lives gives more.")
    elif summary.win_chance is not None:
        condition = " if the word is listed" if summary.win_if_listed else ""
        proof = "proven best" if advice.proven else "the best found"
        yield from _wrapped(f"Chance to win{condition}: {percent(summary.win_chance)} ({proof})")


def _answers(advice: Advice, summary: Summary, words: WordList) -> Iterator[str]:
    noun = "reading" if summary.is_phrase else "word"
    if summary.count == 0:
        yield f"No listed {noun} fits."
    elif summary.count == 1 and advice.solution is not None:
        solution = _styled(words.spelling(advice.solution), _BOLD, _GREEN)
        yield f"The only listed {noun} that fits is {solution}."
    else:
        yield from _likeliest(advice, summary, words)
    if summary.hidden:
        yield from _wrapped(hidden_notice(summary.hidden, noun))


def _likeliest(advice: Advice, summary: Summary, words: WordList) -> Iterator[str]:
    noun = "reading" if summary.is_phrase else "word"
    chances = summary.chances[:_ANSWERS] if summary.is_phrase else summary.chances
    if summary.count is None:
        yield "Likeliest readings:" if summary.is_phrase else "Likeliest answers:"
    else:
        yield counted(summary.count, f"{noun} fits", f"{noun}s fit") + (":" if chances else ".")
    for rank, (answer, chance) in enumerate(chances[:_ANSWERS]):
        first, *rest = _wrapped(words.spelling(answer), indent=6)
        yield f"{percent(chance):>4}  {_styled(first.lstrip(), *[_BOLD] * (not rank))}"
        yield from rest
    if others := [words.spelling(word) for word, _ in chances[_ANSWERS:]]:
        is_cut = summary.count is None or advice.count - advice.hidden > len(chances)
        lines = _wrapped(", ".join(others) + ", ..." * is_cut, indent=6)
        yield from (_styled(line, _DIM) for line in lines)


def _unlisted(advice: Advice, summary: Summary, words: WordList) -> Iterator[str]:
    if summary.unlisted is not None and advice.count:
        subject = "a word" if advice.slots else "the word"
        yield from _wrapped(f"Chance that {subject} is in no list: {percent(summary.unlisted)}")
    if summary.guesses:
        yield from _wrapped(f"Guesses from spelling alone: {_guesses(summary.guesses, words)}")


def _slots(advice: Advice, summary: Summary, words: WordList) -> Iterator[str]:
    """Word by word, while no reading of the whole phrase stands out."""
    each = zip(advice.slots, summary.slot_guesses, strict=True)
    unfinished = [(slot, guesses) for slot, guesses in each if "_" in slot.pattern]
    if summary.answer is not None or not unfinished:
        return
    width = max(len(slot.pattern) for slot, _ in unfinished) + 2
    for slot, guesses in unfinished:
        first, *rest = _wrapped(_slot_words(slot, guesses, words), indent=width)
        yield _styled(slot.pattern.ljust(width), _BOLD) + first.lstrip()
        yield from rest


def _slot_words(slot: Slot, guesses: list[str], words: WordList) -> str:
    shown = slot.words[:_SLOT_WORDS]
    listed = ", ".join(shown + ["..."] * (slot.count > len(shown))) if shown else "no listed word"
    return f"{listed}; guesses: {_guesses(guesses, words)}" if guesses else listed


def _letters(advice: Advice, with_bits: bool) -> Iterator[str]:
    if advice.letter is None:
        return
    best, *others = advice.letters[:_LETTERS]
    width = min(_BAR, columns() - 21)
    mark = "━" if is_unicode() else "#"
    yield _styled("letter  there" + "   bits of information" * with_bits, _DIM)
    for odds in [best, *(odds for odds in others if odds.hit)]:
        figures = f"{odds.letter:<6}{percent(odds.hit):>7}" + f"{odds.bits:>7.3f}" * with_bits
        bar = _styled(mark * round(odds.hit * width), _GREEN if odds is best else _CYAN)
        yield f"{_styled(figures, *[_BOLD] * (odds is best))} {bar}".rstrip()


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
