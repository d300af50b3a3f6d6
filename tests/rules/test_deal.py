import collections
import random

import pytest
from helpers import texts

from fiveup import FiveUpError, Game, Rules, Tile

ALL = list(Tile.all())


def test_a_seed_gives_this_deal_for_good():
    game = Game.new(Rules.five_up(4), seed=7)
    assert [" ".join(texts(hand)) for hand in game.hands] == [
        "3-1 3-2 4-1 6-4 6-6",
        "0-0 4-0 5-4 6-1 6-5",
        "1-0 3-3 5-1 5-3 6-0",
        "2-2 3-0 4-3 5-0 5-5",
    ]
    assert " ".join(texts(game.boneyard)) == "1-1 4-2 6-2 2-1 6-3 5-2 4-4 2-0"
    assert [Game.new(Rules.five_up(3), seed).turn for seed in range(12)] == [
        1,
        0,
        0,
        1,
        2,
        0,
        0,
        2,
        2,
        2,
        2,
        1,
    ]


def test_no_seed_is_unpredictable_and_leaves_random_alone():
    state = random.getstate()
    seeds = {int(Game.new().to_dict()["seed"]) for _ in range(20)}
    assert len(seeds) == 20
    assert 120 < max(seeds).bit_length() <= 128
    assert random.getstate() == state


def test_shuffles_and_lots_are_even():
    games = [Game.new(Rules(players=3, hand_size=1), seed) for seed in range(5600)]
    places = collections.Counter(
        pair for g in games for pair in enumerate([*sum(g.hands, ()), *g.boneyard])
    )
    chi_square = sum(
        (places[at, tile] - 200) ** 2 / 200 for at in range(28) for tile in ALL
    )
    assert 620 < chi_square < 900  # 756 is expected, give or take 40
    assert all(
        1750 < n < 1990 for n in collections.Counter(g.turn for g in games).values()
    )


def test_the_seed_shuffles_a_boneyard_that_is_left_out():
    real = Game.new(seed=7)
    assert Game.from_deal(real.hands, seed=7) == real
    other = Game.from_deal(real.hands, seed=8).boneyard
    assert other != real.boneyard and sorted(other) == sorted(real.boneyard)


def test_a_deal_may_be_tiles_or_text():
    game = Game.from_deal(
        [ALL[:5], texts(ALL[5:10]), " ".join(texts(ALL[10:15]))], ALL[15:]
    )
    assert (game.rules, game.hands[2], game.boneyard) == (
        Rules(players=3),
        tuple(ALL[10:15]),
        tuple(ALL[15:]),
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"boneyard": ALL[11:]}, "missing: 4-0"),
        ({"boneyard": ALL[9:]}, "^a deal .* repeated: 3-3"),
        ({"boneyard": [*ALL[10:27], 66]}, "66 .int"),
        ({"boneyard": 7}, "must be a list"),
        ({"hands": [ALL[:4], ALL[4:10]]}, "hand_size is 5"),
        ({"rules": Rules(players=3)}, "3 entries"),
        ({"leader": 2}, "leader"),
        ({"leader": -1}, "leader"),
        ({"scores": (1, 2, 3)}, "each team"),
        ({"scores": {1, 2}}, "not set"),
        ({"scores": (1, "2")}, "a score"),
        ({"scores": (61, 0), "rules": Rules(finish="at_once")}, "below the target"),
        ({"seed": "7"}, "seed"),
        ({"seed": True}, "seed"),
        ({"seed": 1 << 2000}, "seed"),
    ],
)
def test_bad_deals(changes, cause):
    with pytest.raises(FiveUpError, match=cause):
        Game.from_deal(
            **{"hands": [ALL[:5], ALL[5:10]], "boneyard": ALL[10:]} | changes
        )
