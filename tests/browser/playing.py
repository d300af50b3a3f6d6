"""What the tests of the tab that plays a game share."""

import json
from urllib.request import urlopen

from browser.looking import button, settle
from helpers import stored

from fiveup import Game

# Pyodide's os.urandom, and so each shuffle, comes from this function.
SEEDED = """
let luck = %d;
crypto.getRandomValues = (bytes) => {
  bytes.set(bytes.map(() => (luck = (luck * 48271) %% 2147483647)));
  return bytes;
};
"""
# Its owner goes out with the 5-0, and wins.
NEARLY_WON = Game.parse("five_up; 5-5; 5-0 / 2-1; scores 60 0")


def seed_shuffles(page, seed):
    def prepend(route):
        original = route.fetch()
        route.fulfill(response=original, body=SEEDED % seed + original.text())

    page.context.route("**/worker.js", prepend)


def store(page, game):
    page.goto("rulebook/")
    page.evaluate("stored => localStorage.setItem('fiveup-game', stored)", stored(game))


def downloaded_game(page, name="Download"):
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).click()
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
    """Click a control of the table, and wait for the answer."""
    control.click()
    settle(control.page)


def sit_down_at(page, game):
    store(page, game)
    page.goto("try/?tab=play")
    next_control(page)


def second_tab(page):
    other = page.context.new_page()
    other.goto("try/?tab=play")
    next_control(other)
    return other


def start_another(page):
    button(page, "New game").click()
    press(button(page, "Start the game"))
    next_control(page)


def stored_games(page):
    """Return the games in the browser's storage, by key."""
    return {
        key: Game.from_dict(json.loads(text)["game"])
        for key, text in page.evaluate("Object.entries(localStorage)")
        if key.startswith("fiveup-game")
    }
