"""Whether the time to read a list grows in proportion to its file.

    python benchmarks/readers.py [SIZE]

Reads every format in four shapes, at one and at ten times SIZE rows or columns (default 1,500).
Growth is the ratio of the two CPU times over that of the files' sizes: 1 is linear, 10 quadratic.
"""

import io
import random
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import Workbook

from common import print_heading, print_row
from hangwise import WordList
from list_shapes import FORMATS, SHAPES, Format, made_up_words, sheet_of

RUNS = 3


def seconds_to_read(content: bytes, suffix: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"list{suffix}")
        path.write_bytes(content)
        times = []
        for _ in range(RUNS):
            start = time.process_time()
            WordList.load(path)
            times.append(time.process_time() - start)
    return min(times)


def growth(form: Format, shape: str, size: int) -> str:
    small, large = (form.content(sheet_of(shape, n, random.Random(1))) for n in (size, 10 * size))
    quick, slow = (seconds_to_read(content, form.suffix) for content in (small, large))
    return f"{slow / quick / (len(large) / len(small)):.1f} ({1000 * slow:,.0f} ms)"


def one_wide_row(size: int) -> bytes:
    """CSV with `size` capitalised cells in its first row, and as many rows of one cell."""
    words = made_up_words(size, random.Random(1))
    return "\n".join([",".join(word.title() for word in words), *words]).encode()


def one_stray_cell() -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet["A1"], sheet["A2"], sheet["A1048576"] = "otter", "heron", "stoat"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 1500
    print_heading("Growth, and the time at the larger size", ["Format", *SHAPES])
    for name, form in FORMATS.items():
        print_row(name, *(growth(form, shape, size) for shape in SHAPES))
    print_heading("Awkward files", ["File", "CPU time"])
    for name, content, suffix in (
        ("CSV: 20,000 cells in its first row, and 20,000 rows", one_wide_row(20_000), ".csv"),
        ("Excel: a stray cell at A1048576", one_stray_cell(), ".xlsx"),
    ):
        print_row(name, f"{1000 * seconds_to_read(content, suffix):,.0f} ms")


if __name__ == "__main__":
    main()
