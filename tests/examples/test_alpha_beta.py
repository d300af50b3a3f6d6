import runpy

from helpers import ROOT

from fiveup.arena import play_match
from fiveup.bots import GreedyBot


def test_it_gains_more_than_a_greedy_player():
    bot = runpy.run_path(str(ROOT / "examples/alpha_beta.py"))["AlphaBeta"]
    assert play_match([bot, GreedyBot], games=6, seed=1).margins[0] > 0
