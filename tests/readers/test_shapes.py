"""A known list, written in every format and shape, reads back as it was."""

import random
import runpy
from pathlib import Path

import pytest

from list_files import hints, load

WRITERS = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "list_shapes.py"))
FORMATS = WRITERS["FORMATS"]


@pytest.mark.parametrize("shape", WRITERS["SHAPES"])
@pytest.mark.parametrize("name", FORMATS)
def test_a_list_reads_back(name, shape):
    if name == "Excel":
        pytest.importorskip("openpyxl")
    form, dice = FORMATS[name], random.Random(f"{name} {shape}")
    # The last size passes the number of rows and of columns that are sampled.
    for size in (dice.randint(4, 9), dice.randint(10, 40), dice.randint(520, 600)):
        sheet = WRITERS["sheet_of"](shape, size, dice)
        words = load(form.content(sheet), f"list{form.suffix}")
        assert set(words) == set(sheet.words()), size
        assert not words.weighted or name == "Frequencies"
        if form.has_hints:
            assert hints(words) == sheet.hints(), size
        kept = [entry.text for entry in words.report.entries if entry.status == "kept"]
        assert kept == sheet.words()
