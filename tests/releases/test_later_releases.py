"""What each release after 1.0.0 saved opens whole, and a seed still gives its game."""

import functools
import json
import pickle
import pkgutil
import runpy

import pytest
from helpers import ROOT, assert_has_all, assert_opened_whole, names_a_private_path

from fiveup import Game, View, load
from fiveup.events import Event

# Each is named for the version of the format that it brought.
RELEASES = ["v2", "v3", "v4", "v5"]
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
CONTENTS_OF = FRESH["v2"]["contents"]
SAVES = sorted((r, path.stem) for r in RELEASES for path in FROZEN[r].glob("*-*.json"))
each_release = pytest.mark.parametrize("release", RELEASES)


# `contents` has only a digest of a save, which the releases from 1.3.0 give in full.
BY_DIGEST = dict(
    json.loads(line) for r in RELEASES[2:] for line in lines(r, "digests.jsonl")
)
SAVED = "Game", "Table", "View", "Scoresheet"


def as_it_is_read_today(held):
    """Return what `contents` gave, with the digest that each of its saves now has."""
    if isinstance(held, list):
        return [*map(as_it_is_read_today, held)]
    if not isinstance(held, dict):
        return held
    if len(held) == 1 and next(iter(held)) in SAVED:
        text = json.dumps(BY_DIGEST[next(iter(held.values()))])
        assert_opened_whole(load(text), text)
        return CONTENTS_OF(load(text))
    # The sentence that 1.3.0 kept in a `Played` was private.
    return {
        key: as_it_is_read_today(item) for key, item in held.items() if key != "_did"
    }


@functools.cache
def states(release):
    return unpickled(release, "states")


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_opens_whole(release, name):
    text = (FROZEN[release] / f"{name}.json").read_text()
    pickled = states(release)[name]
    old = load(text)
    assert (old, hash(old), old.to_json()) == (
        pickled,
        hash(pickled),
        pickled.to_json(),
    )
    assert_opened_whole(old, text)
    if "at-a-table" in name:
        assert old.probabilities() == FRESH[release]["saves"]()[name].probabilities()
    elif isinstance(old, View):
        assert View.from_events(old.events()) == old
        if name != "view-wrong-leader":  # 1.2.0 could not sample it either
            assert old.sample(1).view(old.seat) == old


@each_release
def test_events_open_whole(release):
    for line in lines(release, "events.jsonl"):
        assert_opened_whole(Event.from_json(line), line)


@pytest.mark.parametrize("release", RELEASES[1:])
def test_the_text_of_a_position_is_read_as_it_was(release):
    for text, then in map(json.loads, lines(release, "texts.jsonl")):
        parsed = View.parse(text) if "View" in then else Game.parse(text, 1)
        assert CONTENTS_OF(parsed) == as_it_is_read_today(then)


@pytest.mark.parametrize(("release", "name"), CONTENTS)
def test_a_pickle_opens_with_all_that_it_held(release, name):
    old = unpickled(release, name)
    held = as_it_is_read_today(CONTENTS[release, name])
    for values in old, pickle.loads(pickle.dumps(old)):
        assert_has_all(json.loads(json.dumps(CONTENTS_OF(values))), held)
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
    view = Game.new(seed=7).view(1)
    made = FRESH[release]["players"]()
    for old, fresh in zip(unpickled(release, "bots"), made, strict=True):
        assert (repr(old), old.choose(view)) == (repr(fresh), fresh.choose(view))


@each_release
def test_pickled_environments_step_on(release):
    pytest.importorskip("numpy._core.multiarray", reason="NumPy 2 wrote this pickle")
    pickled = unpickled(release, "environments")
    made = FRESH[release]["environments"]()
    if isinstance(made, dict):
        pickled = pickled.values()
        made = made.values()
    for both in zip(pickled, made, strict=True):
        for table in both:
            if not hasattr(table.unwrapped, "agents"):
                table.reset(seed=5)
            table.step(table.last()[0]["action_mask"].argmax())
        old, fresh = (
            (t.game, t.last()[0]["observation"].tolist(), t.last()[1:]) for t in both
        )
        assert old == fresh
        old, fresh = map(played_out, both)
        assert old == fresh


def played_out(table):
    rewards = []
    for agent in table.agent_iter():
        seen, reward, ended, cut, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        rewards.append((reward, ended, cut))
        table.step(None if ended or cut else seen["action_mask"].argmax())
    return table.game, table.state().tolist(), rewards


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


@pytest.mark.parametrize("seed", range(len(FRESH["v4"]["VARIANTS"])))
def test_a_seed_gives_the_game_and_the_observations_that_it_did(seed):
    """These are the variants of every release, and 1.3.0 matched each one's own digests."""
    assert FRESH["v4"]["fingerprint"](seed) == lines("v4", "fingerprints.txt")[seed]
