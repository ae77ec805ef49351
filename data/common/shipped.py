"""Writes the built files into the package, each with the checksum that the engine asks for."""

import zlib
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "python" / "hangwise" / "data"


def write(files: dict[str, bytes]) -> None:
    """All are written aside and then renamed, since a running engine may have one mapped."""
    checksums = {
        f"{name}.crc32": f"{zlib.crc32(content):08x}\n".encode()
        for name, content in files.items()
        if not _is_notice(name)
    }
    files = files | checksums
    for name, content in files.items():
        (FOLDER / f"{name}.partial").write_bytes(content)
    for name in files:
        (FOLDER / f"{name}.partial").replace(FOLDER / name)


def _is_notice(name: str) -> bool:
    """A licence's text is for people, and the package never reads it."""
    return Path(name).name.startswith("NOTICE")
