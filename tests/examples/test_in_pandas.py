import runpy

import pytest
from helpers import ROOT


def test_a_hand_that_is_cut_short_has_its_row(capsys):
    pytest.importorskip("pandas")
    example = runpy.run_path(str(ROOT / "examples/in_pandas.py"), run_name="__main__")
    game = example["game"]
    moves, hands = example["tables"](game)
    assert len(hands) == game.hand_number == moves["hand"].nunique()
    assert hands.iloc[-1].tolist()[1:] == ["cut short", list(game.scores)]
    assert "cut short" in capsys.readouterr().out
