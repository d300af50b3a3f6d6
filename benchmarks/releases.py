"""This fiveup beside another release, in one run.

    python benchmarks/releases.py PYTHON   # a Python that has the other release

The two take turns, each in its own process. Each figure is the median of the rounds, in
CPU time, and the ratio is the median of each round's own.
"""

import random
import statistics
import subprocess
import sys
import time

from core import bytes_per_state, kernel_hands, our_branches, our_moves, our_states
from saves import played

from fiveup import Game, __version__, sim

ROUNDS = 61


def tasks():
    """Return functions, by name, that each say how much work they did."""
    states = list(our_states(300))
    game = played(610)
    text = game.to_json()
    return {
        "checked moves": our_moves,
        "branches": lambda: our_branches(states),
        "events loaded": lambda: Game.from_json(text).seq,
        "events listed": lambda: sum(len(game.events(seat=0)) for _ in range(5)),
        "playouts": lambda: kernel_hands(50 if sim.COMPILED else 1),
    }


def serve():
    """Answer each task's name with its rate."""
    random.seed(1)
    known = tasks()
    print(__version__, "compiled" if sim.COMPILED else "interpreted", flush=True)
    print(round(bytes_per_state(our_states(300))), flush=True)
    for name in sys.stdin:
        random.seed(1)
        start = time.process_time()
        work = known[name.strip()]()
        print(work / (time.process_time() - start), flush=True)


def rate(server, name):
    print(name, file=server.stdin, flush=True)
    return float(server.stdout.readline())


def main(other_python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, __file__, "--serve"], **pipes) as ours,
        subprocess.Popen([other_python, __file__, "--serve"], **pipes) as theirs,
    ):
        this, other = (server.stdout.readline().strip() for server in (ours, theirs))
        sizes = [server.stdout.readline().strip() for server in (ours, theirs)]
        print(f"{'each second':16}{'this, ' + this:>26}{other:>20}{'ratio':>8}")
        for name in tasks():
            rounds = [(rate(ours, name), rate(theirs, name)) for _ in range(ROUNDS)]
            mine, others = map(statistics.median, zip(*rounds, strict=True))
            ratio = statistics.median(a / b for a, b in rounds)
            print(f"{name:16}{mine:26,.0f}{others:20,.0f}{ratio:8.2f}")
        print(f"{'bytes a state':16}{sizes[0]:>26}{sizes[1]:>20}")


if __name__ == "__main__":
    serve() if sys.argv[1] == "--serve" else main(sys.argv[1])
