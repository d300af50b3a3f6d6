import statistics

import pytest

from fiveup.arena import MatchResult, play_match
from fiveup.bots import GreedyBot, RandomBot


def test_the_interval_and_the_table():
    result = MatchResult(("a", "bb"), (81, 180), 2)
    assert result.intervals[0] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert str(result).splitlines() == [
        "a    81 of 263   30.8%  (95% interval 25.5% to 36.6%)",
        "bb  180 of 263   68.4%  (95% interval 62.6% to 73.8%)",
        "2 games reached the cap on hands",
    ]


@pytest.mark.parametrize("teams", [2, 3])
def test_margins_and_kept_games(teams):
    bots = [GreedyBot(), *[RandomBot(seed=1)] * (teams - 1)]
    result = play_match(bots, games=12 * teams, seed=1, keep_games=True)
    sets = [[0, 0] for _ in range(12)]
    for n, game in enumerate(result.kept_games):
        own = game.scores[-n % teams]
        sets[n // teams][0] += own - (sum(game.scores) - own) / (teams - 1)
        sets[n // teams][1] += game.table.hand_number
    margin, hands = map(sum, zip(*sets, strict=True))
    mean = margin / hands
    reach = 2.201 * statistics.stdev(m - mean * h for m, h in sets) * 12**0.5 / hands
    assert result.margins[0] == pytest.approx(mean)
    assert sum(result.margins) == pytest.approx(0)
    assert result.margin_intervals[0] == pytest.approx(
        (mean - reach, mean + reach), abs=1e-3
    )
    assert result.wins[0] == sum(
        g.winner == -n % teams for n, g in enumerate(result.kept_games)
    )
    assert f"{mean:+.2f} points a hand" in str(result).splitlines()[0]


def test_equal_bots_have_no_margin_and_one_set_has_no_interval():
    result = play_match([GreedyBot] * 2, games=6, seed=1)
    assert (result.margin_intervals, result.kept_games) == (((0, 0), (0, 0)), ())
    assert play_match([GreedyBot] * 2, games=2).margin_intervals[0][1] == float("inf")
