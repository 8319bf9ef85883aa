"""Choosing the word list, and striking out or adding words."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows, serious_faults
from tests.browser.test_lists import chooser, download, line, pick, result, upload

SOLVER = "?tab=solver&letters=tacxz"


def test_the_locale_decides_until_a_choice_is_made_and_addresses_keep_their_list(visit):
    page = visit(locale="en-CA")
    home = page.url
    expect(line(page)).to_contain_text("North American")
    page.get_by_role("tab", name="Solver").click()
    page.wait_for_url(re.compile("region=north-american"))
    link = page.url
    page.goto(home + SOLVER)
    expect(line(page)).to_contain_text("North American")

    pick(page, "International")
    expect(page.locator(".list-option").first).to_be_hidden()
    page.goto(home + SOLVER)
    expect(line(page)).to_contain_text("International")
    page.goto(link)
    expect(line(page)).to_contain_text("North American")


def test_kept_lists_are_offered_and_the_chosen_one_opens_a_bare_address(visit):
    page = visit(SOLVER)
    home = page.url.partition("?")[0]
    upload(page, {"pairs.csv": "English,French\ncat,chat\ndog,chien\nhorse,cheval\nox,\n"})
    page.get_by_label("Words are in").select_option("French")
    expect(line(page)).to_contain_text("pairs.csv 3 words")
    pick(page, "North American")
    page.wait_for_url(re.compile("region=north-american"))
    page.reload()
    pick(page, "pairs.csv")
    expect(line(page)).to_contain_text("pairs.csv 3 words")
    page.wait_for_url(re.compile("list_column=French"))
    page.goto(home)
    expect(line(page)).to_contain_text("pairs.csv 3 words")


def test_a_word_is_struck_in_one_tap_kept_listed_exported_and_undone(visit):
    def damage(page):
        page.evaluate("""localStorage["wordtools.lists"] = '{"version":1,"changes":{"embe'""")

    page = visit(SOLVER, before=damage, **PHONE)
    expect(page.locator(".notices")).to_contain_text("word changes could not be read")
    for undo in True, False:
        result(page, "tax").tap()
        page.get_by_role("button", name="My game refused this").tap()
        expect(result(page, "tax")).to_have_count(0)
        if undo:
            page.locator(".notices").get_by_role("button", name="Undo").tap()

    chooser(page)
    page.get_by_label("Does your game differ?").fill("Zatx")
    page.get_by_label("Does your game differ?").press("Enter")
    expect(page.get_by_role("button", name="Undo ZATX")).to_be_visible()
    assert serious_faults(page) == []
    assert not overflows(page)

    page.reload()
    pick(page, "North American")
    expect(line(page)).to_contain_text("North American")
    expect(result(page, "cat")).to_be_visible()
    expect(result(page, "tax")).to_have_count(0)
    chooser(page)
    exported = download(page, "Download your changes").path().read_text("utf-8-sig")
    assert exported.split() == ["word,change", "tax,removed", "zatx,added"]
    page.get_by_role("button", name="Undo TAX").tap()
    expect(result(page, "tax")).to_be_visible()


def test_games_go_on_when_a_word_is_struck_or_the_embedded_list_changes(visit):
    page = visit("?tab=wordle&grid=night.BGGGG&scrabble=board")
    expect(result(page, "might")).to_be_visible(timeout=120_000)
    page.get_by_role("tab", name="Scrabble").click()
    page.get_by_label("Your rack").last.fill("jumble")
    expect(page.get_by_role("button", name=re.compile(r"\d\w JUMBLE")).first).to_be_visible(
        timeout=120_000
    )
    chooser(page)
    page.get_by_label("Does your game differ?").fill("jumble, might")
    page.get_by_role("button", name="Strike out", exact=True).click()
    pick(page, "North American")
    expect(page.get_by_role("button", name=re.compile(r"\d\w JUMBLE"))).to_have_count(0)
    expect(page.get_by_label("Your rack").last).to_have_value(re.compile("jumble", re.I))
    page.get_by_role("tab", name="Wordle").click()
    expect(result(page, "light")).to_be_visible()
    expect(result(page, "might")).to_have_count(0)
