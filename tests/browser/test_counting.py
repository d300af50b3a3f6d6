"""The tab that counts a layout."""

import re
from urllib.parse import parse_qs, urlsplit

from browser.looking import (
    MARKUP,
    button,
    is_in_view,
    on_a_phone,
)
from playwright.sync_api import expect


def place_of(page, tile):
    return page.locator(f".table:visible [data-tile='{tile}']").get_attribute(
        "transform"
    )


@on_a_phone
def test_counting_a_layout(page):
    headline = page.locator("#try-headline")
    error = page.locator("#try-count-error")
    plays = page.get_by_label("Plays, or a row")
    page.goto("rulebook/")
    page.get_by_role("link", name="the second").first.tap()
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(headline).to_contain_text("the count is 5, which scores 1 point")
    expect(page.locator("#try-scoring")).to_contain_text("5-0 on the 5-5 makes 5")

    # By touch, on each of a spinner's two tips.
    places = []
    for letter in "AB":
        button(page, "6-5").tap()
        page.locator(".target", has_text=letter).tap()
        expect(headline).to_contain_text("the count is 11")
        places.append(place_of(page, "6-5"))
        if letter == "A":
            button(page, "Take back").tap()
            expect(headline).to_contain_text("the count is 5")
    assert places[0] != places[1]
    page.reload()
    assert place_of(page, "6-5") == places[1]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    # By keyboard.
    button(page, "6-1").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".target")).to_have_count(0)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(plays).to_have_value("5-5 5-2 5-3 6-5@up 6-1@up")
    expect(page.locator("#try-count .rack :focus")).to_have_count(1)

    # Bad text is refused, and neither it nor the layout is lost.
    address = page.url
    plays.fill(MARKUP)
    plays.press("Enter")
    expect(error).to_contain_text("<img")
    assert is_in_view(error)
    expect(plays).to_have_value(MARKUP)
    expect(page.locator("#injected")).to_have_count(0)
    expect(headline).to_contain_text("the count is 6")
    assert page.url == address

    plays.fill("[6|6][6|3]")
    page.locator("#try-count").get_by_label("Game").select_option("Fives and Threes")
    expect(headline).to_contain_text("the count is 15, which scores 8 points")
    expect(error).to_be_empty()
    assert is_in_view(headline)
    # A badge lies clear of its tile's pips.
    scorer = page.locator("#try-count .rack button:has(.points)").first
    badge = scorer.locator(".points").bounding_box()
    tops = scorer.locator("circle").evaluate_all(
        "c => c.map(p => p.getBoundingClientRect().top)"
    )
    assert badge["y"] + badge["height"] <= min(tops)


def the_tab(page):
    """Return the headline, the error, the box and the menu of games."""
    ids = (
        "#try-headline",
        "#try-count-error",
        "#try-count textarea",
        "#try-count select",
    )
    return [*map(page.locator, ids)]


def tiles_on(page):
    return page.locator("#try-count .table .tile:not(.ghost)")


def put(page, tile, place):
    page.locator("#try-count .rack").get_by_role("button", name=tile).click()
    page.locator("#try-count .offers").get_by_role("button", name=place).click()
    expect(page.locator(f"#try-count .latest[data-tile='{tile}']")).to_be_visible()


def left_edge(page, tile):
    return page.locator(f".table:visible [data-tile='{tile}']").bounding_box()["x"]


def test_a_click_writes_its_play_into_the_box(page):
    headline, error, box, game = the_tab(page)
    page.goto("try/?layout=2-1+1-5+5-2")
    put(page, "6-2", "On the 2-1")
    expect(box).to_have_value("2-1 1-5 5-2 6-2@left")
    box.press("End")
    box.press_sequentially(" 2-4\n")
    expect(headline).to_contain_text("the count is 10")

    button(page, "Clear").click()
    put(page, "5-5", "Lead")
    put(page, "5-2", "B On the 5-5")
    assert left_edge(page, "5-2") < left_edge(page, "5-5")
    box.press("End")
    box.press_sequentially(" 5-3@R 5-0\n")
    expect(tiles_on(page)).to_have_count(4)

    text = box.input_value()
    address = page.url
    game.select_option("Muggins")
    expect(error).to_contain_text("in Muggins")
    expect(error).to_contain_text("no double spins")
    expect(game).to_have_value("muggins")
    assert (box.input_value(), page.url, tiles_on(page).count()) == (text, address, 4)

    box.fill("5-5 5-2@R")
    box.press("Enter")
    expect(tiles_on(page)).to_have_count(2)
    assert left_edge(page, "5-2") > left_edge(page, "5-5")


def test_text_that_is_not_counted_is_marked_and_never_lost(page):
    headline, error, box, _ = the_tab(page)
    note = page.locator("#try-uncounted")
    page.goto("try/")
    put(page, "6-6", "Lead")
    put(page, "6-3", "A On the 6-6")
    expect(note).to_be_empty()
    box.fill("oops")
    expect(note).to_contain_text("not counted")

    button(page, "3-1").click()
    page.locator("#try-count .offers button").first.click()
    expect(error).to_contain_text("Count the text first")
    page.reload()
    expect(headline).to_contain_text("In Five Up the count is 15")
    expect(box).to_have_value("oops")
    expect(note).to_contain_text("not counted")

    box.clear()
    put(page, "3-1", "On the 6-3")
    expect(box).to_have_value("6-6 6-3@right 3-1@right")
    expect(note).to_be_empty()


def test_text_that_was_counted_does_not_come_back_as_typing(page):
    _, _, box, _ = the_tab(page)
    page.goto("try/")
    for text in "5-5", "5-5 5-2":
        box.fill(text)
        box.press("Enter")
        expect(tiles_on(page)).to_have_count(len(text.split()))
    for text in "", "5-5":
        page.goto(f"try/?layout={text}")
        expect(page.locator("#try-tabs")).to_be_visible()
        assert box.input_value() == text


def test_each_quick_press_takes_back_a_tile_but_a_double_click_plays_one(page):
    _, error, box, _ = the_tab(page)
    page.goto("try/?layout=3-6+6-1@R+3-1@L+1-1@R+1-4@L")
    button(page, "Take back").click(click_count=3)
    expect(box).to_have_value("3-6 6-1@R")
    button(page, "Undo").click(click_count=2)
    expect(tiles_on(page)).to_have_count(4)
    button(page, "4-1").click()
    page.locator("#try-count .offers button").first.dblclick()
    expect(tiles_on(page)).to_have_count(5)
    button(page, "4-2").click()
    page.locator("#try-count .offers button").first.evaluate(
        "b => { b.click(); b.click() }"
    )
    expect(tiles_on(page)).to_have_count(6)
    page.wait_for_timeout(500)
    expect(error).to_be_empty()


def test_an_address_from_version_1_2_opens(page):
    page.goto(
        "try/?game=five_up&layout=2-1+1-5+5-5&added=6-2@2-1+5-3@5-5+5-0@5-5&flipped=5-0"
    )
    text = "2-1 1-5 5-5 6-2@left 5-3@right 5-0@up"
    expect(the_tab(page)[2]).to_have_value(text)
    assert parse_qs(urlsplit(page.url).query) == {"game": ["five_up"], "layout": [text]}


@on_a_phone
def test_a_layout_that_is_counted_can_be_seen(page):
    headline, _, box, _ = the_tab(page)
    page.goto("try/")
    box.fill("6-5 6-6 5-4 6-4@6-6 6-1@6-6 4-1@5-4 4-0@6-4 3-1@6-1 0-0")
    button(page, re.compile("^Count$")).tap()
    expect(tiles_on(page)).to_have_count(9)
    assert is_in_view(page.locator("#try-count .table")) and is_in_view(headline)


def test_the_keyboard(page):
    page.goto("try/?layout=0-0")
    # There is one stop for all the tiles, and no shortcut that leaves the page.
    button(page, "1-0").press("ArrowRight")
    expect(button(page, "2-0")).to_be_focused()
    page.keyboard.press("n")
    page.keyboard.press("Tab")
    expect(button(page, "Take back")).to_be_focused()
    button(page, "Clear").press("Enter")
    expect(button(page, "Clear")).to_be_disabled()
    expect(button(page, "Clear")).to_be_focused()


ROW = "[1|4][4|4][4|0][0|0]"


def test_a_game_that_refuses_the_text_stays_chosen_until_the_text_is_mended(page):
    headline, error, box, game = the_tab(page)
    page.goto(f"try/?layout={ROW}")
    game.select_option("Sniff")
    expect(error).to_contain_text("add spinner=4-4")
    expect(page.locator("#try-uncounted")).to_contain_text("not counted")
    assert (game.input_value(), box.input_value()) == ("sniff", ROW)
    box.press("End")
    box.press_sequentially(" spinner=4-4")
    page.reload()
    expect(headline).to_contain_text("In Five Up the count is 1")
    expect(game).to_have_value("sniff")
    box.press("Enter")
    expect(headline).to_contain_text("In Sniff the count is 9")


def test_the_arrow_keys_pass_a_game_that_refuses_the_layout(page):
    headline, error, _, game = the_tab(page)
    page.goto(f"try/?layout={ROW}")
    expect(game).to_be_visible()
    game.press("ArrowDown")
    expect(error).to_contain_text("in All Fives")
    game.press("ArrowDown")
    expect(headline).to_contain_text("In Muggins the count is 1")
    expect(error).to_be_empty()


def test_a_tile_that_is_added_and_taken_back_does_not_decide_a_rows_spinner(page):
    _, error, box, game = the_tab(page)
    page.goto(f"try/?layout={ROW}")
    put(page, "5-1", "On the 4-1")
    button(page, "Take back").click()
    expect(tiles_on(page)).to_have_count(4)
    assert box.input_value() == ROW
    game.select_option("Sniff")
    expect(error).to_contain_text("add spinner=")


def test_choosing_a_game_that_refuses_what_is_typed_says_why(page):
    headline, error, box, game = the_tab(page)
    page.goto("try/?layout=6-4")
    box.fill("5-5 5-2 5-3 5-0")
    game.select_option("Muggins")
    expect(error).to_contain_text("no double spins")
    assert (game.input_value(), box.input_value()) == ("muggins", "5-5 5-2 5-3 5-0")
    expect(headline).to_contain_text("In Five Up")


def test_tiles_can_be_taken_back_until_the_chosen_game_takes_the_table(page):
    headline, error, _, game = the_tab(page)
    page.goto("try/?layout=5-5+5-2+5-3+5-0+5-1")
    game.select_option("Muggins")
    button(page, "Take back").click()
    expect(tiles_on(page)).to_have_count(4)
    expect(error).to_contain_text("no double spins")
    button(page, "Take back").click()
    expect(headline).to_contain_text("In Muggins the count is 5")
    expect(error).to_be_empty()
    button(page, "Undo").click()
    expect(tiles_on(page)).to_have_count(4)
    expect(error).to_contain_text("no double spins")
    expect(game).to_have_value("muggins")


def test_the_address_agrees_with_the_table_after_back(page):
    page.goto("try/?layout=5-5")
    page.locator("#how-to-use-this-page .headerlink").click()
    put(page, "5-2", "A On the 5-5")
    put(page, "5-3", "On the 5-5")
    page.go_back()
    expect(page).to_have_url(re.compile("5-3[^#]*$"))
    page.reload()
    expect(tiles_on(page)).to_have_count(3)


@on_a_phone
def test_the_error_in_a_link_can_be_seen(page):
    for query in "layout=6-6+5-4", "game=chess":
        page.goto(f"try/?{query}")
        expect(page.locator("#try-tabs")).to_be_visible()
        assert is_in_view(page.locator("#try-count-error"))
