import pytest
from helpers import SOON_OUT, house, refusal

from fiveup import RulesError, Table


def test_adjustments():
    table = Table.new(scores=(58, 4)).adjust(0, 3, "muggins").adjust(1, -5)
    assert (table.scores, table.is_over, table.events()[1].note) == (
        (61, -1),
        False,
        "muggins",
    )
    assert SOON_OUT.settle([0, 13]).adjust(1, 59).winner == 1
    tied = SOON_OUT.adjust(0, 56).adjust(1, 59).settle([0, 13])
    assert (tied.winner, tied.adjust(1, -1).winner) == (None, 0)
    won = Table.new(house(finish="at_once"), scores=(58, 4)).adjust(0, 3)
    assert (won.winner, refusal(won.adjust, 0, 1).reason) == (0, "game_over")
    assert refusal(won.apply, "6-6").reason == "game_over"
    with pytest.raises(RulesError, match="pass the exact target"):
        Table.new(house(finish="exact")).adjust(0, 62)
    with pytest.raises(RulesError, match="team"):
        table.adjust(2, 1)
    with pytest.raises(RulesError, match="at most 100"):
        for _ in range(99):
            table = table.adjust(0, 0)
