"""Every platform gives the same advice, to the last bit."""

import json

import pytest

from pinned_advice import FILE, KINDS, answer

CASES = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("kind", KINDS)
def test_the_advice_is_as_pinned(kind):
    pinned = [case for case in CASES if case["kind"] == kind]
    assert pinned
    assert [case | answer(case) for case in pinned] == pinned
