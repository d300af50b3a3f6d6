import functools
import pickle

import pytest

from fiveup import Rules, RulesError

DEEP = functools.reduce(lambda inner, _: [inner], range(50_000), [])


@pytest.mark.parametrize(
    "options",
    [
        {"players": 5},
        {"players": 1},
        {"players": "two"},
        {"players": 2.0},
        {"players": 3, "partners": True},
        {"partners": 0},
        {"hand_size": 0},
        {"hand_size": 10, "players": 3},
        {"hand_size": True},
        {"spinners": "some"},
        {"spinners": None},
        {"spinners": []},
        {"bare_tips_count": "perhaps"},
        {"reserve": -1},
        {"draw_limit": -1},
        {"points_per_five": 2},
        {"points_per_five": True},
        {"first_lead": "rotate"},
        {"target": 0},
        {"target": 10_001},
        {"finish": "exact", "points_per_five": 5, "target": 61},
        {"finish": "exact", "least_count": 10, "settlement": "none", "target": 1},
        {"finish": "exact", "opening_score": 10, "target": 9},
        {
            "finish": "exact",
            "settlement": "lose_own",
            "points_per_five": 5,
            "target": 61,
        },
        {
            "finish": "exact",
            "scoring": "fives_and_threes",
            "points_per_five": 5,
            "target": 7,
        },
        {
            "finish": "exact",
            "scoring": "none",
            "settlement": "none",
            "out_bonus": 2,
            "target": 61,
        },
        {"scoring": "none", "settlement": "none"},
        {"scoring": "none", "settlement": "lose_own"},
        {"least_count": 25, "spinners": "none", "settlement": "none"},
        {"opening_score": 1000},
        {"opening_score": 169, "rounding": "none"},
        {"tied_block": "split", "finish": "at_once"},
        {"out_bonus": -1},
        {"draw_at_will": 1},
        {"spinners": 10**5000},
        {"scoring": DEEP},
    ],
    ids=" ".join,
)
def test_unplayable_rules_are_refused_by_name(options):
    with pytest.raises(RulesError, match="|".join(options)) as caught:
        Rules.from_dict(options)
    assert pickle.loads(pickle.dumps(caught.value)).field in options


def test_too_large_a_hand_is_told_the_most():
    with pytest.raises(RulesError, match="can be 9 at most"):
        Rules(players=3, hand_size=10)


def test_the_limits_of_the_options():
    limits = {o.name: (o.minimum, o.maximum) for o in Rules.options()}
    assert limits["hand_size"] == (1, 14)
    for name in "least_count", "opening_score", "out_bonus":
        assert limits[name] == (0, 10_000)


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "1 000", "+1000"])
def test_a_number_is_read_as_people_type_it(text):
    assert Rules.from_dict({"target": text}).target == 1000


@pytest.mark.parametrize("text", ["1,00", "1.000", "0,100", "10,0000", "1,"])
def test_what_may_be_a_fraction_is_refused(text):
    with pytest.raises(RulesError, match="target"):
        Rules.from_dict({"target": text})
