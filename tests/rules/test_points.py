import attrs
import pytest
from hypothesis import given

from fiveup import (
    NotationError,
    Rules,
    RulesError,
    Tile,
    points_for_count,
    points_for_pips,
    settle_hand,
    testing,
)
from fiveup.events import HandEnded
from fiveup.scoresheet import Scoresheet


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


def on_a_sheet(pips, rules=None, **options):
    sheet = Scoresheet.new(rules or Rules(players=len(pips)))
    return sheet.end_hand(pips, **options).rows[0].result


with_and_without_a_sheet = pytest.mark.parametrize("settle", [settle_hand, on_a_sheet])


@with_and_without_a_sheet
def test_who_went_out_is_never_assumed(settle):
    for pips, seats in ([0, 6, 20, 7], (0,)), ([None, 0], (1,)), ([0, 0, 5], (0, 1)):
        with pytest.raises(RulesError, match=f"went_out={seats[0]} if") as caught:
            settle(pips)
        assert (caught.value.reason, caught.value.seats) == ("ambiguous", seats)
    assert settle([0, 6, 20, 7], went_out=0).points == (3, 0)
    assert settle([0, 6, 20, 7], went_out=None).points == (0, 4)
    assert settle([1, 6, 20, 7]).points == (0, 4)


BOTH = Rules(players=4, both_go_out=True)


@with_and_without_a_sheet
@pytest.mark.parametrize(
    ("pips", "rules", "went_out", "seats"),
    [
        ([0, 0, 20, 7], None, None, (0, 1)),
        ([160, 160], None, None, (0, 1)),
        ([1, 1], None, None, (0, 1)),
        ([0, 2, 2, 2], None, 0, (1, 2, 3)),
        ([0, 0, None, 0], None, 0, (1, 3)),
        ([0, 0, 0, 0], BOTH, None, (2, 3)),
        ([45, 45, 45, 34], Rules.block(4, hand_size=7), None, (0, 1, 2, 3)),
    ],
)
def test_totals_that_no_tiles_make_are_refused(settle, pips, rules, went_out, seats):
    with pytest.raises(RulesError, match="cannot have") as caught:
        settle(pips, rules, went_out=went_out)
    assert (caught.value.reason, caught.value.seats) == ("impossible_pips", seats)


@with_and_without_a_sheet
@pytest.mark.parametrize(
    ("pips", "rules", "went_out"),
    [
        ([0, 0], None, 0),
        ([0, 0, None, 1], None, 0),
        ([2, 2, 1, 0], None, None),
        ([0, 0, 0, 7], BOTH, None),
        ([0, 0, 0, 0], BOTH, 2),
    ],
)
def test_the_least_that_seats_can_hold_is_taken(settle, pips, rules, went_out):
    assert settle(pips, rules, went_out=went_out).went_out == went_out


@given(testing.games())
def test_what_any_game_leaves_is_taken(game):
    for event in game.events():
        if isinstance(event, HandEnded):
            result = event.result
            again = settle_hand(result.pips, game.rules, went_out=result.went_out)
            assert again.winner == result.winner


@with_and_without_a_sheet
def test_pips_that_are_missing_may_mean_that_a_seat_went_out(settle):
    with pytest.raises(RulesError, match="or say who went out") as caught:
        settle([None, 6, None, 7])
    assert (caught.value.reason, caught.value.seats) == ("pips_needed", (0,))


@with_and_without_a_sheet
@pytest.mark.parametrize(
    ("left", "rules", "went_out", "totals"),
    [
        (["", "6-4 1-1"], None, 0, [0, 12]),
        ([[(6, 4), "1-1"], []], None, 1, [12, 0]),
        (["0-0", "6-4"], None, None, [0, 10]),
        (["", 0], None, 0, [0, 0]),
        (["17", "12 pips", "", {Tile(6, 4)}], None, 2, [17, 12, 0, 10]),
        ([None, "6-4", "", 7], None, 2, [None, 10, 0, 7]),
        (["", "6-4", "2-1", "1-1"], BOTH, None, [0, 10, 3, 2]),
    ],
)
def test_tiles_will_do_for_a_total(settle, left, rules, went_out, totals):
    result = attrs.evolve(settle(left, rules), tiles=None)
    assert result == settle(totals, rules, went_out=went_out)


@with_and_without_a_sheet
@pytest.mark.parametrize("rules", [BOTH, Rules(players=4)])
def test_if_two_partners_have_no_tiles_it_asks_who_went_out(settle, rules):
    left = ["", "6-4", "", "1-1"]
    with pytest.raises(RulesError, match="went_out=0 or went_out=2") as caught:
        settle(left, rules)
    assert (caught.value.reason, caught.value.seats) == ("ambiguous", (0, 2))
    result = settle(left, rules, went_out=2)
    assert (result.went_out, result.points) == (2, (2, 0))


@with_and_without_a_sheet
@pytest.mark.parametrize(
    ("left", "rules", "went_out", "cause"),
    [
        (["", "6-4 4-6"], None, ..., "seat 1 cannot hold 6-4: it is given twice"),
        (["6-4", "1-1", "4-6"], None, ..., "seat 2 cannot hold 6-4"),
        (["", "1-0", 1], None, ..., "seat 2 cannot have 1 pip: no choice"),
        (["", ""], None, ..., "only one team can go out"),
        (["", "12, # late"], None, ..., "could be the tile 2-1 or 12 pips"),
        (["0-0", 0], None, None, "seat 1 cannot have 0 pips"),
        (["", "12"], None, ..., "could be the tile 2-1 or 12 pips"),
        (["0-0", "6-4"], None, 0, "went out, so it cannot hold 0-0"),
        (["", "6-4"], None, None, "seat 0 has no tiles, but"),
        (["", "", "6-4"], None, 0, "seat 1 has no tiles, but"),
        (["", "6-4", "", "1-1"], Rules.block(4), 0, "seat 2 has no tiles, but"),
        (["", "6-4", "", "1-1"], BOTH, None, "seat 0 has no tiles, but"),
        (
            ["", "6-4", None, 2],
            Rules.fives_and_threes(4),
            ...,
            "say how the hand ended",
        ),
        (["", Tile(6, 4)], None, ..., "must be a list, not one Tile"),
    ],
)
def test_tiles_that_cannot_be_left_are_refused(settle, left, rules, went_out, cause):
    with pytest.raises(RulesError, match=cause):
        settle(left, rules, went_out=went_out)


@given(testing.games())
def test_a_games_hands_pay_what_the_game_paid(game):
    for ended in game.history():
        if result := ended.hand_result:
            is_clear = result.went_out is None or ended.hands.count(()) == 1
            told = {} if is_clear else {"went_out": result.went_out}
            again = settle_hand(ended.hands, ended.rules, **told)
            if result.explain().dropped:  # for which it would need the scores
                again = attrs.evolve(again, points=result.points)
            assert again == result


@with_and_without_a_sheet
def test_a_total_after_the_tiles_is_not_taken_for_another(settle):
    for tiles in "6-4 1-1 12", "6-4 (10)":
        with pytest.raises(NotationError, match="could be the total"):
            settle(["", tiles])
    assert settle(["", "64 11 12"]).pips == (0, 15)
    assert settle(["", "17, # counted twice"]).pips == (0, 17)


def test_a_sheets_refusals_use_its_names():
    sheet = Scoresheet.new(names=["Ana", "Bo"])
    for left, went_out in (["", None], 0), (["6-4", 3], 1), (["", "6-4 6-4"], 0):
        with pytest.raises(RulesError, match=r"^Bo"):
            sheet.end_hand(left, went_out)
