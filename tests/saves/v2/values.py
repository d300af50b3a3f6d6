"""Games that use all that version 2 added. Running this wrote the files beside it."""

import pickle
from pathlib import Path

import attrs

from fiveup import Game, Layout, Rules, Table, analysis, arena, bots

LABELS = {"names": ["Ana", "Bo", "Zo\u00eb", "Di"], "tags": {"event": "Final"}}


def saves():
    rules = attrs.evolve(Rules.fives_and_threes(4), settlement="pooled", rounding="up")
    hands = ["", "6-1 1-0", "3-2 2-0", "4-4"]
    game = Game.from_position(
        Layout.parse("6-6 6-3", rules),
        hands,
        2,
        scores=(4, 9),
        seed=5,
        passes=1,
        **LABELS,
    )
    game = (
        game.apply("3-2")
        .apply("pass")
        .apply("6-1", called=False)
        .adjust(1, -1, "slow")
        .claim(0)
    )
    game = game.apply("2-0", called=False).claim(None).next_hand(leader=0)
    game = game.apply(game.legal_moves()[0]).resign(3, "out of time")
    table = Table.new(Rules(players=4, hand_size=1), **LABELS).apply("6-4")
    table = table.settle([0, 30, None, 2], missed_draws=True)
    sheet = game.scoresheet().undo().count(1, 15, called=False).end_hand([1, 2, 3, 4])
    return {"game": game, "view": game.view(1), "table": table, "scoresheet": sheet}


def values():
    """One of each other kind of value that 1.1.0 added to, or added."""
    game = Game.new(seed=7, names=["Ana", "Bo"])
    view, move = game.view(1), game.legal_moves()[0]
    value = analysis.MoveValue(move, 0.5, 1.25, 0.01)
    return [
        analysis.Review(view, (analysis.Decision(view, move, (value,), 0.02),)),
        analysis.Solution(move, 3, 100),
        arena.MatchResult(
            ("a", "b"), (1, 0), 0, margins=(1.0, -1.0), kept_games=(game,)
        ),
        Rules.options()[3],
        Game.new(seed=7, leader=0).apply("6-4", called=False).open_claim,
        saves()["scoresheet"].rows,
    ]


if __name__ == "__main__":
    folder = Path(__file__).parent
    for name, value in saves().items():
        (folder / f"{name}.json").write_text(value.to_json())
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(value))
    events = (f"{event.to_json()}\n" for event in saves()["view"].events())
    (folder / "events.jsonl").write_text("".join(events))
    bot = bots.SearchBot(1, level="casual", seconds=2)
    (folder / "values.pickle").write_bytes(pickle.dumps((values(), bot)))
