from operator import methodcaller

import pytest
from helpers import SCHEMA

from fiveup import FiveUpError, IllegalMoveError, Rules, RulesError, Table, load
from fiveup.scoresheet import Scoresheet


@pytest.mark.parametrize("pips", [[None, None], [None, 5]])
def test_a_block_whose_pips_pay_nothing_needs_none(pips):
    start = Scoresheet.new(Rules.fives_and_threes())
    sheet = start.end_hand(pips)
    assert (start.pips_needed(), sheet.rows[0].result.winner) == ((), None)
    assert "tie" not in str(sheet.rows[0].result.explain())
    assert load(sheet.to_json()) == sheet
    SCHEMA.validate(sheet.to_dict())


@pytest.mark.parametrize(
    ("score", "count", "called", "then", "reason"),
    [
        (55, 9, True, methodcaller("adjust", 0, 3), "out_of_range"),
        (57, 9, True, methodcaller("adjust", 0, -5), "game_over"),
        (59, 6, False, methodcaller("claim", 1), "nothing_to_claim"),
        (0, 4, False, methodcaller("adjust", 1, 1), "claim_open"),
    ],
)
def test_what_follows_the_last_tile_is_checked_again(
    score, count, called, then, reason
):
    start = Scoresheet.new(Rules.fives_and_threes(), scores=(score, 40))
    for went_out in True, False:
        sheet = start.count(0, count, called=called, went_out=went_out)
        with pytest.raises(FiveUpError) as caught:
            then(sheet).end_hand([0, 5], went_out=0)
        assert caught.value.reason == reason
    assert "say that it went out" in str(caught.value)


def test_what_still_fits_after_the_last_tile_is_kept():
    sheet = Scoresheet.new(Rules.fives_and_threes(), scores=(55, 40)).count(0, 9)
    ended = sheet.adjust(0, 2).end_hand([0, 5], went_out=0)
    assert (ended.scores, ended.winner) == ((61, 40), 0)


def test_a_hands_end_that_won_the_game_is_undone_not_adjusted():
    sheet = Scoresheet.new(Rules.block(), scores=(50, 0)).end_hand([0, 60], 0)
    with pytest.raises(IllegalMoveError, match="undo it and enter it again"):
        sheet.adjust(0, -20)


@pytest.mark.parametrize("state", [Scoresheet.new(), Table.new()])
def test_the_limits_on_notes_and_adjustments(state):
    for enter in (
        lambda note: state.adjust(0, 1, note),
        lambda note: state.resign(0, note),
    ):
        assert enter("x" * 10_000) != state
        with pytest.raises(RulesError, match="10000 characters"):
            enter("x" * 5_000_000)
    for _ in range(100):
        state = state.adjust(0, 0)
    with pytest.raises(RulesError, match="at most 100"):
        state.adjust(0, 0)


def test_a_sheet_is_told_of_a_capicu_with_the_count_or_at_the_end():
    start = Scoresheet.new(Rules(capicu_bonus=4, opening_score=5))
    for sheet in (
        start.count(0, 10, capicu=True).end_hand([0, 0], 0),
        start.count(0, 10).end_hand([0, 0], 0, capicu=True),
        start.count(0, 10, went_out=True).end_hand([0, 0], 0, capicu=True),
        start.count(0, 10, capicu=True).end_hand([0, 0], 0, capicu=True),
    ):
        assert (sheet.scores, load(sheet.to_json())) == ((6, 0), sheet)
    assert start.end_hand([0, 0], 0, capicu=True).scores == (
        0,
        0,
    )  # too little to get in
    with pytest.raises(RulesError, match="who went out"):
        start.end_hand([3, 4], capicu=True)


@pytest.mark.parametrize("rules", [Rules(), Rules.fives_and_threes()], ids=str)
def test_a_team_is_going_out_only_until_the_hand_is_ended(rules):
    sheet = Scoresheet.new(rules).count(1, 15)
    marked = sheet.count(0, 15, went_out=True)
    assert (sheet.team_going_out, marked.team_going_out) == (None, 0)
    for before in sheet.count(0, 15), marked:
        assert before.end_hand([0, 12], went_out=0).team_going_out is None


def test_the_pips_may_be_an_iterator():
    sheet = Scoresheet.new()
    assert sheet.end_hand(iter([0, 12]), 0) == sheet.end_hand([0, 12], 0)
    assert sheet.end_hand(map(int, ["3", "14"])) == sheet.end_hand([3, 14])
