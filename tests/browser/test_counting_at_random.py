"""Random use of the tab that counts, beside a model that holds what the page should."""

import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from browser.looking import (
    PHONE,
    button,
)
from playwright.sync_api import expect

from fiveup import FiveUpError, Layout, Rules, Tile

STEPS = 90
GAMES = Rules.presets()
# So that a step that should change nothing can be waited for too.
COUNTS_QUESTIONS = """{
  window.unanswered = 0;
  const post = Worker.prototype.postMessage;
  const answered = ({ data }) => data.progress || setTimeout(() => unanswered--);
  Worker.prototype.postMessage = function (message) {
    unanswered++;
    this.addEventListener("message", answered);
    post.call(this, message);
  };
}"""
DRAWN = "tiles => tiles.map(t => [t.dataset.tile, t.getAttribute('transform')])"


class Visit:
    """Each step does something on the page, and works out what should then be shown."""

    def __init__(self, page, luck, touch):
        self.page = page
        self.luck = luck
        self.touch = touch
        self.box = page.locator("#try-count textarea")
        self.game = "five_up"
        self.layout = Layout.parse()
        self.text = ""
        self.typing = None
        self.earlier = []
        self.seen = set()

    def press(self, control):
        # Forced, as a person can press a button that has nothing to do.
        control.evaluate("e => e.scrollIntoView({ block: 'center' })")
        if self.touch:
            self.page.wait_for_timeout(
                450
            )  # or the page would take it for a double tap
        (control.tap if self.touch else control.click)(force=True)

    def settle(self):
        self.page.wait_for_function("unanswered === 0")

    def drawn(self, kind=".tile:not(.ghost)"):
        return dict(self.page.locator(f"#try-count .table {kind}").evaluate_all(DRAWN))

    def become(self, game, layout, text=None):
        """With no text, the page is to write one."""
        self.settle()
        if text is None:
            text = parse_qs(urlsplit(self.page.url).query).get("layout", [""])[0]
        if (game, text) != (self.game, self.text):
            self.earlier.append((self.game, self.layout, self.text))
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
        self.become(
            self.game, self.layout.place(f"{tile}@{place[1]}" if place else tile)
        )
        assert preview.items() <= self.drawn().items()

    def edit(self):
        plays = [play for tile in Tile.all() for play in self.layout.plays(tile)]
        more = f"{self.text} {self.luck.choice(plays or ['6-6'])}"
        line = "[1|3][3|3][3|5][5|5][5|1]"
        self.typing = self.luck.choice([more, more, more, more, "oops", line])
        self.box.fill(self.typing)
        if self.luck.random() < 0.7:
            self.press(button(self.page, re.compile("^Count$")))
            self.count(self.game, self.typing)

    def delete_typing(self):
        self.box.fill(self.text)
        self.typing = None

    def change_game(self):
        game = self.luck.choice([*GAMES, "five_up", "five_up"])
        self.page.locator("#try-count select").select_option(game)
        if not (self.typing and self.count(game, self.typing)):
            self.count(game, self.text)

    def take_back(self):
        self.press(button(self.page, "Take back"))
        self.become(self.game, Layout.parse(self.layout.moves[:-1], self.layout.rules))

    def undo(self):
        self.press(button(self.page, "Undo"))
        if self.earlier:
            self.game, self.layout, self.text = self.earlier.pop()

    def reload(self):
        before = self.drawn()
        self.page.reload()
        expect(self.page.locator("#try-tabs")).to_be_visible()
        assert self.drawn() == before
        self.earlier.clear()

    def check(self):
        self.settle()
        page = self.page
        layout = self.layout
        self.typing = None if self.typing == self.text else self.typing
        assert [*self.drawn()] == [*map(str, layout.tiles)]
        assert Layout.parse(self.text, GAMES[self.game]) == layout
        assert self.box.input_value() == (self.typing or self.text)
        assert bool(page.locator("#try-uncounted").text_content()) == bool(self.typing)
        assert page.locator("#try-count select").input_value() == self.game
        count = re.findall(
            r"count is (\d+)", page.locator("#try-headline").text_content()
        )
        assert count == [str(layout.count)] * bool(layout.moves)


@pytest.mark.parametrize(
    ("page", "seed"), [({}, 1), (PHONE, 2)], indirect=["page"], ids=["mouse", "touch"]
)
def test_no_tile_and_no_typing_is_lost(page, seed):
    page.add_init_script(COUNTS_QUESTIONS)
    page.goto("try/")
    expect(page.locator("#try-tabs")).to_be_visible()
    visit = Visit(page, random.Random(seed), page.evaluate("navigator.maxTouchPoints"))
    steps = [visit.play] * 5 + [visit.edit, visit.change_game] * 2
    steps += [visit.delete_typing, visit.take_back, visit.undo]
    for number in range(1, STEPS + 1):
        step = visit.luck.choice(steps) if number % 30 else visit.reload
        print(step.__name__, "after", visit.game, repr(visit.text), repr(visit.typing))
        step()
        visit.check()
    assert visit.seen == {"refused", "held back"}
