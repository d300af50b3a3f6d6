"""The rules core and the playout kernel beside the `dominoes` package.

Five Up for four, and the peer's own game. Everything is timed once in each round, and has
one rate: the median of the rounds, in CPU time.
Only the ratios carry over to another machine.
"""

import copy
import gc
import random
import statistics
import time
import tracemalloc

import dominoes
from uncompiled import uncompiled

from fiveup import Game, Rules, sim

RULES = Rules.five_up(players=4)
PEERS_GAME = Rules.block(4, hand_size=7, settlement="all")
ROUNDS = 31


def peer_deal():
    game = dominoes.Game.new()
    game.skinny_board()
    return game


def peer_moves(hands=300):
    """Deal and play whole hands. The peer's automatic passes count as moves."""
    moves = 0
    for _ in range(hands):
        game = peer_deal()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
        moves += len(game.moves)
    return moves


def our_moves(hands=300, rules=RULES):
    moves = 0
    for _ in range(hands):
        game = Game.new(rules, seed=random.getrandbits(32))
        while legal := game.legal_moves():
            game = game.apply(random.choice(legal))
            moves += 1
    return moves


def kernel_hands(deals=10, rules=RULES):
    """Deal, then play each deal out 1,000 times from before the lead."""
    for _ in range(deals):
        game = Game.new(rules, seed=random.getrandbits(32))
        sim.playouts(game, 1000, seed=random.getrandbits(32))
    return deals * 1000


def node_moves(hands=300):
    """Deal by sampling what a leader cannot see, and play whole hands."""
    moves = 0
    rng = random.Random(random.getrandbits(32))
    view = Game.new(RULES, seed=random.getrandbits(32), leader=0).view(0)
    for _ in range(hands):
        node = sim.Node.sample(view, rng)
        while legal := node.moves():
            node = node.after(random.choice(legal))
            moves += 1
    return moves


def peer_states(hands):
    """Every state of some hands at which a move is due, with a random move."""
    for _ in range(hands):
        game = peer_deal()
        while game.result is None:
            move = random.choice(game.valid_moves)
            yield copy.deepcopy(game), move
            game.make_move(*move)


def our_states(hands):
    for _ in range(hands):
        game = Game.new(RULES, seed=random.getrandbits(32))
        while legal := game.legal_moves():
            move = random.choice(legal)
            yield game, move
            game = game.apply(move)


def peer_branches(states):
    for game, move in states:
        copy.deepcopy(game).make_move(*move)
    return len(states)


def our_branches(states):
    for game, move in states:
        game.apply(move)
    return len(states)


def bytes_per_state(states):
    gc.collect()
    tracemalloc.start()
    kept = [game for game, _ in states]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(kept)


def rate(work, *arguments):
    """Time a function that returns how much work it did."""
    start = time.process_time()
    return work(*arguments) / (time.process_time() - start)


def main():
    assert sim.COMPILED, "install fiveup compiled: the other form is timed too"
    random.seed(1)
    ours = list(our_states(300))
    theirs = list(peer_states(300))
    with uncompiled(__file__) as ask:
        rounds = [
            {
                "moves": rate(our_moves),
                "moves of the peer's game": rate(our_moves, 300, PEERS_GAME),
                "the peer's moves": rate(peer_moves),
                "branches": rate(our_branches, ours),
                "the peer's branches": rate(peer_branches, theirs),
                "node moves": rate(node_moves),
                "node moves, uncompiled": ask("rate(node_moves)"),
                "playouts": rate(kernel_hands, 50),
                "playouts, uncompiled": ask("rate(kernel_hands, 1)"),
            }
            for _ in range(ROUNDS)
        ]
    rates = {name: statistics.median(r[name] for r in rounds) for name in rounds[0]}
    peers = {unit: rates.pop(f"the peer's {unit}") for unit in ("moves", "branches")}
    moves_a_hand = peer_moves(3000) / 3000
    peers["playouts"] = peers["moves"] / moves_a_hand
    print(f"{'each second':30}{'fiveup':>12}{'dominoes':>12}{'ratio':>8}")
    for name, mine in rates.items():
        peer = next(peers[unit] for unit in peers if unit in name)
        print(f"{name:30}{mine:12,.0f}{peer:12,.0f}{mine / peer:8.2f}")
    sizes = bytes_per_state(our_states(300)), bytes_per_state(peer_states(300))
    print(f"{'bytes a kept state':30}{sizes[0]:12,.0f}{sizes[1]:12,.0f}")


if __name__ == "__main__":
    main()
