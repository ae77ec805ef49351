"""What `play` shows. Until a game ends, nothing here may depend on who hosts it."""

from __future__ import annotations

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ... import Hangman, HonestHangman, Outcome, Series, Status, Turn, View, WordList, review
from ...display import counted, percent, printable
from .pictures import Picture
from .screen import Screen
from .terminal import is_unicode
from .widgets import (
    BAD,
    GOOD,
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

KEYS = "Type a letter or the whole word, ? for a hint, or quit."

# From this width on, the picture has the facts beside it, and the review all its columns.
_WIDE = 52
# With the gap beside it.
_PICTURE_WIDTH = 15


def tally(series: Series) -> str:
    """The players' scores, or a lone player's wins and losses."""
    if series.players:
        return ", ".join(f"{printable(name)} {score}" for name, score in series.scores.items())
    return f"won {series.won}, lost {series.lost}"


def show_game(
    screen: Screen, series: Series, game: Hangman, picture: Picture, message: Text
) -> None:
    view = game.view()
    if not screen.redraws:
        scores = [("Scores", said(tally(series)))] if series.players else []
        line = in_a_line([*_facts(game, hearts=False), *scores])
        screen.print("", message, board_text(view.display), line)
        return
    wide = screen.width >= _WIDE
    round_number = f"round {series.won + series.lost + 1}"
    title = heading(round_number, tally(series)) if wide else heading(tally(series))
    facts = labelled([*_facts(game, hearts=wide), ("Unused", _unused(game, screen.width))])
    drawn = _drawn(picture, game)
    scene: list[RenderableType] = [_beside(drawn, facts)] if wide else [drawn, facts]
    board = board_text(view.display, screen.width, fresh=_fresh(view, game.guessed[-1:]))
    screen.draw(
        [title, "", *scene, "", board, "", message, said(KEYS, QUIET)],
        [*scene, "", board, "", message],
        [facts, board, message],
    )


def show_ending(screen: Screen, series: Series, game: Hangman, picture: Picture) -> None:
    """The result and the review, which stay in the terminal after the game."""
    if game.status is Status.WON:
        verdict = Text("Solved!" if series.players else "You won!", f"bold {GOOD}")
    else:
        verdict = Text("Out of lives." if series.players else "You lost.", f"bold {BAD}")
    result = Text.assemble(verdict, " ", the_word_was(game))
    score = Text(f"So far: {tally(series)}.", QUIET)
    if screen.redraws and screen.width >= _WIDE:
        screen.print("", _beside(_drawn(picture, game), Text("\n").join([result, score])))
    else:
        screen.print("", result, score)
    turns = review(game, series.solver)
    cheated = not isinstance(game, HonestHangman)
    screen.print("", _review_table(turns, game.words, screen.width, cheated=cheated), "")
    if cheated:
        first = counted(turns[0].words_before, "word")
        screen.print(Text(f"The host was a cheat: it began with {first}, not with a secret."), "")


def the_word_was(game: Hangman) -> Text:
    secret = game.reveal(spelt=True)
    stop = "" if secret.endswith((".", "!", "?")) else "."
    return Text.assemble("The word was ", said(secret, "bold"), stop)


def _fresh(view: View, letter: str) -> str:
    """The forms in which the board shows the last letter guessed."""
    if len(view.display) != len(view.pattern):
        return letter
    cells = zip(view.pattern, view.display, strict=True)
    return "".join(shown for played, shown in cells if played == letter)


def _facts(game: Hangman, *, hearts: bool) -> list[tuple[str, Text]]:
    category = game.view().category
    return [
        *([("Category", said(category, "cyan"))] if category else []),
        ("Lives", lives_text(game.lives_left, game.lives, hearts=hearts)),
        ("Missed", misses_text(game.board, game.missed, game.words)),
        *house_rules(game.board),
    ]


def _unused(game: Hangman, width: int) -> Text:
    """The alphabet, in which each letter keeps its place as others are used up."""
    alphabet, used = game.words.keyboard, game.board.guessed
    gone = Text("·" if is_unicode() else ".", QUIET)
    cells = [gone if letter in used else said(letter) for letter in alphabet]
    half = (len(cells) + 1) // 2
    room = width - len("Category  ") - (_PICTURE_WIDTH if width >= _WIDE else 0)
    rows = [Text(" ").join(cells[:half]), Text(" ").join(cells[half:])]
    return Text("\n" if rows[0].cell_len <= room else " ").join(rows)


def _drawn(picture: Picture, game: Hangman) -> Text:
    return picture.draw(game.board.misses, game.lives, unicode=is_unicode())


def _beside(picture: Text, other: RenderableType) -> Table:
    grid = Table.grid(padding=(0, 4))
    grid.add_column(no_wrap=True, min_width=picture.plain.index("\n"))
    grid.add_column(vertical="middle", overflow="fold")
    grid.add_row(picture, other)
    return grid


def _review_table(turns: list[Turn], words: WordList, width: int, *, cheated: bool) -> Table:
    wide = width >= _WIDE
    columns: dict[str, list[Text]] = {
        "You": [
            _choice(words.display(turn.guess), turn.chance if wide else None) for turn in turns
        ],
        "": [Text(turn.outcome, GOOD if turn.outcome is Outcome.HIT else BAD) for turn in turns],
        "Solver": [_choice(turn.advised, turn.advised_chance if wide else None) for turn in turns],
    }
    if width >= _WIDE - 10 + len(turns[0].pattern):
        columns["Board"] = [said(words.display(turn.pattern)) for turn in turns]
    if cheated:
        title = "Host's words" if wide else "Words"
        columns[title] = [Text(f"{turn.words_after:,}", justify="right") for turn in turns]
    table = Table(box=None, pad_edge=False, header_style=QUIET)
    for title in columns:
        table.add_column(title, overflow="fold")
    for row in zip(*columns.values(), strict=True):
        table.add_row(*row)
    return table


def _choice(guess: str | None, chance: float | None) -> Text:
    odds = "" if chance is None else f" {percent(chance):>4}"
    return Text.assemble(said(guess or "", "bold"), (odds, QUIET))
