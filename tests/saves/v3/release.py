"""A value of every public kind that 1.2.0 had.

Release 1.2.0 ran this file to write `release/`. That never changes: a later release opens
the files and makes the same values afresh, and the tests compare them.
"""

import json
import pickle
import runpy
import types
from pathlib import Path

import fiveup
from fiveup import Game, Rules, Table, View, analysis
from fiveup.scoresheet import Scoresheet

# All that 1.1.0 could make is made again, as 1.2.0 pickles it in another way.
EARLIER = types.SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parent.parent / "v2/release.py"))
)
eventful, contents, by_name = EARLIER.eventful, EARLIER.contents, EARLIER.by_name
players, environments = EARLIER.players, EARLIER.environments
openspiel, observed = EARLIER.openspiel, EARLIER.observed

HOUSE = Rules.block(
    4, settlement="all", block_winner="seat", capicu_bonus=25, later_lead="winner"
)
VARIANTS = [
    HOUSE,
    Rules(capicu_bonus=3, out_bonus=1, opening_score=2, finish="exact", target=30),
    Rules.draw(3, settlement="all", reserve=2, draw_limit=2),
    Rules.fives_and_threes(4, block_winner="seat"),
    Rules.muggins(),
]
TEXTS = [
    "five_up; 5-5 5-2; 5-0 6-1 / 2-1 3-3; turn 1; scores 20 -3",
    "fives_and_threes; 6-1; 2-1 / 4-4 0-0; scores 59 59",
    "block; 6-6; 1-0 6-1 / 3-2 4-4; passes 1",
    "draw reserve=2 draw_limit=3; 4-4; 4-1 1-0 2-0 / 3-2; draws 2",
    "muggins hand_size=2; -; 1-0 2-2 / 2-0 3-3; forced lead",
    "sniff; 3-3 5-3 5-5 3-1@3-3; 1-0 / 2-0 / 4-0 / 6-0; turn 3",
]


def saves():
    games = {
        "eventful": eventful(HOUSE, 1, names=EARLIER.NAMES, tags={"event": "Final"}),
        "capicu": Game.parse("block capicu_bonus=25; 6-4 6-5; 5-4 / 3-3", 1).apply(
            "5-4@6-5"
        ),
        **{f"text-{n}": Game.parse(text, 1) for n, text in enumerate(TEXTS)},
    }
    found = {}
    for name, state in games.items():
        found[f"game-{name}"] = state
        found[f"table-{name}"] = state.table
        found[f"view-{name}"] = state.view(0)
        found[f"scoresheet-{name}"] = state.scoresheet()
    pairs = Table.new(Rules(players=4, hand_size=1)).apply("6-4")
    capicu = Scoresheet.new(Rules(capicu_bonus=4)).count(0, 10)
    return found | {
        "table-tiles-and-totals": pairs.settle([0, "6-6", None, 2]),
        "scoresheet-capicu-at-the-end": capicu.end_hand([0, 3], 0, capicu=True),
        "scoresheet-block": Scoresheet.new(Rules.fives_and_threes()).end_hand([None, 5]),
    }  # fmt: skip


def past_the_limits():
    """Saves that only 1.2.0 can make: a later release may refuse such entries as new."""

    def threes(score):
        return Scoresheet.new(Rules.fives_and_threes(), scores=(score, 40))

    sheets = {
        "past-the-target": threes(55).count(0, 9).adjust(0, 3),
        "adjusted-after-the-win": threes(57).count(0, 9).adjust(0, -5),
        "claim-with-no-ground": threes(59).count(0, 6, called=False).claim(1),
        "uncalled-last-tile": threes(0).count(0, 4, called=False),
    }
    passed = View.parse("block; 6-6; 1-0 6-1 / ???????; passes 1")
    # Its samples could give a six to the seat that had passed.
    samples = (passed.sample(seed).apply("6-1") for seed in range(99))
    sample = next(game for game in samples if "6-5@6-6" in map(str, game.legal_moves()))
    return {
        **{f"scoresheet-{k}": sheet.end_hand([0, 5], 0) for k, sheet in sheets.items()},
        "game-passed-with-a-six": sample.apply("6-5@6-6"),
        "view-passed-with-a-six": sample.apply("6-5@6-6").view(0),
        "view-drew-too-many": View.parse(f"draw; 6-6; 1-0 / {'?' * 23}; turn 1; draws 1"),
        "view-wrong-leader": View.parse(
            "muggins; -; 66 55 44 33 22 11 00 / ???????; forced lead; turn 1"
        ),
    }  # fmt: skip


def raised(call, *arguments):
    try:
        call(*arguments)
    except fiveup.FiveUpError as error:
        return error


def values():
    found, game = EARLIER.values(), saves()["game-capicu"]
    ending = Game.parse("block; 6-4 6-5; 5-4 4-1 / 3-3 5-1", 1)
    found["rules"] += (*VARIANTS,)
    found["enums"] += (*fiveup.BlockWinner, *fiveup.Cause)
    found["explanations"] += (game.explain(), game.hand_result.explain())
    found["analysis"] += (analysis.solve(ending, goal="game"),)
    found["errors"] += (
        raised(fiveup.parse_move, "7-7"),
        raised(Table.new().adjust, 5, 1),
        raised(Table.new().apply("2-1").apply("3-1").apply, "3-2"),
        raised(Table.new().apply("6-6").apply("6-3").apply("3-1").correct, 3, "6-5"),
    )
    return found


def texts():
    """The text of some positions, from each side, with what it was read as."""
    games = [Game.parse(text, 1) for text in TEXTS]
    for seed, rules in enumerate(VARIANTS):
        games += [g for g in eventful(rules, seed).history()[:60:7] if g.legal_moves()]
    for game in games:
        yield (text := game.position_text()), contents(Game.parse(text, 1))
        yield (text := game.view(0).position_text()), contents(View.parse(text))


# The same digests as for 1.1.0, of these variants.
fingerprint = types.FunctionType(
    EARLIER.fingerprint.__code__, vars(EARLIER) | {"VARIANTS": VARIANTS}
)


if __name__ == "__main__":
    assert fiveup.__version__ == "1.2.0"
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
    views = (value for value in states.values() if isinstance(value, View))
    lines = {
        "contents.jsonl": (json.dumps([k, contents(v)]) for k, v in others.items()),
        "events.jsonl": (e.to_json() for view in views for e in view.events()),
        "texts.jsonl": map(json.dumps, texts()),
        "fingerprints.txt": map(fingerprint, range(len(VARIANTS))),
    }
    for name, each in lines.items():
        (folder / name).write_text("".join(f"{line}\n" for line in each))
