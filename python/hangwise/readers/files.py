"""Takes a file through the stages."""

import os

from ..display.wording import printable
from ..errors import OptionError, WordListError
from . import limits, names
from .reading import Choice, Reading
from .text.decoding import codec_name, declared_encoding, decode
from .text.file_bytes import read_bytes, unpacked

_ZIP = b"PK\x03\x04"
_ASCII_OF_WORDS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'-\n"
_JOINERS = "’·\u200c\u200d"
# Up to this many characters a list may well have headings, and a closer look costs little.
_TYPED_BY_HAND = 20_000


def read_file(
    path: str | os.PathLike[str],
    language: str | None,
    encoding: str | None,
    column: Choice,
    **other_columns: Choice,
) -> Reading:
    if not isinstance(path, str | bytes | os.PathLike):
        raise OptionError(f"path must be a str or a path, not {type(path).__name__}")
    path = os.fsdecode(path)
    suffix = os.path.splitext(path.lower().removesuffix(".gz"))[1]
    source = "standard input" if path == "-" else printable(path)
    reading = Reading(source, suffix, language, column=column, **other_columns)
    try:
        _read(path, None if encoding is None else codec_name(encoding), reading)
    except WordListError as error:
        raise reading.failure(str(error)) from None
    return reading


def _read(path: str, encoding: str | None, reading: Reading) -> None:
    data, text = unpacked(read_bytes(path), reading), ""
    if not data.startswith(_ZIP):
        if not encoding and reading.suffix == ".dic":
            from .formats.hunspell import named_encoding

            encoding = named_encoding(path)
        data, text = b"", decode(data, encoding or declared_encoding(data), reading)
        if reading.language is None and "İ" in text:
            reading.doubt("holds İ", "if it is Turkish, --language tr reads its capitals rightly")
        if not reading.chosen and _is_clean(text):
            limits.check_lines(text)
            reading.format, reading.words = "plain text, one entry a line", text
            return
    from . import formats, roles

    roles.assign(formats.read(data or text, path, reading), len(text), reading)


def _is_clean(text: str) -> bool:
    """Whether the text is just words, one a line. Each step runs at the speed of C."""
    others = text.encode(errors="replace").translate(None, _ASCII_OF_WORDS).decode()
    from unicodedata import category

    if not others.isalpha() and not all(category(c)[0] in "LM" or c in _JOINERS for c in {*others}):
        return False
    first, _, below = text[:300].lstrip("\n").partition("\n")
    stands_out = first[:1].isupper() and below[:40].islower()
    if first[:1].isupper() and len(text) < _TYPED_BY_HAND:
        key, *keys = text.lower().split()
        is_even = (text.istitle() or text.isupper()) and "\n\n" not in text.strip()
        stands_out = not is_even or (keys == sorted(keys) and [key] > keys)
    if stands_out or below[:1] == "\n" or first.lower() in names.WORD | names.TOPIC | names.TITLE:
        return False  # It may be a title.
    # Quotes and bullets, as opposed to the odd 'tis or -ing, show in the first lines.
    return not any(f"\n{mark}" in f"\n{text[:4096]}" for mark in "'’-·")
