import typing

import attrs
import pytest
from helpers import after

from fiveup import (
    Game,
    Rules,
    RulesError,
)
from fiveup._rules.presets import Changes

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


FIVE_UP = {
    "hand_size": 5, "spinners": "all", "bare_tips_count": False, "reserve": 0, "draw_limit": None,
    "points_per_five": 1, "first_lead": "lot", "later_lead": "went_out", "settlement": "pooled",
    "rounding": "nearest", "target": 61, "finish": "end_of_hand", "scoring": "fives",
    "least_count": 0, "opening_score": 0, "out_bonus": 0, "both_go_out": False,
    "draw_at_will": False, "tied_block": "nobody", "capicu_bonus": 0, "block_winner": "team",
}  # fmt: skip


FACE = {"points_per_five": 5}


LINE = {"spinners": "none", "later_lead": "rotate"}


DRAW = LINE | {"scoring": "none", "settlement": "difference", "rounding": "none"}


THREES = {"scoring": "fives_and_threes", "settlement": "none", "out_bonus": 1}


PRESETS = {
    "fives_and_threes": (
        (7, 5, 5),
        (61, 61, 61),
        LINE | THREES | {"draw_limit": 0, "finish": "exact"},
    ),
    "block": ((7, 5, 5), (100, 61, 100), DRAW | {"draw_limit": 0}),
    "draw": ((7, 5, 5), (100, 61, 100), DRAW),
    "five_up": ((5, 5, 5), (61, 61, 61), {}),
    "all_fives": ((7, 5, 5), (250, 200, 200), FACE | {"spinners": "first"}),
    "muggins": (
        (7, 5, 5),
        (200, 150, 150),
        FACE
        | {"spinners": "none", "first_lead": "highest_double", "settlement": "each"},
    ),
    "sniff": (
        (7, 6, 5),
        (250, 200, 200),
        FACE | {"spinners": "first", "bare_tips_count": True},
    ),
}


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", PRESETS)
def test_every_field_of_every_preset(name, players):
    sizes, targets, other = PRESETS[name]
    varying = {
        "players": players,
        "partners": players == 4,
        "both_go_out": players == 4 and name == "fives_and_threes",
        "hand_size": sizes[players - 2],
        "target": targets[players - 2],
    }
    assert (
        attrs.asdict(getattr(Rules, name)(players=players)) == FIVE_UP | other | varying
    )


def test_a_preset_is_for_two_unless_told():
    assert Rules.presets() == Rules.presets(2)
    assert {name: getattr(Rules, name)() for name in PRESETS} == Rules.presets(2)


def test_every_preset_takes_every_option_but_no_other():
    options = {option.name for option in Rules.options()}
    assert set(typing.get_type_hints(Changes)) == options - {"players"}
    for name, rules in Rules.presets(4).items():
        assert getattr(Rules, name)(4, hand_size=7) == attrs.evolve(rules, hand_size=7)
    with pytest.raises(RulesError, match="nearest is 'target'"):
        Rules.block(targt=5)
    with pytest.raises(RulesError, match="split"):
        Rules.block(settlement="all", tied_block="split")
