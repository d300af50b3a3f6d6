import pytest
from helpers import house

from fiveup import (
    Rules,
    Table,
    points_for_pips,
    settle_hand,
)


@pytest.mark.parametrize(
    ("options", "pips", "points"),
    [
        ({}, [4, 4, 23], (2, 2, 0)),
        ({"points_per_five": 5}, [4, 4, 23], (10, 10, 0)),
        ({"points_per_five": 5, "rounding": "none"}, [4, 4, 23], (11, 11, 0)),
        ({"settlement": "difference"}, [14, 23, 14], (1, 0, 1)),
        ({"settlement": "each", "partners": False}, [2, 2, 3, 3], (1, 1, 0, 0)),
        ({"settlement": "pooled", "partners": False}, [2, 2, 3, 3], (0, 0, 0, 0)),
        ({}, [9, 9, 9], (0, 0, 0)),
    ],
)
def test_a_split_block(options, pips, points):
    result = settle_hand(pips, Rules(players=len(pips), tied_block="split", **options))
    assert (result.winner, result.points) == (None, points)
    terms = result.explain().terms
    assert [term.team for term in terms] == [
        team for team, left in enumerate(pips) if left == min(pips) < max(pips)
    ]


def test_a_bonus_of_one_point_can_be_dropped():
    table = Table.new(house(hand_size=1, opening_score=2)).apply("6-5")
    assert table.settle([0, 5]).scores == (0, 0)


def test_a_difference_below_zero_is_nothing():
    rules = Rules(players=4, settlement="difference", rounding="none")
    assert settle_hand([0, 3, 20, 4], rules, went_out=0).points == (0, 0)


def test_rounding():
    assert [points_for_pips(n) for n in range(14)] == [0] * 3 + [1] * 5 + [2] * 5 + [3]
    assert [points_for_pips(n, Rules(rounding="down")) for n in range(11)] == [
        0
    ] * 5 + [1] * 5 + [2]
    assert points_for_pips(13, Rules.all_fives()) == 15


@pytest.mark.parametrize(
    ("pips", "out", "options", "winner", "points"),
    [
        ((6, 7), None, {}, 0, (1, 0)),
        ((7, 7), None, {}, None, (0, 0)),
        ((9, 9, 4), None, {}, 2, (0, 0, 4)),
        ((4, 9, 4), None, {}, None, (0, 0, 0)),
        ((0, 0), 1, {}, 1, (0, 0)),
        ((0, 3, 3), 0, {}, 0, (1, 0, 0)),
        ((0, 3, 3), 0, {"settlement": "each"}, 0, (2, 0, 0)),
        ((30, 4, 0, 4), 2, {}, 0, (2, 0)),
        ((1, 5, 12, 5), None, {}, 1, (0, 3)),
        ((30, 4, 0, 4), 2, {"settlement": "difference"}, 0, (0, 0)),
        ((4, 17), None, {"settlement": "difference"}, 0, (3, 0)),
        ((3, 4, 0, 4), 2, {"settlement": "lose_own"}, 0, (-1, -2)),
        ((8, 8), None, {"settlement": "lose_own"}, None, (-2, -2)),
        ((0, 168), 0, {"finish": "exact", "target": 2}, 0, (34, 0)),
    ],
)
def test_who_wins_and_what_it_pays(pips, out, options, winner, points):
    result = settle_hand(pips, Rules(players=len(pips), **options), went_out=out)
    assert (result.winner, result.points, result.went_out, result.pips) == (
        winner,
        points,
        out,
        pips,
    )
    assert result.ending == ("blocked" if out is None else "went_out")
