"""The wordnets and bilingual dictionaries that glosses and word pairs are drawn from."""

import json
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from gzip import decompress
from pathlib import Path

from ..common.sources import DOWNLOADS, Package

# The sources name languages by three letters.
CODES = {"deu": "de", "eng": "en", "fra": "fr", "ita": "it", "nld": "nl"}
CODES |= {"pol": "pl", "por": "pt", "rus": "ru", "spa": "es"}

WIKDICT_VERSION = "2022.12.07-2"
NLTK_DATA_VERSION = "2022.05.27"
_NLTK_DATA_SHA256 = "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e"
# The wordnets of the Open Multilingual Wordnet whose licences allow their use here.
_WORDNET_FOLDERS = {"spa": "mcr", "ita": "ita", "nld": "nld", "pol": "pol", "por": "por"}

_LONGEST_WORD = 40

_HEADWORD = re.compile(r"(.+?)(?: /.*/)?(?: <.*>)?")
_SENSE_NUMBER = re.compile(r"\d+\. ")
_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


@dataclass(frozen=True)
class Article:
    headword: str
    translations: list[str]  # of its main sense first
    definitions: list[str]  # in the headword's language


@dataclass(frozen=True)
class Dictionary:
    source: str
    target: str
    articles: list[Article]


@cache
def dictionaries() -> list[Dictionary]:
    lines = Path(__file__).with_name("dictionaries.txt").read_text("ascii").splitlines()
    found = []
    for pair, checksum in (line.split() for line in lines if not line.startswith("#")):
        package = Package(f"dict-freedict-{pair}", WIKDICT_VERSION, checksum, debian=True)
        source, target = (CODES[code] for code in pair.split("-"))
        found.append(Dictionary(source, target, [*map(_article, _article_texts(package, pair))]))
    return found


def _article_texts(package: Package, pair: str) -> Iterator[str]:
    """A dictd index gives each article's start and size, as numbers in base 64."""
    stem = f"usr/share/dictd/freedict-{pair}"
    content = decompress(package.path(f"{stem}.dict.dz").read_bytes())
    for line in package.text(f"{stem}.index").splitlines():
        key, *numbers = line.split("\t")
        if not key.startswith("00database"):
            start, size = map(_from_base_64, numbers)
            yield content[start : start + size].decode()


def _from_base_64(digits: str) -> int:
    number = 0
    for digit in digits:
        number = 64 * number + _BASE_64.index(digit)
    return number


def _article(text: str) -> Article:
    """After the headword, each sense has a line of translations and then any definitions."""
    head, *lines = text.replace("’", "'").replace("\u0301", "").splitlines()
    parts = _HEADWORD.fullmatch(head)
    assert parts, head
    translations, definitions = [], []
    has_senses = bool(lines) and lines[0].startswith("1. ")
    next_sense = 1
    for number, line in enumerate(lines):
        bare = _SENSE_NUMBER.sub("", line, count=1).strip()
        if number == 0 or (has_senses and line.startswith(f"{next_sense}. ")):
            translations += [re.sub(r" \d+\.$", "", word) for word in bare.split(", ")]
            next_sense += 1
        else:
            definitions.append(bare)
    return Article(parts[1], translations, definitions)


@cache
def wordnets(code: str) -> list[list[tuple[str, str]]]:
    """For each of a language's wordnets, its words with the ids of their synsets in WordNet 3.0."""
    [long_code] = (long for long, short in CODES.items() if short == code)
    files = [f"extended_omw/wikt/wn-wikt-{long_code}.tab"]
    if long_code in _WORDNET_FOLDERS:
        files.append(f"omw-1.4/{_WORDNET_FOLDERS[long_code]}/wn-data-{long_code}.tab")
    return [[*_senses(nltk_corpus(file))] for file in files]


def _senses(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text("utf-8").splitlines()[1:]:
        synset, kind, *rest = line.split("\t") if "\t" in line else ("", "")
        if kind.endswith("lemma"):
            offset, _, part = synset.partition("-")
            word = rest[0].replace("_", " ").replace("’", "'").replace("\u0301", "")
            yield word.strip(), part.replace("s", "a") + offset


def nltk_corpus(inside: str) -> Path:
    """A file among the corpora of conda-forge's nltk_data, which is fetched on first use."""
    folder = DOWNLOADS / f"nltk_data-{NLTK_DATA_VERSION}"
    if not folder.exists():
        create = ["micromamba", "create", "--yes", "--no-deps", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", folder, f"nltk_data={NLTK_DATA_VERSION}"], check=True)
    _check(folder)
    return folder / "lib" / "nltk_data" / "corpora" / inside


@cache
def _check(folder: Path) -> None:
    [record] = folder.glob("conda-meta/nltk_data-*.json")
    if json.loads(record.read_text("utf-8"))["sha256"] != _NLTK_DATA_SHA256:
        raise SystemExit(f"{folder} does not have the pinned checksum")


def _articles(code: str) -> list[Article]:
    return [article for book in dictionaries() if book.source == code for article in book.articles]


def headwords(code: str) -> set[str]:
    """The words that the sources have in a language, with their capitals."""
    words = {word for wordnet in wordnets(code) for word, _ in wordnet}
    return words | {article.headword for article in _articles(code)}


def definitions(code: str) -> list[str]:
    return sorted({text for article in _articles(code) for text in article.definitions})


def parts_of_speech(code: str) -> dict[str, str]:
    """Each word's commonest one in the wordnets: `n`, `v`, `a` or `r`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for word, synset in (sense for wordnet in wordnets(code) for sense in wordnet):
        if word.isalpha() and len(word) < _LONGEST_WORD:
            counts[word.lower()][synset[0]] += 1
    return {word: parts.most_common(1)[0][0] for word, parts in counts.items()}
