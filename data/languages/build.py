"""Writes python/hangwise/data/languages/ and its notice. `python -m data.languages.build`"""

import sys

from hangwise.wordlist.vocabulary.kinds import HEADINGS, LAST_LINE, SCREENED

from ..common import shipped
from .choice import Language
from .notice import notice


def main(codes: list[str]) -> None:
    for code in codes or SCREENED:
        kinds = Language(code).kinds()
        sections = ("\n".join([title, *sorted(kinds[kind])]) for kind, title in HEADINGS.items())
        text = "\n\n".join([*sections, LAST_LINE])
        shipped.write({f"languages/{code}.txt": text.encode()})
        print(code, *(f"{len(kinds[kind]):6,} {title[2:]}" for kind, title in HEADINGS.items()))
    shipped.write({"NOTICE-languages.txt": notice().encode()})


if __name__ == "__main__":
    main(sys.argv[1:])
