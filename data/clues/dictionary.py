"""Builds dictionary.bin: how English words sound, and their parts of speech.

It has a row for each spelling of clues.bin, in the same order.
`rust/core/src/belief/clue/dictionary.rs` reads the file, and describes it.
"""

import struct
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from ..common import shipped, wordnet
from ..common.sources import CMUDICT
from .lexicon import labels

Sounds = tuple[str, ...]

_MAGIC = b"hwdict01"
_PARTS = ("noun", "verb", "adj", "adv", "pronoun", "preposition", "conjunction", "interjection")
# The shares of a word's uses above which it is rarely, often and mainly of a part of speech.
_LEVELS = (0.0, 0.1, 0.35)
_PLURAL, _PAST, _NAME = 1, 2, 4
_MOST_SYLLABLES = 15
_SYLLABLES_SHIFT = 4
# A word is no inflection of one that is this many times rarer: `does` is not the plural of `doe`.
_MUCH_RARER = 20
_NOT_PRONOUNCED, _RHYMES_WITH_NOTHING = 0, 1
_NOTICE = """\
dictionary.bin is a modified work. Its rhymes and syllables were worked out from the Carnegie Mellon
Pronouncing Dictionary (CMUdict), and its parts of speech from WordNet 3.0, whose licence is in
NOTICE.txt. Its sources do not endorse it.


===== CMUdict =====

"""


@cache
def english() -> dict[str, list[str]]:
    """The fields of each line of the built-in list, by its word."""
    lines = (shipped.FOLDER / "english.tsv").read_text("ascii").splitlines()
    return {fields[0]: fields for fields in (line.split("\t") for line in lines)}


def is_name(word: str) -> bool:
    """Whether the built-in list always writes the word with a capital."""
    return len(english().get(word, ())) > 5


def _rate(word: str) -> int:
    return int(english()[word][2]) if word in english() else 0


def _spellings() -> list[str]:
    """Those of clues.bin, whose second section counts them by length and whose third holds them."""
    content = (shipped.FOLDER / "clues.bin").read_bytes()
    header = struct.Struct("<8s16I")
    _, coefficients_size, counts_size, *_ = header.unpack_from(content)
    at = header.size + coefficients_size
    counts = struct.unpack_from(f"<{counts_size // 4}I", content, at)
    at += counts_size
    found = []
    for length, count in enumerate(counts):
        for _ in range(count):
            found.append(content[at : at + length].decode("ascii"))
            at += length
    return found


def _pronunciations() -> dict[str, list[Sounds]]:
    found = defaultdict(list)
    for line in CMUDICT.text("cmudict/data/cmudict.dict").splitlines():
        word, *sounds = line.partition("#")[0].split()
        found[word.partition("(")[0]].append(tuple(sounds))
    return found


def _vowels(sounds: Sounds) -> list[int]:
    """Where the vowels are. Each ends in its stress: 0 for none, 1 for main and 2 for secondary."""
    return [at for at, sound in enumerate(sounds) if sound[-1].isdigit()]


def _as_heard(sounds: Sounds) -> Sounds:
    """Without stress, or the differences that a rhyme ignores: `dog` rhymes with `frog`."""
    heard = []
    for sound, following in zip(sounds, (*sounds[1:], ""), strict=True):
        plain = sound.rstrip("012")
        if sound == "IH0":
            plain = "AH"
        elif plain == "AO" and following != "R":
            plain = "AA"
        elif plain == "IY" and following == "R":
            plain = "IH"
        heard.append(plain)
    return tuple(heard)


def _rhyme(sounds: Sounds) -> Sounds:
    """The sounds from the last stressed vowel on."""
    stressed = [at for at in _vowels(sounds) if not sounds[at].endswith("0")]
    return _as_heard(sounds[max(stressed, default=0) :])


def _ending(sounds: Sounds) -> Sounds:
    """The sounds from the last vowel on."""
    return _as_heard(sounds[max(_vowels(sounds), default=0) :])


def _numbered(all_sounds: Iterable[Sounds]) -> dict[Sounds, int]:
    """A number for each that occurs twice or more. The commonest come first, which packs well."""
    shared = [sounds for sounds, count in Counter(all_sounds).most_common() if count > 1]
    return {sounds: number for number, sounds in enumerate(shared, _RHYMES_WITH_NOTHING + 1)}


@cache
def _small_classes() -> dict[str, set[str]]:
    lines = (line.split(": ") for line in labels("small-classes"))
    return {part: set(words.split()) for part, words in lines}


def _shares(word: str) -> dict[str, float]:
    """The share of each part of speech among the uses of a base form."""
    shares: dict[str, float] = defaultdict(float)
    for sense in wordnet.senses(word):
        shares[sense.part] += sense.share
    return shares


def _inflections(word: str) -> dict[str, float]:
    """For each part of speech that the word is an inflection in, that part's share of its base."""
    found: dict[str, float] = defaultdict(float)
    for part, base in wordnet.bases(word):
        if _MUCH_RARER * _rate(base) > _rate(word):
            found[part] = max(found[part], _shares(base)[part])
    is_newer_than_wordnet = not found and not wordnet.senses(word) and not is_name(word)
    if is_newer_than_wordnet and word.endswith("s") and _rate(word[:-1]) >= _rate(word):
        found["noun"] = 1.0
    return found


def _grammar(word: str) -> tuple[int, int]:
    """Two bits for each part of speech, and the marks of a plural, a past tense and a name."""
    inflections = _inflections(word)
    uses = Counter(_shares(word)) + Counter(inflections)
    uses.update({part: 2 for part, words in _small_classes().items() if word in words})
    if not uses:
        # Most of what WordNet lacks is names and new things.
        uses["noun"] = 1
    levels = (sum(uses[part] / uses.total() > least for least in _LEVELS) for part in _PARTS)
    parts = sum(level << 2 * at for at, level in enumerate(levels))
    is_plural = inflections["noun"] > _LEVELS[1] or word == "people"
    is_past = inflections["verb"] > 0 and not word.endswith(("s", "ing"))
    return parts, _PLURAL * is_plural | _PAST * is_past | _NAME * is_name(word)


def build() -> bytes:
    words, pronunciations = _spellings(), _pronunciations()
    spoken = [pronunciations.get(word, []) for word in words]
    rhymes = [list(dict.fromkeys(map(_rhyme, ways))) for ways in spoken]
    rhyme_numbers = _numbered(rhyme for some in rhymes for rhyme in some)
    ending_numbers = _numbered(_ending(ways[0]) for ways in spoken if ways)

    rows = []
    for word, ways, own_rhymes in zip(words, spoken, rhymes, strict=True):
        parts, marks = _grammar(word)
        numbers = [rhyme_numbers.get(rhyme, _RHYMES_WITH_NOTHING) for rhyme in own_rhymes]
        first, second, *_ = *numbers, _NOT_PRONOUNCED, _NOT_PRONOUNCED
        ending = _NOT_PRONOUNCED
        if ways:
            ending = ending_numbers.get(_ending(ways[0]), _RHYMES_WITH_NOTHING)
            marks |= min(len(_vowels(ways[0])), _MOST_SYLLABLES) << _SYLLABLES_SHIFT
        rows.append(struct.pack("<HHHHB", parts, first, second, ending, marks))
    # The first byte of every row, then the second, and so on: that compresses best.
    return _MAGIC + b"".join(map(bytes, zip(*rows, strict=True)))


def main() -> None:
    notice = _NOTICE + CMUDICT.text("cmudict/data/LICENSE")
    shipped.write({"dictionary.bin": build(), "NOTICE-dictionary.txt": notice.encode()})


if __name__ == "__main__":
    main()
