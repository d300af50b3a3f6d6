from helpers import LOCKED, OUT, answer, played, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, Play, Rules, Table, Tile, testing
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


@given(testing.games())
def test_what_is_public_is_on_a_game_a_view_and_a_table(game):
    game = game.replace(names=["Ana", "Bo", "Cy", "Di"][: game.rules.players])
    hand = game.to_dict()["hands"][-1]
    for state in game, game.table, game.view(1):
        assert (state.leader, state.in_play) == (
            hand["leader"],
            bool(game.legal_moves()),
        )
        assert [m for m in state.moves if isinstance(m, Play)] == [*game.layout.moves]
        assert state.seat_name(1) == "Bo"
        assert state.team_name(1) == ("Bo and Di" if game.rules.partners else "Bo")


def test_a_stale_settlement_or_deal_is_refused():
    assert refusal(OUT.settle, [0, 12], seq=OUT.seq - 1).reason == "stale"
    paid = OUT.settle([0, 12], seq=OUT.seq)
    assert refusal(paid.next_hand, seq=OUT.seq).reason == "stale"
    assert paid.next_hand(seq=paid.seq) == OUT.settle([0, 12]).next_hand()
    # The passes that it enters are not yet events.
    left = [None] * 4
    assert refusal(LOCKED.settle, left, seq=LOCKED.seq + 4).reason == "stale"


def test_a_text_is_read_against_the_table():
    game = Game.new(seed=7).apply("5-4")
    for state in game, game.table, game.view(0):
        assert state.parse_move("6-4") == Play("6-4", on="5-4")
    assert game.table.parse_move("4-4") == Play("4-4", on="5-4")
    assert refusal(game.view(0).parse_move, "4-4").reason == "tile_not_held"
    assert refusal(game.view(1).parse_move, "6-4").reason == "not_your_turn"


@given(testing.games(), st.randoms(use_true_random=True))
def test_parse_move_gives_what_apply_plays_or_raises_as_it_does(game, rng):
    tiles = [*game.hands[game.turn][:3], rng.choice(Tile.all())]
    typed = ["draw", "pass", "hello", *map(str, game.legal_moves()[:3])]
    typed += [
        f"{tile}{place}" for tile in tiles for place in ("", f"@{tile.low}", " L")
    ]
    for text in typed:
        for seat in ..., None, *range(game.rules.players):
            for state in game, game.table:
                after = answer(state.apply, text, seat)
                made = after if isinstance(after, tuple) else after.moves[-1]
                assert answer(state.parse_move, text, seat) == made
            if isinstance(seat, int):
                meant = answer(game.view(seat).parse_move, text)
                assert meant == answer(game.parse_move, text, seat)
                assert isinstance(meant, tuple) or meant in game.legal_moves()
