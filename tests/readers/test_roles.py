"""Which cell is the word, the hint, the category or the weight, and the net under it all."""

import itertools
import json

import pytest

from hangwise.errors import OptionError, WordListError
from list_files import THREE, categories, hints, load, warned, weights, workbook

TABLE = "Tool,Year,Use,Place\nchisel,1984,carves,shed\nmallet,2003,knocks,van\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "list.txt",
            "1. chisel __________ __________\n2. mallet __________ __________\n"
            "3. rowan __________ __________\n",
        ),
        ("list.txt", "chisel _ _ _ _ _ _\nmallet _ _ _ _ _ _\nrowan _ _ _ _ _\n"),
        ("list.txt", "____ chisel\n____ mallet\n____ rowan\n"),
        ("list.txt", "chisel.........carves\nmallet . . . . . knocks\nrowan…………grows\n"),
        (
            "list.txt",
            "chisel [ˈtʃɪzl] n. a blade\nmallet [ˈmælɪt] n. a hammer\nrowan [ˈrəʊən] n. a tree\n",
        ),
        ("list.txt", "chisel n., v.\nmallet n.\nrowan (noun)\n"),
        ("list.txt", "chisel (n)\nmallet (n)\nrowan (n)\n"),
        (
            "list.txt",
            "chisel (CHIZ-uhl) - a blade\nmallet (MAL-it) - a hammer\nrowan (ROH-un) - a tree\n",
        ),
        ("list.txt", "chisel (noun): a blade\nmallet (noun): a hammer\nrowan (noun): a tree\n"),
        ("list.txt", "chisel n. B2\nmallet n. C1\nrowan n. C2\n"),
        ("list.csv", "word,hint\nchisel /ˈtʃɪzl/,carves\nmallet (n.),knocks\nrowan,grows\n"),
        ("list.csv", "1,chisel,3,rowan\n2,mallet,,\n"),
        ("list.csv", "chisel,carves,,rowan,grows\nmallet,knocks,,,\n"),
        ("list.txt", "chisel/SM\nmallet/S\nrowan\n"),
        ("list.txt", "3\nchisel/SM\nmallet\nrowan\n"),
        ("list.dic", "3 # stems\nchisel/SM\nmallet\nrowan\n"),
        (
            "list.txt",
            "#Separator:Comma\n#HTML:False\n#Deck Column:1\nAll::Tools,chisel,carves\n"
            "All::Tools,mallet,knocks\nAll::Trees,rowan,grows\n",
        ),
        (
            "list.txt",
            "#tags:a\n#notetype:Basic\n#columns:Front\tBack\nchisel\tcarves\nmallet\tknocks\n"
            "rowan\tgrows\n",
        ),
        (
            "list.csv",
            'word,hint\nchisel,"one, two\none, two\none, two\none, two\none, two\none, two\n'
            "one, two\none, two\none, two\none, two\none, two\none, two\none, two\none, two\n"
            "one, two\none, two\none, two\none, two\none, two\none, two\none, two\none, two\n"
            "one, two\none, two\none, two\none, two\none, two\none, two\none, two\none, two\n"
            "one, two\none, two\none, two\none, two\none, two\none, two\none, two\none, two\n"
            "one, two\none, two\none, two\none, two\none, two\none, two\none, two\none, two\n"
            'one, two\none, two\none, two\none, two\n"\nmallet,x y\nrowan,z z\n',
        ),
    ],
    ids=itertools.count(),
)
def test_worksheets_and_formats_give_the_words_alone(name, text):
    words = load(text, name)
    assert (set(words), words.weighted) == (THREE, False)


@pytest.mark.parametrize(
    "text",
    [
        "Jaws (1975)\nAlien (1979)\n",
        "Jaws 1975\nAlien 1979\n",
        '{"Jaws": 1975, "Alien": 1979}',
        "word,id\ncat,907\ndog,12\n",
        "word,difficulty\ncat,3\ndog,1\n",
        "cat,1\ndog,1\nzebras,2\nsyzygies,3\n",
        "cat,3\nzebra,5\nrhythm,6\nox,2\n",
        "1001,cat,purrs\n1007,dog,barks\n1020,pig,oinks\n1031,hen,clucks\n",
        "Rocky 4\nShrek 2\nCars 3\n",
    ],
)
def test_numbers_that_are_no_weights(text):
    assert not load(text).weighted


def test_a_column_that_is_the_same_everywhere_is_no_hint():
    assert hints(load("cat,en,purrs\ndog,en,barks\n", "list.csv")) == {
        "cat": "purrs",
        "dog": "barks",
    }
    assert hints(load("cat,en\ndog,en\n", "list.csv")) == {}


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_a_comma_in_a_saying_is_no_separator(name):
    sayings = ["no seed, no harvest", "small boats, big waves", "mend the roof first"]
    assert set(load("\n".join(sayings), name)) == set(sayings)
    assert set(load("".join(f"{saying}|{saying[:4]}\n" for saying in sayings), name)) == set(
        sayings
    )
    table = "Category,Phrase\n" + "".join(f"Saying,{saying}\n" for saying in sayings)
    assert set(load(table, name)) == set(sayings)


def test_one_phrase_under_a_category_stays_whole():
    text = 'Category,Word\nAnimals,big brown bear\nFood,"fish, chips"\n'
    assert set(load(text, "list.csv")) == {"big brown bear", "fish, chips"}


@pytest.mark.parametrize("chosen", [("Tool", "Year", "Place", "Use"), (1, "2", 4, 3)])
def test_an_option_settles_each_role(chosen):
    keys = "column", "weight_column", "hint_column", "category_column"
    words = load(TABLE, "list.csv", **dict(zip(keys, chosen, strict=True)))
    assert weights(words) == {"chisel": 1984, "mallet": 2003}
    assert hints(words) == {"chisel": "shed", "mallet": "van"}
    assert categories(words) == {"chisel": "carves", "mallet": "knocks"}
    assert "--" not in warned(words)


def test_none_drops_a_role():
    text = "word,count,hint,topic\nFruit:,,,\nfig,3,sweet,food\noak,9,tall,trees\n"
    words = load(text, "list.csv", hint_column="none", weight_column="None", category_column="none")
    assert (len(words), hints(words), weights(words), words.categories) == (2, {}, None, [])


@pytest.mark.parametrize("option", ["hint_column", "weight_column", "category_column"])
@pytest.mark.parametrize(
    "choice, error", [("Age", WordListError), (9, WordListError), (0, OptionError)]
)
def test_a_role_in_a_column_that_is_not_there(option, choice, error):
    with pytest.raises(error, match=f"no column|{option} must"):
        load(TABLE, "list.csv", **{option: choice})


def test_an_excel_error_is_no_weight_and_no_hint():
    rows = [["Word", "Count", "Hint"], ["cat", 3, "#N/A"], ["dog", "#DIV/0!", "barks"], ["pig", 5]]
    words = load(workbook(A=rows), "list.xlsx")
    assert (hints(words), words.weight("dog") < 3) == ({"dog": "barks"}, True)


@pytest.mark.parametrize("odd", ["foo(bar)", "<b>cat", "x = 1", "cat.png"])
@pytest.mark.parametrize("form", ["\n".join, json.dumps])
def test_an_entry_that_is_no_word_draws_a_warning(odd, form):
    words = load(form(["ice cream", "hot dog", odd, "owl", "pig"]))
    assert f'brackets, code, a link or a separator, as "{odd}"; --column' in warned(words)


@pytest.mark.parametrize(
    "text",
    [
        "cat\na_1\nb_2\n",
        json.dumps([{"word": "cat", "image": f"{'a' * 300}/1.png"}]),
    ],
    ids=["skipped", "unused"],
)
def test_a_reading_that_keeps_little_draws_a_warning(text):
    assert "kept only 1 entry, as most of the file was" in warned(load(text))
