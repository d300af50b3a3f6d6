import pickle

import attrs
import pytest
from helpers import house
from hypothesis import given

from fiveup import Finish, Game, Rules, RulesError, Spinners, testing

FIVE_UP = {
    "hand_size": 5, "spinners": "all", "bare_tips_count": False, "reserve": 0, "draw_limit": None,
    "points_per_five": 1, "first_lead": "lot", "later_lead": "went_out", "settlement": "pooled",
    "rounding": "nearest", "target": 61, "finish": "end_of_hand",
}  # fmt: skip
FACE = {"points_per_five": 5}
PRESETS = {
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
        "hand_size": sizes[players - 2],
        "target": targets[players - 2],
    }
    assert (
        attrs.asdict(getattr(Rules, name)(players=players)) == FIVE_UP | other | varying
    )


def test_an_option_is_an_enum_member_or_its_text():
    assert house(spinners="first") == house(spinners=Spinners.FIRST)
    assert house(finish="At once").finish is Finish.AT_ONCE


@pytest.mark.parametrize(
    "options",
    [
        {"players": 5},
        {"players": 1},
        {"players": "2"},
        {"players": 2.0},
        {"players": 3, "partners": True},
        {"partners": 0},
        {"hand_size": 0},
        {"hand_size": 10, "players": 3},
        {"hand_size": True},
        {"spinners": "some"},
        {"spinners": None},
        {"spinners": []},
        {"bare_tips_count": "no"},
        {"reserve": -1},
        {"draw_limit": -1},
        {"points_per_five": 2},
        {"points_per_five": True},
        {"first_lead": "rotate"},
        {"target": 0},
        {"target": 10_001},
        {"finish": "exact", "points_per_five": 5, "target": 61},
    ],
    ids=str,
)
def test_unplayable_rules_are_refused_by_name(options):
    with pytest.raises(RulesError, match="|".join(options)):
        Rules(**options)


def test_teams():
    assert [Rules.five_up(4).team_of(seat) for seat in range(4)] == [0, 1, 0, 1]
    assert Rules(players=4, partners=False).team_of(3) == 3
    with pytest.raises(RulesError, match="seat"):
        Rules().team_of(2)


def test_a_name_is_not_rules():
    with pytest.raises(RulesError, match=r"Rules\.five_up"):
        Game.new("muggins")


@given(testing.rules())
def test_repr_and_pickle_give_the_rules_back(rules):
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert hash(attrs.evolve(rules)) == hash(rules)
