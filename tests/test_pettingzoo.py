import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from helpers import house, texts
from pettingzoo.test import api_test, seed_test

from fiveup import FiveUpError, Game, IllegalMoveError, Rules
from fiveup.pettingzoo import ACTIONS, env


@pytest.mark.filterwarnings("ignore:Observation")  # the usual dict with an action mask
@pytest.mark.parametrize(
    "rules",
    [*map(Rules.five_up, (2, 3, 4)), Rules.muggins(3), house(finish="at_once")],
    ids=repr,
)
def test_pettingzoos_own_tests(rules):
    api_test(env(rules), num_cycles=400)
    seed_test(lambda: env(rules))


def test_action_numbers_are_fixed():
    assert len(set(ACTIONS)) == 324
    assert texts(ACTIONS[n] for n in (0, 27, 28, 321, 322, 323)) == [
        "0-0",
        "6-6",
        "0-0@1-0",
        "6-6@6-5",
        "draw",
        "pass",
    ]


def play_out(table):
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], ended, cut, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        assert {ACTIONS[n] for n in legal} == set(table.game.legal_moves())
        table.step(None if ended or cut else legal[0])
    return rewards


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_episode_is_a_game_and_survives_copying(players):
    table = env(Rules.five_up(players))
    table.reset(seed=3)
    assert table.game == Game.new(Rules.five_up(players), 3)
    copies = copy.deepcopy(table), pickle.loads(pickle.dumps(table))
    rewards = play_out(table)
    assert [play_out(other) for other in copies] == [rewards, rewards]
    assert (sum(rewards.values()), rewards[f"player_{table.game.winner}"]) == (0, 1)
    with pytest.raises(FiveUpError, match="reset"):
        table.step(0)


def test_a_cap_truncates():
    table = env(max_hands=1)
    table.reset(seed=1)
    assert set(play_out(table).values()) == {0}


def test_an_observation_comes_from_the_view_alone():
    table = env(Rules.five_up(3))
    table.reset(seed=7)
    for _ in range(9):
        table.step(ACTIONS.index(table.game.legal_moves()[0]))
    view, seen = table.game.view(1), table.observe("player_1")["observation"]
    table._game = view.sample(random.Random(1))
    assert (table.observe("player_1")["observation"] == seen).all()
    assert [ACTIONS[n].tile for n in np.flatnonzero(seen[:28])] == list(view.hand)
    assert seen[28:140].sum() == len(view.layout.tiles)
    assert seen[142:224:3].sum() == seen[264] == view.layout.count
    assert (seen[252], seen[256], seen[265]) == (
        len(view.hand),
        view.scores[1],
        view.table.boneyard_size,
    )


def test_rendering_and_bad_input(capsys):
    with pytest.raises(FiveUpError, match="reset"):
        env().observe("player_0")
    with pytest.raises(FiveUpError, match="the agents are"):
        env().action_space(0)
    with pytest.raises(FiveUpError, match="render_mode"):
        env(render_mode="rgb_array")
    for mode in None, "ansi", "human":
        table = env(render_mode=mode)
        table.reset(seed=1)
        with pytest.raises(IllegalMoveError):
            table.step(323)
        with pytest.raises(FiveUpError, match="0 to 323"):
            table.step(-1)
        table.step(ACTIONS.index(table.game.legal_moves()[0]))
        assert ("┌" in capsys.readouterr().out, "┌" in (table.render() or "")) == (
            mode == "human",
            mode == "ansi",
        )


@pytest.mark.parametrize(
    ("extra", "needs"), [("pettingzoo", "pettingzoo"), ("testing", "hypothesis")]
)
def test_a_missing_extra_says_what_to_install(extra, needs):
    program = f"import sys; sys.modules['{needs}'] = None; import fiveup.{extra}"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    )
    assert f'pip install "fiveup[{extra}]"' in run.stderr.splitlines()[-1]
