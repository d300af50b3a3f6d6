import pytest
from hypothesis import given

from fiveup import Rules, RulesError, load, testing
from fiveup.scoresheet import Scoresheet


@pytest.mark.parametrize(
    ("rules", "count", "most"),
    [
        (Rules.fives_and_threes(), 30, 22),
        (Rules.block(), 21, 22),
        (Rules.all_fives(), 55, 36),
        (Rules(), 500, 96),
    ],
)
def test_a_count_that_no_layout_has_is_refused(rules, count, most):
    with pytest.raises(RulesError, match="no layout counts") as caught:
        Scoresheet.new(rules).count(0, count)
    assert (caught.value.reason, caught.value.maximum) == ("impossible_count", most)


@given(testing.layouts())
def test_the_count_of_any_layout_is_accepted(layout):
    sheet = Scoresheet.new(layout.rules).count(0, layout.count)
    assert sheet.to_dict()["hands"][0]["moves"] == [{"team": 0, "count": layout.count}]


@pytest.mark.parametrize(
    ("rules", "pips", "seats", "most"),
    [
        (Rules.block(), [0, 150], (1,), 69),
        (Rules.block(3), [0, 50, 45], (1, 2), 92),
        (Rules(), [0, 162], (1,), 160),
    ],
)
def test_pips_that_no_hands_hold_are_refused(rules, pips, seats, most):
    with pytest.raises(RulesError, match=f"hold {most} at most") as caught:
        Scoresheet.new(rules).end_hand(pips, 0)
    assert (caught.value.seats, caught.value.maximum) == (seats, most)


def test_what_1_1_0_took_on_a_sheet_still_opens():
    record = Scoresheet.new(Rules.block()).to_dict()
    moves = [{"team": 0, "points": 0, "note": "x" * 20_000}] * 101
    moves += [{"team": 0, "count": 30}, {"pips": [0, 110], "went_out": 0}]
    record["hands"] = [{"moves": moves, "scores": [110, 0]}]
    sheet = Scoresheet.from_dict(record)
    assert (sheet.winner, load(sheet.to_json()).to_dict()) == (0, record)
