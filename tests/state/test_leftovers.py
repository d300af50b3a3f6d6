import warnings

import pytest
from helpers import OUT, SOON_OUT, house

from fiveup import RulesError, Table


def test_digits_as_text():
    one = Table.new(house(hand_size=1)).apply("6-4")
    with warnings.catch_warnings(action="error"):
        assert one.settle(["0", " 8 "]) == one.settle([0, 8])
        assert one.settle([0, "65"]) == one.settle([0, "6-5"])
        assert OUT.settle([0, "11"]) == OUT.settle([0, 11])
    with pytest.warns(UserWarning, match="read as the tile 1-1") as caught:
        assert one.settle([0, "11"]) == one.settle([0, "1-1"])
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("left", "cause"),
    [
        ([0, 24], "allow 1 to 23"),
        ([3, 5], "must be 0"),
        ([0], "2 entries"),
        ([0, -1], "whole number"),
        ([0, "6-6"], "holds 2 tiles"),
        ([0, "6-6 5-5"], "cannot hold 5-5"),
        ([0, "6-6 6-6"], "cannot hold 6-6"),
        ([0, None], "whole number"),
        ("05", "must be a list"),
    ],
)
def test_impossible_leftovers(left, cause):
    with pytest.raises(RulesError, match=cause):
        SOON_OUT.settle(left)
