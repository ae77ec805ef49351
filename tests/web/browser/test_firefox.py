"""One whole flow in a second browser engine."""

import pytest

from .firefox import ENTER, eventually, running
from .looking import find_browser

pytestmark = pytest.mark.browser


def test_a_set_is_made_played_and_reported_in_firefox(server, tmp_path):
    with running(find_browser("firefox-esr", "firefox"), tmp_path) as firefox:

        def text_of(selector):
            return firefox.evaluate(f"document.querySelector('{selector}')?.innerText ?? ''")

        firefox.command("WebDriver:Navigate", url=f"{server.address}#set")
        firefox.type("[name=text]", "word,hint\nox,pulls a cart")
        firefox.click("#save")
        code = eventually(lambda: text_of("#code"))
        results = firefox.command("WebDriver:GetCurrentURL")

        firefox.click("nav a")
        firefox.type("[name=code]", code + ENTER)
        firefox.type("[name=player]", "Ann" + ENTER)
        firefox.click(".key[value=z]")
        eventually(lambda: "There is no Z" in text_of("#message"))
        tile, key = (
            firefox.evaluate(f"document.querySelector('{each}').offsetWidth")
            for each in (".tile", ".key")
        )
        assert tile > key > 30
        firefox.type("[name=guess]", "ox" + ENTER)
        firefox.click("#next")
        assert "pulls a cart" in eventually(lambda: text_of(".summary table"))

        firefox.command("WebDriver:Navigate", url=results)
        row = eventually(lambda: text_of("#pupils tbody"))
        assert row.split() == ["Ann", "1", "of", "1", "1", "0", "1", "0"]
