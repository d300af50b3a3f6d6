import functools
import pickle

import pytest
from helpers import played, refusal
from hypothesis import assume, given
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Layout,
    Play,
    Rules,
    testing,
)
from fiveup.analysis import solve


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
    sign = -1 if game.turn % 2 else 1
    ahead = game.scores[0] - game.scores[1]
    best = max(sign * (margin - ahead) for margin in margins.values())
    solution = solve(game)
    assert solution.margin == best == sign * (margins[solution.move] - ahead)
    assert solution.is_exact
    assert solution.margins == {m: sign * (v - ahead) for m, v in margins.items()}
    assert [*solution.margins.values()] == sorted(
        solution.margins.values(), reverse=True
    )
    end = functools.reduce(Game.apply, solution.line, game)
    assert (solution.line[0], end.legal_moves()) == (solution.move, ())
    assert sign * (end.scores[0] - end.scores[1] - ahead) == best


@pytest.mark.parametrize("players", [2, 4])
def test_solving_a_whole_hand_agrees_with_its_next_moves(players):
    game = Game.new(
        Rules(players=players, hand_size=5 - players // 2, reserve=12), seed=3
    )

    def margin(move):
        then = game.apply(move)
        team = game.turn % 2
        return then.scores[team] - then.scores[1 - team] - solve(then).margin

    solution = solve(game)
    assert (
        solution.margin == max(map(margin, game.legal_moves())) == margin(solution.move)
    )
    assert str(solution).endswith(f" best, with a margin of {solution.margin:+}.")


def test_a_tie_for_best_is_seen():
    layout = Layout.parse("2-1", Rules.block())
    game = Game.from_position(layout, ["3-1 4-2", "6-6"], seed=1)
    solution = solve(game)
    assert str(solution) == "4-2@2-1 and 3-1@2-1 are best, with a margin of +12."
    assert pickle.loads(pickle.dumps(solution)) in {solution}
    cut = solve(game, max_nodes=solution.nodes - 1)
    assert [*cut.margins.values()] == [12, None] and "may be as good" in str(cut)


@pytest.mark.slow
def test_the_best_margin_can_lose_the_game():
    def solved(scores, **goal):
        layout = Layout.parse("5-0", Rules.fives_and_threes())
        game = Game.from_position(layout, ["5-1 6-5", "6-4 4-1"], scores=scores, seed=1)
        return solve(game, **goal)

    greedy = Play("6-5", "5-0")
    careful = Play("5-1", "5-0")
    to_win = solved((30, 60), goal="game")
    assert (solved((30, 60)).move, to_win.move) == (greedy, careful)
    assert to_win.win_chances[greedy] == 0 < to_win.win_chances[careful] < 0.1
    assert not to_win.is_exact and solved((59, 60), goal="game").is_exact
    assert str(to_win).startswith("5-1@5-0 is best, with about 0.")
    assert (
        str(solved((59, 60), goal="game"))
        == "6-5@5-0 is sure to win the game, if every seat sees every tile."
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
    with pytest.raises(FiveUpError, match="goal must be 'margin' or 'game'"):
        solve(Game.new(), goal="win")
    assert refusal(solve, played(Rules(), 1)).reason == "game_over"
