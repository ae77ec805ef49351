"""One Chromium and one server for all the page's tests."""

import pytest
from playwright.sync_api import expect, sync_playwright

from .looking import find_browser

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    program = find_browser("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(serving, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("web") / "store.sqlite3") as process:
        yield process


@pytest.fixture
def visit(browser, server):
    """Opens the page as a new visitor. A script's error, or a breach of the policy, fails."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(place="", *, width=1280, height=720, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(server.address) or faults.append(sent))
        page.goto(server.address + place)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
