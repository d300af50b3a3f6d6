"""Only Delete removes a stored game, and a game is stored once."""

import re

from browser.looking import SLOW, button, is_in_view, on_a_phone, settle
from browser.playing import (
    NEARLY_WON,
    downloaded_game,
    next_control,
    press,
    second_tab,
    sit_down_at,
    start_another,
    stored_games,
    take_turn,
)
from helpers import dealt
from playwright.sync_api import expect

from fiveup import Game

MUST_DRAW = dealt("0-0 1-0", "6-6 5-5", front="1-1 2-2 3-3", leader=1).apply("6-6")
FILLS_STORAGE = """() => {
  let text = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try { text = localStorage.other = text + "x".repeat(size) } catch {}
  }
}"""


def test_a_finished_game_stays_and_is_listed_as_finished(page):
    sit_down_at(page, NEARLY_WON)
    take_turn(page)
    expect(page.locator("#try-prompt")).to_have_text("You win!")
    button(page, "New game").click()
    expect(page.locator("#try-others li")).to_contain_text("Finished")
    other = second_tab(page)
    start_another(other)
    page.reload()
    expect(page.locator("#try-prompt")).to_have_text("You win!")

    button(page, "New game").click()
    button(page, "Carry on").click()
    expect(page.locator("#try-game")).to_be_visible()
    start_another(page)
    button(page, "New game").click()
    finished = page.locator("#try-others li", has_text="Finished")
    finished.get_by_role("button", name="Open").click()
    button(page, "Review the game").click()
    expect(page.locator("#try-chart")).to_be_visible()
    assert downloaded_game(page) == NEARLY_WON.apply("5-0")
    assert len(stored_games(page)) == 3
    button(page, "Undo").click()
    expect(page.locator("#try-review")).to_be_hidden()
    assert is_in_view(page.locator("#try-game .felt .table").first)


def test_undo_leaves_a_finished_game_stored_and_it_is_not_stored_twice(page):
    sit_down_at(page, NEARLY_WON)
    won = {"fiveup-game": NEARLY_WON.apply("5-0")}
    take_turn(page)
    press(button(page, "Undo"))
    expect(page.locator("#try-note")).to_contain_text("still listed")
    page.reload()
    assert downloaded_game(page) == NEARLY_WON
    games = stored_games(page)
    assert games.pop("fiveup-game") == won["fiveup-game"]
    assert list(games.values()) == [NEARLY_WON]
    take_turn(page)
    assert stored_games(page) == won


@on_a_phone
def test_each_delete_is_beside_its_games_other_button(page):
    sit_down_at(page, NEARLY_WON)
    for _ in range(2):
        start_another(page)
    button(page, "New game").click()
    expect(button(page, "Delete")).to_have_count(2)
    for width in range(300, 460, 20):
        page.set_viewport_size({"width": width, "height": 740})
        for row in page.locator("#try-others li").all():
            opening, deleting = (b.bounding_box() for b in row.locator("button").all())
            assert opening["y"] == deleting["y"], width


def test_a_game_in_two_tabs_is_one_game(page):
    sit_down_at(page, MUST_DRAW)
    other = second_tab(page)
    game = MUST_DRAW
    for mover, watcher in (page, other), (other, page):
        press(button(mover, "draw"))
        game = game.apply("draw")
        expect(watcher.locator("#try-note")).to_contain_text("in another tab")
        assert downloaded_game(watcher) == game
        assert stored_games(page) == {"fiveup-game": game}


def test_a_tab_that_slept_does_not_overwrite_anothers_moves(page):
    page.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    sit_down_at(page, MUST_DRAW)
    other = second_tab(page)
    for _ in range(2):
        press(button(other, "draw"))
    press(button(page, "draw"))
    expect(page.locator("#try-note")).to_contain_text("your press was not taken")
    game = MUST_DRAW.apply("draw").apply("draw")
    assert [downloaded_game(page)] == [*stored_games(page).values()] == [game]


def test_carrying_on_with_a_deleted_game_does_not_copy_your_own(page):
    sit_down_at(page, NEARLY_WON)
    start_another(page)
    other = second_tab(page)
    for tab in page, other:
        button(tab, "New game").click()
    button(other, "Delete").click()
    other.close()
    button(page, "Carry on").click()
    expect(page.locator("#try-lobby-error")).to_contain_text("deleted in another tab")
    button(page, "Back to your game").click()
    take_turn(page)
    next_control(page)
    assert [*stored_games(page).values()] == [downloaded_game(page)]


def test_a_game_that_is_deleted_while_open_can_be_played_on(page):
    sit_down_at(page, MUST_DRAW)
    other = second_tab(page)
    start_another(other)
    button(other, "New game").click()
    button(other, "Delete").click()
    warning = page.locator("#try-unstored")
    expect(warning).to_contain_text("deleted in another tab")
    press(button(page, "draw"))
    expect(warning).to_be_hidden()
    button(other, "Undo the delete").click()
    assert stored_games(other)["fiveup-game"] == MUST_DRAW.apply("draw")
    assert len(stored_games(other)) == 2


def test_a_bots_move_does_not_bring_back_a_deleted_game(page):
    page.add_init_script(SLOW)
    sit_down_at(page, dealt("6-6 6-1", "6-3 2-0"))
    other = second_tab(page)
    start_another(other)
    button(other, "New game").click()
    page.evaluate("lag = 3000")
    take_turn(page)
    button(other, "Delete").click()
    next_control(page)
    expect(page.locator("#try-unstored")).to_contain_text("deleted")
    assert "fiveup-game" not in stored_games(page)


def test_the_list_shows_what_another_tab_has_done(page):
    sit_down_at(page, NEARLY_WON)
    other = second_tab(page)
    start_another(other)
    button(other, "New game").click()
    take_turn(page)
    expect(other.locator("#try-others li")).to_contain_text("Finished")


@on_a_phone
def test_full_storage_is_said_and_the_game_can_be_downloaded(page):
    sit_down_at(page, MUST_DRAW)
    start_another(page)
    button(page, "New game").click()
    button(page, "Carry on").click()
    expect(button(page, "draw")).to_be_visible()
    before = stored_games(page)
    page.evaluate(FILLS_STORAGE)
    press(button(page, "draw"))
    warning = page.locator("#try-unstored")
    expect(warning).to_contain_text("storage is full")
    assert is_in_view(warning) and is_in_view(button(page, "draw"))
    assert downloaded_game(page, "Download this game") == MUST_DRAW.apply("draw")
    assert stored_games(page) == before

    button(page, "New game").click()
    assert is_in_view(warning)
    button(page, "Delete").click()
    expect(warning).to_be_hidden()
    assert stored_games(page) == {"fiveup-game": MUST_DRAW.apply("draw")}
    button(page, "Undo the delete").click()
    expect(page.locator("#try-note")).to_contain_text("cannot come back yet")
    page.evaluate("localStorage.removeItem('other')")
    button(page, "Undo the delete").click()
    settle(page)
    assert stored_games(page).keys() == before.keys()


def test_a_browser_without_storage_plays_and_says_so(page):
    page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"
    )
    page.goto("try/?tab=play")
    button(page, "Start the game").click()
    take_turn(page)
    expect(page.locator("#try-unstored")).to_contain_text("does not allow storage")
    assert downloaded_game(page, "Download this game").seq > 1


def test_other_games_can_be_told_apart_and_a_deleted_one_comes_back(page):
    game = Game.parse("block; 5-5; 5-0 / 2-1").apply("5-0").next_hand(leader=0)
    sit_down_at(page, game)
    button(page, "New game").click()
    button(page, "Start the game").click()
    button(page, "New game").click()
    row = page.locator("#try-others li")
    year = page.evaluate("new Date().getFullYear()")
    expect(row).to_contain_text(
        re.compile(rf"^Block, hand 2: .* 3, .* 0 \(.*{year}.*\)")
    )
    button(page, "Delete").click()
    assert page.evaluate("localStorage.getItem('fiveup-game')") is None
    expect(button(page, "Carry on")).to_be_disabled()
    button(page, "Undo the delete").click()
    button(page, "Carry on").click()
    expect(page.locator("#try-facts")).to_contain_text("Game to 100")
    assert downloaded_game(page) == game
