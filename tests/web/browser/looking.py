"""Finding things on the page as a person would, and checking that anyone could."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
PHONE = {"width": 360, "height": 640}
TABLET = {"width": 768, "height": 1024}
PROJECTOR = {"width": 1024, "height": 768}


def find_browser(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("HANGWISE_REQUIRE_BROWSER") else pytest.skip
        stop(f"this test needs {names[0]} on the PATH: apt-get install {names[0]}")
    return program


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def key(page, letter):
    keyboard = page.get_by_role("group", name="Letters")
    return keyboard.get_by_role("button", name=re.compile(f"^{letter}(,|$)"))


def check_access(page):
    """axe finds nothing, and nothing sticks out at the side."""
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")
