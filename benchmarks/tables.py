"""A bot that is fed by `table.view`: its strength, and the time to make its view."""

import argparse
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from fiveup import Game, Rules, Table, View
from fiveup.arena import play_match
from fiveup.bots import SearchBot
from fiveup.events import Dealt, Drew, HandEnded, Passed, Played

SEED = 20_261_231
RULES = {"Five Up for two": Rules(), "pairs Block": Rules.block(4, hand_size=7)}


def told(table, event, rules):
    """Return a table after it is told what is public of an event. Hands end by totals."""
    match event:
        case Dealt() if table is None:
            return Table.new(rules, event.leader)
        case Dealt():
            return table.next_hand(event.leader)
        case Played():
            return table.apply(str(event.move))
        case Drew():
            return table.apply("draw")
        case Passed():
            return table.apply("pass")
        case HandEnded():
            return table.settle(event.result.pips)
    return table


class AtATable:
    """Keeps its own table, and takes nothing else from the real view but its tiles."""

    def __init__(self, bot):
        self.bot = bot
        self.table = None

    def choose(self, view):
        for event in view.table.events(self.table.seq if self.table else 0):
            self.table = told(self.table, event, view.rules)
        return self.bot.choose(self.table.view(view.seat, view.hand))


class WithNoHistory:
    """Is given the position alone."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, view):
        if view.layout.moves:  # or it would not know of a forced lead
            view = View.from_position(
                view.layout, view.hand, view.seat, view.hand_sizes, view.scores
            )
        return self.bot.choose(view)


def strength(games):
    with ProcessPoolExecutor() as pool:
        for name, rules in RULES.items():
            for fed in AtATable, WithNoHistory:
                bots = [fed(SearchBot(1, playouts=300)), SearchBot(2, playouts=300)]
                result = play_match(bots, rules, games=games, seed=SEED, executor=pool)
                low, high = result.intervals[0]
                wins = f"{result.win_rates[0]:.1%} ({low:.1%} to {high:.1%})"
                print(f"{name:18}{fed.__name__:16}wins {wins} of {games}", flush=True)


def seconds_for_a_view(rules, seed):
    """Yield the hand's number and the time, for each seat after each event of a random game."""
    rng = random.Random(seed)
    game = Game.new(rules, seed)
    table = None
    while game.hand_number <= 10 and not game.is_over:
        drawn = [
            game.view(seat).to_dict()["hands"][-1]["drawn"]
            for seat in range(rules.players)
        ]
        for event in game.events(table.seq if table else 0):
            table = told(table, event, rules)
            for seat, hand in enumerate(game.hands):
                for order in None, drawn[seat]:
                    # The least of three, so that the machine's own pauses are left out.
                    times = [timed(table.view, seat, hand, order) for _ in range(3)]
                    yield game.hand_number, min(times)
        moves = game.legal_moves()
        game = game.apply(rng.choice(moves)) if moves else game.next_hand()


def timed(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def speed():
    long = {
        "Five Up for two": Rules(target=1000),
        "pairs Block": Rules.block(4, hand_size=7, target=5000),
    }
    for name, rules in long.items():
        found = [row for seed in range(30) for row in seconds_for_a_view(rules, seed)]
        for number in 1, 10:
            times = [1000 * seconds for hand, seconds in found if hand == number]
            print(
                f"{name:18}hand {number:2}: {len(times):6,} views, "
                f"median {statistics.median(times):.3f} ms, worst {max(times):.3f} ms"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    speed()
    strength(games)
