"""JSON, Anki, Hunspell, KVTML, Excel and gzip."""

import gzip
import io
import json
import sys
import zipfile

import pytest

from hangwise import WordList
from hangwise.errors import MissingExtraError, WordListError
from list_files import FRUIT, hints, load, warned, weights, workbook

RECORDS = [
    {"id": 7, "hint": "red", "word": "apple", "count": 3},
    {"id": 2, "word": "melon", "count": 1.234},
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        "\n".join(map(json.dumps, RECORDS)),
        f"```json\n{json.dumps(RECORDS, indent=1)}\n```\n",
        json.dumps({"title": "Fruit", "tags": ["a"], "words": RECORDS}),
        json.dumps({"a7": RECORDS[0], "a2": RECORDS[1]}),
        '{"apple": {"count": 3, "hint": "red"}, "melon": {"count": 1.234}}',
        '{"word": ["apple", "melon"], "count": [3, 1.234], "hint": ["red", null]}',
        '[["apple", 3, "red"], ["melon", 1.234]]',
        '[["word", "count", "hint"], ["apple", 3, "red"], ["melon", 1.234, null]]',
    ],
)
def test_json_records(text):
    words = load(text)
    assert (weights(words), hints(words)) == ({"apple": 3, "melon": 1.234}, {"apple": "red"})


@pytest.mark.parametrize(
    ("text", "expected_weights", "expected_hints"),
    [
        ('["word", "null", null, 3, "nan"]', dict.fromkeys(["word", "null", "nan"], 1), {}),
        ('{"word": 1, "count": 2, "word": 3}', {"word": 4, "count": 2}, {}),
        ('{"apple": true, "melon": null}', {"apple": 1, "melon": 1}, {}),
        ('{"0": "apple", "1": "melon"}', {"apple": 1, "melon": 1}, {}),
        (
            '{"word": "mot", "apple": "pomme"}',
            {"word": 1, "apple": 1},
            {"word": "mot", "apple": "pomme"},
        ),
        (
            '{"fruit": ["fig"], "pets": ["cat"]}',
            {"fig": 1, "cat": 1},
            {"fig": "fruit", "cat": "pets"},
        ),
        ('[{"hint": "fruit", "words": ["fig"]}]', {"fig": 1}, {"fig": "fruit"}),
        ('{"word": "fig", "hint": "fruit"}', {"fig": 1}, {"fig": "fruit"}),
        ('["fig", "x\\ud800"]', {"fig": 1}, {}),
    ],
)
def test_json_shapes(text, expected_weights, expected_hints):
    words = load(text, "list.json")
    assert {word: words.weight(word) for word in words} == expected_weights
    assert hints(words) == expected_hints


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["apple",\n"melon"', "breaks off at line 2"),
        ('["apple",\n"melon",]', "damaged at line 2.*last comma"),
        ('["apple" "melon"]', "damaged at line 1, column 10"),
        ('{"apple": -1, "melon": 2}', "entry 1 has a negative weight"),
        ("[]", "holds no words"),
        ("{}", "holds no words"),
    ],
)
def test_bad_json(text, message):
    with pytest.raises(WordListError, match=message):
        load(text, "list.json")


def test_anki_drops_markup_and_the_columns_that_are_no_fields():
    words = load(
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"#f8";Food;<b>apple</b>[sound:a.mp3];"la&nbsp;pomme<br>le fruit";week1\n'
        'Qz;Food;word;{{c1::le mot::noun}};\nXy;Food;"<img src=""a.png"">";le melon;\n'
    )
    assert hints(words) == {"apple": "la pomme le fruit", "word": "le mot"}
    assert "le melon" in warned(words)


def test_anki_with_another_separator_than_it_names():
    assert "mend the #separator line" in warned(load("#separator:tab\napple;pomme\n"))


def test_hunspell_takes_encoding_and_flags_from_its_affix_file(tmp_path):
    (tmp_path / "pl.aff").write_bytes(b"# x\nSET ISO8859-2\nFLAG long\nONLYINCOMPOUND Oc\n")
    stems = "4\n\ta comment\nśnieg/AbCd\nżaba\tpo:noun\nnie/AbOc\nNowy Sącz po:name\n"
    (tmp_path / "pl.dic").write_bytes(stems.encode("iso8859-2"))
    words = WordList.load(tmp_path / "pl.dic")
    assert set(words) == {"śnieg", "żaba", "nowy sącz"}
    assert words.report.encoding == "iso8859-2"
    assert "stems only" in warned(words)
    assert "nie/AbOc" in warned(words)


def test_a_dic_without_a_count_is_plain_text():
    words = load("apple\r\nmelon\r\ncherry\r\n".encode("utf-16"), "CUSTOM.DIC")
    assert (set(words), warned(words)) == (FRUIT, "")


TWO_LANGUAGES = """<?xml version="1.0" encoding="ISO-8859-1"?><kvtml version="2.0"><entries>
<entry><translation><text>Käse</text><comparison><text>no</text></comparison></translation>
<translation><text>cheese &amp; co</text></translation></entry></entries></kvtml>"""


def test_kvtml_in_both_versions_and_either_language():
    data = TWO_LANGUAGES.encode("latin-1")
    assert hints(load(data)) == {"käse": "cheese & co"}
    assert hints(load(data, column=2)) == {"cheese & co": "Käse"}
    assert hints(load("<kvtml><e><o>eple</o><t>frukt</t></e></kvtml>")) == {"eple": "frukt"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE kvtml [<!ENTITY a "b">]><kvtml><e><o>&a;</o></e></kvtml>', "never expanded"),
        ('<!DOCTYPE kvtml [<!ENTITY a SYSTEM "a.txt">]><kvtml>&a;</kvtml>', "never expanded"),
        ("<kvtml><e><o>apple</o>", "XML is damaged.*line 1"),
        ('<?xml version="1.0"?><words/>', "holds no words"),
        ("<!DOCTYPE html>\n<p>apple</p>", "web page"),
    ],
)
def test_bad_xml(text, message):
    with pytest.raises(WordListError, match=message):
        load(text)


def with_part(data, name, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return copy.getvalue()


def test_excel_cells_keep_their_meaning():
    words = load(
        workbook(A=[[], [None, True, 1.234], [None, "word", 23135851162.0], [None, "=B2", 5]])
    )
    assert weights(words) == {"true": 1.234, "word": 23135851162}
    assert '"=B2"' in warned(words)


def test_excel_passes_over_a_sheet_of_notes_and_says_so():
    data = workbook(A=[["Ask the class to learn these"]], One=[["fig"], ["plum"]], Two=[["cat"]])
    words = load(data, "list.xlsx")
    assert set(words) == {"fig", "plum", "cat"}
    assert 'took "One", "Two" and left out "A"; --part' in warned(words)
    assert set(load(data, "list.xlsx", column="two")) == {"cat"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml[:-20], "damaged"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "never expanded"),
        (lambda xml: xml.replace(b'<row r="1"', b'<row r="999999999"'), "Excel's limit"),
        (lambda xml: b"<a>" * 40 + b"</a>" * 40, "limit of 32 levels"),
    ],
)
def test_bad_workbooks(change, message, monkeypatch):
    monkeypatch.setattr("hangwise.readers.formats.xlsx._EXCEL_ROWS", 1000)
    with pytest.raises(WordListError, match=message):
        load(with_part(workbook(A=[["apple"]]), "sheet1", change))


def test_excel_without_the_extra_gives_the_command(monkeypatch):
    data = workbook(A=[["apple"]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(MissingExtraError, match=r"extra 'xlsx'.*: pip install openpyxl$"):
        load(data)


def test_another_zip_is_named_for_what_it_is():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    with pytest.raises(WordListError, match="zip archive"):
        load(data.getvalue(), "list.docx")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "apple\nmelon\ncherry\n"),
        ("list.csv.gz", "word\napple\nmelon\ncherry\n"),
        ("list.json.gz", json.dumps(sorted(FRUIT))),
        ("list.dic.gz", "3\napple/S\nmelon\ncherry\n"),
    ],
)
def test_any_text_may_be_gzipped(name, text):
    data = gzip.compress(text.encode())
    assert set(load(data, name)) == FRUIT
    with pytest.raises(WordListError, match="gzip data breaks off"):
        load(data[:-9], name)
