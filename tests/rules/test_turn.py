import pytest
from helpers import after, dealt, refusal, texts

from fiveup import (
    RulesError,
    Table,
    settle_hand,
)


def test_a_seat_with_no_tiles_is_skipped_and_need_not_pass():
    hands = "6-6 6-5", "0-0 1-0", "1-1 2-1", "2-2 2-0"
    game = after(
        dealt(*hands, both_go_out=True, draw_limit=0), "6-6 pass pass pass 6-5"
    )
    assert (game.hand_result, game.turn) == (None, 1)
    blocked = after(game, "pass pass pass")
    assert (blocked.hand_result.ending, blocked.hand_result.winner) == ("blocked", 0)
    assert blocked.undo().turn == 3
    with pytest.raises(RulesError, match="partner's pips"):
        settle_hand([0, 1, 2, 3], game.rules, went_out=0)


def test_a_draw_at_will_is_listed_last_and_is_no_renege():
    game = dealt("6-6 0-0", "6-1 6-2", front="3-3", draw_at_will=True, draw_limit=1)
    assert refusal(game.apply, "draw").reason == "must_play"
    assert texts(game.apply("6-6").legal_moves()) == ["6-1@6-6", "6-2@6-6", "draw"]
    drew = after(game, "6-6 draw")
    assert {refusal(drew.apply, move).reason for move in ("draw", "pass")} == {
        "must_play"
    }
    table = after(Table.new(game.rules), "6-6 draw 6-1 draw pass 6-2")
    assert table.reneges() == ()
    assert table.apply("6-3").reneges()[0].suspects == (6,)


def test_the_order_of_legal_moves():
    game = dealt("6-4 6-1 4-1 4-4", "6-6 6-5 4-0 5-4")
    assert texts(game.legal_moves()) == ["4-1", "4-4", "6-1", "6-4"]
    assert texts(game.apply("6-4").legal_moves()) == [
        "6-5@6-4",
        "6-6@6-4",
        "4-0@6-4",
        "5-4@6-4",
    ]
    assert texts(after(game, "6-4 6-6").legal_moves()) == [
        "4-1@6-4",
        "4-4@6-4",
        "6-1@6-6",
    ]
