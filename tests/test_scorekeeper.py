import pytest
from helpers import after, house, refusal
from hypothesis import given

from fiveup import Renege, Rules, RulesError, Table, Tile, testing
from fiveup.events import Dealt, Drew, HandEnded, Passed, Played


@given(testing.games())
def test_a_table_fed_public_moves_keeps_the_same_scores(game):
    table = by_tiles = None
    for event in game.events():
        match event:
            case Dealt(seq=1):
                table = by_tiles = Table.new(game.rules, event.leader)
            case Dealt():
                table, by_tiles = (
                    table.next_hand(event.leader),
                    by_tiles.next_hand(event.leader),
                )
            case Played() | Drew() | Passed():
                move = {Drew: "draw", Passed: "pass"}.get(type(event)) or event.move
                table, by_tiles = table.apply(move, event.seat), by_tiles.apply(move)
            case HandEnded():
                table, by_tiles = (
                    table.settle(event.result.pips),
                    by_tiles.settle(event.result.tiles),
                )
                assert by_tiles.reneges() == ()
    assert (table.scores, table.winner, table.turn) == (
        game.scores,
        game.winner,
        game.turn,
    )
    assert by_tiles == game.table
    assert Table.from_json(table.to_json()) == table


def test_what_is_publicly_impossible():
    table = Table.new()
    assert refusal(table.apply, "draw").reason == "must_play"
    table = table.apply("6-6")
    assert refusal(table.apply, "6-6").reason == "already_played"
    assert refusal(table.apply, "pass").reason == "must_draw"
    assert refusal(table.apply, "6-1", 0).reason == "not_your_turn"
    assert refusal(after(table, "draw " * 18).apply, "draw").reason == "must_pass"
    assert refusal(table.settle, [0, 5]).reason == "hand_not_over"


OUT = after(Table.new(house(hand_size=2)), "5-5 draw 5-0 5-3@5-5")


def test_it_waits_to_be_settled():
    assert (OUT.needs_settling, OUT.hand_result, OUT.hand_sizes) == (True, None, (0, 2))
    assert refusal(OUT.apply, "3-1").reason == "hand_over"
    assert refusal(OUT.next_hand).reason == "not_settled"
    paid = OUT.settle([0, 13])
    assert (paid.scores, paid.hand_result.tiles, paid.next_hand().turn) == (
        (5, 2),
        None,
        0,
    )
    assert OUT.settle([0, "6-6 1-0"]).hand_result.tiles == (
        (),
        (Tile(1, 0), Tile(6, 6)),
    )
    assert refusal(paid.settle, [0, 13]).reason == "hand_over"
    assert paid.next_hand(leader=1).turn == 1
    assert paid.undo() == OUT == paid.history()[-2]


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
        OUT.settle(left)


def test_totals_must_fit_the_unseen_tiles_together():
    table = Table.new(Rules(players=3, hand_size=1)).apply("6-5")
    with pytest.raises(RulesError, match="seats 1 and 2 cannot have 24"):
        table.settle([0, 12, 12])
    with pytest.raises(RulesError, match="no choice"):
        table.settle([0, 11, 1])


def test_after_a_block_the_leader_must_be_given():
    table = (
        after(Table.new(house(draw_limit=0)), "6-6 pass")
        .adjust(0, 1)
        .apply("pass")
        .settle([20, 21])
    )
    assert (table.hand_result.ending, table.scores) == ("blocked", (5, 0))
    with pytest.raises(RulesError, match="say which seat leads"):
        table.next_hand()


def test_adjustments():
    table = Table.new(scores=(58, 4)).adjust(0, 3, "muggins").adjust(1, -5)
    assert (table.scores, table.is_over, table.events()[1].note) == (
        (61, -1),
        False,
        "muggins",
    )
    assert OUT.settle([0, 13]).adjust(1, 59).winner == 1
    tied = OUT.adjust(0, 56).adjust(1, 59).settle([0, 13])
    assert (tied.winner, tied.adjust(1, -1).winner) == (None, 0)
    won = Table.new(house(finish="at_once"), scores=(58, 4)).adjust(0, 3)
    assert (won.winner, refusal(won.adjust, 0, 1).reason) == (0, "game_over")
    assert refusal(won.apply, "6-6").reason == "game_over"
    with pytest.raises(RulesError, match="pass the exact target"):
        Table.new(house(finish="exact")).adjust(0, 62)
    with pytest.raises(RulesError, match="team"):
        table.adjust(2, 1)
    with pytest.raises(RulesError, match="at most 100"):
        for _ in range(99):
            table = table.adjust(0, 0)


def test_reneges():
    table = after(Table.new(), "6-6 draw 6-1 6-2")
    assert table.reneges() == ()
    assert table.apply("6-3").reneges() == (Renege(1, (3,), Tile(6, 3), 6),)
    passed = after(Table.new(house(draw_limit=0)), "6-6 pass 6-2 6-3")
    assert passed.reneges() == (Renege(1, (3,), Tile(6, 3), 5),)
    assert OUT.settle([0, "5-1 0-0"]).reneges() == (Renege(1, (3,), Tile(5, 1), 6),)


def test_a_renege_that_could_be_either_of_two_draws():
    table = after(Table.new(), "6-6 draw 6-5 6-4@6-6 5-1 6-0 draw 4-3 6-1@6-6")
    assert table.reneges() == ()
    table = after(
        Table.new(house(spinners="none")), "6-6 draw 6-5 6-4@6-6 draw 4-3 3-2 2-1 6-1"
    )
    assert table.reneges() == ()
    assert table.apply("6-0").reneges() == (Renege(1, (3, 6), Tile(6, 0), 11),)
