"""A file's sheets, arrays, variables and sections, and choosing among them."""

import json

import pytest

from hangwise import ReadPart
from hangwise.cli import main
from hangwise.errors import OptionError, WordListError
from list_files import hints, load, warned, workbook

BANNED = 'words = ["cat", "dog"]\nbanned_words = ["darn", "heck", "drat", "bother"]\n'
GROUPS = {"Tools": ["chisel", "mallet"], "Trees": ["rowan"], "Fruit": ["fig", "plum"]}
ANDROID = "<resources>{}</resources>".format(
    "".join(
        f'<string-array name="{name}"><item>{"</item><item>".join(words)}</item></string-array>'
        for name, words in GROUPS.items()
    )
)
FILES = {
    "a.json": json.dumps({"data": GROUPS}),
    "b.json": json.dumps([{"name": name, "words": words} for name, words in GROUPS.items()]),
    "c.json": json.dumps({name: {"words": words} for name, words in GROUPS.items()}),
    "a.py": "".join(f"{name} = {words}\n" for name, words in GROUPS.items()),
    "a.xml": ANDROID,
    "a.txt": "".join(f"{name}:\n" + "\n".join(words) + "\n" for name, words in GROUPS.items()),
    "anki.txt": "#deck column:1\n"
    + "".join(f"{name}\t{word}\tx\n" for name, words in GROUPS.items() for word in words),
    "a.xlsx": None,
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_has_parts_to_choose_from(name):
    content = FILES[name] or workbook(**{k: [[word] for word in v] for k, v in GROUPS.items()})
    assert load(content, name).report.parts == list(GROUPS)
    assert set(load(content, name, part="trees")) == {"rowan"}
    two = load(content, name, part=["Fruit", "Tools"])
    assert (set(two), two.categories) == ({"chisel", "mallet", "fig", "plum"}, ["fruit", "tools"])
    assert [two.report.part(part) for part in two.report.parts] == [
        ReadPart(part, len(words), tuple(words), part != "Trees") for part, words in GROUPS.items()
    ]
    assert "--part" not in warned(two)
    with pytest.raises(WordListError, match='no part "Birds": choose from "Tools", "Trees"'):
        load(content, name, part="Birds")


def test_a_part_that_is_left_out_is_named_and_may_be_chosen():
    words = load(BANNED, "a.py")
    assert set(words) == {"cat", "dog"}
    assert 'took "words" and left out "banned_words"; --part chooses' in warned(words)
    assert len(load(BANNED, "a.py", part="banned_words")) == 4
    assert len(load(BANNED, "a.py", part=words.report.parts)) == 6


def test_a_key_above_several_parts_chooses_them_all():
    text = json.dumps({"en": {"pets": ["cat"], "fruit": ["fig"]}, "de": {"pets": ["Hund"]}})
    assert load(text).report.parts == ["en.pets", "fruit", "de.pets"]
    assert set(load(text, part="en")) == {"cat", "fig"}
    assert set(load(text, part="pets")) == {"cat", "hund"}
    assert set(load(text, part="de.pets")) == {"hund"}


def test_hints_beside_the_words_go_with_them_and_are_a_part_too():
    text = '{"words": ["cat", "dog"], "clues": ["purrs", "barks"]}'
    assert hints(load(text, part="words")) == {"cat": "purrs", "dog": "barks"}
    assert set(load(text, part="clues")) == {"purrs", "barks"}


@pytest.mark.parametrize(
    "text",
    [
        '{"pistas": ["en casa", "en el mar"], "frases": ["la tetera", "la barca"]}',
        '{"clues": ["at home"], "phrases": ["the kettle", "the boat"]}',
    ],
)
def test_clues_that_may_not_belong_to_the_phrases_beside_them_draw_a_warning(text):
    words = load(text)
    assert len(words) == 2
    assert all(f'"{name}"' in warned(words) for name in words.report.parts)
    assert "--part" in warned(words)


def test_a_fault_in_a_part_that_is_left_out_does_no_harm():
    text = '{"pets": {"cat": 3, "dog": 2}, "fruit": {"fig": -1, "plum": 4}}'
    assert set(load(text, part="pets")) == {"cat", "dog"}


def test_a_file_without_parts():
    assert load("otter\nheron\n").report.parts == []
    with pytest.raises(WordListError, match="the file has no named parts"):
        load("otter\nheron\n", part="words")
    with pytest.raises(OptionError, match="parts must be a str or a list"):
        load("otter\n", part=3)
    with pytest.raises(OptionError, match='no part "words"'):
        load("otter\n").report.part("words")


def test_the_command_line_shows_and_chooses_parts(tmp_path, capsys):
    path = tmp_path / "a.py"
    path.write_text(BANNED, encoding="utf-8")

    def printed(*options):
        assert main(["words", "-w", str(path), *options]) == 0
        return capsys.readouterr().out

    assert printed("--parts").splitlines() == [
        "words\t2 entries: cat, dog",
        "banned_words\t4 entries, left out: darn, heck, drat, ...",
    ]
    assert json.loads(printed("--parts", "--json"))["parts"][0]["first"] == ["cat", "dog"]
    assert len(printed("--part", "words", "--part", "banned_words").split()) == 6
