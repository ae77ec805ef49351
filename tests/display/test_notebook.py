"""Results in a notebook: how they draw themselves, and what pandas makes of them."""

import json
from html.parser import HTMLParser
from pathlib import Path

import pandas
import pytest
from defusedxml import ElementTree

import hangwise
from commands import MIXED, in_empty_folder, run, write_list  # noqa: F401
from hangwise import Board, OptionError, Solver

EXAMPLE = Path(__file__).parents[2] / "examples" / "entropy_or_counting.ipynb"
FOUR = ["cat", "cap", "cod", "owl"]
MARKUP = "<i>&amp;$x$"


class Shown(HTMLParser):
    """The tags of a value's HTML, and its text with a bar after each cell of a table."""

    def __init__(self, value):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(value._repr_html_())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_endtag(self, tag):
        self.text += {"td": "|", "th": "|", "p": "\n", "tr": "\n"}.get(tag, "")

    def handle_data(self, data):
        self.text += data


def labels(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [
        " ".join("".join(text.itertext()).translate({0x2068: "", 0x2069: ""}).split())
        for text in texts
    ]


def test_a_board_shows_all_that_is_known():
    board = Board("e__t", "xz", denied=["east"], given="e", free="t")
    assert Shown(board).text == "e__tmissed: x zdenied: eastgiven: efree: t\n"


def test_advice_shows_the_letter_the_odds_and_the_words():
    lines = Shown(Solver(FOUR, lives=1).suggest("___")).text.splitlines()
    assert lines[1:4] == [
        "Guess o. Chance to win: 50% (proven best).",
        "letter|hit|bits|",
        "o|50%|1.500|",
    ]
    assert lines[-1] == "4 words fit: cap, cat, cod, owl"


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [("cat", "Nothing is left"), ("z___", "No listed word fits"), ("c__ o__", "o__|owl|")],
)
def test_advice_is_drawn_on_any_board(pattern, expected):
    assert expected in Shown(Solver(FOUR).suggest(pattern)).text


def test_a_trace_shows_its_steps():
    shown = Shown(hangwise.trace("cod", Solver(FOUR, strategy="count", lives=1))).text
    assert "c|hit|c__|3|\na|miss|c__|1|\n" in shown
    assert shown.endswith("cod: lost, with 2 guesses and 1 miss\n")


def test_a_bench_shows_its_scores_and_warns_of_aid():
    def mine(board, candidates):
        return min(set(candidates[0]) - set(board.guessed))

    result = hangwise.bench(FOUR, strategies=["best", mine], lives=1)
    headings, best, custom, _, warning = Shown(result).text.splitlines()
    assert headings.endswith("worst|moves made for it|")
    assert best.startswith("best|4|50.00%|")
    assert custom.endswith(f"|{result.strategies['mine'].aided}|")
    assert "unaided=True" in warning


@pytest.mark.parametrize(
    ("objective", "value"), [("wins", "50.00%"), ("misses", "0.750"), ("worst", "1")]
)
def test_a_solution_shows_each_optimum(objective, value):
    shown = Shown(hangwise.solve(FOUR, objective=objective, lives=1)).text
    assert f"|4|{value}|proven|" in shown


def test_users_text_stays_text():
    secret = f"{MARKUP}cat"
    words = hangwise.WordList([secret, f"{MARKUP}cap"], categories={secret: MARKUP})
    advice = Solver(words).suggest(Board("<_>&___;$_$___"), clue=MARKUP)
    bench = hangwise.bench(words, strategies={f"{MARKUP}\x1b\u202e": "safe"}, hardest=2)
    for value in (Board(secret), advice, hangwise.trace(secret, Solver(words)), bench):
        assert MARKUP in Shown(value).text
        assert "i" not in Shown(value).tags
        assert value._repr_html_().startswith('<div class="tex2jax_ignore mathjax_ignore">')
    assert f"Clue: {MARKUP}" in Shown(advice).text
    assert "\\x1b\\u202e" in Shown(bench).text
    assert any(label.endswith(secret) for label in labels(hangwise.solve(words).draw_tree()))


def test_pandas_takes_letters_steps_and_rows():
    solver = Solver(FOUR, lives=1)
    advice, game = solver.suggest("___"), hangwise.trace("cod", solver)
    letters = pandas.DataFrame(advice.letters)
    assert list(letters) == ["letter", "hit", "bits"]
    assert letters.to_dict("records") == advice.to_dict()["letters"]
    for steps in (game, game.steps):
        table = pandas.DataFrame(steps)[["letter", "hit", "pattern", "candidates"]]
        assert table.to_dict("records") == game.to_dict()["steps"]
    result = hangwise.bench(MIXED, strategies=["safe", "count"], lives=2)
    rows = pandas.DataFrame(result)
    assert rows["length"].tolist() == [3, 4, 5] * 2
    won = {name: score.won for name, score in result.strategies.items()}
    assert rows.groupby("strategy")["won"].sum().to_dict() == won


def test_the_parts_of_results_have_dicts_too():
    score = hangwise.bench({"cat": 2, "cap": 1}, hardest=1).strategies["best"]
    game = hangwise.trace("cat", Solver(FOUR))
    verified = hangwise.verify(hangwise.solve(FOUR).tree, FOUR)
    assert score.weighted.to_dict() == score.to_dict()["weighted"]
    assert score.hardest[0].to_dict() == {"word": "cap", "misses": 1, "guesses": 3}
    assert game[0].to_dict() == game.to_dict()["steps"][0]
    assert verified.results[0].to_dict() == {"length": 3, "words": 4, "value": 4, "claimed": 4}


def test_a_plot_is_a_figure_of_the_scores():
    from matplotlib.figure import Figure

    result = hangwise.bench(MIXED, strategies="safe", lives=2)
    figure = result.plot()
    assert isinstance(figure, Figure)
    by_length = result.strategies["safe"].by_length
    (line,) = figure.axes[2].lines
    assert line.get_xydata().tolist() == [[n, part.win_rate] for n, part in by_length.items()]


def test_the_top_of_a_tree_is_drawn():
    solved = hangwise.solve(FOUR, lives=1)
    top = ["___ 4 words, guess o", "miss: 2 words, guess p"]
    assert labels(solved.draw_tree(depth=2)) == [*top, "_o_ it is cod", "o__ it is owl"]
    assert labels(solved.draw_tree())[:4] == [*top, "miss: it is cat", "__p it is cap"]
    assert labels(solved.draw_tree(depth=2, branches=1)) == [*top, "2 more boards, 2 words"]


def test_a_drawing_hides_offensive_words():
    solved = hangwise.solve(board="assho_e", lives=1)
    assert labels(solved.draw_tree()) == ["a hidden word"]


def test_a_trees_file_holds_what_its_name_says():
    words = write_list(FOUR)
    for name in ("t.SVG", "t.json", "tree"):
        assert run("solve", "-w", words, "--lives", 1, "--tree", name).status == 0
    assert Path("t.SVG").read_text("utf-8") == hangwise.solve(FOUR, lives=1).draw_tree()
    assert json.loads(Path("t.json").read_text()) == json.loads(Path("tree").read_text())
    assert ".svg" in run("solve", "-w", "absent.txt", "--tree", "t.png").refusal
    with pytest.raises(OptionError, match="neither"):
        hangwise.solve(FOUR).save_tree("t.pdf")
    with pytest.raises(OptionError, match="tree=False"):
        hangwise.solve(FOUR, tree=False).draw_tree()


def test_the_example_notebook_runs_and_bears_out_its_answer():
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    notebook = nbformat.read(EXAMPLE, 4)
    nbclient.NotebookClient(notebook, timeout=600).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    printed = "".join(output.get("text", "") for output in outputs)
    assert printed == "Fewer guesses: entropy\nMore wins: count\n"
    drawn = [set(output.data) - {"text/plain"} for output in outputs if "data" in output]
    assert all(drawn)
    assert set().union(*drawn) == {"text/html", "image/png", "image/svg+xml"}
