"""Bytes to text, with `\\n` for every line end. chardetng, in the bindings, does the guessing."""

import codecs

from .. import _core
from .._support.checks import text as checked_text
from ..errors import OptionError, WordListError
from .list_file import ListFile
from .wording import quoted

# chardetng takes a country's domain as a hint. These languages are not named like their country.
_COUNTRIES = {
    "af": "za", "ar": "sa", "be": "by", "bs": "ba", "ca": "es", "cs": "cz", "da": "dk", "el": "gr",
    "en": "uk", "et": "ee", "eu": "es", "fa": "ir", "gl": "es", "he": "il", "ko": "kr", "ms": "my",
    "nb": "no", "nn": "no", "sh": "hr", "sl": "si", "sq": "al", "sr": "rs", "sv": "se", "uk": "ua",
    "ur": "pk", "vi": "vn",
}  # fmt: skip
# Letters that these languages' code pages lack, and the ones that were typed in their place.
_STAND_INS = {"ro": str.maketrans("şţŞŢ", "șțȘȚ"), "fa": str.maketrans("يك", "یک")}
# Python's own escapes count as text encodings too, but no file is in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")

_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# Byte order marks, DOS's end mark, soft hyphens, and other marks of no width.
_INVISIBLE = "\ufeff\x1a\xad\u200b\u200e\u200f\u2060"
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r\x1a\x1b"]
_MOST_CONTROL_SHARE = 0.05
_SAMPLE = 8192


def codec_name(encoding: str) -> str:
    """Python's name for an encoding that a user gave."""
    checked_text(encoding, "encoding")
    try:
        name = codecs.lookup(encoding).name
        "a".encode(name)  # Refuses codecs such as hex.
    except (LookupError, ValueError):
        name = ""
    if not name or name in _NOT_FOR_FILES:
        raise OptionError(f"unknown encoding {quoted(encoding)}: try utf-8, utf-16 or cp1252")
    return name


def decode(data: bytes, encoding: str | None, file: ListFile) -> str:
    """The text of `data` in `encoding`, or in the one that fits it."""
    text = _as_named(data, encoding, file) if encoding else _as_detected(data, file)
    for mark in _LINE_ENDS:
        if mark[0] in text:
            text = text.replace(mark, "\n")
    for mark in _INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text


def _as_named(data: bytes, encoding: str, file: ListFile) -> str:
    name = encoding.upper() if encoding.startswith("utf") else encoding
    file.entries.encoding = name
    try:
        text = data.decode(encoding)
        if encoding == "utf-7":
            text.encode()  # It alone lets half a surrogate pair through.
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        remedy = "mend that line, or name another encoding with --encoding"
        raise WordListError(f"line {line} is not valid {name}: {remedy}") from None
    return text


def _as_detected(data: bytes, file: ListFile) -> str:
    language = file.options.language
    text, name = _core.decode(data, language and _COUNTRIES.get(language, language))
    _refuse_if_not_text(text[:_SAMPLE])
    if name.startswith("UTF"):
        file.entries.encoding = name.replace("16", "16-")
        _doubt_if_garbled(text[:_SAMPLE], file)
        return text
    code_page = codecs.lookup(name.replace("windows-", "cp")).name
    shown = "cp1252 (Latin-1)" if code_page == "cp1252" else code_page
    file.entries.encoding = f"{shown}, assumed"
    cause = f"assumed the encoding {shown}, which gives {quoted(_word_beyond_ascii(text))}"
    file.doubt(cause, "--encoding overrides it")
    return text.translate(_STAND_INS[language]) if language in _STAND_INS else text


def _refuse_if_not_text(sample: str) -> None:
    controls = sum(map(sample.count, _CONTROLS))
    if controls > max(1, _MOST_CONTROL_SHARE * len(sample)):
        raise WordListError(
            "the file is not text: save the list as text, CSV or .xlsx, or name an unusual "
            "encoding with --encoding, such as utf-32 or utf-16-le"
        )


def _doubt_if_garbled(sample: str, file: ListFile) -> None:
    """Warns of `KÃ¤se`: UTF-8 that a program opened as Windows-1252 and saved again."""
    if sample.isascii():
        return
    word = _word_beyond_ascii(sample.removeprefix("\ufeff"))
    try:
        meant = word.encode("cp1252").decode()
    except UnicodeError:
        return
    if meant != word:
        cause = f"{quoted(word)} looks like {quoted(meant)} after it was saved in a wrong encoding"
        file.doubt(cause, "export the list again as UTF-8, or give --encoding utf-8 if it is right")


def _word_beyond_ascii(text: str) -> str:
    """The first word that depends on the encoding."""
    for start in range(0, len(text), _SAMPLE):
        if not text[start : start + _SAMPLE].isascii():
            piece = text[max(0, start - 50) : start + _SAMPLE + 50]
            for mark in ',;|"\t\r\n':
                piece = piece.replace(mark, " ")
            return next(word for word in piece.split(" ") if not word.isascii())
    return ""
