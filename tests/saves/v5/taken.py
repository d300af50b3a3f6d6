"""What 2.0.0 took and 3.0.0 refuses as fresh input. 2.0.0 ran this to write `taken/`."""

import pickle
import subprocess
import sys
from pathlib import Path

import fiveup
from fiveup import Game, Layout, Rules, Table, settle_hand
from fiveup.scoresheet import Scoresheet


def saves():
    pairs = Scoresheet.new(Rules(players=4))
    joined = Table.new(Rules.muggins(), 0, scores=(30, 0))
    return {
        "sheet-assumed-block": pairs.end_hand([0, 6, 20, 7]),
        "sheet-two-double-blanks": pairs.end_hand([0, 0, 20, 7]),
        "sheet-one-tile-twice": Scoresheet.new().end_hand([1, 1]).count(0, 10),
        "table-joined": joined,
        "view-joined": joined.view(0, "6-6 5-0 6-4 3-1 4-1 2-1 1-0"),
    }


def heavy_hand():
    """Return the event of a hand that ends with more pips than a dealt hand can have."""
    layout = Layout.parse("1-0", Rules.block())
    hands = ["0-0", "6-6 6-5 6-4 6-3 5-5 5-4 5-3 4-4 6-2"]
    return Game.from_position(layout, hands, seed=1).apply("0-0").events()[-1]


if __name__ == "__main__":
    assert fiveup.__version__ == "2.0.0"
    folder = Path(__file__).with_name("taken")
    folder.mkdir()
    for name, value in saves().items():
        (folder / f"{name}.json").write_text(value.to_json())
    (folder / "heavy-hand.json").write_text(heavy_hand().to_json())
    values = saves() | {"result": settle_hand([160, 160])}
    (folder / "values.pickle").write_bytes(pickle.dumps(values))
    score = "fiveup score --players 3 --rule hand_size=1 --save typed-so-far.json"
    command = [sys.executable, "-m", *score.split()]
    subprocess.run(command, input=b"4-3\n11\n", cwd=folder, check=True)
