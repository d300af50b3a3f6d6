import itertools
import pickle
import random

from helpers import after, dealt, played
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Rules,
    Tile,
    testing,
)
from fiveup.events import Drew


def all_that_a_seat_gets(game, seat, probes):
    view, errors = game.view(seat), []
    for move in probes:
        try:
            game.apply(move, seat)
        except FiveUpError as error:
            errors.append((str(error), vars(error)))
    events = [(e.to_json(), str(e), repr(e)) for e in game.events(seat=seat)]
    pictures = view._repr_svg_(), game.table._repr_svg_()
    saves = [
        (x, hash(x), repr(x), x.to_json(), pickle.dumps(x)) for x in (view, game.table)
    ]
    snapshots = view.snapshot(), game.table.snapshot()
    return saves, events, errors, pictures, snapshots


@given(
    testing.games(),
    st.integers(0, 3),
    st.lists(testing.moves(), max_size=8),
    st.integers(),
)
def test_redealing_what_a_seat_cannot_see_changes_nothing(game, seat, probes, seed):
    seat %= game.rules.players
    # Through JSON, so that the two share no object and the redeal is proved legal.
    other = Game.from_json(game.view(seat).sample(random.Random(seed)).to_json())
    assert other != game
    assert all_that_a_seat_gets(other, seat, probes) == all_that_a_seat_gets(
        game, seat, probes
    )


def test_a_redeal_made_by_hand_changes_nothing():
    one = after(dealt("6-6 6-1", "1-0 2-2", front="3-0 6-2"), "6-6 draw draw 6-2")
    two = after(dealt("6-1 6-6", "5-5 4-0", front="4-4 6-2"), "6-6 draw draw 6-2")
    probes = ["1-0", "5-5", "draw"]
    assert all_that_a_seat_gets(one, 0, probes) == all_that_a_seat_gets(two, 0, probes)
    assert one.view(1) != two.view(1)


def test_a_view_knows_its_own_draws():
    one, two = (
        after(dealt("6-6 6-1", f"1-0 {a}", front=b), "6-6 draw")
        for a, b in [("2-2", "3-3"), ("3-3", "2-2")]
    )
    assert one.view(1).hand == two.view(1).hand
    assert one.view(1) != two.view(1)
    assert [one.events(2, seat=s) for s in (1, 0, None)] == [
        (Drew(3, 1, Tile(3, 3)),),
        *[(Drew(3, 1, None),)] * 2,
    ]


@given(testing.games())
def test_a_view_has_its_seats_hand_and_moves(game):
    for seat in range(game.rules.players):
        view = game.view(seat)
        assert view.hand == game.hands[seat]
        assert view.legal_moves() == (game.legal_moves() if seat == game.turn else ())
        assert not view.hand_result or view.hand_result.tiles == game.hands


def test_no_hidden_tile_is_in_a_views_json():
    game = played(Rules.five_up(4), 3, limit=6)
    hidden = [*itertools.chain(*game.hands[1:]), *game.boneyard]
    assert not [
        tile for tile in hidden if str(tile) in game.view(0).to_json() + repr(game)
    ]
