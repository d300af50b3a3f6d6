"""What is true of every game. Each test takes random games, by default under any rules."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Draw, IllegalMoveError, Pass, Play, Rules, Tile, testing

FIVE_UP = st.sampled_from([2, 3, 4]).map(Rules.five_up)
EVERY_PLAY = [Play(tile, on) for tile in Tile.all() for on in (None, *Tile.all())]


@given(testing.games())
def test_each_of_the_28_tiles_is_in_exactly_one_place(game):
    for state in game.history():
        tiles = [*itertools.chain(*state.hands), *state.boneyard, *state.layout.tiles]
        assert len(tiles) == len(set(tiles)) == 28


@given(testing.games(FIVE_UP))
def test_a_multiple_of_five_scores_its_fives_and_no_other_move_scores(game):
    for before in game.history():
        for move in before.legal_moves():
            after = before.apply(move)
            due = list(before.scores)
            if isinstance(move, Play) and after.layout.count % 5 == 0:
                due[game.rules.team_of(before.to_move)] += after.layout.count // 5
            if result := after.hand_result:  # the hand's bonus is paid beside that
                due = [sum(pair) for pair in zip(due, result.points, strict=True)]
            assert list(after.scores) == due


@given(testing.games(), st.booleans())
def test_a_move_is_accepted_exactly_when_it_is_listed(game, name_the_seat):
    legal = game.legal_moves()
    who = {"seat": game.turn} if name_the_seat else {}
    for move in *EVERY_PLAY, Draw(), Pass():
        if move in legal:
            assert game.apply(move, **who).moves[-1] == move
        else:
            with pytest.raises(IllegalMoveError) as refused:
                game.apply(move, **who)
            assert (refused.value.move, refused.value.alternatives) == (move, legal)


@given(testing.games())
def test_no_state_ever_changes(game):
    def all_of(game):
        return game.to_json(), game.hands, game.boneyard, game.scores, game.layout.ends

    before = repr(all_of(game))
    for move in game.legal_moves():
        game.apply(move)
    if not game.is_over:
        game.adjust(0, -1)
        game.resign(0)
    if game.hand_result and not game.is_over:
        game.next_hand()
    with pytest.raises(AttributeError):
        game.scores = (61, 0)
    assert repr(all_of(game)) == before


@given(testing.games(), st.randoms(use_true_random=False))
def test_every_hand_ends(game, rng):
    while moves := game.legal_moves():
        game = game.apply(rng.choice(moves))
        # At most 28 plays and 26 draws, with at most a round of passes after each.
        assert len(game.moves) <= 54 * (game.rules.players + 1)
    assert game.hand_result or game.is_over
