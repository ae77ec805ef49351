"""A program written against a release keeps working: all that it could use is still there."""

import json
from pathlib import Path

import pytest

from releases import interface


def each_with(part):
    releases = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{part}.json"))
    assert releases
    return pytest.mark.parametrize("release", releases, ids=lambda folder: folder.name)


def broken(release, part, holds):
    """Each entry of a record that is gone, or that no longer `holds`, as it was and as it is."""
    recorded = json.loads((release / f"{part}.json").read_text("utf-8"))
    current = getattr(interface, part)()
    assert recorded
    return {
        name: {"was": was, "is": current.get(name, "gone")}
        for name, was in recorded.items()
        if name not in current or not holds(was, current[name])
    }


def takes_the_same_calls(old, new):
    positional = [each for each in old if each[1] != "KEYWORD_ONLY"]
    by_name = {each[0]: each for each in new}
    # A default may be added, but neither changed nor taken away.
    kept = all(by_name.get(each[0], [])[: len(each)] == each for each in old)
    in_order = [each[0] for each in new[: len(positional)]] == [each[0] for each in positional]
    added = [each for each in new if each[0] not in {name for name, *_ in old}]
    return kept and in_order and all(len(each) == 3 or "VAR" in each[1] for each in added)


@each_with("names")
def test_every_name_is_there_and_takes_the_same_calls(release):
    def holds(was, now):
        if was.keys() != now.keys() or was.get("value") != now.get("value"):
            return False
        if not set(was.get("bases", ())) <= set(now.get("bases", ())):
            return False
        old = was.get("parameters")
        return old is None or takes_the_same_calls(old, now["parameters"] or [])

    assert broken(release, "names", holds) == {}


@each_with("flags")
def test_every_flag_is_there_with_its_choices_and_default(release):
    def holds(was, now):
        choices = now["choices"] is None or set(was["choices"] or [None]) <= set(now["choices"])
        optional = {"+": "*", None: "?"}.get(was["values"], was["values"])
        same = was["default"] == now["default"] and now["values"] in (was["values"], optional)
        eased = now["required"] <= was["required"] and now["repeats"] >= was["repeats"]
        return choices and same and eased

    assert broken(release, "flags", holds) == {}


@each_with("outputs")
def test_every_key_and_column_is_still_printed(release):
    assert broken(release, "outputs", lambda was, now: was.items() <= now.items()) == {}


@each_with("routes")
def test_every_route_is_there_with_its_fields(release):
    assert broken(release, "routes", lambda was, now: was == now) == {}
