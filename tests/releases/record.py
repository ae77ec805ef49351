"""Records a release: its interface, files that it saved, and what it said of each of them.

Install the release, with httpx and its extras `gym`, `languages` and `web`, in an environment of
its own. Then, in tests/:

    that/environment/bin/python -m releases.record

This writes a folder named for the version. Once committed, that folder is never edited.
"""

import base64
import json
import lzma
import pickle
from collections import Counter
from pathlib import Path

import hangwise
from hangwise import DishonestHangman, Hangman, HonestHangman, MinimaxHangman, Solver
from hangwise.env import HangmanEnv

from . import interface
from .accounts import account, next_letter
from .samples import (
    LISTS,
    Fickle,
    last_letter,
    last_letters,
    report_with_parts,
    safe_solver,
    word_list,
)

HOSTS = [HonestHangman, DishonestHangman, MinimaxHangman, Fickle]
# Secrets, and guesses at them, that turn on one of the release's rules. A space marks a whole word.
SPECIAL_GAMES = {
    "own": {
        "joined phrase": ("star wars", ["s", " starwars", "a", " star maps", "e"]),
        "joined hyphen": ("x-ray", [" xray", "r"]),
        "wrong length": ("bread", [" cat", "e", " breads"]),
        "unlisted": ("Zebra", ["e", "t", " hello"]),
        "won by a word": ("treat", ["t", " trust", " treat"]),
        "lost": ("owl", [*"abcdefghi"]),
    },
    "own-he": {"final form": ("מלחים", ["מ", "ן", " מלחימ"]), "both": ("עולמם", ["ם", "נ", "ן"])},
    "own-ar": {"vowel marks": ("كَتَبَ", ["ك", "ا"]), "hamza": ("أمير", ["ا", "م", "إ"])},
    "own-ar-folded": {"vowel marks": ("كَتَبَ", ["ك", "ا"]), "hamza": ("إمام", ["ا", "ب"])},
    "own-ru-folded": {"short i": ("чайка", ["и", "ё"]), "yo": ("актёр", ["е", "й"])},
    "own-ko": {
        "syllables": ("고양이", ["ㅇ", "ㅏ", " 호랑이"]),
        "a syllable as a guess": ("고양이", ["고", "쿠"]),
    },
    "own-ro": {"cedilla": ("școală", ["ş", "ţ"])},
    "own-es": {"slash": ("alto/a", ["a", "e"]), "dots": ("E.T.", ["e"])},
    "built-in": {"joined phrase": ("star wars", ["s", " starwars", "a", "e"])},
    "common-de": {
        "umlaut": ("Straßenbäume", ["a", "s", "ö"]),
        "double s": ("Fußball", ["a", " FUSSBALL"]),
    },
    "common-he": {"final form": ("מלחים", ["מ", "ן", "י"])},
    "common-ar": {"hamza": ("إمام", ["ا", "ب"])},
    "common-ru": {"short i": ("чайка", ["и", "ё", "а"])},
}


def games(name):
    words = word_list(name)
    length = {"own-ko": 7, "own-ar": 4, "own-ar-folded": 4}.get(name, 5 if "own" in name else 9)
    for seed, host in enumerate(HOSTS):
        game = host(words, length=length, lives=9, seed=seed)
        for _ in range(1 if "own" in name else 4):
            game.guess(next_letter(game))
        if rivals := [word for word in game.candidates if word != game.reveal()]:
            game.guess_word(rivals[0])
        yield host.__name__, game
        if name == "own-hinted":
            game = host(words, seed=seed)
            game.guess("e")
            game.hint()
            game.guess("z")
            yield f"{host.__name__} after a hint", game
    if name in ("own", "built-in", "common-de"):
        for host, give in zip(HOSTS, ("first", "ends", "vowels"), strict=False):
            game = host(words, length=length, lives=9, seed=4, give=give)
            yield f"{host.__name__} giving {give}", game
        game = DishonestHangman(words, length=length, lives=9, seed=5)
        game.category()
        yield "after the category", game
    if name == "own":
        yield "a range of lengths", DishonestHangman(words, length=range(3, 6), lives=9, seed=6)
        game = HonestHangman(words, word="ladder", hint="Two ladders lean", category="tools")
        game.hint()
        yield "a typed secret with its hint", game
    yield "not begun", DishonestHangman(words, length=length, lives=3, seed=7)
    for title, (secret, guesses) in SPECIAL_GAMES.get(name, {}).items():
        game = HonestHangman(words, word=secret, lives=9, seed=1)
        for guess in guesses:
            if game.status == "playing":
                game.guess_word(guess[1:]) if guess[0] == " " else game.guess(guess)
        yield title, game


def trees(name):
    words = word_list(name)
    if "own" in name:
        for objective in ("wins", "misses", "guesses", "worst")[: 4 if name == "own" else 2]:
            yield objective, hangwise.solve(words, objective=objective, lives=2).tree
        if name == "own":
            yield "equilibrium", hangwise.solve(words, objective="equilibrium", lives=1).tree
    else:
        counts = Counter(map(len, words))
        length = max(length for length, count in counts.items() if count >= 5)
        yield "a length", hangwise.solve(words, objective="misses", lengths=length).tree
    game = DishonestHangman(words, length=None if "own" in name else 6, seed=2)
    while len(game.candidates) > 12 or not game.guessed:
        game.guess(next_letter(game))
    yield "a board", hangwise.solve(words, objective="guesses", board=game.board).tree


def series(name):
    rounds = hangwise.Series(word_list(name), host="dishonest", length=5, lives=2, seed=3)
    account(rounds.new_game())
    return rounds


def teams(name):
    rounds = hangwise.Series(word_list(name), players=["Red", "Blue"], length=5, lives=6, seed=3)
    game = rounds.new_game()
    rounds.play(next_letter(game))
    return rounds


def corrected_assistant(solver):
    assistant = hangwise.Assistant(5, solver=solver, clue="food")
    assistant.answer("a")
    assistant.answer("r", [2])
    assistant.deny("trust")
    assistant.correct("a", [4])
    return assistant


def values(name):
    """Something of every public class on one list, and on the others what holds a list."""
    words = word_list(name)
    if name.startswith("common"):
        # Such a pickle holds the whole list, so a small part has to do.
        yield "WordList", words.select(lengths=2)
        return
    yield from games(name)
    yield "WordList", words
    yield "Solver", (solver := safe_solver(name))
    yield "Board", dict(games(name))["DishonestHangman"].board
    if name in ("own", "built-in"):
        yield "Advice", hangwise.suggest("_rea_", "s", words=words)
        assistant = hangwise.Assistant("_read", solver=solver)
        assistant.answer("z")
        assistant.deny("bread")
        yield "Assistant", assistant
        yield "Series", series(name)
        yield "Series with players", teams(name)
        yield "Advice with a clue", hangwise.suggest("c__", words=words, clue="pet", given="c")
        yield "Assistant with a clue", hangwise.Assistant(5, solver=solver, clue="food")
    if name == "own":
        yield from _results(words)
        yield from _environments(words)


def _environments(words):
    yield "HangmanEnv not begun", HangmanEnv(words, length=3, lives=2, render_mode="ansi")
    environment = HangmanEnv(words, host="dishonest", length=5, give="first", render_mode="ansi")
    environment.reset(seed=1)
    for letter in "zez":
        environment.step(environment.alphabet.index(letter))
    yield "HangmanEnv", environment


def _results(words):
    phrase = hangwise.suggest("c__ _read", words=words, unknown=0.1)
    game = hangwise.trace("cap", Solver(words, strategy=last_letter))
    bench = hangwise.bench(words, strategies=["safe", last_letter], lengths=5, sample=5, hardest=1)
    score = bench.strategies["safe"]
    solved = hangwise.solve(words, lengths=3, lives=1)
    verified = hangwise.verify(solved.tree, words)
    turn = hangwise.review(dict(games("own"))["wrong length"])[1]
    results = [phrase.slots[0], phrase.letters[0], game, game[0], bench, score, score.weighted]
    results += [score.by_length[5], score.hardest[0], solved, solved.results[0], verified]
    results += [verified.results[0], hangwise.SolveInterrupted(solved), turn, turn.outcome]
    results += [hangwise.Status.WON, hangwise.WordList(["cat", "cat", "?"]).report]
    results += [getattr(hangwise, name)("why") for name in hangwise.__all__ if "Error" in name]
    results += [hangwise.rate("cap", words), hangwise.Batched(last_letters, size=8)]
    results += [dict(games("own"))["unlisted"].view()]
    mistaken, report = hangwise.suggest("bre_d", "a", words=words), word_list("own-hinted").report
    results += [mistaken.mistakes[0], mistaken.summary]
    results += [report.entries[1], report.columns[0], report_with_parts().part("words")]
    yield from ((type(result).__name__, result) for result in results)
    yield "Advice on a phrase", phrase
    yield "Solver with a function", Solver(words, strategy=last_letter, lives=None)
    yield "VerifyResult of a failure", hangwise.verify(solved.tree, ["cat", "cub"])


def saved_on(name):
    """Each file, beside what the release says on opening it."""
    words, saved = word_list(name), {}
    for title, game in games(name):
        text = game.to_json()
        saved[f"game: {title}"] = text, account(Hangman.from_json(text, words))
    if name in ("own", "built-in"):
        text = series(name).to_json()
        saved["series: after a game"] = text, account(hangwise.Series.from_json(text, words))
        text = teams(name).to_json()
        saved["series: with players"] = text, account(hangwise.Series.from_json(text, words))
        text = corrected_assistant(safe_solver(name)).to_json()
        opened = hangwise.Assistant.from_json(text, solver=safe_solver(name))
        saved["assistant: after a correction"] = text, account(opened)
    for title, tree in trees(name):
        saved[f"tree: {title}"] = tree, account(hangwise.verify(tree, words))
    for title, value in values(name):
        data = pickle.dumps(value)
        packed = base64.b64encode(lzma.compress(data)).decode()
        saved[f"pickle: {title}"] = packed, account(pickle.loads(data))
    return {title: {"file": file, "said": said} for title, (file, said) in saved.items()}


def write(path, entries):
    """JSON with a line for each entry."""
    lines = (json.dumps({key: each}, ensure_ascii=False)[1:-1] for key, each in entries.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main():
    folder = Path(__file__).parent / hangwise.__version__
    write(folder / "names.json", interface.names())
    write(folder / "flags.json", interface.flags())
    write(folder / "outputs.json", interface.outputs())
    write(folder / "routes.json", interface.routes())
    for name in LISTS:
        write(folder / "saved" / f"{name}.json", saved_on(name))


if __name__ == "__main__":
    main()
