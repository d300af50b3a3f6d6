"""Random use of the tab that counts, beside a model that holds what the page should."""

import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from browser.looking import (
    PHONE,
    SLOW,
    button,
    settle,
)
from playwright.sync_api import expect

from fiveup import FiveUpError, Layout, Play, Rules, Tile

ROUNDS = 7
GAMES = Rules.presets()
# Picks up a tile and presses one of its ends, and gives that end's name.
PLAYS_AT_ONCE = """([tile, luck]) => {
  const button = document.querySelector(`#try-count .rack [aria-label^="${tile}"]`);
  if (button.getAttribute("aria-pressed") !== "true") button.click();
  const offers = document.querySelectorAll("#try-count .offers button");
  const offer = offers[Math.floor(luck * offers.length)];
  offer.click();
  return offer.textContent;
}"""
DRAWN = "tiles => tiles.map(t => [t.dataset.tile, t.getAttribute('transform')])"


class Visit:
    """Each step does something on the page, and works out what should then be shown."""

    def __init__(self, page, luck, touch):
        self.page = page
        self.luck = luck
        self.touch = touch
        self.box = page.locator("#try-count textarea")
        self.game = self.chosen = "five_up"
        self.layout = Layout.parse()
        self.text = ""
        self.typing = None
        self.earlier = []
        self.seen = set()

    def take(self, step):
        """Make a step, and remember how things were if it is one that Undo takes back."""
        before = self.game, self.text, self.layout, self.chosen
        step()
        if step != self.undo and (self.game, self.text) != before[:2]:
            self.earlier.append(before)

    def press(self, control):
        # Forced, as a person can press a button that has nothing to do.
        control.evaluate("e => e.scrollIntoView({ block: 'center' })")
        if self.touch:  # or two taps in the middle of the screen would be a double tap
            self.page.wait_for_timeout(450)
        (control.tap if self.touch else control.click)(force=True)

    def drawn(self, kind=".tile:not(.ghost)"):
        return dict(self.page.locator(f"#try-count .table {kind}").evaluate_all(DRAWN))

    def become(self, game, layout, text=None):
        """With no text, the page is to write one."""
        settle(self.page)
        if text is None:
            text = parse_qs(urlsplit(self.page.url).query).get("layout", [""])[0]
        self.game = game
        self.layout = layout
        self.text = text

    def count(self, game, text):
        try:
            self.become(game, Layout.parse(text, GAMES[game]), text)
        except FiveUpError:
            self.seen.add("refused")
            return False
        return True

    def change_table(self, layout):
        self.become(self.game, layout)
        if self.chosen != self.game:
            self.count(self.chosen, self.text)

    def play(self):
        if not (tiles := [tile for tile in Tile.all() if self.layout.plays(tile)]):
            return
        doubles = [tile for tile in tiles if tile.is_double]
        tile = self.luck.choice(tiles + doubles * 3)
        rack = self.page.locator("#try-count .rack").get_by_role(
            "button", name=str(tile)
        )
        if rack.get_attribute("aria-pressed") != "true":
            self.press(rack)
        offer = self.luck.choice(self.page.locator("#try-count .offers button").all())
        place = re.search(r"On the (\d-\d)", offer.text_content())
        offer.focus()
        preview = self.drawn(".ghost")
        self.press(offer)
        if self.typing:
            expect(self.page.locator("#try-count-error")).to_contain_text(
                "Count the text"
            )
            self.seen.add("held back")
            return
        before = self.text
        self.change_table(self.layout.place(f"{tile}@{place[1]}" if place else tile))
        assert self.text.startswith(before)
        assert preview.items() <= self.drawn().items()

    def edit(self):
        plays = [play for tile in Tile.all() for play in self.layout.plays(tile)]
        more = f"{self.text} {self.luck.choice(plays or ['6-6'])}"
        line = "[1|3][3|3][3|5][5|5][5|1]"
        self.typing = self.luck.choice([more, more, more, more, "oops", line])
        self.box.fill(self.typing)
        if self.luck.random() < 0.7:
            self.press(button(self.page, re.compile("^Count$")))
            self.count(self.chosen, self.typing)

    def delete_typing(self):
        self.box.fill(self.text)
        self.typing = None

    def change_game(self):
        self.chosen = self.luck.choice([*GAMES, "five_up", "five_up"])
        self.page.locator("#try-count select").select_option(self.chosen)
        self.count(self.chosen, self.typing or self.text)

    def hurry(self):
        """Press several things while the first is still being drawn."""
        tiles = [tile for tile in Tile.all() if self.layout.plays(tile)]
        if (
            self.typing
            or self.chosen != self.game
            or not tiles
            or not self.layout.moves
        ):
            return
        self.page.evaluate("lag = 1000, notes = []")
        layout, refused, pressed = self.layout, 0, []
        for tile in self.luck.sample(tiles, min(len(tiles), 3)):
            offer = self.page.evaluate(PLAYS_AT_ONCE, [str(tile), self.luck.random()])
            pressed.append(Play(tile, on=re.search(r"On the (\d-\d)", offer)[1]))
            self.page.evaluate("lag = 0")
        settle(self.page)
        notes = "".join(self.page.evaluate("notes"))
        for play in pressed:
            if f"“{play.tile} on the {play.on}” is not possible" in notes:
                refused += 1
            else:
                layout = layout.place(play)
        assert refused < len(pressed)
        if len(pressed) - refused > 1:
            self.seen.add("hurried")
        # Each tile was a step of its own, so Undo takes them all back.
        assert [*self.drawn()] == [*map(str, layout.tiles)]
        undo = "(b, n) => { while (n--) b.click() }"
        button(self.page, "Undo").evaluate(undo, len(pressed) - refused)

    def take_back(self):
        self.press(button(self.page, "Take back"))
        if self.layout.moves:
            self.change_table(Layout.parse(self.layout.moves[:-1], self.layout.rules))

    def undo(self):
        self.press(button(self.page, "Undo"))
        if self.earlier:
            self.game, self.text, self.layout, self.chosen = self.earlier.pop()
            self.count(self.chosen, self.text)

    def reload(self):
        before = self.drawn()
        self.page.reload()
        expect(self.page.locator("#try-tabs")).to_be_visible()
        assert self.drawn() == before
        self.earlier.clear()

    def check(self):
        settle(self.page)
        page = self.page
        layout = self.layout
        self.typing = None if self.typing == self.text else self.typing
        assert [*self.drawn()] == [*map(str, layout.tiles)]
        assert Layout.parse(self.text, GAMES[self.game]) == layout
        assert self.box.input_value() == (self.typing or self.text)
        is_counted = not self.typing and self.chosen == self.game
        assert bool(page.locator("#try-uncounted").text_content()) != is_counted
        assert page.locator("#try-count select").input_value() == self.chosen
        count = re.findall(
            r"count is (\d+)", page.locator("#try-headline").text_content()
        )
        assert count == [str(layout.count)] * bool(layout.moves)


@pytest.mark.parametrize(
    ("page", "seed"), [({}, 1), (PHONE, 2)], indirect=["page"], ids=["mouse", "touch"]
)
def test_no_tile_and_no_typing_is_lost(page, seed):
    page.add_init_script(SLOW)
    page.goto("try/")
    expect(page.locator("#try-tabs")).to_be_visible()
    visit = Visit(page, random.Random(seed), page.evaluate("navigator.maxTouchPoints"))
    steps = [visit.play] * 5 + [visit.edit, visit.change_game] * 2
    steps += [visit.delete_typing, visit.take_back, visit.undo, visit.hurry]
    steps += [visit.reload]
    for step in [
        s for _ in range(ROUNDS) for s in visit.luck.sample(steps, len(steps))
    ]:
        print(step.__name__, "after", visit.game, repr(visit.text), repr(visit.typing))
        visit.take(step)
        visit.check()
    assert visit.seen == {"refused", "held back", "hurried"}
