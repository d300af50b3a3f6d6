"""Each public kind of value, pickled by a process that imports only what it must.

What a release wrote in a pickle could depend on which of its modules were loaded. Each
release ran this file to write `alone-VERSION.pickle`, which has the pickles by name.
"""

import pickle
import re
import subprocess
import sys
from pathlib import Path

GAME = "fiveup.Game.new(seed=7)"
LAYOUT = "fiveup.Layout.parse('5-5 5-2')"
ONE_TILE = "fiveup.Rules(hand_size=1, target=2)"
WON = f"fiveup.Table.new({ONE_TILE}).apply('5-5').settle([0, 4])"
STUCK = "fiveup.Table.new(fiveup.Rules(draw_limit=0)).apply('6-6').apply('pass')"
UNCALLED = "fiveup.Table.new().apply('5-5', called=False)"
SET_UP = f"fiveup.Game.from_position({LAYOUT}, ['5-0 6-1', '2-1'], seed=1)"
REVIEW = f"fiveup.analysis.review({GAME}.apply('5-4'), 1, 1, playouts=20)"
RULES = "fiveup.Rules()"
NO_BOT = "type('Mine', (), {'choose': lambda *_: 'pass'})()"

# By the release that first had them. An error is the one that its expression raises.
EXPRESSIONS = {
    "1.0.0": {
        "Tile": "fiveup.Tile(6, 4)",
        "Play": "fiveup.parse_move('5-2@5-5')",
        "Draw": "fiveup.parse_move('draw')",
        "Pass": "fiveup.parse_move('pass')",
        "Rules": "fiveup.Rules.sniff(4)",
        "Spinners": f"{RULES}.spinners",
        "FirstLead": f"{RULES}.first_lead",
        "LaterLead": f"{RULES}.later_lead",
        "Settlement": f"{RULES}.settlement",
        "Rounding": f"{RULES}.rounding",
        "Finish": f"{RULES}.finish",
        "Layout": LAYOUT,
        "End": f"{LAYOUT}.ends[0]",
        "EndKind": f"{LAYOUT}.ends[0].kind",
        "CountExplanation": f"{LAYOUT}.explain()",
        "Game": GAME,
        "Table": f"{GAME}.table",
        "View": f"{GAME}.view(0)",
        "Preview": f"{GAME}.preview('5-5')",
        "HandResult": f"{WON}.hand_result",
        "Ending": f"{WON}.hand_result.ending",
        "BonusExplanation": f"{WON}.hand_result.explain()",
        "BonusTerm": f"{WON}.hand_result.explain().terms[0]",
        "Renege": f"{STUCK}.apply('6-1').apply('6-2').reneges()[0]",
        "Dealt": f"{GAME}.events()[0]",
        "Played": f"{WON}.events()[1]",
        "HandEnded": f"{WON}.events()[2]",
        "GameEnded": f"{WON}.events()[3]",
        "Passed": f"{STUCK}.events()[2]",
        "Drew": "fiveup.Table.new().apply('6-6').apply('draw').events()[2]",
        "Adjusted": "fiveup.Table.new().adjust(0, -2, 'late').events()[1]",
        "Reason": "fiveup.Reason.MUST_PLAY",
        "FiveUpError": "fiveup.FiveUpError('plain')",
        "NotationError": "fiveup.parse_move('7-7')",
        "RulesError": "fiveup.Rules(players=5)",
        "IllegalMoveError": f"{GAME}.apply('pass')",
        "AmbiguousMoveError": "fiveup.Layout.parse('2-1 3-1 3-2')",
        "RecordError": "fiveup.Game.from_json('{}')",
        "Arrangement": f"fiveup.geometry.arrange({LAYOUT})",
        "Placement": f"fiveup.geometry.arrange({LAYOUT})[0]",
        "Target": f"fiveup.geometry.arrange({LAYOUT}).targets[0]",
        "Playouts": f"fiveup.sim.playouts({GAME}, 5, 1)",
        "RandomBot": "fiveup.bots.RandomBot(1)",
        "GreedyBot": "fiveup.bots.GreedyBot()",
        "SearchBot": "fiveup.bots.SearchBot(1)",
        "BotError": f"fiveup.arena.play_game([{NO_BOT}] * 2, seed=1)",
        "MatchResult": (
            f"fiveup.arena.play_match([fiveup.bots.GreedyBot] * 2, {ONE_TILE}, games=2, seed=1)"
        ),
    },
    "1.1.0": {
        "Scoring": f"{RULES}.scoring",
        "TiedBlock": f"{RULES}.tied_block",
        "Option": "fiveup.Rules.options()[0]",
        "OpenClaim": f"{UNCALLED}.open_claim",
        "Claimed": f"{UNCALLED}.claim(1).events()[2]",
        "Resigned": f"{GAME}.resign(0, 'late').events()[1]",
        "Position": f"{SET_UP}.events()[0].position",
        "Scoresheet": f"{WON}.scoresheet()",
        "HandScore": f"{WON}.scoresheet().rows[0]",
        "MoveValue": f"fiveup.analysis.evaluate({GAME}.view(1), 1, playouts=20)[0]",
        "Solution": f"fiveup.analysis.solve({SET_UP})",
        "Review": REVIEW,
        "Decision": f"{REVIEW}.decisions[0]",
    },
    "1.2.0": {
        "BlockWinner": f"{RULES}.block_winner",
        "Cause": f"[*{GAME}.preview('5-5').causes][0]",
    },
    "3.0.0": {
        "Outcome": f"{GAME}.resign(0, 'late').outcome",
    },
}


def program(name, expression):
    """Return the code that leaves a value in `value`."""
    modules = re.findall(r"fiveup(?:\.[a-z]+(?=\.))?", expression)
    return f"""
import {", ".join(sorted(set(modules)))}
try:
    value = {expression}
except fiveup.FiveUpError as error:
    value = error
assert type(value).__name__ == {name!r}, value
"""


def pickled(code):
    """Return the pickle that a fresh process writes of `value`, after this code."""
    write = "import pickle, sys; sys.stdout.buffer.write(pickle.dumps(value, 4))"
    return subprocess.check_output([sys.executable, "-c", f"{code}\n{write}"])


if __name__ == "__main__":
    from fiveup import __version__ as version

    pickles = {
        name: pickled(program(name, expression))
        for since, expressions in EXPRESSIONS.items()
        for name, expression in expressions.items()
        if since <= version
    }
    with Path(__file__).with_name(f"alone-{version}.pickle").open("xb") as file:
        pickle.dump(pickles, file)
