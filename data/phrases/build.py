"""Builds the model of phrases and its notice: `python -m data.phrases.build`."""

import zlib

from ..common import shipped
from ..common.sources import POCKETSPHINX
from . import file
from .corpora import Corpora
from .evidence import Evidence
from .model import Model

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
    content = file.pack(model)
    shipped.write({"phrases.bin": content, "NOTICE-phrases.txt": notice().encode()})
    print(
        f"{len(model.words):,} words, {len(model.pairs.runs):,} pairs,",
        f"{len(model.triples.runs):,} triples;",
        f"{len(content):,} bytes, {len(zlib.compress(content)):,} compressed",
    )


if __name__ == "__main__":
    write(Model(Evidence(Corpora())))
