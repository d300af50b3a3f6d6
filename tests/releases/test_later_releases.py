"""What each release after 1.0.0 saved opens whole, and a seed still gives its game."""

import functools
import json
import pickle
import pkgutil
import runpy

import jsonschema_rs
import pytest
from helpers import ROOT, SCHEMA, names_a_private_path

from fiveup import Game, View, load
from fiveup.events import Event

# Each is named for the version of the format that it brought.
RELEASES = ["v2", "v3", "v4"]
FROZEN = {release: ROOT / f"tests/saves/{release}/release" for release in RELEASES}
FRESH = {
    release: runpy.run_path(str(folder.with_suffix(".py")))
    for release, folder in FROZEN.items()
}


def lines(release, name):
    return (FROZEN[release] / name).read_text().splitlines()


def unpickled(release, name):
    return pickle.loads((FROZEN[release] / f"{name}.pickle").read_bytes())


CONTENTS = {
    (release, name): held
    for release in RELEASES
    for name, held in map(json.loads, lines(release, "contents.jsonl"))
}
SAVES = sorted((r, path.stem) for r in RELEASES for path in FROZEN[r].glob("*-*.json"))
each_release = pytest.mark.parametrize("release", RELEASES)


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


@functools.cache
def states(release):
    return unpickled(release, "states")


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_opens_and_is_written_again_to_the_letter(release, name):
    text, pickled = (
        (FROZEN[release] / f"{name}.json").read_text(),
        states(release)[name],
    )
    old = load(text)
    assert (old, hash(old), old.to_json()) == (pickled, hash(pickled), text)
    SCHEMA.validate(json.loads(text))
    if isinstance(old, View):
        assert View.from_events(old.events()) == old
        if name != "view-wrong-leader":  # 1.2.0 could not sample it either
            assert old.sample(1).view(old.seat) == old


@each_release
def test_events_open_and_are_written_again_to_the_letter(release):
    for line in lines(release, "events.jsonl"):
        assert Event.from_json(line).to_json() == line
        SCHEMA.validate(json.loads(line))


@pytest.mark.parametrize("release", RELEASES[1:])
def test_the_text_of_a_position_is_read_as_it_was(release):
    for text, then in map(json.loads, lines(release, "texts.jsonl")):
        parsed = View.parse(text) if "View" in then else Game.parse(text, 1)
        assert FRESH["v3"]["contents"](parsed) == then


@pytest.mark.parametrize(("release", "name"), CONTENTS)
def test_a_pickle_opens_with_all_that_it_held(release, name):
    old = unpickled(release, name)
    for values in old, pickle.loads(pickle.dumps(old)):
        assert_has_all(FRESH[release]["contents"](values), CONTENTS[release, name])
        assert all(str(value) and repr(value) for value in values)


@pytest.mark.parametrize(("release", "name"), CONTENTS)
def test_a_new_pickle_survives_a_move_of_its_classes_files(release, name):
    assert not names_a_private_path(unpickled(release, name))


@each_release
def test_pickled_classes_and_functions(release):
    for path, old in unpickled(release, "by-name").items():
        assert old == pkgutil.resolve_name(path)


@each_release
def test_pickled_bots_play_as_fresh_ones(release):
    view, made = Game.new(seed=7).view(1), FRESH[release]["players"]()
    for old, fresh in zip(unpickled(release, "bots"), made, strict=True):
        assert (repr(old), old.choose(view)) == (repr(fresh), fresh.choose(view))


@each_release
def test_pickled_environments_step_on(release):
    pytest.importorskip("numpy._core.multiarray", reason="NumPy 2 wrote this pickle")
    pickled, made = unpickled(release, "environments"), FRESH[release]["environments"]()
    if isinstance(made, dict):
        pickled, made = pickled.values(), made.values()
    for both in zip(pickled, made, strict=True):
        for table in both:
            if not hasattr(table, "agents"):
                table.reset(seed=5)
            table.step(table.last()[0]["action_mask"].argmax())
        old, fresh = (
            (t.game, t.last()[0]["observation"].tolist(), t.last()[1:]) for t in both
        )
        assert old == fresh


@each_release
def test_pickled_openspiel_states_play_on(release):
    pytest.importorskip("pyspiel")
    game, *fresh = FRESH[release]["openspiel"]()
    old_game, *old = unpickled(release, "openspiel")
    assert old_game.get_parameters() == game.get_parameters()
    for both in zip(old, fresh, strict=True):
        for state in both:
            while not state.is_terminal():
                state.apply_action(state.legal_actions()[0])
        then, now = ((str(s), s.history(), s.returns()) for s in both)
        assert then == now


@pytest.mark.parametrize(
    ("release", "seed"),
    [(r, seed) for r in RELEASES for seed in range(len(FRESH[r]["VARIANTS"]))],
)
def test_saves_events_and_observations_are_those_of_the_release(release, seed):
    digests = lines(release, "fingerprints.txt")
    assert FRESH[release]["fingerprint"](seed) == digests[seed]


@each_release
def test_what_is_written_in_its_version_fits_the_schema_of_the_release(release):
    old = jsonschema_rs.Draft202012Validator(
        json.loads((FROZEN[release] / "schema.json").read_text())
    )
    game = FRESH[release]["eventful"](FRESH[release]["HOUSE"], 2)
    for value in game, game.table, game.view(0), game.scoresheet(), *game.events()[:40]:
        old.validate(value.to_dict())
