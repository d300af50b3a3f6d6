import attrs
from helpers import house

from fiveup import (
    Rules,
    points_for_count,
    points_for_pips,
)


def test_points():
    threes = Rules.fives_and_threes()
    counts = 0, 3, 5, 7, 9, 15, 18, 20
    assert [points_for_count(n, threes) for n in counts] == [0, 1, 1, 0, 3, 8, 6, 4]
    assert points_for_count(15, attrs.evolve(threes, points_per_five=5)) == 30
    assert [points_for_count(n, house(least_count=10)) for n in (5, 10)] == [0, 2]
    assert [points_for_pips(n, house(rounding="up")) for n in (0, 1, 5, 6)] == [
        0,
        1,
        1,
        2,
    ]
    assert points_for_pips(13, house(rounding="none", points_per_five=5)) == 13


def test_points_for_a_count():
    assert [points_for_count(n) for n in (0, 4, 5, 6, 10, 35)] == [0, 0, 1, 0, 2, 7]
    assert points_for_count(35, Rules.muggins()) == 35
