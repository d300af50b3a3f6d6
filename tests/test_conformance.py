import json
import runpy

import naive
import pytest
from helpers import ROOT

from fiveup import Finish, FirstLead, LaterLead, Rounding, Rules, Settlement, Spinners

TEXT = (ROOT / "docs/conformance.json").read_text()
SUITE = json.loads(TEXT)


def test_the_file_is_current():
    is_current = (
        runpy.run_path(str(ROOT / "tools/conformance.py"))["suite_text"]() == TEXT
    )
    assert is_current, "run: python tools/conformance.py > docs/conformance.json"


def test_it_covers_every_option():
    used = {pair for game in SUITE["games"] for pair in game["rules"].items()}
    assert all(
        sum(key == name for key, _ in used) > 1 for name in SUITE["games"][0]["rules"]
    )
    for option in Finish, FirstLead, LaterLead, Rounding, Settlement, Spinners:
        assert set(option) <= {value for _, value in used}


def read(text):
    if text in ("draw", "pass"):
        return text
    tile, *target = [(int(part[0]), int(part[2])) for part in text.split("@")]
    return tile, (*target, None)[0]


@pytest.mark.parametrize("game", SUITE["games"], ids=lambda game: game["name"])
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
