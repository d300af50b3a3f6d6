import runpy
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT

PATH = ROOT / "examples/self_play.py"
EXAMPLE = runpy.run_path(str(PATH))


def test_it_trains_a_bot_and_plays_a_match():
    command = [sys.executable, PATH, "--rounds", "2", "--games", "4"]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert lines[0].startswith("128 hands of self-play")
    assert [line.split()[0] for line in lines[1:]] == ["PolicyBot", "GreedyBot"]


@pytest.mark.slow
def test_a_few_rounds_teach_it_to_take_points():
    bot = EXAMPLE["PolicyBot"](EXAMPLE["train"](rounds=12, seed=1))
    rows = np.zeros((2, len(bot.actor.weights[0])), np.float32)
    rows[1, -1] = 3
    without_points, with_points = bot.actor(rows)
    assert with_points > without_points + 0.1


def test_a_network_follows_its_pushes():
    rng = np.random.default_rng(1)
    network, rows = EXAMPLE["Network"](4, rng), np.eye(4, dtype=np.float32)
    wanted = np.array([1, -2, 0, 3])
    for _ in range(600):
        network.nudge(rows, wanted - network(rows), 0.003)
    assert network(rows) == pytest.approx(wanted, abs=0.1)
