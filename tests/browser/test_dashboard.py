"""All four tools in one visit."""

import re

from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from wordtools import WordleFrequency


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_a_round_some_letters_a_rack_and_the_ranking(visit):
    player = Player(visit())
    page = player.page
    player.win()

    open_tab(page, "Solver")
    expect(page.get_by_label("Your letters")).to_be_focused()
    page.keyboard.type("langaur")
    page.get_by_role("button", name="lunar", exact=True).click()
    expect(page.locator(".meaning")).to_contain_text("moon")

    open_tab(page, "Scrabble")
    page.get_by_role("button", name="Draw a rack").first.click()
    expect(page.get_by_label("Your rack")).to_have_value(re.compile(r"^[A-Z?]{7}$"))
    page.get_by_label("Your rack").fill("python")
    expect(page.get_by_text("14 points")).to_be_visible()

    open_tab(page, "Wordle")
    page.get_by_role("button", name="Frequency").click()
    for top in (WordleFrequency(), WordleFrequency(unique_letters=True)):
        expect(page.locator(f"[data-word={top.results['word'][0]}]:visible").first).to_be_visible()

    open_tab(page, "Anagram")
    expect(player.message).to_contain_text("Yes!")
