import math
import pickle
import statistics
from xml.etree import ElementTree

import attrs
import pytest
from helpers import after, dealt, played, refusal
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Layout,
    Play,
    Rules,
    View,
    events,
    sim,
    testing,
)
from fiveup._state.at_table import moment_of
from fiveup.analysis import evaluate, review, solve
from fiveup.analysis._chances import win_chance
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


@given(testing.rules(), st.lists(st.integers(-50, 300), min_size=4, max_size=4))
@settings(max_examples=25)
def test_the_teams_chances_add_up_and_rise_with_the_score(rules, scores):
    scores = tuple(scores[: rules.teams])
    chances = [win_chance(team, scores, 0, rules) for team in range(rules.teams)]
    assert sum(chances) == pytest.approx(1)
    behind = (min(scores) - 1, *scores[1:])
    assert win_chance(0, behind, 0, rules) <= chances[0] + 1e-9


def test_evaluate_refuses():
    game = dealt("6-6 1-0", "1-1 2-2")
    assert refusal(evaluate, game.view(1)).reason == "not_your_turn"
    with pytest.raises(FiveUpError, match="view must be a View"):
        evaluate(game)
    with pytest.raises(FiveUpError, match="not both"):
        evaluate(game.view(0), playouts=1, seconds=1)


def brute_force(game, budget):
    """The margin for team 0 from here, by the core."""
    if not (moves := game.legal_moves()):
        return game.scores[0] - game.scores[1]
    assume(next(budget, None) is not None)
    return (min if game.turn % 2 else max)(
        brute_force(game.apply(m), budget) for m in moves
    )


@given(testing.rules().filter(lambda rules: rules.teams == 2), st.integers(), st.data())
def test_solve_against_brute_force(rules, seed, data):
    states = played(rules, seed, 45).history()
    ends = [n for n, game in enumerate(states) if not game.legal_moves()] or [
        len(states)
    ]
    game = states[max(0, ends[0] - data.draw(st.integers(1, 9)))]
    margins = {
        m: brute_force(game.apply(m), iter(range(400))) for m in game.legal_moves()
    }
    sign, ahead = (-1 if game.turn % 2 else 1), game.scores[0] - game.scores[1]
    best = max(sign * (margin - ahead) for margin in margins.values())
    solution = solve(game)
    assert solution.margin == best == sign * (margins[solution.move] - ahead)
    assert solution.is_exact


@pytest.mark.parametrize("players", [2, 4])
def test_solving_a_whole_hand_agrees_with_its_next_moves(players):
    game = Game.new(
        Rules(players=players, hand_size=5 - players // 2, reserve=12), seed=3
    )

    def margin(move):
        then, team = game.apply(move), game.turn % 2
        return then.scores[team] - then.scores[1 - team] - solve(then).margin

    solution = solve(game)
    assert (
        solution.margin == max(map(margin, game.legal_moves())) == margin(solution.move)
    )
    assert (
        str(solution)
        == f"{solution.move} is best, with a margin of {solution.margin:+}."
    )


def test_solve_says_when_it_stops_short():
    game = Game.new(Rules(players=4), seed=1)
    for limit in 1, 50:
        solution = solve(game, max_nodes=limit)
        assert (solution.margin, solution.is_exact, solution.nodes) == (
            None,
            False,
            limit,
        )
        assert solution.move in game.legal_moves()
        assert "stopped short" in str(solution)


def test_solve_refuses():
    with pytest.raises(FiveUpError, match="needs two teams, and this game has 3"):
        solve(Game.new(Rules(players=3)))
    with pytest.raises(FiveUpError, match="max_nodes"):
        solve(Game.new(), max_nodes=0)
    assert refusal(solve, played(Rules(), 1)).reason == "game_over"


def blunder(hidden="1-0 6-6 2-2", **options):
    layout = Layout.parse("5-5", Rules(finish="at_once"))
    game = Game.from_position(
        layout, ["5-0 5-1", hidden], scores=(59, 60), seed=1, **options
    )
    return game.apply("5-1")


def test_a_review_names_a_mistake_and_charts_it():
    seen = []
    game = blunder(names=["<b>\x1b", "Bo"]).apply("1-0")
    report = review(
        game, 0, seed=1, playouts=200, progress=lambda *done: seen.append(done)
    )
    (decision,) = report.mistakes
    assert report.decisions == report.mistakes and seen == [(1, 1)]
    assert decision.cost == 1 - decision.win_chance > 3 * decision.cost_error
    assert "a mistake: 5-0@5-5 gives 100.0%" in str(decision)
    assert "In 1 decision, <b>\\x1b made 1 mistake. The worst, 5-1@5-5 in" in str(
        report
    )
    chart = ElementTree.fromstring(report.chart())
    titles = [node.text for node in chart.iter("{http://www.w3.org/2000/svg}title")]
    assert titles[1:] == [str(decision), "The game is lost."]
    assert "<b>" in titles[0] and report._repr_svg_() == report.chart()
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_review_has_no_hindsight():
    punished, lucky = blunder().apply("1-0"), blunder("3-3 6-6 2-2")
    verdicts = [
        review(game, 0, seed=1, playouts=50).decisions for game in (punished, lucky)
    ]
    assert verdicts[0] == verdicts[1]


def test_a_loss_within_the_noise_is_no_mistake():
    (decision,) = review(blunder(), 0, seed=1, playouts=200).decisions
    noisy = attrs.evolve(decision, cost_error=decision.cost / 2)
    assert not noisy.is_mistake and "about as good as 5-0@5-5" in str(noisy)
    assert not review(blunder(), 0, seed=1, playouts=1).mistakes


@settings(max_examples=15)
@given(testing.games(max_steps=25), st.integers(0, 1))
def test_a_review_covers_the_seats_choices_and_no_others(game, seat):
    report = review(game, seat, seed=1, playouts=1)
    states = {state.seq: state for state in game.history()}
    for decision in report.decisions:
        assert decision.view == states[decision.view.seq].view(seat)
        assert game.events(decision.view.seq, seat=seat)[0].seat == seat
        assert decision.move in decision.view.legal_moves() and decision.cost >= 0
    chose = {
        state.seq
        for state in game.history()[:-1]
        if state.turn == seat
        and len(sim.Node.of(state).moves()) > 1
        and type(game.events(state.seq)[0]) in (events.Played, events.Drew)
    }
    assert {decision.view.seq for decision in report.decisions} == chose
    assert ElementTree.fromstring(report.chart()).tag.endswith("svg")


def test_review_refuses():
    for arguments, cause in [
        ((Game.new().view(0), 0), "must be a Game"),
        ((Game.new(), 2), "seat must be"),
    ]:
        with pytest.raises(FiveUpError, match=cause):
            review(*arguments)
    with pytest.raises(FiveUpError, match="progress must"):
        review(Game.new(), 0, progress=1)
