"""YAML, from the parser's events: nothing is constructed, and `no` stays a word."""

import yaml

from ...display.wording import printable
from ...errors import WordListError
from .. import limits
from ..list_file import ListFile
from ..names import role_of
from ..table import Part
from .nested import Value, parts_of

_NULLS = ("null", "Null", "NULL", "~")


def read_yaml(text: str, file: ListFile) -> list[Part]:
    """No parts if the file is mere text, as YAML takes lines of words for one long string."""
    limits.check(values=text.count("\n") + text.count(","), entries=text.count("- "))
    builder = _Builder(file)
    try:
        # A fence, as in a copy from a README, becomes a comment.
        events = yaml.parse(text.replace("```", "#"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for event in events:
            builder.take(event)
    except yaml.YAMLError as error:
        if file.suffix not in (".yaml", ".yml"):
            return []
        raise _damaged(error) from None
    documents = [document for document in builder.documents if not isinstance(document, str)]
    if not documents:
        return []
    file.entries.format = "YAML"
    return parts_of(documents[0] if len(documents) == 1 else documents, file)


def _damaged(error: yaml.YAMLError) -> WordListError:
    mark = getattr(error, "problem_mark", None)
    place = f" at line {mark.line + 1}" if mark else ""
    cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
    return WordListError(f"the YAML is damaged{place}: {printable(cause)}")


class _Collection:
    """A sequence or a mapping that is still open. A mapping's keys and values alternate."""

    def __init__(self, is_mapping: bool, key: str | None) -> None:
        self.is_mapping = is_mapping
        self.key = key
        self.items: list[Value] = []

    def pending_key(self) -> str | None:
        """The key whose value comes next, if one does."""
        has_key = self.is_mapping and len(self.items) % 2 == 1
        return self.items[-1] if has_key and isinstance(self.items[-1], str) else None

    def expects_a_word(self) -> bool:
        """Whether what comes next may be a word, so that `null` there is the English word."""
        if not self.is_mapping:
            return role_of(self.key or "") not in ("hint", "category")
        key = self.pending_key()
        return key is None or role_of(key) == "word"

    def value(self) -> Value:
        if not self.is_mapping:
            return self.items
        keys = [key if isinstance(key, str) else "" for key in self.items[::2]]
        return tuple(zip(keys, self.items[1::2], strict=True))


class _Builder:
    def __init__(self, file: ListFile) -> None:
        self._file = file
        self._open = [_Collection(is_mapping=False, key=None)]
        self.documents = self._open[0].items

    def take(self, event: yaml.Event) -> None:
        inner = self._open[-1]
        if isinstance(event, yaml.ScalarEvent):
            is_null = event.value in _NULLS and not event.style and not inner.expects_a_word()
            inner.items.append(None if is_null else event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            limits.check(depth=len(self._open))
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            self._open.append(_Collection(is_mapping, inner.pending_key()))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._open.pop()
            self._open[-1].items.append(inner.value())
        elif isinstance(event, yaml.AliasEvent):
            self._file.skip("an alias, which is never expanded", f"*{event.anchor}", 0)
            inner.items.append("")
