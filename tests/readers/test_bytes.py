"""Where the bytes come from, their encoding, the limits, and what any bytes at all give."""

import gzip
import io
import json
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwise import WordList
from hangwise.errors import FileError, HangwiseError, OptionError, WordListError
from hangwise.readers import limits
from list_files import FRUIT, hints, load, warned

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("lists/**/*.*"))]


TEXTS = ["apple\r\nkäse\r\n", "молоко\nёлка", "ox", "ёлка", "भारत\nघर"]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")],
)
def test_unicode_is_read_unasked(text, encoding, mark):
    words = load((mark + text).encode(encoding))
    assert (set(words), warned(words)) == (set(text.split()), "")
    assert words.report.encoding == encoding.upper()


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_rarer_unicode_is_refused_until_it_is_named(text, encoding):
    with pytest.raises(WordListError, match="--encoding"):
        load(text.encode(encoding))
    assert set(load(text.encode(encoding), encoding=encoding)) == set(text.split())


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_a_mac_or_dos_page_draws_a_warning_and_may_be_named(encoding):
    data = "käse\nmädchen\ngrün\n".encode(encoding)
    assert "--encoding overrides it" in warned(load(data))
    assert set(load(data, encoding=encoding)) == {"käse", "mädchen", "grün"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("käse straße", "cp1252"),
        ("café", "cp1252"),
        ("naïve piñata crème déjà", "cp1252"),
        ("cœur élève", "cp1252"),
        ("år ö räksmörgås", "cp1252"),
        ("blåbær øl", "cp1252"),
        ("coração pão", "cp1252"),
        ("żółw książka", "cp1250"),
        ("żółw książka śnieg", "iso8859-2"),
        ("řeka člověk přítel kůň děkuji", "cp1250"),
        ("kırmızı şeker", "cp1254"),
        ("молоко ёлка", "cp1251"),
        ("молоко собака", "koi8-u"),
        ("молоко собака", "cp866"),
        ("θάλασσα ήλιος", "cp1253"),
        ("שלום ספר", "cp1255"),
        ("สวัสดี ขอบคุณ โรงเรียน ประเทศไทย อาหาร หนังสือ ครอบครัว", "cp874"),
    ],
)
def test_a_short_legacy_file_is_read_and_the_guess_is_told(text, encoding):
    words = load(text.replace(" ", "\n").encode(encoding))
    assert set(words) == set(text.split())
    assert f"assumed the encoding {encoding}" in warned(words)


def test_the_language_or_the_encoding_settles_a_guess():
    data = "čaj\n".encode("cp1250")
    assert list(load(data, language="cs")) == ["čaj"]
    assert list(load("şi\nţară\n".encode("cp1250"), language="ro")) == ["și", "țară"]
    told = load(data, encoding="latin-1")
    assert (list(told), warned(told)) == (["èaj"], "")


def test_a_wrong_encoding_is_refused():
    with pytest.raises(WordListError, match="line 2 is not valid UTF-8"):
        load(b"apple\nk\xe4se\n", encoding="utf8")
    for encoding in ("klingon", "hex", "unicode_escape", "", "a\0", 8):
        with pytest.raises(OptionError, match="encoding"):
            load("apple", encoding=encoding)


def test_a_damaged_line_is_never_read_in_silence():
    data = "käse\ngrün\n".encode() + b"stra\xdfe\n"
    assert "--encoding overrides it" in warned(load(data))
    with pytest.raises(WordListError, match=r"line 3 is not valid UTF-8: .* --encoding"):
        load(data, encoding="utf-8")
    marked = load(b"\xef\xbb\xbf" + data)
    assert set(marked) == {"käse", "grün"}
    assert "--encoding" in warned(marked)


def test_text_that_was_encoded_twice_draws_a_warning():
    words = load("käse\nété\n".encode().decode("cp1252"))
    assert '"kÃ¤se" looks like "käse"' in warned(words)
    assert "--encoding" in warned(words)
    assert not warned(load("SÃO\nÄRGER\n"))


def test_xml_is_decoded_as_it_declares():
    xml = '<?xml version="1.0" encoding="{}"?><a><w>{}</w><w>kot</w></a>'
    assert "żółw" in load(xml.format("ISO-8859-2", "żółw").encode("iso8859-2"))
    assert "żółw" in load(xml.format("utf-16", "żółw"))
    korean = xml.format("EUC-KR", "사과").encode("euc-kr")
    with pytest.raises(WordListError, match="--encoding"):
        load(korean)
    assert "사과" in load(korean, encoding="euc-kr")


@pytest.mark.parametrize(
    "data", [bytes(range(256)), bytes(100), b"%PDF-1.4\nstream", b"{\\rtf1 a}"]
)
def test_other_files_are_not_text(data):
    with pytest.raises(WordListError, match="not text"):
        load(data)


def test_a_dash_is_standard_input(monkeypatch):
    piped = io.TextIOWrapper(io.BytesIO(gzip.compress(b"apple\nmelon\ncherry\n")))
    monkeypatch.setattr(sys, "stdin", piped)
    words = WordList.load("-")
    assert (set(words), words.report.source) == (FRUIT, "standard input")


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(FileError, match=r"cannot read .*gone\.txt: no such file"):
        WordList.load(tmp_path / "gone.txt")
    with pytest.raises(FileError, match="it is a folder"):
        WordList.load(tmp_path)
    with pytest.raises(FileError, match=r"a\\x00b"):
        WordList.load("a\0b")
    with pytest.raises(OptionError, match="not int"):
        WordList.load(0)


def test_the_report_gives_the_whole_account():
    report = load("# fruit\nword;count\nkäse;1\nKäse;2\n12;3\n".encode("cp1252"), "a.csv").report
    assert report.lines()[1:] == [
        "format: CSV, separated by semicolons",
        "encoding: cp1252 (Latin-1), assumed",
        "duplicates merged: 1",
        'took words from column 1 ("word"), weights from column 2 ("count")',
        'skipped 1 line (comment): "# fruit"',
        'skipped 1 line (header): "word, count"',
        'skipped 1 line (no letters): "12"',
        'assumed the encoding cp1252 (Latin-1), which gives "käse"; --encoding overrides it',
    ]
    assert report.to_dict()["skipped"][0] == {"reason": "comment", "count": 1, "example": "# fruit"}


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped("xl/a.xml", data)])
def test_the_size_limit_holds_after_unpacking(pack, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="limit of 1 MB"):
        load(pack(b"a" * (2**20 + 1)))


@pytest.mark.parametrize("form", ["a\n", "a,3\n", "a ", "a,", '["a"]\n'])
def test_the_limit_on_entries(form, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 100)
    assert len(load(form * 100)) == 1
    with pytest.raises(WordListError, match="limit of 100 entries"):
        load(form * 101)


@pytest.mark.parametrize(
    ("name", "opening", "each", "closing"),
    [
        ("a.json", '{"pets": ["a"], "fruit": [', '"a",', '"a"]}'),
        ("a.yaml", "- a\n- a\n", "- a\n", ""),
        ("a.toml", 'words = ["a",', '"a",', '"a"]'),
        ("a.xml", "<a><b>a</b><b>a</b>", "<b>a</b>", "</a>"),
        ("a.py", "words = ['ab',", "'ab',", "'ab']"),
        ("a.txt", "Animals: a,", "a,", "a"),
    ],
)
def test_the_limit_on_entries_holds_for_every_format(name, opening, each, closing, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 100)
    assert len(load(opening + each * 98 + closing, name)) == 1
    with pytest.raises(WordListError, match="limit of 100 entries"):
        load(opening + each * 99 + closing, name)


@pytest.mark.parametrize("depth", [33, 100_000])
@pytest.mark.parametrize(
    ("opening", "closing"), [("[", "]"), ('{"a":', "}"), ("<kvtml>", "</kvtml>")]
)
def test_the_limit_on_nesting(opening, closing, depth):
    with pytest.raises(WordListError, match="limit of 32 levels"):
        load(opening * depth + '"a"' + closing * depth)


def test_the_size_limit_counts_a_hint_each_time_it_is_used(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="limit of 1 MB"):
        load(json.dumps([{"words": ["a"] * 2000, "hint": "x" * 900}]))


def gives_a_list_or_an_error(data, name, column):
    try:
        words = load(data, name, column=column)
    except HangwiseError as error:
        assert str(error).isprintable()
    else:
        assert len(words) > 0
        for text in [*words, *hints(words).values(), *words.report.lines()]:
            assert not any(char < " " or "\x7f" <= char <= "\x9f" for char in text)


NAMES = st.sampled_from(
    ["a.txt", "a.csv", "a.json", "a.dic", "a.xml", "a.xlsx", "a.py", "a.yaml", "a.toml"]
)
COLUMNS = st.sampled_from([None, None, None, 1, 2, "word", "all"])
PIECES = st.sampled_from(
    [
        *"\n\n\n\n,,;\t|  \"'#:-=()[]{}/.\\\x00\x1b",
        *["apple", "Word", "word", "hint", "count", "é", "İ", "1", "2", "1,234", "-3", "1e999"],
        *["1. ", " - ", "null", "sep=", "#separator:", "#columns:", "<kvtml>", "²", "٣", "---"],
        *["words = ", ".split()", "Animals", "category", "name", "items", "____", "(v.)", "/SM"],
    ]
)
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | PIECES,
    lambda values: st.lists(values, max_size=4) | st.dictionaries(PIECES, values, max_size=4),
    max_leaves=12,
)


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLES))
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]


@pytest.mark.parametrize(
    "contents",
    [
        st.binary(max_size=200),
        st.lists(PIECES, max_size=40).map("".join),
        JSON_VALUES.map(json.dumps),
        damaged_samples(),
    ],
    ids=["bytes", "text", "json", "samples"],
)
@settings(max_examples=5 * settings().max_examples)
@given(data=st.data(), name=NAMES, column=COLUMNS)
def test_any_bytes_give_a_list_or_an_error(contents, data, name, column):
    gives_a_list_or_an_error(data.draw(contents), name, column)
