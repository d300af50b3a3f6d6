import collections
import itertools
import math
import random
from unittest import mock

import pytest
from helpers import after, dealt, played, random_steps
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Draw, FiveUpError, Game, Rules, Tile, testing
from fiveup._inference import samples
from fiveup.events import Drew, Passed
from fiveup.sim import Node


def test_a_drawn_tile_may_be_of_a_suit_that_was_lacking():
    game = dealt("6-4 2-1 6-6 6-5 2-2", "0-0 1-0 1-1 3-0 5-5", front="4-1 3-3 2-0")
    view = after(game, "6-4 draw 4-1@6-4 2-1@4-1 draw draw 2-0@2-1").view(0)
    chances = view.probabilities()
    rng = random.Random(1)
    by_suit = [
        sum(c[1] for t, c in chances.items() if s in (t.high, t.low)) for s in range(7)
    ]
    assert (by_suit[6], by_suit[2], by_suit[4]) == (0, 0, pytest.approx(4 / 9))
    hands = [view.sample(rng).hands[1] for _ in range(4000)]
    fours = sum(any(4 in (tile.high, tile.low) for tile in hand) for hand in hands)
    assert fours / 4000 == pytest.approx(4 / 9, abs=0.03)


def first_deal(game):
    """The hands as dealt and the tiles drawn: all of a shuffle that the moves touch."""
    start = game.history()[0]
    return start.hands, start.boneyard[: len(start.boneyard) - len(game.boneyard)]


def every_legal_deal(game, seat):
    """Brute force: try each tile in each hidden place, and replay the moves."""
    hands, drawn = first_deal(game)
    rules = game.rules
    view = game.view(seat)
    drawers = [s.turn for s in game.history() if s.table.moves[-1:] == (Draw(),)]
    known = [
        *hands[seat],
        *(t for t, s in zip(drawn, drawers, strict=True) if s == seat),
    ]
    hidden = [tile for tile in Tile.all() if tile not in known]
    played_by = {e.move.tile: e.seat for e in game.events() if hasattr(e, "move")}
    places = [(s, rules.hand_size) for s in range(rules.players)] + [
        (s, 1) for s in drawers
    ]
    real = [*hands, *((tile,) for tile in drawn)]

    def fillings(at, left):
        if at == len(places):
            yield (), left
            return
        owner, size = places[at]
        # A seat must get the tiles that it plays, here or in a later place of its own.
        owed = [tile for tile in left if played_by.get(tile) == owner]
        free = [tile for tile in left if tile not in played_by]
        later = sum(n for o, n in places[at + 1 :] if o == owner)
        parts = (
            tuple(sorted(some + others))
            for n in range(max(0, len(owed) - later), size + 1)
            for some in itertools.combinations(owed, n)
            for others in itertools.combinations(free, size - n)
        )
        for part in [real[at]] if owner == seat else parts:
            for rest, unused in fillings(at + 1, [t for t in left if t not in part]):
                yield (part, *rest), unused

    moves = game.table.moves
    forced = rules.first_lead == "highest_double"
    leader = None if forced else game.table.leader
    for parts, unused in fillings(0, hidden):
        front = tuple(itertools.chain(*parts[rules.players :]))
        other = Game.from_deal(
            parts[: rules.players], [*front, *unused], rules, leader, seed=0
        )
        for move in moves:
            if move not in other.legal_moves():
                break
            other = other.apply(move)
        else:
            if other.view(seat) == view:
                yield (parts[: rules.players], front), other.hands


def small_cases():
    """States with few hidden tiles held, so that brute force can list every shuffle."""
    options = [
        ({"hand_size": 2}, 3), ({"hand_size": 3, "draw_limit": 1}, 5),
        ({"hand_size": 3, "draw_limit": 0}, 4), ({"players": 3, "hand_size": 2}, 5),
        ({"players": 3, "hand_size": 2, "draw_limit": 1}, 7), ({"hand_size": 4}, 9),
        ({"players": 4, "hand_size": 2, "draw_limit": 1}, 8),
        ({"hand_size": 2, "first_lead": "highest_double"}, 3),
        ({"hand_size": 2, "draw_at_will": True, "draw_limit": 1}, 4),
        ({"players": 4, "hand_size": 2, "draw_limit": 0, "both_go_out": True}, 8),
    ]  # fmt: skip
    for house, least in options:
        games = (
            g
            for seed in itertools.count()
            for g in random_steps(Game.new(Rules(**house), seed), seed, 12)
        )
        yield from itertools.islice((g for g in games if is_small(g, least)), 0, 6, 3)
    # The 4-3 and the 3-2 could each be one of three old tiles, or one drawn since.
    front = "6-5 4-4 5-4 1-0 2-0"
    game = dealt("6-6 6-1 5-5", "4-3 3-2 2-2", front=front, spinners="none")
    yield after(game, "6-6 draw 6-5 6-1 draw draw 5-4 draw 1-0 4-3 draw 2-0 3-2@4-3")
    # Seat 1 drew though it could play.
    game = dealt(
        "6-6 6-1 5-5", "6-2 3-2 2-0", front="4-4 5-4", draw_at_will=True, draw_limit=1
    )
    yield after(game, "6-6 6-2 6-1 draw 3-2")
    for seed in range(3):
        yield Game.new(Rules(hand_size=2, first_lead="highest_double"), seed)
        yield Game.new(Rules(players=3, hand_size=1, first_lead="highest_double"), seed)


def is_small(game, least):
    """Whether another seat has been stuck, and the others hold only two or three tiles."""
    stuck = sum(isinstance(e, Drew | Passed) and e.seat != 0 for e in game.events())
    rules = game.rules
    table = game.table
    most_held = 3 if stuck == 1 and rules.hand_size == 2 and rules.players > 2 else 2
    in_play = (
        table.hand_number == 1 and len(table.moves) >= least and not game.hand_result
    )
    return in_play and 1 <= stuck <= 3 and sum(table.hand_sizes[1:]) <= most_held


@pytest.mark.slow
@pytest.mark.parametrize("game", list(small_cases()))
def test_against_brute_force(game):
    deals = dict(every_legal_deal(game, 0))
    view = game.view(0)
    for tile, chances in view.probabilities().items():
        others = range(1, game.rules.players)
        assert chances == (
            0,
            *(sum(tile in h[s] for h in deals.values()) / len(deals) for s in others),
        )

    rng = random.Random(1)
    assert_drawn_evenly(deals, lambda: first_deal(view.sample(rng)))
    assert_drawn_evenly(deals.values(), lambda: Node.sample(view, rng).hands)


def assert_drawn_evenly(outcomes, draw, samples=1200):
    """Outcomes may repeat. They are pooled into at most 40 bins, so that few samples do."""
    kinds = dict.fromkeys(outcomes)
    bins = {kind: n * min(40, len(kinds)) // len(kinds) for n, kind in enumerate(kinds)}
    found = collections.Counter(bins[draw()] for _ in range(samples))
    expected = {
        b: samples * n / len(outcomes)
        for b, n in collections.Counter(map(bins.get, outcomes)).items()
    }
    chi_square = sum((found[b] - e) ** 2 / e for b, e in expected.items())
    assert chi_square < len(expected) + 4.5 * math.sqrt(2 * len(expected))


@given(testing.games(), st.integers(0, 3), st.integers())
def test_a_sample_is_a_whole_game_with_the_same_view(game, seat, seed):
    view = game.view(seat % game.rules.players)
    sample = view.sample(random.Random(seed))
    assert sample.view(view.seat) == view
    assert (
        Game.from_json(sample.to_json()) == sample == view.sample(random.Random(seed))
    )
    assert [sample, *random_steps(sample, seed, 40)][-1].history()[0].table.seq == 1

    chances = view.probabilities()
    assert sorted([*chances, *view.hand, *view.layout.tiles]) == list(Tile.all())
    for other in set(range(game.rules.players)) - {view.seat}:
        assert sum(c[other] for c in chances.values()) == pytest.approx(
            len(game.hands[other])
        )
        assert all(
            chances[t][other] > 0 for t in (*game.hands[other], *sample.hands[other])
        )


def test_the_boneyard_and_the_next_deal_are_unknown():
    view = played(Rules(), 1, limit=3).view(0)
    rng = random.Random(1)
    samples = [view.sample(rng) for _ in range(300)]
    assert {sample.boneyard[0] for sample in samples} == set(view.probabilities())
    assert len({sample.to_dict()["seed"] for sample in samples}) == 300


def test_the_rng_is_checked():
    with pytest.raises(FiveUpError, match="Random"):
        Game.new().view(0).sample("1")
    view = Game.new().view(0)
    assert view.sample(3) == view.sample(random.Random(3))


def test_a_sample_deals_the_earlier_hands_only_if_they_are_read():
    game = played(Rules(target=10_000), 1, limit=300)
    with mock.patch.object(
        samples, "_some_order", wraps=samples._some_order
    ) as dealing:
        sample = game.view(0).sample(1)
        sample.apply(sample.legal_moves()[0]).view(1).sample(2).events(game.seq - 1)
        assert not dealing.called
        assert Game.from_json(sample.to_json()) == sample
        assert dealing.call_count == game.hand_number - 1 > 5


def test_samples_of_samples_have_a_history():
    game = played(Rules(target=10_000), 1, limit=60)
    for number in range(1500):
        game = game.view(number % 2).sample(number)
    assert game.hand_number > 1 and Game.from_json(game.to_json()) == game
