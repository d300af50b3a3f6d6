import pytest

from fiveup import Game, RulesError


def test_the_limits_of_a_seed_and_of_starting_scores():
    most = 2**30 - 1
    assert Game.new(seed=2**1024 - 1, scores=(-most, 0)).scores == (-most, 0)
    with pytest.raises(RulesError, match="1,024 bits"):
        Game.new(seed=2**1024)
    with pytest.raises(RulesError, match="a score"):
        Game.new(scores=(-most - 1, 0))
