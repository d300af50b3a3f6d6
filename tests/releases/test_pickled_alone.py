"""A pickle opens, and is written alike, whatever a program has imported or reloaded."""

import inspect
import pickle
import runpy
import subprocess
import sys

import pytest
from helpers import ROOT

import fiveup

SAVES = ROOT / "tests/saves"
ALONE = runpy.run_path(str(SAVES / "alone.py"))
PROGRAMS = {
    name: ALONE["program"](name, expression)
    for expressions in ALONE["EXPRESSIONS"].values()
    for name, expression in expressions.items()
}
FROZEN = {path.stem: pickle.loads(path.read_bytes()) for path in SAVES.glob("alone-*")}
MODULES = "analysis", "arena", "bots", "events", "geometry", "scoresheet", "sim"
# What a seed gives these is not promised, and the rest have no equality.
NOT_COMPARED = "Decision", "MoveValue", "Playouts", "Review", "Solution", "Bot", "Error"


def made(name):
    scope = {}
    exec(PROGRAMS[name], scope)
    return scope["value"]


def test_every_public_kind_of_value_is_among_them():
    kinds = {
        name
        for module in (fiveup, *(getattr(fiveup, name) for name in MODULES))
        for name in module.__all__
        if inspect.isclass(getattr(module, name))
    }
    assert kinds - {*PROGRAMS} == {"Bot", "Event", "Node"}


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_each_releases_pickle_opens_in_a_process_that_has_imported_nothing(name):
    fresh = made(name)
    for pickles in (pickles for pickles in FROZEN.values() if name in pickles):
        code = f"import pickle; value = pickle.loads({pickles[name]!r})"
        again = ALONE["pickled"](code)
        old = pickle.loads(again)
        assert b"._" not in again
        assert (type(old), bool(repr(old) and str(old))) == (type(fresh), True)
        assert name.endswith(NOT_COMPARED) or old == fresh


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_pickle_names_no_private_path_whatever_is_imported(name):
    assert b"._" not in ALONE["pickled"](PROGRAMS[name])


def test_reloading_changes_no_pickle_and_no_copy():
    code = f"""
import copy, importlib, pickle, fiveup
values = []
for program in {[*PROGRAMS.values()]!r}:
    exec(program)
    values.append(value)
before = pickle.dumps(values)
for name in {MODULES!r}:
    importlib.reload(getattr(fiveup, name))
importlib.reload(fiveup)
assert pickle.dumps(values) == before
for copies in pickle.loads(before), copy.deepcopy(values):
    assert [*map(repr, copies)] == [*map(repr, values)]
"""
    subprocess.run([sys.executable, "-c", code], check=True)
