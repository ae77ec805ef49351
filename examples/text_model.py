"""Scores a text model at Hangman: `python text_model.py games.jsonl`.

`ask_model` stands in for your model's client. Each game is written down as it ends, so a run that
fails halfway loses nothing.
"""

import json
import re
import sys

import hangwise

PROMPT = """We are playing Hangman with an English word.
The board is: {pattern}
These letters have been played: {guessed}
Which letter next? End your reply with it in square brackets, like [E]."""


def ask_model(prompt: str) -> str:
    """Replace this. It takes the commonest letter that the prompt does not list as played."""
    played = prompt.splitlines()[2].partition(": ")[2]
    letter = next(c for c in "eaiorntslcudpmhgbfywkvxzjq" if c not in played)
    return f"A common letter seems best. My guess: [{letter.upper()}]"


def read_reply(reply: str) -> str:
    """The last guess in brackets, or else the last letter that stands alone, as in `**E**.`"""
    bracketed = re.findall(r"\[\W*([^\W\d_]+)\W*\]", reply)
    alone = re.findall(r"(?<![\w'’])([^\W\d_])(?![\w'’])", reply)
    return str((bracketed or alone or [reply.strip(' .!*`"\n')])[-1]).lower()


def model(board: hangwise.Board, candidates: list[str]) -> str:
    prompt = PROMPT.format(pattern=" ".join(board.pattern), guessed=" ".join(board.guessed))
    return read_reply(ask_model(prompt))


if __name__ == "__main__":
    with open(sys.argv[1], "w", encoding="utf-8") as log:
        result = hangwise.bench(
            strategies=model,
            secrets=hangwise.WordList.english().select(familiar=True, lengths=range(5, 11)),
            sample=50,
            unaided=True,
            play_on=False,
            on_game=lambda game: print(json.dumps(game.to_dict()), file=log, flush=True),
        )
    score = result.strategies["model"]
    print(f"won {score.won} of {score.games}, with {score.senseless} senseless replies")
