from helpers import played, refusal

from fiveup import Game, Rules, Table
from fiveup.arena import play_turn
from fiveup.bots import GreedyBot


def test_to_move_and_the_sizes_are_on_every_kind_of_state():
    for game in played(Rules(target=10), 1).history():
        for state in game, game.table, game.view(0):
            assert state.to_move == (game.turn if game.legal_moves() else None)
            assert state.hand_sizes == tuple(map(len, game.hands))
            assert (state.boneyard_size, state.hand_number) == (
                len(game.boneyard),
                len(game.to_dict()["hands"]),
            )
    assert refusal(play_turn, game, GreedyBot()).reason == "game_over"


def test_a_stale_adjustment_or_undo_is_refused():
    for start in Game.new(), Table.new():
        state = start.adjust(0, 1, seq=1)
        assert (
            refusal(state.adjust, 0, 1, seq=1).reason
            == refusal(state.undo, seq=1).reason
            == "stale"
        )
        assert state.undo(seq=2) == start
