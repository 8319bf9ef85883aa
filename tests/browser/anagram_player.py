"""Someone at the anagram game's page, with a dictionary to hand."""

from itertools import islice, permutations

from playwright.sync_api import expect

from wordtools import Lexicon
from wordtools.lexicon.subwords import subwords


class Player:
    def __init__(self, page, *, dealt=True):
        self.page = page
        self.rack = page.locator(".anagram-rack")
        self.title = page.locator(".anagram-head h2")
        self.message = page.locator(".anagram-message")
        expect(page.locator(".anagram-board")).to_be_visible()
        if dealt:
            expect(self.rack).to_be_visible()

    def tiles(self):
        return self.rack.text_content().lower()

    def words(self, shortest=None):
        lexicon, tiles = Lexicon.default(), self.tiles()
        ids = subwords(lexicon, tiles, shortest or len(tiles))
        return lexicon.words.take(ids[~lexicon.traits.offensive[ids]])

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def guess(self, text, reply):
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
        expect(self.message).to_contain_text(reply)

    def win(self):
        self.guess(self.words()[0], "Yes!")

    def lose(self):
        orders = dict.fromkeys(map("".join, permutations(self.tiles())))
        for order in islice((order for order in orders if order not in Lexicon.default()), 5):
            self.guess(order, order.upper())

    def next_round(self, number):
        self.page.keyboard.press("Enter")
        expect(self.title).to_contain_text(f"Round {number}")

    def expect_figures(self, *, score, streak):
        expect(self.page.locator(".anagram-head dd:visible")).to_have_text(
            [str(score), str(streak)]
        )

    def copy(self, button):
        self.press(button)
        expect(self.page.get_by_text("Copied.")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def storage(self):
        return self.page.evaluate("async () => JSON.stringify(await wordtools.store.everything())")

    def wait_until_saved(self):
        self.page.wait_for_function("sessionStorage['wordtools.unsaved'] === '{}'")
