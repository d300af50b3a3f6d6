import itertools
import random

import pytest
from helpers import after, played

from fiveup import Rules, RulesError, Table, Tile
from fiveup._rules.checks.totals import Holding, can_be_dealt


def test_two_seats_cannot_both_hold_the_only_nine():
    moves = "6-6 6-5 6-4 5-4@6-5 4-3@6-4 3-3 3-2 2-2 2-1 1-1 1-0 0-0 5-0"
    with pytest.raises(RulesError, match="9 and 9 pips: they would need the same tile"):
        after(Table.new(Rules(players=3)), moves).settle([0, 9, 9])


def every_total(sizes, tiles):
    if not sizes:
        return {()}
    return {
        (sum(tile.pips for tile in hand), *rest)
        for hand in itertools.combinations(tiles, sizes[0])
        for rest in every_total(sizes[1:], [tile for tile in tiles if tile not in hand])
    }


def crowded_endings():
    for seed in itertools.count():
        rules = Rules(
            players=3 + seed % 2,
            partners=False,
            hand_size=9 - 2 * (seed % 2) - seed % 3 // 2,
        )
        table = next(
            t for t in played(rules, seed, 80).table.history() if t.needs_settling
        )
        if sum(table.hand_sizes) <= 5 and table.boneyard_size <= 4:
            yield table


@pytest.mark.parametrize(
    "table", list(itertools.islice(crowded_endings(), 8)), ids=range(8)
)
def test_exactly_the_impossible_totals_are_refused(table):
    unseen = [tile for tile in Tile.all() if tile not in table.layout.tiles]
    possible = every_total(table.hand_sizes, unseen)
    each = [
        {0, *(totals[seat] for totals in possible)}
        for seat in range(table.rules.players)
    ]
    accepted = set()
    for totals in itertools.product(*each):
        try:
            accepted.add(table.settle(totals).hand_result.pips)
        except RulesError as error:
            assert "cannot have" in str(error)
    assert accepted == possible


def test_totals_must_fit_the_unseen_tiles_together():
    table = Table.new(Rules(players=3, hand_size=1)).apply("6-5")
    with pytest.raises(RulesError, match="seats 1 and 2 cannot have 24"):
        table.settle([0, 12, 12])
    with pytest.raises(RulesError, match="no choice"):
        table.settle([0, 11, 1])


@pytest.mark.parametrize("seed", range(20))
def test_hands_of_unknown_sizes_are_found_as_by_trying_every_deal(seed):
    rng = random.Random(seed)
    pool = tuple(
        sorted((tile.pips for tile in rng.sample(Tile.all(), 6)), reverse=True)
    )
    most = rng.randint(1, 3)
    spare = rng.randint(0, 2)
    possible = set()
    for owners in itertools.product([0, 1, 2, None], repeat=len(pool)):
        sizes = [owners.count(seat) for seat in range(3)]
        if min(sizes) and sum(max(0, size - most) for size in sizes) <= spare:
            dealt = list(zip(pool, owners, strict=True))
            totals = [
                sum(p for p, owner in dealt if owner == seat) for seat in range(3)
            ]
            possible.add(tuple(sorted(totals)))
    found = {
        totals
        for totals in itertools.combinations_with_replacement(range(36), 3)
        if can_be_dealt([Holding(0, pips, 1, most) for pips in totals], pool, spare)
    }
    assert found == {totals for totals in possible if max(totals) < 36}
