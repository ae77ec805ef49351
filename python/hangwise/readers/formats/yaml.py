"""YAML, from the parser's events: nothing is constructed, and `no` and `null` stay words."""

from typing import Any

import yaml

from ...display.wording import printable
from ...errors import WordListError
from .. import limits
from ..reading import Reading, Table
from .nested import tabulate


def read_yaml(text: str, reading: Reading) -> list[Table]:
    """No tables if the file is mere text, as YAML takes lines of words for one long string."""
    limits.check(values=text.count("\n") + text.count(","), entries=text.count("- "))
    text = text.replace("```", "#")  # The fence of a copy from a README.
    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.ScalarEvent):
                stack[-1].append(event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                limits.check(depth=len(stack))
                stack.append([])
            elif isinstance(event, yaml.SequenceEndEvent):
                stack[-2].append(stack.pop())
            elif isinstance(event, yaml.MappingEndEvent):
                keys = [key if isinstance(key, str) else "" for key in stack[-1][::2]]
                stack[-2].append(tuple(zip(keys, stack.pop()[1::2], strict=True)))
            elif isinstance(event, yaml.AliasEvent):
                reading.skip("an alias, which is never expanded", f"*{event.anchor}")
                stack[-1].append("")
    except yaml.YAMLError as error:
        if reading.suffix not in (".yaml", ".yml"):
            return []
        place = f" at line {at.line + 1}" if (at := getattr(error, "problem_mark", None)) else ""
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise WordListError(f"the YAML is damaged{place}: {printable(cause)}") from None
    documents = [document for document in stack[0] if not isinstance(document, str)]
    reading.format = "YAML"
    return documents and tabulate(documents[0] if len(documents) == 1 else documents, reading)
