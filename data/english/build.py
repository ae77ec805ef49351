"""Builds the built-in word list and its notice. Run it as `python -m data.english.build`."""

from collections import Counter

from hangwise.wordlist.editions import english_text

from ..common import shipped
from . import evidence, notices
from .difference import difference
from .entries import entries
from .prior import Prior


def main() -> None:
    # Before anything is replaced, since the old difference is all that is left of edition 1.
    first_edition = english_text(1)
    words = sorted(evidence.words(), key=lambda word: (len(word.text), word.text))
    prior = Prior(words)
    listed = entries(words, prior)
    text = "".join(entry.line() for entry in listed).encode("ascii")
    shipped.write(
        {
            "english.tsv": text,
            "english-1.diff.gz": difference(text, first_edition),
            "NOTICE.txt": notices.notice().encode(),
        }
    )

    print(f"{'feature':36}{'everyday':>9}{'hard':>7}")
    for name, coefficient in prior.everyday.items():
        print(f"{name:36}{coefficient:9.2f}{prior.hard.get(name, 0):7.2f}")
    marks = Counter(entry.mark for entry in listed)
    print(f"{len(listed):,} entries, {marks['h']:,} for hosts, {marks['x']:,} offensive")


if __name__ == "__main__":
    main()
