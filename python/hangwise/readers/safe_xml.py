"""Walks XML without a tree, within the limits, and never expands or fetches an entity."""

from __future__ import annotations

from collections.abc import Callable

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from ..errors import WordListError
from . import limits

# Gets the tags from the root down to an element that has just ended, and that element's text.
Visitor = Callable[[list[str], str], object]


class _Walker:
    def __init__(self, visit: Visitor) -> None:
        self._visit = visit
        self._path: list[str] = []
        self._texts: list[list[str]] = []
        self._elements = 0

    def start(self, tag: str, attributes: object) -> None:
        self._path.append(tag.rpartition("}")[2])
        self._texts.append([])
        self._elements += 1
        limits.check_depth(len(self._path))
        limits.check_values(self._elements)

    def data(self, text: str) -> None:
        if self._texts and (self._texts[-1] or not text.isspace()):
            self._texts[-1].append(text)

    def end(self, tag: str) -> None:
        self._visit(self._path, "".join(self._texts.pop()).strip())
        self._path.pop()


def walk_xml(document: str | bytes, visit: Visitor) -> None:
    parser = DefusedXMLParser(target=_Walker(visit))
    try:
        parser.feed(document)
        parser.close()
    except DefusedXmlException:
        raise WordListError("the XML declares entities, which are never expanded") from None
    except ParseError as error:
        raise WordListError(f"the XML is damaged: {error}") from None
