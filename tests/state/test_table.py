import pytest
from helpers import after, refusal
from hypothesis import given

from fiveup import Rules, RulesError, Table, Tile, testing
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


HAND = "6-6 5-0 6-4 3-1 4-1 2-1 1-0"


@pytest.mark.parametrize(
    ("rules", "options", "leads"),
    [
        (Rules.muggins(), {}, 1),
        (Rules.muggins(), {"scores": (0, 0)}, 1),
        (Rules.muggins(), {"scores": (30, 0)}, 7),
        (Rules.muggins(), {"scores": iter((0, -5))}, 7),
        (Rules.muggins(), {"scores": (30, 0), "forced_lead": True}, 1),
        (Rules.muggins(), {"forced_lead": False}, 7),
        (Rules.muggins(later_lead="as_first"), {"scores": (30, 0)}, 1),
        (Rules.all_fives(), {}, 7),
        (Rules.all_fives(), {"forced_lead": False}, 7),
    ],
)
def test_a_lead_is_forced_only_where_that_is_certain(rules, options, leads):
    table = Table.new(rules, 0, **options)
    for same in table, Table.from_json(table.to_json()), table.correct(1, 0):
        assert len(same.view(0, HAND).legal_moves()) == leads


def test_a_free_lead_says_nothing_of_the_leaders_other_tiles():
    table = Table.new(Rules.muggins(), 1, scores=(30, 0)).apply("3-3")
    assert table.view(0, HAND.replace("6-6", "0-0")).probabilities()[Tile(6, 6)][1] > 0


@pytest.mark.parametrize(("forced", "cause"), [(True, "by lot"), (1, "True or False")])
def test_a_lead_cannot_be_forced_in_a_game_without_that_rule(forced, cause):
    with pytest.raises(RulesError, match=cause):
        Table.new(forced_lead=forced)
