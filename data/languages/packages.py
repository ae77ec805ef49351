"""The packages that the languages' files are built from, and what is read from each."""

import sys
from importlib import import_module
from typing import Any
from xml.etree import ElementTree

from ..common.sources import Package

SIMPLEMMA = Package(
    "simplemma", "2.0.0", "db33b15f5aed6485a748ce34d1f510ca760af2633289ab9a8493e2afa785c352"
)
BADWORDS = Package(
    "badwords-py", "3.0.0", "29677cb44065afdb97a5b1ab780b170e8404366a5f889fd553e0bce08a2fadda"
)
FAKER = Package(
    "faker", "40.83.0", "0e801b48607cb527c5b8758fb69f07fd5e627ac022e86882fbfb97e7db4273dc"
)
CLDR = Package(
    "unicode-cldr-core",
    "41-0.1",
    "35d30d5d3bee4d8244e95236259c4c2a0db06e21bad696515751fcfeee4d0260",
    debian=True,
)


def base_forms(code: str, words: set[str]) -> dict[str, str]:
    """For each spelling of `words` that the dictionary has, its base form. Both keep their case."""
    module = _imported(SIMPLEMMA, "simplemma.strategies.dictionaries.dictionary_factory")
    dictionary = module.DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)
    spellings = (spelling for word in words for spelling in (word, word.capitalize()))
    return {spelling: base for spelling in spellings if (base := dictionary.get(spelling))}


def profanities(code: str) -> set[str]:
    files = BADWORDS.path("badwords/resource/words").glob(f"{code}*.txt")
    return {line for file in files for line in file.read_text(encoding="utf-8").splitlines()}


def first_names(code: str) -> set[str]:
    """Those of every country that speaks the language, and American ones."""
    locales = [path.name for path in FAKER.path("faker/providers/person").glob(f"{code}_*")]
    locales = [name for name in locales if name != "fr_QC"]  # An old name of fr_CA, which warns.
    modules = (_imported(FAKER, f"faker.providers.person.{name}") for name in (*locales, "en_US"))
    people = (module.Provider(None) for module in modules)
    return {name.lower() for provider in people for name in provider.first_names}


def emoji_words(code: str) -> set[str]:
    """The emojis' one-word names and keywords: things common enough to have been drawn."""
    return {word.lower() for word in _emoji_names(code) if word.isalpha()}


def emoji_phrases(code: str) -> list[str]:
    """Those of several words."""
    return sorted(name for name in _emoji_names(code) if " " in name)


def _emoji_names(code: str) -> set[str]:
    tree = ElementTree.parse(CLDR.path(f"usr/share/unicode/cldr/common/annotations/{code}.xml"))
    notes = (note.text or "" for note in tree.iter("annotation") if _is_picture(note.attrib["cp"]))
    return {name for note in notes for name in note.split(" | ")}


def _is_picture(symbol: str) -> bool:
    """Punctuation, arrows and mathematical signs are annotated too."""
    return symbol[0] >= "\U0001f300" or "\u2600" <= symbol[0] < "\u2750"


def _imported(package: Package, module: str) -> Any:
    if (folder := str(package.path(""))) not in sys.path:
        sys.path.insert(0, folder)
    return import_module(module)
