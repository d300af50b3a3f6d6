"""The kernel's guesses at the hidden tiles. `test_sampler.py` holds them to brute force."""

import collections
import math
import random

import pytest
from helpers import random_steps
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, Rules, testing
from fiveup.sim import Node


@given(testing.games(max_steps=60), st.integers(0, 3))
def test_a_guess_gives_no_seat_a_tile_that_it_cannot_hold(game, seat):
    view = game.view(seat % game.rules.players)
    chances = view.probabilities()
    for seed in range(5):
        hands = Node.sample(view, seed).hands
        assert hands[view.seat] == view.hand
        assert tuple(map(len, hands)) == game.hand_sizes
        assert len(set().union(*hands)) == sum(game.hand_sizes)
        for other in set(range(len(hands))) - {view.seat}:
            assert all(chances[tile][other] for tile in hands[other])


def telling_views(rules):
    """Yield the two views of a few hands in which the tiles' chances differ most."""
    views = [
        game.view(seed % rules.players)
        for seed in range(8)
        for game in [
            Game.new(rules, seed),
            *random_steps(Game.new(rules, seed), seed, 24),
        ]
        if game.legal_moves()
    ]
    return sorted(views, key=lambda view: len({*view.probabilities().values()}))[-2:]


FORCED = {"first_lead": "highest_double", "spinners": "none"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(players=4),
        Rules.block(4),
        Rules(players=3, draw_limit=1, **FORCED),
        Rules(players=4, hand_size=3, draw_limit=2, **FORCED),
    ],
)
def test_the_guesses_have_the_exact_chances(rules):
    rng = random.Random(1)
    size = 2500
    for view in *telling_views(rules), Game.new(rules, 1).view(1):
        held = collections.Counter(
            (tile, seat)
            for _ in range(size)
            for seat, hand in enumerate(Node.sample(view, rng).hands)
            for tile in hand
        )
        for tile, chances in view.probabilities().items():
            for seat, chance in enumerate(chances):
                error = math.sqrt(chance * (1 - chance) / size)
                assert abs(held[tile, seat] / size - chance) <= 4.5 * error
