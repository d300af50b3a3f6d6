"""Uncalled plays, claims, adjustments, resigning, and the score sheet."""

import pickle

import attrs
import pytest
from helpers import dealt, house, played, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    Game,
    OpenClaim,
    RecordError,
    Rules,
    RulesError,
    Table,
    load,
    svg,
    testing,
)
from fiveup.arena import play_turn
from fiveup.bots import GreedyBot
from fiveup.events import HandEnded, Played, Resigned
from fiveup.scoresheet import Scoresheet

BOTH = pytest.mark.parametrize(
    "kind", [lambda game: game, lambda game: game.table], ids=["game", "table"]
)


@BOTH
def test_an_uncalled_play_can_be_claimed_until_the_next_move(kind):
    start = kind(dealt("6-4 1-1", "6-1 2-2"))
    missed = start.apply("6-4", called=False)
    assert (missed.scores, missed.open_claim) == ((0, 0), OpenClaim(0, 2, (1,)))
    assert "2 was not called" in str(missed.explain())
    claimed = missed.claim(1)
    assert (claimed.scores, claimed.turn, claimed.undo(), missed.undo()) == (
        (0, 2),
        1,
        missed,
        start,
    )
    assert missed.adjust(0, -1).claim(1).scores == (-1, 2)
    assert list(map(str, claimed.events(1))) == [
        "Seat 0 plays 6-4 for a count of 10, but does not call its 2 points.",
        "Muggins! Team 1 claims 2 points (scores 0, 2).",
    ]
    for closed in start, claimed, missed.claim(None), missed.apply("6-1"):
        assert (closed.open_claim, refusal(closed.claim, 1).reason) == (
            None,
            "nothing_to_claim",
        )


@BOTH
def test_a_server_can_check_a_claim(kind):
    missed = kind(dealt("6-4 1-1", "6-1 2-2", "0-0 1-0")).apply("6-4", called=False)
    for team, seat in (0, None), (1, 2), (None, 0):
        assert refusal(missed.claim, team, seat).reason == "not_your_claim"
    assert refusal(missed.claim, 1, 1, seq=1).reason == "stale"
    assert refusal(missed.apply, "6-1", seq=1).reason == "stale"
    assert missed.claim(2, 2, seq=2).scores == (0, 0, 2)
    with pytest.raises(RulesError, match="called must be"):
        missed.undo().apply("6-4", called="no")


def test_a_play_that_would_have_made_nothing_is_ordinary():
    for game, move in (
        (dealt("6-5", "1-1"), "6-5"),
        (dealt("6-4", "1-1", finish="exact", scores=(60, 0)), "6-4"),
    ):
        assert game.apply(move, called=False) == game.apply(move)
        assert game.apply(move, called=False).to_dict()["version"] == 1


def test_an_uncalled_last_tile_holds_up_the_settlement():
    missed = dealt("6-4", "6-6", out_bonus=1).apply("6-4", called=False)
    assert (missed.hand_result, missed.legal_moves(), missed.table.needs_settling) == (
        None,
        (),
        False,
    )
    for action in (
        missed.next_hand,
        lambda: missed.apply("6-6"),
        lambda: missed.table.settle([0, 12]),
    ):
        assert refusal(action).reason == "claim_open"
    assert (missed.claim(1).scores, missed.claim(None).scores) == ((2, 3), (2, 0))
    assert missed.claim(1).undo() == missed
    assert missed.table.claim(1).settle([0, "6-6"]) == missed.claim(1).table


@pytest.mark.parametrize("hand", ["6-4", "6-4 0-0"])
def test_missed_points_that_would_have_won_the_game(hand):
    game = dealt(hand, "6-6 1-0"[: len(hand)], finish="at_once", scores=(59, 60))
    missed = game.apply("6-4", called=False)
    assert (game.apply("6-4").winner, missed.winner) == (0, None)
    assert (missed.claim(1).winner, missed.claim(1).hand_result) == (1, None)


def test_a_claim_is_a_gain_of_the_claimants_own():
    missed = Table.new(house(opening_score=3), scores=(1, 0)).apply("6-4", called=False)
    assert missed.claim(1).scores == (1, 0)
    assert "dropped" in str(missed.claim(1).events()[-1])


@pytest.mark.parametrize(
    ("scores", "seat", "winner"),
    [
        ((9, 0), 0, 1),
        ((9, 0), 3, 0),
        ((3, 9, 5), 1, 2),
        ((4, 4, 4), 2, 0),
        ((4, 9, 4, 1), 1, 2),
        ((4, 9, 4, 1), 3, 1),
    ],
)
def test_resigning(scores, seat, winner):
    rules = Rules(
        players=4 if len(scores) == 2 else len(scores), partners=len(scores) == 2
    )
    game = Game.new(rules, 1, scores=scores)
    for start in game, game.table, Scoresheet.new(rules, scores=scores):
        ended = start.resign(seat, "out of time")
        assert (ended.winner, ended.scores, ended.undo()) == (winner, scores, start)
        assert refusal(ended.resign, seat).reason == "game_over"
    ended = game.resign(seat, "out of time")
    assert (ended.hand_result, ended.legal_moves()) == (None, ())
    assert ended.events()[-2] == Resigned(2, seat, "out of time")
    assert refusal(game.resign, seat, seq=2).reason == "stale"


def test_a_bot_plays_on_after_an_uncalled_play_and_an_adjustment():
    game = dealt("6-4 1-1", "6-1 2-2").apply("6-4", called=False).adjust(0, 3)
    assert play_turn(game, GreedyBot()).scores == (3, 1)


@given(testing.games(max_steps=400), st.booleans())
def test_a_sheet_fed_a_games_counts_ends_as_that_game(game, every_count):
    rules, sheet = game.rules, Scoresheet.new(game.rules)
    states = {state.seq - state.is_over: state for state in game.table.history()}
    for event in game.events():
        if isinstance(event, HandEnded):
            sheet = sheet.end_hand(event.result.pips, event.result.went_out)
        elif isinstance(event, Played) and (
            every_count or rules.out_bonus or event.points
        ):
            sheet = sheet.count(rules.team_of(event.seat), event.count)
            left = states[event.seq].hand_sizes
            needed = (
                left[event.seat % 2 :: 2]
                if rules.both_go_out and rules.partners
                else [left[event.seat]]
            )
            if states[event.seq].is_over and rules.out_bonus and not any(needed):
                sheet = sheet.end_hand([0] * rules.players, event.seat)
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


def test_the_board_draws_the_same_from_a_table_and_its_sheet():
    table = played(Rules(), 1, limit=70).table
    assert svg.board(table) == svg.board(table.scoresheet())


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
        (lambda: sheet.count(0, 500), "a count"),
        (lambda: sheet.end_hand([100, 100]), "the set has 168"),
        (lambda: sheet.end_hand([0, None], 0), "pips"),
        (lambda: out.end_hand([5, 0], 1), "team 0 went out"),
    ]:
        with pytest.raises(RulesError, match=cause):
            call()
    record = sheet.count(0, 5).count(1, 5).to_dict()
    record["hands"][0]["moves"][1]["team"] = 3
    with pytest.raises(RecordError, match="hand 1, move 2: team"):
        Scoresheet.from_dict(record)
