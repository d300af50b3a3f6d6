import json
import pickle
import re

import pytest
from helpers import V1, after, dealt, made_for_version_2, played, sample
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import Game, RecordError, Rules, Table, View, testing
from fiveup.events import Event
from fiveup.scoresheet import Scoresheet

VERSION_2 = made_for_version_2("saves")


KINDS = {"game": Game, "view": View, "table": Table}


def changed(record, path, value):
    holder = record
    for key in path[:-1]:
        holder = holder[key]
    if value is ...:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return record


@pytest.mark.parametrize(
    ("kind", "path", "value", "place", "cause"),
    [
        ("game", ["version"], 99, (None, None), "upgrade fiveup"),
        ("game", ["version"], True, (None, None), "version"),
        ("game", ["kind"], "view", (None, None), "kind 'view'"),
        ("game", ["extra"], 1, (None, None), "unknown field 'extra'"),
        ("game", ["rules", "target"], ..., (None, None), "lacks the field 'target'"),
        ("game", ["seed"], 7, (None, None), "in quotes"),
        ("game", ["hands"], [], (None, None), "no hands"),
        (
            "game",
            ["hands", 1, "moves", 2],
            "pass",
            (2, 3),
            "hand 2, move 3: pass is not legal",
        ),
        ("game", ["hands", 0, "moves", 0], 64, (1, 1), "must be a str"),
        ("game", ["hands", 0, "moves", -1], ..., (1, None), "scores"),
        ("game", ["hands", 2, "moves", -1], ..., (3, None), "should end at event"),
        ("game", ["hands", 2], ..., (2, None), "should end at event"),
        ("game", ["hands", 0, "boneyard", 0], ..., (1, None), "28 tiles"),
        ("game", ["hands", 0, "scores"], [0, 0, 1], (1, None), "but its moves give"),
        ("game", ["hands", 1, "forced_lead"], True, (2, None), "forced_lead"),
        ("game", ["hands", 1, "forced_lead"], 0, (2, None), "True or False"),
        ("view", ["hands", 2, "drawn"], [], None, "drew is not given"),
        ("view", ["seat"], 3, (None, None), "seat must"),
        (
            "table",
            ["hands", 0, "moves", 4],
            {"left": [99, 0]},
            (1, 5),
            "cannot have 99",
        ),
    ],
)
def test_damage_is_named_with_its_place(kind, path, value, place, cause):
    with pytest.raises(RecordError, match=re.escape(cause)) as caught:
        KINDS[kind].from_dict(changed(sample(kind), path, value))
    error = pickle.loads(pickle.dumps(caught.value))
    assert place in (None, (error.hand, error.move))


@pytest.mark.parametrize("hand", [0, 1])
def test_the_wrong_leader_is_refused(hand):
    record = sample("game")
    record["hands"][hand]["leader"] = (record["hands"][hand]["leader"] + 1) % 3
    with pytest.raises(RecordError, match="leads this hand"):
        Game.from_dict(record)


def test_a_view_that_no_game_could_give_is_refused():
    record = (
        after(dealt("6-6 6-1 0-0", "1-0 2-2 3-3", front="6-2"), "6-6 draw 6-2 6-1")
        .view(0)
        .to_dict()
    )
    record["hands"][0]["moves"].append("6-3@6-6")
    with pytest.raises(RecordError, match="ruled out"):
        View.from_dict(record)
    record["hands"][0]["drawn"] = ["5-5"]
    with pytest.raises(RecordError, match="no move draws it"):
        View.from_dict(record)


def paths(value, path=()):
    keys = (
        value
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 4)
    | st.floats()
    | st.text(max_size=5)
    | testing.moves().map(str),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["left", "team", "claim", "uncalled"]), inner)
    ),
    max_leaves=4,
)


RECORDS = [(kind, json.dumps(sample(name))) for name, kind in KINDS.items()]


RECORDS += [(type(value), value.to_json()) for value in VERSION_2.values()]


RECORDS += {
    type(e): (Event, e.to_json()) for e in VERSION_2["view"].events()[::-1]
}.values()


RECORDS += {
    e.__class__: (Event, e.to_json()) for e in played(Rules(), 1).events(seat=0)
}.values()


@settings(max_examples=settings().max_examples * 12)
@given(st.sampled_from(RECORDS), st.randoms(use_true_random=True), JUNK | st.just(...))
def test_any_damage_gives_a_value_or_a_record_error(case, rng, junk):
    kind, text = case
    record = json.loads(text)
    try:
        value = kind.from_dict(changed(record, rng.choice(list(paths(record))), junk))
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert kind.from_json(value.to_json()) == value
        assert (
            min(str(value).replace("\n", " ") if kind is Scoresheet else str(value))
            >= " "
        )


def lookalikes(data):
    """Copies of plain data in which one number is swapped for one of another type."""
    if isinstance(data, bool):
        yield int(data)
    elif isinstance(data, int):
        yield from [data + 0.5, bool(data)] if data in (0, 1) else [data + 0.5]
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from ([*data[:at], odd, *data[at + 1 :]] for odd in lookalikes(item))
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from (data | {key: odd} for odd in lookalikes(item))


def test_true_and_a_fraction_are_not_read_as_whole_numbers():
    events = map(json.loads, (V1 / "events.jsonl").read_text().splitlines())
    records = [(kind, sample(name)) for name, kind in KINDS.items()]
    for kind, record in *records, *((Event, event) for event in events):
        as_floats = json.loads(json.dumps(record), parse_int=float)
        assert kind.from_json(json.dumps(as_floats)) == kind.from_dict(record)
        for odd in lookalikes(record):
            with pytest.raises(RecordError):
                kind.from_dict(odd)
