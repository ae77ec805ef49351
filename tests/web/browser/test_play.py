"""Playing on the page."""

import re

import pytest
from playwright.sync_api import expect

from .looking import PHONE, button, check_access, fits_the_screen, key

pytestmark = pytest.mark.browser


def board(page):
    return page.get_by_role("img", name=re.compile("letters?:"))


def game_at(server, **setup):
    return f"#game/{server.api.post('games', **setup)['id']}"


def test_a_game_is_chosen_and_a_reload_resumes_it(visit):
    page = visit(width=1920, height=1080)
    page.get_by_text("Options").click()
    page.get_by_label("Category").select_option("animals")
    page.get_by_label("Easy").check()
    page.get_by_label("Picture").select_option("snowman")
    page.get_by_label("Lives").select_option("9")
    check_access(page)
    button(page, "Start").click()
    expect(page.get_by_text("Category: Animals")).to_be_visible()
    expect(page.locator("svg.snowman")).to_be_visible()
    expect(page.get_by_text("9 lives")).to_be_visible()
    key(page, "E").click()
    expect(key(page, "E")).to_be_disabled()
    shown = board(page).get_attribute("aria-label")
    assert fits_the_screen(page)
    page.reload()
    expect(board(page)).to_have_accessible_name(shown)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_label("Category")).to_have_value("animals")
    page.get_by_role("link", name="Back to your game").click()
    expect(key(page, "E")).to_be_disabled()


def test_the_keyboard_alone_plays_round_after_round(visit, server):
    words = server.api.post("lists", text="word,hint\notter,floats\n")["id"]
    page = visit(game_at(server, list=words, lives=6), color_scheme="dark")
    expect(board(page)).to_be_visible()
    for press in [*["Tab"] * 7, "ArrowRight", "Enter"]:
        page.keyboard.press(press)
    expect(page.get_by_role("status")).to_have_text("There is no B. 5 lives.")
    expect(key(page, "B")).to_have_accessible_name("B, not there")
    expect(page.locator(".balloon:not(.popped)")).to_have_count(5)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#hint")).to_have_text("Hint floats")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text(re.compile("^Try [OTER].$"))
    page.keyboard.type("жT")
    expect(page.get_by_role("status")).to_contain_text("T is there")
    expect(board(page)).to_have_accessible_name("5 letters: blank, T, T, blank, blank")
    expect(page.locator("#lives")).to_have_text("5 lives")
    check_access(page)
    page.keyboard.type("oerxyz")
    expect(page.get_by_role("status")).to_have_text("You got it! It was otter")
    expect(page.get_by_role("table")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Round 2")).to_be_focused()
    expect(page.get_by_text("Won 1 · Lost 0")).to_be_visible()


def test_a_cheat_owns_up_on_a_phone(visit, server):
    words = server.api.post("lists", text="bake\ncake\nlake\nmake\n")["id"]
    page = visit(game_at(server, list=words, host="minimax", lives=3, picture="gallows"), **PHONE)
    guess = page.get_by_label("The whole answer")
    guess.fill("far too long")
    assert fits_the_screen(page)
    guess.press("Enter")
    expect(page.locator(".message.trouble")).to_be_visible()
    guess.fill("cake")
    guess.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("It is not cake. 2 lives.")
    for letter in "BL":
        key(page, letter).click()
    expect(page.get_by_role("status")).to_have_text("Out of lives. It was make")
    button(page, "Compare with the solver").click()
    expect(page.get_by_text("Words that I had in mind: 4")).to_be_visible()
    expect(page.get_by_role("row")).to_have_count(4)
    check_access(page)


def test_another_language_brings_its_keyboard_and_direction(visit, server):
    page = visit(**PHONE)
    page.get_by_text("Options").click()
    page.locator("[name=language]").select_option(label="Hebrew")
    button(page, "Start").click()
    assert key(page, "א").bounding_box()["x"] > key(page, "ב").bounding_box()["x"]
    page.goto(server.address + game_at(server, secret="שלום", language="he"))
    expect(board(page)).to_have_accessible_name(re.compile("^4 letters"))
    page.reload()
    key(page, "ש").click()
    expect(board(page)).to_have_accessible_name("4 letters: ש, blank, blank, blank")
    first, *_, last = (tile.bounding_box()["x"] for tile in page.locator(".tile").all())
    assert first > last
    check_access(page)


def test_a_stalled_guess_is_shown_as_pending_and_made_once(visit, server):
    page = visit("#game/gone")
    expect(page.get_by_text("There is no such game")).to_be_visible()
    game = server.api.post("games", secret="otter")
    page.goto(f"{server.address}#game/{game['id']}")
    held = []
    page.route("**/guesses", lambda route: held.append(route), times=1)
    expect(board(page)).to_be_visible()
    page.keyboard.type("tzxq")
    expect(page.get_by_role("alert")).to_contain_text("Waiting for the connection")
    expect(page.locator(".key.pending")).to_have_text("T")
    for letter in "JKV":
        key(page, letter).click(force=True)
    check_access(page)
    # The guess arrives, and its response is lost.
    held[0].fetch()
    held[0].abort()
    expect(page.get_by_role("status")).to_contain_text("Yes! T is there.")
    expect(page.get_by_role("alert")).to_have_text("")
    assert server.api.get(f"games/{game['id']}")["guessed"] == "t"

    server.api.play(game, ["otter"])
    key(page, "O").click()
    expect(page.get_by_role("status")).to_have_text("You got it! It was otter")


def test_the_colours_follow_the_system_until_they_are_switched(visit):
    page = visit(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    button(page, "Dark colours").click()
    page.reload()
    expect(button(page, "Dark colours")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
