"""Fives and Threes, Block, Draw and the house rules."""

import attrs
import pytest
from helpers import after, dealt, house, refusal, texts

from fiveup import (
    Game,
    Layout,
    Rules,
    RulesError,
    Table,
    points_for_count,
    points_for_pips,
    settle_hand,
)

# Worked out by a separate implementation. Each has the rules, the hands, the boneyard, how
# many sequences of 1, 2 ... moves seat 0 can start, one whole hand, and the scores then.
CASES = [
    (
        Rules.block(2),
        ["4-3 1-1 3-0 6-2 6-3 6-0 6-6", "3-1 5-4 5-0 5-5 3-3 4-0 2-0"],
        "4-2 1-0 5-3 2-2 5-2 5-1 6-5 4-4 6-4 4-1 6-1 0-0 3-2 2-1",
        "7 17 53 124 294 574 1136 2014 2886",
        "4-3 5-4@4-3 3-0@4-3 5-5@5-4 6-0@3-0 5-0@5-5 6-6@6-0 2-0@5-0 6-3@6-6 "
        "3-1@6-3 6-2@2-0 pass 1-1@3-1",
        (10, 0),
    ),
    (
        Rules.block(4),
        [
            "5-4 4-4 1-0 2-1 4-1",
            "6-5 2-2 2-0 6-0 5-2",
            "3-2 3-3 5-5 6-2 6-6",
            "5-3 6-3 0-0 1-1 6-1",
        ],
        "4-2 5-0 6-4 3-0 5-1 3-1 4-3 4-0",
        "5 9 14 38 89 173 279 524 776",
        "5-4 5-2@5-4 3-2@5-2 5-3@3-2 4-4@5-4 6-5@5-3 6-6@6-5 6-3@6-6 4-1@4-4 pass "
        "3-3@6-3 6-1@4-1 pass 6-0@6-1 pass 0-0@6-0 1-0@0-0 pass pass 1-1@1-0",
        (0, 15),
    ),
    (
        Rules.draw(3),
        ["2-0 2-1 6-0 6-3 0-0", "6-6 5-1 5-3 6-2 6-5", "3-3 4-3 6-1 3-1 5-5"],
        "5-2 1-1 5-0 3-2 4-1 4-4 3-0 5-4 4-2 1-0 6-4 4-0 2-2",
        "5 11 22 37 65 112 154 260 366",
        "6-3 6-5@6-3 3-3@6-3 draw 5-2@6-5 5-3@3-3 5-5@5-3 2-1@5-2 5-1@2-1 draw "
        "draw 5-0@5-5 0-0@5-0 draw draw draw draw 3-0@0-0 4-3@3-0 draw 5-4@5-1 "
        "4-1@4-3 6-1@4-1 6-0@6-1 4-4@5-4 draw 4-2@4-4 2-0@6-0",
        (31, 0, 0),
    ),
    (
        attrs.evolve(Rules.draw(2), draw_at_will=True, reserve=2),
        ["5-1 3-1 6-2 4-4 0-0 4-3 6-3", "6-1 4-2 3-2 4-1 1-0 2-0 5-0"],
        "2-1 6-4 5-3 3-3 6-6 5-5 5-2 5-4 6-0 2-2 4-0 6-5 1-1 3-0",
        "7 29 109 424 1619 6199 23531",
        "5-1 1-0@5-1 draw draw draw 5-3@5-1 3-2@5-3 2-1@3-2 2-0@1-0 6-2@2-0 "
        "6-1@2-1 6-3@6-1 draw draw draw 6-6@6-2 3-1@6-3 draw draw 4-1@3-1 draw "
        "6-4@4-1 draw draw draw 6-5@6-6 6-0@6-4 5-2@6-5 0-0@6-0 4-2@5-2 4-3@4-2 "
        "4-0@0-0 4-4@4-0",
        (34, 0),
    ),
    (
        Rules.fives_and_threes(2),
        ["6-5 1-0 3-3 2-0 0-0 6-2 4-0", "4-4 4-3 1-1 5-2 5-5 3-1 6-4"],
        "6-3 2-1 6-0 5-0 3-2 3-0 2-2 6-1 4-2 5-1 6-6 4-1 5-3 5-4",
        "7 14 37 70 164 323 590 994 1392",
        "0-0 pass 4-0@0-0 6-4@4-0 1-0@0-0 1-1@1-0 6-5@6-4 5-5@6-5 pass 5-2@5-5 "
        "6-2@5-2 3-1@1-1 3-3@3-1 4-3@3-3 pass 4-4@4-3",
        (4, 12),
    ),
    (
        attrs.evolve(Rules.fives_and_threes(4), hand_size=3),
        ["6-6 4-4 2-2", "5-0 4-0 5-2", "3-2 4-1 2-1", "6-5 4-2 6-3"],
        "5-3 6-2 5-1 6-0 6-1 5-5 1-1 3-0 4-3 5-4 3-3 1-0 2-0 3-1 0-0 6-4",
        "3 3 4 6 6 7 8 13 14 16 19 20 18 23",
        "4-4 4-0@4-4 4-1@4-4 pass pass 5-0@4-0 2-1@4-1 4-2@2-1 pass 5-2@5-0 "
        "3-2@5-2 6-3@3-2 6-6@6-3 6-5@6-6",
        (0, 13),
    ),
    (
        attrs.evolve(Rules.all_fives(2), opening_score=10),
        ["0-0 2-2 6-1 2-1 6-6 4-0 3-1", "4-4 4-3 4-2 6-4 6-5 4-1 5-5"],
        "3-3 5-3 1-1 6-0 5-2 3-0 6-2 5-1 6-3 5-0 5-4 3-2 1-0 2-0",
        "7 16 35 88 151 377 653",
        "3-1 4-1@3-1 4-0@4-1 4-3@3-1 0-0@4-0 6-4@4-3 6-6@6-4 6-5@6-6 draw draw "
        "5-3@6-5 draw draw 6-0@0-0 6-1@6-0 1-1@6-1 2-1@1-1 4-2@2-1 3-3@5-3 "
        "4-4@4-2 draw draw 3-0@3-3 draw draw draw draw 5-0@3-0 5-2@5-0 6-2@5-2 "
        "draw 5-4@4-4 5-1@5-4 draw draw 1-0@5-1 6-3@6-2 3-2@6-3 draw 2-0@0-0 "
        "2-2@2-0",
        (30, 0),
    ),
    (
        attrs.evolve(Rules.five_up(3), least_count=10, rounding="up"),
        ["4-3 1-1 6-1 3-3 5-1", "6-3 5-2 6-2 2-0 4-0", "5-4 3-1 0-0 3-2 1-0"],
        "6-0 5-0 5-3 5-5 3-0 2-1 4-2 4-4 2-2 4-1 6-6 6-5 6-4",
        "5 7 18 45 80 197 406 802",
        "5-1 5-2@5-1 3-2@5-2 1-1@5-1 6-3@3-2 3-1@1-1 4-3@3-1 6-2@6-3 5-4@4-3 "
        "6-1@1-1 2-0@6-2 1-0@1-1 draw 6-0@1-0 4-0@2-0",
        (2, 2, 0),
    ),
]


@pytest.mark.parametrize(
    ("rules", "hands", "boneyard", "sizes", "moves", "scores"), CASES
)
def test_known_answers(rules, hands, boneyard, sizes, moves, scores):
    start = Game.from_deal(hands, boneyard, rules, leader=0)
    level = [start]
    for size in sizes.split():
        level = [game.apply(move) for game in level for move in game.legal_moves()]
        assert len(level) == int(size)
    ended = after(start, moves)
    assert (ended.scores, ended.legal_moves()) == (scores, ())


def test_points():
    threes = Rules.fives_and_threes()
    counts = 0, 3, 5, 7, 9, 15, 18, 20
    assert [points_for_count(n, threes) for n in counts] == [0, 1, 1, 0, 3, 8, 6, 4]
    assert points_for_count(15, attrs.evolve(threes, points_per_five=5)) == 30
    assert [points_for_count(n, house(least_count=10)) for n in (5, 10)] == [0, 2]
    assert [points_for_pips(n, house(rounding="up")) for n in (0, 1, 5, 6)] == [
        0,
        1,
        1,
        2,
    ]
    assert points_for_pips(13, house(rounding="none", points_per_five=5)) == 13


@pytest.mark.parametrize(
    ("options", "pips", "points"),
    [
        ({}, [4, 4, 23], (2, 2, 0)),
        ({"points_per_five": 5}, [4, 4, 23], (10, 10, 0)),
        ({"points_per_five": 5, "rounding": "none"}, [4, 4, 23], (11, 11, 0)),
        ({"settlement": "difference"}, [14, 23, 14], (1, 0, 1)),
        ({"settlement": "each", "partners": False}, [2, 2, 3, 3], (1, 1, 0, 0)),
        ({"settlement": "pooled", "partners": False}, [2, 2, 3, 3], (0, 0, 0, 0)),
        ({}, [9, 9, 9], (0, 0, 0)),
    ],
)
def test_a_split_block(options, pips, points):
    result = settle_hand(pips, Rules(players=len(pips), tied_block="split", **options))
    assert (result.winner, result.points) == (None, points)
    terms = result.explain().terms
    assert [term.team for term in terms] == [
        team for team, left in enumerate(pips) if left == min(pips) < max(pips)
    ]


def test_explanations_say_why():
    def why(rules, play, scores=(0, 0)):
        table = Table.new(rules, scores=scores)
        assert table.preview(play).why == table.apply(play).explain().why
        return table.preview(play).why

    fifteen = Layout.parse("6-6 6-3", Rules.fives_and_threes()).explain()
    assert str(fifteen).endswith("scores 8 points: 3 for fives and 5 for threes.")
    assert fifteen == attrs.evolve(fifteen, why="")
    assert "why" not in repr(fifteen)
    assert why(Rules(), "6-4") == why(Rules(), "6-5") == ""
    assert why(Rules.block(), "6-4") == "no count scores in this game"
    for scoring in "fives", "fives_and_threes":
        rules = house(least_count=10, scoring=scoring)
        assert why(rules, "4-1") == "a count below 10 does not score"
    assert why(Rules.fives_and_threes(), "6-3") == "3 for threes"
    assert (
        why(house(hand_size=1, out_bonus=1), "6-4") == "2 for fives and 1 for going out"
    )
    both = house(opening_score=2, finish="exact", hand_size=1, out_bonus=1)
    assert "1 is less than the 2 needed to get in" in why(both, "6-5")
    assert "3 would pass 61" in why(both, "6-4", (59, 0))


def test_a_dropped_bonus_says_which_rule_dropped_it():
    rules = house(hand_size=1, opening_score=3, finish="exact")
    for score, words in (0, "3 needed to get in"), (60, "would pass 61"):
        table = Table.new(rules, scores=(score, 0)).apply("6-5").settle([0, 10])
        event = table.events()[-1]
        assert table.scores == (score, 0)
        assert words in str(type(event).from_json(event.to_json()))
    assert "pay nothing" in str(settle_hand([1, 2], Rules.fives_and_threes()).explain())
    split = Rules(players=3, tied_block="split")
    assert "Seat 1 gains 2 as its share of 23" in str(
        settle_hand([4, 4, 23], split).explain()
    )


def test_a_bonus_of_one_point_can_be_dropped():
    table = Table.new(house(hand_size=1, opening_score=2)).apply("6-5")
    assert table.settle([0, 5]).scores == (0, 0)


def test_a_difference_below_zero_is_nothing():
    rules = Rules(players=4, settlement="difference", rounding="none")
    assert settle_hand([0, 3, 20, 4], rules, went_out=0).points == (0, 0)


def test_the_lighter_partner_of_a_block_leads_next():
    hands = "6-6 5-5", "5-4 4-4", "1-0 0-0", "5-3 4-3"
    game = dealt(*hands, later_lead="winner", draw_limit=0)
    blocked = after(game, "6-6 pass pass pass pass")
    assert (blocked.hand_result.winner, blocked.next_hand().turn) == (0, 2)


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
