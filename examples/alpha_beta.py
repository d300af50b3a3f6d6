"""A bot for two players that guesses the hidden tiles, and looks three moves ahead on each guess.

It values a node as a chance of winning. In the middle of a hand, it adds a little for being
nearer to going out.
"""

import functools
import math
import random

from fiveup import Rules, analysis
from fiveup.arena import play_match
from fiveup.bots import GreedyBot
from fiveup.sim import Node

chances = functools.cache(functools.partial(analysis.win_chance, Rules()))


def worth(node, me):
    if node.winner is not None:
        return float(node.winner == me)
    if node.is_over:
        return chances(node.scores, node.next_leader)[me]
    fewer_tiles = len(node.hands[1 - me]) - len(node.hands[me])
    return chances(node.scores)[me] + 0.01 * fewer_tiles


def search(node, me, depth, low=-math.inf, high=math.inf):
    if node.is_over or not depth:
        return worth(node, me)
    for code in node.moves():
        value = search(node.after(code), me, depth - 1, low, high)
        if node.turn == me:
            low = max(low, value)
        else:
            high = min(high, value)
        if low >= high:
            break
    return low if node.turn == me else high


class AlphaBeta:
    def choose(self, view):
        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        rng = random.Random(view.to_json())
        nodes = [Node.sample(view, rng, weighted=True) for _ in range(20)]

        def total(code):
            return sum(search(node.after(code), view.seat, 2) for node in nodes)

        return nodes[0].move(max(nodes[0].moves(), key=total))


if __name__ == "__main__":
    print(play_match([AlphaBeta, GreedyBot], games=20, seed=1))
