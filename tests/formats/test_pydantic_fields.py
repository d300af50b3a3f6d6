import json
import subprocess
import sys
from typing import Annotated

import fastapi
import jsonschema_rs
import pydantic
import pytest
from fastapi.testclient import TestClient
from helpers import played

from fiveup import (
    Draw,
    Game,
    Layout,
    Move,
    Pass,
    Play,
    Rules,
    Table,
    Tile,
    View,
)
from fiveup.events import AnyEvent, Event, Played
from fiveup.scoresheet import Scoresheet

GAME = played(Rules.five_up(4), 1, limit=30)


VALUES = [
    (Tile, Tile(6, 4), "6-4"),
    (Move, Play("5-2", "5-5"), "5-2@5-5"),
    (Move, Draw(), "draw"),
    (Move | int, Pass(), "pass"),
    (Tile | int, 7, 7),
    (Layout, Layout.parse("5-5 5-2"), "5-5 5-2@5-5"),
    (
        Layout,
        Layout.parse("5-5", Rules.sniff()),
        {"plays": "5-5", "rules": Rules.sniff().to_dict()},
    ),
    *(
        (type(v), v, v.to_dict())
        for v in (Rules.draw(), GAME, GAME.table, GAME.view(1), GAME.scoresheet())
    ),
    *(
        (kind, GAME.events()[1], GAME.events()[1].to_dict())
        for kind in (Event, AnyEvent, Played)
    ),
]


def test_serialize_as_any_needs_a_field_serializer_as_the_manual_says():
    class Plain(pydantic.BaseModel):
        game: Game

    class Helped(Plain):
        @pydantic.field_serializer("game")
        def written(self, game):
            return game.to_dict()

    with pytest.raises(ValueError, match="Unable to serialize unknown type"):
        Plain(game=GAME).model_dump_json(serialize_as_any=True)
    text = Helped(game=GAME).model_dump_json(serialize_as_any=True)
    assert Plain.model_validate_json(text).game == GAME


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "value", "written"), VALUES, ids=range(len(VALUES)))
def test_a_value_is_a_model_field(kind, value, written):
    model = pydantic.create_model("Model", one=(kind, ...), many=(list[kind], ...))
    made = model(one=value, many=[written])
    assert json.loads(made.model_dump_json()) == {"one": written, "many": [written]}
    assert (
        model.model_validate_json(made.model_dump_json())
        == made
        == model(**made.model_dump())
    )
    for mode in "validation", "serialization":
        schema = jsonschema_rs.Draft202012Validator(model.model_json_schema(mode=mode))
        schema.validate(made.model_dump(mode="json"))
        assert not schema.is_valid({"one": {"junk": [1]}, "many": []})
    with pytest.raises(pydantic.ValidationError):
        model(one={"junk": [1]}, many=[])


def test_fastapi_takes_them_as_bodies_and_gives_them_as_responses():
    app = fastapi.FastAPI()

    @app.post("/deal")
    def deal(rules: Annotated[Rules, fastapi.Body()]) -> View:
        return Game.new(rules, seed=1).view(0)

    @app.post("/events")
    def events(table: Annotated[Table, fastapi.Body()]) -> list[AnyEvent]:
        return table.events()

    @app.get("/plays/{tile}")
    def plays(tile: Tile, layout: Layout) -> list[Move]:
        return layout.plays(tile)

    @app.post("/sheet")
    def sheet(game: Annotated[Game, fastapi.Body()]) -> Scoresheet:
        return game.scoresheet()

    client = TestClient(app)
    assert View.from_dict(
        client.post("/deal", json={"players": 3}).json()
    ).rules == Rules(players=3)
    told = client.post("/events", json=GAME.table.to_dict()).json()
    assert tuple(map(Event.from_dict, told)) == GAME.events()
    assert client.get("/plays/52", params={"layout": "5-5"}).json() == ["5-2@5-5"]
    assert (
        client.post("/sheet", json=GAME.to_dict()).json() == GAME.scoresheet().to_dict()
    )
    refused = client.post("/deal", json={"playrs": 3})
    assert (refused.status_code, "'players'" in refused.text) == (422, True)
    described = client.get("/openapi.json").json()["components"]["schemas"]
    assert "draw_at_will" in described["Rules"]["properties"]


def test_pydantic_is_not_imported_until_it_asks():
    program = (
        "import sys, fiveup; fiveup.Game.new().view(0).snapshot(); print(*sys.modules)"
    )
    assert b"pydantic" not in subprocess.check_output([sys.executable, "-c", program])


def test_the_errors_for_a_bad_move_name_its_field_and_no_address():
    model = pydantic.create_model("Request", move=(Move, ...))
    assert model(move="draw").model_dump_json() == '{"move":"draw"}'
    with pytest.raises(pydantic.ValidationError) as caught:
        model(move="7-7")
    places = [error["loc"] for error in caught.value.errors()]
    assert {place[0] for place in places} == {"move"}
    assert "0x" not in str(places)
