"""Trains the value nets by self-play, and writes src/fiveup/sim/_weights.py.

    python tools/train.py

It needs a C compiler, an editable install, and `pip install cython hatchling numpy
setuptools`. It is seeded, so one machine gives the same weights each time; another may
round differently.
"""

import argparse
import base64
import importlib.util
import os
import random
import runpy
import sys
import tempfile
import textwrap
import time
import zlib
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import attrs
import numpy as np

ROOT = Path(__file__).parent.parent
WEIGHTS = ROOT / "src/fiveup/sim/_weights.py"
SEED = 1959
PLAYS_A_STEP = 2048
STEPS = {"fives, two": 12_000, "fives, pairs": 12_000, "fives, several": 3000}
USUAL_STEPS = 1500
SIGNS = np.repeat(np.float32([1, -1]), 32)


def load_kernel():
    """Compile the kernel with `practice.py`, and have fiveup use that."""
    compile_kernel = runpy.run_path(str(ROOT / "hatch_build.py"))["compile_kernel"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        binaries, log = compile_kernel(Path(folder), [ROOT / "tools/practice.py"])
        if not binaries:
            sys.exit(log)
        spec = importlib.util.spec_from_file_location("fiveup.sim._native", binaries[0])
        sys.modules[spec.name] = kernel = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(kernel)
    return kernel


def games_by_net():
    """Return the rules that each net practises on: its presets, with Five Up most often."""
    from fiveup import Rules
    from fiveup.sim._nets import net_name

    games = {}
    for players, partners in (2, False), (3, False), (4, True), (4, False):
        for name, rules in Rules.presets(players).items():
            # The net is not told the scores, so it practises as if far from the target.
            rules = attrs.evolve(rules, partners=partners, finish="end_of_hand")
            times = 7 if name == "five_up" else 1
            games.setdefault(net_name(rules), []).extend([rules] * times)
    return games


def train(kernel, name, games, steps):
    """Return a net's weights, after so many steps of Adam on its own fresh hands."""
    from fiveup.sim._bridge import before_a_deal
    from fiveup.sim._kernel.features import FEATURES
    from fiveup.sim._kernel.net import FIVE_PIPS

    def rounded():
        return np.rint(weights * FIVE_PIPS).astype(np.int8).tobytes()

    rng = random.Random(f"{SEED} {name}")
    normal = np.random.default_rng(rng.getrandbits(64)).normal
    weights = normal(0, 0.05, (FEATURES, 64)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    inputs = np.zeros((2 * PLAYS_A_STEP, FEATURES), np.float32)
    tables = [(rules, *before_a_deal(rules)) for rules in games]
    loss, started = 0.0, time.process_time()
    for step in range(1, steps + 1):
        player = kernel.learned_player(kernel.Net(rounded()), rng.getrandbits(59))
        rows, sizes, targets = [], [], []
        while len(sizes) < PLAYS_A_STEP:
            rules, table, guess = rng.choice(tables)
            lead = FIVE_PIPS * 3 // 2 if rules.later_lead == "went_out" else 0
            more = kernel.practise(table, guess, 8, lead, player)
            rows.append(more[0])
            sizes += more[1]
            targets += more[2]
        batch = inputs[: len(sizes)]
        places = np.repeat(np.arange(len(sizes)) * FEATURES, sizes)
        places += np.frombuffer(b"".join(rows), np.int64)
        np.add.at(batch.reshape(-1), places, np.float32(1))

        hidden = batch @ weights
        errors = np.maximum(hidden, 0) @ SIGNS - np.float32(targets) / FIVE_PIPS
        slope = batch.T @ ((hidden > 0) * SIGNS * errors[:, None]) / len(sizes)
        batch.reshape(-1)[places] = 0
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope * slope - square)
        rate = 0.006 * (1.01 - step / steps)
        weights -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-6)
        np.clip(weights, -127 / FIVE_PIPS, 127 / FIVE_PIPS, out=weights)
        loss += 0.01 * (float(np.mean(errors * errors)) - loss)
        if step % (steps // 5 or 1) == 0:
            spent = time.process_time() - started
            print(f"{name}: step {step}, loss {loss:.2f}, {spent:.0f} s", flush=True)
    return rounded()


def save(name, weights):
    """Put one net's weights in the module, as text, which any freezer will carry."""
    nets = runpy.run_path(str(WEIGHTS))["WEIGHTS"] if WEIGHTS.exists() else {}
    nets[name] = base64.b64encode(zlib.compress(weights, 9)).decode()
    entries = [
        f'    "{name}": """\n{textwrap.fill(text, 96)}\n""",\n'
        for name, text in sorted((n, "".join(t.split())) for n, t in nets.items())
    ]
    heading = (
        '"""The value nets\' weights, compressed. `tools/train.py` writes this file."""'
    )
    WEIGHTS.write_text(f"{heading}\n\nWEIGHTS = {{\n{''.join(entries)}}}\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("nets", nargs="*", help='such as "fives, two" (default: all)')
    chosen = parser.parse_args().nets
    kernel = load_kernel()
    games = games_by_net()
    if unknown := set(chosen) - set(games):
        parser.error(f"no net is called {unknown.pop()!r}; there are {[*games]}")
    for name in chosen or games:
        save(name, train(kernel, name, games[name], STEPS.get(name, USUAL_STEPS)))


if __name__ == "__main__":
    main()
