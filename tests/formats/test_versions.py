import pickle

import pytest
from helpers import (
    V1,
    V2,
    assert_opened_whole,
    made_for_version_2,
    sample,
    texts,
    to_next_deal,
)
from hypothesis import given
from strategies import tables

from fiveup import Game, RecordError, Rules, Table, View, load
from fiveup.events import Event

VERSION_2 = made_for_version_2("saves")


@pytest.mark.parametrize(("name", "fresh"), VERSION_2.items(), ids=VERSION_2)
def test_version_2_files_open_whole(name, fresh):
    text = (V2 / f"{name}.json").read_text()
    assert load(text) == pickle.loads((V2 / f"{name}.pickle").read_bytes()) == fresh
    assert_opened_whole(load(text), text)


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
        assert_opened_whole(Event.from_json(line), line)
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


@given(tables())
def test_all_is_written_in_version_5_with_every_option(table):
    for value in table, table.scoresheet(), *table.events():
        record = value.to_dict()
        assert record["version"] == 5
        if "rules" in (holder := record.get("result", record)):
            assert holder["rules"] == table.rules.to_dict()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "lacks the field 'draw_at_will'"),
        ({"rules": Rules.muggins(3).to_dict()}, "unknown field 'draw_at_will'"),
    ],
)
def test_a_save_has_just_the_options_of_its_version(changes, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_dict(sample("game") | changes)
