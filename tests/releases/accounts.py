"""What the installed hangwise says of a value, in terms that every release understands."""

import hashlib
import json

from gymnasium.error import ResetNeeded

import hangwise
from hangwise import Assistant, Board, Hangman, Solver, Status, WordList
from hangwise.env import HangmanEnv

FIELDS = {
    "Advice": "board letter letters certain count solution hidden unlisted guesses slots "
    "win_chance proven",
    "Batched": "size",
    "BenchResult": "strategies lives host",
    "Board": "pattern missed denied guessed blanks",
    "HardWord": "word misses guesses",
    "LetterOdds": "letter hit bits",
    "Mistake": "word chance kind letter positions board spelling finish",
    "Optimum": "length words weight value lower upper proven letter",
    "Rates": "win_rate mean_guesses mean_misses",
    "Rating": "word misses survives harder_than",
    "ReadReport": "source format encoding duplicates skipped warnings",
    "Replay": "length words value claimed",
    "Score": "games won guesses misses worst weighted interval win_rate",
    "Slot": "pattern count words guesses unlisted",
    "SolveInterrupted": "result",
    "SolveResult": "objective lives results tree",
    "Step": "letter hit pattern candidates",
    "StrategyScore": "games won guesses misses worst weighted interval by_length hardest",
    "Summary": "mistake question is_phrase answer chances count hidden win_chance unlisted guesses",
    "Trace": "secret steps guesses misses won",
    "Turn": "guess outcome pattern chance advised advised_chance words_before words_after",
    "VerifyResult": "ok objective results word reason",
    "View": "pattern display missed guessed denied given free lives lives_left status category "
    "hint secret",
}


def account(value):
    """The value's content as plain data. A game is played to its end for that."""
    kind = next(base.__name__ for base in type(value).__mro__ if base.__name__[0] != "_")
    if isinstance(value, dict):
        return {str(key): account(each) for key, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [account(each) for each in value]
    if isinstance(value, float):
        return float(f"{value:.9g}")
    if value is None or isinstance(value, str | int):
        return json.loads(json.dumps(value))
    if kind in FIELDS:
        content = {name: getattr(value, name) for name in FIELDS[kind].split()}
        if kind == "Advice":
            content["words"] = _in_brief(value.words())
    elif isinstance(value, Exception):
        content = {"message": str(value)}
    else:
        content = next(tell(value) for base, tell in _TELLERS if isinstance(value, base))
    return {"class": kind, **account(content)}


def _in_brief(words):
    digest = hashlib.sha256("\n".join(words).encode()).hexdigest()[:12]
    return " ".join(words) if len(words) <= 8 else f"{len(words)} words, {digest}"


def _position(game):
    board = game.board
    facts = (board.pattern, board.missed, ",".join(board.denied), game.lives_left, game.status)
    return " | ".join(map(str, (*facts, _in_brief(game.candidates))))


def _game(game):
    told = {name: getattr(game, name) for name in ("length", "lives", "guessed", "missed")}
    told |= {"position": _position(game), "redacted": game.redacted, "secret": game.reveal()}
    told["reviewed"] = [
        f"{turn.guess} {turn.outcome} {turn.pattern} {turn.words_after}"
        for turn in hangwise.review(game, Solver(game.words, strategy="count", unknown=0))
    ]
    told["play"] = []
    while game.status is Status.PLAYING:
        letter = next_letter(game)
        told["play"].append(f"{letter} {game.guess(letter)} | {_position(game)}")
    return told | {"ending": game.reveal(), "changes": getattr(game, "changes", None)}


def next_letter(game):
    """A letter of the secret or of a rival to it, so that a game has both hits and misses."""
    shown = game.board.pattern
    for word in (*game.candidates[-1:], game.reveal()):
        # A Korean syllable is played as several letters.
        letters = word if len(word) == len(shown) else game.words.key(word)
        for letter, cell in zip(letters, shown, strict=False):
            if cell == "_" and letter.lower() not in game.guessed:
                return letter.lower()
    raise AssertionError(f"nothing is left to guess in {game!r}")


def _is_built_in(words):
    return words.language == "en" and len(words) > 100_000


def _word_list(words):
    told = {"language": words.language, "accents": words.accents, "weighted": words.weighted}
    if _is_built_in(words):  # It is pickled by name, and so may have grown.
        return told | {"built in": True}
    entries = [f"{word}:{words.weight(word):.9g}:{words.hint(word)}" for word in words]
    return told | {"entries": _in_brief(entries), "report": words.report}


def _solver(solver):
    strategy = getattr(solver.strategy, "__name__", solver.strategy)
    told = {"words": solver.words, "strategy": strategy, "lives": solver.lives}
    if not _is_built_in(solver.words):
        advice = solver.suggest(Board("_" * len(list(solver.words)[-1].split()[0])))
        told |= {"letter": advice.letter, "candidates": _in_brief(advice.words())}
    return told


def _assistant(assistant):
    told = {"advice": assistant.advice, "lives": assistant.lives_left, "status": assistant.status}
    assistant.answer("q")
    told["boards"] = [assistant.board]
    while assistant.undo():
        told["boards"].append(assistant.board)
    return told


def _series(series):
    told = {"lives": series.lives, "won": series.won, "lost": series.lost, "solver": series.solver}
    if getattr(series, "players", None):
        told |= {"scores": series.scores, "turn": series.turn, "board": series.game.board}
    return told | {"next lives": series.new_game().lives}


def _environment(environment):
    told = {name: getattr(environment, name) for name in ("words", "alphabet", "lives")}
    try:
        told["play"] = [environment.render()]
    except ResetNeeded:
        told["play"] = [environment.reset(seed=2)[1]["board"]]
    over = False
    while not over:
        action = environment.action_masks().tolist().index(1)
        seen, reward, over, _, info = environment.step(action)
        told["play"].append([seen["pattern"].tolist(), reward, environment.render()])
    return told | {"secret": info["secret"], "next game": environment.reset()[1]["board"]}


_TELLERS = [
    (HangmanEnv, _environment),
    (Hangman, _game),
    (WordList, _word_list),
    (Solver, _solver),
    (Assistant, _assistant),
    (hangwise.Series, _series),
]
