import json
import pickle

from helpers import after, dealt, played, texts, to_next_deal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, Rules, testing


@given(testing.games(), st.integers(0, 3))
def test_every_state_round_trips(game, seat):
    for value in game, game.table, game.view(seat % game.rules.players):
        kind = type(value)
        assert json.loads(value.to_json()) == value.to_dict()
        assert (
            kind.from_json(value.to_json()) == kind.from_dict(value.to_dict()) == value
        )
        assert pickle.loads(pickle.dumps(value)) == value
    loaded = Game.from_json(game.to_json())
    assert loaded.legal_moves() == game.legal_moves()
    assert to_next_deal(loaded).hands == to_next_deal(game).hands


def test_every_moment_of_one_game_round_trips():
    for game in played(Rules.muggins(3), 2).history():
        assert Game.from_json(game.to_json()) == game


def test_a_spinner_keeps_its_last_arm():
    game = after(dealt("5-5 5-3 6-5 5-1", "5-2 5-0 1-1 4-4"), "5-5 5-2 5-3 5-0")
    assert "6-5@5-5" in texts(Game.from_json(game.to_json()).legal_moves())
