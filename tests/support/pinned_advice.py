"""Advice on boards of every kind, pinned to the last bit, for any platform to compare with.

After a deliberate change to the advice, write the file again:

    .venv/bin/python tests/support/pinned_advice.py
"""

import hashlib
import json
import random
from functools import cache
from pathlib import Path

from hangwise import Board, Solver, WordList

FILE = Path(__file__).parents[1] / "engine" / "pinned_advice.jsonl"
OWN_WORDS = {"apple": 5, "bread": 3, "chair": 1, "dread": 2, "melee": 1, "treat": 4, "ice cream": 2}
LETTERS_PLAYED = (0, 2, 4, 7)

# Each kind has its solver's settings, and secrets with their clues.
KINDS = {
    "word": ({}, dict.fromkeys(["jazz", "otter", "window", "kitchen", "umbrella", "x-ray"])),
    "entropy": ({"strategy": "entropy"}, dict.fromkeys(["quiz", "garden", "thermometer"])),
    "safe": ({"strategy": "safe"}, dict.fromkeys(["fox", "pillow", "strawberry"])),
    "cautious": ({"strategy": "cautious=2"}, dict.fromkeys(["lamp", "captain"])),
    "balanced": ({"strategy": "balanced"}, dict.fromkeys(["dolphin", "notebook"])),
    "unlisted": (
        {"unknown": 1},
        dict.fromkeys(["blorp", "snarfle", "unfrobbing", "quizzification"]),
    ),
    "phrase": ({}, dict.fromkeys(["the lion king", "don't look now", "a cup of blorpy tea"])),
    "clue": ({}, {"zebra": "animal", "violin": "you play it with a bow", "carrot": "vegtable"}),
    "clue on a phrase": ({}, {"star wars": "film", "fish and chips": "food"}),
    "clue on spelling": ({}, {"bat": "rhymes with cat", "zebra": "an animal beginning with z"}),
    "name": ({}, {"squirtle": "a Pokémon", "olivia": "a girl's name"}),
    "given": ({}, dict.fromkeys(["elephant", "banana", "level playing field"])),
    "free": ({}, dict.fromkeys(["lantern", "wheel of fortune"])),
    "wrong answer": ({}, dict.fromkeys(["elephant", "giraffe", "calendar", "happy birthday"])),
    "misspelling": ({}, dict.fromkeys(["seperate", "definately", "girafe"])),
    "own list": ({"words": "own"}, dict.fromkeys(["bread", "melee", "ice cream", "break"])),
    "German": ({"words": "de"}, {"hund": "ein Tier", "straße": None, "guten morgen": None}),
    "Russian": ({"words": "ru"}, {"собака": "животное", "молоко": None}),
    "French": ({"words": "fr"}, {"éléphant": "animal", "pomme de terre": None}),
    "Italian": ({"words": "it"}, {"l'aragosta": None, "la casa di carta": None}),
    "Spanish": ({"words": "es"}, {"niño": None, "manzana": "fruit"}),
    "Polish": ({"words": "pl"}, {"żółw": "zwierzę"}),
    "Dutch": ({"words": "nl"}, {"fiets": None}),
    "Portuguese": ({"words": "pt"}, {"coração": None}),
}


@cache
def solver_for(kind):
    settings = dict(KINDS[kind][0])
    name = settings.pop("words", "en")
    return Solver(WordList(OWN_WORDS) if name == "own" else WordList.for_language(name), **settings)


def answer(case):
    """The letter, for a reader, and a digest of all the rest. JSON keeps every bit of a float."""
    advice = solver_for(case["kind"]).suggest(Board(**case["board"]), clue=case["clue"])
    whole = json.dumps(advice.to_dict(), sort_keys=True).encode()
    return {"letter": advice.letter, "digest": hashlib.sha256(whole).hexdigest()[:16]}


def boards(kind, secret):
    """A game at several stages, whose letters are hits two times in three."""
    words, dice = solver_for(kind).words, random.Random(secret)
    key = words.key(secret)
    hits = sorted(filter(str.isalpha, set(key)))
    misses = [letter for letter in words.alphabet if letter not in hits]
    denied = hits.pop(dice.randrange(len(hits))) if kind == "wrong answer" else ""
    if denied:
        key = key.replace(denied, "ж")  # A letter that is never played keeps those places blank.
    given, free = key[0] * (kind == "given"), "rstlne" * (kind == "free")
    pattern = given + "".join(
        cell if cell in free or not cell.isalpha() else "_" for cell in key[len(given) :]
    )
    board = Board(pattern, denied, given=given, free=free)
    for played in range(max(LETTERS_PLAYED) + 1):
        if played in LETTERS_PLAYED:
            yield board
        letters = hits if hits[1:] and played % 3 != 1 else misses
        board = board.after(letters.pop(dice.randrange(len(letters))), key)


def main():
    cases = [
        {"kind": kind, "board": {k: v for k, v in board.to_dict().items() if v}, "clue": clue}
        for kind, (_, secrets) in KINDS.items()
        for secret, clue in secrets.items()
        for board in boards(kind, secret)
    ]
    lines = (json.dumps(case | answer(case), ensure_ascii=False) + "\n" for case in cases)
    FILE.write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
