"""Lists of the kinds that teachers export and published games keep, which are easy to misread."""

import json
from pathlib import Path

import pytest

from hangwise import WordList
from hangwise.errors import WordListError

WILD = Path(__file__).parents[1] / "lists" / "wild"
EXPECTED = json.loads((WILD / "expected.json").read_text(encoding="utf-8"))
# Either reading of these may be right, so the warning must name what settles it.
REMEDIES = {
    "category-space-word.txt": ("--column 2", {"column": 2}),
    "numbered-names.txt": ("put each line in quotes", None),
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "words" in EXPECTED[name]])
def test_each_reads_as_expected(name):
    expected, words = EXPECTED[name], WordList.load(WILD / name)
    if name in REMEDIES:
        remedy, options = REMEDIES[name]
        assert expected["doubtful"]
        assert any(remedy in warning for warning in words.report.warnings)
        words = WordList.load(WILD / name, **options) if options else None
    if words is not None:
        assert sorted(words) == sorted(expected["words"])
        assert not words.weighted
        assert {word: words.hint(word) for word in expected.get("hints", {})} == expected.get(
            "hints", {}
        )
        for word, category in expected.get("categories", {}).items():
            assert words.category(word) == category


def test_quotes_keep_numbered_names_whole(tmp_path):
    lines = (WILD / "numbered-names.txt").read_text(encoding="utf-8").splitlines()
    path = tmp_path / "names.txt"
    path.write_text("".join(f'"{line}"\n' for line in lines), encoding="utf-8")
    assert sorted(WordList.load(path)) == EXPECTED["numbered-names.txt"]["words"]


def test_sql_is_refused_with_its_remedy(tmp_path):
    renamed = tmp_path / "dump.txt"
    renamed.write_bytes((WILD / "dump.sql").read_bytes())
    for path in (WILD / "dump.sql", renamed):
        with pytest.raises(WordListError, match="is SQL: export the table as CSV"):
            WordList.load(path)
