import pytest
from helpers import refusal

from fiveup import (
    Game,
    Rules,
)
from fiveup.events import Resigned
from fiveup.scoresheet import Scoresheet


@pytest.mark.parametrize(
    ("scores", "seat", "winner"),
    [
        ((9, 0), 0, 1),
        ((9, 0), 3, 0),
        ((3, 9, 5), 1, 2),
        ((4, 4, 4), 2, 0),
        ((4, 9, 4, 1), 1, 2),
        ((4, 9, 4, 1), 3, 1),
    ],
)
def test_resigning(scores, seat, winner):
    rules = Rules(
        players=4 if len(scores) == 2 else len(scores), partners=len(scores) == 2
    )
    game = Game.new(rules, 1, scores=scores)
    for start in game, game.table, Scoresheet.new(rules, scores=scores):
        ended = start.resign(seat, "out of time")
        assert (ended.winner, ended.scores, ended.undo()) == (winner, scores, start)
        assert refusal(ended.resign, seat).reason == "game_over"
    ended = game.resign(seat, "out of time")
    assert (ended.hand_result, ended.legal_moves()) == (None, ())
    assert (ended.to_move, ended.turn) == (None, game.to_move)
    assert ended.events()[-2] == Resigned(2, seat, "out of time")
    assert refusal(game.resign, seat, seq=2).reason == "stale"
