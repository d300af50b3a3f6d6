"""Steps a second of the PettingZoo environment, beside those of another release.

    python benchmarks/environment.py [a Python that has that release and PettingZoo]

A step is `last()`, a random legal action and `step()`. The releases take turns, each
in a fresh process, and each figure is the median of the rounds, in CPU time.
"""

import json
import random
import statistics
import subprocess
import sys
import time

from fiveup import Rules
from fiveup.pettingzoo import env

STEPS = 10_000
ROUNDS = 5
CASES = {
    "default": {},
    "unwrapped": {"unwrapped": True},
    "skip_forced": {"skip_forced": True},
}


def steps_a_second(players, unwrapped=False, **options):
    table = env(Rules.five_up(players), **options)
    rng = random.Random(1)
    steps = 0
    table = table.unwrapped if unwrapped else table
    start = time.process_time()
    while steps < STEPS:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            seen, _, ended, truncated, _ = table.last()
            legal = seen["action_mask"].nonzero()[0]
            table.step(None if ended or truncated else legal[rng.randrange(len(legal))])
            steps += 1
    return steps / (time.process_time() - start)


def measured_by(python, options):
    command = [python, __file__, "--measure", json.dumps(options)]
    return float(subprocess.check_output(command))


def main(other_python=None):
    cases = {"other release": (other_python, {"version": 1})} if other_python else {}
    cases |= {name: (sys.executable, options) for name, options in CASES.items()}
    for players in 2, 4:
        rates = {name: [] for name in cases}
        for _ in range(ROUNDS):
            for name, (python, options) in cases.items():
                rates[name].append(measured_by(python, options | {"players": players}))
        medians = {name: statistics.median(each) for name, each in rates.items()}
        first = next(iter(medians.values()))
        print(f"{players} players{'steps/s':>25}{'ratio':>8}")
        for name, rate in medians.items():
            print(f"  {name:24}{rate:8,.0f}{rate / first:8.2f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(steps_a_second(**json.loads(sys.argv[2])))
    else:
        main(*sys.argv[1:])
