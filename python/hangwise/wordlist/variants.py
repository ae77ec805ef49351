"""Other spellings that players take for the same word, such as FUSSBALL for Fußball."""

from __future__ import annotations

import re
from itertools import product

_AND = {"ca": "i", "cs": "a", "da": "og", "de": "und", "es": "y", "fi": "ja", "fr": "et", "it": "e"}
_AND |= {"nb": "og", "nl": "en", "pl": "i", "pt": "e", "ru": "и", "sv": "och", "tr": "ve"}
# What people type where their keyboard or their habit lacks a letter.
_STAND_INS = {"ss": "ß", "ß": "ss", "ae": "ä", "oe": "ö", "ue": "ü", "е": "ё"}
# Vietnamese may put the tone of these endings on either vowel.
_TONE_ON_FIRST = "òa óa ỏa õa ọa òe óe ỏe õe ọe ùy úy ủy ũy ụy"
_TONE_ON_SECOND = "oà oá oả oã oạ oè oé oẻ oẽ oẹ uỳ uý uỷ uỹ uỵ"
# Each further place doubles the number of variants.
_MOST_PLACES = 8


def variants(key: str, language: str | None) -> list[str]:
    """The texts that a guess may stand for, with itself first. `key` is the guess as played."""
    others = _replacements(language)
    whole_words = {"and", _AND.get(language or "", "and")}
    patterns = (rf"\b{old}\b" if old in whole_words else old for old in others)
    # Every second part is a place where the spelling may differ.
    parts = re.split(f"({'|'.join(patterns)})", key, maxsplit=_MOST_PLACES)
    choices = ([part, *others[part]] if number % 2 else [part] for number, part in enumerate(parts))
    return ["".join(choice) for choice in product(*choices)]


def _replacements(language: str | None) -> dict[str, list[str]]:
    words_for_and = list(dict.fromkeys([_AND.get(language or "", "and"), "and"]))
    others = {word: ["&"] for word in words_for_and} | {"&": words_for_and}
    others |= {typed: [meant] for typed, meant in _STAND_INS.items()}
    for first, second in zip(_TONE_ON_FIRST.split(), _TONE_ON_SECOND.split(), strict=True):
        others |= {first: [second], second: [first]}
    return others
