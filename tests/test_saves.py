import codecs
import json
import pickle
import re
import runpy

import jsonschema
import pytest
from helpers import ROOT, SCHEMA, after, dealt, played, texts
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import Game, RecordError, Rules, Table, View, load, testing
from fiveup._formats import json_text
from fiveup.events import Event
from fiveup.scoresheet import Scoresheet

V1 = ROOT / "tests/saves/v1"
V2 = ROOT / "tests/saves/v2"
VERSION_2 = runpy.run_path(str(V2 / "values.py"))["saves"]()
KINDS = {"game": Game, "view": View, "table": Table}


def sample(name):
    return json.loads((V1 / f"{name}.json").read_text())


def to_next_deal(game):
    while moves := game.legal_moves():
        game = game.apply(moves[0])
    return game if game.is_over else game.next_hand()


@given(testing.games(), st.integers(0, 3))
def test_every_state_round_trips(game, seat):
    for value in game, game.table, game.view(seat % game.rules.players):
        kind = type(value)
        assert json.loads(value.to_json()) == value.to_dict()
        assert (
            kind.from_json(value.to_json()) == kind.from_dict(value.to_dict()) == value
        )
        assert pickle.loads(pickle.dumps(value)) == value
    loaded = Game.from_json(game.to_json())
    assert loaded.legal_moves() == game.legal_moves()
    assert to_next_deal(loaded).hands == to_next_deal(game).hands


def test_every_moment_of_one_game_round_trips():
    for game in played(Rules.muggins(3), 2).history():
        assert Game.from_json(game.to_json()) == game


def test_a_spinner_keeps_its_last_arm():
    game = after(dealt("5-5 5-3 6-5 5-1", "5-2 5-0 1-1 4-4"), "5-5 5-2 5-3 5-0")
    assert "6-5@5-5" in texts(Game.from_json(game.to_json()).legal_moves())


@settings(max_examples=settings().max_examples // 5)
@given(testing.games(max_steps=100))
def test_the_schema_describes_saves_and_events(game):
    for value in (
        game,
        game.table,
        game.view(1),
        *game.events(seat=1)[-30:],
        game.events()[0],
    ):
        SCHEMA.validate(value.to_dict())


def test_the_schema_is_valid_and_strict():
    SCHEMA.check_schema(SCHEMA.schema)
    table = (
        Table.from_dict(sample("table"))
        .adjust(0, 60)
        .apply("6-6")
        .apply("4-4")
        .settle([5, 0])
    )
    for value in table, *table.events():
        SCHEMA.validate(value.to_dict())
        assert type(value).from_json(value.to_json()) == value
    assert not SCHEMA.is_valid(sample("game") | {"seed": 7})
    assert not SCHEMA.is_valid(sample("view") | {"seed": "7"})


def test_the_schema_file_is_current():
    written = json.loads(runpy.run_path(str(ROOT / "tools/schema.py"))["schema_text"]())
    assert written == SCHEMA.schema, "run: python tools/schema.py"


@settings(max_examples=settings().max_examples // 5)
@given(testing.games(max_steps=40))
def test_what_is_written_as_version_1_fits_the_schema_of_1_0_0(game):
    old = jsonschema.Draft202012Validator(sample("schema"))
    for value in game, game.view(0), *game.events()[:1], *game.events()[-2:]:
        record = value.to_dict()
        assert old.is_valid(record) == (record["version"] == 1)


@pytest.mark.parametrize(("name", "fresh"), VERSION_2.items(), ids=VERSION_2)
def test_version_2_files_open_whole(name, fresh):
    text = (V2 / f"{name}.json").read_text()
    SCHEMA.validate(json.loads(text))
    assert load(text) == pickle.loads((V2 / f"{name}.pickle").read_bytes()) == fresh
    assert (fresh.to_json(), fresh.to_dict()["version"]) == (text, 2)


def test_the_pickles_of_newer_values_open_whole():
    pickled = (V2 / "values.pickle").read_bytes()
    assert b"._" not in pickled
    values, bot = pickle.loads(pickled)
    assert values == runpy.run_path(str(V2 / "values.py"))["values"]()
    assert (values[2].margins, len(values[2].kept_games)) == ((1, -1), 1)
    assert repr(bot) == "SearchBot(level='casual', seconds=2.0)"


def test_version_2_events_open_whole():
    lines = (V2 / "events.jsonl").read_text().splitlines()
    for line in lines:
        SCHEMA.validate(json.loads(line))
    assert View.from_events(map(Event.from_json, lines)) == VERSION_2["view"]


def test_version_1_files_open_whole():
    game = Game.from_json((V1 / "game.json").read_bytes())
    assert (game.rules, game.scores, game.turn, game.seq) == (
        Rules.muggins(3),
        (0, 35, 65),
        0,
        67,
    )
    assert texts(game.legal_moves()) == ["6-2@2-2"]
    assert texts(to_next_deal(game).hands[0]) == ["2-1", "3-1", "4-4", "5-5", "6-3"]
    assert pickle.loads((V1 / "game.pickle").read_bytes()) == game
    events = map(Event.from_json, (V1 / "events.jsonl").read_text().splitlines())
    assert (
        View.from_json((V1 / "view.json").read_bytes())
        == View.from_events(events)
        == game.view(game.turn)
    )
    table = Table.from_json((V1 / "table.json").read_bytes())
    assert (table.scores, table.events()[4].note) == ((12, 9), "misplay \u2014 Zoë")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_files_as_other_programs_save_them(encoding):
    text = json.dumps(
        sample("table"), ensure_ascii=False, indent=1, sort_keys=True
    ).replace("\n", "\r\n")
    clean = Table.from_dict(sample("table"))
    assert (
        Table.from_json(text.encode(encoding))
        == Table.from_json("\ufeff" + text)
        == clean
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": "fi', "cut short"),
        ("[]", "must be an object"),
        ("{}", "not a fiveup save"),
        (b'{"a": "\xff"}', "not utf-8"),
        (codecs.BOM_UTF16_LE + b"{", "not utf-16"),
        (None, "text or bytes"),
        ('{"a": 1, "a": 2}', "'a' twice"),
        ("[" * 10**6, "deeper than"),
        (" " * (4 * 2**20 + 1), "4 MiB"),
        ("é" * 3 * 2**20, "4 MiB"),
        ("9" * 5000, "too long"),
        ('"' + '\\"' * 10**6, "not JSON"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_not_a_save(text, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_json(text)


def test_a_save_too_large_to_read_is_not_written(monkeypatch):
    monkeypatch.setattr(json_text, "MOST_BYTES", 100)
    with pytest.raises(RecordError, match="use to_dict"):
        Game.new().to_json()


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
        ("game", ["version"], 3, (None, None), "upgrade fiveup"),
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
        ("game", ["hands", 1, "forced_lead"], 0, (2, None), "true or false"),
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


@given(st.binary() | st.text())
def test_noise_is_refused(noise):
    with pytest.raises(RecordError):
        Game.from_json(noise)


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
        assert kind.from_json(json.dumps(as_floats)).to_dict() == record
        for odd in lookalikes(record):
            with pytest.raises(RecordError):
                kind.from_dict(odd)


@pytest.mark.parametrize("seats", [[], [0, 1, 2]])
def test_a_winning_team_has_one_or_two_seats(seats):
    ended = Table.new(Rules(finish="at_once")).adjust(0, 61).events()[-1].to_dict()
    with pytest.raises(RecordError, match="one or two seats"):
        Event.from_dict(ended | {"seats": seats})
