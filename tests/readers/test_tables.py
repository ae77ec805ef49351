"""CSV and TSV: separators, headers, columns and numbers."""

import pytest

from hangwise.errors import OptionError, WordListError
from list_files import FRUIT, hints, load, warned, weights

WEIGHTS = {"apple": 30, "melon": 2, "cherry": 7}
HINTS = {"apple": "red", "melon": "big", "cherry": "small"}
BODY = "apple,30,red\nmelon,2,big\ncherry,7,small\n"


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize(
    "top",
    [
        "",
        "word,count,hint\n",
        "Obst,Stück,Art\n",
        "# fruit\n\n",
        "Our fruit,,\n,,\n",
        "Our fruit\nWord,Weight,Clue\n",
        "Saved:,2024\nBy:,school\n\nWord,Weight,Clue\n",
        "Main,Main,Other\nWord,Weight,Clue\n",
    ],
)
def test_any_separator_and_any_top(top, delimiter, name):
    words = load((top + BODY).replace(",", delimiter), name)
    assert (weights(words), hints(words)) == (WEIGHTS, HINTS)


@pytest.mark.parametrize(
    "text",
    [
        "Hint,Count,Word\nred,30,apple\nbig,2,melon\nsmall,7,cherry\n",
        "#,Word,Length,Count,Topic,Hint\n1,apple,5,30,a,red\n2,melon,5,2,b,big\n3,cherry,6,7,c,small",
        "1,apple,30,red\n2,melon,2,big\n4,cherry,7,small\n",
        ",word,count,hint\n0,apple,30,red\n1,melon,2,big\n2,cherry,7,small\n",
        "W1,apple,30,red\nW2,melon,2,big\nW3,cherry,7,small\n",
        '"apple", "30", "red"\n"melon","2","big"\n\n,,\n"cherry" ,7,small,\n',
        "sep=~\n" + BODY.replace(",", "~"),
        "| Fruit | N | Look |\n|---|--:|---|\n|apple|30|red|\n|melon|2|big|\n|cherry|7|small|\n",
        "word,count,hint\napple,30,red\nPart two:,,\nword,count,hint\nmelon,2,big\ncherry,7,small",
        BODY + "Total,39,\n",
    ],
)
def test_columns_are_told_apart(text):
    words = load(text, "list.csv")
    assert (weights(words), hints(words)) == (WEIGHTS, HINTS)


@pytest.mark.parametrize(
    "top",
    ["Word,Hint", "word,colour", "english,french", "Fruit,Look", "Fruit,Clue", "name,clue"],
)
def test_a_header_over_text_alone(top):
    words = load(f"{top}\napple,red\nmelon,big\ncherry,small\n", "list.csv")
    assert hints(words) == HINTS
    assert "(header)" in warned(words)


@pytest.mark.parametrize(
    "first",
    ["word,a unit of language", "count,compter", "London,a city", "name,nom", "Pear,La Poire"],
)
def test_a_first_row_that_is_an_entry(first):
    words = load(f"{first}\napple,red\nmelon,big\nword,mot\n", "list.csv")
    assert set(words) == {first.partition(",")[0].lower(), "apple", "melon", "word"}


def test_a_header_that_cannot_be_told_is_warned_of_and_settled_by_name():
    text = "Animal,Sound\nCow,Moo\nDog,Woof\n"
    assert "found no header" in warned(load(text, "list.csv"))
    assert hints(load(text, "list.csv", column="animal")) == {"cow": "Moo", "dog": "Woof"}


def test_a_lone_column_in_a_spreadsheet_may_have_a_header():
    assert set(load("word\napple\nmelon\ncherry\n", "list.csv")) == FRUIT
    assert "word" in load("word\napple\nmelon\ncherry\n", "list.csv", column=1)
    assert set(load('"yes, sir"\napple\n', "list.csv")) == {"yes, sir", "apple"}


@pytest.mark.parametrize("column", ["French", " french ", 2, "2"])
def test_column_chooses_the_words(column):
    words = load("English,French\napple,pomme\ncherry,cerise\n", "list.csv", column=column)
    assert hints(words) == {"pomme": "apple", "cerise": "cherry"}


def test_column_all_takes_every_cell():
    assert set(load("Week 1,Week 2\napple,melon\ncherry,\n", "list.csv", column="all")) == FRUIT


@pytest.mark.parametrize(
    ("text", "column", "error", "message"),
    [
        ("Word,Hint\napple,red\n", "Wort", WordListError, 'no column "Wort".*"Word, Hint"'),
        ("Word,Hint\napple,red\n", 3, WordListError, "no column 3: the table has 2 columns"),
        ("apple\nmelon\n", 2, WordListError, "no column 2"),
        ("apple\nmelon\n", "word", WordListError, 'no column "word"'),
        ("apple\nmelon\n", 0, OptionError, "at least 1"),
        ("apple\nmelon\n", 1.5, OptionError, "whole number"),
    ],
)
def test_a_column_that_is_not_there(text, column, error, message):
    with pytest.raises(error, match=message):
        load(text, "list.csv", column=column)


@pytest.mark.parametrize(
    ("text", "is_weighted"),
    [
        ("apple,1\nmelon,2\ncherry,3\n", False),
        ("1.0,apple\n2.0,melon\n3.0,cherry\n", False),
        ("id,word\n907,apple\n12,melon\n55,cherry\n", False),
        ("word,rank\napple,9\nmelon,2\ncherry,40\n", False),
        ("word,count\napple,1\nmelon,2\ncherry,3\n", True),
        ("apple,3\nmelon,2\ncherry,1\n", True),
        ("3,apple\n2,melon\n1,cherry\n", True),
        ("1,apple\n1,melon\n2,cherry\n", True),
        ("5,apple\n40,melon\n300,cherry\n", True),
    ],
)
def test_numbering_is_no_weight(text, is_weighted):
    words = load(text, "list.csv")
    assert (set(words), words.weighted) == (FRUIT, is_weighted)


@pytest.mark.parametrize(
    ("delimiter", "cells", "language", "values"),
    [
        (";", ["1,5", "1,234"], None, [1.5, 1.234]),
        (";", ["1.234,5", "1.234"], None, [1234.5, 1234]),
        (";", ["1.234.567", "1.234"], None, [1234567, 1234]),
        (";", ["1 234", "1'234.5"], None, [1234, 1234.5]),
        (";", ["0,250", "1,250"], None, [0.25, 1.25]),
        ("\t", ["12,000", "567"], None, [12000, 567]),
        ("\t", ["1.250", "567"], None, [1250, 567]),
        (";", ["1.234", "567"], "de", [1234, 567]),
        (";", ["1,234", "567"], "en", [1234, 567]),
        (";", ["1,234", "5,678"], None, [1234, 5678]),
        (",", ['"1,234"', "567"], None, [1234, 567]),
        (",", ["1.234", "567"], None, [1.234, 567]),
        (",", ['"12,34,567"', "1e-3"], None, [1234567, 0.001]),
        (",", ["50%", ".25"], None, [0.5, 0.25]),
        (" ", ["1\xa0234", "1,234,567"], None, [1234, 1234567]),
        ("\t", ["23135851162", "+7"], None, [23135851162, 7]),
    ],
)
def test_numbers_as_people_write_them(delimiter, cells, language, values):
    text = f"apple{delimiter}{cells[0]}\nmelon{delimiter}{cells[1]}\n"
    assert weights(load(text, language=language)) == dict(
        zip(["apple", "melon"], values, strict=True)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("apple;1,234\nmelon;567\n", "line 1 .* may be 1.234 or 1234: --language"),
        ("apple,3\nmelon,lots\ncherry,5\n", 'line 2 has a weight that is no number: "lots"'),
        ("word,count\napple,1,234\nmelon,567\n", "line 2 has a cell too many"),
        ("apple,4,5\nmelon,2\n", "line 1 has a cell too many"),
        ("apple 3\nmelon −2\n", "line 2 has a negative weight"),
        ("apple,3\nmelon,1e999\n", "line 2 has a weight that is too large"),
        ("apple,12.000\nmelon,567\n", "may be 12 or 12000"),
        ("apple,#DIV/0!\nmelon,2\nfig,5\n", "line 1 has a weight that is no number"),
        ("word,about 12\nmelon,2\nfig,5\n", "line 1 has a weight that is no number"),
        ("1,2\n3,4\n", "only numbers"),
        ("Word,Hint\n", "holds no words"),
    ],
)
def test_numbers_that_cannot_be_trusted(text, message):
    with pytest.raises(WordListError, match=message):
        load(text, "list.csv")


def test_no_weight_is_the_least_weight():
    words = load("apple,4\nmelon,\ncherry,n/a\nplum,0\nfig,2\n", "list.csv")
    assert 0 < words.weight("melon") == words.weight("cherry") == words.weight("plum") < 2
    assert "least weight to 2 lines" in warned(words)


def test_a_hint_is_one_safe_line():
    words = load(
        'word,hint\napple,"red,\n# ""round"""\nmelon,\x1b[31m[big]\x1b[0m\x07\n', "list.csv"
    )
    assert hints(words) == {"apple": 'red, # "round"', "melon": "[big]"}


def test_a_stray_quote_swallows_no_rows():
    words = load('word,hint\napple,"red\nmelon,12" wide\ncherry,small\n', "list.csv")
    assert set(words) == FRUIT
    assert set(load('word,hint\napple,"red\nmelon,big\ncherry,1"\n', "list.csv")) == FRUIT
    assert set(load('apple\t9\n"\t8\nmelon\t7\n"\t3\ncherry\t2\n')) == FRUIT


def test_a_column_of_categories_holds_hints():
    words = load("Category,Item\nfruit,apple\nfruit,fig\npets,cat\npets,dog\n", "list.csv")
    assert hints(words) == {"apple": "fruit", "fig": "fruit", "cat": "pets", "dog": "pets"}


def test_rows_that_do_not_fit_are_reported():
    words = load("word,hint\napple,red, round\n,orphan\nmelon,big\n", "list.csv")
    assert '(no word in its column): "orphan"' in warned(words)
    assert "more cells than columns in 1 line" in warned(words)


def test_a_heading_with_decomposed_accents_is_known():
    words = load("Rang;Ha\u0308ufigkeit;Wo\u0308rter\n1;1;Hund\n2;2;Katze\n", "list.csv")
    assert weights(words) == {"hund": 1, "katze": 2}
