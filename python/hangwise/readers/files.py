"""Takes a file through the steps of reading."""

import os

from ..errors import OptionError, WordListError
from . import limits
from .clean import is_clean
from .decoding import codec_name, decode
from .entries import Entries
from .file_bytes import GZIP, read_bytes, unpacked
from .list_file import ListFile
from .options import Options

_ZIP = b"PK\x03\x04"


def read_file(path: str | os.PathLike[str], options: Options) -> Entries:
    if not isinstance(path, str | bytes | os.PathLike):
        raise OptionError(f"path must be a str or a path, not {type(path).__name__}")
    name = os.fsdecode(path)
    file = ListFile(name, options)
    encoding = None if options.encoding is None else codec_name(options.encoding)
    try:
        data = read_bytes(name)
    except WordListError as error:
        raise file.entries.failure(str(error)) from None
    entries = _entries_of(data, encoding, file)
    if file.used_new_rule:
        entries.read_as_before = lambda: _entries_of(
            data, encoding, ListFile(name, options, as_before=True)
        )
    return entries


def _entries_of(data: bytes, encoding: str | None, file: ListFile) -> Entries:
    try:
        if data.startswith(GZIP):
            file.note("unpacked from gzip")
            data = unpacked(data)
        if data.startswith(_ZIP) or (not encoding and _is_xml_in_a_code_page(data)):
            _read_parts(data, file)
        else:
            _read_text(decode(data, encoding or _encoding_beside(file), file), file)
    except WordListError as error:
        raise file.entries.failure(str(error)) from None
    return file.finish()


def _is_xml_in_a_code_page(data: bytes) -> bool:
    """XML's parser decodes such a file. A claim of UTF-8 or UTF-16 is too often wrong to trust."""
    if not data.startswith(b"<?xml"):
        return False
    encoding = data[:200].partition(b"?>")[0].lower().partition(b"encoding")[2]
    return bool(encoding) and b"utf" not in encoding


def _encoding_beside(file: ListFile) -> str | None:
    """The encoding that a Hunspell dictionary's .aff file names."""
    if file.suffix != ".dic":
        return None
    from .formats.hunspell import named_encoding

    return named_encoding(file.path)


def _read_text(text: str, file: ListFile) -> None:
    if file.options.language is None and "İ" in text:
        file.doubt("holds İ", "if it is Turkish, --language tr reads its capitals rightly")
    if file.chosen or file.options.parts or not is_clean(text):
        _read_parts(text, file)
    else:
        limits.check_lines(text)
        file.entries.format = "plain text, one entry a line"
        file.entries.words = text


def _read_parts(content: str | bytes, file: ListFile) -> None:
    # Imported here, because a clean list loads in less time than these take to import.
    from .formats import parts_in
    from .parts import read_parts
    from .suspicion import doubt_the_whole

    read_parts(parts_in(content, file), file)
    doubt_the_whole(len(content) if isinstance(content, str) else 0, file)
