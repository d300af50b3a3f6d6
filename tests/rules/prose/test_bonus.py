import pytest
from helpers import after, dealt

from fiveup import (
    BonusTerm,
    Rules,
    settle_hand,
)


@pytest.mark.parametrize(
    ("pips", "out", "options", "sentences"),
    [
        ((7, 7), None, {}, "Blocked, with pips 7 against 7: a tie for fewest, so nobody wins."),
        (
            (1, 5, 12, 5), None, {"rounding": "down"},
            "Blocked, with pips 13 against 10: team 1 has the fewest. "
            "Team 1 gains 2 for 13 pips (seats 0 and 2: 1 + 12), rounded to the lower five.",
        ),
        (
            (4, 17), None, {"settlement": "difference"},
            "Blocked, with pips 4 against 17: seat 0 has the fewest. "
            "Seat 0 gains 3 for 13 pips (seat 1: 17, less 4 held by seat 0), "
            "rounded to the nearest five.",
        ),
        (
            (0, 22, 20, 6), 0, {"settlement": "difference", "rounding": "none"},
            "Seat 0 goes out. Team 0 gains 8 for 8 pips "
            "(seats 1 and 3: 22 + 6, less 20 held by team 0), at a point for each pip.",
        ),
        (
            (0, 8), 0, {"settlement": "lose_own"},
            "Seat 0 goes out. Seat 0 loses 0 for 0 pips (seat 0), rounded to the nearest five. "
            "Seat 1 loses 2 for 8 pips (seat 1), rounded to the nearest five.",
        ),
    ],
)  # fmt: skip
def test_explanations(pips, out, options, sentences):
    result = settle_hand(pips, Rules(players=len(pips), **options), went_out=out)
    assert str(result.explain()) == sentences


def test_an_explanation_is_data():
    result = settle_hand([0, 3, 9], Rules.muggins(3), went_out=0)
    assert result.explain().terms == (
        BonusTerm(0, (1,), 3, 5),
        BonusTerm(0, (2,), 9, 10),
    )
    assert (
        repr(result)
        == "<HandResult went_out, winner=0, points=(15, 0, 0), pips=(0, 3, 9)>"
    )
    assert settle_hand([1, 3, 9]).rules == Rules(players=3)


def test_a_dropped_bonus_is_explained():
    result = after(
        dealt("2-1", "6-6", finish="exact", scores=(60, 0)), "2-1"
    ).hand_result
    assert result.points == (0, 0)
    assert str(result.explain()).endswith("That would pass 61, so it is dropped.")
