"""Tells a file that is just words, one a line, which can go to the engine whole.

Large dictionaries are like that, so each check runs at the speed of C, and none needs `re`.
"""

from . import names

_ASCII_OF_WORDS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'-\n"
_JOINERS = "’·\u200c\u200d"
_QUOTES_AND_BULLETS = "'’-·"
# Up to this many characters a list may well have headings, and a closer look costs little.
_TYPED_BY_HAND = 20_000
_OPENING = 4096


def is_clean(text: str) -> bool:
    opening = text[:_OPENING].lstrip("\n")
    return (
        _has_only_words(text)
        and not _may_have_title(text, opening)
        and not _may_be_cards(opening)
        # Quotes and bullets, as opposed to the odd 'tis or -ing, show in the first lines.
        and not any(f"\n{mark}" in f"\n{opening}" for mark in _QUOTES_AND_BULLETS)
    )


def _has_only_words(text: str) -> bool:
    others = text.encode(errors="replace").translate(None, _ASCII_OF_WORDS).decode()
    if not others or others.isalpha():
        return True
    from unicodedata import category

    return all(category(char)[0] in "LM" or char in _JOINERS for char in set(others))


def _may_have_title(text: str, opening: str) -> bool:
    first, _, below = opening.partition("\n")
    if below.startswith("\n") or first.lower() in names.WORD | names.TOPIC | names.TITLE:
        return True
    if not first[:1].isupper():
        return False
    if len(text) >= _TYPED_BY_HAND:
        return below[:40].islower()
    is_all_alike = (text.istitle() or text.isupper()) and "\n\n" not in text.strip()
    top, *rest = text.lower().split()
    is_out_of_order = rest == sorted(rest) and [top] > rest
    return not is_all_alike or is_out_of_order


def _may_be_cards(opening: str) -> bool:
    """Whether the lines may go in pairs: the third is blank, or one of the first two recurs."""
    lines = opening.split("\n", 4)
    return len(lines) == 5 and (lines[2] in ("", lines[0]) or lines[1] == lines[3])
