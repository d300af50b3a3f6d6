import runpy

from helpers import ROOT

from fiveup.arena import play_match
from fiveup.bots import RandomBot


def test_it_beats_a_random_player():
    bot = runpy.run_path(str(ROOT / "examples/ismcts.py"))["Ismcts"]
    assert play_match([bot, RandomBot(1)], games=4, seed=1).wins[0] >= 3
