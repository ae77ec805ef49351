"""The lists that a release's files were saved on, and a host and a strategy of a user's own.

Saved files name what is here: add to it, but change nothing.
"""

import contextlib
import tempfile
from functools import cache
from pathlib import Path

from hangwise import Hangman, Solver, WordList

OWN = {"cat": 3, "cap": 1, "cod": 1, "owl": 1, "Bread": 2, "dread": 1, "tread": 1, "wreck": 0.5}
OWN |= {"trust": 1, "treat": 4, "star wars": 2, "star maps": 1, "x-ray": 1, "café": 1}
HINTED = "word,hint\nbread,baked\ndread,fear\ntread,step\ntreat,a sweet\nwreck,sunk\ntrust,faith\n"
# Among them are words that only final forms, vowel marks, hamza, ё or й tell apart.
IN_OTHER_LETTERS = {
    "he": ("he", "keep", "מלחים מלכים מלחימ ילדים ספרים שולחן מכונה עולמם שלום מים"),
    "ar": ("ar", "keep", "كَتَبَ كُتُب كتاب كاتب أمير امير إمام آمال مكتب أسد سلام"),
    "ar-folded": ("ar", "fold", "كَتَبَ كُتُب كتاب كاتب أمير امير إمام آمال مكتب أسد سؤال"),
    "ru-folded": ("ru", "fold", "герой герои чайка майка зайка ёжики актёр берёг берег мой"),
    "ro": ("ro", "keep", "ştiri știre țară ţinta școală şapte carte munte"),
    "es": ("es", "fold", "alto/a E.T. niño/a señor árbol campo playa"),
    "ko": ("ko", "keep", "강아지 고양이 호랑이 원숭이 코끼리 고구마 자동차 사과 사자"),
}
COMMON = {"de": None, "he": None, "ar": "fold", "ru": "fold"}
LISTS = [
    "own",
    "own-hinted",
    *(f"own-{name}" for name in IN_OTHER_LETTERS),
    "built-in",
    "built-in-uniform",
    *(f"common-{code}" for code in COMMON),
]


@cache
def word_list(name):
    """The list as a program would make it, under whichever release is installed."""
    kind, _, which = name.partition("-")
    if kind == "common":
        return WordList.for_language(which, accents=COMMON[which])
    if kind == "built":
        return WordList.english().uniform() if "uniform" in which else WordList.english()
    if which == "hinted":
        return _loaded(HINTED)
    if which:
        language, accents, words = IN_OTHER_LETTERS[which]
        return WordList(words.split(), language=language, accents=accents)
    return WordList(OWN)


def safe_solver(name):
    return Solver(word_list(name), strategy="safe", lives=4)


def report_with_parts():
    return _loaded('{"words": ["cat", "owl"], "banned_words": ["drat"]}', "words.json").report


def _loaded(text, name="words.csv"):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(name).write_text(text)
        return WordList.load(name)


class Fickle(Hangman):
    """Takes another word at random for each letter, and counts them."""

    changes = 0

    def secret_for_letter(self, letter, secret):
        self.changes += 1
        return self.choose(self.candidates)


def last_letter(board, candidates):
    return next(letter for letter in reversed(candidates[0]) if letter not in board.guessed)


def last_letters(boards, candidates):
    return [last_letter(board, words) for board, words in zip(boards, candidates, strict=True)]
