"""Lays out the nested values of JSON, YAML, XML and source code as parts.

The walk goes down through lists and objects until it meets a value that is one table (`shapes.py`).
The keys on the way give that part its name and its category (`groups.py`).
"""

from itertools import chain
from typing import NamedTuple

from ... import limits, names
from ...list_file import ListFile
from ...names import category_in, role_of
from ...table import Part, Table, Use
from . import groups, shapes, values
from .shapes import Shape
from .values import ITEMS, SAMPLE, Pairs, Value, is_deep, is_nested, text_of

__all__ = ["ITEMS", "Value", "parts_of"]


class _Place(NamedTuple):
    """Where a value stands, and what the keys above it have said."""

    keys: tuple[str, ...]
    category: str
    use: Use


def parts_of(value: Value, file: ListFile, *, name: str = "", use: Use = Use.WORDS) -> list[Part]:
    """The parts of a value. `name` is that of the variable that holds it."""
    file.entries.unit = "entry"
    values.check_limits(value)
    walk = _Walk(file)
    walk.visit(value, _Place((name,) if name else (), "", use))
    return walk.parts or [Part(Table([], []))]


class _Walk:
    def __init__(self, file: ListFile) -> None:
        self.parts: list[Part] = []
        self._file = file
        # The entries are numbered through the whole file.
        self._entries = 0

    def visit(self, value: Value, place: _Place) -> None:
        if type(value) is not tuple:
            self._visit_list(value if type(value) is list else [value], place)
        elif shape := shapes.of_object(value):
            self._add(shape, place)
        else:
            self._visit_group(value, place)

    def _add(self, shape: Shape, place: _Place) -> None:
        table = Table(enumerate(shape.rows, self._entries + 1), shape.header)
        table.category = place.category
        part = Part(table, place.keys, shape.size, place.use)
        part.doubt = shape.doubt
        self.parts.append(part)
        self._entries += shape.size
        limits.check(entries=self._entries)

    # Lists

    def _visit_list(self, items: list[Value], place: _Place) -> None:
        objects: list[Pairs] = [item for item in items[:SAMPLE] if type(item) is tuple]
        if _are_single_pairs(objects):
            self.visit(_as_one_object(items), place)
        elif shape := self._shape_of_list(items, objects):
            self._add(shape, place)
        else:
            for item in items:
                self.visit((tuple(item),) if _is_key_and_list(item) else item, place)

    def _shape_of_list(self, items: list[Value], objects: list[Pairs]) -> Shape | None:
        kinds = set(map(type, items))
        if kinds.isdisjoint(values.NESTED):
            return shapes.of_words(items)
        if list not in kinds:
            return self._shape_of_objects(items, objects)
        if tuple not in kinds and not any(map(is_deep, items[:SAMPLE])):
            return shapes.of_rows(items)
        return None

    def _shape_of_objects(self, items: list[Value], objects: list[Pairs]) -> Shape | None:
        are_questions = bool(objects) and all(map(values.has_several_answers, objects))
        if are_questions and self._file.may_use_new_rule():
            return shapes.of_questions(items)
        like_groups = list(filter(values.is_group, objects))
        if not like_groups:
            return shapes.of_records(items)
        if all(map(values.has_list_of_categories, like_groups)) and self._file.may_use_new_rule():
            return shapes.of_records(items)
        return None

    # Objects whose keys lead to lists

    def _visit_group(self, pairs: Pairs, place: _Place) -> None:
        label = groups.label_of(pairs)
        if category_in(label):
            place = place._replace(keys=(*place.keys, label), category=category_in(label))
        lists = [(key, value) for key, value in pairs if is_nested(value)]
        taken = self._word_keys(lists)
        columns = self._visit_columns(pairs, lists, taken, place)
        if place.use is not Use.OTHER and not self._file.options.parts:
            self._report_on_group(pairs)
        for key, value in lists:
            below = _below(place, key, has_label=bool(label), has_siblings=len(lists) > 1)
            if key not in taken:
                self.visit(value, below._replace(use=Use.COLUMN if key in columns else Use.OTHER))
            elif not columns:
                self.visit(value, below)

    def _word_keys(self, lists: Pairs) -> set[str]:
        keys = [key for key, _ in lists]
        are_titles = all(key[:1].isupper() for key in keys) and len(keys) > 1
        has_title = are_titles and any(map(groups.is_singular_title, keys))
        taken = groups.word_keys(lists, has_title and self._file.may_use_new_rule())
        not_for_play = set(filter(names.is_not_for_play, taken))
        if not_for_play and not_for_play != taken and self._file.may_use_new_rule():
            return taken - not_for_play
        return taken

    def _visit_columns(
        self, pairs: Pairs, lists: Pairs, taken: set[str], place: _Place
    ) -> set[str]:
        """Adds a lone list of words together with its hints or weights, and returns their keys."""
        word_lists = [(key, value) for key, value in lists if key in taken]
        if len(word_lists) != 1:
            return set()
        key, words = word_lists[0]
        columns = groups.columns_beside(words, [pair for pair in pairs if pair[0] != key])
        if len(columns) < 2:
            return set()
        keys = _below(place, key, has_label=False, has_siblings=True).keys
        self._add(shapes.of_columns(key, columns), place._replace(keys=keys))
        return set(columns)

    def _report_on_group(self, pairs: Pairs) -> None:
        if shapes.keys_may_be_words(pairs):
            self._file.doubt("took the arrays for words and not the keys", "--column 2 swaps")
        for key, value in pairs:
            if key and value and not is_nested(value) and not role_of(key):
                self._file.skip("a single value beside the lists", key, self._entries)


def _below(place: _Place, key: str, *, has_label: bool, has_siblings: bool) -> _Place:
    """The place of a key's value. The innermost category counts, and a level only if alone."""
    category = key if has_siblings and groups.is_singular_title(key) else category_in(key)
    # `tools` names the part at `tools.words` better than `words` would.
    says_nothing = not category and values.says_words(key) and bool(place.category)
    keys = place.keys if says_nothing or (key == ITEMS and not has_siblings) else (*place.keys, key)
    if place.category and (has_label or groups.is_level(key)):
        category = ""
    return _Place(keys, category or place.category, place.use)


def _are_single_pairs(objects: list[Pairs]) -> bool:
    """`[{"cat": "purrs"}, {"dog": "barks"}]` is one object, as YAML often has it."""
    keys = {pairs[0][0] for pairs in objects if pairs}
    return len(keys) > 1 and all(len(pairs) <= 1 for pairs in objects)


def _as_one_object(items: list[Value]) -> Value:
    objects = (item if type(item) is tuple else ((text_of(item), None),) for item in items)
    return tuple(chain.from_iterable(objects))


def _is_key_and_list(item: Value) -> bool:
    """`["animals", ["cat", "dog"]]`"""
    return type(item) is list and list(map(type, item[:3])) == [str, list]
