import json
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


@settings(max_examples=settings().max_examples // 5)
@given(testing.games(max_steps=40))
def test_what_is_written_as_version_1_fits_the_schema_of_1_0_0(game):
    old = jsonschema_rs.Draft202012Validator(sample("schema"))
    for value in game, game.view(0), *game.events()[:1], *game.events()[-2:]:
        record = value.to_dict()
        assert old.is_valid(record) == (record["version"] == 1)
