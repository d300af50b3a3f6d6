import pytest

from fiveup import (
    Rules,
    RulesError,
    points_for_count,
    points_for_pips,
    settle_hand,
)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: points_for_count(-5), "^count must"),
        (lambda: points_for_pips("7"), "^pips must"),
        (lambda: settle_hand([1, 2, 3], Rules()), "^pips must have 2 entries"),
        (lambda: settle_hand(12), "^pips must be a list"),
        (lambda: settle_hand([1, -2]), "^seat 1's pips must"),
        (lambda: settle_hand([1, 169]), "from 0 to 168"),
        (lambda: settle_hand([1, 2], went_out=0), "seat 0 went out"),
        (lambda: settle_hand([1, 2], went_out=2), "^went_out must"),
    ],
)
def test_bad_values(call, cause):
    with pytest.raises(RulesError, match=cause):
        call()
