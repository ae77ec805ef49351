"""Whether the time to read a list grows in proportion to its file.

    python benchmarks/readers.py [--size 1500] [--baseline path/to/python]

Reads every format in four shapes, at one and at ten times `--size` rows or columns.
Growth is the ratio of the two CPU times over that of the files' sizes: 1 is linear, 10 quadratic.
`--baseline` compares the times for common large files with those of another installed release.
"""

import argparse
import io
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import Workbook

from common import print_heading, print_row
from hangwise import WordList
from list_shapes import FORMATS, SHAPES, Format, made_up_words, sheet_of

RUNS = 3
TIMED_LOAD = """
import sys, time, timeit, hangwise
load = lambda: hangwise.WordList.load(sys.argv[1]).report.warnings
print(min(timeit.repeat(load, "import gc; gc.enable()", time.process_time, repeat=5, number=1)))
"""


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


def compare(baseline: str) -> None:
    words = sorted(made_up_words(200_000, random.Random(1)))
    lines = "\n".join(words)
    files = {
        "utf-8.txt": lines.encode(),
        "utf-16.txt": lines.encode("utf-16"),
        "cp1252.txt": lines.encode("cp1252"),
        "commented.txt": f"# words\n{lines}".encode(),
        "counts.csv": "".join(f"{word},{len(word) ** 3}\n" for word in words).encode(),
        "array.json": json.dumps(words).encode(),
    }
    print_heading("200,000 words", ["File", "CPU time", "Over the baseline's"])
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            path = Path(folder, name)
            path.write_bytes(content)
            ours, theirs = (
                float(subprocess.check_output([python, "-c", TIMED_LOAD, path]))
                for python in (sys.executable, baseline)
            )
            print_row(name, f"{1000 * ours:,.0f} ms", f"{ours / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1500)
    parser.add_argument("--baseline")
    args = parser.parse_args()
    size = args.size
    if args.baseline:
        compare(args.baseline)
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
