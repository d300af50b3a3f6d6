"""A value of every public kind that 1.1.0 had.

Release 1.1.0 ran this file to write `release/`. That never changes: a later release opens
the files and makes the same values afresh, and the tests compare them.
"""

import enum
import hashlib
import importlib
import json
import pickle
import random
from pathlib import Path

import attrs

import fiveup
from fiveup import Game, Layout, Rules, Table, View, analysis, arena, bots, geometry
from fiveup.scoresheet import Scoresheet

MODULES = [
    "", ".analysis", ".arena", ".bots", ".events", ".geometry", ".pettingzoo",
    ".scoresheet", ".sim", ".svg", ".testing", ".text",
]  # fmt: skip
NAMES = ["Ana", "Bo", "Zo\u00eb", "\u674e"]
HOUSE = Rules(
    players=3, draw_at_will=True, draw_limit=2, scoring="fives_and_threes",
    least_count=6, opening_score=3, out_bonus=2, later_lead="winner", rounding="up",
    tied_block="split", target=40,
)  # fmt: skip
VARIANTS = [
    HOUSE,
    Rules(first_lead="highest_double", later_lead="as_first", settlement="none"),
    Rules(players=4, both_go_out=True, finish="at_once", rounding="none"),
    *(
        getattr(Rules, name)(players)
        for name in ("five_up", "muggins", "fives_and_threes", "block", "draw")
        for players in (2, 3, 4)
    ),
]


def eventful(rules, seed, **start):
    """A game with every kind of step. Each uncalled play is claimed or waived."""
    game = Game.new(rules, seed, **start)
    while not game.is_over:
        moves, n = game.legal_moves(), game.seq
        if claim := game.open_claim:
            game = game.claim(None if n % 3 == 0 else claim.teams[-1])
        elif n > 150:
            game = game.resign(n % rules.players, "out of time")
        elif n % 23 == 0:
            game = game.adjust(n % rules.teams, -1, "slow \u2014 again")
        elif moves:
            game = game.apply(moves[n % len(moves)], called=n % 4 > 0)
        else:
            game = game.next_hand(leader=1 if n % 2 else None)
    return game


def saves():
    game = eventful(
        HOUSE, 1, names=NAMES[:3], tags={"event": "Final"}, scores=(2, 0, 9)
    )
    layout = Layout.parse("4-4", Rules.block())
    # No game could reach the first two positions, but 1.1.0 took them.
    games = {
        "could-have-played": Game.from_position(layout, ["1-0", "4-3"], passes=1, seed=1),
        "drew-too-many": Game.from_position(
            Layout.parse("4-4", Rules.draw()), ["4-1 4-2 1-0", "3-2"], draws=1, seed=1
        ),
        "eventful": game,
        "open-claim": next(state for state in game.history() if state.open_claim),
        "pairs": eventful(Rules.fives_and_threes(4), 2),
    }  # fmt: skip
    found = {}
    for name, state in games.items():
        found[f"game-{name}"] = state
        found[f"table-{name}"] = state.table
        found[f"view-{name}"] = state.view(0)
        found[f"scoresheet-{name}"] = state.scoresheet()
    pairs = Table.new(Rules(players=4, hand_size=1), names=NAMES).apply("6-4")
    threes = Scoresheet.new(Rules.fives_and_threes(), scores=(58, 0))
    return found | {
        "view-position": View.from_position(layout, "4-1 2-0", 1, [3, 2], (7, 9)),
        "table-uncounted": pairs.settle([0, 3, None, 2]).next_hand(1),
        "table-missed-draws": pairs.settle(
            ["", "6-6 5-5", "1-0", "2-0"], missed_draws=True
        ),
        "scoresheet-win-taken-back": threes.count(0, 9).end_hand([0, None], 0),
        "scoresheet-won-by-going-out": threes.count(0, 6).end_hand([0, None], 0),
        "scoresheet-claimed-last-tile": (
            threes.count(0, 6, called=False).claim(1).end_hand([0, 4], 0).count(1, 7)
        ),
    }


def past_the_limits():
    """Saves that only 1.1.0 can make: a later release may refuse such entries as new."""
    sheet = Scoresheet.new(Rules.fives_and_threes()).count(0, 30)
    for _ in range(101):
        sheet = sheet.adjust(1, 0)
    return {
        "scoresheet-impossible-count": sheet,
        "scoresheet-impossible-pips": Scoresheet.new(Rules.block()).end_hand([0, 150], 0),
        "table-long-note": Table.new().adjust(0, 1, "a" * 20_000),
    }  # fmt: skip


def values():
    game = eventful(HOUSE, 1, names=NAMES[:3], tags={"event": "Final"})
    position = Game.from_position(
        Layout.parse("5-5 5-2"), ["5-0 6-1", "2-1"], seed=1, names=NAMES[:2]
    )
    told = (*position.events(seat=0), *game.events(seat=1))
    events = {(type(e), getattr(e, "uncalled", 0) > 0): e for e in told}
    exact = Table.new(Rules(finish="exact"), scores=(60, 0))
    pairs = Table.new(Rules(players=4, hand_size=1), names=NAMES).apply("6-4")
    result = pairs.settle([0, 30, None, 2], missed_draws=True).hand_result
    reneged = Table.new(names=NAMES[:2])
    for move in "6-6", "draw", "6-1", "6-2", "6-3":
        reneged = reneged.apply(move)
    layout = Layout.parse("5-5 5-2 5-3 3-3@5-3", Rules.sniff())
    short = eventful(Rules(target=8), 3)
    return {
        "rules": (*VARIANTS, *Rules.options()),
        "enums": (
            *fiveup.EndKind, *fiveup.Ending, *fiveup.Finish, *fiveup.FirstLead,
            *fiveup.LaterLead, *fiveup.Reason, *fiveup.Rounding, *fiveup.Scoring,
            *fiveup.Settlement, *fiveup.Spinners, *fiveup.TiedBlock,
        ),
        "moves": (*layout.tiles, *layout.moves, fiveup.Draw(), fiveup.Pass()),
        "layouts": (layout, *layout.ends, layout.explain()),
        "explanations": (
            exact.preview("6-4"), exact.apply("6-4").explain(), result, result.explain(),
            *result.explain().terms, *reneged.reneges(),
            Table.new().apply("6-4", called=False).open_claim,
        ),
        "events": (told[0], told[0].position, *events.values()),
        "rows": game.scoresheet().rows,
        "geometry": (geometry.arrange(layout),),
        "analysis": (
            *analysis.evaluate(position.view(0), 1, playouts=50),
            analysis.solve(position),
            analysis.solve(Game.new(seed=1), max_nodes=3),
            analysis.review(short, 0, 1, playouts=50),
            fiveup.sim.playouts(position, 10, 1),
        ),
        "arena": (
            arena.play_match(
                [bots.GreedyBot, bots.RandomBot(1)], Rules(target=8), games=4, seed=1,
                keep_games=True,
            ),
        ),
        "errors": (
            fiveup.FiveUpError("plain"),
            fiveup.NotationError("notation"),
            fiveup.RulesError("rules", "target"),
            fiveup.IllegalMoveError("no", fiveup.Reason.MUST_PLAY, fiveup.Draw(), layout.moves),
            fiveup.AmbiguousMoveError("which", layout.moves),
            fiveup.RecordError("damaged", 2, 3),
            arena.BotError("failed", "Mine", 1, position),
        ),
    }  # fmt: skip


def contents(value):
    """All that a value holds, as plain data, with the fields that equality passes over."""
    name = type(value).__name__
    if isinstance(value, Game | Table | View | Scoresheet):
        return {name: hashlib.sha256(value.to_json().encode()).hexdigest()[:16]}
    if isinstance(value, fiveup.Tile | fiveup.Play | enum.Enum):
        return {name: str(value)}
    if isinstance(value, Exception):
        return {name: contents({"args": value.args, **vars(value)})}
    if attrs.has(type(value)):
        return {name: contents(attrs.asdict(value, recurse=False))}
    if isinstance(value, dict):
        return {str(key): contents(item) for key, item in value.items()}
    return list(map(contents, value)) if isinstance(value, tuple | list) else value


def by_name():
    """The classes and functions themselves, which a pickle gives by their paths."""
    found = {}
    for module in (importlib.import_module(f"fiveup{name}") for name in MODULES):
        for name in module.__all__:
            if callable(value := getattr(module, name)):
                found[f"{module.__name__}:{name}"] = value
    return found


def players():
    return (
        bots.RandomBot(1),
        bots.GreedyBot(),
        bots.SearchBot(1, playouts=50),
        bots.SearchBot(1, level="beginner"),
        bots.SearchBot(1, level="casual", seconds=60),
    )


def environments():
    made = (
        fiveup.pettingzoo.env(Rules.draw(3)),
        fiveup.pettingzoo.env(HOUSE, version=1),
        fiveup.pettingzoo.env(
            version=1, skip_forced=True, episode="hand", reward="points"
        ),
    )
    for table in made:
        table.reset(seed=5)
        table.step(table.last()[0]["action_mask"].argmax())
    return made


def openspiel():
    """A game, and its states in a deal, at a move, in a draw and at the end."""
    import pyspiel

    importlib.import_module("fiveup.openspiel")
    game = pyspiel.load_game("python_fiveup", {"preset": "sniff", "players": 3})
    states = [game.new_initial_state()]
    while not states[-1].is_terminal():
        actions = states[-1].legal_actions()
        states.append(states[-1].child(actions[len(states) % len(actions)]))
    drawing = next(state for state in states if str(state).endswith("drawing"))
    return game, states[3], states[21], drawing, states[-1]


def observed(rules, seed, **options):
    table, rng = fiveup.pettingzoo.env(rules, version=1, **options), random.Random(seed)
    table.reset(seed=seed)
    for agent in table.agent_iter(150):
        seen, reward, ended, _, _ = table.last()
        yield agent, seen["observation"].tolist(), float(reward), table.state().tolist()
        legal = seen["action_mask"].nonzero()[0].tolist()
        table.step(None if ended else legal[int(rng.random() * len(legal))])


def fingerprint(seed):
    """For one variant, a digest of the JSON, and one of what PettingZoo showed."""
    rules = VARIANTS[seed]
    game = eventful(rules, seed, names=NAMES[: rules.players] if seed % 2 else None)
    written = game, game.table, game.view(1), game.scoresheet()
    events = *game.events(), *game.events(seat=1)
    text = "".join(value.to_json() for value in (*written, *events))
    options = {"skip_forced": True, "reward": "points"} if seed % 2 else {}
    shown = str(list(observed(rules, seed, **options)))
    return " ".join(hashlib.sha256(t.encode()).hexdigest()[:16] for t in (text, shown))


if __name__ == "__main__":
    assert fiveup.__version__ == "1.1.0"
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
    held = (
        f"{json.dumps([name, contents(value)])}\n" for name, value in others.items()
    )
    (folder / "contents.jsonl").write_text("".join(held))
    told = (*states["view-eventful"].events(), *states["view-position"].events())
    told += states["table-uncounted"].events() + states["table-missed-draws"].events()
    (folder / "events.jsonl").write_text("".join(f"{e.to_json()}\n" for e in told))
    digests = (f"{fingerprint(seed)}\n" for seed in range(len(VARIANTS)))
    (folder / "fingerprints.txt").write_text("".join(digests))
