import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults, wait_until_saved

HUGE = "international business machinery"
FRUIT = "ricoth+apmece+nnolyr+gamler+ohppna+fcapan+uraeba+itbowl"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def lead(page):
    """The words shown as large tiles."""
    return page.locator(".solver-hero:visible .tiles")


def downloaded(page, name="Download CSV"):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8-sig").splitlines()


def test_letters_give_words_meanings_and_a_table(visit):
    page = visit("?tab=solver")
    expect(page.get_by_label("Your letters")).to_be_focused()
    page.keyboard.type("LA")
    announcer = heading(page, "No words").element_handle()
    assert announcer.get_attribute("aria-live") == "polite"
    page.keyboard.type("NGAUR7")
    expect(page.get_by_role("alert")).to_contain_text("“7” is not a letter")
    page.keyboard.press("Backspace")
    expect(lead(page)).to_have_text("ANGULAR")
    assert announcer.evaluate("h => h.isConnected && /^\\d+ words$/.test(h.textContent)")
    expect(button(page, "ulnar")).to_have_count(0)
    page.get_by_role("button", name="obscure words").click()
    expect(button(page, "ulnar")).to_be_visible()
    button(page, "lunar").click()
    expect(page.locator(".meaning")).to_contain_text("moon")
    assert downloaded(page)[:2] == [
        "word,length,score,obscure,offensive",
        "angular,7,8,False,False",
    ]
    page.wait_for_function(
        """[...Bokeh.documents[0].all_models].some((model) =>
            model.type === "ColumnDataSource" && model.data.count?.at(-1) === 1)"""
    )

    page.get_by_label("Your letters").fill("this")
    expect(page.get_by_text("1 offensive word hidden")).to_be_visible()
    assert not any(line.startswith("shit,") for line in downloaded(page))
    expect(button(page, "shit")).to_have_count(0)
    button(page, "Show").click()
    expect(button(page, "shit")).to_be_visible()


def test_the_missing_word_survives_a_reload(visit):
    page = visit("?tab=solver&letters=langaur")
    button(page, "Know part of it?").click()
    page.get_by_label("The slot").fill("?u[ng")
    expect(page.get_by_text("character 3 (?u▸[ng)")).to_be_visible()
    page.get_by_label("The slot").fill("?ung")
    expect(lead(page)).to_have_text("LUNG")
    button(page, "Found it: lung").click()
    expect(lead(page)).to_have_text("RUNG")
    button(page, "Options").click()
    expect(page.get_by_label("Already found")).to_have_value("lung")
    expect(page).to_have_url(re.compile("found=lung"))
    page.reload()
    expect(lead(page)).to_have_text("RUNG")
    expect(page.get_by_label("The slot")).to_have_value("?ung")
    page.get_by_label("Tick off").check()
    expect(button(page, "rung")).to_have_class(re.compile("solver-tick"))
    button(page, "rung").click()
    expect(page).to_have_url(re.compile("found=lung,rung"))
    button(page, "Put back lung").click()
    expect(lead(page)).to_have_text("LUNG")


def test_options_and_crossword_slots(visit):
    page = visit("?tab=solver")
    button(page, "C?O??W??D, a crossword slot").click()
    expect(lead(page)).to_have_text("CROSSWORD")
    page.reload()
    page.get_by_label("The crossword’s slot").fill("o?")
    button(page, "Include them").click()
    expect(lead(page)).to_have_text("OF")
    button(page, "Letters").click()
    button(page, "Options").click()
    page.get_by_label("Starts with").fill("qu")
    page.get_by_label("Longest").select_option("4 letters")
    page.get_by_label("Sort by").select_option("Score")
    expect(lead(page)).to_have_text("QUIZ")
    page.get_by_label("Your letters").fill("tiuq")
    page.get_by_label("Use all the letters").check()
    expect(heading(page, "1 word")).to_be_visible()


def test_with_no_spoilers_no_answer_reaches_the_page_until_it_is_asked_for(visit):
    page = visit("?tab=solver")
    page.get_by_role("checkbox", name="No spoilers").check()
    expect(page.get_by_role("checkbox", name="No spoilers")).to_be_checked()
    page.get_by_label("Your letters").fill("langaur")
    expect(button(page, "Show a meaning")).to_be_visible()
    wait_until_saved(page)
    frames = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: frames.append(str(data))))
    query = "letters=langaur&bee=eaclnow&center=e&phrase=dormitory&sides=rme+wcl+tgk+api"
    query += f"&tiles=pers+latg+sine+ters&strands_rows={FRUIT}"
    query += "&grid=slate.BBYBB,basin.BGBGB,copra.BBGBY&boards=2&boards_grid=mouse.BGGGG.YGGBB"
    page.goto(f"{page.url.partition('?')[0]}?tab=solver&{query}")

    def has_come(word):
        return bool(re.search(rf"\b{word}\b(?!-system)", " ".join(frames), re.IGNORECASE))

    page.get_by_role("button", name="7 letters").press("Enter")
    expect(page.locator(".solver-hero")).to_contain_text("measured by an")
    button(page, "Show a letter").press("Enter")
    expect(lead(page)).to_have_text("A")
    page.keyboard.press("Enter")
    expect(lead(page)).to_have_text("AN")
    answers = {"Words": "angular", "Bee": "allowance", "Phrases": "dirty", "Boxed": "wigwam"}
    for tool, answer in (answers | {"Grid": "interest", "Strands": "apple"}).items():
        if tool == "Strands":
            page.get_by_label("Game").select_option(tool)
            expect(heading(page, "8 words to find")).to_be_visible()
        else:
            button(page, tool).click()
        expect(button(page, "Show the word")).to_be_visible()
        assert not has_come(answer), tool
        button(page, "Show the word").click()
        expect(lead(page)).to_have_text(re.compile(answer, re.IGNORECASE))
        assert has_come(answer)
    assert not any(map(has_come, ["lunar", "ocean", "marketplace", "banana", "fruitbowl"]))

    page.get_by_role("tab", name="Wordle").click()
    for tool, idea, answer in ("Assistant", "rapid", "vapid"), ("Boards", "moist", "house"):
        button(page, tool).click()
        page.get_by_role("textbox", name="Your idea").fill(idea, timeout=120_000)  # may compile
        page.keyboard.press("Enter")
        expect(page.get_by_text(re.compile(f"{idea.upper()} is a.* cannot be"))).to_be_visible()
        button(page, "Show a letter").click()
        expect(page.locator(":text('is worth trying'):visible")).to_be_visible()
        assert not has_come(answer), tool
        button(page, "Show the advice").click()
        expect(page.locator(".wordle-best:visible")).to_be_visible()
    assert has_come("vapid")


def test_strands_is_a_game_in_grid(visit):
    page = visit(f"?tab=solver&solver=grid&tiles={FRUIT}", **PHONE)
    button(page, "Solve it as Strands").tap()
    expect(page.get_by_role("img", name="The grid, with 8 strands drawn")).to_be_visible()
    button(page, "Found it: fruitbowl").tap()
    expect(heading(page, "7 words to find")).to_be_visible()
    button(page, "Not it: lemon").tap()
    expect(button(page, "Found it: melon")).to_be_visible()
    expect(page).to_have_url(re.compile("strands_not=lemon"))
    page.reload()
    expect(button(page, "Found it: melon")).to_be_visible()
    assert not overflows(page)
    assert serious_faults(page) == []
    page.get_by_role("combobox", name="Game").select_option("Boggle")
    expect(button(page, "Next word")).to_be_visible()


def test_spelling_bee(visit):
    page = visit("?tab=solver&solver=bee")
    expect(page.get_by_label("The seven letters")).to_be_focused()
    page.keyboard.type("aclno")
    expect(heading(page, "2 letters to go")).to_be_visible()
    page.keyboard.type("we")
    expect(lead(page)).to_have_text("ALLOWANCE")
    expect(button(page, "clone")).to_have_count(0)
    button(page, "Make E the centre").press("Enter")
    expect(button(page, "clone")).to_be_visible()
    assert any(line.startswith("allowance,16,True,False,False") for line in downloaded(page))
    assert downloaded(page, "Download the grid as CSV")[0].startswith("letter,4,5")
    page.get_by_label("Already found").focus()
    page.keyboard.insert_text("You have found 2 words\nAllowance\nClean")
    expect(page.get_by_role("status").filter(has_text="Good, about")).to_be_visible()
    button(page, "Official hints or score").click()
    page.get_by_label("The hint grid or two-letter list").focus()
    page.keyboard.insert_text("WORDS: 43, POINTS: 171\nCO-4\nOC-0")
    expect(page.get_by_role("status").filter(has_text="Good, 99 to Genius")).to_be_visible()
    expect(button(page, "ocean")).to_have_count(0)
    expect(page).to_have_url(re.compile("OC-0"))
    page.reload()
    expect(page.get_by_role("img", name="Centre: E")).to_be_visible()
    button(page, "CO 4").click()
    expect(lead(page)).to_have_text("CO")


def test_phrases(visit):
    page = visit("?tab=solver&solver=phrases")
    button(page, "dormitory").click()
    expect(lead(page)).to_have_text(["DIRTY", "ROOM"])
    assert downloaded(page)[1] == "dirty room,False,False"
    page.get_by_role("button", name="obscure phrases").click()
    expect(page.locator(".faint .solver-phrases")).to_be_visible()
    button(page, "Options").click()
    page.get_by_label("Word limit").select_option("2 words")
    page.get_by_label("Exclude").fill("room")
    expect(lead(page)).to_have_text(["DIRTY", "MOOR"])
    page.get_by_label("Include").fill("zoo")
    expect(page.get_by_text("runs out of Z")).to_be_visible()
    page.get_by_label("Include").fill("moor")
    expect(page).to_have_url(re.compile("include=moor"))
    page.reload()
    expect(heading(page, "1 phrase")).to_be_visible()


def test_a_jumble_and_a_crossword_clue(visit):
    page = visit("?tab=solver&solver=phrases&phrase=hutredewenahret")
    button(page, "Word lengths").click()
    page.get_by_label("Each word's length").fill("7, 5, 3")
    expect(lead(page).first).to_have_attribute("aria-label", re.compile(r"^\w{7}$"))
    page.get_by_label("Each word's length").fill("5, 3, 7")
    expect(lead(page)).to_have_text(["UNDER", "THE", "WEATHER"])
    button(page, "thunder").first.click()
    expect(button(page, "Remove thunder")).to_be_visible()

    button(page, "Words").click()
    page.get_by_label("Your letters").press_sequentially("?a?e?")
    button(page, "Crossword").click()
    page.get_by_label("Means").fill("prank")
    expect(lead(page)).to_have_text("CAPER")
    page.get_by_label("The crossword’s slot").fill("i?e?r?a?")
    page.get_by_label("Names, phrases").check()
    expect(button(page, "ice cream")).to_be_visible()


def test_a_grid_and_a_box_draw_the_word_that_is_picked(visit):
    page = visit("?tab=solver&solver=grid")
    page.get_by_label("The tiles").fill("pers latg sine te")
    expect(heading(page, "2 tiles to go")).to_be_visible()
    page.keyboard.type("rs")
    button(page, "plastering").click()
    path = page.get_by_role("img", name="The path is row 1, column 1; row 2, column 1")
    expect(path.locator(".used")).to_have_count(10)
    page.get_by_label("Game").select_option("Word Hunt")
    expect(heading(page, "3,000 points")).to_be_visible()

    button(page, "Boxed").click()
    page.get_by_label("The twelve letters").fill("rmewcltgkapi")
    expect(lead(page)).to_have_text(["WIGWAM", "MARKETPLACE"])
    button(page, "Played it: wigwam").click()
    expect(page).to_have_url(re.compile("sides_played=wigwam"))
    page.reload()
    expect(lead(page)).to_have_text(["MARKETPLACE"])
    expect(page.locator(".thread.played")).to_have_count(1)


def test_on_a_phone_the_top_answer_stays_above_the_keyboard_and_all_is_accessible(visit):
    query = "letters=langaur&pattern=?u??&longest=6&bee=eaclnow&center=e&tiles=pers+latg+sine+ters"
    query += "&sides=rme+wcl+tgk+api&phrase=dormitory&lengths=5,4"
    page = visit(f"?tab=solver&{query}", **PHONE)
    tools = {"Words": "Your letters", "Bee": "The seven letters", "Phrases": "A name or phrase"}
    for tool, label in (tools | {"Grid": "The tiles", "Boxed": "The twelve letters"}).items():
        button(page, tool).click()
        expect(page.get_by_label(label)).to_be_visible()
        expect(lead(page).first).to_be_visible()
        field, answer = page.locator(".field:visible").first, lead(page).last
        top, box = field.bounding_box()["y"], answer.bounding_box()
        assert box["y"] + box["height"] - top <= 350 - 6, tool
        assert not overflows(page)
        assert serious_faults(page) == []


def test_a_huge_search_is_cut_and_is_dropped_when_the_phrase_changes(visit):
    page = visit("?" + urlencode({"tab": "solver", "solver": "phrases", "phrase": HUGE}))
    button(page, "Search for 30 seconds").click()
    expect(page.get_by_role("heading", name="At least")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_label("A name or phrase").fill("the eyes")
    expect(lead(page)).to_have_text(["THEY", "SEE"], timeout=20_000)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_markup_and_garbage_stay_text(visit):
    keys = "letters pattern starts ends contains all_letters shortest longest found sort nudge"
    keys += " solver bee center bee_nudge phrase phrase_words include exclude lengths"
    keys += " bee_found tiles scoring sides sides_played"
    page = visit("?" + urlencode({"tab": "solver", **dict.fromkeys(keys.split(), MARKUP)}))
    expect(page.get_by_text("It was ignored").first).to_be_visible()
    expect(button(page, f"Put back {MARKUP}")).to_be_visible()
    for tool, fields in ("Words", 2), ("Bee", 1), ("Phrases", 2), ("Grid", 1), ("Boxed", 1):
        button(page, tool).click()
        expect(page.locator("input[type=text]:visible")).to_have_count(fields)
        for field in page.locator("input[type=text]:visible").all():
            field.fill(MARKUP[:28])
        expect(page.locator(".note-error:visible").last).to_contain_text(re.compile("“<|the most"))
    assert page.locator("img[src=x]").count() == 0
    assert page.evaluate("window.hacked") is None


def test_a_small_dark_phone(visit):
    query = (
        "letters=counterrevolutionaries&found=tree&bee=eaclnow&center=e&tiles=pers+latg+sine+ters"
    )
    small = PHONE | {"viewport": {"width": 375, "height": 553}}
    page = visit(f"?tab=solver&{query}", **small, color_scheme="dark")
    expect(button(page, "Put back tree")).to_be_visible()
    assert not overflows(page)
    button(page, "Grid").click()
    button(page, "plaster").tap()
    expect(page.locator(".used")).to_have_count(7)
    expect(page.get_by_role("img", name="The path is")).to_be_in_viewport(ratio=1)
    button(page, "Bee").click()
    expect(heading(page, "Pangrams")).to_be_visible()
    assert serious_faults(page) == []
