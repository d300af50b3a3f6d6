"""What 1.0.0 saved opens whole, and equals what the same calls make today."""

import pickle
import runpy
import subprocess
import sys

import pytest
from helpers import ROOT, assert_opened_whole, names_a_private_path

from fiveup import Game

V1 = ROOT / "tests/saves/v1"
FRESH = runpy.run_path(str(V1 / "values.py"))
VALUES = FRESH["values"]()
SAVES = FRESH["saves"]()


def unpickled(name):
    return pickle.loads((V1 / f"pickles/{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", VALUES)
def test_a_pickle_opens_equal_to_a_fresh_value(name):
    for old, fresh in zip(unpickled(name), VALUES[name], strict=True):
        assert (type(old), old, hash(old)) == (type(fresh), fresh, hash(fresh))
        assert (repr(old), pickle.loads(pickle.dumps(old))) == (repr(fresh), fresh)
        assert str(old).split()[:3] == str(fresh).split()[:3]


@pytest.mark.parametrize("name", SAVES)
def test_json_opens_whole_and_equal_to_a_fresh_value(name):
    text = (V1 / f"{name}.json").read_text()
    fresh = SAVES[name]
    old = type(fresh).from_json(text)
    assert (old, hash(old), old.to_json()) == (fresh, hash(fresh), fresh.to_json())
    assert_opened_whole(old, text)


def test_pickled_errors():
    for old, fresh in zip(unpickled("errors"), FRESH["errors"](), strict=True):
        assert (type(old), old.args, vars(old)) == (
            type(fresh),
            fresh.args,
            vars(fresh),
        )


def test_pickled_bots_play_as_fresh_ones():
    view = Game.new(seed=7).view(1)
    for old, fresh in zip(unpickled("bots"), FRESH["players"](), strict=True):
        assert (repr(old), old.choose(view)) == (repr(fresh), fresh.choose(view))


def test_a_pickled_environment_steps_on():
    pytest.importorskip("numpy._core.multiarray", reason="NumPy 2 wrote this pickle")
    both = unpickled("environment"), FRESH["environment"]()
    for table in both:
        table.step(table.last()[0]["action_mask"].argmax())
    old, fresh = ((t.game, t.last()[0]["observation"].tolist()) for t in both)
    assert old == fresh


@pytest.mark.parametrize("name", ["view-end", "rules", "errors", "events"])
def test_a_pickle_opens_before_fiveup_is_imported(name):
    program = "import pickle, sys; print(len(pickle.load(open(sys.argv[1], 'rb'))))"
    command = [sys.executable, "-c", program, V1 / f"pickles/{name}.pickle"]
    assert int(subprocess.check_output(command)) == len(unpickled(name))


def test_new_pickles_of_values_name_only_public_paths():
    values = [some for name, some in VALUES.items() if name != "classes"]
    for value in *values, FRESH["errors"](), FRESH["players"]():
        assert not names_a_private_path(value)


@pytest.mark.parametrize("path", ["_tile.Game", "_game.unpickle", "_seating.play_game"])
def test_an_old_module_has_only_the_names_that_pickles_use(path):
    module, name = path.split(".")
    assert not hasattr(sys.modules[f"fiveup.{module}"], name)
