"""Presses take effect in order, or the page says that they did not."""

import pytest
from browser.looking import PHONE, SLOW, button, on_a_phone, settle
from browser.playing import (
    NEARLY_WON,
    downloaded_game,
    sit_down_at,
    stored_games,
)
from helpers import dealt
from playwright.sync_api import expect

from fiveup import Game

# The first move and its reply have been made, and there is a choice of tiles.
UNDER_WAY = dealt("6-6 6-1 3-2", "6-3 2-0 1-1").apply("6-6").apply("6-3")


def needing(draws):
    """Return a game in which the last of so many draws brings a tile that fits."""
    front = ["1-1", "2-2", "3-3", "4-4", "5-4"][: draws - 1]
    hands = "0-0 1-0 2-0 3-0 4-0 5-0", "6-6 5-5 2-1 3-1 4-1 5-1"
    return dealt(*hands, front=" ".join([*front, "6-5"]), leader=1).apply("6-6")


@pytest.fixture(autouse=True)
def slow(page):
    page.add_init_script(SLOW)


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tile(page, name):
    return page.locator(".rack:visible").get_by_role("button", name=name)


def first_offer(page):
    return page.locator(".offers:visible button").first


def counted(page):
    settle(page)
    return page.locator("#try-count textarea").input_value()


def test_undo_after_a_play_during_a_hint_takes_back_that_play(page):
    sit_down_at(page, UNDER_WAY)
    page.evaluate("lag = 1500")
    button(page, "Hint").click()
    tile(page, "6-1").click()
    first_offer(page).click()
    button(page, "Undo").click()
    expect(page.locator("#try-busy")).to_have_css("opacity", "1")
    assert downloaded_game(page) == UNDER_WAY
    assert page.evaluate("notes") == []


def test_a_hint_does_not_swap_a_tile_that_was_picked_up_meanwhile(page):
    sit_down_at(page, UNDER_WAY)
    page.evaluate("lag = 1500")
    for name in "6-1", "3-2":
        button(page, "Hint").click()
        tile(page, name).click()
        expect(button(page, "Hint")).to_be_enabled()
        expect(page.locator("#try-game [aria-pressed=true]")).to_have_count(1)
        assert tile(page, name).get_attribute("aria-pressed") == "true"


def test_tiles_that_are_placed_while_one_is_drawn_follow_it(page):
    page.goto("try/?layout=6-3")
    tile(page, "6-1").click()
    page.evaluate("lag = 1500")
    first_offer(page).click()
    for name in "3-2", "6-4":
        tile(page, name).click()
        first_offer(page).click()
    tile(page, "3-3").click()
    assert counted(page) == "6-3 6-1@left 3-2@right"
    assert page.evaluate("notes") == [
        "“6-4 on the 6-3” is not possible now, so it was not done."
    ]


def test_a_tile_that_is_picked_up_while_one_is_drawn_stays_up(page):
    page.goto("try/?layout=6-3")
    tile(page, "6-1").click()
    page.evaluate("lag = 1000")
    first_offer(page).click()
    tile(page, "3-2").click()
    expect(page.locator("#try-count .latest")).to_have_attribute("data-tile", "6-1")
    expect(first_offer(page)).to_be_focused()
    page.keyboard.press("Enter")
    assert counted(page) == "6-3 6-1@left 3-2@right"


def test_count_does_not_take_back_a_tile_that_is_still_being_drawn(page):
    page.goto("try/?layout=6-3")
    tile(page, "6-1").click()
    page.evaluate("lag = 1000")
    first_offer(page).click()
    page.locator("#try-count textarea").press("Enter")
    assert counted(page) == "6-3 6-1@left"


@pytest.mark.parametrize("page", [{}, PHONE], indirect=True, ids=["desk", "phone"])
@pytest.mark.parametrize("lag", [0, 350, 2000])
def test_four_presses_on_draw_bring_four_tiles(page, lag):
    sit_down_at(page, needing(5))
    page.evaluate(f"lag = {lag}")
    page.mouse.move(*middle(button(page, "draw")))
    for count in range(1, 5):
        page.mouse.down(click_count=count)
        page.wait_for_timeout(150)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(250)
    assert len(downloaded_game(page).hands[0]) == 10


@pytest.mark.parametrize("lag", [0, 2000])
def test_enter_on_draw_stops_at_the_tile_that_fits(page, lag):
    game = needing(2)
    sit_down_at(page, game)
    page.evaluate(f"lag = {lag}")
    button(page, "draw").focus()
    for _ in range(5):
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
    assert downloaded_game(page) == game.apply("draw").apply("draw")
    assert page.evaluate("notes")


def test_a_button_that_is_held_is_not_replaced(page):
    sit_down_at(page, needing(5))
    page.evaluate("lag = 300")
    button(page, "draw").press("Space")
    page.keyboard.press("Space", delay=1200)
    assert len(downloaded_game(page).hands[0]) == 8


@pytest.mark.parametrize("gap", [0, 300])
def test_enter_twice_is_a_double_click(page, gap):
    def twice(control):
        control.press("Enter")
        page.wait_for_timeout(gap)
        page.keyboard.press("Enter")

    game = Game.parse("five_up; 5-5; 5-0 / 2-1")
    sit_down_at(page, game)
    tile(page, "5-0").press("Enter")
    twice(first_offer(page))
    assert downloaded_game(page) == game.apply("5-0")

    button(page, "New game").click()
    page.evaluate("lag = 500")
    twice(button(page, "Start the game"))
    assert downloaded_game(page).table.hand_number == 1
    assert len(stored_games(page)) == 2


def test_enter_six_times_lays_three_tiles(page):
    page.goto("try/?layout=6-3")
    tile(page, "6-1").focus()
    for _ in range(6):
        page.keyboard.press("Enter")
        page.wait_for_timeout(400)
    assert len(counted(page).split()) == 4
    assert page.evaluate("notes") == []


def test_a_press_that_is_ignored_does_not_put_off_the_next(page):
    game = Game.parse("five_up; 5-5; 5-0 / 2-1")
    sit_down_at(page, game)
    tile(page, "5-0").press("Enter")
    for _ in range(4):
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
    assert downloaded_game(page).hand_number == 2


def test_a_slow_second_press_starts_no_second_game(page):
    page.goto("try/?tab=play")
    page.get_by_label("Your name").focus()
    expect(button(page, "Start the game")).to_be_visible()
    page.evaluate("lag = 2000")
    page.get_by_label("Your name").press("Enter")
    page.wait_for_timeout(700)
    page.keyboard.press("Enter")
    expect(page.locator("#try-note")).to_contain_text("“Start the game” is not")
    assert len(stored_games(page)) == 1


def test_a_key_that_is_held_is_one_press(page):
    sit_down_at(page, NEARLY_WON)
    tile(page, "5-0").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        page.wait_for_timeout(600)
    page.keyboard.up("Enter")
    assert downloaded_game(page) == NEARLY_WON


@on_a_phone
def test_quick_taps_on_a_tile_and_its_end_are_two_presses(page):
    page.goto("try/?layout=6-3")
    tile(page, "3-0").tap()
    x, y = middle(first_offer(page))
    second_tap = {"detail": 2, "pointerType": "touch", "clientX": x, "clientY": y}
    first_offer(page).evaluate(
        "(b, tap) => b.dispatchEvent(new PointerEvent('click', { ...tap, bubbles: true }))",
        second_tap,
    )
    assert counted(page) == "6-3 3-0@right"


def test_a_grey_tile_is_picked_up_if_it_fits_by_its_turn(page):
    page.goto("try/?layout=6-3")
    tile(page, "6-1").click()
    page.evaluate("lag = 1000")
    first_offer(page).click()
    for name in "0-0", "2-1":
        page.mouse.click(*middle(tile(page, name)))
    expect(tile(page, "2-1")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("notes") == ["“0-0” is not possible now, so it was not done."]


def test_space_does_not_scroll_the_game_away(page):
    sit_down_at(page, UNDER_WAY)
    tile(page, "6-1").press("Space")
    page.evaluate("lag = 3000")
    page.keyboard.press("Space")
    before = page.evaluate("scrollY")
    page.keyboard.press("Space")
    page.wait_for_timeout(500)
    assert page.evaluate("scrollY") == before
