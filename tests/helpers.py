import functools
import importlib.resources
import io
import json
import pickle
import random
import re
import runpy
import sys
import xml.etree.ElementTree as ET
from operator import methodcaller
from pathlib import Path
from unittest import mock

import attrs
import jsonschema_rs
import pytest

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    IllegalMoveError,
    Pass,
    Play,
    Rules,
    Table,
    Tile,
    load,
    parse_moves,
)
from fiveup._formats.versions import LATEST

ROOT = Path(__file__).parent.parent
SCHEMA_DATA = json.loads(
    (importlib.resources.files("fiveup") / "schema.json").read_text()
)
SCHEMA = jsonschema_rs.Draft202012Validator(SCHEMA_DATA)


def tiles(text):
    return [move.tile for move in parse_moves(text)]


def texts(values):
    return [str(value) for value in values]


def dealt(*hands, front="", leader=0, scores=None, **options):
    """A game with these hands, and `front` at the front of its boneyard."""
    held = [tiles(hand) for hand in hands]
    used = {tile for hand in held for tile in hand} | set(tiles(front))
    boneyard = tiles(front) + [tile for tile in Tile.all() if tile not in used]
    rules = Rules(players=len(hands), hand_size=len(held[0]), **options)
    return Game.from_deal(held, boneyard, rules, leader, scores, seed=1)


def after(state, moves):
    return functools.reduce(type(state).apply, moves.split(), state)


def house(**options):
    return attrs.evolve(Rules(), **options)


def random_steps(game, seed, limit=100_000):
    """Yield the game after each random move or deal."""
    rng = random.Random(seed)
    for _ in range(limit):
        if game.is_over:
            return
        moves = game.legal_moves()
        game = game.apply(rng.choice(moves)) if moves else game.next_hand()
        yield game


def played(rules, seed, limit=100_000):
    game = Game.new(rules, seed)
    return [game, *random_steps(game, seed, limit)][-1]


def refusal(action, *arguments, **options):
    with pytest.raises(IllegalMoveError) as caught:
        action(*arguments, **options)
    return caught.value


def answer(action, *arguments, **options):
    """Return what a call gives, or all that its refusal says."""
    try:
        return action(*arguments, **options)
    except FiveUpError as error:
        return type(error), str(error), vars(error)


def moves_to_try(game, rng):
    """Return legal and illegal moves, as objects and as text."""
    held = game.hands[game.turn]
    tiles = [*rng.sample(held, min(3, len(held))), rng.choice(Tile.all())]
    tiles += game.layout.tiles[-1:]
    ends = [end.tile for end in game.layout.ends]
    targets = [None, rng.choice(Tile.all()), *rng.sample(ends, min(2, len(ends)))]
    moves = [*game.legal_moves(), Draw(), Pass()]
    moves += [Play(tile, on) for tile in tiles for on in targets]
    return [*moves, *map(str, moves), *tiles]


COMMAND = [sys.executable, "-m", "fiveup"]
CTRL_C = "\x03"
CTRL_D = "\x04"


def saved(path):
    return load(path.read_text())


def parts(picture, tag, **attributes):
    found = ET.fromstring(picture).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [e for e in found if all(e.get(k) == v for k, v in attributes.items())]


def to_next_deal(game):
    while moves := game.legal_moves():
        game = game.apply(moves[0])
    return game if game.is_over else game.next_hand()


V1 = ROOT / "tests/saves/v1"


def sample(name):
    return json.loads((V1 / f"{name}.json").read_text())


V2 = ROOT / "tests/saves/v2"


@functools.cache
def made_for_version_2(what):
    # One starts from a position that 1.1.0 took, and that is now refused as new input.
    with mock.patch("fiveup._state.positions.check_how_it_came"):
        return runpy.run_path(str(V2 / "values.py"))[what]()


class Passer:
    def choose(self, view):
        return "pass"


# Tables that wait to be settled, as seat 0 has gone out.
HAND = "6-6 draw 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"
OUT = after(Table.new(), HAND)
SOON_OUT = after(Table.new(house(hand_size=2)), "5-5 draw 5-0 5-3@5-5")

# Every six is played, and both ends need one.
LOCK = "6-6 6-0@6-6 1-0@6-0 6-1@1-0 6-2@6-1 3-2@6-2 6-3@3-2 6-4@6-3 5-4@6-4 6-5@5-4"
LOCKED = after(Table.new(Rules.block(4, hand_size=7)), LOCK)


# Under Muggins, this fits a width of 24 only if its two arms close into a ring.
RING = (
    "2-2 2-1@right 1-1@right 5-2@left 5-5@left 6-5@left 6-6@left 6-4@left 4-4@left "
    "3-1@right"
)


def names_a_private_path(value):
    file = io.BytesIO()
    pickler = pickle.Pickler(file, protocol=2)
    pickler.dispatch_table = {}  # dask puts its own way of pickling errors there
    pickler.dump(value)
    return re.search(rb"fiveup[.\w]*\._", file.getvalue())


def side_by_side(game, seed, steps, table=None):
    """Yield a game after each random step, with a table that is told only what is public."""
    rng = random.Random(seed)
    rules = game.rules
    table = table or Table.new(rules, game.turn, scores=game.scores)
    yield game, table
    for _ in range(steps):
        luck = rng.random()
        team = rng.randrange(rules.teams)
        if game.is_over:
            break
        if luck < 0.005:
            step = methodcaller("resign", rng.randrange(rules.players), "late")
        elif luck < 0.06:
            points = min(rng.randint(-5, 5), rules.target - game.scores[team])
            step = methodcaller("adjust", team, points, "why")
        elif game.open_claim and (luck < 0.5 or not game.legal_moves()):
            step = methodcaller("claim", rng.choice([None, *game.open_claim.teams]))
        elif moves := game.legal_moves():
            step = methodcaller("apply", rng.choice(moves), called=rng.random() < 0.6)
        else:
            step = None
        game = step(game) if step else game.next_hand()
        table = step(table) if step else table.next_hand(game.turn)
        if table.needs_settling:
            left = [
                rng.choice(
                    [
                        hand,
                        sum(t.pips for t in hand),
                        *[None] * (seat not in table.pips_needed),
                    ]
                )
                for seat, hand in enumerate(game.hands)
            ]
            table = table.settle(left, missed_draws=rng.random() < 0.3)
        assert (table.scores, table.winner) == (game.scores, game.winner)
        yield game, table


def drawn_by(game, seat):
    """Return what a seat has drawn in this hand, in order."""
    return game.view(seat).to_dict()["hands"][-1]["drawn"]


def stored(game):
    """Return a game as the "Try it" page keeps it in the browser."""
    return json.dumps({"game": game.to_dict(), "level": "beginner", "choices": {}})


def assert_has_all(now, then):
    """Plain data may have gained fields since, but has lost and changed none."""
    if isinstance(then, dict):
        for key, item in then.items():
            assert_has_all(now[key], item)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_has_all(*pair)
    else:
        assert (type(now), now) == (type(then), then)


def assert_opened_whole(value, text):
    """A save or an event is written again in the latest version, with all that was stored."""
    stored = json.loads(text)
    written = value.to_dict()
    assert_has_all(written, stored | {"version": LATEST})
    SCHEMA.validate(stored)
    SCHEMA.validate(written)
    assert type(value).from_dict(written) == value
