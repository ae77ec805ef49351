"""A file's bytes, unpacked, and never more of them than the limit."""

import io
import os
import sys
from collections.abc import Callable

from ..display.wording import printable
from ..errors import FileError, WordListError
from . import limits

GZIP = b"\x1f\x8b"


def read_bytes(path: str) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    try:
        return _read_standard_input() if path == "-" else _read_file(path)
    except WordListError:
        raise
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from error


def unpacked(data: bytes) -> bytes:
    """The contents of gzip data."""
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return _limited(file.read)
    except EOFError:
        raise WordListError("the gzip data breaks off") from None
    except (OSError, zlib.error):
        raise WordListError("the gzip data is damaged") from None


def _read_standard_input() -> bytes:
    if sys.stdin is None:
        raise OSError("it is closed")
    # IDLE and notebooks have no buffer.
    return _limited(getattr(sys.stdin, "buffer", sys.stdin).read)


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        limits.check(size=size)
        return _limited(file.read, size)


def _limited(read: Callable[[int], bytes | str], size: int = 0) -> bytes:
    """A pipe or an archive tells no size, and may have no end."""
    data = read(size or limits.MAX_BYTES + 1)
    limits.check(size=len(data))
    return data.encode(errors="surrogatepass") if isinstance(data, str) else data


def _unreadable(path: str, error: Exception) -> FileError:
    cause = getattr(error, "strerror", None) or str(error)
    if os.path.isdir(path):
        cause = "it is a folder"
    name = "standard input" if path == "-" else printable(path) or '""'
    return FileError(f"cannot read {name}: {cause[:1].lower()}{cause[1:]}")
