"""Hunspell's .dic files: a count, then a stem on each line, with its flags after a slash."""

from __future__ import annotations

import os
import re

from ..errors import HangwiseError, WordListError
from .decoding import codec_name
from .entries import Entries
from .options import Options
from .report import quoted
from .rows import lines_of
from .source import read_bytes
from .tidy import is_undecodable

_COUNT = re.compile(rb"(?:\xef\xbb\xbf)?\s*+\d++[ \t]*+(?:#[^\n]*+)?[\r\n]")
_FLAGGED = re.compile(rb"^[^\s/]++/\S", re.MULTILINE)
_SETTING = re.compile(rb"^(?:\xef\xbb\xbf)?([A-Z]++)[ \t]++(\S++)", re.MULTILINE)
_STEM = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*+)|\t|\s\w\w:|$)")
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
# Stems with these flags are misspellings, or parts that never stand alone.
_NOT_WORDS = (b"FORBIDDENWORD", b"NEEDAFFIX", b"PSEUDOROOT", b"ONLYINCOMPOUND")


def is_hunspell(data: bytes, options: Options) -> bool:
    """Word's custom dictionaries end in .dic too, but have no count."""
    if not _COUNT.match(data):
        return False
    return options.suffix == ".dic" or len(_FLAGGED.findall(data[:4096])) > 1


class Affixes:
    """What the .aff beside a dictionary says of it. Without one, it says nothing."""

    def __init__(self, dictionary: str) -> None:
        stem = os.path.splitext(dictionary.removesuffix(".gz"))[0]
        paths = [stem + suffix for suffix in (".aff", ".AFF") if os.path.isfile(stem + suffix)]
        settings = _SETTING.findall(read_bytes(paths[0])) if paths else []
        self._settings: dict[bytes, bytes] = dict(reversed(settings))
        # The first AF line gives the number of aliases, so they count from 1.
        self._aliases = [self._text(value) for name, value in settings if name == b"AF"]
        self._barred = {self._text(self._settings[n]) for n in _NOT_WORDS if n in self._settings}

    @property
    def encoding(self) -> str | None:
        name = self._settings.get(b"SET", b"").decode("ascii", "replace").lower()
        try:
            return codec_name(_CODECS.get(name, name)) if name else None
        except HangwiseError:
            raise WordListError(
                f"the .aff names the unknown encoding {quoted(name)}: give one with --encoding"
            ) from None

    def _text(self, flags: bytes) -> str:
        try:
            return flags.decode(self.encoding or "utf-8", "replace")
        except WordListError:
            return flags.decode("latin-1")

    def bars(self, flags: str) -> bool:
        """Whether these flags mark a stem as no word."""
        if not self._barred:
            return False
        if flags.isdecimal() and len(flags) < 9 and int(flags) < len(self._aliases):
            flags = self._aliases[int(flags)]
        kind = self._settings.get(b"FLAG")
        if kind == b"num":
            return not self._barred.isdisjoint(flags.split(","))
        return not self._barred.isdisjoint(re.findall(".." if kind == b"long" else ".", flags))


def read_hunspell(text: str, affixes: Affixes, options: Options, entries: Entries) -> None:
    if options.column not in (None, 1):
        raise options.no_such_column("a Hunspell dictionary has none")
    entries.format = "Hunspell dictionary"
    entries.doubts.append("a Hunspell dictionary holds stems only, without their inflected forms")
    stems = []
    for line, _ in lines_of(text.lstrip().partition("\n")[2]):
        if line.startswith(("#", "/", "\t")) and line.strip():
            entries.skip("comment", line.strip())
            continue
        stem, flags = next(_STEM.finditer(line)).groups("")
        if affixes.bars(flags):
            entries.skip("marked as no word by itself", line)
        elif is_undecodable(stem):
            entries.skip("bytes that are not valid in the encoding", line)
        else:
            stems.append(stem.replace("\\/", "/"))
    entries.words = stems
