"""Choices as an app stores them, with where they put each tile.

Release 1.3.0 ran this file to write `choices.jsonl`, which never changes.
"""

import json
import random
from pathlib import Path

from fiveup import Game, Layout, Rules, geometry

FROZEN = Path(__file__).with_suffix(".jsonl")


def meaning(layout, choices, max_width):
    """Return the two lines, and on which side of its double each tile lies that had a choice."""
    laid = {p.tile: p for p in geometry.arrange(layout, max_width, choices=choices)}
    sides = {}
    for n, play in enumerate(layout.moves[1:], 1):
        on_a_tip = sum(play.on in (p.tile, p.on) for p in layout.moves[1:n]) >= 2
        if play.on.is_double and (on_a_tip or play.on == layout.moves[0].tile):
            new, double = laid[play.tile], laid[play.on]
            beyond = (
                new.x + new.width <= double.x
                if (double.width > double.height) == on_a_tip
                else new.y + new.height <= double.y
            )
            sides[str(play.tile)] = "left or up" if beyond else "right or down"
    lines = [geometry.line(layout, choices, vertical) for vertical in (False, True)]
    return json.loads(json.dumps({"lines": lines, "sides": sides}))


def dropped(rules, seed, max_width):
    """Return a hand's layout, and the choices of a player who drops each tile on a target."""
    rng = random.Random(seed)
    game = Game.new(rules, seed)
    while moves := game.legal_moves():
        game = game.apply(rng.choice(moves))
    layout = Layout.parse("", rules)
    choices = {}
    for play in game.layout.moves:
        sides = geometry.plays_by_side(layout, play.tile, choices)
        options = [side for side, made in sides.items() if made == play]
        if play.on and (seed % 2 or not options):
            targets = geometry.landings(layout, play.tile, max_width, choices=choices)
            options = [t.choice for t in targets if t.end.tile == play.on]
        choices[str(play.tile)] = rng.choice(options)
        layout = layout.place(play)
    return layout, choices


if __name__ == "__main__":
    with FROZEN.open("x") as file:
        for seed in range(36):
            preset = ["five_up", "five_up", "all_fives", "muggins"][seed // 9]
            max_width = [34, 48, None][seed % 3]
            layout, choices = dropped(Rules.presets(4)[preset], seed, max_width)
            row = {"preset": preset, "layout": str(layout), "max_width": max_width}
            row |= {"choices": choices, "meaning": meaning(layout, choices, max_width)}
            print(json.dumps(row), file=file)
