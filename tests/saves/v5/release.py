"""A value of every public kind that 2.0.0 had.

Release 2.0.0 ran this file to write `release/`. That never changes: a later release opens
the files and makes the same values afresh, and the tests compare them.
"""

import hashlib
import json
import pickle
import runpy
import shutil
import types
from pathlib import Path
from unittest import mock

import fiveup
from fiveup import Game, Layout, Rules, Table, View, analysis
from fiveup.scoresheet import Scoresheet

SAVES = Path(__file__).parent.parent
EARLIER = types.SimpleNamespace(**runpy.run_path(str(SAVES / "v4/release.py")))
eventful, contents, by_name = EARLIER.eventful, EARLIER.contents, EARLIER.by_name
players, openspiel = EARLIER.players, EARLIER.openspiel
environments, raised, texts = EARLIER.environments, EARLIER.raised, EARLIER.texts
ROW = "[1|4][4|4][4|0][0|0]"


def from_1_3(name):
    """What 1.3.0 stored is stored again, as 2.0.0 refuses some of it as new input."""
    return pickle.loads((SAVES / f"v4/release/{name}.pickle").read_bytes())


def after(table, moves):
    for move in moves.split():
        table = table.apply(move)
    return table


def at_a_table():
    """Views that no game could have given."""
    drew = after(Table.new(names=["Ana", "Zo\u00eb"]), "6-6 draw draw 6-3 6-4")
    held = "1-0 2-0 2-1 3-1 4-4 5-0"
    passed = after(Table.new(Rules.block(hand_size=3)), "6-6 pass 6-4 6-1@6-6")
    out = after(Table.new(Rules(hand_size=2)), "5-5 draw 5-0 5-3@5-5")
    second = after(out.settle([0, 9]).next_hand(), "6-4")
    return {
        "unknown-draws": drew.view(1, held),
        "known-draws": drew.view(1, held, ["4-4", "6-3"]),
        "false-pass": passed.view(0, "2-1"),
        "own-false-pass": passed.view(1, "3-3 4-0"),
        "not-settled": out.view(1, "2-1 4-2"),
        "second-hand": second.view(1, "4-1 0-0"),
    }


def saves():
    uncalled = Game.new(seed=7, leader=0).apply("6-6", called=False)
    row = Layout.parse(ROW, Rules.sniff(), spinner="0-0")
    return {
        **from_1_3("states"),
        **{f"view-at-a-table-{name}": view for name, view in at_a_table().items()},
        "game-uncalled-for-nothing": uncalled,
        "view-uncalled-for-nothing": uncalled.view(1),
        "game-with-a-named-spinner": Game.from_position(row, ["1-0", "2-0"], seed=1),
    }


def values():
    lines = (SAVES / "v4/release/contents.jsonl").read_text().splitlines()
    found = {name: from_1_3(name) for name, _ in map(json.loads, lines)}
    dropped = Table.new(Rules.fives_and_threes(hand_size=1), scores=(58, 40))
    view = at_a_table()["known-draws"]
    later = view.table.apply("3-1").view(1, "1-0 2-0 2-1 4-4 5-0", ["4-4", "6-3"])
    found["events"] += (
        *dropped.apply("6-6").events(),
        *eventful(EARLIER.HOUSE, 2).events()[:20],
    )
    found["analysis"] += (
        analysis.MoveValue(view.layout.moves[1], 1.0, 2.0, 0.0, True, None),
        analysis.review(later, 1, 1, playouts=20),
    )
    found["enums"] += (fiveup.Reason.TARGET_NEEDED,)
    found["errors"] += (
        raised(Game.new(seed=7).apply("5-4").apply, "6-4 left"),
        raised(Layout.parse, ROW, Rules.sniff()),
    )
    return found


def with_saves_by_digest(make):
    """Return what `make` does, and in full each save that `contents` gave only a digest of."""
    found = {}

    def noting(write):
        def to_json(value):
            text = write(value)
            found[hashlib.sha256(text.encode()).hexdigest()[:16]] = json.loads(text)
            return text

        return to_json

    game, table, view, sheet = (
        mock.patch.object(kind, "to_json", noting(kind.to_json))
        for kind in (Game, Table, View, Scoresheet)
    )
    with game, table, view, sheet:
        return make(), found


if __name__ == "__main__":
    assert fiveup.__version__ == "2.0.0"
    folder = Path(__file__).with_name("release")
    folder.mkdir()
    states, others = saves(), values()
    for name, value in states.items():
        (folder / f"{name}.json").write_text(value.to_json())
    pickles = others | {
        "states": states,
        "by-name": by_name(),
        "bots": players(),
        "environments": environments(),
        "openspiel": openspiel(),
    }
    for name, value in pickles.items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(value))
    told = (value for value in states.values() if isinstance(value, View))
    told = [event for view in told for event in view.events()] + [*others["events"]]
    lines, digests = with_saves_by_digest(
        lambda: {
            "contents.jsonl": [json.dumps([k, contents(v)]) for k, v in others.items()],
            "events.jsonl": [e.to_json() for e in told if hasattr(e, "seq")],
            "texts.jsonl": [*map(json.dumps, texts())],
        }
    )
    lines["digests.jsonl"] = map(json.dumps, digests.items())
    for name, each in lines.items():
        (folder / name).write_text("".join(f"{line}\n" for line in each))
    shutil.copy(SAVES.parent / "public_api.txt", folder)
    shutil.copy(Path(fiveup.__file__).with_name("schema.json"), folder)
