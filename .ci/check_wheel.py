"""Checks that a wheel is small, serves the Pythons that it should, and lacks no file.

maturin leaves out ignored and linked files without a word.
"""

import re
import sys
from pathlib import Path
from zipfile import ZipFile

SOURCE = Path(__file__).resolve().parent.parent / "python"
MOST_BYTES = 25_000_000


def main() -> None:
    wheel = Path(sys.argv[1])
    size = wheel.stat().st_size
    print(f"{wheel.name}: {size / 1e6:.1f} MB")
    if size >= MOST_BYTES:
        sys.exit(f"the wheel must stay under {MOST_BYTES / 1e6:.0f} MB")
    is_free_threaded = re.search(r"-cp3\d+t-", wheel.name)
    if "-cp311-abi3-" not in wheel.name and not is_free_threaded:
        sys.exit("the wheel is not abi3 for Python 3.11 and later")

    with ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    expected = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.glob("hangwise/**/*")
        if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd", ".pdb")
    }
    if missing := expected - shipped:
        sys.exit(f"the wheel lacks {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()
