import attrs
import pytest

from fiveup import Rules, RulesError


@pytest.mark.parametrize(
    "options",
    [
        {"finish": "exact", "points_per_five": 5, "rounding": "none"},
        {"finish": "exact", "points_per_five": 5, "out_bonus": 1},
        {"finish": "exact", "points_per_five": 5, "scoring": "fives_and_threes"},
        {"finish": "exact", "settlement": "lose_own", "least_count": 10, "target": 1},
        {"scoring": "none", "settlement": "none", "out_bonus": 1},
        {"settlement": "lose_own", "opening_score": 1000},
        {"finish": "exact", "points_per_five": 5, "target": 5},
        {"hand_size": 14},
        {"hand_size": 7, "players": 4},
        {
            "finish": "exact",
            "scoring": "none",
            "settlement": "lose_own",
            "rounding": "none",
            "out_bonus": 6,
        },
    ],
    ids=str,
)
def test_odd_rules_that_can_be_won_are_accepted(options):
    assert Rules(**options).to_dict().items() >= options.items()


@pytest.mark.parametrize(("spinners", "highest"), [("none", 21), ("first", 36)])
def test_a_least_count_may_be_the_highest_that_can_score(spinners, highest):
    rules = attrs.evolve(Rules.fives_and_threes(), spinners=spinners, out_bonus=0)
    rules = attrs.evolve(rules, finish="at_once")
    assert attrs.evolve(rules, least_count=highest).least_count == highest
    with pytest.raises(RulesError, match="nobody can ever gain"):
        attrs.evolve(rules, least_count=highest + 1)


@pytest.mark.parametrize(
    ("options", "blamed"),
    [
        ({}, "scoring"),
        ({"finish": "exact", "points_per_five": 5, "target": 60}, "target"),
    ],
)
def test_a_team_that_cannot_get_in_is_told_what_stops_it(options, blamed):
    with pytest.raises(RulesError) as caught:
        Rules(opening_score=70, **options)
    assert caught.value.other_fields == (blamed,)
