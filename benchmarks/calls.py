"""Each public call that an app or a bot makes once a move, in three hands of a long game.

    python benchmarks/calls.py [RULES]   # such as "muggins players=4"

A figure is the mean in microseconds of CPU time, in the quickest of several rounds. Each
round plays the hands afresh, and makes the call once after every move, as a program would.
"""

import random
import sys
import time

from fiveup import Game, Rules, geometry, pettingzoo, sim, svg, text
from fiveup.bots import GreedyBot, RandomBot, SearchBot

HANDS = 1, 10, 100
GAMES = 6
ROUNDS = 5
GREEDY = GreedyBot()
RANDOM = RandomBot(1)
SEARCH = SearchBot(1, playouts=50)
RNG = random.Random(1)


class Turn:
    """What a call may need. `earlier` is the same seat's view before the latest move."""

    def __init__(self, game, move):
        self.game = game
        self.move = move
        self.text = str(move)
        self.tile = self.text.partition("@")[0]
        if sum(str(other).startswith(self.tile) for other in game.legal_moves()) > 1:
            self.tile = self.text
        self.loose = f"play {self.tile.replace('-', ' ')}!"
        self.seat = game.to_move
        self.seq = game.seq
        self.table = game.table
        self.view = game.view(self.seat)
        self.earlier = (game.undo() if game.seq > 1 else game).view(self.seat)


CALLS = {
    "game.apply(move)": lambda t: t.game.apply(t.move),
    "  with seat and seq": lambda t: t.game.apply(t.move, t.seat, seq=t.seq),
    "  as its text": lambda t: t.game.apply(t.text),
    "  as a bare tile": lambda t: t.game.apply(t.tile),
    "  typed loosely": lambda t: t.game.apply(t.loose),
    "  not called": lambda t: t.game.apply(t.move, called=False),
    "table.apply": lambda t: t.table.apply(t.move),
    "  as a bare tile ": lambda t: t.table.apply(t.tile),
    "game.legal_moves": lambda t: t.game.legal_moves(),
    "game.view": lambda t: t.game.view(t.seat),
    "game.undo": lambda t: t.seq > 1 and t.game.undo(),
    "view.preview": lambda t: t.view.preview(t.move),
    "table.preview": lambda t: t.table.preview(t.move),
    "view.parse_move": lambda t: t.view.parse_move(t.tile),
    "view.hand": lambda t: t.view.hand,
    "view.layout": lambda t: t.view.layout,
    "view.hand_sizes": lambda t: t.view.hand_sizes,
    "view.moves": lambda t: t.view.moves,
    "view.outcome": lambda t: t.view.outcome,
    "view.explain": lambda t: t.view.explain(),
    "hash(view)": lambda t: hash(t.view),
    "view == view": lambda t: t.view == t.game.view(t.seat),
    "view.events(since)": lambda t: t.view.events(t.seq - 1),
    "  and str": lambda t: str(t.view.events(t.seq - 1)[0]),
    "  and to_json": lambda t: t.view.events(t.seq - 1)[0].to_json(),
    "  and view.follow": lambda t: t.earlier.follow(t.view.events(t.earlier.seq)),
    "view.snapshot": lambda t: t.view.snapshot(),
    "  with geometry": lambda t: t.view.snapshot(geometry=True),
    "view.position_text": lambda t: t.view.position_text(),
    "view.scoresheet": lambda t: t.view.scoresheet(),
    "  and its rows": lambda t: t.view.scoresheet().rows,
    "view.sample": lambda t: t.view.sample(RNG),
    "view.probabilities": lambda t: t.view.probabilities(),
    "table.view": lambda t: t.table.view(t.seat, t.view.hand),
    "table.reneges": lambda t: t.table.reneges(),
    "table.pips_needed": lambda t: t.table.pips_needed,
    "GreedyBot": lambda t: GREEDY.choose(t.view),
    "RandomBot": lambda t: RANDOM.choose(t.view),
    "SearchBot, 50 playouts": lambda t: SEARCH.choose(t.view),
    "sim.playouts(view, 10)": lambda t: sim.playouts(t.view, 10, 1),
    "pettingzoo.encode": lambda t: pettingzoo.encode(t.view),
    "Node.of": lambda t: sim.Node.of(t.game),
    "Node.sample": lambda t: sim.Node.sample(t.view, RNG),
    "text.table": lambda t: text.table(t.view),
    "text.layout": lambda t: text.layout(t.view.layout),
    "geometry.arrange": lambda t: geometry.arrange(t.view.layout),
    "svg.table": lambda t: svg.table(t.view),
    "svg.board": lambda t: svg.board(t.table),
    "view.to_json": lambda t: t.view.to_json(),
}


def hands_of_a_game(rules):
    """Return the deal and the moves of each of `HANDS`, by its number."""
    game = Game.new(rules, random.getrandbits(32))
    found = {}
    while True:
        start = game
        while legal := game.legal_moves():
            game = game.apply(random.choice(legal))
        found[game.hand_number] = start, game.moves
        if game.hand_number == HANDS[-1]:
            return found
        game = game.next_hand()


def microseconds(call, hands):
    turns = []
    for game, moves in hands:
        for move in moves:
            turns.append(Turn(game, move))
            game = game.apply(move)
    start = time.process_time()
    for turn in turns:
        call(turn)
    return (time.process_time() - start) / len(turns) * 1e6


def main(rules="five_up players=4"):
    random.seed(1)
    rules = Rules.parse(f"{rules} target=10000")
    games = [hands_of_a_game(rules) for _ in range(GAMES)]
    print(f"{'microseconds in hand':24}{''.join(f'{n:10}' for n in HANDS)}")
    for name, call in CALLS.items():
        hands = ([game[number] for game in games] for number in HANDS)
        times = (min(microseconds(call, some) for _ in range(ROUNDS)) for some in hands)
        print(f"{name:24}{''.join(f'{each:10.1f}' for each in times)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
