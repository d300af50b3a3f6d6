import json
import runpy

import naive
import pytest
from helpers import ROOT

from fiveup import Rules

TOOL = runpy.run_path(str(ROOT / "tools/conformance.py"))
GAMES = [
    game
    for path in TOOL["FILES"].values()
    for game in json.loads(path.read_text())["games"]
]


@pytest.mark.slow
@pytest.mark.parametrize("version", TOOL["FILES"])
def test_the_file_is_current(version):
    is_current = TOOL["suite_text"](version) == TOOL["FILES"][version].read_text()
    assert is_current, "run: python tools/conformance.py"


def test_it_covers_every_option():
    for option in Rules.options():
        used = {game["rules"].get(option.name, option.default) for game in GAMES}
        assert len(used) > 1
        assert set(option.choices) <= used


def read(text):
    if text in ("draw", "pass"):
        return text
    tile, *target = [(int(part[0]), int(part[2])) for part in text.split("@")]
    return tile, (*target, None)[0]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_another_implementation_passes_it(game):
    rules = Rules(**game["rules"])
    scores = [0] * rules.teams
    for hand in game["hands"]:
        *held, boneyard = [
            [read(t)[0] for t in tiles] for tiles in (*hand["dealt"], hand["boneyard"])
        ]
        port = naive.Hand(
            rules, held, boneyard, hand["leader"], scores, hand["forced_lead"]
        )
        assert port.legal() == list(map(read, hand["legal"]))
        for step in hand["steps"]:
            port.move(read(step["move"]))
            assert port.legal() == list(map(read, step["legal"]))
            assert (naive.count(port.plays, rules), port.scores) == (
                step["count"],
                step["scores"],
            )
            assert step["turn"] == (None if port.over else port.turn)
        result, scores = hand["result"], port.scores
        assert port.result == (
            result and (result["ending"], result["winner"], tuple(result["points"]))
        )
    assert port.winner == game["winner"]
