"""Plays the built-in list's familiar words, and writes ratings.tsv for `hangwise.pick`.

Run it after a change to the English list, the strategy `best` or the guessers.
"""

from hangwise import WordList
from hangwise.picking import stored
from hangwise.picking.panel import Panel

from ..common import shipped


def main() -> None:
    panel = Panel(WordList.english(), stored.SEED)
    lines = []
    for length in panel.words.select(familiar=True).lengths:
        spellings = panel.familiar(length)
        crowd = [sum(misses) for misses in panel.play_crowd(spellings)]
        lines.append(stored.line(length, panel.play_best(spellings), crowd))
        print(f"length {length}: {len(spellings):,} words", flush=True)
    shipped.write({stored.NAME: "".join(lines).encode("ascii")})


if __name__ == "__main__":
    main()
