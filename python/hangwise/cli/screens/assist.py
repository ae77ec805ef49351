"""What `assist` shows."""

from __future__ import annotations

from rich.text import Text

from ... import Advice, Assistant, Board, Solver, Status, Summary, WordList, letter_places
from ...display import counted, percent
from .screen import Screen
from .widgets import (
    GOOD,
    NOTICE,
    QUIET,
    board_text,
    heading,
    house_rules,
    in_a_line,
    labelled,
    lives_text,
    misses_text,
    said,
)

KEYS = "Answer with positions (2 4), no, or the new board. Also: undo, help, quit."
REPLIES = [
    ("2 4", "the letter is at these positions; also: 3rd, first and last"),
    ("no", "it is not in the word"),
    ("_e_e_", "the new board, or the whole word"),
    ("t 1", "you played t instead; also: t no"),
    ("a 6", "for a letter played before: the right answer; also: a no, a also 6"),
    ("length 8", "the host miscounted; for a phrase: length 3 5 4"),
    ("fix BOARD", "the whole board as it should be"),
    ("lion", "one word of a phrase; as its second word: 2 lion"),
    ("not WORD", "a whole word, or one word of a phrase, was wrong"),
    ("clue TEXT", "what you were told about the secret; clue alone drops it"),
    ("done", "the word named is right"),
    ("undo", "take back the last answer"),
    ("quit", "stop"),
]

_SHOWN_WORDS = 6
_SHOWN_READINGS = 4
_SHOWN_LETTERS = 5
_SHOWN_CLUE = 100


def show_advice(screen: Screen, assistant: Assistant, solver: Solver, message: Text) -> None:
    board, advice, words = assistant.board, assistant.advice, solver.words
    hearts = screen.redraws and screen.width >= 40
    state = [
        ("Lives", lives_text(assistant.lives_left, solver.lives, hearts=hearts)),
        ("Missed", misses_text(board, board.missed, words)),
        *house_rules(board),
        *([("Clue", _clue(assistant.clue, advice))] if assistant.clue else []),
    ]
    summary = advice.summary
    suggestion = _suggestion(advice, summary)
    facts = [*_odds(advice, summary, words), *_understanding(advice)]
    pattern = _cell_by_cell(board.pattern, words)
    remarks = [remark for remark in (*_remarks(assistant, summary, words), message) if remark]
    asked = _question(summary)
    if not screen.redraws:
        shown = board_text(pattern, numbered=True)
        lines = [in_a_line([fact]) for fact in facts]
        screen.print("", shown, *asked, in_a_line(state), *lines, *remarks, suggestion)
        return
    shown = board_text(pattern, screen.width, numbered=True)
    closing = [*remarks, suggestion, said(KEYS, QUIET)]
    screen.draw(
        [heading("assist"), "", shown, "", *asked, labelled([*state, *facts]), "", *closing],
        [shown, "", *asked, labelled([*state, *facts[:2]]), "", *closing],
        [shown, *asked, labelled(state), *remarks, suggestion],
    )


def _question(summary: Summary) -> list[Text]:
    """What to ask the host, and what to type if that shows a mistake."""
    if summary.mistake is None or summary.question is None:
        return []
    mistake, question = summary.mistake, summary.question
    if mistake["kind"] == "answer":
        places = " ".join(map(str, mistake["positions"])) or "no"
        question += f" If so, type: {mistake['letter']} {places}"
    elif not summary.is_phrase:
        question += f" Or type: fix {mistake['word']}"
    return [said(question, f"bold {NOTICE}")]


def _cell_by_cell(pattern: str, words: WordList) -> str:
    """As its language writes it, unless that joins letters, each of which has a number."""
    written = words.display(pattern)
    return written if len(written) == len(pattern) else pattern


def show_help(screen: Screen) -> None:
    screen.print("", labelled(REPLIES), "")


def show_ending(screen: Screen, assistant: Assistant, words: WordList) -> None:
    board = assistant.board
    if board.blanks:
        missed = f", missed: {' '.join(board.missed)}" if board.missed else ""
        screen.print(said(f"Stopped at {board.pattern}{missed}"))
        return
    misses = counted(board.misses, "miss", "misses")
    word = said(
        words.spelling(assistant.advice.solution or words.display(board.pattern)), f"bold {GOOD}"
    )
    late = ": too many to win" if assistant.status is Status.LOST else ""
    screen.print(Text.assemble("The word is ", word, f", found with {misses}{late}."))
    if question := assistant.advice.summary.question:
        screen.print(said(question, NOTICE))


def correction_notice(before: Board, after: Board) -> Text:
    if after == before:
        return said("That is what I had.", NOTICE)
    lives = before.misses - after.misses
    back = f", and {counted(lives, 'life comes', 'lives come')} back" if lives > 0 else ""
    return said(f"Corrected{back}. To take that back, type undo.", NOTICE)


def first_notice(advice: Advice) -> Text:
    """For a board that shows only its ends. Later in a game, that is what the answers were."""
    return _loose_notice(advice) if advice.loose and advice.count else Text()


def _loose_notice(advice: Advice) -> Text:
    flags = f"--given {advice.loose} or --crossword"
    return said(f"If a shown letter may hide in a blank too, start with {flags}.", NOTICE)


def _clue(clue: str, advice: Advice) -> Text:
    shown = said(_shortened(clue), "cyan")
    return shown if advice.clue else shown.append(" (it tells the solver nothing)", NOTICE)


def _understanding(advice: Advice) -> list[tuple[str, Text]]:
    rows = []
    if advice.understood not in ("", advice.clue):
        rows.append(("Read as", said(_shortened(advice.understood))))
    if advice.not_understood:
        rows.append(("Not understood", said(_shortened(advice.not_understood), NOTICE)))
    return rows


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_CLUE else f"{text[:_SHOWN_CLUE]}..."


def _odds(advice: Advice, summary: Summary, words: WordList) -> list[tuple[str, Text]]:
    facts = []
    if summary.is_phrase:
        chances = summary.chances[:_SHOWN_READINGS]
        answers = [f"{words.spelling(text)} {percent(chance)}" for text, chance in chances]
    else:
        answers = [words.spelling(word) for word, _ in summary.chances[:_SHOWN_WORDS]]
        answers += ["..."] * (advice.count - advice.hidden > len(answers) > 0)
    if answers:
        facts.append(("Likeliest", said(", ".join(answers))))
    if summary.count is not None:
        hidden = f" ({summary.hidden:,} offensive, hidden)" if summary.hidden else ""
        facts.append(("Fitting", Text(f"{summary.count:,} listed{hidden}")))
    if summary.unlisted is not None:
        guesses = ", ".join(map(words.display, summary.guesses))
        chance = f"{percent(summary.unlisted)} likely"
        facts.append(("Unlisted", said(f"{chance}; guesses: {guesses}" if guesses else chance)))
    likeliest = sorted(advice.letters, key=lambda odds: -odds.hit)[:_SHOWN_LETTERS]
    if hits := [f"{odds.letter} {percent(odds.hit)}" for odds in likeliest if odds.hit]:
        facts.append(("Letters", said(", ".join(hits))))
    return facts


def _remarks(assistant: Assistant, summary: Summary, words: WordList) -> list[Text]:
    advice, board, remarks = assistant.advice, assistant.board, []
    if assistant.status is Status.LOST:
        remarks.append(said("No life is left. Answer on to find the word all the same.", NOTICE))
    if advice.solution and summary.count == 1:
        word = said(words.spelling(advice.solution), f"bold {GOOD}")
        remarks.append(Text.assemble("The only fit is ", word, ". If that is it, type done."))
    elif reading := summary.answer:
        word = said(words.spelling(reading), f"bold {GOOD}")
        remarks.append(Text.assemble("It is probably ", word, ". If that is it, type done."))
    elif summary.count == 0 and summary.mistake is None:
        remarks.append(said("No listed word fits. To correct an answer, see help.", NOTICE))
    if advice.loose and not advice.count:
        remarks.append(_loose_notice(advice))
    if board.free and board.blanks == len(letter_places(board.pattern)):
        how = "type the board, or each with its positions"
        remarks.append(said(f"If any of the free letters shows, {how}.", NOTICE))
    return remarks


def _suggestion(advice: Advice, summary: Summary) -> Text:
    if advice.letter is None:
        return said("Every letter of the list has been tried.", NOTICE)
    odds = f"{percent(advice.letters[0].hit)} to hit"
    if summary.win_chance:
        odds += (
            f", {percent(summary.win_chance)} to win" + " if it is listed" * summary.win_if_listed
        )
    return Text.assemble("Try ", said(advice.letter, "bold cyan"), f": {odds}.")
