"""How long `arrange`, `landings` and the sides take, and how often tiles move or touch."""

import argparse
import contextlib
import itertools
import random
import statistics
import time
import timeit

from fiveup import FiveUpError, Game, Layout, Rules, Tile
from fiveup.geometry import arrange, landings, line, plays_by_side


def played_hand(rng):
    """The layout at the end of a random four-player hand."""
    game = Game.new(Rules.five_up(players=4), seed=rng.getrandbits(32))
    while moves := game.legal_moves():
        game = game.apply(rng.choice(moves))
    return game.layout


def crowded(rng):
    """As many tiles as will go, with doubles played early and their arms filled."""
    layout = Layout.parse()
    fondness = rng.choice([1, 5, 50]), rng.choice([1, 5, 50])
    while plays := [play for tile in Tile.all() for play in layout.plays(tile)]:
        weights = [
            100 * fondness[0] if play.tile.is_double
            else fondness[1] if play.on and play.on.is_double
            else 1
            for play in plays
        ]  # fmt: skip
        layout = layout.place(rng.choices(plays, weights)[0])
    return layout


def strangers_touch(layout, placements):
    joined = {(play.on, play.tile) for play in layout.moves}
    return any(
        a.x <= b.x + b.width and b.x <= a.x + a.width
        and a.y <= b.y + b.height and b.y <= a.y + a.height
        for a, b in itertools.combinations(placements, 2)
        if (a.tile, b.tile) not in joined
    )  # fmt: skip


def measure(make, max_width, count):
    rng = random.Random(1)
    times = []
    plays = 0
    moved = 0
    touching = 0
    for _ in range(count):
        whole = make(rng)
        start = time.process_time()
        placements = arrange(whole, max_width)
        times.append(1000 * (time.process_time() - start))
        touching += strangers_touch(whole, placements)
        layout = Layout.parse()
        before = ()
        for play in whole.moves[:18]:
            layout = layout.place(play)
            after = arrange(layout, max_width).placements
            plays += 1
            moved += after[:-1] != before
            before = after
    print(
        f"{make.__name__:12}{max_width!s:>6}{statistics.median(times):10.1f}"
        f"{max(times):10.1f}{moved / plays:10.2%}{touching / count:10.1%}"
    )


def turns(rules_by_players, count, rng):
    """The layout and the choices before each play of random hands, for two and for four."""
    found = []
    while len(found) < count:
        game = Game.new(rng.choice(rules_by_players), rng.getrandbits(32))
        while moves := game.legal_moves():
            game = game.apply(rng.choice(moves))
        layout = Layout.parse("", game.rules)
        choices = {}
        for play in game.layout.moves:
            layout = layout.place(play)
            choices = choices | {play.tile: rng.randrange(2)}
            found.append((layout, choices))
    # So that a turn seldom gains by what was remembered from the turn before.
    rng.shuffle(found)
    return found


def measure_landings(name, count):
    """For each turn, the landings of every tile that fits, whoever holds it."""
    rng = random.Random(1)
    some = turns([Rules.presets(players)[name] for players in (2, 4)], count, rng)
    for max_width in 20, 24, 28, 34, 48, None:
        times = []
        refused = touching = 0
        for layout, choices in some:
            tiles = [tile for tile in Tile.all() if layout.plays(tile)]
            start = time.process_time()
            for tile in tiles:
                with contextlib.suppress(FiveUpError):
                    landings(layout, tile, max_width, choices=choices)
            times.append(1000 * (time.process_time() - start))
            try:
                laid = arrange(layout, max_width, choices=choices)
                touching += strangers_touch(layout, laid)
            except FiveUpError:
                refused += 1
        print(
            f"{name:18}{max_width!s:>6}{len(some):8}{statistics.median(times):10.1f}"
            f"{max(times):10.1f}{refused / len(some):10.2%}{touching / len(some):10.2%}",
            flush=True,
        )


def measure_sides(count):
    """At the end of a hand, with a side chosen for every tile."""
    rng = random.Random(1)
    hands = [played_hand(rng) for _ in range(count)]
    chosen = [
        (h, {str(t): rng.choice(["left", "right"]) for t in h.tiles}) for h in hands
    ]
    for name, call in {
        "line": lambda: [line(*each) for each in chosen],
        "plays_by_side": lambda: [
            plays_by_side(h, "6-5", sides) for h, sides in chosen
        ],
    }.items():
        seconds = min(timeit.repeat(call, timer=time.process_time, number=1))
        print(f"{name}: {1e6 * seconds / count:.0f} µs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layouts", type=int, default=2000)
    parser.add_argument("--turns", type=int, default=2000, help="of each preset")
    options = parser.parse_args()
    count = options.layouts
    print(
        f"{'':12}{'width':>6}{'median ms':>10}{'worst ms':>10}{'moved':>10}{'touching':>10}"
    )
    for make, max_width in itertools.product([played_hand, crowded], [None, 48]):
        measure(make, max_width, count)
    measure_sides(count)
    print(
        f"{'landings':18}{'width':>6}{'turns':>8}{'median ms':>10}{'worst ms':>10}"
        f"{'refused':>10}{'touching':>10}"
    )
    for name in Rules.presets():
        measure_landings(name, options.turns)


if __name__ == "__main__":
    main()
