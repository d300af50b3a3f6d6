import random

import pytest
from helpers import after, dealt, house, played
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fiveup import (
    Game,
    Rules,
    RulesError,
    Table,
    View,
    testing,
)
from fiveup.events import Event


def test_a_new_game_takes_a_leader_and_scores():
    game = Game.new(Rules.muggins(), seed=7, leader=1, scores=(15, 5))
    assert (game.turn, game.scores, len(game.legal_moves())) == (1, (15, 5), 7)
    assert game.hands == Game.new(Rules.muggins(), seed=7).hands


@settings(max_examples=settings().max_examples // 2)
@given(testing.rules(), st.integers(), st.none() | st.integers(0, 3))
def test_a_deal_made_elsewhere(rules, seed, leader):
    ended = [
        g for g in played(rules, seed, 120).history() if g.hand_result and not g.is_over
    ]
    assume(ended)
    leader = leader and leader % rules.players
    other = Game.new(rules, seed + 1)
    usual = ended[0].next_hand()
    assert ended[0].next_hand(hands=usual.hands) == usual
    game = ended[0].next_hand(hands=other.hands, boneyard=other.boneyard, leader=leader)
    assert (game.hands, game.boneyard, game.undo()) == (
        other.hands,
        other.boneyard,
        ended[0],
    )
    if leader is not None:
        assert (game.turn, len(game.legal_moves())) == (leader, rules.hand_size)
    game = game.apply(game.legal_moves()[0])
    for value in game, game.table, game.view(0), game.view(1).sample(random.Random(1)):
        assert type(value).from_json(value.to_json()) == value
    assert View.from_events(
        Event.from_json(e.to_json()) for e in game.events(seat=0)
    ) == game.view(0)


def test_only_a_leader_that_the_rules_would_not_name_is_saved_as_chosen():
    ended = dealt("6-4", "1-1").apply("6-4")
    hands = [
        ended.next_hand(hands=["0-0", "1-0"], leader=seat).to_dict()["hands"][-1]
        for seat in (0, 1)
    ]
    assert [hand.get("chosen_leader") for hand in hands] == [None, True]
    for wrong, cause in (
        ({"boneyard": "0-0"}, "needs the hands"),
        ({"hands": ["0-0 1-1", "1-0"]}, "hand_size"),
    ):
        with pytest.raises(RulesError, match=cause):
            ended.next_hand(**wrong)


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
