"""Games won on the built-in list, apart from the secrets that its own labels also hold.

python benchmarks/english.py khangman.txt
"""

import argparse
from pathlib import Path

import hangwise
from common import print_heading, print_row
from hangwise import WordList

_LABELS = Path(__file__).parent.parent / "data" / "english" / "labels"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("secrets", help="a list of words that people pick")
    secrets = set(WordList.load(parser.parse_args().secrets))
    english = WordList.english()
    sample = _labelled("sample-*.txt")
    members = {word for word in secrets if word in english and english.category(word)}
    groups = {
        "All": secrets,
        "In the fitting sample": secrets & sample,
        "Not in the sample": secrets - sample,
        "In a category": members,
        "In neither, nor in the labelled vocabulary": (
            secrets - sample - members - _labelled("vocabulary/*.txt")
        ),
    }
    print_heading("Strategy best, 6 lives", ["Secrets", "Count", "Won"])
    for name, group in groups.items():
        print_row(name, f"{len(group):,}", _share_won(group) if group else "")


def _labelled(pattern: str) -> set[str]:
    texts = (path.read_text(encoding="ascii") for path in _LABELS.glob(pattern))
    lines = (line for text in texts for line in text.lower().splitlines())
    return {word for line in lines for word in line.partition("#")[0].split()}


def _share_won(secrets: set[str]) -> str:
    result = hangwise.bench(strategies=["best"], secrets=sorted(secrets)).to_dict()
    return f"{result['strategies']['best']['won'] / len(secrets):.1%}"


if __name__ == "__main__":
    main()
