import copy
import itertools
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from helpers import after, dealt, house, played, random_steps, texts
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_state as check_states
from pettingzoo.test.state_test import test_state_space as check_state_space

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    IllegalMoveError,
    Layout,
    Pass,
    Play,
    Rules,
    View,
    testing,
)
from fiveup.pettingzoo import ACTIONS, FiveUpEnv, encode, env

ALL_OPTIONS = {"skip_forced": True, "episode": "hand", "reward": "points"}
OPTIONS = st.fixed_dictionaries(
    {
        "skip_forced": st.booleans(),
        "episode": st.sampled_from(["game", "hand"]),
        "reward": st.sampled_from(["win", "points"]),
    }
)


@pytest.mark.filterwarnings("ignore:Observation")  # the usual dict with an action mask
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # at the end
@pytest.mark.parametrize(
    "options",
    [{}, {"reward": "points"}, ALL_OPTIONS],
    ids=["default", "points", "all options"],
)
@pytest.mark.parametrize(
    "rules",
    [
        *map(Rules.five_up, (2, 3, 4)),
        Rules.muggins(3),
        Rules.fives_and_threes(4),
        Rules.block(2),
        house(finish="at_once", draw_at_will=True),
        house(hand_size=1, target=2),
    ],
    ids=lambda rules: repr(rules)[:50],
)
def test_pettingzoos_own_tests(rules, options):
    api_test(env(rules, **options), num_cycles=120)
    seed_test(lambda: env(rules, **options), num_cycles=20)


def test_pettingzoos_own_tests_of_the_state():
    table = env(Rules.five_up(3))
    check_state_space(table)
    check_states(table, num_cycles=5)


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
        table.unwrapped.step(0)
    assert b"fiveup._" not in pickle.dumps(table)


def test_a_cap_truncates():
    table = env(max_hands=2)
    table.reset(seed=1)
    while not table.truncations["player_0"]:
        table.step(table.last()[0]["action_mask"].argmax())
    assert (table.game.table.hand_number, any(table.terminations.values())) == (
        2,
        False,
    )
    assert set(play_out(table).values()) == {0}


def test_an_observation_comes_from_the_view_alone():
    table = FiveUpEnv(Rules.five_up(3))
    table.reset(seed=7)
    for _ in range(9):
        table.step(ACTIONS.index(table.game.legal_moves()[0]))
    view = table.game.view(1)
    seen = table.observe("player_1")["observation"]
    table._game = view.sample(random.Random(1))
    assert (table.observe("player_1")["observation"] == seen).all()
    assert [ACTIONS[n].tile for n in np.flatnonzero(seen[307:335])] == list(view.hand)
    assert seen[28:140].sum() == len(view.layout.tiles)
    assert seen[142:224:3].sum() == seen[303] == view.layout.count
    assert (seen[287], seen[291], seen[304]) == (
        len(view.hand),
        view.scores[1],
        view.table.boneyard_size,
    )


@st.composite
def games_and_positions(draw):
    """A game from its deal; or one from a position, with the tiles shared out anyhow."""
    if draw(st.booleans()):
        return draw(testing.games(max_steps=80))
    layout = draw(testing.layouts())
    rng = random.Random(draw(st.integers(0, 999)))
    rules = layout.rules
    if len(layout.moves) > 28 - rules.players:
        layout = Layout.parse(" ".join(texts(layout.moves[:20])), rules)
    left = [play.tile for play in ACTIONS[:28] if play.tile not in layout.tiles]
    rng.shuffle(left)
    hands = [[left.pop()] for _ in range(rules.players)]
    rng.choice(hands).extend(left[: rng.choice([0, 3, 28])])
    scores = [rng.randint(-99_999, rules.target - 1) for _ in range(rules.teams)]
    game = Game.from_position(layout, hands, scores=scores, seed=1)
    return [game, *random_steps(game, 1, draw(st.integers(0, 12)))][-1]


def plainly(view):
    """The observation as the manual's tables give it, from the public API."""
    table = view.table
    rules = view.rules
    laid = np.zeros(28)
    hand = np.zeros(28)
    open_suits = np.zeros(7)
    by_seat = np.zeros((4, 28))
    ends = np.zeros((28, 3))
    last, ever = np.zeros((2, 4, 7))
    held, scores, turn, leader = np.zeros((4, 4))
    places = [(seat - view.seat) % rules.players for seat in range(rules.players)]
    laid[[tile.index for tile in view.layout.tiles]] = 1
    hand[[tile.index for tile in view.hand]] = 1
    this_hand = [t for t in table.history() if t.hand_number == table.hand_number]
    for before, move in zip(this_hand, table.moves, strict=False):
        place = places[before.turn]
        if isinstance(move, Play):
            by_seat[place, move.tile.index] = 1
        elif move == Pass() or not rules.draw_at_will:
            last[place] = 0
            last[place, [end.suit for end in before.layout.ends]] = 1
            ever[place] = np.maximum(ever[place], last[place])
    for end in view.layout.ends:
        ends[end.tile.index, int(end.suit != end.tile.high)] = end.room
        ends[end.tile.index, 2] += end.adds
        open_suits[end.suit] = 1
    held[places] = table.hand_sizes
    scores[: rules.teams] = np.roll(view.scores, -view.team)
    turn[places[view.turn]] = leader[places[table.leader]] = 1
    draws, passes = (
        len(list(itertools.takewhile(kind.__eq__, texts(reversed(table.moves)))))
        for kind in ("draw", "pass")
    )
    rest = view.layout.count, table.boneyard_size, draws
    points = np.zeros(324)
    for move in view.legal_moves():
        points[ACTIONS.index(move)] = view.preview(move).points
    scores = scores.clip(-rules.target, 2 * rules.target)
    parts = laid, by_seat, ends, open_suits, last, ever, held, scores, turn, leader
    parts += rest, passes, hand, points
    return np.concatenate([np.ravel(part) for part in parts]).tolist()


@given(games_and_positions())
def test_observations_are_as_documented_and_within_bounds(game):
    space = env(game.rules).observation_space("player_0")
    assert (space["observation"].low < space["observation"].high).all()
    for seat in range(game.rules.players):
        view = game.view(seat)
        seen = encode(view)
        assert seen["observation"].tolist() == plainly(view)
        legal = {ACTIONS[n] for n in np.flatnonzero(seen["action_mask"])}
        assert (legal, space.contains(seen)) == (set(view.legal_moves()), True)


@settings(max_examples=settings().max_examples * 2 // 5)
@given(games_and_positions().filter(lambda game: game.table.in_play), st.integers(0, 3))
def test_redealing_what_a_seat_cannot_see_changes_the_state_alone(game, seat):
    seat = seat % game.rules.players
    table = env(game.rules)
    view = game.view(seat)
    states = {}
    for same in game, view.sample(1), view.sample(2):
        table.reset(options={"game": same})
        for key, value in table.observe(f"player_{seat}").items():
            assert (value == encode(view)[key]).all()
        state = states[same.hands, same.boneyard] = table.state()
        assert table.state_space.contains(state)
        assert (state[:307] == encode(same.view(0))["observation"][:307]).all()
        for row, hand in zip(state[307:419].reshape(4, 28), same.hands, strict=False):
            assert np.flatnonzero(row).tolist() == [tile.index for tile in hand]
        order = [state[419 + tile.index] for tile in same.boneyard]
        assert order == list(range(1, len(order) + 1))
    assert len({state.tobytes() for state in states.values()}) == len(states)


def test_a_view_with_no_game_is_encoded():
    view = View.from_position(Layout.parse("5-5"), "5-0 6-1", hand_sizes=(2, 4))
    seen = encode(view)
    action = ACTIONS.index(Play("5-0", "5-5"))
    assert np.flatnonzero(seen["action_mask"]).tolist() == [action]
    assert seen["observation"][-324:][action] == 2


def episode_of(table, seed):
    """Play at random. Return each agent's total reward, and how many moves each step had."""
    rng = random.Random(seed)
    totals = dict.fromkeys(table.agents, 0)
    choices = []
    for agent in table.agent_iter():
        seen, reward, ended, cut, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        totals[agent] += reward
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        assert bool(legal) != (ended or cut)
        choices += [len(legal)] if legal else []
        table.step(rng.choice(legal) if legal else None)
    return list(totals.values()), choices


@settings(max_examples=settings().max_examples * 2 // 5)
@given(testing.rules(), st.integers(0, 999))
def test_it_plays_any_rules(rules, seed):
    table = env(rules, max_hands=3)
    table.reset(seed=seed)
    totals, _ = episode_of(table, seed)
    assert sum(totals) == pytest.approx(0)
    assert (max(totals) == 1) == table.game.is_over


@given(games_and_positions().filter(lambda game: not game.is_over), OPTIONS)
def test_each_option_does_what_it_says_from_any_game(start, options):
    rules = start.rules
    table = env(start.rules, max_hands=2, **options)
    table.reset(options={"game": start})
    assert not any([*table.terminations.values(), *table.truncations.values()])
    totals, choices = episode_of(table, 1)
    end = table.game
    one_hand = options["episode"] == "hand"
    assert start in end.history()
    hands = end.table.hand_number - start.table.hand_number + start.table.in_play
    assert hands == (1 if one_hand else 2) or (hands == 1 and end.is_over)
    if options["skip_forced"]:
        assert choices == [1] or min(choices) > 1
    gains = [new - old for new, old in zip(end.scores, start.scores, strict=True)]
    winner = end.winner
    if winner is None and one_hand and gains.count(max(gains)) == 1:
        winner = gains.index(max(gains))
    assert sum(totals) == pytest.approx(0, abs=1e-9)
    for seat, total in enumerate(totals):
        team = rules.team_of(seat)
        if options["reward"] == "points":
            others = np.mean(gains[:team] + gains[team + 1 :])
            assert total == pytest.approx(gains[team] - others, abs=1e-9)
        else:
            assert (total == 1, total == 0) == (team == winner, winner is None)


def test_points_are_rewarded_when_they_are_made():
    table = env(Rules(players=3, hand_size=2), reward="points")
    table.reset(options={"game": dealt("5-5 1-0", "5-0 2-1", "6-6 3-3")})
    table.step(ACTIONS.index(Play("5-5")))
    assert list(table.rewards.values()) == [2, -1, -1]
    table.step(ACTIONS.index(Play("5-0", "5-5")))
    assert (list(table.rewards.values()), table.last()[1]) == ([-1, 2, -1], -2)


def test_an_illegal_action_loses_the_episode():
    table = env(**ALL_OPTIONS)
    table.reset(seed=1)
    offender = table.agent_selection
    with pytest.raises(AssertionError, match="not in action space"):
        table.step(324)
    with pytest.raises(IllegalMoveError):
        table.unwrapped.step(ACTIONS.index(Draw()))
    table.step(ACTIONS.index(Pass()))
    assert all(table.terminations.values())
    assert table.rewards == dict.fromkeys(table.possible_agents, 0) | {offender: -1}


@pytest.mark.parametrize(
    "use",
    [
        lambda table: table.observe("player_0"),
        lambda table: table.step(0),
        lambda table: table.last(),
        lambda table: list(table.agent_iter()),
        lambda table: table.agent_selection,
        lambda table: table.num_agents,
        lambda table: table.render(),
    ],
)
def test_using_it_before_reset_is_a_clear_error(use):
    with pytest.raises(FiveUpError, match=r"call reset\(\) first"):
        use(FiveUpEnv(render_mode="ansi"))
    with pytest.raises((AssertionError, AttributeError), match="reset"):
        use(env(render_mode="ansi"))


def test_hasattr_still_answers_before_reset():
    assert not hasattr(FiveUpEnv(), "agents") and not hasattr(FiveUpEnv(), "nothing")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"version": 0}, "version must be 1, not 0"),
        ({"version": False}, "version must be"),
        ({"version": 2}, "version must be"),
        ({"version": "1"}, "version must be"),
        ({"skip_forced": "yes"}, "skip_forced must be True or False"),
        ({"episode": "round"}, "episode must be 'game' or 'hand'"),
        ({"reward": None}, "reward must be 'win' or 'points'"),
    ],
)
def test_bad_options(options, says):
    with pytest.raises(FiveUpError, match=says):
        env(**options)


def test_a_game_that_cannot_start_an_episode_is_refused_and_changes_nothing():
    rules = Rules(hand_size=1)
    table = env(Rules(hand_size=1))
    table.reset(seed=1)
    for options, says in [
        (Game.new(rules), "options must be a dict"),
        ({"Game": Game.new(rules)}, "give the game to start from as"),
        ({"game": Game.new(rules).view(0)}, "must be a Game"),
        (
            {"game": Game.new()},
            r"but the environment has five_up players=2 hand_size=1",
        ),
        ({"game": played(rules, 1)}, "the game is over"),
        ({"game": dealt("5-5", "1-0").apply("5-5", called=False)}, "waits for a claim"),
    ]:
        with pytest.raises(FiveUpError, match=says):
            table.reset(options=options)
    assert table.game == Game.new(rules, 1)
    table.reset(options={"game": after(dealt("5-5", "1-0"), "5-5")})
    assert table.game.table.hand_number == 2


def test_rendering_and_bad_input(capsys):
    with pytest.raises(FiveUpError, match="must be a View"):
        encode(Game.new())
    with pytest.raises(FiveUpError, match="version must be 1, not 2"):
        encode(Game.new().view(0), version=2)
    with pytest.raises(FiveUpError, match="the agents are"):
        env().action_space(0)
    with pytest.raises(FiveUpError, match="render_mode"):
        env(render_mode="rgb_array")
    for mode in None, "ansi", "human":
        table = env(render_mode=mode, version=1).unwrapped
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
    ("extra", "needs"),
    [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel"), ("testing", "hypothesis")],
)
def test_a_missing_extra_says_what_to_install(extra, needs):
    program = f"import sys; sys.modules['{needs}'] = None; import fiveup.{extra}"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    )
    assert f'pip install "fiveup[{extra}]"' in run.stderr.splitlines()[-1]
