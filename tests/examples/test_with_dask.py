import subprocess
import sys

import pytest
from helpers import ROOT

from fiveup.arena import play_match
from fiveup.bots import GreedyBot, RandomBot


def test_a_cluster_gets_the_result_of_one_process():
    pytest.importorskip("dask.distributed")
    command = [sys.executable, ROOT / "examples/with_dask.py"]
    alone = play_match([GreedyBot(), RandomBot(seed=1)], games=40, seed=1)
    assert subprocess.check_output(command, text=True, timeout=300) == f"{alone}\n"
