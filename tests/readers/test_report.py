"""The report lists every entry and skipped line in place, and the parts and columns."""

import itertools
import pickle

import pytest

from hangwise import ReadColumn, ReadEntry, WordList
from hangwise.readers import listing
from list_files import load, warned, workbook

SPANISH = "# Unit 3\nWord,Hint\nSí,yes\nperro,dog\n\n123,a number\nsi,if\n,orphan\nPerro,hound\n"


def places(words):
    return [(entry.line, entry.text, entry.status) for entry in words.report.entries]


def test_every_line_is_listed_in_the_files_order():
    report = load(SPANISH, "a.csv", language="es").report
    assert [(e.line, e.text, e.hint, e.status, e.reason) for e in report.entries] == [
        (1, "# Unit 3", None, "skipped", "comment"),
        (2, "Word, Hint", None, "skipped", "header"),
        (3, "Sí", "yes", "kept", None),
        (4, "perro", "dog", "kept", None),
        (6, "123", None, "skipped", "no letters"),
        (7, "si", "if", "merged", 'the same as "Sí" without accents'),
        (8, "orphan", None, "skipped", "no word in its column"),
        (9, "Perro", "hound", "merged", 'the same as "perro"'),
    ]
    assert report.complete


def test_entries_that_merge_because_accents_fold_are_named():
    assert '"Sí" and "si"; --accents keep' in warned(load(SPANISH, language="es"))
    assert '"sí" and "si"' in WordList(["sí", "si"], language="es").report.warnings[0]
    kept = load(SPANISH, language="es", accents="keep")
    assert {"sí", "si"} <= set(kept)
    assert "accents" not in warned(kept)


def test_a_clean_list_and_python_values_are_listed_too():
    assert places(load(f"otter\nheron\nstoat\n\n{'x' * 65}\notter\n")) == [
        (1, "otter", "kept"),
        (2, "heron", "kept"),
        (3, "stoat", "kept"),
        (5, "x" * 65, "skipped"),
        (6, "otter", "merged"),
    ]
    assert WordList({"a_b": 1, "Otter": 3}).report.entries == [
        (1, "", "a_b", None, None, None, "skipped", "an underscore, which would look like a blank"),
        (2, "", "Otter", None, None, 3.0, "kept", None),
    ]


def test_each_sheet_numbers_its_own_rows():
    data = workbook(Tools=[["Word"], ["chisel"], ["42"]], Trees=[["Word"], [], ["rowan"]])
    entries = load(data, "a.xlsx").report.entries
    assert [(entry.part, entry.line, entry.text) for entry in entries] == [
        ("Tools", 1, "Word"),
        ("Tools", 2, "chisel"),
        ("Tools", 3, "42"),
        ("Trees", 1, "Word"),
        ("Trees", 3, "rowan"),
    ]


def test_a_line_far_down_a_long_list_keeps_its_number():
    many = list(map("".join, itertools.product("abcdefghijklm", repeat=4)))
    report = load("\n".join([*many, "", "# end", "a_b", "otter"])).report
    skipped = [(entry.line, entry.text) for entry in report.entries if entry.status == "skipped"]
    assert skipped == [(len(many) + 2, "# end"), (len(many) + 3, "a_b")]
    assert (len(report.entries), report.complete) == (10_002, False)


def test_skipped_lines_are_listed_up_to_the_limit_and_all_counted(monkeypatch):
    monkeypatch.setattr(listing, "LISTED_LINES", 5)
    report = load("otter\n" + "a_b\n" * 3 + "# note\n" * 4).report
    assert [entry.line for entry in report.entries] == [1, 2, 3, 4, 5, 6]
    assert (sum(count for _, count, _ in report.skipped), report.complete) == (7, False)


def test_the_columns_and_their_roles():
    report = load("No.,Word,Clue\n1,otter,swims\n2,heron,wades\n", "a.csv").report
    assert report.columns == [
        ReadColumn(1, "No.", None, ("1", "2")),
        ReadColumn(2, "Word", "word", ("otter", "heron")),
        ReadColumn(3, "Clue", "hint", ("swims", "wades")),
    ]
    assert load("otter\nice cream\n").report.columns == []


def test_a_report_pickles_whole():
    words = load('{"pets": ["sí", "si"], "hints": ["a"], "fruit": ["fig"]}', language="es")
    twin = pickle.loads(pickle.dumps(words)).report
    assert twin == words.report
    assert (twin.entries, twin.warnings) == (words.report.entries, words.report.warnings)
    assert twin.part("fruit") == words.report.part("fruit")
    assert isinstance(twin.entries[0], ReadEntry)
    assert twin.entries[0].to_dict()["category"] == "pets"


def test_no_control_character_reaches_a_screen():
    report = load('{"a\\u001bb": ["otter", "x\\u0007y"], "fruit": ["fig"]}').report
    texts = [*report.parts, *(e.text + e.part for e in report.entries), *report.lines()]
    assert all(text.isprintable() for text in texts)


def test_a_series_and_a_data_frame_give_their_data():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"hint": ["swims", None], "word": ["otter", "heron"], "count": [3, 1]})
    words = WordList(frame)
    assert {word: (words.hint(word), words.weight(word)) for word in words} == {
        "otter": ("swims", 3),
        "heron": (None, 1),
    }
    assert WordList(frame.set_index("word")) == words
    assert set(WordList(pandas.DataFrame([["otter"], ["heron"]]))) == {"otter", "heron"}
    assert set(WordList(pandas.Series(["otter", None, "heron"], name="word"))) == {"otter", "heron"}
    assert WordList(pandas.Series(["otter", "heron", "otter"]).value_counts()).weight("otter") == 2
