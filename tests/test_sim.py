import collections
import importlib.util
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import played
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Rules, sim, testing
from fiveup._state.at_table import moment_of
from fiveup._state.game import hands_of
from fiveup.bots import GreedyBot, SearchBot, _search
from fiveup.sim import _bridge, _kernel


def test_the_kernel_is_of_the_form_that_the_install_promised():
    expected = {"always": [True], "never": [False]}.get(
        os.environ.get("FIVEUP_COMPILE"), [True, False]
    )
    assert sim.COMPILED in expected
    assert hasattr(_kernel.play_out, "__code__") != sim.COMPILED


def traced(game, seed, greedy):
    position = _bridge.position_of(
        moment_of(game), game.legal_moves(), random.Random(seed)
    )
    position.trace = []
    boneyard = [tile.index for tile in game.boneyard]
    outcome = _kernel.play_out(
        position, list(hands_of(game)), boneyard, _kernel.NO_MOVE, greedy
    )
    return position.trace, outcome


@settings(max_examples=settings().max_examples * 5)
@given(testing.games(max_steps=90), st.integers(), st.booleans())
def test_the_kernel_and_the_core_agree_move_by_move(state, seed, greedy):
    # From a deal too, and from a little earlier, in case this hand has ended.
    for start in {state, state.history()[-4:][0], Game.new(state.rules, seed)}:
        if not start.legal_moves():
            continue
        (trace, outcome), game = traced(start, seed, greedy), start
        for code in trace:
            moves = {_bridge.move_code(move): move for move in game.legal_moves()}
            if greedy:
                assert code == _bridge.move_code(
                    GreedyBot().choose(game.view(game.turn))
                )
            game = game.apply(moves[code])
        assert game.legal_moves() == ()
        gains = [
            end - begin for begin, end in zip(start.scores, game.scores, strict=True)
        ]
        assert _bridge.gains_of(outcome, game.rules.teams) == gains
        assert _bridge.went_out(outcome) == (
            game.hand_result and game.hand_result.went_out
        )


def test_the_random_policy_is_uniform_over_legal_moves():
    states = [
        g for seed in range(6) for g in played(Rules(hand_size=12), seed, 16).history()
    ]
    crowded = sorted(states, key=lambda game: len(game.legal_moves()))[-12:]
    assert any(
        len(set(map(_bridge.move_code, g.legal_moves()))) < len(g.legal_moves())
        for g in crowded
    )
    for game in crowded:
        alike = collections.Counter(map(_bridge.move_code, game.legal_moves()))
        found = collections.Counter(
            traced(game, seed, False)[0][0] for seed in range(1000)
        )
        expected = {code: 1000 * n / alike.total() for code, n in alike.items()}
        assert sum((found[code] - e) ** 2 / e for code, e in expected.items()) < 40


def exact_mean(game, team):
    moves = game.legal_moves()
    return (
        sum(exact_mean(game.apply(m), team) for m in moves) / len(moves)
        if moves
        else game.scores[team]
    )


def test_mean_points_approach_the_exact_mean():
    game = played(Rules(players=3, hand_size=3), 5, limit=2)
    exact = [exact_mean(game, team) - game.scores[team] for team in range(3)]
    assert sim.playouts(game, 25_000, seed=1).mean_points == pytest.approx(
        exact, abs=0.08
    )


def test_a_seed_gives_these_results_in_either_form():
    game = Game.new(Rules.five_up(4), seed=7)
    assert sim.playouts(game, 1000, seed=1) == sim.Playouts(
        n=1000, mean_points=(4.882, 6.621)
    )
    assert sim.playouts(game, 1000, seed=2) != sim.playouts(game, 1000, seed=1)


@pytest.mark.skipif(not sim.COMPILED, reason="only the interpreted kernel is installed")
@settings(max_examples=30)
@given(testing.games(max_steps=40), st.integers())
def test_the_compiled_kernel_equals_its_source(game, seed):
    def results():
        move = game.legal_moves() and SearchBot(seed, playouts=60).choose(
            game.view(game.turn)
        )
        return move, sim.playouts(game, 50, seed), sim.playouts(game, 1, seed, "greedy")

    spec = importlib.util.spec_from_file_location(
        "source", Path(sim.__file__).with_name("_kernel.py")
    )
    source, compiled = importlib.util.module_from_spec(spec), results()
    spec.loader.exec_module(source)
    with pytest.MonkeyPatch.context() as patch:
        for user in sim, _bridge, _search:
            patch.setattr(user, "_kernel", source)
        assert results() == compiled


def test_an_ended_hand_has_nothing_left():
    assert sim.playouts(played(Rules(), 1), 5).mean_points == (0, 0)


@pytest.mark.parametrize(
    "changes",
    [{"n": 0}, {"n": 1.5}, {"policy": "best"}, {"seed": "x"}, {"game": None}],
    ids=str,
)
def test_bad_arguments(changes):
    with pytest.raises(FiveUpError, match=next(iter(changes))):
        sim.playouts(**{"game": Game.new(), "n": 1} | changes)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX signals")
def test_ctrl_c_stops_a_long_run():
    program = (
        "import fiveup.sim, signal\n"
        "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
        "signal.setitimer(signal.ITIMER_REAL, 0.3)\n"
        "fiveup.sim.playouts(fiveup.Game.new(), 10**12)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120
    )
    assert run.stderr.rstrip().endswith("KeyboardInterrupt")
