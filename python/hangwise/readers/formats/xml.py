"""XML, within the limits. No entity is expanded or fetched."""

import io
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from defusedxml import DefusedXmlException, ElementTree

from ...errors import WordListError
from .. import limits, names
from ..list_file import ListFile
from ..table import Part
from .kvtml import read_kvtml
from .nested import ITEMS, Value, parts_of

# The tags of a parent and of a child that it has several of, somewhere in the file.
_Repeated = set[tuple[str, str]]
_ANDROID_ARRAYS = ("string-array", "array")


def elements(document: str | bytes) -> Iterator[Element]:
    """Each element as it ends, without its namespace. The root is last."""
    depth = 0
    for event, element in _events(document):
        if event == "start":
            depth += 1
            limits.check(depth=depth)
        else:
            depth -= 1
            element.tag = element.tag.rpartition("}")[2]
            yield element


def _events(document: str | bytes) -> Iterator[tuple[str, Element]]:
    stream: io.StringIO | io.BytesIO
    if isinstance(document, str):
        limits.check(values=document.count("<") - document.count("</"))
        stream = io.StringIO(document.lstrip())
    else:
        limits.check(values=document.count(b"<") - document.count(b"</"))
        stream = io.BytesIO(document)
    try:
        # Entities are declared above the root. From there on the quicker parser is safe.
        next(ElementTree.iterparse(stream, ("start",)))
        stream.seek(0)
        yield from iterparse(stream, ("start", "end"))
    except DefusedXmlException:
        raise WordListError("the XML declares entities, which are never expanded") from None
    except ParseError as error:
        raise WordListError(f"the XML is damaged: {error}") from None
    except (LookupError, ValueError):
        cause = "the XML names an encoding that its parser lacks"
        raise WordListError(f"{cause}: give it with --encoding") from None


def read_xml(document: str | bytes, file: ListFile) -> list[Part]:
    if isinstance(document, bytes):
        file.entries.encoding = "as the XML declares"
    root, repeated = _parsed(document)
    if root.tag == "kvtml":
        return [Part(read_kvtml(root, file))]
    file.entries.format = "XML"
    is_android = root.tag == "resources" and any(child.tag in _ANDROID_ARRAYS for child in root)
    if is_android and file.may_use_new_rule():
        return parts_of(_android_arrays(root), file)
    if len(root) == 1:
        repeated.add((root.tag, root[0].tag))
    return parts_of(_value(root, repeated), file)


def _parsed(document: str | bytes) -> tuple[Element, _Repeated]:
    repeated: _Repeated = set()
    for element in elements(document):
        if len(element) > 1:
            limits.check(entries=len(element))
            tags = [child.tag for child in element]
            if len(set(tags)) < len(tags):
                repeated.update((element.tag, tag) for tag, n in Counter(tags).items() if n > 1)
    return element, repeated


def _android_arrays(root: Element) -> Value:
    """An app's resources: each array by its name. Single strings are the text of its screens."""
    arrays = [
        (child.get("name", ""), [item.text or "" for item in child])
        for child in root
        if child.tag in _ANDROID_ARRAYS
    ]
    strings = [child.text or "" for child in root if child.tag == "string"]
    return (*arrays, ("ui strings", strings)) if strings else tuple(arrays)


def _value(element: Element, repeated: _Repeated) -> Value:
    """The element as JSON would have it. A tag that is repeated anywhere is always a list."""
    text = (element.text or "").strip()
    if not len(element) and not element.attrib:
        return text
    is_group = names.role_of(element.tag) == "category"
    own_text = [("word", text)] if text else []
    return (*own_text, *_attributes(element, is_group), *_children(element, is_group, repeated))


def _attributes(element: Element, is_group: bool) -> list[tuple[str, Value]]:
    """In `<group name="Tools">`, the name is a category."""
    labels = [key for key in ("name", "title", "id") if key in element.attrib] if is_group else []
    return [
        ("category" if [key] == labels[:1] else key, value)
        for key, value in element.items()
        if "}" not in key  # An attribute from another namespace.
    ]


def _children(element: Element, is_group: bool, repeated: _Repeated) -> list[tuple[str, Value]]:
    singles: list[tuple[str, Value]] = []
    lists: dict[str, list[Value]] = {}
    for child in element:
        if (element.tag, child.tag) in repeated or (is_group and child.tag in names.WORD):
            lists.setdefault(child.tag, []).append(_value(child, repeated))
        else:
            singles.append((child.tag, (child.text or "").strip() or _value(child, repeated)))
    if len(lists) == 1:
        ((tag, items),) = lists.items()
        if names.role_of(tag) not in ("hint", "detail"):
            return [*singles, (ITEMS, items)]
    return [*singles, *lists.items()]
