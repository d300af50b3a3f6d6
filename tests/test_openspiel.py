import collections
import importlib
import pickle
import random
from unittest import mock

import attrs
import numpy as np
import pytest
from hypothesis import given, settings

import fiveup
from fiveup import FiveUpError, Game, IllegalMoveError, Rules, Tile, testing
from fiveup._learning import chance
from fiveup.pettingzoo import ACTIONS, encode, env

pyspiel = pytest.importorskip("pyspiel")
importlib.import_module("fiveup.openspiel")

VARIANTS = [(preset, n) for preset in Rules.presets() for n in (2, 3, 4)]
WHOLE_GAMES = [("five_up", 2), ("muggins", 3), ("fives_and_threes", 4), ("block", 2)]
DRAW, PASS = 322, 323


def load(preset="five_up", players=2, episode="hand"):
    parameters = {"preset": preset, "players": players, "episode": episode}
    return pyspiel.load_game("python_fiveup", parameters)


def random_states(game, seed):
    """Yield every state of a random episode."""
    rng, state = random.Random(seed), game.new_initial_state()
    yield state
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        yield state


def after(game, *names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def dealt():
    tiles = "6-6 5-5 4-4 3-3 6-5 0-0 1-0 1-1 2-0 2-1"
    return after(load(), *tiles.split(), "seat 0 leads")


@pytest.mark.parametrize(("preset", "players"), VARIANTS)
def test_openspiels_own_test_of_a_hand(preset, players):
    pyspiel.random_sim_test(load(preset, players), 3, serialize=True, verbose=False)


@pytest.mark.parametrize(("preset", "players"), WHOLE_GAMES)
@pytest.mark.slow
def test_openspiels_own_test_of_a_game(preset, players):
    game = load(preset, players, "game")
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)


def test_the_public_names_and_the_defaults():
    assert fiveup.openspiel.__all__ == ["FiveUpState"]
    assert (
        pyspiel.load_game("python_fiveup").get_parameters() == load().get_parameters()
    )


@pytest.mark.parametrize(("preset", "players"), VARIANTS)
def test_a_hand_is_the_cores_with_the_same_tiles(preset, players):
    rules, states = (
        Rules.presets(players)[preset],
        [*random_states(load(preset, players), 1)],
    )
    first = next(state for state in states if not state.is_chance_node())
    history = states[-1].full_history()
    came = [Tile.all()[h.action] for h in history if h.player < 0 and h.action < 28]
    hands = [first.view(seat).hand for seat in range(players)]
    boneyard = came[players * rules.hand_size :] + sorted({*Tile.all()} - {*came})
    leader = first.current_player() if rules.first_lead == "lot" else None
    game = Game.from_deal(hands, boneyard, rules, leader)
    most = env(rules, version=1).observation_space("player_0")["observation"].high
    for state, step in zip(states, history, strict=False):
        if not state.is_chance_node():
            view = game.view(game.turn)
            assert (step.player, state.view(step.player)) == (game.turn, view)
            assert {ACTIONS[n] for n in state.legal_actions()} == {*game.legal_moves()}
            scaled = encode(view)["observation"] / most
            assert state.observation_tensor() == scaled.tolist()
            game = game.apply(ACTIONS[step.action])
    own, *others = game.scores
    assert game.hand_result
    assert states[-1].returns()[0] == pytest.approx(own - np.mean(others))


@pytest.mark.parametrize(("preset", "players"), WHOLE_GAMES)
def test_a_whole_game_pays_its_winner(preset, players):
    game = load(preset, players, "game")
    *earlier, end = random_states(game, 2)
    view = end.view(0)
    winners = [view.rules.team_of(seat) == view.winner for seat in range(players)]
    assert view.is_over and [r == 1 for r in end.returns()] == winners
    assert not any(any(state.returns()) for state in earlier)
    assert (
        sum(s.is_chance_node() for s in earlier) <= game.max_chance_nodes_in_history()
    )


def test_deals_lots_and_draws_are_even_chances():
    assert load().new_initial_state().chance_outcomes() == [
        (n, 1 / 28) for n in range(28)
    ]
    tiles = [str(tile) for tile in Tile.all()]
    assert after(load(), *tiles[:10]).chance_outcomes() == [(28, 0.5), (29, 0.5)]
    assert after(load("muggins"), *tiles[:14]).current_player() == 1  # it has the 3-3
    state = dealt().child(27).child(DRAW)
    seen = {tile.index for seat in (0, 1) for tile in dealt().view(seat).hand}
    assert state.chance_outcomes() == [(n, 1 / 18) for n in range(28) if n not in seen]
    assert Tile(6, 1) in state.child(Tile(6, 1).index).view(1).hand


def test_a_draw_is_remembered_by_the_drawer_alone():
    drawing = dealt().child(27).child(DRAW).child(Tile(3, 0).index).child(DRAW)
    assert drawing.information_state_string(1) == (
        "seat 1\ndealt 0-0 1-0 1-1 2-0 2-1, 0 leads, 0 6-6, 1 draw 3-0\ndrawing"
    )
    one = drawing.child(Tile(4, 0).index)
    other = dealt().child(27).child(DRAW).child(Tile(4, 0).index).child(DRAW)
    other = other.child(Tile(3, 0).index)
    assert one.observation_tensor(1) == other.observation_tensor(1)
    for recall in "information_state_string", "information_state_tensor":
        same = [getattr(one, recall)(s) == getattr(other, recall)(s) for s in (0, 1)]
        assert same == [True, False]


def test_a_deal_shows_each_seat_its_own_tiles_alone():
    one, other = (after(load(), "6-6", name) for name in ("5-5", "4-4"))
    for seen in "information_state_string", "information_state_tensor":
        same = [getattr(one, seen)(s) == getattr(other, seen)(s) for s in (0, 1)]
        assert same == [False, True]


@pytest.mark.parametrize("variant", [("five_up", 2), ("block", 3), ("draw", 4)])
def test_information_states_are_equal_just_when_views_are(variant):
    game, seen = load(*variant), set()
    start = next(s for s in random_states(game, 1) if not s.is_chance_node())
    for seed in range(25):
        rng, state = random.Random(seed), start
        while not state.is_terminal():
            if not state.is_chance_node():
                tensor = np.float32(state.information_state_tensor(0)).tobytes()
                seen.add((state.view(0), state.information_state_string(0), tensor))
            state = state.child(rng.choice(state.legal_actions()))
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [len(seen)] * 3


@pytest.mark.parametrize(
    "variant",
    [
        *((preset, n, "hand") for preset, n in VARIANTS),
        *((preset, n, "game") for preset, n in WHOLE_GAMES),
    ],
    ids=str,
)
def test_a_resampled_state_looks_the_same_and_has_a_true_history(variant):
    game, rng = load(*variant), random.Random(1)
    states = [s for s in random_states(game, 3) if not s.is_chance_node()]
    for state in states[0], *rng.sample(states, 4), states[-1]:
        seat = rng.randrange(game.num_players())
        other = state.resample_from_infostate(seat, rng.random)
        for seen in "view", "information_state_string", "information_state_tensor":
            assert getattr(other, seen)(seat) == getattr(state, seen)(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        assert other.current_player() == state.current_player()
        assert len(other.history()) == len(state.history())
        replayed = game.new_initial_state()
        for action in other.history():
            replayed.apply_action_with_legality_check(action)
        assert str(replayed) == str(other)


def test_resampling_again_replays_only_the_latest_hand():
    game = load("five_up", 2, "game")
    state = [s for s in random_states(game, 3) if not s.is_chance_node()][-1]
    first = state.resample_from_infostate(0, random.Random(1).random)
    with mock.patch.object(chance, "after_deal", wraps=chance.after_deal) as deal:
        again = state.resample_from_infostate(0, random.Random(1).random)
    assert (deal.call_count, again.history()) == (1, first.history())
    assert state.view(0).hand_number > 2


def test_a_later_hand_is_resampled_under_the_same_house_rules():
    house = {"partners": False, "finish": "at_once", "bare_tips_count": 1, "target": 40}
    game = pyspiel.load_game("python_fiveup", {"players": 4, "episode": "game"} | house)
    state = [s for s in random_states(game, 3) if not s.is_chance_node()][-1]
    other = state.resample_from_infostate(0, random.Random(1).random)
    assert state.view(0).hand_number > 1
    assert (other.view(0), str(other.get_game())) == (state.view(0), str(game))


def test_resampling_follows_the_exact_chances():
    state = dealt().child(27).child(DRAW).child(Tile(3, 0).index).child(DRAW)
    state, sampler = state.child(Tile(6, 1).index), random.Random(1).random
    held = collections.Counter(
        tile
        for _ in range(1000)
        for tile in state.resample_from_infostate(0, sampler).view(1).hand
    )
    for tile, chances in state.view(0).probabilities().items():
        assert held[tile] / 1000 == pytest.approx(chances[1], abs=0.06)
    assert held[Tile(6, 1)] < 100 < held[Tile(3, 0)]


def test_games_and_states_pickle():
    game = pickle.loads(pickle.dumps(load("sniff", 3, "game")))
    for state in [*random_states(game, 1)][::9]:
        copy = pickle.loads(pickle.dumps(state))
        assert (str(copy), copy.history()) == (str(state), state.history())
        assert copy.legal_actions() == state.legal_actions()
        assert b"fiveup._" not in pickle.dumps(vars(state))


def test_observers_of_each_kind():
    from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

    game, state = load(), dealt().child(27)
    observer = make_observation(game, INFO_STATE_OBS_TYPE)
    observer.set_from(state, 1)
    assert observer.tensor.tolist() == state.information_state_tensor(1)
    assert np.flatnonzero(observer.dict["moves"]).tolist() == [1, 4, 6 + 27]
    assert make_observation(game).string_from(state, 0) == state.observation_string(0)
    assert game.make_observer({}) is not None
    public = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
    assert make_observation(game, public) is None
    with pytest.raises(FiveUpError, match="no parameters"):
        make_observation(game, params={"size": 1})


def test_bad_input_is_refused_and_changes_nothing():
    state, dealing, (*_, end) = dealt(), after(load(), "0-0"), random_states(load(), 1)
    for use, says in [
        (lambda: load("chess"), "preset must be 'five_up', 'all_fives'"),
        (lambda: load(players=5), "players"),
        (lambda: load(episode="round"), "episode must be 'hand' or 'game'"),
        (lambda: dealing.apply_action(0), "not one of chance_outcomes"),
        (lambda: dealing.view(0), "apply a chance outcome first"),
        (lambda: dealing.resample_from_infostate(0, random.random), "chance outcome"),
        (lambda: state.view(2), "player must be"),
        (lambda: state.apply_action(324), "0 to 323"),
        (state.chance_outcomes, "not a chance node"),
        (lambda: end.apply_action(PASS), "the episode is over"),
    ]:
        with pytest.raises(FiveUpError, match=says):
            use()
    for action in 0, DRAW, PASS:
        with pytest.raises(IllegalMoveError):
            state.apply_action(action)
    assert (str(state), state.history()) == (str(dealt()), dealt().history())


@pytest.mark.slow
def test_openspiels_playthrough_runs():
    from open_spiel.python.algorithms import generate_playthrough

    assert "IsTerminal() = True" in generate_playthrough.playthrough(
        "python_fiveup", None
    )


@settings(max_examples=settings().max_examples // 5)
@given(testing.rules())
def test_any_house_rules_are_parameters(rules):
    parameters = attrs.asdict(rules) | {
        "preset": "draw" if rules.draw_limit is None else "sniff"
    }
    for name, value in parameters.items():
        if name in ("bare_tips_count", "both_go_out"):
            parameters[name] = int(value)
        elif isinstance(value, str):
            parameters[name] = str(value)
    parameters["partners"] = rules.partners or rules.players < 4
    if rules.draw_limit is None:
        del parameters["draw_limit"]
    game = pyspiel.load_game(str(pyspiel.load_game("python_fiveup", parameters)))
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
    state = pickle.loads(pickle.dumps(game)).new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert pickle.loads(pickle.dumps(state)).clone().view(0).rules == rules


def test_house_rules_show_only_when_given_and_are_checked():
    assert str(load()) == "python_fiveup(episode=hand,players=2,preset=five_up)"
    for parameters in {"settlement": "most"}, {"hand_size": 15}, {"both_go_out": 2}:
        with pytest.raises(FiveUpError, match=next(iter(parameters))):
            pyspiel.load_game("python_fiveup", parameters)
