"""A value of every public kind that 1.0.0 had.

Release 1.0.0 ran this file to write the files beside it. Those never change: a later
release makes the same values afresh, and the tests compare the two.
"""

import hashlib
import pickle
import random
from pathlib import Path

import attrs

import fiveup
from fiveup import Game, Layout, Play, Rules, Table, Tile, arena, bots, geometry, sim

EXACT = Rules(finish="exact", hand_size=1)
HOUSE = Rules(
    players=4, partners=False, hand_size=4, spinners="first", bare_tips_count=True,
    reserve=2, draw_limit=1, points_per_five=5, first_lead="highest_double",
    later_lead="rotate", settlement="difference", rounding="down", target=100,
    finish="at_once",
)  # fmt: skip
VARIANTS = [
    HOUSE,
    Rules(finish="exact"),
    Rules(players=3, settlement="lose_own", target=5, draw_limit=0),
    *(
        preset(players)
        for preset in (Rules.five_up, Rules.all_fives, Rules.muggins, Rules.sniff)
        for players in (2, 3, 4)
    ),
]


def finished(rules, seed):
    game = Game.new(rules, seed)
    while not game.is_over and game.table.hand_number < 30:
        moves = game.legal_moves()
        game = game.apply(moves[game.seq % len(moves)]) if moves else game.next_hand()
    return game


def kept_score():
    table = Table.new(EXACT, 1, scores=(3, 58)).apply("6-4").settle([12, 0])
    return table.adjust(0, -2, "misplay \u2014 Zo\u00eb").next_hand(0).apply("1-0")


def saves():
    states = finished(Rules.five_up(3), 11).history()
    games = {
        "mid-draw": next(
            game
            for game in states[40:]
            if game.table.moves[-1:] == game.legal_moves() == (fiveup.Draw(),)
        ),
        "between-hands": next(game for game in states if game.hand_result),
        "end": states[-1],
        "house-rules": finished(HOUSE, 3),
    }
    found = {"table-unsettled": kept_score()}
    for moment, game in games.items():
        found[f"game-{moment}"] = game
        found[f"table-{moment}"] = game.table
        found[f"view-{moment}"] = game.view(game.turn)
    # No deal could leave these totals, but 1.0.0 took them, so its saves can hold them.
    found["table-impossible-totals"] = Table.from_dict(
        Table.new(Rules(players=3)).to_dict() | {"hands": [IMPOSSIBLE_HAND], "seq": 15}
    )
    return found


LINE = "6-6 6-5 6-4 5-4@6-5 4-3@6-4 3-3 3-2 2-2 2-1 1-1 1-0 0-0 5-0"
IMPOSSIBLE_HAND = {
    "leader": 0,
    "forced_lead": False,
    "moves": [*LINE.split(), {"left": [0, 9, 9]}],
    "scores": [4, 0, 3],
}


def values():
    layout = Layout.parse("5-5 5-2 5-3 3-3@5-3", Rules.sniff())
    game = finished(Rules.five_up(4), 2)
    events = {type(e): e for e in (*game.events(seat=1), *kept_score().events())}
    events["passed"] = fiveup.events.Passed(4, 1)
    results = [
        game.hand_result,
        kept_score().history()[2].hand_result,
        fiveup.settle_hand([7, 7]),
    ]
    place = geometry.Placement(Tile(5, 5), -1, -2, 2, 4, (5, 5))
    target = geometry.Target(layout.ends[0], 1, -1)
    options = [
        fiveup.EndKind, fiveup.Ending, fiveup.Finish, fiveup.FirstLead,
        fiveup.LaterLead, fiveup.Reason, fiveup.Rounding, fiveup.Settlement,
        fiveup.Spinners,
    ]  # fmt: skip
    return {
        **{name: (value,) for name, value in saves().items()},
        "rules": (*VARIANTS, attrs.evolve(Rules(), target=100)),
        "enums": tuple(next(iter(kind)) for kind in options),
        "tiles": Tile.all(),
        "moves": (Play("6-4"), Play("5-2", "5-5"), fiveup.Draw(), fiveup.Pass()),
        "layouts": (layout, Layout.parse()),
        "ends": layout.ends,
        "results": tuple(results),
        "explanations": (layout.explain(), *(r.explain() for r in results)),
        "previews": (
            Table.new().preview("6-4"),
            Table.new(EXACT, scores=(60, 0)).preview("6-4"),
        ),
        "reneges": (fiveup.Renege(1, (3, 6), Tile(6, 0), 11),),
        "events": tuple(events.values()),
        "arena": (arena.MatchResult(("a", "b"), (3, 4), 1), sim.Playouts(2, (1.5, 0))),
        "geometry": (geometry.Arrangement((place,), (target,), -1, -2, 2, 4),),
        "classes": (Game, Table, Rules, bots.GreedyBot, bots.SearchBot),
        "functions": (
            fiveup.parse_move, fiveup.parse_moves, fiveup.points_for_count,
            fiveup.points_for_pips, fiveup.settle_hand, arena.play_game,
        ),
    }  # fmt: skip


def errors():
    plays = Play("6-1", "6-4"), Play("6-1", "1-0")
    return (
        fiveup.FiveUpError("plain"),
        fiveup.NotationError("notation"),
        fiveup.RulesError("rules"),
        fiveup.IllegalMoveError("no", fiveup.Reason.MUST_PLAY, fiveup.Draw(), plays),
        fiveup.AmbiguousMoveError("which", plays),
        fiveup.RecordError("damaged", 2, 3),
        arena.BotError("failed", "Mine", 1, Game.new(seed=1)),
    )


def players():
    return bots.RandomBot(1), bots.GreedyBot(), bots.SearchBot(1, playouts=50)


def environment():
    table = fiveup.pettingzoo.env(Rules.five_up(3))
    table.reset(seed=5)
    table.step(table.last()[0]["action_mask"].argmax())
    return table


def fingerprints():
    """For each variant, a digest of the JSON, and one of what PettingZoo showed."""
    lines = []
    for seed, rules in enumerate(VARIANTS):
        game = finished(rules, seed)
        written = game, game.table, game.view(1), *game.events(), *game.events(seat=1)
        text = "".join(value.to_json() for value in written)
        table, rng = fiveup.pettingzoo.env(rules), random.Random(seed)
        table.reset(seed=seed)
        shown = []
        for _ in table.agent_iter(300):
            seen, reward, ended, _, _ = table.last()
            shown.append([seen["observation"].tolist(), float(reward)])
            legal = seen["action_mask"].nonzero()[0].tolist()
            table.step(None if ended else legal[int(rng.random() * len(legal))])
        digests = (hashlib.sha256(t.encode()).hexdigest() for t in (text, str(shown)))
        lines.append(" ".join(digest[:16] for digest in digests) + "\n")
    return "".join(lines)


if __name__ == "__main__":
    assert fiveup.__version__ == "1.0.0"
    folder = Path(__file__).parent
    others = {"errors": errors(), "bots": players(), "environment": environment()}
    for name, value in (values() | others).items():
        (folder / "pickles" / f"{name}.pickle").write_bytes(pickle.dumps(value))
    for name, value in saves().items():
        (folder / f"{name}.json").write_text(value.to_json())
    (folder / "fingerprints.txt").write_text(fingerprints())
