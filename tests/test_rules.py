import enum
import functools
import json
import pickle

import attrs
import pytest
from helpers import house
from hypothesis import given

from fiveup import Finish, Game, Rules, RulesError, Spinners, testing

FIVE_UP = {
    "hand_size": 5, "spinners": "all", "bare_tips_count": False, "reserve": 0, "draw_limit": None,
    "points_per_five": 1, "first_lead": "lot", "later_lead": "went_out", "settlement": "pooled",
    "rounding": "nearest", "target": 61, "finish": "end_of_hand", "scoring": "fives",
    "least_count": 0, "opening_score": 0, "out_bonus": 0, "both_go_out": False,
    "draw_at_will": False, "tied_block": "nobody",
}  # fmt: skip
DEEP = functools.reduce(lambda inner, _: [inner], range(50_000), [])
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


def test_too_large_a_hand_is_told_the_most():
    with pytest.raises(RulesError, match="can be 9 at most"):
        Rules(players=3, hand_size=10)


def test_the_limits_of_the_options():
    limits = {o.name: (o.minimum, o.maximum) for o in Rules.options()}
    assert limits["hand_size"] == (1, 14)
    for name in "least_count", "opening_score", "out_bonus":
        assert limits[name] == (0, 10_000)


def test_the_limits_of_a_seed_and_of_starting_scores():
    most = 2**30 - 1
    assert Game.new(seed=2**1024 - 1, scores=(-most, 0)).scores == (-most, 0)
    with pytest.raises(RulesError, match="1,024 bits"):
        Game.new(seed=2**1024)
    with pytest.raises(RulesError, match="a score"):
        Game.new(scores=(-most - 1, 0))


def test_from_dict_fills_in_defaults_and_names_the_nearest_option():
    assert Rules.from_dict({"players": 4}) == Rules.five_up(4)
    with pytest.raises(RulesError, match="nearest is 'hand_size'") as caught:
        Rules.from_dict({"handSize": 7})
    assert caught.value.field == "handSize"
    for junk in [], {1: 2}:
        with pytest.raises(RulesError):
            Rules.from_dict(junk)


def test_options_describe_every_field_and_every_value():
    options = Rules.options()
    assert {o.name: o.default for o in set(options)} == Rules().to_dict()
    for option in options:
        value = getattr(Rules(), option.name)
        assert option.label and option.description.endswith(".")
        assert bool(option.choices) != (option.minimum is not None)
        if isinstance(value, enum.Enum):
            assert list(option.choices) == list(type(value))
        if isinstance(value, bool):
            assert list(option.choices) == [False, True]
        for beyond in (
            () if option.choices else (option.minimum - 1, option.maximum + 1)
        ):
            with pytest.raises(
                RulesError, match=f"{option.minimum} to {option.maximum}"
            ):
                Rules.from_dict({option.name: beyond})


def test_the_sentences_change_with_each_option():
    base = Rules(players=4)
    for option in Rules.options()[1:]:
        values = {*(option.choices or [2, 3]), getattr(base, option.name)}
        told = {attrs.evolve(base, **{option.name: v}).describe() for v in values}
        assert len(told) == len(values)
    assert "Nobody draws" in Rules.block().describe()
    assert "five" not in Rules.block().describe()


@pytest.mark.parametrize(
    ("words", "with_it", "without"),
    [
        ("Nobody draws", {"reserve": 18}, {"reserve": 17}),
        ("Nobody draws", {"draw_limit": 0}, {"draw_limit": 1}),
        ("No more than", {"draw_limit": 1}, {}),
        ("keeps a reserve", {"reserve": 1}, {}),
        ("The count is", {}, {"scoring": "none"}),
        ("count below", {"least_count": 5}, {"least_count": 5, "scoring": "none"}),
        ("count below", {"least_count": 5}, {}),
        ("Going out adds", {"out_bonus": 1}, {}),
        ("drops any gain", {"opening_score": 2}, {}),
        ("If teams tie", {}, {"settlement": "lose_own"}),
        ("Pips are rounded", {}, {"settlement": "none"}),
    ],
)
def test_a_sentence_is_given_only_where_it_applies(words, with_it, without):
    assert words in Rules(**with_it).describe()
    assert words not in Rules(**without).describe()


@pytest.mark.parametrize(
    ("option", "options", "matters"),
    [
        ("bare_tips_count", {"spinners": "none"}, False),
        ("both_go_out", {}, False),
        ("points_per_five", {"scoring": "none", "rounding": "none"}, False),
        (
            "points_per_five",
            {"scoring": "none", "settlement": "none", "out_bonus": 1},
            False,
        ),
        ("points_per_five", {"scoring": "none"}, True),
        ("points_per_five", {"settlement": "none"}, True),
    ],
)
def test_an_option_is_described_only_if_it_matters(option, options, matters):
    changed = {option: 5 if option == "points_per_five" else True}
    told = Rules(**options).describe(), Rules(**options, **changed).describe()
    assert (told[0] != told[1]) == matters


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
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
    assert hash(attrs.evolve(rules)) == hash(rules)
