"""Random play in two tabs, with presses that do not wait, beside a model of what is stored."""

import random

import pytest
from browser.looking import PHONE, SHORTER_PAUSES, SLOW, button, settle
from browser.playing import (
    NEARLY_WON,
    downloaded_game,
    next_control,
    second_tab,
    seed_shuffles,
    sit_down_at,
    start_another,
    stored_games,
    take_turn,
)

from fiveup import Draw, Play

# Presses these in one go, so that none has been answered before the last. A tile is pressed with
# its end. A button that another tab's move has just taken away is left out.
PRESSES = """(presses) => {
  for (const [tile, label] of presses) {
    document.querySelector(`#try-game .rack [aria-label^="${tile}"]`)?.click();
    const buttons = [...document.querySelectorAll("#try-game button")];
    buttons.find((button) => button.textContent.includes(label))?.click();
  }
}"""
UNDO, HINT = (None, "Undo"), (None, "Hint")


def press_for(move):
    if isinstance(move, Play):
        return str(move.tile), f"On the {move.on}" if move.on else "Lead"
    return None, str(move)


class Visit:
    """Each step does something in a tab, and checks what it did to the stored games."""

    def __init__(self, tabs, luck):
        self.luck = luck
        self.games = stored_games(tabs[0])
        self.keys = dict.fromkeys(tabs, "fiveup-game")
        self.seen = set()

    def rest(self, tab):
        """Wait for the presses and the bots, and return the tab's game."""
        settle(tab)
        next_control(tab)
        return downloaded_game(tab)

    def choose(self, tab):
        game = self.games[self.keys[tab]]
        moves = game.view(0).legal_moves()
        return game, moves and self.luck.choice(moves)

    def play(self, tab):
        game, move = self.choose(tab)
        if game.is_over:
            return
        presses = [press_for(move) if move else (None, "Deal")]
        expected = game.apply(move) if move else game.next_hand()
        if isinstance(move, Draw):
            presses *= 4
            for _ in range(3):
                if Draw() in expected.legal_moves():
                    expected = expected.apply("draw")
        tab.evaluate(PRESSES, presses)
        after = self.games[self.keys[tab]] = self.rest(tab)
        assert expected in after.history()
        since = after.history()[after.history().index(expected) : -1]
        assert not any(state.view(0).legal_moves() for state in since)
        self.seen.add("played")

    def play_and_undo(self, tab):
        game, move = self.choose(tab)
        if move:
            hint = [HINT] * (self.luck.random() < 0.3)
            tab.evaluate(PRESSES, [*hint, press_for(move), UNDO])
            assert self.rest(tab) == game
            if game.apply(move).is_over:  # it stays, and the tab goes on in a copy
                self.games[self.keys[tab]] = game.apply(move)
                (self.keys[tab],) = stored_games(tab).keys() - self.games.keys()
                self.games[self.keys[tab]] = game
            self.seen.add("undone")

    def play_in_both(self, tab):
        """Open this tab's game in the other, and move in both at once."""
        (other,) = set(self.keys) - {tab}
        self.open(other, self.keys[tab])
        game, move = self.choose(tab)
        if not isinstance(move, Play):
            return
        moves = [move, self.choose(other)[1]]
        other.evaluate("lag = 1500, notes = []")
        for mover, move in (other, moves[1]), (tab, moves[0]):
            mover.evaluate(PRESSES, [press_for(move)])
        other.evaluate("lag = 0")
        other.wait_for_function("notes.some((note) => note.includes('not taken'))")
        after = self.games[self.keys[tab]] = self.rest(tab)
        assert game.apply(moves[0]) in after.history()
        self.seen.add("overtaken")

    def start(self, tab):
        start_another(tab)
        game = self.rest(tab)
        (self.keys[tab],) = stored_games(tab).keys() - self.games.keys()
        self.games[self.keys[tab]] = game

    def row(self, tab, key):
        """Open the list of games, which has the latest first, and return one game's row."""
        button(tab, "New game").click()
        date = "key => JSON.parse(localStorage[key]).date"
        others = [k for k, g in self.games.items() if g.is_over or k != self.keys[tab]]
        listed = sorted(others, key=lambda other: -tab.evaluate(date, other))
        rows = tab.locator("#try-others li")
        finished = ["Finished" in text for text in rows.all_inner_texts()]
        assert finished == [self.games[other].is_over for other in listed]
        return rows.nth(listed.index(key))

    def open(self, tab, key=None):
        key = key or self.luck.choice([*self.games])
        if key != self.keys[tab]:
            self.row(tab, key).get_by_role("button").first.click()
            self.keys[tab] = key
            assert self.rest(tab) == self.games[key]

    def delete(self, tab):
        if closed := [key for key in self.games if key not in self.keys.values()]:
            self.row(tab, closed[0]).get_by_role("button", name="Delete").click()
            button(tab, "Back to your game").click()
            del self.games[closed[0]]

    def reload(self, tab):
        tab.reload()

    def check(self):
        for tab, key in self.keys.items():
            game = self.games[key]
            logged = f"document.getElementById('try-log').children.length == {game.seq}"
            tab.wait_for_function(logged)
            assert self.rest(tab) == game
            assert stored_games(tab) == self.games


@pytest.mark.parametrize(
    ("page", "seed"), [({}, 1), (PHONE, 2)], indirect=["page"], ids=["desk", "phone"]
)
def test_no_game_and_no_press_is_lost(page, seed):
    seed_shuffles(page, seed)
    page.context.add_init_script(SLOW + SHORTER_PAUSES)
    sit_down_at(page, NEARLY_WON)
    take_turn(page)
    page.evaluate(
        """localStorage["fiveup-lobby"] = '{"level": "beginner", "house": {"target": "5"}}'"""
    )
    page.reload()
    tabs = [page, second_tab(page)]
    visit = Visit(tabs, random.Random(seed))
    visit.start(page)
    steps = [visit.play] * 9 + [visit.play_and_undo, visit.play_in_both] * 3
    steps += [visit.start, visit.open] * 2 + [visit.delete, visit.reload]
    for step in visit.luck.sample(steps, len(steps)):
        tab = page if visit.luck.random() < 0.7 else tabs[1]
        print(step.__name__, "in tab", tabs.index(tab))
        step(tab)
        visit.check()
    assert visit.seen == {"played", "undone", "overtaken"}
