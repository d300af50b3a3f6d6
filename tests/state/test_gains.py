import copy
import json
import pickle
from unittest import mock

import pytest
from helpers import answer, moves_to_try
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, Play, Rules, Table, testing


def by_making_it(table, move):
    with mock.patch("fiveup._state.steps.move.usual_move", return_value=None):
        after = table.apply(move)
    if not isinstance(after.moves[-1], Play):
        return after.layout.count, 0, "", {}
    made = after.explain()
    return made.count, sum(after.scores) - sum(table.scores), made.why, made.causes


def previewed(state, move):
    made = state.preview(move)
    return made.count, made.points, made.why, made.causes


def assert_previews_are_true(game, moves):
    views = map(game.view, range(game.rules.players))
    states = game, game.table, *views
    for move in moves:
        right = answer(by_making_it, game.table, move)
        assert [answer(previewed, state, move) for state in states] == [right] * len(
            states
        )


@given(testing.games(), st.randoms(use_true_random=True))
def test_a_preview_is_what_the_move_makes_or_is_refused_as_it_is(last, rng):
    assert_previews_are_true(last, moves_to_try(last, rng))
    for game in last.history()[-40:]:
        moves = game.legal_moves()
        assert_previews_are_true(game, [*moves, *map(str, moves[:1])])


@pytest.mark.parametrize(
    ("position", "points", "cause"),
    [
        ("five_up out_bonus=3; 6-6; 6-3 / 2-1", 6, "went_out"),
        ("five_up capicu_bonus=4; 6-1 3-1; 6-3 / 2-1", 4, "capicu"),
        ("five_up opening_score=4; 6-6; 6-3 1-1 / 2-1", 0, "opening_score"),
        ("five_up finish=exact; 6-6; 6-3 1-1 / 2-1; scores 59 0", 0, "exact_target"),
        ("five_up least_count=20; 6-6; 6-3 1-1 / 2-1", 0, "least_count"),
    ],
)
def test_each_rule_that_adds_to_a_gain_or_drops_it_is_previewed(
    position, points, cause
):
    game = Game.parse(position)
    made = game.preview(game.legal_moves()[0])
    assert made.points == points and cause in made.causes
    assert_previews_are_true(game, game.legal_moves())


@pytest.mark.parametrize("move", ["5-5", "6-1"])
def test_a_preview_cannot_be_changed_through_its_causes(move):
    made = Table.new().preview(move)
    causes = dict(made.causes)
    for change, arguments in {
        "__setitem__": ("fives", 9), "__delitem__": ("fives",), "__ior__": ({"a": 9},),
        "clear": (), "pop": ("fives",), "popitem": (), "setdefault": ("a", 9),
        "update": ({"a": 9},),
    }.items():  # fmt: skip
        with pytest.raises(TypeError, match="change a copy"):
            getattr(made.causes, change)(*arguments)
    copy.copy(made.causes)["fives"] = 9
    assert Table.new(Rules()).preview(move).causes == causes
    assert json.loads(json.dumps(made.causes)) == causes
    assert pickle.loads(pickle.dumps(made)).causes == causes


def test_another_seats_view_knows_when_the_mover_would_go_out():
    game = Game.parse("five_up out_bonus=3; 6-6; 6-5 / 6-3 2-1")
    assert game.view(1).preview(Play("6-3", on="6-6")).points == 6
