"""A teacher's set on the page: making it, playing it to the end, and its results."""

from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from .looking import MARKUP, PHONE, PROJECTOR, TABLET, button, check_access, key, link

pytestmark = pytest.mark.browser


def save(page, name="Save and get the link"):
    button(page, name).click()
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    return "#" + page.get_by_role("textbox", name="The link").input_value().partition("#")[2]


def expect_words(page, words):
    fields = page.locator(".entries td:nth-child(2) input")
    expect(fields).to_have_count(len(words))
    for index, word in enumerate(words):
        expect(fields.nth(index)).to_have_value(word)


def field(page, name):
    return page.get_by_label(name, exact=True)


def test_a_list_is_corrected_kept_changed_copied_and_deleted(visit):
    page = visit("#sets")
    button(page, "Save and get the link").click()
    expect(page.get_by_role("alert")).to_have_text("Paste a list or choose a file first.")
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Language of the words").select_option("es")
    page.get_by_label("Paste a list").fill("si\tif\nsí\tyes\ngato\tcat\n")
    expect(page.get_by_text("Merged: the same word as “si”")).to_be_visible()
    check_access(page)
    button(page, "Yes, É is its own letter").click()
    expect(page.get_by_label("Accents count")).to_be_checked()
    expect(page.get_by_text("3 words")).to_be_visible()
    field(page, "Hint or meaning 1").fill(MARKUP)
    button(page, "Add a word").click()
    page.keyboard.type("123")
    expect(field(page, "Word 4")).to_have_accessible_description("Skipped. It has no letters.")
    field(page, "Word 4").fill("perro")
    button(page, "Remove row 3").click()
    page.reload()
    expect_words(page, ["si", "sí", "perro"])
    joining = save(page)
    check_access(page)
    page.get_by_text("Your private address").click()
    private = "#" + page.get_by_label("The private address").input_value().partition("#")[2]
    assert not page.url.endswith(private)

    elsewhere = visit(private, **PHONE, color_scheme="dark")
    expect(elsewhere.get_by_role("heading", level=1)).to_have_text(MARKUP)
    link(elsewhere, "Change").click()
    expect(field(elsewhere, "Hint or meaning 1")).to_have_value(MARKUP)
    field(elsewhere, "Word 3").fill("caballo")
    check_access(elsewhere)
    assert save(elsewhere, "Save the changes") == joining

    link(page, "Make a copy").click()
    expect_words(page, ["si", "sí", "caballo"])
    assert save(page) != joining
    link(page, "Teachers").click()
    expect(page.get_by_text("3 words · 0 pupils")).to_have_count(2)
    check_access(page)
    page.get_by_role("listitem").last.click()
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Delete").click()
    expect(page.get_by_text("3 words · 0 pupils")).to_have_count(1)
    expect(visit(joining).get_by_text("There is no such link")).to_be_visible()


def test_a_files_sheets_and_columns_are_chosen_from_menus(visit, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Week 1"
    book.create_sheet("Week 2")
    weeks = [[("cat", "Katze")], [("horse", "Pferd"), ("?!", "Zeichen"), ("bear", "Bär")]]
    for sheet, rows in zip(book, weeks, strict=True):
        for row in [("English", "German"), *rows]:
            sheet.append(row)
    book.save(tmp_path / "weeks.xlsx")
    (tmp_path / "empty.csv").touch()

    page = visit("#set", **TABLET)
    page.get_by_label("Or choose a file").set_input_files(tmp_path / "empty.csv")
    expect(page.locator("#warnings p")).to_be_visible()
    page.get_by_label("Or choose a file").set_input_files(tmp_path / "weeks.xlsx")
    page.get_by_role("combobox", name="Part").select_option("1")
    expect(page.get_by_text("Skipped: no letters.")).to_be_visible()
    expect(page.locator(".count")).to_contain_text("2 words")
    page.get_by_label("Word column").select_option(label="German")
    expect(field(page, "Word 2")).to_have_value("Pferd")
    expect(field(page, "Hint or meaning 2")).to_have_value("horse")
    check_access(page)
    save(page)
    expect(page.get_by_text("3 words")).to_be_visible()


def test_a_pupil_plays_to_the_end_in_the_sets_language_while_the_teacher_watches(visit, server):
    entries = [{"word": "Kuh", "hint": "cow"}, {"word": "Esel", "hint": MARKUP}]
    made = server.api.post("links", entries=entries, language="de", lives=1, title="Tiere")
    teacher = visit(f"#own/{made['key']}", **PROJECTOR)
    link(teacher, "Show it large").click()
    expect(teacher.get_by_text("und gib den Code ein")).to_be_visible()
    check_access(teacher)

    pupil = visit(**TABLET, locale="fr-FR")
    pupil.get_by_label("Code de classe").fill("BBBBBB")
    button(pupil, "Rejoindre").click()
    expect(pupil.get_by_text("Aucun jeu n’a ce code.")).to_be_visible()
    pupil.get_by_label("Code de classe").fill(teacher.locator("#code").inner_text().lower())
    button(pupil, "Rejoindre").click()
    pupil.get_by_label("Dein Spitzname").fill("<b>Zoé")
    check_access(pupil)
    button(pupil, "Start").click()

    def play_round(heading):
        """Kuh is always won, and Esel only when it is the one word left."""
        expect(pupil.get_by_role("heading", level=1)).to_have_text(heading)
        is_cow = pupil.locator(".tile").count() == 3
        pupil.keyboard.type("kuh" if is_cow else "esl" if heading == "Tiere" else "z")
        expect(pupil.locator("#hint")).to_have_text("cow" if is_cow else MARKUP)

    play_round("Wort 1 von 2")
    button(pupil, "Nächstes Wort").click()
    expect(pupil.get_by_role("heading", name="Wort 2 von 2")).to_be_visible()
    closed, pupil = pupil, pupil.context.new_page()
    pupil.goto(closed.url)
    closed.close()
    button(pupil, "Weiter als <b>Zoé").click()
    play_round("Wort 2 von 2")
    check_access(pupil)
    button(pupil, "Zum Ergebnis").click()
    expect(pupil.get_by_text("1 von 2 beim ersten Versuch.")).to_be_visible()
    check_access(pupil)
    button(pupil, "Verpasste Wörter üben (1)").click()
    play_round("Tiere")
    pupil.get_by_label("Sprache der Seite").select_option("ru")
    expect(pupil.get_by_role("heading", name="Все слова отгаданы!")).to_be_visible()

    expect(teacher.get_by_text("Dabei: 1")).to_be_visible()
    link(teacher, "Ergebnisse").click()
    expect(teacher.locator("#pupils td")).to_have_text(["<b>Zoé", "2 of 2", "1", "1", "1", "0"])
    expect(teacher.locator("#hardest td").first).to_have_text(f"Esel {MARKUP}")
    server.api.post("games", link=made["code"])
    expect(teacher.get_by_role("cell", name="Pupil 2")).to_be_visible()
    check_access(teacher)
    with teacher.expect_download() as download:
        link(teacher, "Download CSV").click()
    assert "1,<b>Zoé,Esel,lost,1,0,2,yes" in Path(download.value.path()).read_text("utf-8")


def test_a_typed_secret_reaches_the_browser_only_at_the_end(visit, server):
    page = visit("#set")
    page.get_by_label("One secret").check()
    page.get_by_label("The secret word").fill("jazz")
    expect(page.locator("#rating")).to_contain_text("Hard. Harder than")
    expect(page.get_by_label("The secret word")).to_have_css("-webkit-text-security", "disc")
    assert "jazz" not in page.locator("main").inner_text()
    page.get_by_label("The secret word").fill("Mind the gap!")
    page.get_by_label("A hint").fill("Heard on the Underground")
    joining = save(page)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()

    pupil, replies = visit(joining, **PHONE), []
    pupil.on("response", lambda reply: replies.append(reply) if "/games" in reply.url else None)
    button(pupil, "Start").click()
    key(pupil, "M").click()
    expect(key(pupil, "M")).to_be_disabled()
    expect(pupil.get_by_text("Heard on the Underground")).to_be_visible()
    assert len(replies) == 2
    assert "mind" not in " ".join(reply.text() for reply in replies).lower()
    pupil.get_by_label("The whole answer").fill("mind the gap")
    button(pupil, "Guess").click()
    expect(pupil.get_by_role("status")).to_contain_text("It was Mind the gap!")
    expect(button(pupil, "Next word")).to_be_hidden()


def test_the_built_in_words_are_set_by_category(visit, server):
    page = visit("#set")
    page.get_by_label("Built-in").check()
    page.get_by_role("combobox", name="Category").select_option("animals")
    page.get_by_label("Head start").select_option("first")
    page.get_by_label("Never").check()
    page.goto(server.address + save(page))
    button(page, "Start").click()
    expect(page.get_by_role("heading", name="Word 1 of 10")).to_be_visible()
    expect(page.get_by_text("Category: Animals")).to_be_visible()
    expect(page.locator(".tile:not(.blank)")).to_have_count(1)
    expect(button(page, "Hint")).to_be_hidden()
