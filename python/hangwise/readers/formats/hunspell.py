"""Hunspell's .dic files: a count, then a stem on each line, with its flags after a slash."""

import os
import re

from ...errors import OptionError, WordListError
from .. import skips
from ..decoding import codec_name
from ..file_bytes import read_bytes
from ..list_file import ListFile
from ..table import Cut, Lines, Table
from ..wording import quoted

_OPENING = 4096
_COUNT = re.compile(r"\s*+\d++(?:[ \t#].*+)?\n")
# `cat/SM` or `cat/12`, but not `and/or`, `AC/DC` or `dog/Hund`.
_FLAGGED = re.compile(r"^[^\s/]++(?<![A-Z\d:])/(?![A-Z]?[a-z]{2,}$)([^\s/]++)$", re.MULTILINE)
_LEAST_FLAGGED_SHARE = 0.2
_SEPARATOR = re.compile(r", |[;|]|,\D")
_SETTING = re.compile(rb"^(?:\xef\xbb\xbf)?([A-Z]++)[ \t]++(\S++)", re.MULTILINE)
# A stem ends at its flags, at a tab, or at a field such as ` po:noun`.
_STEM = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*+)|\t|\s\w\w:|$)")
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
# Stems with these flags are misspellings, or parts that never stand alone.
_NOT_WORDS = (b"FORBIDDENWORD", b"NEEDAFFIX", b"PSEUDOROOT", b"ONLYINCOMPOUND")
_ONE_FLAG = {"num": "[^,]+", "long": ".."}


def is_hunspell(text: str, file: ListFile) -> bool:
    """Word's custom dictionaries end in .dic too, but have neither a count nor flags."""
    opening = text[:_OPENING]
    flags = _FLAGGED.findall(opening)
    if _COUNT.match(opening):
        return file.suffix == ".dic" or bool(flags)
    if len(flags) <= _LEAST_FLAGGED_SHARE * opening.count("\n") or _SEPARATOR.search(opening):
        return False
    # A textbook's `alto/a` or `ami/e` has an ending, and no flag.
    are_endings = file.suffix != ".dic" and "".join(flags).islower()
    return not (are_endings and file.may_use_new_rule())


def named_encoding(dictionary: str) -> str | None:
    """The encoding that the .aff beside a dictionary names, if it does."""
    named = (value for setting, value in _affix_settings(dictionary) if setting == b"SET")
    name = next(named, b"").decode("ascii", "replace").lower()
    try:
        return codec_name(_CODECS.get(name, name)) if name else None
    except OptionError:
        cause = f"the .aff names the unknown encoding {quoted(name)}"
        raise WordListError(f"{cause}: use --encoding") from None


def read_hunspell(text: str, file: ListFile) -> Table:
    file.entries.format = "Hunspell dictionary"
    file.entries.doubts.append(
        "a Hunspell dictionary holds stems only, without their inflected forms"
    )
    flags = _Flags(file)
    count = _COUNT.match(text)
    start = count.end() if count else 0
    first_line = text.count("\n", 0, start) + 1
    stems = []
    for number, line in enumerate(text[start:].split("\n"), first_line):
        stem, written_flags = _stem_and_flags(line)
        if line.startswith(("#", "/", "\t")) and line.strip():
            file.skip(skips.COMMENT, line.strip(), number)
            stem = ""
        elif flags.barred and flags.bar(written_flags):
            file.skip("marked as no word by itself", line, number)
            stem = ""
        stems.append(stem)
    return Table([(first_line, [Lines("\n".join(stems).rstrip())])], [], Cut.LINES)


def _stem_and_flags(line: str) -> tuple[str, str]:
    stem, _, flags = line.partition("/")
    if stem.isalpha() and " " not in flags and "\t" not in flags:
        return stem, flags
    stem, flags = next(_STEM.finditer(line)).groups("")
    return stem.replace("\\/", "/"), flags


class _Flags:
    """What the .aff file says of the flags."""

    def __init__(self, file: ListFile) -> None:
        encoding = (file.entries.encoding or "utf-8").split()[0].rstrip(",")
        settings = [
            (name, value.decode(encoding, "replace")) for name, value in _affix_settings(file.path)
        ]
        self.barred = {value for name, value in settings if name in _NOT_WORDS}
        # The first AF line gives the number of aliases, so they count from 1.
        aliases = (value for name, value in settings if name == b"AF")
        self._aliases = {str(number): flags for number, flags in enumerate(aliases)}
        self._one_flag = re.compile(_ONE_FLAG.get(dict(settings).get(b"FLAG", ""), "."))

    def bar(self, flags: str) -> bool:
        """Whether a stem with these flags is no word."""
        return not self.barred.isdisjoint(self._one_flag.findall(self._aliases.get(flags, flags)))


def _affix_settings(dictionary: str) -> list[tuple[bytes, bytes]]:
    """The settings of the .aff beside a dictionary, if there is one."""
    stem = os.path.splitext(dictionary.removesuffix(".gz"))[0]
    for path in (f"{stem}.aff", f"{stem}.AFF"):
        if os.path.isfile(path):
            return _SETTING.findall(read_bytes(path))
    return []
