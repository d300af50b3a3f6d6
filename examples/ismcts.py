"""A bot that uses information set Monte Carlo tree search (ISMCTS).

It grows one tree of moves over many guesses at the hidden tiles. On each guess it goes down
the tree by the moves that are legal in that guess, adds a branch, plays out the rest, and
credits the result to the moves that it made.
"""

import math
import random

from fiveup.arena import play_match
from fiveup.bots import RandomBot
from fiveup.sim import Node


class Tree:
    def __init__(self):
        # `offers` counts the guesses in which this move was legal.
        self.children = {}
        self.total = 0
        self.visits = 0
        self.offers = 0

    def promise(self):
        # UCB: the mean so far, plus a few points for a move that has seldom been tried.
        if not self.visits:
            return math.inf
        doubt = math.sqrt(math.log(self.offers) / self.visits)
        return self.total / self.visits + 5 * doubt


class Ismcts:
    def choose(self, view):
        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        rng = random.Random(view.to_json())
        root = Tree()
        for _ in range(200):
            node = Node.sample(view, rng)
            tree = root
            path = []
            while not node.is_over and (tree is root or tree.visits):
                options = {c: tree.children.setdefault(c, Tree()) for c in node.moves()}
                for option in options.values():
                    option.offers += 1
                code = max(options, key=lambda c: options[c].promise())
                tree = options[code]
                path.append((tree, view.rules.team_of(node.turn)))
                node = node.after(code)
            gains = node.playout(rng, "greedy")
            for tree, team in path:
                tree.visits += 1
                tree.total += 2 * gains[team] - sum(gains)  # its own less the others'
        best = max(root.children, key=lambda code: root.children[code].visits)
        return Node.sample(view, rng).move(best)  # any guess can name the move


if __name__ == "__main__":
    print(play_match([Ismcts, RandomBot(1)], games=20, seed=1))
