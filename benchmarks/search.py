"""What reading a node costs beside `after`, two threads beside one, and `solve`'s memory."""

import random
import resource
import statistics
import time
import timeit
from concurrent.futures import ThreadPoolExecutor

from fiveup import Game, Rules, analysis, sim

USES = "after(code)", "count", "scores", "boneyard_size", "hands", "ends", "move(code)"


def nodes_of(hands):
    for seed in range(hands):
        node = sim.Node.of(Game.new(Rules.five_up(4), seed))
        while codes := node.moves():
            code = random.Random(seed).choice(codes)
            yield node, code
            node = node.after(code)


def nanoseconds(use, nodes):
    loop = f"for node, code in nodes: node.{use}"
    return (
        1e9 * timeit.timeit(loop, globals={"nodes": nodes}, number=20) / 20 / len(nodes)
    )


def playouts_a_second(threads, n=1_000_000):
    games = [Game.new(Rules.five_up(4), seed=1)] * threads
    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(sim.playouts, games, [n] * threads))
    return threads * n / (time.perf_counter() - start)


def main():
    nodes = list(nodes_of(100))
    rounds = [[nanoseconds(use, nodes) for use in USES] for _ in range(15)]
    costs = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for use, cost in zip(USES, costs, strict=True):
        print(f"{use:15}{cost:6.0f} ns{cost / costs[0]:6.2f}")
    ratios = [playouts_a_second(2) / playouts_a_second(1) for _ in range(7)]
    print(f"two threads make {statistics.median(ratios):.2f} times the playouts of one")
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    start = time.process_time()
    solution = analysis.solve(Game.new(Rules(draw_at_will=True), seed=1))
    grown = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
    spent = time.process_time() - start
    print(
        f"solve: {solution.nodes:,} nodes in {spent:.1f} s, and {grown:.0f} MB on Linux"
    )


if __name__ == "__main__":
    main()
