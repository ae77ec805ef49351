"""Writes python/hangwise/data/languages/ and its notice. `python -m data.languages.build`"""

import sys
import zlib

from hangwise import WordList
from hangwise._support.shipped import OTHER_LANGUAGES, SCREENED

from ..common import shipped
from . import phrase_file
from .choice import Language
from .lexicon import Lexicon
from .notice import notice
from .phrase_model import PhraseModel


def write(folder: str, name: str, content: bytes) -> None:
    (shipped.FOLDER / "languages" / folder).mkdir(exist_ok=True)
    shipped.write({f"languages/{folder}/{name}": content})
    print(f"{folder}/{name}: {len(content):,} bytes, {len(zlib.compress(content)):,} compressed")


def main(codes: list[str]) -> None:
    for code in codes or SCREENED:
        lexicon = Lexicon(Language(code))
        write(code, "lexicon.tsv", lexicon.text().encode())
        # The engine makes the list from the lexicon that was just written.
        model = PhraseModel(lexicon, WordList.for_language(code))
        write(code, "phrases.bin", phrase_file.pack(model))
    write(OTHER_LANGUAGES, "lexicon.tsv", b"# Nothing is known of these languages' words.\n")
    write(OTHER_LANGUAGES, "phrases.bin", phrase_file.empty())
    shipped.write({"NOTICE-languages.txt": notice().encode()})


if __name__ == "__main__":
    main(sys.argv[1:])
