"""Builds clues.bin and its notice. README.md says how to run it."""

from pathlib import Path

from ..common import shipped
from .encoder import MODEL, REVISION
from .fit import EVIDENCE, fit
from .lexicon import Lexicon
from .meanings import Meanings

_APACHE = Path("/usr/share/common-licenses/Apache-2.0")
_NOTICE = f"""\
clues.bin is a modified work. Its vectors were computed with the model all-MiniLM-L6-v2, and then
mixed, shortened and rounded for hangwise. Its links between words come from WordNet 3.0, and its
spellings and weights from english.tsv; NOTICE.txt has their licences.
Its sources do not endorse it.


===== all-MiniLM-L6-v2 =====

By the Sentence Transformers project (https://www.sbert.net), in the ONNX form of {MODEL},
revision {REVISION}.
"""


def main() -> None:
    lexicon = Lexicon(shipped.FOLDER / "english.tsv")
    meanings = Meanings(lexicon)
    coefficients = fit(meanings)
    notice = _NOTICE.encode() + _APACHE.read_bytes()
    shipped.write({"clues.bin": meanings.to_bytes(coefficients), "NOTICE-clues.txt": notice})

    print(f"{'evidence':24}{'one word':>9}{'many':>7}")
    for name, one, many in zip(EVIDENCE, *coefficients, strict=True):
        print(f"{name:24}{one:9.2f}{many:7.2f}")
    print(f"{len(lexicon.heads):,} meanings, {len(lexicon.base):,} inflections")


if __name__ == "__main__":
    main()
