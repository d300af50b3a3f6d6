import pytest
from helpers import after, dealt

from fiveup import (
    BonusTerm,
    Rules,
    RulesError,
    points_for_count,
    points_for_pips,
    settle_hand,
)


def test_points_for_a_count():
    assert [points_for_count(n) for n in (0, 4, 5, 6, 10, 35)] == [0, 0, 1, 0, 2, 7]
    assert points_for_count(35, Rules.muggins()) == 35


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
            "Seat 0 gains 3 for 13 pips (seat 1: 17, less its own 4), rounded to the nearest five.",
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
    assert settle_hand([0, 3, 9]).rules == Rules(players=3)


def test_a_dropped_bonus_is_explained():
    result = after(
        dealt("2-1", "6-6", finish="exact", scores=(60, 0)), "2-1"
    ).hand_result
    assert result.points == (0, 0)
    assert str(result.explain()).endswith("That would pass 61, so it is dropped.")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: points_for_count(-5), "^count must"),
        (lambda: points_for_pips("7"), "^pips must"),
        (lambda: settle_hand([1, 2, 3], Rules()), "^pips must have 2 entries"),
        (lambda: settle_hand(12), "^pips must be a list"),
        (lambda: settle_hand([1, -2]), "^a seat's pips must"),
        (lambda: settle_hand([1, 169]), "from 0 to 168"),
        (lambda: settle_hand([1, 2], went_out=0), "seat 0 went out"),
        (lambda: settle_hand([1, 2], went_out=2), "^went_out must"),
    ],
)
def test_bad_values(call, cause):
    with pytest.raises(RulesError, match=cause):
        call()
