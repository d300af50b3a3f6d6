import functools
import random

import dominoes
import pytest
from helpers import after, house

from fiveup import (
    Game,
    Pass,
    Play,
    Rules,
    Table,
    Tile,
    load,
    points_for_pips,
    settle_hand,
)
from fiveup.sim import Node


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


def test_a_bonus_of_one_point_can_be_dropped():
    table = Table.new(house(hand_size=1, opening_score=2)).apply("6-5")
    assert table.settle([0, 5]).scores == (0, 0)


def test_a_difference_below_zero_is_nothing():
    rules = Rules(players=4, settlement="difference", rounding="none")
    assert settle_hand([0, 3, 20, 4], rules, went_out=0).points == (0, 0)


def test_rounding():
    assert [points_for_pips(n) for n in range(14)] == [0] * 3 + [1] * 5 + [2] * 5 + [3]
    assert [points_for_pips(n, Rules(rounding="down")) for n in range(11)] == [
        0
    ] * 5 + [1] * 5 + [2]
    assert points_for_pips(13, Rules.all_fives()) == 15


@pytest.mark.parametrize(
    ("pips", "out", "options", "winner", "points"),
    [
        ((6, 7), None, {}, 0, (1, 0)),
        ((7, 7), None, {}, None, (0, 0)),
        ((9, 9, 4), None, {}, 2, (0, 0, 4)),
        ((4, 9, 4), None, {}, None, (0, 0, 0)),
        ((0, 0), 1, {}, 1, (0, 0)),
        ((0, 3, 3), 0, {}, 0, (1, 0, 0)),
        ((0, 3, 3), 0, {"settlement": "each"}, 0, (2, 0, 0)),
        ((30, 4, 0, 4), 2, {}, 0, (2, 0)),
        ((1, 5, 12, 5), None, {}, 1, (0, 3)),
        ((30, 4, 0, 4), 2, {"settlement": "difference"}, 0, (0, 0)),
        ((4, 17), None, {"settlement": "difference"}, 0, (3, 0)),
        ((3, 4, 0, 4), 2, {"settlement": "lose_own"}, 0, (-1, -2)),
        ((8, 8), None, {"settlement": "lose_own"}, None, (-2, -2)),
        ((0, 160), 0, {"finish": "exact", "target": 2}, 0, (32, 0)),
    ],
)
def test_who_wins_and_what_it_pays(pips, out, options, winner, points):
    result = settle_hand(pips, Rules(players=len(pips), **options), went_out=out)
    assert (result.winner, result.points, result.went_out, result.pips) == (
        winner,
        points,
        out,
        pips,
    )
    assert result.ending == ("blocked" if out is None else "went_out")


PARTNERSHIP = [
    (
        Rules.block(4, hand_size=7, settlement="all"),
        [
            "2-2 4-4 5-2 4-1 6-6 3-0 3-1",
            "5-4 0-0 3-2 4-0 6-2 6-0 4-2",
            "5-5 5-3 4-3 2-0 3-3 1-0 5-1",
            "2-1 6-1 6-5 6-3 5-0 1-1 6-4",
        ],
        "",
        "4-4 4-2@4-4 2-0@4-2 6-4@4-4 3-0@2-0 6-2@6-4 3-3@3-0 6-3@3-3 6-6@6-3 3-2@6-2 "
        "4-3@3-2 6-5@6-6 5-2@6-5 4-0@4-3 1-0@4-0 1-1@1-0 3-1@1-1 pass 5-3@3-1 5-0@5-3 "
        "2-2@5-2 0-0@5-0 pass 2-1@2-2 4-1@2-1",
        (38, 0),
    ),
    (
        Rules.block(4, hand_size=7, settlement="all", block_winner="seat"),
        [
            "6-3 4-2 6-2 4-4 2-2 3-2 3-3",
            "5-1 1-1 5-3 6-0 2-0 0-0 2-1",
            "5-4 1-0 6-6 6-1 5-2 4-0 6-5",
            "3-0 5-5 6-4 4-3 5-0 3-1 4-1",
        ],
        "",
        "2-2 2-1@2-2 6-1@2-1 6-4@6-1 4-4@6-4 2-0@2-2 5-4@4-4 5-0@2-0 pass 5-1@5-0 "
        "6-5@5-4 3-1@5-1 3-2@3-1 6-0@6-5 5-2@3-2 3-0@6-0 6-3@3-0 5-3@5-2 6-6@6-3 "
        "4-3@5-3 4-2@4-3 pass pass pass 6-2@6-6 pass pass pass pass",
        (0, 28),
    ),
    (
        Rules.block(4, hand_size=7, settlement="all", block_winner="seat"),
        [
            "5-2 5-5 5-1 6-4 3-1 2-0 1-1",
            "4-1 3-0 6-6 0-0 2-1 3-2 4-4",
            "6-3 6-2 5-3 4-2 2-2 6-0 1-0",
            "4-0 3-3 4-3 5-0 5-4 6-1 6-5",
        ],
        "",
        "1-1 2-1@1-1 2-2@2-1 6-1@1-1 2-0@2-2 3-0@2-0 6-3@6-1 3-3@3-0 3-1@3-3 3-2@6-3 "
        "6-2@3-2 6-5@6-2 5-1@6-5 4-1@5-1 4-2@4-1 pass 5-2@4-2 pass 1-0@3-1 5-0@5-2 pass"
        " 0-0@1-0 6-0@5-0 4-0@0-0 6-4@4-0 6-6@6-0 pass pass pass pass",
        (0, 0),
    ),
    (
        Rules.block(4, hand_size=7, settlement="all", capicu_bonus=25),
        [
            "0-0 4-4 3-2 1-1 4-2 4-1 1-0",
            "3-3 3-0 5-0 6-6 6-3 5-4 3-1",
            "2-2 5-2 6-5 6-2 2-1 5-3 5-5",
            "4-3 6-1 4-0 6-4 6-0 2-0 5-1",
        ],
        "",
        "4-4 5-4@4-4 5-3@5-4 6-4@4-4 3-2@5-3 6-6@6-4 2-2@3-2 6-1@6-6 1-1@6-1 3-1@1-1 "
        "5-2@2-2 5-1@5-2 4-1@5-1 3-0@3-1 pass 6-0@3-0 4-2@4-1 6-3@6-0 6-2@4-2 4-3@6-3 "
        "pass pass 6-5@6-2 4-0@4-3 1-0@4-0 5-0@6-5 2-1@1-0 2-0@5-0",
        (0, 41),
    ),
    (
        Rules.block(4, hand_size=7, settlement="all", capicu_bonus=25),
        [
            "1-0 4-3 5-3 6-6 6-2 5-1 1-1",
            "4-0 3-1 3-2 4-2 2-2 5-0 6-4",
            "6-5 0-0 3-0 6-1 6-0 5-2 2-0",
            "4-4 6-3 3-3 5-4 4-1 2-1 5-5",
        ],
        "",
        "6-6 6-4@6-6 6-5@6-6 4-1@6-4 5-1@4-1 5-0@5-1 0-0@5-0 5-5@6-5 5-3@5-5 3-1@5-3 "
        "3-0@0-0 6-3@3-0 1-1@3-1 pass 6-1@1-1 pass 6-2@6-3 4-2@6-2 6-0@6-1 5-4@4-2 "
        "1-0@6-0 pass 5-2@5-4 2-1@1-0 pass 2-2@5-2 2-0@2-2",
        (30, 0),
    ),
    (
        Rules.five_up(4, capicu_bonus=2, settlement="all"),
        [
            "6-0 4-0 0-0 5-1 6-4",
            "3-0 3-3 4-4 6-3 4-1",
            "6-1 6-6 3-1 2-1 6-2",
            "4-3 2-2 5-4 5-5 4-2",
        ],
        "5-2 1-1 5-0 1-0 2-0 5-3 6-5 3-2",
        "6-0 3-0@6-0 6-6@6-0 4-3@3-0 6-4@4-3 6-3@6-6 6-2@6-6 2-2@6-2 draw 5-2@2-2 "
        "3-3@6-3 2-1@2-2 5-4@5-2 5-1@2-1 4-4@5-4 3-1@3-3 4-2@2-2 4-0@4-4 4-1@3-1",
        (7, 10),
    ),
    (
        Rules.all_fives(4, block_winner="seat", hand_size=7, settlement="difference"),
        [
            "5-5 5-3 6-1 1-0 6-2 2-0 5-4",
            "3-0 4-0 4-4 5-2 4-2 1-1 4-1",
            "6-0 0-0 3-1 5-1 5-0 6-4 3-3",
            "6-3 3-2 2-2 2-1 6-5 6-6 4-3",
        ],
        "",
        "6-2 4-2@6-2 6-4@6-2 4-3@6-4 5-3@4-3 4-0@4-2 5-0@4-0 6-5@5-0 6-1@6-5 5-2@5-3 "
        "5-1@6-1 2-1@5-2 5-4@5-1 4-1@2-1 pass pass pass 4-4@5-4 pass pass pass pass",
        (15, 15),
    ),
    (
        Rules.draw(3, settlement="all"),
        ["6-2 1-1 4-0 0-0 5-3", "2-1 3-1 6-6 4-3 5-0", "2-2 6-3 5-2 6-5 3-0"],
        "5-4 3-2 5-5 6-1 4-1 4-4 6-4 2-0 3-3 1-0 4-2 5-1 6-0",
        "6-2 6-6@6-2 5-2@6-2 5-3@5-2 3-1@5-3 6-3@6-6 1-1@3-1 2-1@1-1 3-0@6-3 4-0@3-0 "
        "4-3@4-0 2-2@2-1 draw draw 3-2@2-2 draw draw draw draw draw draw draw 3-3@3-2 "
        "draw draw draw draw pass pass pass",
        (86, 0, 0),
    ),
]


@pytest.mark.parametrize(("rules", "hands", "boneyard", "moves", "scores"), PARTNERSHIP)
def test_all_pips_the_lightest_seat_and_the_capicu(
    rules, hands, boneyard, moves, scores
):
    start = Game.from_deal(hands, boneyard, rules, leader=0)
    game = after(start, moves)
    node = functools.reduce(Node.after, moves.split(), Node.of(start))
    table = after(Table.new(rules), moves)
    table = table.settle(
        [
            game.hands[s] if s in table.pips_needed else None
            for s in range(rules.players)
        ]
    )
    assert (
        game.scores == node.gains == table.scores == game.scoresheet().scores == scores
    )
    for value in game, table, game.scoresheet():
        assert load(value.to_json()) == value


@pytest.mark.slow
def test_block_with_all_pips_paid_is_the_game_of_the_dominoes_package():
    random.seed(1)
    rules = Rules.block(4, hand_size=7, settlement="all")
    blocks = 0
    for _ in range(2000):
        theirs = dominoes.Game.new()
        ours = Game.from_deal(
            [list(map(str, hand)) for hand in theirs.hands], [], rules, 0, seed=0
        )
        ends = {True: None, False: None}
        while theirs.result is None:
            while ours.legal_moves() == (Pass(),):
                ours = ours.apply(Pass())
            assert ours.turn == theirs.turn
            assert {m.tile for m in ours.legal_moves()} == {
                Tile(d.first, d.second) for d, _ in theirs.valid_moves
            }
            domino, left = random.choice(theirs.valid_moves)
            theirs.make_move(domino, left)
            tile = Tile(domino.first, domino.second)
            ours = ours.apply(Play(tile, ends[left]))
            ends = {left: tile, not left: ends[not left] or tile}
        while not ours.hand_result:
            ours = ours.apply(Pass())
        assert ours.scores[0] - ours.scores[1] == theirs.result.points
        assert (ours.hand_result.went_out is not None) == theirs.result.won
        blocks += not theirs.result.won
    assert blocks > 200
