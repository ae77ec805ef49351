"""Playing together on one screen, and against the solver."""

import pytest
from playwright.sync_api import expect

from .looking import MARKUP, PHONE, PROJECTOR, button, check_access, fits_the_screen, key, link

pytestmark = pytest.mark.browser


def scores(page):
    return page.get_by_role("list", name="Scores").get_by_role("listitem")


def test_teams_play_a_teachers_set_on_a_projector(visit, server):
    entries = [{"word": "hippopotamus"}, {"word": "hippodromics"}, {"word": "hippocampers"}]
    made = server.api.post("links", entries=entries, title="Long words")
    page = visit(f"#own/{made['key']}", **PROJECTOR)
    link(page, "Play in teams").click()
    page.get_by_label("Team 1").fill(MARKUP[:30])
    button(page, "Add a team").click()
    check_access(page)
    button(page, "Start").click()
    key(page, "H").click()
    expect(scores(page)).to_have_text([f"{MARKUP[:30]} 1", "Team 2 0 has the turn", "Team 3 0"])
    button(page, "Skip turn").click()
    expect(scores(page).last).to_contain_text("has the turn")
    tile, a_key = page.locator(".tile").first.bounding_box(), key(page, "A").bounding_box()
    assert tile["width"] > a_key["width"]
    assert tile["height"] > 1.5 * a_key["height"]
    assert fits_the_screen(page)
    check_access(page)
    button(page, "Full screen").click()
    expect(page.get_by_role("navigation")).to_be_hidden()
    button(page, "Skip word").click()
    expect(page.get_by_role("heading", name="Word 2 of 3")).to_be_visible()
    button(page, "Reveal").click()
    expect(page.get_by_role("status")).to_contain_text("It was hippo")
    button(page, "Next word").click()
    key(page, "P").click()
    page.reload()
    button(page, "Reveal").click()
    expect(page.get_by_role("status")).to_contain_text("Team 3 wins!")


def test_two_friends_take_turns_to_type_a_secret_unseen(visit):
    page = visit(**PHONE)
    page.get_by_role("link", name="Two friends").click()
    secret = page.get_by_label("The secret word")
    expect(secret).to_be_focused()
    expect(secret).to_have_css("-webkit-text-security", "disc")
    page.keyboard.type("an ox")
    page.get_by_label("Hint").fill("An ox pulls a cart")
    check_access(page)
    button(page, "Start").click()
    expect(page.locator("#hint")).to_have_text("Hint ___ pulls a cart")
    boxes = [tile.bounding_box() for tile in page.locator(".tile").all()]
    assert boxes[2]["x"] - boxes[1]["x"] > 1.7 * boxes[1]["width"]
    page.keyboard.type("anox")
    expect(scores(page)).to_have_text(["Player 1 0", "Player 2 1"])
    button(page, "Player 2’s turn to type").click()
    secret.fill("123")
    secret.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be played")
    secret.fill("emu")
    secret.press("Enter")
    expect(scores(page)).to_have_text(["Player 1 0 has the turn", "Player 2 1"])


def answer(page, secret, overlooked=None):
    """Answers the solver's questions until it stops asking. Returns its last words."""
    question = page.get_by_role("status")
    while True:
        expect(question).not_to_have_text("Let me think…")
        asked = question.inner_text()
        if asked.startswith("Is it"):
            button(page, "Yes" if secret in asked else "No").click()
        elif asked.startswith("Are you sure"):
            button(page, "Oops, put it right" if secret in asked else "I’m sure").click()
        elif asked.startswith("Do you mean"):
            button(page, "No").click()
        elif not asked.startswith("Does it"):
            return asked
        elif (letter := asked[-2].lower()) not in secret or letter == overlooked:
            button(page, "No").click()
        else:
            button(page, "Yes").click()
            for place in (place for place, each in enumerate(secret, 1) if each == letter):
                button(page, str(place)).click()
            button(page, "Done").click()


def test_the_solver_guesses_a_word_or_owns_up(visit):
    page = visit(**PHONE)
    page.get_by_role("link", name="Think of a word").click()
    button(page, "+ Letter").click()
    check_access(page)
    button(page, "Guess it!").click()
    button(page, "Yes").click()
    check_access(page)
    button(page, "Undo").click()
    assert answer(page, "penguin", overlooked="i") == "I got it: penguin!"

    button(page, "Play again").click()
    button(page, "Guess it!").click()
    assert answer(page, "......") == "You beat me! What was your word?"
    expect(page.get_by_text("0 lives")).to_be_visible()
    page.get_by_label("Your word").fill("Easter")
    button(page, "Done").click()
    expect(page.get_by_role("status")).to_have_text("Hm, your answer about E does not fit Easter.")
