"""Bytes to text, with `\\n` for every line end."""

from __future__ import annotations

import codecs

from .._checks import text as checked_text
from ..errors import OptionError, WordListError
from .report import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Entries

UNDECODABLE = "\ufffd"

# UTF-32's little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = (
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"%PDF-", "a PDF: copy its words into a text file"),
    (b"{\\rtf", "an RTF document: save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office file: save it as .xlsx, CSV or plain text"),
    (b"BZh91AY", "a bzip2 archive: unpack it"),
    (b"\xfd7zXZ", "an xz archive: unpack it"),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive: unpack it"),
    (b"7z\xbc\xaf", "a 7-Zip archive: unpack it"),
    (b"SQLite format 3", "a database: export it as CSV"),
)
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# Byte order marks of joined files, DOS's end mark, soft hyphens, and other marks of no width.
_INVISIBLE = "\ufeff\x1a\xad\u200b\u200e\u200f\u2060"
_SAMPLE = 8192
_FIRST_IDEOGRAPHIC = "\u2e80"


def codec_name(encoding: str) -> str:
    """Python's name for an encoding that a user gave."""
    checked_text(encoding, "encoding")
    try:
        name = codecs.lookup(encoding).name
        "a".encode(name)
    except (LookupError, ValueError):
        name = ""
    # Python's own escapes count as text encodings too, but no file is in them.
    if name in ("", "idna", "punycode", "unicode-escape", "raw-unicode-escape"):
        raise OptionError(f"unknown encoding {quoted(encoding)}: try utf-8, utf-16 or cp1252")
    return name


def decode(data: bytes, encoding: str | None, language: str | None, entries: Entries) -> str:
    """The text of `data` in `encoding`, or in the one that fits it."""
    for signature, kind in _NOT_TEXT:
        if data.startswith(signature):
            raise WordListError(f"the file is not text but {kind}")
    encoding = encoding or _wide_encoding(data)
    text = _strictly(data, encoding, entries) if encoding else _by_guess(data, language, entries)
    for line_end in _LINE_ENDS:
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    for mark in _INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text


def _strictly(data: bytes, encoding: str, entries: Entries) -> str:
    entries.encoding = encoding.upper() if encoding.startswith("utf") else encoding
    try:
        text = data.decode(encoding)
        if encoding == "utf-7":
            text.encode()  # It alone lets half a surrogate pair through.
        return text
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise WordListError(
            f"line {line} is not valid {entries.encoding}: name the encoding with --encoding"
        ) from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or else by its look. Raises for bytes that are no text."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    if not controls:
        return None
    # Alphabets lie low in Unicode, and bytes paired in any other way mostly land high.
    readings = {encoding: sample.decode(encoding, "replace") for _, encoding in _BYTE_ORDER_MARKS}
    fits = {encoding: _alphabetic_share(reading) for encoding, reading in readings.items()}
    best = max(fits, key=lambda encoding: (fits[encoding], readings[encoding].count("\n")))
    if fits[best] >= 0.9 or (fits[best] >= 0.3 and readings[best].count("\n") > 1):
        return best
    if controls > 2 and controls > len(sample) / 20:
        raise WordListError("the file is not text")
    return None


def _alphabetic_share(text: str) -> float:
    good = sum(
        char < _FIRST_IDEOGRAPHIC and (char.isprintable() or char.isspace()) for char in text
    )
    return good / len(text)


def _by_guess(data: bytes, language: str | None, entries: Entries) -> str:
    entries.encoding = "UTF-8"
    try:
        return _undoubled(data.decode(), entries)
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
    # Legacy text is hardly ever valid UTF-8 by chance, so this is UTF-8 with some damaged lines.
    damaged = text.count(UNDECODABLE)
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    if sound >= 2 * damaged or data.startswith(codecs.BOM_UTF8):
        return text
    from .code_pages import decode_legacy

    return decode_legacy(data, language, entries)


def _undoubled(text: str, entries: Entries) -> str:
    """Mends `KÃ¤se`: UTF-8 that a program once read as Windows-1252 and saved again."""
    if not any(lead in text for lead in "ÃÄÅÎÐ"):
        return text
    try:
        mended = text.removeprefix("\ufeff").encode("cp1252").decode()
    except UnicodeError:
        return text
    entries.doubts.append("mended text that was encoded twice; --encoding utf-8 leaves it as it is")
    return mended
