"""Builds the model of phrases and its notice: `python data/phrases/build_phrases.py`."""

import sys
import zlib
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent))

import phrase_file
from corpora import Corpora
from phrase_evidence import Evidence
from phrase_model import Model

import shipped
from sources import POCKETSPHINX

_PREFACE = """\
phrases.bin is a modified work. Its word pairs and triples were counted, mixed and rounded for
hangwise from CMU Sphinx's model of English, from WordNet, and from the project's own model-labelled
phrases. Its weights draw on english.tsv, whose sources are in NOTICE.txt, as is WordNet's licence.
Its sources do not endorse it.
"""


def notice() -> str:
    terms = POCKETSPHINX.text("usr/share/doc/pocketsphinx-en-us/copyright").split("\n\n")[1]
    lines = ("" if line == " ." else line.strip() for line in terms.splitlines()[1:])
    title = f"===== {POCKETSPHINX.name} {POCKETSPHINX.version} ====="
    return f"{_PREFACE}\n\n{title}\n\n" + "\n".join(lines) + "\n"


def write(model: Model) -> None:
    content = phrase_file.pack(model)
    shipped.write({"phrases.bin": content, "NOTICE-phrases.txt": notice().encode()})
    print(
        f"{len(model.words):,} words, {len(model.pairs.runs):,} pairs,",
        f"{len(model.triples.runs):,} triples;",
        f"{len(content):,} bytes, {len(zlib.compress(content)):,} compressed",
    )


if __name__ == "__main__":
    write(Model(Evidence(Corpora())))
