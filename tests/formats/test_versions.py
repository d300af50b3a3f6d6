import json
import pickle

import pytest
from helpers import SCHEMA, V1, V2, made_for_version_2, texts, to_next_deal

from fiveup import Game, Rules, Table, View, load
from fiveup.events import Event

VERSION_2 = made_for_version_2("saves")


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
    assert values == made_for_version_2("values")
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
