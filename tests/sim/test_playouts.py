import collections
import random
import signal
import subprocess
import sys

import pytest
from helpers import after, dealt, played, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, Rules, View, sim, testing
from fiveup._rules.tile_sets import as_bits
from fiveup._state.at_table import moment_of
from fiveup._state.game import hands_of
from fiveup._state.steps.deal import due_to_lead
from fiveup.bots import GreedyBot
from fiveup.sim import _bridge
from fiveup.sim._engine import kernel
from fiveup.sim._kernel import simple_policies
from fiveup.sim._kernel.boards import NO_MOVE
from fiveup.sim._kernel.dice import Dice
from fiveup.sim._kernel.playing_out import GREEDY


def gains(start, game):
    return tuple(
        end - begin for begin, end in zip(start.scores, game.scores, strict=True)
    )


@given(testing.games(max_steps=60), st.integers())
def test_a_greedy_playout_is_the_greedy_bots_game(state, seed):
    for start in state, Game.new(state.rules, seed):
        game = start
        while game.legal_moves():
            game = game.apply(GreedyBot().choose(game.view(game.turn)))
        assert sim.playouts(start, 2, policy="greedy").mean_points == gains(start, game)


@pytest.fixture
def source_kernel(monkeypatch):
    monkeypatch.setattr(_bridge, "kernel", sim._kernel)
    monkeypatch.setattr(_bridge, "options_of", _bridge.options_of.__wrapped__)


@pytest.mark.parametrize("draw_at_will", [False, True])
def test_the_random_policy_is_uniform_over_legal_moves(source_kernel, draw_at_will):
    rules = Rules(hand_size=12, draw_at_will=draw_at_will)
    states = [g for seed in range(6) for g in played(rules, seed, 16).history()]
    crowded = sorted(
        (game for game in states if game.layout.moves),
        key=lambda g: len(g.legal_moves()),
    )[-12:]
    assert any(len(sim_codes(g)) < len(g.legal_moves()) for g in crowded)
    dice = Dice(_bridge.kernel_seed(1))
    for game in crowded:
        alike = sim_codes(game)
        state = _bridge.state_of(game)
        found = collections.Counter(
            simple_policies.random_move(state, dice) for _ in range(2000)
        )
        expected = {code: 2000 * n / alike.total() for code, n in alike.items()}
        assert set(found) == set(alike)
        assert sum((found[code] - e) ** 2 / e for code, e in expected.items()) < 40


def sim_codes(game):
    return collections.Counter(map(_bridge.move_code, game.legal_moves()))


def exact_mean(game, team):
    moves = game.legal_moves()
    if not moves:
        return game.scores[team]
    return sum(exact_mean(game.apply(move), team) for move in moves) / len(moves)


@pytest.mark.slow
def test_mean_points_approach_the_exact_mean():
    game = played(Rules(players=3, hand_size=3), 5, limit=2)
    exact = [exact_mean(game, team) - game.scores[team] for team in range(3)]
    found = sim.playouts(game, 20_000, seed=1).mean_points
    assert found == pytest.approx(exact, abs=0.08)


@pytest.mark.parametrize("moves", ["6-4", "6-4 draw 4-1"])
@pytest.mark.slow
def test_a_view_is_played_out_on_exact_samples(moves):
    view = after(dealt("6-4 2-1 6-6", "0-0 1-0 5-5", front="4-1"), moves).view(0)
    rng = random.Random(1)
    each = [
        sim.playouts(view.sample(rng), 1, policy="greedy").mean_points
        for _ in range(3000)
    ]
    expected = [sum(team) / 3000 for team in zip(*each, strict=True)]
    found = sim.playouts(view, 3000, seed=1, policy="greedy").mean_points
    assert found == pytest.approx(expected, abs=0.25)
    assert len(set(each)) > 10


@pytest.mark.parametrize("first", [None, "draw"])
def test_a_random_playout_from_a_view_draws_any_tile(first):
    # An unshuffled boneyard would give the sixes first, and so the 6-3 that wins.
    text = "five_up draw_limit=1 settlement=none finish=at_once target=3; 6-6; 1-0 / ?"
    view = View.parse(text)
    rng = random.Random(1)
    each = [
        sim.playouts(view.sample(rng), 1, n, first=first).mean_points
        for n in range(2000)
    ]
    expected = [sum(team) / len(each) for team in zip(*each, strict=True)]
    found = sim.playouts(view, 2000, seed=1, first=first).mean_points
    assert found == pytest.approx(expected, abs=0.12)


@given(testing.games(max_steps=40))
def test_a_playout_can_start_with_a_given_move(game):
    for move in game.legal_moves()[:3]:
        then = game.apply(move)
        rest = sim.playouts(then, 1, policy="greedy").mean_points
        expected = tuple(map(sum, zip(gains(game, then), rest, strict=True)))
        assert (
            sim.playouts(game, 1, policy="greedy", first=move).mean_points == expected
        )


def test_a_first_move_from_a_view():
    game = Game.from_position(Layout.parse("5-5"), ["5-0", "1-0 2-0"], boneyard=None)
    assert sim.playouts(game.view(0), 5, 1, first="5-0").mean_points[0] >= 2
    assert refusal(sim.playouts, game.view(1), 1, first="5-0").reason == "not_your_turn"
    assert refusal(sim.playouts, game, 1, first="pass").reason == "must_play"


def test_an_ended_hand_has_nothing_left():
    game = played(Rules(), 1)
    assert sim.playouts(game, 5).mean_points == (0, 0)
    assert sim.playouts(game.view(0), 5).mean_points == (0, 0)


class NoTruth:
    """Compares as a NumPy array does."""

    def __eq__(self, other):
        raise ValueError("ambiguous")


@pytest.mark.parametrize(
    "changes",
    [
        {"n": 0},
        {"n": 1.5},
        {"policy": "best"},
        {"policy": NoTruth()},
        {"seed": "x"},
        {"game": None},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_bad_arguments(changes):
    with pytest.raises(FiveUpError, match=next(iter(changes))):
        sim.playouts(**{"game": Game.new(), "n": 1} | changes)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX signals")
@pytest.mark.parametrize(
    "call",
    [
        "sim.playouts(Game.new(), 10**12)",
        "analysis.solve(Game.new(Rules(draw_at_will=True), 1), max_nodes=10**12)",
    ],
)
def test_ctrl_c_stops_a_long_run(call):
    program = (
        "import signal\nfrom fiveup import Game, Rules, analysis, sim\n"
        "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
        f"signal.setitimer(signal.ITIMER_REAL, 0.3)\n{call}"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120
    )
    assert run.stderr.rstrip().endswith("KeyboardInterrupt")


@given(
    st.builds(
        Rules.block,
        st.integers(2, 4),
        later_lead=st.sampled_from(["went_out", "rotate", "winner", "as_first"]),
        block_winner=st.sampled_from(["team", "seat"]),
    ),
    st.integers(),
)
def test_the_kernel_knows_who_leads_next(rules, seed):
    game = start = Game.new(rules, seed)
    while game.legal_moves():
        game = game.apply(GreedyBot().choose(game.view(game.turn)))
    if not game.is_over:
        table = _bridge.state_of(start)
        player = kernel.Player(GREEDY, 1)
        hands = [*map(as_bits, hands_of(start))]
        known = kernel.Dealer(table, hands, start.hand_sizes, 0, [])
        ((outcome,),) = kernel.try_moves(table, known, [], [NO_MOVE], 1, player)
        assert _bridge.next_leader(outcome) == due_to_lead(moment_of(game))
