"""Builds the built-in word list and its notice. Run it as `python data/build.py`."""

from pathlib import Path

import evidence
import notices
import suitability
from prior import Prior

_TARGET = Path(__file__).parent.parent / "python" / "hangwise" / "data"

# What a certainty weighs. No word weighs less than 1, so these also set the obscure words' share.
_SECRET_SCALE = 10_000_000
_PHRASE_SCALE = 30_000_000
_HEAVIEST_SECRET = 20_000


def main() -> None:
    words = sorted(evidence.words(), key=lambda word: (len(word.text), word.text))
    prior = Prior(words)
    weights = (prior.as_secret() * _SECRET_SCALE).round().clip(1, _HEAVIEST_SECRET).astype(int)
    running = (prior.in_phrase() * _PHRASE_SCALE).round().clip(1).astype(int)
    flags = suitability.flags(words)
    rows = zip((word.text for word in words), weights, running, flags, strict=True)
    _replace("english.tsv", "".join("\t".join(map(str, row)) + "\n" for row in rows))
    _replace("NOTICE.txt", notices.notice())

    print(f"{'feature':36}{'everyday':>9}{'hard':>7}")
    for name, coefficient in prior.everyday.items():
        print(f"{name:36}{coefficient:9.2f}{prior.hard.get(name, 0):7.2f}")
    print(f"{len(words):,} words, {flags.count('h'):,} for hosts, {flags.count('x'):,} offensive")


def _replace(name: str, text: str) -> None:
    """By renaming, since a running engine may have the old file mapped into memory."""
    partial = _TARGET / f"{name}.partial"
    partial.write_text(text, encoding="utf-8", newline="\n")
    partial.replace(_TARGET / name)


if __name__ == "__main__":
    main()
