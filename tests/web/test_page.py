"""The page's files, without a browser: its catalogues, and what the oldest browsers lack."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

import hangwise.web
from hangwise.web.schemas.requests import PageLanguage

PAGE = Path(hangwise.web.__file__).parent / "page"
CATALOGUES = {
    file.stem: json.loads(file.read_text("utf-8")) for file in (PAGE / "catalogues").glob("*.json")
}
SOURCES = {
    file.relative_to(PAGE).as_posix(): file.read_text("utf-8")
    for file in PAGE.rglob("*.*")
    if file.suffix in (".js", ".html", ".css")
}
# What Safari 15.0 lacks, of the things that a page like this is tempted by. biome checks the CSS
# too, against all that browsers had in common by 2021.
TOO_NEW = r"""
    \.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|groupBy|hasOwn|withResolvers)\(
    | \.(showModal|showPopover|requestSubmit|throwIfAborted|checkVisibility|randomUUID)\(
    | structuredClone | AbortSignal\.\w+ | BroadcastChannel | Intl\.Segmenter | \binert\b
    | \(\?<[=!] | static\ \{ | ^await\b | <dialog | importmap
    | :has\( | @container | @layer | \dcq(i|b|w|h|min|max)\b | color-mix\(
"""


def placeholders(message):
    forms = [message] if isinstance(message, str) else message.values()
    return {frozenset(re.findall(r"{(\w+)}", form)) for form in forms}


def test_the_page_and_the_server_know_the_same_nine_languages():
    offered = re.findall(r'^  (\w\w): "', SOURCES["scripts/language.js"], re.MULTILINE)
    assert set(CATALOGUES) == set(offered) == set(get_args(PageLanguage)) - {"browser"}
    assert len(CATALOGUES) == 9


@pytest.mark.parametrize("language", sorted(set(CATALOGUES) - {"en"}))
def test_a_catalogue_has_every_message_with_its_placeholders(language):
    english, catalogue = CATALOGUES["en"], CATALOGUES[language]
    assert list(catalogue) == list(english)
    forms = {"one", "few", "other"} if language in ("pl", "ru") else {"one", "other"}
    for key, message in catalogue.items():
        assert placeholders(message) == placeholders(english[key]), key
        assert isinstance(english[key], str) or set(message) == forms, key


def test_every_message_is_used_and_every_one_used_exists():
    groups = "|".join({key.partition(".")[0] for key in CATALOGUES["en"]})
    used = set(re.findall(rf'"((?:{groups})\.\w+)"', "".join(SOURCES.values())))
    assert used == set(CATALOGUES["en"])


def test_nothing_is_too_new_for_safari_15():
    too_new = re.compile(TOO_NEW, re.VERBOSE | re.MULTILINE)
    assert too_new.search("words.at(-1)")
    found = {name: match[0] for name, text in SOURCES.items() if (match := too_new.search(text))}
    assert found == {}
