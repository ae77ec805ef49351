"""Where the built files go."""

from pathlib import Path

FOLDER = Path(__file__).parents[2] / "python" / "hangwise" / "data"


def write(files: dict[str, bytes]) -> None:
    """All are written aside and then renamed, since a running engine may have one mapped."""
    for name, content in files.items():
        (FOLDER / f"{name}.partial").write_bytes(content)
    for name in files:
        (FOLDER / f"{name}.partial").replace(FOLDER / name)
