import json
import pickle

import attrs
import pytest
from helpers import house
from hypothesis import given

from fiveup import Finish, Game, Rules, RulesError, Spinners, testing


def test_an_option_is_an_enum_member_or_its_text():
    assert house(spinners="first") == house(spinners=Spinners.FIRST)
    assert house(finish="At once").finish is Finish.AT_ONCE


def test_from_dict_fills_in_defaults_and_names_the_nearest_option():
    assert Rules.from_dict({"players": 4}) == Rules.five_up(4)
    with pytest.raises(RulesError, match="nearest is 'hand_size'") as caught:
        Rules.from_dict({"handSize": 7})
    assert caught.value.field == "handSize"
    for junk in [], {1: 2}:
        with pytest.raises(RulesError):
            Rules.from_dict(junk)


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


def test_options_as_a_form_sends_them():
    form = {
        "players": "4",
        "target": " 100",
        "partners": "false",
        "draw_limit": "",
        "both_go_out": "on",
        "points_per_five": "5",
    }
    assert Rules.from_dict(form) == Rules(
        players=4, target=100, partners=False, both_go_out=True, points_per_five=5
    )
    for option in Rules.options():
        assert Rules.from_dict({option.name: str(option.default)}) == Rules()
    for name, text in ("target", ""), ("target", "6.1"), ("partners", "maybe"):
        with pytest.raises(RulesError) as caught:
            Rules.from_dict({name: text})
        assert caught.value.field == name
