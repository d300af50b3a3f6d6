from helpers import dealt

from fiveup import Play
from fiveup.bots import GreedyBot, RandomBot


def test_random_plays_everything():
    bot, view = RandomBot(seed=1), dealt("6-6 1-0 2-0", "1-1 2-2 3-3").view(0)
    assert {bot.choose(view) for _ in range(50)} == set(view.legal_moves())


def test_greedy_takes_points_and_then_weight():
    assert GreedyBot().choose(dealt("6-6 3-2", "1-0 0-0").view(0)) == Play("3-2")
    assert GreedyBot().choose(dealt("6-0 5-4", "1-0 0-0").view(0)) == Play("5-4")
    too_many = dealt("5-5 3-2", "1-0 0-0", finish="exact", scores=(60, 0))
    assert GreedyBot().choose(too_many.view(0)) == Play("3-2")
