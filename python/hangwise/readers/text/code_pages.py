"""Guesses the code page of text that is not Unicode.

charset-normalizer wants running text, and often misreads a short list. So each likely code page
is first scored by how well its letters fit some language, and the library takes what none fits.
"""

import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise

from ...errors import WordListError
from ..alphabets import CODE_PAGES, LETTERS
from ..reading import Reading
from ..report import quoted

_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}+[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]")
# The ISO pages give some bytes to control characters, which no word list holds.
_UNASSIGNED = re.compile("[\\x80-\\x9f\\ufffd]")
_SAMPLE_WORDS = 400
_PUNCTUATION = "’‘“”„«»–—…•€£°¿¡·\xa0"
# Letters that a code page lacks, and the ones that stood in for them.
_STAND_INS = {"ro": str.maketrans("şţŞŢ", "șțȘȚ"), "fa": str.maketrans("يك", "یک")}
_ALSO_CALLED = {"cp1252": "cp1252 (Latin-1)", "iso8859-2": "iso8859-2 (Latin-2)"}
_SAME_LETTERS = {"bs": ("sh",), "hr": ("sh",), "sr": ("sr", "sh"), "nn": ("nb",), "az": ("tr",)}

# Costs are in nats: minus the logarithm of a rough chance.
_PUNCTUATION_COST = 6.0
_FOREIGN_LETTER_COST = 11.0
_SYMBOL_COST = 14.0
_CAPITAL_COST = 0.5
_CAPITAL_INSIDE_COST = 6.0
_NOT_WESTERN_COST = 4.0
_NOT_WINDOWS_COST = 2.0
_WORST_FIT = 4.5


def decode_legacy(data: bytes, reading: Reading) -> str:
    sample, language = _sample(data), reading.language or ""
    stated = [code for code in _SAME_LETTERS.get(language, [language]) if code in CODE_PAGES]
    fit = _best_fit(data, sample, stated) or _best_fit(data, sample, list(CODE_PAGES))
    page, fitting = fit or (_ask_library(data), None)
    name, example = _ALSO_CALLED.get(page, page), quoted(sample[0].decode(page, "replace"))
    reading.encoding = f"{name}, assumed"
    reading.doubt(f"assumed the encoding {name}, which gives {example}", "--encoding overrides it")
    text = data.decode(page, "replace")
    return text.translate(_STAND_INS[fitting]) if fitting in _STAND_INS else text


def _sample(data: bytes) -> list[bytes]:
    """Words with a byte beyond ASCII, from all through the file, as a sorted one bunches them."""
    words, position = [], 0
    while position >= 0 and (found := _BEYOND_ASCII.search(data, position)):
        start = max(found.start() - 20, position)
        word = next(_WORD_BEYOND_ASCII.finditer(data, start))
        words.append(word[0])
        line_end = data.find(b"\n", word.end() + len(data) // _SAMPLE_WORDS)
        position = word.end() if len(data) < 20 * _SAMPLE_WORDS else line_end
    return words


def _best_fit(data: bytes, sample: list[bytes], languages: list[str]) -> tuple[str, str] | None:
    """The code page and language that explain the sample best, if any does it passably."""
    joined = b" ".join(sample)
    present = bytes(byte for byte in range(128, 256) if byte in data)
    readings = {
        page: _tally(joined.decode(page))
        for page in dict.fromkeys(page for code in languages for page in CODE_PAGES[code])
        if not _UNASSIGNED.search(present.decode(page, "replace"))
    }
    scored: list[tuple[float, int, float, str, str]] = []
    for code in languages:
        costs = _letter_costs(code)
        for page in CODE_PAGES[code]:
            if page in readings:
                counts, cost = readings[page]
                cost += sum(n * (costs.get(c) or _odd_cost(c)) for c, n in counts.items())
                prior = _NOT_WESTERN_COST * (page != "cp1252")
                prior += _NOT_WINDOWS_COST * (not page.startswith("cp125"))
                scored.append((cost + prior, len(scored), cost / counts.total(), page, code))
    _, _, mean, page, code = min(scored, default=(0, 0, 0, "", ""))
    return (page, code) if page and (mean <= _WORST_FIT or len(joined) < 40) else None


def _tally(text: str) -> tuple[Counter[str], float]:
    """How often each character stands, in lower case, and what the use of capitals costs."""
    inside = sum(left.islower() and right.isupper() for left, right in pairwise(text))
    capitals = sum(char.isupper() and not char.isascii() for char in text)
    counts = Counter(text.replace("İ", "i").lower().replace(" ", ""))
    return counts, inside * _CAPITAL_INSIDE_COST + capitals * _CAPITAL_COST


@cache
def _letter_costs(language: str) -> dict[str, float]:
    """Letters' frequencies fall off about geometrically with their rank."""
    letters = LETTERS[language]
    chances = [math.exp(-4.5 * rank / len(letters)) for rank in range(len(letters))]
    costs = {letter: math.log(sum(chances) / p) for letter, p in zip(letters, chances, strict=True)}
    for stand_in, letter in _STAND_INS.get(language, {}).items():
        costs[chr(stand_in)] = costs.get(chr(letter), 0.0)
    return costs


def _odd_cost(char: str) -> float:
    other = _FOREIGN_LETTER_COST if char.isalpha() else _SYMBOL_COST
    return _PUNCTUATION_COST if char in _PUNCTUATION else other


def _ask_library(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The lines around the first doubtful byte: a long file may open with plain ASCII.
    start = data.rfind(b"\n", 0, next(_BEYOND_ASCII.finditer(data)).start()) + 1
    piece = data[start : start + 2**16]
    if start + len(piece) < len(data):
        piece = piece.rpartition(b"\n")[0] or piece
    best = from_bytes(piece, preemptive_behaviour=False).best()
    if best is None or best.encoding.startswith("utf"):
        raise WordListError("the file is not text in a known encoding: name one with --encoding")
    return best.encoding
