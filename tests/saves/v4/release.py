"""A value of every public kind that 1.3.0 had.

Release 1.3.0 ran this file to write `release/`. That never changes: a later release opens
the files and makes the same values afresh, and the tests compare them.
"""

import hashlib
import json
import pickle
import runpy
import types
from pathlib import Path

import fiveup
from fiveup import Game, Layout, Rules, Table, Tile, View, analysis
from fiveup.events import Dealt
from fiveup.scoresheet import Scoresheet

SAVES = Path(__file__).parent.parent
FIRST = types.SimpleNamespace(**runpy.run_path(str(SAVES / "v1/values.py")))
EARLIER = types.SimpleNamespace(**runpy.run_path(str(SAVES / "v3/release.py")))
eventful, contents, by_name = EARLIER.eventful, EARLIER.contents, EARLIER.by_name
players, openspiel = EARLIER.players, EARLIER.openspiel
observed, raised = EARLIER.observed, EARLIER.raised

HOUSE = Rules(players=3, later_lead="rotate", spinners="first", out_bonus=1, target=40)
VARIANTS = [HOUSE, *FIRST.VARIANTS, *EARLIER.EARLIER.VARIANTS, *EARLIER.VARIANTS]
TEXTS = [
    "five_up later_lead=rotate; 5-5 5-2; 5-0 6-1 / 2-1 3-3; turn 1; leader 0",
    "sniff; 4-4 4-0 0-0 4-1; 1-0 / 2-0",
    "sniff; 0-0 4-0 4-4 4-1; 1-0 / 2-0",
    "all_fives; 5-5 5-2 2-2; 6-1 / 3-2 4-4",
]


def saves():
    games = {
        "eventful": eventful(HOUSE, 1, names=["Ana", "Bo", "Zo\u00eb"]),
        **{f"text-{n}": Game.parse(text, 1) for n, text in enumerate(TEXTS)},
    }
    found = {}
    for name, state in games.items():
        found[f"game-{name}"] = state
        found[f"table-{name}"] = state.table
        found[f"view-{name}"] = state.view(0)
        found[f"scoresheet-{name}"] = state.scoresheet()
    exact = Table.new(Rules(finish="exact"), scores=(60, 0))
    three = Table.new(Rules(players=3))
    for move in FIRST.LINE.split():
        three = three.apply(move)
    return found | {
        "table-same-tile-or-missed-draws": three.settle([0, 9, 9], missed_draws=True),
        "table-uncalled-for-nothing": Table.new().apply("6-6", called=False),
        "table-dropped": exact.apply("6-4").apply("4-4", called=False),
        "table-two-digits": Table.new(Rules(hand_size=1)).apply("5-4").settle([0, "64"]),
    }  # fmt: skip


def past_the_limits():
    """Values that only 1.3.0 can make: a later release refuses such input as new."""
    one_tile = Table.new(Rules(hand_size=1)).apply("5-4")
    row = Layout.parse("[1|4][4|4][4|0][0|0]", Rules.sniff())
    # 1.2.0 saved this game, in which a seat passed with a tile that it could play.
    game = fiveup.load((SAVES / "v3/release/game-passed-with-a-six.json").read_text())
    while moves := game.legal_moves():
        game = game.apply(moves[0])
    return {
        "view-hand-after-a-false-pass": game.next_hand().view(0),
        "table-tile-or-total": one_tile.settle([0, "12"]),
        "game-from-a-row": Game.from_position(row, ["1-0", "2-0"], seed=1),
    }


def values():
    found = EARLIER.values()
    row = Layout.parse("[1|4][4|4][4|0][0|0]", Rules.sniff())
    tiles = Tile(6, 4), Tile(1, 0), Tile(5, 5), Tile(3, 2), Tile(2, 0)
    found["rules"] += (HOUSE,)
    found["layouts"] += (row,)
    found["events"] += (
        Dealt(1, 1, 0, False, (0, 0), Rules(), 0, tiles),
        saves()["view-text-0"].events()[0],
        *saves()["table-dropped"].events(),
    )
    found["analysis"] += (analysis.MoveValue(row.moves[1], 1.0, 2.0, 0.0, True, True),)
    found["errors"] += (raised(Game.new(seed=7).apply("5-4").apply, "6-4 left"),)
    return found


def environments():
    """Both versions: before a reset, in play, and in play without the wrappers."""
    env = fiveup.pettingzoo.env
    made = {
        "0": env(Rules.draw(3), max_hands=2, render_mode="ansi"),
        "1": env(HOUSE, version=1),
        "1 with options": env(version=1, skip_forced=True, episode="hand", reward="points"),
        "1 unwrapped": env(version=1, max_hands=2).unwrapped,
    }  # fmt: skip
    for table in made.values():
        table.reset(seed=5)
        for _ in range(4):
            table.step(table.last()[0]["action_mask"].argmax())
    return made | {"0 not reset": env(), "1 not reset": env(version=1)}


def texts():
    """The text of some positions, from each side, with what it was read as."""
    games = [Game.parse(text, 1) for text in TEXTS]
    for seed, rules in enumerate([HOUSE, Rules.sniff(), Rules.all_fives(4)]):
        games += [g for g in eventful(rules, seed).history()[:60:5] if g.legal_moves()]
    for game in games:
        yield (text := game.position_text()), contents(Game.parse(text, 1))
        yield (text := game.view(0).position_text()), contents(View.parse(text))


def fingerprint(seed):
    """For one variant, a digest of a game, and one of what PettingZoo showed.

    Neither depends on how a save is written.
    """
    rules = VARIANTS[seed]
    game = eventful(rules, seed)
    states = [
        (g.seq, g.scores, g.turn, str(g.layout), g.layout.count, g.hands, g.boneyard)
        for g in game.history()
    ]
    fields = "seq", "seat", "team", "move", "count", "points", "scores", "winner"
    events = [[getattr(e, name, None) for name in fields] for e in game.events()]
    options = {"skip_forced": True, "reward": "points"} if seed % 2 else {}
    shown = list(observed(rules, seed, **options))
    digests = (hashlib.sha256(str(t).encode()) for t in ([states, events], shown))
    return " ".join(digest.hexdigest()[:16] for digest in digests)


def saves_by_digest():
    """The saves that `contents` gave only a digest of, in this release and the two before."""
    found = {}
    write = {kind: kind.to_json for kind in (Game, Table, View, Scoresheet)}

    def note(value):
        text = write[type(value)](value)
        found[hashlib.sha256(text.encode()).hexdigest()[:16]] = json.loads(text)
        return text

    for kind in write:
        kind.to_json = note
    for folder in sorted(SAVES.glob("v[234]/release")):
        for line in (folder / "contents.jsonl").read_text().splitlines():
            name, _ = json.loads(line)
            contents(pickle.loads((folder / f"{name}.pickle").read_bytes()))
        for path in folder.glob("texts.jsonl"):
            for text, held in map(json.loads, path.read_text().splitlines()):
                read = View.parse(text) if "View" in held else Game.parse(text, 1)
                assert contents(read) == held
    return found


if __name__ == "__main__":
    assert fiveup.__version__ == "1.3.0"
    folder = Path(__file__).with_name("release")
    folder.mkdir()
    states, others = saves() | past_the_limits(), values()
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
    lines = {
        "contents.jsonl": (json.dumps([k, contents(v)]) for k, v in others.items()),
        "events.jsonl": (e.to_json() for e in told if hasattr(e, "seq")),
        "texts.jsonl": map(json.dumps, texts()),
        "fingerprints.txt": map(fingerprint, range(len(VARIANTS))),
    }
    for name, each in lines.items():
        (folder / name).write_text("".join(f"{line}\n" for line in each))
    digests = (f"{json.dumps(pair)}\n" for pair in saves_by_digest().items())
    (folder / "digests.jsonl").write_text("".join(digests))
