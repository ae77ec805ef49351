"""The Python sessions in the manual print what they say, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SESSION = re.compile(r"^```pycon\n(.*?)^```$", re.MULTILINE | re.DOTALL)
REQUIRED = {ROOT / "README.md", ROOT / "docs" / "python.md"}
PAGES = REQUIRED | {
    page for page in ROOT.glob("docs/*.md") if SESSION.search(page.read_text("utf-8"))
}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_the_sessions_of_a_page_run_as_one(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    parser = doctest.DocTestParser()
    examples = []
    for session in SESSION.finditer(text):
        for example in parser.get_examples(session[1]):
            example.lineno += text.count("\n", 0, session.start(1))
            examples.append(example)
    assert examples, "the page has no pycon block"

    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    test = doctest.DocTest(examples, {"__name__": "__main__"}, page.name, str(page), 0, text)
    if runner.run(test, out=report.append).failed:
        pytest.fail("".join(report), pytrace=False)


LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
WITH_LINKS = ("README.md", "docs/*.md", "data/README.md", "data/*/README.md", "rust/**/README.md")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in (page for pattern in WITH_LINKS for page in ROOT.glob(pattern)):
        for path, anchor in LINK.findall(page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
