from helpers import after, refusal
from hypothesis import given

from fiveup import Table, testing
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
