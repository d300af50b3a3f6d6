import math
import statistics

import pytest
from helpers import after, dealt, refusal
from hypothesis import given, settings

from fiveup import (
    FiveUpError,
    Game,
    Layout,
    Play,
    Rules,
    View,
    testing,
)
from fiveup.analysis import evaluate


@settings(max_examples=settings().max_examples * 2 // 5)
@given(testing.games(max_steps=60))
def test_every_legal_move_gets_a_value_from_the_view_alone(game):
    view = game.view(game.turn)
    if not game.legal_moves():
        assert refusal(evaluate, view).reason != "not_your_turn"
        return
    values = evaluate(view, seed=1, playouts=12)
    assert sorted(str(v.move) for v in values) == sorted(map(str, game.legal_moves()))
    chances = [value.win_chance for value in values]
    assert (
        chances[0] <= 1
        and chances == sorted(chances, reverse=True)
        and chances[-1] >= 0
    )
    assert all((v.win_chance in (0, 1)) == (v.error == 0) == v.is_exact for v in values)
    assert values == evaluate(view.sample(2).view(game.turn), seed=1, playouts=12)


def test_values_where_the_game_is_decided():
    layout = Layout.parse("5-5", Rules(finish="at_once"))
    view = View.from_position(layout, "5-0 5-1", 0, (2, 5), scores=(59, 60))
    best, other = evaluate(view, seed=1, playouts=200)
    assert (best.move, best.win_chance, best.points, best.error) == (
        Play("5-0", "5-5"),
        1,
        2,
        0,
    )
    assert 0 < other.win_chance < 0.9 and other.error > 0
    assert str(best) == "5-0@5-5: a forced win, +2.0 points in this hand"


@pytest.mark.slow
def test_the_error_is_the_spread_between_seeds():
    view = after(
        dealt("6-4 2-1 4-0 6-5", "0-0 1-0 5-5 3-3", front="4-1"), "6-4 draw 4-1"
    ).view(0)
    found = [
        next(
            v for v in evaluate(view, seed, playouts=32) if v.move == Play("2-1", "4-1")
        )
        for seed in range(60)
    ]
    spread = statistics.stdev(value.win_chance for value in found)
    assert statistics.fmean(v.error for v in found) == pytest.approx(spread, rel=0.3)
    assert evaluate(view, 1, playouts=1)[0].error == math.inf


def test_going_out_past_the_target_is_sure_whatever_is_hidden():
    def value(scores):
        view = View.from_position(Layout.parse("5-5"), "5-1", 0, (1, 12), scores=scores)
        return evaluate(view, seed=1, playouts=20)[0]

    assert value((61, 60)).is_exact
    # No twelve tiles pay nothing, but that has not been proved.
    assert (value((60, 0)).win_chance, value((60, 0)).is_exact) == (0.999, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "hand", "pays"),
    [(Rules.five_up, "5-1 5-4 3-3 6-0 2-1", True), (Rules.draw, "5-1 2-1", False)],
)
def test_a_draw_at_will_is_best_where_taking_the_boneyard_pays(preset, hand, pays):
    layout = Layout.parse("5-2", preset(draw_at_will=True))
    game = Game.from_position(layout, ["6-1 3-2 4-0 2-2", hand], turn=1, seed=1)
    values = evaluate(game.view(1), seed=1, playouts=499)
    assert (str(values[0].move) == "draw") == pays


def test_evaluate_refuses():
    game = dealt("6-6 1-0", "1-1 2-2")
    assert refusal(evaluate, game.view(1)).reason == "not_your_turn"
    with pytest.raises(FiveUpError, match="view must be a View"):
        evaluate(game)
    with pytest.raises(FiveUpError, match="not both"):
        evaluate(game.view(0), playouts=1, seconds=1)
