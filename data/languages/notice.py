"""The credit and the licences that go with the languages' files."""

from pathlib import Path

from ..common.sources import Package
from .dictionaries import nltk_corpus
from .packages import BADWORDS, CLDR, FAKER, SIMPLEMMA

_NAMES = "Faker's first names are kept from the words that hosts deal."


def notice() -> str:
    sections = {
        SIMPLEMMA: _from_wheel(SIMPLEMMA, "LICENSE"),
        BADWORDS: f"{_from_wheel(BADWORDS, 'NOTICE')}\n\n{_from_wheel(BADWORDS, 'LICENSE')}",
        FAKER: f"{_NAMES}\n\n{_from_wheel(FAKER, 'LICENSE.txt')}",
        CLDR: CLDR.text("usr/share/doc/unicode-cldr-core/copyright").split("\n\n")[1],
    }
    titled = {"plWordNet": nltk_corpus("omw-1.4/pol/LICENSE").read_text(encoding="utf-8")}
    titled |= {f"{package.name} {package.version}": text for package, text in sections.items()}
    credits = Path(__file__).with_name("credits.txt").read_text(encoding="utf-8")
    return credits + "".join(
        f"\n\n===== {title} =====\n\n{text.strip()}\n" for title, text in titled.items()
    )


def _from_wheel(wheel: Package, name: str) -> str:
    [path] = wheel.path(".").glob(f"*.dist-info/**/{name}")
    return path.read_text(encoding="utf-8")
