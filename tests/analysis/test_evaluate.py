import math
import statistics

import pytest
from helpers import after, dealt, refusal
from hypothesis import given, settings

from fiveup import (
    FiveUpError,
    Layout,
    Play,
    Rules,
    View,
    testing,
)
from fiveup._state.at_table import moment_of
from fiveup.analysis import evaluate
from fiveup.sim import _bridge, _hidden, _policies
from fiveup.sim._engine import kernel


@settings(max_examples=40)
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
    assert str(best) == "5-0@5-5: 100.0% to win, +2.0 points in this hand"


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


def test_a_seat_that_passed_up_points_is_thought_not_to_hold_them():
    # Against a lone 5-5, the 5-0 would have scored. The exact sampler takes no notice.
    game = after(dealt("5-5 1-0 2-2 3-3 4-4", "5-1 6-6 6-2 3-2 4-2"), "5-5 5-1")
    view, hidden = game.view(0), _hidden.Hidden(game.view(0)._sampler)
    table, clues = _hidden.clues_to(moment_of(view))

    def points_against(candidates):
        player = _policies.player_for("learned", view.rules, _bridge.kernel_seed(1))
        first = _bridge.move_code(Play("1-0", "5-1"))
        (outcomes,) = kernel.try_moves(
            table, [hidden.only_guess], clues, candidates, [first], 600, player
        )
        return statistics.fmean(_bridge.gains_of(outcome, 2)[1] for outcome in outcomes)

    assert points_against(8) < points_against(1) - 0.3


def test_evaluate_refuses():
    game = dealt("6-6 1-0", "1-1 2-2")
    assert refusal(evaluate, game.view(1)).reason == "not_your_turn"
    with pytest.raises(FiveUpError, match="view must be a View"):
        evaluate(game)
    with pytest.raises(FiveUpError, match="not both"):
        evaluate(game.view(0), playouts=1, seconds=1)
