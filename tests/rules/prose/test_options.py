import enum

import attrs
import pytest

from fiveup import Rules, RulesError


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
