"""Bytes to text, with `\\n` for every line end."""

import codecs

from ..._support.checks import text as checked_text
from ...errors import OptionError, WordListError
from ..reading import Reading
from ..report import quoted

# UTF-32's little-endian mark begins with UTF-16's.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_NOT_TEXT = (
    ((b"\x89PNG", b"\xff\xd8\xff"), "a picture"),
    (b"%PDF-", "a PDF: copy its words into a text file"),
    (b"{\\rtf", "an RTF document: save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office file: save it as .xlsx, CSV or plain text"),
    ((b"BZh91AY", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"), "an archive: unpack it"),
    (b"SQLite format 3", "a database: export it as CSV"),
)
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))
_REPLACED = dict.fromkeys(("\r\n", *"\r\v\f\x85\u2028\u2029"), "\n")
# Byte order marks of joined files, DOS's end mark, soft hyphens, and other marks of no width.
_REPLACED |= dict.fromkeys("\ufeff\x1a\xad\u200b\u200e\u200f\u2060", "")
_SAMPLE = 8192
_FIRST_IDEOGRAPH = 0x2E80


def codec_name(encoding: str) -> str:
    """Python's name for an encoding that a user gave."""
    checked_text(encoding, "encoding")
    try:
        "a".encode(name := codecs.lookup(encoding).name)
    except (LookupError, ValueError):
        name = ""
    # Python's own escapes count as text encodings too, but no file is in them.
    if name in ("", "idna", "punycode", "unicode-escape", "raw-unicode-escape"):
        raise OptionError(f"unknown encoding {quoted(encoding)}: try utf-8, utf-16 or cp1252")
    return name


def declared_encoding(data: bytes) -> str | None:
    """The encoding that XML names for itself."""
    opening = data[:200].removeprefix(codecs.BOM_UTF8).lstrip()
    declaration = opening.partition(b"?>")[0].decode("ascii", "replace").replace("'", '"')
    name = declaration.partition('encoding="')[2].partition('"')[0].lower()
    try:
        # A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        return codec_name(name) if opening.startswith(b"<?xml") and name[:3] != "utf" else None
    except OptionError:
        return None


def decode(data: bytes, encoding: str | None, reading: Reading) -> str:
    """The text of `data` in `encoding`, or in the one that fits it."""
    for signature, kind in _NOT_TEXT:
        if data.startswith(signature):
            raise WordListError(f"the file is not text but {kind}")
    encoding = encoding or _wide_encoding(data)
    text = _strictly(data, encoding, reading) if encoding else _by_guess(data, reading)
    for mark, instead in _REPLACED.items():
        if mark[0] in text:
            text = text.replace(mark, instead)
    return text


def _strictly(data: bytes, encoding: str, reading: Reading) -> str:
    reading.encoding = encoding.upper() if encoding.startswith("utf") else encoding
    try:
        text = data.decode(encoding)
        if encoding == "utf-7":
            text.encode()  # It alone lets half a surrogate pair through.
        return text
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = f"line {line} is not valid {reading.encoding}"
        raise WordListError(f"{cause}: name the encoding with --encoding") from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or else by its look. Raises for bytes that are no text."""
    for encoding in _WIDE:
        if data[:1] in b"\0\xfe\xff" and data.startswith("\ufeff".encode(encoding)):
            return encoding
    sample = data[:_SAMPLE]
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    if not controls:
        return None
    # Alphabets lie low in Unicode, and bytes paired in any other way mostly land high.
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _WIDE}
    low = {c for c in map(chr, range(_FIRST_IDEOGRAPH)) if c.isprintable() or c.isspace()}
    fits = {name: sum(c in low for c in text) / len(text) for name, text in readings.items()}
    best = max(fits, key=lambda encoding: (fits[encoding], readings[encoding].count("\n")))
    if fits[best] >= 0.9 or (fits[best] >= 0.3 and readings[best].count("\n") > 1):
        return best
    if controls > max(2, len(sample) / 20):
        raise WordListError("the file is not text")
    return None


def _by_guess(data: bytes, reading: Reading) -> str:
    reading.encoding = "UTF-8"
    try:
        return _undoubled(data.decode(), reading)
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
    # Legacy text is hardly ever valid UTF-8 by chance, so this is UTF-8 with some damaged lines.
    damaged = text.count("\N{REPLACEMENT CHARACTER}")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    if sound >= 2 * damaged or data.startswith(codecs.BOM_UTF8):
        return text
    from .code_pages import decode_legacy

    return decode_legacy(data, reading)


def _undoubled(text: str, reading: Reading) -> str:
    """Mends `KÃ¤se`: UTF-8 that a program once read as Windows-1252 and saved again."""
    try:
        if any(lead in text for lead in "ÃÄÅÎÐ"):
            text = text.removeprefix("\ufeff").encode("cp1252").decode()
            reading.doubt("mended text that was encoded twice", "--encoding utf-8 leaves it alone")
    except UnicodeError:
        pass
    return text
