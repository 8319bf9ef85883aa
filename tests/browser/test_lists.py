"""Loading one's own word list in the page."""

import gzip
import html
import json
import re
import zipfile
from itertools import islice, product
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults
from tests.waiting import eventually
from wordtools import Lexicon

SOLVER = "?tab=solver&letters=tacxz"
CLUB = "Club words, spring\n\nword,meaning\nact,a word of ours\ncat,our pet\nice cream,a sweet\n"
PAIRS = "English,French\ncat,chat\ndog,chien\n"


def line(page):
    return page.locator(".list-line")


def result(page, word):
    return page.locator(f'[data-word="{word}"]').first


def chooser(page):
    toggle = line(page).locator("[aria-expanded]")
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    return page.get_by_label("Choose word lists")


def pick(page, title):
    chooser(page)
    page.locator(".list-option", has_text=title).click()


def upload(page, files):
    chooser(page).set_input_files(
        [
            {
                "name": name,
                "mimeType": "text/plain",
                "buffer": content.encode() if isinstance(content, str) else content,
            }
            for name, content in files.items()
        ]
    )


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value


def many_words(count):
    return list(map("".join, islice(product(ascii_lowercase, repeat=5), count)))


def test_a_list_is_reported_downloaded_used_kept_private_and_left_in_one_click(visit):
    page = visit(SOLVER)
    upload(page, {"club.csv": CLUB, "more.txt.gz": gzip.compress(b"hat\n")})
    expect(line(page)).to_contain_text("club.csv and more.txt.gz 3 words")
    expect(page.get_by_role("heading", name="3 words kept, 3 skipped")).to_be_visible()
    expect(page.get_by_text("club.csv: table separated by commas, with meanings")).to_be_visible()
    expect(page.get_by_role("row", name="1 has a space ice cream")).to_be_visible()

    whole, by_length = download(page, "Download as CSV"), download(page, "One CSV per word length")
    assert whole.suggested_filename == "club-cleaned.csv"
    assert zipfile.ZipFile(by_length.path()).namelist() == ["03-letters.csv"]
    for file in whole, by_length:
        again = Lexicon.load(file.path())
        assert (list(again), again.define("cat")) == (["act", "cat", "hat"], "our pet")
    skipped = download(page, "All that was skipped").path().read_text("utf-8-sig")
    assert "club.csv,6,ice cream,has a space" in skipped

    page.get_by_role("button", name="Done").click()
    expect(page.get_by_text("words kept")).to_be_hidden()
    expect(result(page, "tax")).to_have_count(0)
    result(page, "act").click()
    expect(page.locator(".meaning")).to_contain_text("a word of ours")

    page.wait_for_url(re.compile("list="))
    stranger = visit(url=page.url)
    expect(stranger.get_by_role("alert")).to_contain_text("not at hand in this browser")
    expect(result(stranger, "tax")).to_be_visible()
    stranger.wait_for_url(re.compile("^(?!.*list=)"))

    pick(page, "International")
    expect(line(page)).to_contain_text("International")
    expect(result(page, "tax")).to_be_visible()


def test_the_visitor_chooses_the_column_and_the_language(visit):
    page = visit("?tab=solver&letters=chatñoa")
    expect(chooser(page)).to_be_attached()
    expect(page.get_by_label("Language")).to_be_hidden()
    expect(page.get_by_role("button", name="Download as CSV")).to_have_count(0)
    upload(page, {"pairs.csv": PAIRS})
    expect(page.get_by_text("more than one column could hold the words")).to_be_visible()
    page.get_by_label("Words are in").select_option("French")
    expect(result(page, "chat")).to_be_visible()
    expect(page.get_by_text("more than one column")).to_have_count(0)

    upload(page, {"es.txt": "año\nniño\nmañana\nciudad\n".encode("cp1252")})
    expect(page.get_by_text("Read as Spanish.")).to_be_visible()
    expect(result(page, "año")).to_be_visible()
    page.get_by_label("Language").select_option("English")
    expect(page.get_by_text("Read as English.")).to_be_visible()
    expect(result(page, "año")).to_have_count(0)

    upload(page, {"cz.txt": "chuť\nsíť\nřeč\n".encode("cp1250")})
    expect(page.get_by_role("alert")).to_contain_text("cz.txt")
    page.get_by_label("Language").select_option("Czech")
    expect(line(page)).to_contain_text("cz.txt 3 words")


def test_a_dic_asks_for_its_aff_and_comes_back_whole(visit):
    page = visit("?tab=solver&letters=mesas")
    upload(page, {"es.dic": "2\nmesa/S\nárbol/S\n"})
    expect(page.locator(".list-preview")).to_contain_text("add es.aff")
    upload(page, {"es.aff": "SET UTF-8\nSFX S Y 2\nSFX S 0 s [aeo]\nSFX S 0 es [^aeo]\n"})
    expect(line(page)).to_contain_text("es.dic and es.aff 4 words")
    page.reload()
    expect(line(page)).to_contain_text("es.dic and es.aff 4 words")
    expect(result(page, "mesas")).to_be_visible()


def test_a_browser_in_french_is_offered_the_french_list_once(visit):
    page = visit("?tab=solver&letters=nosiam", locale="fr-CA")
    home = page.url.partition("?")[0]
    page.get_by_role("button", name="Use French").click()
    expect(result(page, "maison")).to_be_visible()
    page.goto(home)
    expect(line(page)).to_contain_text("Français")
    expect(page.get_by_role("button", name="Use French")).to_have_count(0)
    chooser(page)
    expect(page.get_by_text("These lists are unofficial")).to_be_visible()


def test_a_bad_file_is_named_the_list_stays_and_markup_stays_text(visit, tmp_path):
    page = visit(SOLVER)
    upload(page, {"club.csv": CLUB})
    expect(line(page)).to_contain_text("club.csv")
    for name, content, cause in [
        ("empty.txt", b"", ": the file is empty"),
        ("photo.jpg", bytes(range(256)), ": this is a binary file"),
        ("cut.json", b'["cat", "ha', ", line 1: broken JSON"),
        ("deep.json", b"[" * 100_000, ": the JSON is nested"),
        ("packed.gz", gzip.compress(bytes(101_000_000), 1), ": too large"),
    ]:
        upload(page, {name: content})
        expect(page.get_by_text(name + cause)).to_be_visible()
    with (huge := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(65_000_000)
    chooser(page).set_input_files(huge)
    expect(page.get_by_text("huge.txt is 65.0 MB; the limit is 64 MB.")).to_be_visible()
    expect(line(page)).to_contain_text("club.csv 2 words")
    result(page, "cat").click()
    expect(page.locator(".meaning")).to_contain_text("our pet")

    page.keyboard.press("Escape")
    name = "<img src=x onerror=window.hacked=1>.csv"
    rows = f"act,cat,{html.escape(MARKUP)}\n{MARKUP},hat,b c\n"
    upload(page, {name: f"word,word {MARKUP[:4]},meaning\n{rows}"})
    expect(line(page)).to_contain_text(name)
    expect(page.locator(".list-skipped")).to_contain_text(MARKUP[:30])
    result(page, "act").click()
    expect(page.locator(".meaning")).to_contain_text(MARKUP)
    upload(page, {name: MARKUP})
    expect(page.get_by_text(f"{name}: no words found")).to_be_visible()
    assert page.evaluate("window.hacked") is None


def test_a_30_megabyte_dictionary_shows_progress_while_others_play(visit, tmp_path):
    meanings = dict.fromkeys(many_words(100_000), "A long meaning. " * 19)
    (path := tmp_path / "webster.json").write_text(json.dumps(meanings))
    assert path.stat().st_size > 30_000_000
    page, other = visit(SOLVER), visit("?tab=solver")
    chooser(page).set_input_files(path)
    expect(page.locator(".progress progress")).to_be_visible(timeout=90_000)
    other.get_by_label("Your letters").first.fill("langaur")
    expect(result(other, "angular")).to_be_visible()
    expect(line(page)).to_contain_text("webster.json 100,000 words", timeout=90_000)


def test_a_load_can_be_cancelled_and_a_doubtful_one_is_used_only_if_asked_for(visit):
    page = visit(SOLVER)
    upload(page, {"long.gz": gzip.compress(b"cat,a pet\n" * 4_000_000, 1)})
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".progress")).to_have_count(0)
    expect(line(page)).to_contain_text("International")

    upload(page, {"words.txt": "404: Not Found"})
    expect(page.locator(".list-preview")).to_contain_text("error message")
    expect(page.locator(".list-preview code", has_text="found")).to_be_visible()
    page.get_by_role("button", name="Keep my list").click()
    expect(page.locator(".list-preview")).to_have_count(0)
    expect(line(page)).to_contain_text("International")
    upload(page, {"few.txt": "cat\nice cream\nx-ray\ndon't\n"})
    page.get_by_role("button", name="Use it").click()
    expect(line(page)).to_contain_text("few.txt 1 word")


def test_a_list_comes_back_after_a_reload_with_its_choices_and_its_board(visit):
    page = visit("?tab=scrabble&scrabble=board")
    upload(page, {"pairs.csv": "English,Ukrainian\ncat,кіт\nwhale,кит\n"})
    page.get_by_label("Words are in").select_option("Ukrainian")
    page.wait_for_url(re.compile("list_column=Ukrainian"))
    page.get_by_label("Language").select_option("Ukrainian")
    page.wait_for_url(re.compile("list_language=uk"))
    page.get_by_label("Your rack").fill("кіт")
    page.wait_for_url(re.compile("board_id="))
    for _ in range(2):
        page.reload()
        expect(line(page)).to_contain_text("pairs.csv 2 words")
        expect(page.get_by_label("Your rack")).to_have_value("КІТ")
        expect(page.get_by_role("button", name="8H КІТ")).to_be_visible(timeout=120_000)
        expect(page.locator(".drop")).to_be_hidden()

    pick(page, "International")
    page.wait_for_url(re.compile("^(?!.*list=)"))


def test_a_list_is_kept_from_the_moment_it_shows_until_it_is_removed(visit):
    page = visit(SOLVER)
    home = page.url.partition("?")[0]
    upload(page, {"first.txt": "act\n"})
    expect(line(page)).to_contain_text("first.txt")
    for size in range(1, 7):
        upload(page, {"club.txt": "\n".join(many_words(size))})
        expect(line(page)).to_contain_text(f"club.txt {size} word")
    page.goto(home)
    expect(line(page)).to_contain_text("club.txt 6 words")
    pick(page, "first.txt")
    expect(line(page)).to_contain_text("first.txt")
    chooser(page)
    page.get_by_role("button", name="Remove club.txt").click()
    expect(page.locator(".list-kept")).to_have_count(1)


@pytest.mark.parametrize("options", [{}, {**PHONE, "color_scheme": "dark"}], ids=["desk", "phone"])
def test_by_keyboard_accessible_and_within_the_screen(visit, options):
    page = visit(SOLVER, **options)
    expect(result(page, "tax")).to_be_visible()
    letters = page.get_by_label("Your letters")
    if options.get("has_touch"):  # the keyboard would cover the answer
        expect(letters).not_to_be_focused()
    else:
        expect(letters).to_be_focused()
    page.on("filechooser", lambda _: None)  # early, as Playwright is slow to start intercepting
    line(page).get_by_role("button").press("Enter")
    expect(page.get_by_label("Choose word lists")).to_be_visible()
    expect(line(page).get_by_role("button", expanded=True)).to_be_focused()
    page.get_by_role("button", name="Restore one").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Choose word lists")).to_be_focused()
    with page.expect_file_chooser() as opened:
        page.keyboard.press("Space")
    file = {"name": "pairs" * 20 + ".csv", "mimeType": "text/csv", "buffer": PAIRS.encode()}
    opened.value.set_files(file)
    expect(page.get_by_label("Words are in")).to_be_visible()
    assert serious_faults(page) == []
    assert not overflows(page)


def test_visitors_share_a_memory_budget_and_the_starting_list_comes_back(visit, serve, tmp_path):
    (tmp_path / "house.txt").write_text("zax\ncat\n")
    big = {"big.txt": "\n".join(many_words(30_000))}
    small_budget = {"WORDTOOLS_LIST_MEGABYTES": "9"}
    server = serve("--words", "house.txt", env=small_budget)
    first, second = visit(SOLVER, url=server.url), visit(SOLVER, url=server.url)
    upload(first, big)
    expect(line(first)).to_contain_text("big.txt 30,000 words")
    upload(second, big)
    expect(second.get_by_text("no room for your list")).to_contain_text("Still using house.txt")

    first.close()

    def fits():
        upload(second, {"empty.txt": ""})
        expect(second.get_by_text("the file is empty")).to_be_visible()
        upload(second, big)
        expect(
            second.get_by_text(re.compile("no room for your list|30,000 words kept")).first
        ).to_be_visible()
        return "big.txt" in line(second).text_content()

    eventually(fits, "the server noticing that the first visitor left", 90)

    pick(second, "International")
    expect(result(second, "tax")).to_be_visible()
    pick(second, "house.txt")
    expect(line(second)).to_contain_text("house.txt 2 words")
