"""Builds names.tsv: the kinds of names that a clue can ask for, and the names of each.

`rust/core/src/belief/clue/names/file.rs` reads the file, and describes it.
"""

import ast
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..common import shipped, wordnet
from ..common.sources import ENGLISH_LABELS, FAKER, profanities
from .dictionary import english, is_name

# How likely each name is beside the others of its list, at any scale.
Weights = dict[str, float]

_LABELS = Path(__file__).parent / "labels"
_ASKS = tomllib.loads((_LABELS / "asks.toml").read_text("utf-8"))
# Files with one name a line, which add to the list that has their name.
_OTHER_LABELS = (ENGLISH_LABELS / "categories", Path(__file__).parents[1] / "phrases" / "labels")

_BEST_KNOWN, _KNOWN, _RARE = 4.0, 1.0, 0.25
# The share of a name's weight that it has without its punctuation or spaces: `Spiderman`.
_RESPELT = 0.25
_LEAST_PART = 3  # letters in a first or last name that counts on its own
_TITLES = {"the", "van", "von", "mr.", "lil", "bad", "ice", "post", "lady", "long", "little"}
_PLAYABLE = re.compile(r"[A-Za-z]+(?:(?:['-]|\.? )[A-Za-z]+)*")

# Faker's lists: their attribute, and how well known the names of each locale are.
_OPEN_DATA = {
    "common-girls-names": "first_names_female",
    "common-boys-names": "first_names_male",
    "common-surnames": "last_names",
}
_LOCALES = {
    "en_US": _BEST_KNOWN,
    "en_GB": _BEST_KNOWN,
    "en_NZ": _KNOWN,
    "en_IE": _RARE,
    "en": _RARE,
}
_NOTICE = """\
names.tsv is model-labelled, but for its common first names and surnames, which were taken from the
English locales of Faker. Faker credits them to public records, among them those of the US Social
Security Administration and Census Bureau, the UK Office for National Statistics and New Zealand's
Department of Internal Affairs. Its sources do not endorse it.
The names of products, teams, works and characters may be trademarks of their owners.


===== Faker =====

"""


def _from_faker(attribute: str) -> Iterator[tuple[str, float]]:
    for locale, weight in _LOCALES.items():
        source = ast.parse(FAKER.text(f"faker/providers/person/{locale}/__init__.py"))
        for node in ast.walk(source):
            is_assignment = isinstance(node, ast.Assign | ast.AnnAssign)
            if is_assignment and re.match(rf"{attribute}\b", ast.unparse(node)):
                constants = (x.value for x in ast.walk(node) if isinstance(x, ast.Constant))
                yield from ((name, weight) for name in constants if isinstance(name, str))


def _from_labels(name: str) -> Iterator[tuple[str, float]]:
    own = _LABELS / "names" / f"{name}.txt"
    if own.exists():
        _heading, _, text = own.read_text("ascii").partition("\n")
        paragraphs = text.strip().split("\n\n")
        weights = (_BEST_KNOWN, _KNOWN) if len(paragraphs) > 1 else (_KNOWN,)
        for paragraph, weight in zip(paragraphs, weights, strict=True):
            yield from ((member, weight) for member in re.split(r",\s", paragraph))
    for path in (folder / f"{name}.txt" for folder in _OTHER_LABELS):
        if path.exists():
            yield from ((member, _KNOWN) for member in path.read_text("ascii").splitlines())


def _forms(member: str, list_name: str) -> Iterator[tuple[str, float]]:
    """The ways in which a host may write a name, each with its share of the name's weight."""
    yield member, 1.0
    words = member.split()
    if not member.replace(" ", "").isalpha():
        yield re.sub("[.']", "", member).replace("-", " "), _RESPELT
    if len(words) == 1 or (len(words) == 2 and list_name in _ASKS["lists"]["run-together"]):
        yield re.sub("[^A-Za-z]", "", member), _RESPELT
    if list_name in _ASKS["lists"]["teams"]:
        yield words[-1], 1.0
    elif list_name in _ASKS["lists"]["people"]:
        for word in words[0], words[-1]:
            if len(word) >= _LEAST_PART and word.lower() not in _TITLES:
                yield word, 0.5


@cache
def _offensive() -> set[str]:
    """A listed word is left to its mark, since the list of profanities has innocent words too."""
    marked = {word for word, fields in english().items() if fields[3] == "x"}
    return marked | (profanities() - english().keys())


@cache
def members(name: str) -> Weights:
    """The playable, inoffensive names of one list, in lower case."""
    found = _from_faker(_OPEN_DATA[name]) if name in _OPEN_DATA else _from_labels(name)
    weights: Weights = {}
    for member, weight in found:
        for form, share in _forms(member, name):
            key = form.lower()
            if _PLAYABLE.fullmatch(key) and _offensive().isdisjoint(re.split("[ -]", key)):
                weights[key] = max(weights.get(key, 0.0), weight * share)
    if not weights:
        raise SystemExit(f"asks.toml names the list {name}, which has no names")
    return weights


def _lists_of(kind: dict[str, Any]) -> list[str]:
    return [name for entry in kind["lists"] for name in _ASKS["groups"].get(entry, [entry])]


def _works() -> list[str]:
    """The titles of one word that can mean nothing else: `Skyrim`, and not `Frozen` or `Dallas`."""
    labelled = (title for name in _ASKS["lists"]["works"] for title, _ in _from_labels(name))
    titles = {title.lower() for title in labelled if title.isalpha()}
    first_names = {name for group in _ASKS["groups"]["first-names"] for name in members(group)}
    return [
        title.capitalize()
        for title in sorted(titles - first_names)
        if (is_name(title) or title not in english()) and not wordnet.senses(title)
    ]


def _kind_line(label: str, kind: dict[str, Any]) -> str:
    asks = _works() if kind.get("asked_by_works") else kind["asks"]
    lists = _lists_of(kind)
    # A long list takes a greater share than a short one, though less than its length would give it.
    sizes = [sum(members(name).values()) ** 0.5 for name in lists]
    shares = (f"{name}={size / sum(sizes):.4f}" for name, size in zip(lists, sizes, strict=True))
    return f"{label}\t{kind['known']}\t{kind['unknown']}\t{','.join(asks)}\t{','.join(shares)}\n"


def _list_lines(name: str) -> Iterator[str]:
    by_weight = defaultdict(list)
    for member, weight in sorted(members(name).items()):
        by_weight[weight].append(member)
    total = sum(members(name).values())
    for weight, alike in sorted(by_weight.items(), reverse=True):
        yield f"{name}\t{weight / total:.3e}\t{','.join(alike)}\n"


def build() -> str:
    kinds = _ASKS["kinds"]
    lists = sorted({name for kind in kinds.values() for name in _lists_of(kind)})
    kind_lines = (_kind_line(label, kind) for label, kind in kinds.items())
    list_lines = (line for name in lists for line in _list_lines(name))
    return "".join([*kind_lines, "\n", *list_lines, "\n"])


def main() -> None:
    licence = FAKER.text(f"faker-{FAKER.version}.dist-info/licenses/LICENSE.txt")
    shipped.write({"names.tsv": build().encode(), "NOTICE-names.txt": (_NOTICE + licence).encode()})


if __name__ == "__main__":
    main()
