"""Solving on the page."""

import re

import pytest
from playwright.sync_api import expect

from .looking import MARKUP, PHONE, button, check_access, key

pytestmark = pytest.mark.browser


def pattern(page):
    return page.get_by_label("Board, with")


def tile(page, number):
    return page.get_by_role("button", name=f"Tile {number}:")


def answers(page):
    return page.get_by_role("region", name="Likeliest answers").get_by_role("listitem")


def test_a_board_is_tapped_undone_and_kept_in_the_address(visit, server):
    words = server.api.post("lists", text="bake\ncake\nlake\nmole\n")["id"]
    page = visit(f"#solve?list={words}", **PHONE)
    expect(tile(page, 5)).to_be_visible()
    button(page, "Remove a tile").click()
    expect(key(page, "A")).to_have_accessible_name(re.compile("^A, 75%"))
    tile(page, 2).click()
    key(page, "A").click()
    key(page, "B").click()
    expect(answers(page)).to_have_text(["cake 50%", "lake 50%"])
    expect(page.get_by_role("status")).to_contain_text("100% to win")
    expect(key(page, "B")).to_have_accessible_name("B, missed")
    check_access(page)
    button(page, "Undo").click()
    expect(answers(page)).to_have_count(3)
    key(page, "C").click()
    assert "pattern=_a__&missed=c" in page.url
    page.reload()
    expect(answers(page)).to_have_text(["bake 50%", "lake 50%"])
    key(page, "C").click()
    expect(answers(page)).to_have_count(3)


def test_advice_is_followed_by_keyboard(visit, server):
    words = server.api.post("lists", text="noon\n")["id"]
    page = visit(f"#solve?list={words}&pattern=_oo_")
    expect(page.get_by_role("heading", name="Try N")).to_be_visible()
    button(page, "It missed").press("Enter")
    expect(page.get_by_text("No listed word fits")).to_be_visible()
    button(page, "Undo").press("Enter")
    expect(answers(page)).to_have_text(["noon 100%"])
    button(page, "It’s there").press("Enter")
    for press in ("Enter", "End", "Enter", "Escape"):
        page.keyboard.press(press)
    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    tile(page, 1).press("Backspace")
    page.keyboard.type("M")
    expect(pattern(page)).to_have_value("moon")


def test_phrases_clues_and_house_rules_are_typed(visit):
    page = visit("#solve", color_scheme="dark")
    pattern(page).fill("___e_")
    page.get_by_label("Clue").fill("big striped cat")
    expect(answers(page).first).to_contain_text("tiger")
    page.get_by_label("Clue").fill("an animal beginning with t, zzqx")
    expect(page.locator("#understood")).to_contain_text("starts with T. Not understood: zzqx")
    button(page, "Clear").click()
    pattern(page).fill("i_e _ream")
    expect(answers(page).first).to_contain_text("ice cream")
    pattern(page).fill("c_o_s_o_d")
    expect(page.get_by_text("tick Crossword")).to_be_visible()
    page.get_by_text("Language and house rules").click()
    page.get_by_label("Crossword").check()
    expect(answers(page).first).to_contain_text("crossword")
    page.get_by_label("Free letters").fill("z")
    expect(key(page, "Z")).to_have_accessible_name("Z, free")
    check_access(page)
    page.get_by_label("Missed letters").fill("z")
    expect(page.get_by_role("alert")).to_contain_text("free")
    button(page, "Clear").click()
    with page.expect_request(lambda sent: MARKUP in (sent.post_data or "")):
        page.get_by_label("Clue").fill(MARKUP)
    page.reload()
    expect(page.get_by_label("Clue")).to_have_value(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_a_likely_mistake_comes_first_and_one_tap_corrects_it(visit):
    page = visit("#solve?pattern=eleph_nt&missed=a", **PHONE)
    question = page.get_by_text("elephant fits if there is an A after all. Ask again.")
    expect(question).to_be_in_viewport()
    check_access(page)
    button(page, "Correct the board").click()
    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    expect(question).to_be_hidden()
    expect(pattern(page)).to_have_value("elephant")


def test_on_a_phone_the_answers_are_in_sight_and_there_are_more(visit):
    page = visit("#solve?pattern=_a__e_", **PHONE)
    expect(answers(page).nth(2)).to_be_in_viewport(ratio=1)
    button(page, "More").click()
    expect(answers(page)).to_have_count(100)
    check_access(page)


def test_a_late_reply_never_overwrites_a_newer_one(visit):
    page = visit("#solve?pattern=ch_ir")
    expect(answers(page).first).to_contain_text("chair")
    # The reply has already arrived, where cancelling cannot stop it, and is handed over late.
    page.evaluate("""() => {
        const real = fetch;
        window.fetch = async (...request) => {
            window.fetch = real;
            const reply = await (await real(...request)).json();
            document.title = "held";
            await new Promise((release) => { window.release = release; });
            return { ok: true, json: async () => reply };
        };
    }""")
    pattern(page).fill("zebr_")
    expect(page).to_have_title("held")
    pattern(page).fill("g_raffe")
    expect(answers(page).first).to_contain_text("giraffe")
    page.evaluate("() => { release(); return new Promise((done) => setTimeout(done)); }")
    assert "giraffe" in answers(page).first.inner_text()
