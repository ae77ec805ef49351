"""Lists as programmers keep them."""

import itertools

import pytest

from hangwise.errors import WordListError
from list_files import GROUPED, THREE, categories, hints, load, warned


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "list.py",
            'import random\n\nPICS = ["""\n +--+\n |  O\n""", """\n +--+\n |\n"""]\n'
            'WORDS: dict[str, list[str]] = {\n    "tools": ["chisel", "mallet"], '
            ' # it\'s these\n    "trees": ["rowan", "silver birch"],\n}\nLETTERS = ["a", '
            '"b", "c"]\n\ndef play():\n    word = random.choice(WORDS["tools"])\n'
            '    if input("Again? ") in ["yes", "no"]:\n        print("Well done", "bye")\n',
        ),
        (
            "list.py",
            'word_list_tools = "chisel mallet".split()\nword_list_trees = """rowan\n'
            'silver birch\n""".splitlines()\n',
        ),
        (
            "list.py",
            "class Bank:\n    def __init__(self):\n        self.words = {}\n"
            '        self.words["tools"] = ["chisel", "mallet"]\n'
            '        self.words["trees"] = ("rowan", "silver birch")\n',
        ),
        (
            "list.py",
            'BANK = [\n    Word("chisel", "tools", "Carves the wood"),\n    Word("mallet", '
            '"tools", "Knocks it in"),\n    Word("rowan", "trees", "Has red berries"),\n'
            '    Word("silver birch", "trees", "Has white bark"),\n]\n',
        ),
        ("list.py", 'bank = dict(tools=["chisel", "mallet"], trees=["rowan", "silver birch"])\n'),
        (
            "list.js",
            "/* words */\nconst toolsWords = ['chisel', 'mallet'], lives = 6;\n"
            'const treesList = [`rowan`, "silver birch",];\n'
            "const el = document.getElementById('word');\nconst re = /[a-z]/;\n"
            "function show() { el.classList.add('shown'); alert('You win'); }\n",
        ),
        (
            "list.js",
            "module.exports = {\n  tools: ['chisel', 'mallet'], // don't\n  trees: ['rowan', "
            "'silver birch'],\n};\n",
        ),
        (
            "list.txt",
            "export default {\n  tools: ['chisel', 'mallet'],\n  trees: ['rowan', "
            "'silver birch'],\n}\n",
        ),
        (
            "list.json",
            "var words = {tools: ['chisel', 'mallet'], trees: ['rowan', 'silver birch']};",
        ),
        ("list.json", "{'tools': ['chisel', 'mallet'], 'trees': ['rowan', 'silver birch']}"),
        (
            "list.ts",
            "import { x } from './x';\nexport type Kind = 'tools' | 'trees';\n"
            "export interface Entry {\n  word: string;\n  kind: 'a' | 'b';\n}\n"
            "export const BANK: Record<Kind, readonly string[]> = {\n"
            "  [Kind.Tools]: ['chisel', 'mallet'],\n  trees: ['rowan', "
            "'silver birch'] as const,\n};\n",
        ),
        (
            "list.js",
            "new Vue({\n  el: '#app',\n  data() {\n    return {\n      lives: 6,\n"
            "      tools: ['chisel', 'mallet'],\n      trees: ['rowan', 'silver birch'],\n"
            "    };\n  },\n});\n",
        ),
        (
            "List.java",
            'public class A {\n  private static final String[] TOOLS = {"chisel", '
            '"mallet"};\n'
            '  static List<String> trees = new ArrayList<>(Arrays.asList("rowan", '
            '"silver birch"));\n  public static void main(String[] args) {\n'
            "    System.out.println(\"Welcome to it\");\n    char c = 'a';\n  }\n}\n",
        ),
        (
            "List.java",
            'class A {\n void fill() {\n  bank.put("tools", List.of("chisel", "mallet"));\n'
            '  bank.put("trees", new String[] {"rowan", "silver birch"});\n }\n}\n',
        ),
        (
            "List.java",
            'class A {\n void fill() {\n  tools.add("chisel");\n  tools.add("mallet");\n'
            '  trees.add("rowan");\n  trees.add("silver birch");\n }\n}\n',
        ),
        (
            "list.cs",
            "namespace H\n{\n  class W\n  {\n    Dictionary<string, "
            "List<string>> bank = new Dictionary<string, List<string>>()\n    {\n"
            '      { "tools", new List<string> { "chisel", "mallet" } },\n      { "trees", '
            'new List<string> { "rowan", "silver birch" } }\n    };\n  }\n}\n',
        ),
        (
            "list.c",
            '#include <stdio.h>\nconst char *tools[2] = {"chisel", "mallet"};\n'
            'char trees[][20] =\n{\n "rowan",\n "silver birch"\n};\n'
            'int main(void) { printf("%s\\n", tools[0]); return 0; }\n',
        ),
        (
            "list.go",
            'package main\nimport (\n "fmt"\n "math"\n)\nvar bank = map[string][]string{\n'
            ' "tools": {"chisel", "mallet"},\n "trees": {"rowan", "silver birch"},\n}\n',
        ),
        (
            "list.rs",
            'const TOOLS: [&\'static str; 2] = ["chisel", "mallet"];\nfn main() {\n'
            ' let trees: Vec<String> = vec!["rowan".to_string(), '
            'String::from("silver birch")];\n println!("Guess a letter");\n}\n',
        ),
        (
            "list.kt",
            'val bank = mapOf(\n "tools" to listOf("chisel", "mallet"),\n'
            ' "trees" to listOf("rowan", "silver birch")\n)\n',
        ),
        (
            "list.php",
            "<?php\n$bank = array(\n 'tools' => array('chisel', 'mallet'),\n"
            " 'trees' => ['rowan', 'silver birch'],\n);\n",
        ),
        ("list.rb", "TOOLS = %w[chisel mallet].freeze\nTREES = ['rowan', 'silver birch']\n"),
        (
            "list.swift",
            'let bank: [String: [String]] = [\n "tools": ["chisel", "mallet"],\n'
            ' "trees": ["rowan", "silver birch"]\n]\n',
        ),
        (
            "list.lua",
            '-- it\'s the bank\nlocal bank = {\n tools = {"chisel", "mallet"},\n'
            ' trees = {"rowan", "silver birch"}\n}\nreturn bank\n',
        ),
    ],
    ids=itertools.count(),
)
def test_several_lists_are_categories(name, text):
    words = load(text, name)
    assert (categories(words), len(words)) == (GROUPED, 4)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "list.js",
            "var words = ['chisel', 'mallet', 'rowan'];\nvar hints = ['carves', 'knocks', "
            "'grows'];\nvar alphabet = ['a','b'];\nvar keys = ['Enter', 'Escape'];\n",
        ),
        ("list.js", "var w = new Array();\nw[0] = 'chisel';\nw[1] = 'mallet';\nw[2] = 'rowan';\n"),
        ("list.js", "const words = 'chisel,mallet,rowan'.split(',');"),
        (
            "list.js",
            "var bank = [['chisel', 'It carves'], ['mallet', 'It knocks'], ['rowan', 'It grows']];",
        ),
        (
            "list.py",
            'def get():\n    """Picks one."""\n    return random.choice(["chisel", "mallet", '
            '"rowan"])\n',
        ),
        ("list.py", 'words = ("chisel mallet "\n         "rowan").split()\nprint "old python"\n'),
        ("list.py", 'WORDS = """\nchisel\nmallet\nrowan\n"""\n'),
        ("list.py", 'words = {"chisel": "carves", "mallet": "knocks", "rowan": "grows"}\n'),
        ("list.py", 'words = {"chisel", "mallet", "rowan"}\nstate = {"word": "", "lives": 6}\n'),
        (
            "list.py",
            'data = ["chisel", "mallet", "rowan"]\nMESSAGES = {"win": "You have won!", '
            '"lose": "You lost."}\ncolours = ["#fff", "#000"]\n',
        ),
        ("list.py", "words = ['chisel'] + ['mallet']\nwords.extend(['rowan'])\n"),
        ("list.cpp", 'int main() {\n  vector<string> words{"chisel", "mallet", "rowan"};\n}'),
        ("list.ts", "enum K { A = 'one', B = 'two' }\nlet w = ['chisel', 'mallet', 'rowan'];"),
    ],
    ids=itertools.count(),
)
def test_one_list_among_other_things(name, text):
    words = load(text, name)
    assert (set(words), words.categories) == (THREE, [])


@pytest.mark.parametrize("told", ["['purrs', 'barks']", "{'dog': 'barks', 'cat': 'purrs'}"])
def test_hints_beside_the_words(told):
    words = load(f"words = ['cat', 'dog']\nhints = {told}\n", "list.py")
    assert hints(words) == {"cat": "purrs", "dog": "barks"}


def test_escapes():
    words = load(r"w = ['caf\u00e9', 'don\'t', 'na\xefve', '\u{e9}t\u{e9}']", "list.js")
    assert set(words) == {"café", "don't", "naïve", "été"}


def test_lists_that_may_be_something_else_are_named():
    words = load("pets = ['cat', 'dog']\nparts = ['head', 'arm']\n", "list.py")
    assert 'took words from all of "pets", "parts"; --part' in warned(words)


def test_nothing_is_run(tmp_path):
    made = tmp_path / "made"
    words = load(f"open({str(made)!r}, 'w')\nwords = ['cat', 'dog']\n", "list.py")
    assert (set(words), made.exists()) == ({"cat", "dog"}, False)


@pytest.mark.parametrize(
    "text, message",
    [
        ("words = open('words.txt').read().split()\n", "no list of words"),
        ("words = ['cat', 'dog',\n", "breaks off"),
    ],
)
def test_a_program_without_a_whole_list(text, message):
    with pytest.raises(WordListError, match=message):
        load(text, "list.py")
