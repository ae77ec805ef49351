"""Between a word list and the rows of a teacher's table."""

from collections.abc import Iterable, Sequence
from typing import Any

from .. import WordList, WordListError
from .schemas.requests import EditedList, NewEntry
from .schemas.responses import CheckedEntry
from .uploads import check_list_size


def check_entries(table: EditedList) -> dict[str, Any]:
    """What would become of each row, if a list were made of them."""
    rules = _letter_rules(table.language, table.accents)
    checked = _checked(table.entries, rules)
    folding, keeping = (_letter_rules(table.language, accents) for accents in ("fold", "keep"))
    playable = [
        entry.word for entry, check in zip(table.entries, checked, strict=True) if not check.skipped
    ]
    return {
        "count": sum(map(_is_kept, checked)),
        "accents": rules.accents,
        "has_accents": any(folding.key(word) != keeping.key(word) for word in playable),
        "entries": checked,
    }


def list_of_entries(table: EditedList) -> WordList:
    """Of rows that are the same word, the first is kept, with its own hint."""
    checked = _checked(table.entries, _letter_rules(table.language, table.accents))
    kept = [entry for entry, check in zip(table.entries, checked, strict=True) if _is_kept(check)]
    if not kept:
        raise WordListError("the entries hold no word that can be played")
    words = WordList(
        [entry.word for entry in kept],
        language=table.language,
        accents=table.accents,
        hints={entry.word: entry.hint for entry in kept if entry.hint} or None,
        categories={entry.word: entry.category for entry in kept if entry.category} or None,
    )
    check_list_size(words)
    return words


def entries_of_list(words: WordList, chosen: Iterable[str]) -> list[dict[str, str | None]]:
    return [
        {"word": word, "hint": meaning(words, word), "category": words.category(word)}
        for word in chosen
    ]


def meaning(words: WordList, word: str) -> str | None:
    """The word's own hint. `words.hint` falls back on its category, which is no meaning."""
    hint = words.hint(word)
    return hint if hint and hint.lower() != words.category(word) else None


def _letter_rules(language: str | None, accents: str | None) -> WordList:
    """Any list with these settings will do, since only its `key` method is used."""
    return WordList(["a"], language=language, accents=accents)


def _checked(entries: Sequence[NewEntry], rules: WordList) -> list[CheckedEntry]:
    checked = []
    first_with_key: dict[str, int] = {}
    for index, entry in enumerate(entries):
        try:
            first = first_with_key.setdefault(rules.key(entry.word), index)
        except WordListError as error:
            reason = str(error).rpartition("cannot be played: ")[2]
            checked.append(CheckedEntry(skipped=reason, same_as=None))
        else:
            checked.append(CheckedEntry(skipped=None, same_as=None if first == index else first))
    return checked


def _is_kept(check: CheckedEntry) -> bool:
    return check.skipped is None and check.same_as is None
