"""Random playouts from views beside those from games, and two threads beside one.

The positions are every choice of some whole games of Five Up, played by the learned policy.
Each view is made afresh, so the time to prepare it is counted. The contenders take turns,
and each figure is the median of the rounds. Uncompiled, only some of the positions are used.
"""

import functools
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from uncompiled import uncompiled

from fiveup import Game, Rules, sim

PLAYOUTS = 3000
ROUNDS = 9
GAMES = 10


def choices(rules):
    for seed in range(GAMES):
        game = Game.new(rules, seed)
        while not game.is_over:
            if game.to_move is None:
                game = game.next_hand()
                continue
            if len(game.legal_moves()) > 1:
                yield game
            node = sim.Node.of(game)
            game = game.apply(node.move(next(iter(node.preferences()))))


@functools.cache
def positions(players):
    return list(choices(Rules(players=players)))


def from_games(games):
    for game in games:
        sim.playouts(game, PLAYOUTS, seed=1)


def from_views(games):
    for game in games:
        sim.playouts(game.view(game.to_move), PLAYOUTS, seed=1)


def rate(work, games, threads=1):
    """Playouts a second by the clock, when each thread goes through all the games."""
    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, [games] * threads))
    return threads * len(games) * PLAYOUTS / (time.perf_counter() - start)


def main():
    assert sim.COMPILED, "install fiveup compiled: the other form is timed too"
    print(f"{'':10}{'games':>12}{'views':>12}{'two threads':>13}{'uncompiled':>12}")
    with uncompiled(__file__) as ask:
        for players in 2, 4:
            games = positions(players)
            rounds = []
            for _ in range(ROUNDS):
                seen = rate(from_games, games)
                hidden = rate(from_views, games)
                both = rate(from_views, games, threads=2)
                slow = ask(f"rate(from_views, positions({players})[::20])")
                rounds.append((seen, hidden, both / hidden, slow))
            medians = map(statistics.median, zip(*rounds, strict=True))
            row = "{} players {:12,.0f}{:12,.0f}{:13.2f}{:12,.0f}"
            print(row.format(players, *medians))


if __name__ == "__main__":
    main()
