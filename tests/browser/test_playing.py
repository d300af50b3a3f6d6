"""The tab that plays a game."""

import re
from urllib.request import urlopen

from browser.looking import (
    MARKUP,
    SHORTER_PAUSES,
    button,
    is_in_view,
    on_a_phone,
)
from helpers import dealt, stored
from playwright.sync_api import expect

from fiveup import Game

# Pyodide's os.urandom, and so each shuffle, comes from this function.
SEEDED = """
let luck = %d;
crypto.getRandomValues = (bytes) => {
  bytes.set(bytes.map(() => (luck = (luck * 48271) %% 2147483647)));
  return bytes;
};
"""
SHOWS_A_DECISION_BEFORE_THE_END = """button => new Promise((resolve) => {
  const [list, chart] = ["decisions", "chart"].map((id) => document.getElementById(`try-${id}`));
  const look = () => list.children.length && resolve(chart.hidden);
  new MutationObserver(look).observe(list, { childList: true });
  button.click();
})"""


def seed_shuffles(page, seed):
    def prepend(route):
        original = route.fetch()
        route.fulfill(response=original, body=SEEDED % seed + original.text())

    page.context.route("**/worker.js", prepend)


def store(page, game):
    page.goto("rulebook/")
    page.evaluate("stored => localStorage.setItem('fiveup-game', stored)", stored(game))


def downloaded_game(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    with urlopen(download.value.url) as data:
        return Game.from_json(data.read())


def next_control(page):
    """Wait for the bots, and return a tile that can be played or else the main button."""
    control = page.locator("#try-game :is(.rack :enabled, .offers .main)").first
    control.wait_for()
    return control


def take_turn(page):
    """Play a tile, draw, pass or deal. A tile must come to lie where its preview did."""
    control = next_control(page)
    if not control.get_attribute("aria-pressed"):
        press(control)
        return
    control.click()
    offer = page.locator("#try-game .offers button").last
    offer.focus()
    drawn = "tiles => tiles.map(t => [t.dataset.tile, t.getAttribute('transform')])"
    previews = dict(page.locator("#try-game .ghost").evaluate_all(drawn))
    press(offer)
    # A lead has no preview, and a bot may already have replied.
    for tile, place in page.locator("#try-game .latest").evaluate_all(drawn):
        assert place == previews.get(tile, place)


def press(control):
    """Click a control of the table, and wait until the answer has replaced it."""
    element = control.element_handle()
    element.click()
    element.wait_for_element_state("hidden")


def test_playing_a_whole_game(page):
    seed_shuffles(page, 1)
    page.add_init_script(SHORTER_PAUSES)
    page.goto("try/?tab=play")
    page.get_by_label("Your name").fill(MARKUP)
    page.locator("#try-lobby summary").click()
    page.get_by_label("Tiles in a hand").fill("15")
    button(page, "Start the game").click()
    expect(page.locator("#try-lobby-error")).to_contain_text("from 1 to 14")
    expect(page.get_by_label("Tiles in a hand")).to_have_attribute(
        "aria-invalid", "true"
    )
    expect(
        page.locator("label:has([aria-invalid]) + #try-lobby-error")
    ).to_be_in_viewport()
    expect(page.get_by_label("Tiles in a hand")).to_be_focused()
    page.get_by_label("Tiles in a hand").fill("7")
    page.locator("[name=target]").fill("20")
    button(page, "Start the game").click()

    next_control(page)
    first = downloaded_game(page)
    assert (first.rules.hand_size, first.names[0]) == (7, MARKUP)
    button(page, "Hint").click()
    expect(page.locator("#try-values li")).to_have_count(len(first.legal_moves()))
    # Not by :focus, which nothing has while Firefox shows its downloads.
    offers = page.locator("#try-game .offers button")
    focused = offers.evaluate_all("all => all.indexOf(document.activeElement)")
    assert focused >= 0
    press(offers.nth(focused))
    next_control(page)
    later = downloaded_game(page)
    assert later.seq > first.seq

    page.reload()
    next_control(page)
    assert downloaded_game(page) == later
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    assert downloaded_game(page) == first

    while next_control(page).text_content() != "Review the game":
        take_turn(page)
    game = downloaded_game(page)
    assert game.is_over
    assert page.locator("#try-seats b").all_inner_texts() == list(map(str, game.scores))
    expect(page.locator("#try-log li")).to_have_count(game.seq)

    expect(page.locator("#try-log")).not_to_contain_text("@")

    page.context.set_offline(True)
    # In one step, so that the review cannot finish before it is stopped.
    start_and_stop = "b => { b.click(); document.getElementById('try-stop').click() }"
    button(page, "Review the game").evaluate(start_and_stop)
    expect(page.locator("#try-reviewing")).to_be_hidden()
    assert button(page, "Review the game").evaluate(SHOWS_A_DECISION_BEFORE_THE_END)
    assert is_in_view(page.locator("#try-review h2").first)
    expect(page.locator("#try-summary")).to_contain_text(f"decisions by {MARKUP}")
    for picture in "#try-chart", "#try-board":
        page.locator(picture).evaluate("image => image.decode()")
    expect(page.locator("#injected")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator("#try-log li")).not_to_have_count(game.seq)


@on_a_phone
def test_two_tabs_keep_their_games_and_the_lobby_its_choices(page):
    # Seat 0 must draw several times.
    game = dealt("0-0 1-0", "6-6 5-5", front="1-1 2-2", leader=1).apply("6-6")
    store(page, game)
    other = page.context.new_page()
    for tab in page, other:
        tab.goto("try/?tab=play")
    for tab in page, other:
        next_control(tab)
    page.bring_to_front()
    press(button(page, "draw"))
    button(page, "draw").dispatch_event(
        "click", {"detail": 2}
    )  # a double-click's second
    expect(page.locator("#try-game .rack button")).to_have_count(3)
    assert is_in_view(button(page, "draw"))

    button(other, "New game").click()
    other.locator("#try-lobby summary").click()
    other.locator("[name=target]").fill("30")
    other.locator("#try-lobby [name=game]").select_option("Block")
    button(other, "Start the game").click()
    expect(other.locator("#try-facts")).to_contain_text("Game to 30")
    other.close()

    page.reload()
    next_control(page)
    assert downloaded_game(page) == game.apply("draw")
    button(page, "New game").click()
    expect(page.locator("#try-lobby [name=game]")).to_have_value("block")
    expect(page.locator("#try-lobby summary")).to_contain_text("1 changed")
    button(page, "Carry on").click()
    expect(page.locator("#try-facts")).to_contain_text("Game to 30")


def sit_down_at(page, game):
    store(page, game)
    page.goto("try/?tab=play")
    next_control(page)


def test_a_house_rule_that_is_put_back_does_not_follow_to_another_game(page):
    page.goto("try/?tab=play")
    page.locator("#try-lobby summary").click()
    target = page.locator("[name=target]")
    target.fill("30")
    target.fill("61")
    page.locator("#try-lobby [name=game]").select_option("Muggins")
    expect(target).to_have_value("200")
    expect(page.locator("#try-changed")).to_be_empty()


def test_a_tab_says_what_became_of_its_game(page):
    sit_down_at(page, Game.parse("five_up; 5-5; 5-0 / 2-1; scores 60 0"))
    other = page.context.new_page()
    other.goto("try/?tab=play")
    take_turn(other)
    expect(other.locator("#try-prompt")).to_have_text("You win!")
    button(other, "New game").click()
    button(other, "Start the game").click()
    expect(other.locator("#try-game")).to_be_visible()
    page.reload()
    expect(page.locator("#try-lobby-error")).to_contain_text(
        "finished or deleted in another tab"
    )
    expect(button(page, "Carry on")).to_have_count(1)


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


@on_a_phone
def test_the_end_of_a_hand_can_be_seen(page):
    page.set_viewport_size({"width": 375, "height": 667})
    plays = "6-5 6-6 5-4 6-4@6-6 6-1@6-6 4-1@5-4 4-0@6-4 3-1@6-1 6-2@6-6 2-2 3-3"
    sit_down_at(
        page, Game.parse(f"five_up; {plays}; 0-0 / 5-5 4-4 5-3 5-2 / 1-1 / 2-1 3-2")
    )
    take_turn(page)
    expect(page.locator("#try-prompt")).to_have_text("The hand is over.")
    for name in "#try-seats", "#try-news", "#try-game .offers":
        assert is_in_view(page.locator(name)), name
