"""Prints what the kernel makes of some games, in its compiled form or from its source."""

import random
import sys

if sys.argv[1] == "source":
    sys.modules["fiveup.sim._native"] = None

import attrs
from helpers import played

from fiveup import Rules, analysis, sim
from fiveup.analysis import _chances

HOUSES = [
    {},
    {"draw_at_will": True, "draw_limit": 2, "opening_score": 2, "finish": "at_once"},
    {"settlement": "lose_own", "rounding": "none", "scoring": "fives", "reserve": 2},
]

_chances._FEW_GAMES = 12  # or playing them, interpreted, would be most of the time

print(sim.COMPILED)
rng = random.Random(1)
for players in 2, 3, 4:
    for preset in Rules.presets(players).values():
        for house in HOUSES:
            game = played(
                attrs.evolve(preset, **house), rng.getrandbits(32), rng.randrange(14)
            )
            view = game.view(game.turn)
            node = sim.Node.sample(view, rng)
            results = [node.moves(), node.key]
            for policy in "random", "greedy", "learned":
                results += sim.playouts(view, 5, 1, policy), node.playout(1, policy)
            if game.legal_moves():
                results.append(analysis.evaluate(view, 1, playouts=10))
            if game.legal_moves() and players != 3:
                results.append(analysis.solve(game, max_nodes=300))
            if not house and players == 3:
                near = (preset.target - 3,) * 3
                results.append(
                    _chances.chances_for(preset, rough=True).between_hands(near, 1)
                )
            print(results)
