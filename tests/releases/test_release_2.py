"""What 1.1.0 saved opens whole, and a game that it could play is still written alike."""

import json
import pickle
import pkgutil
import runpy

import jsonschema_rs
import pytest
from helpers import ROOT, SCHEMA, names_a_private_path

from fiveup import Game, load
from fiveup.events import Event

FROZEN = ROOT / "tests/saves/v2/release"
FRESH = runpy.run_path(str(FROZEN.with_suffix(".py")))
CONTENTS = dict(map(json.loads, (FROZEN / "contents.jsonl").read_text().splitlines()))
SAVES = sorted(path.stem for path in FROZEN.glob("*-*.json"))


def unpickled(name):
    return pickle.loads((FROZEN / f"{name}.pickle").read_bytes())


def assert_has_all(now, then):
    """A value may have gained fields since, but has lost and changed none."""
    if isinstance(then, dict):
        for key, item in then.items():
            assert_has_all(now[key], item)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_has_all(*pair)
    else:
        assert now == then


@pytest.fixture(scope="module")
def states():
    return unpickled("states")


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_and_is_written_again_to_the_letter(name, states):
    text = (FROZEN / f"{name}.json").read_text()
    old = load(text)
    assert (old, hash(old), old.to_json()) == (states[name], hash(states[name]), text)
    SCHEMA.validate(json.loads(text))


def test_events_open_and_are_written_again_to_the_letter():
    for line in (FROZEN / "events.jsonl").read_text().splitlines():
        assert Event.from_json(line).to_json() == line
        SCHEMA.validate(json.loads(line))


@pytest.mark.parametrize("name", CONTENTS)
def test_a_pickle_opens_with_all_that_it_held(name):
    old = unpickled(name)
    for values in old, pickle.loads(pickle.dumps(old)):
        assert_has_all(FRESH["contents"](values), CONTENTS[name])
        assert all(str(value) and repr(value) for value in values)


@pytest.mark.parametrize("name", CONTENTS)
def test_a_new_pickle_survives_a_move_of_its_classes_files(name):
    assert not names_a_private_path(unpickled(name))


def test_pickled_classes_and_functions():
    for path, old in unpickled("by-name").items():
        assert old == pkgutil.resolve_name(path)


def test_pickled_bots_play_as_fresh_ones():
    view = Game.new(seed=7).view(1)
    for old, fresh in zip(unpickled("bots"), FRESH["players"](), strict=True):
        assert (repr(old), old.choose(view)) == (repr(fresh), fresh.choose(view))


def test_pickled_environments_step_on():
    pytest.importorskip("numpy._core.multiarray", reason="NumPy 2 wrote this pickle")
    for both in zip(unpickled("environments"), FRESH["environments"](), strict=True):
        for table in both:
            table.step(table.last()[0]["action_mask"].argmax())
        old, fresh = (
            (t.game, t.last()[0]["observation"].tolist(), t.last()[1:]) for t in both
        )
        assert old == fresh


def test_pickled_openspiel_states_play_on():
    pytest.importorskip("pyspiel")
    (game, *fresh), (old_game, *old) = FRESH["openspiel"](), unpickled("openspiel")
    assert old_game.get_parameters() == game.get_parameters()
    for both in zip(old, fresh, strict=True):
        for state in both:
            while not state.is_terminal():
                state.apply_action(state.legal_actions()[0])
        then, now = ((str(s), s.history(), s.returns()) for s in both)
        assert then == now


@pytest.mark.parametrize("seed", range(len(FRESH["VARIANTS"])))
def test_saves_events_and_observations_are_those_of_1_1_0(seed):
    digests = (FROZEN / "fingerprints.txt").read_text().splitlines()
    assert FRESH["fingerprint"](seed) == digests[seed]


def test_what_is_written_as_version_2_fits_the_schema_of_1_1_0():
    old = jsonschema_rs.Draft202012Validator(
        json.loads((FROZEN / "schema.json").read_text())
    )
    game = FRESH["eventful"](FRESH["HOUSE"], 2)
    for value in game, game.table, game.view(0), game.scoresheet(), *game.events()[:40]:
        old.validate(value.to_dict())
