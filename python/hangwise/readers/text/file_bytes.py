"""A file's bytes, unpacked, and never more of them than the limit."""

import io
import os
import sys
from collections.abc import Callable

from ...display.wording import printable
from ...errors import FileError, WordListError
from .. import limits
from ..reading import Reading

_GZIP = b"\x1f\x8b"


def read_bytes(path: str) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    try:
        if path == "-" and sys.stdin is None:
            raise OSError("it is closed")
        if path == "-":  # IDLE and notebooks have no buffer.
            return _limited(getattr(sys.stdin, "buffer", sys.stdin).read)
        with open(path, "rb") as file:
            limits.check(size=(size := os.fstat(file.fileno()).st_size))
            return _limited(file.read, size)
    except WordListError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        cause = "it is a folder" if os.path.isdir(path) else cause
        name = "standard input" if path == "-" else printable(path) or '""'
        raise FileError(f"cannot read {name}: {cause[:1].lower()}{cause[1:]}") from error


def _limited(read: Callable[[int], bytes | str], size: int = 0) -> bytes:
    """A pipe or an archive tells no size, and may have no end."""
    data = read(size or limits.MAX_BYTES + 1)
    limits.check(size=len(data))
    return data.encode(errors="surrogatepass") if isinstance(data, str) else data


def unpacked(data: bytes, reading: Reading) -> bytes:
    if not data.startswith(_GZIP):
        return data
    import gzip
    import zlib

    reading.notes.append("unpacked from gzip")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return _limited(file.read)
    except EOFError:
        raise WordListError("the gzip data breaks off") from None
    except (OSError, zlib.error):
        raise WordListError("the gzip data is damaged") from None
