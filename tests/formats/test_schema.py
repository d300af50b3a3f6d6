import json
import re
import runpy

import jsonschema_rs
from helpers import ROOT, SCHEMA, SCHEMA_DATA, sample
from hypothesis import given, settings

from fiveup import Table, testing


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
    jsonschema_rs.meta.validate(SCHEMA_DATA)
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
    assert written == SCHEMA_DATA, "run: python tools/schema.py"


def test_every_definition_is_referred_to():
    used = re.findall(r'"#/\$defs/(\w+)"', json.dumps(SCHEMA_DATA))
    assert {*used} == {*SCHEMA_DATA["$defs"]}


def test_the_schema_takes_every_save_and_event_that_a_release_wrote():
    saves = ROOT / "tests/saves"
    texts = [p.read_text() for p in saves.rglob("*.json") if p.name != "schema.json"]
    for path in saves.rglob("events.jsonl"):
        texts += path.read_text().splitlines()
    records = [*map(json.loads, texts)]
    assert {record["version"] for record in records} >= {1, 2, 3, 4}
    for record in records:
        SCHEMA.validate(record)
