import pickle

import attrs
import pytest
from helpers import refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    OpenClaim,
    RecordError,
    Rules,
    RulesError,
    load,
    testing,
)
from fiveup.events import HandEnded, Played
from fiveup.scoresheet import Scoresheet


@given(testing.games(max_steps=400), st.booleans())
def test_a_sheet_fed_a_games_counts_ends_as_that_game(game, every_count):
    rules = game.rules
    sheet = Scoresheet.new(game.rules)
    states = {state.seq - state.is_over: state for state in game.table.history()}
    for event in game.events():
        if isinstance(event, HandEnded):
            sheet = sheet.end_hand(event.result.pips, event.result.went_out)
        elif isinstance(event, Played) and (
            every_count or rules.out_bonus or event.points
        ):
            capicu = "capicu" in states[event.seq].explain().causes
            sheet = sheet.count(rules.team_of(event.seat), event.count, capicu=capicu)
            left = states[event.seq].hand_sizes
            needed = (
                left[event.seat % 2 :: 2]
                if rules.both_go_out and rules.partners
                else [left[event.seat]]
            )
            if (
                states[event.seq].is_over
                and rules.out_bonus
                and not (capicu or any(needed))
            ):
                pips = [sum(tile.pips for tile in hand) for hand in game.hands]
                sheet = sheet.end_hand(pips, event.seat)
    assert (sheet.scores, sheet.winner) == (game.scores, game.winner)
    assert load(sheet.to_json()) == pickle.loads(pickle.dumps(sheet)) == sheet


def test_the_out_bonus_and_the_last_count_are_one_gain():
    sheet = Scoresheet.new(Rules.fives_and_threes(), scores=(58, 0))
    early = sheet.count(0, 9)
    assert early.winner == 0
    ended = early.end_hand([0, None], went_out=0)
    assert (ended.scores, ended.winner, ended.undo()) == ((58, 0), None, early)
    assert sheet.count(0, 6).end_hand([0, None], went_out=0).winner == 0
    assert sheet.count(0, 6, went_out=True).winner == 0
    assert sheet.count(1, 6).end_hand([0, None], went_out=0).scores == (59, 2)
    missed = sheet.count(0, 6, called=False)
    assert (sheet.open_claim, missed.open_claim) == (None, OpenClaim(0, 2, (1,)))
    assert refusal(missed.end_hand, [0, 4], 0).reason == "claim_open"
    assert missed.claim(1).end_hand([0, 4], 0).scores == (58, 3)


def test_a_sheets_rows_and_its_table():
    sheet = Scoresheet.new(
        Rules.five_up(4), scores=(10, 0), names=["Ana", "Bo", "李", "Di"]
    )
    sheet = sheet.count(0, 15).count(1, 10, called=False).claim(0)
    sheet = (
        sheet.end_hand([None, 6, None, 7], went_out=0)
        .adjust(1, -2, "misplay")
        .count(1, 20)
    )
    assert [attrs.astuple(row, recurse=False)[:5] for row in sheet.rows] == [
        (1, (5, 0), (3, 0), (0, -2), (18, -2)),
        (2, (0, 4), (0, 0), (0, 0), (18, 2)),
    ]
    assert str(sheet).splitlines() == [
        "      Ana and 李                  Bo and Di",
        "Hand  Play  Bonus  Adjust  Total  Play  Bonus  Adjust  Total",
        "From                          10                           0",
        "   1     5      3       0     18     0      0      -2     -2",
        "   2     0      0       0     18     4      0       0      2",
    ]
    assert sheet.rows[0].result.uncounted == (2,)
    assert "Ana and 李 18" in sheet._repr_svg_()


def test_what_a_sheet_refuses():
    sheet = Scoresheet.new()
    out = sheet.count(0, 7, went_out=True)
    reasons = [
        refusal(*call).reason
        for call in [
            (sheet.undo,),
            (sheet.next_hand,),
            (sheet.claim, 1),
            (out.count, 1, 5),
            (sheet.count(0, 5, called=False).claim, 0),
            (sheet.resign(0).end_hand, [0, 5], 0),
        ]
    ]
    assert reasons == [
        "nothing_to_undo",
        "hand_not_over",
        "nothing_to_claim",
        "hand_over",
        "not_your_claim",
        "game_over",
    ]
    for call, cause in [
        (lambda: sheet.count(2, 5), "team"),
        (lambda: sheet.count(0, 500), "no layout counts"),
        (lambda: sheet.end_hand([100, 100]), "28 tiles hold 168 at most"),
        (lambda: sheet.end_hand([0, None], 0), "pips"),
        (lambda: out.end_hand([5, 0], 1), "seat 0 went out"),
    ]:
        with pytest.raises(RulesError, match=cause):
            call()
    record = sheet.count(0, 5).count(1, 5).to_dict()
    record["hands"][0]["moves"][1]["team"] = 3
    with pytest.raises(RecordError, match="hand 1, move 2: team"):
        Scoresheet.from_dict(record)
