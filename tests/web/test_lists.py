"""Lists that people paste and upload."""

import gzip
import io
import zipfile

import openpyxl
import pytest

from hangwise import WordList
from hangwise.web import limits
from hangwise.web.schemas import responses


def words_of(reply):
    assert reply.status_code == 200, reply.text
    return sorted(entry["word"] for entry in reply.json()["sample"])


def test_a_pasted_list_comes_back_as_it_was_read(api):
    text = "word,hint,category\nOtter,floats,River\nbadger,digs,Wood\n123,counts,Wood\n"
    read = api.post("lists", text=text)
    responses.StoredList.model_validate(read, extra="forbid")
    assert (read["count"], read["categories"]) == (2, ["river", "wood"])
    assert read["sample"][0] == {"word": "Otter", "hint": "floats", "category": "river"}
    assert 'skipped 1 line (no letters): "123"' in read["warnings"]


def test_a_list_keeps_its_own_order_and_its_skipped_lines(api):
    read = api.post("lists", text="word,hint\notter,floats\n?!,marks\nox,pulls\nOtter,swims\n")
    lines = [(entry["word"], entry["skipped"]) for entry in read["entries"][1:]]
    assert lines == [("otter", None), ("?!", "no letters"), ("ox", None), ("Otter", None)]
    assert [column["role"] for column in read["columns"]] == ["word", "hint"]
    entries = api.get(f"sets/{api.post('links', list=read['id'])['key']}")["entries"]
    assert [entry["word"].lower() for entry in entries] == ["otter", "ox"]


def test_parts_are_named_and_chosen(api):
    text = '{"birds": ["owl", "emu"], "fish": ["cod", "eel"], "bugs": ["ant", "bee"]}'
    read = api.post("lists", text=text, part="fish")
    assert [(part["name"], part["taken"]) for part in read["parts"]][:2] == [
        ("birds", False),
        ("fish", True),
    ]
    assert words_of(api.upload("a.json", text, part=["fish", "bugs"])) == [
        "ant",
        "bee",
        "cod",
        "eel",
    ]


def test_a_stored_list_keeps_all_that_was_read(open_api):
    text = "word,count,hint,category\nseal,9,barks,zoo\nseal,9,barks,sea\nlion,2,roars,zoo\n"
    id = open_api().post("lists", text=f"{text}Möwe,1,flies,air\n", language="de")["id"]
    api = open_api()
    assert api.post("suggest", pattern="____", list=id)["words"] == ["seal", "lion", "möwe"]
    assert api.play(api.post("games", list=id, category="sea"), ["seal"])["status"] == "won"
    zoo = api.post("games", list=id, category="zoo", host="dishonest", lives=9)
    assert api.play(zoo, "n")["missed"] == "n"
    air = api.post("games", list=id, category="air")
    assert api.post(f"games/{air['id']}/hints")["hint"] == "flies"
    assert api.play(air, "omöwe")["secret"] == "Möwe"


def test_a_words_first_category_stays_its_first(api):
    words = api.post("lists", text='{"zoo": ["seal"], "sea": ["seal"]}')["id"]
    assert api.post("games", list=words)["category"] == "zoo"


def test_files_are_read_in_any_format(api):
    book, sheet = openpyxl.Workbook(), io.BytesIO()
    for row in (["English", "German"], ["cat", "Katze"], ["dog", "Hund"]):
        book.active.append(row)
    book.save(sheet)
    assert words_of(api.upload("a.xlsx", sheet.getvalue(), column="2")) == ["Hund", "Katze"]
    assert words_of(api.upload("a.json.gz", gzip.compress(b'["cat", "dog"]'))) == ["cat", "dog"]
    russian = "кот\nпёс\n".encode("cp1251")
    assert words_of(api.upload("a.txt", russian, language="ru")) == ["кот", "пёс"]
    dictionary = [("file", ("en.dic", b"1\ncat/S\n")), ("file", ("en.aff", b"SET UTF-8\n"))]
    assert words_of(api.http.post("api/lists", files=dictionary)) == ["cat"]


def test_a_request_names_no_file(api, tmp_path):
    (tmp_path / "private.txt").write_text("hidden\n")
    assert words_of(api.upload(str(tmp_path / "private.txt"), b"cat\n")) == ["cat"]
    assert (tmp_path / "private.txt").read_text() == "hidden\n"
    api.refused(404, "suggest", pattern="______", list=str(tmp_path / "private.txt")[-200:])
    assert "unknown key 'path'" in api.refused(400, "lists", text="cat", path="private.txt")


@pytest.mark.parametrize("content", [b"", b"123\n", b"\x1f\x8b\x08 cut", b"PK\x03\x04 cut", b"{"])
def test_an_unreadable_file_gets_a_line_without_the_servers_paths(api, content):
    assert "hangwise-" not in api.line(400, api.upload("words.json", content))


@pytest.mark.parametrize(
    "body", [b"--x\r\nnonsense", b"--x--\r\n", b"--x\r\nContent-Disposition: form-data\r\n\r\na"]
)
def test_a_broken_form_is_refused(api, body):
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    api.line(400, api.http.post("api/lists", content=body, headers=headers))


def test_large_lists_are_refused(api, monkeypatch):
    padding = b" " * (limits.UNPACKED_BYTES + 1)
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packing:
        packing.writestr("xl/workbook.xml", padding)
    for packed in (gzip.compress(padding, 1), archive.getvalue()):
        assert "16 MB when unpacked" in api.line(413, api.upload("a", packed))
    assert "4 MB" in api.line(413, api.upload("a", padding[: limits.UPLOAD_BYTES]))
    monkeypatch.setattr(limits, "LIST_WORDS", 2)
    assert api.post("lists", text="cat\ndog\n")["count"] == 2
    assert "2 words" in api.refused(413, "lists", text="cat\ndog\nowl\n")
    monkeypatch.setattr(limits, "LIST_CATEGORIES", 1)
    assert "categories" in api.refused(413, "lists", text='{"pets": ["cat"], "birds": ["owl"]}')


def test_the_built_in_lists_are_described(api):
    assert {"en", "de"} <= set(responses.Languages(**api.get("languages")).languages)
    english = responses.Language.model_validate(api.get("languages/en"), extra="forbid")
    assert english.categories == list(WordList.english().categories)
    assert "unknown language" in api.line(400, api.http.get("api/languages/klingon"))
