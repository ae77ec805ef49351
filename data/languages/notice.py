"""The credit and the licences that go with the languages' files."""

from ..common.sources import Package
from .packages import BADWORDS, CLDR, FAKER, SIMPLEMMA

_PREFACE = """\
The files in languages/ are lists of words, selected and sorted into kinds for hangwise, with
model-labelled corrections. They are offered under Creative Commons Attribution-ShareAlike 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). Their sources do not endorse them.


===== wordfreq =====

The words were picked by their frequencies in wordfreq (https://github.com/rspeer/wordfreq), whose
data is by Robyn Speer, under CC BY-SA 4.0. The frequencies themselves are not included.
"""

_LEMMAS = """\
Words were tested against simplemma's dictionaries, by Adrien Barbaresi, to tell base forms from
inflections. Those contain information from Michal Měchura's lemmatization lists
(https://github.com/michmech/lemmatization-lists), made available under the Open Database License
(https://opendatacommons.org/licenses/odbl/1-0/), and from Wiktionary by way of kaikki.org,
FreeLing, spaCy's lookups data, UniMorph, and Eleni Metheniti's Wikinflection corpus."""

_NAMES = "Faker's first names are kept from the words that hosts deal."


def notice() -> str:
    sections = {
        SIMPLEMMA: f"{_LEMMAS}\n\n{_from_wheel(SIMPLEMMA, 'LICENSE')}",
        BADWORDS: f"{_from_wheel(BADWORDS, 'NOTICE')}\n\n{_from_wheel(BADWORDS, 'LICENSE')}",
        FAKER: f"{_NAMES}\n\n{_from_wheel(FAKER, 'LICENSE.txt')}",
        CLDR: CLDR.text("usr/share/doc/unicode-cldr-core/copyright").split("\n\n")[1],
    }
    return _PREFACE + "".join(
        f"\n\n===== {package.name} {package.version} =====\n\n{text.strip()}\n"
        for package, text in sections.items()
    )


def _from_wheel(wheel: Package, name: str) -> str:
    [path] = wheel.path(".").glob(f"*.dist-info/**/{name}")
    return path.read_text(encoding="utf-8")
