import functools

import pytest
from helpers import OUT, SOON_OUT, house

from fiveup import Rules, RulesError, Table

ONE_LEFT = Table.new(house(hand_size=1)).apply("5-4")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (" 8 ", 8),
        ("05", 5),
        ("1 Pip", 1),
        ("64", "6-4"),
        ("46", "6-4"),
        ("00", "0-0"),
        ("\uff16\uff14", "6-4"),
    ],
)
def test_digits_that_can_be_read_in_one_way_are(text, meant):
    assert ONE_LEFT.settle(["0", text]) == ONE_LEFT.settle([0, meant])
    assert OUT.settle(["00", "11"]) == OUT.settle([0, 11])


@pytest.mark.parametrize(
    ("text", "tile", "missed_draws"),
    [
        ("12", "2-1", False),
        ("11", "1-1", False),
        ("10", "1-0", False),
        ("64", "6-4", True),
    ],
)
def test_two_digits_that_could_be_a_tile_or_a_total_are_refused(
    text, tile, missed_draws
):
    settled = ONE_LEFT.settle([0, 4])
    for enter in ONE_LEFT.settle, functools.partial(settled.correct, 3):
        with pytest.raises(RulesError, match=f"'{tile}' .* '{text} pips'") as caught:
            enter([0, text], missed_draws=missed_draws)
        assert (caught.value.reason, caught.value.seats) == ("ambiguous", (1,))
        for clear in tile, int(text), f"{text} pips":
            assert enter([0, clear], missed_draws=missed_draws).hand_result


@pytest.mark.parametrize("wrong", [99, "5-4"])
def test_two_digits_are_not_blamed_for_another_seats_mistake(wrong):
    table = Table.new(house(players=3, hand_size=1)).apply("5-4")
    with pytest.raises(RulesError) as caught:
        table.settle([0, "64", wrong])
    assert caught.value.seats == (2,)


def test_the_tiles_of_another_seat_may_settle_what_two_digits_mean():
    table = Table.new(house(players=3, hand_size=1)).apply("5-4")
    assert table.settle([0, "12", "6-6"]) == table.settle([0, "2-1", "6-6"])
    assert table.settle([0, "12", "2-1"]) == table.settle([0, 12, "2-1"])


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
        ([0, None], "pips count, so give them"),
        ("05", "must be a list"),
    ],
)
def test_impossible_leftovers(left, cause):
    with pytest.raises(RulesError, match=cause):
        SOON_OUT.settle(left)


@pytest.mark.parametrize("typed", ["11,", "11 # late", "11;\n"])
def test_a_separator_or_a_comment_does_not_make_two_digits_a_tile(typed):
    table = Table.new(Rules(hand_size=1)).apply("6-6")
    with pytest.raises(RulesError, match="could be the tile 1-1 or 11 pips"):
        table.settle([0, typed])
