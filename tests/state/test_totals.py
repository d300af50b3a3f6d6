import itertools

import pytest
from helpers import after, played

from fiveup import Rules, RulesError, Table, Tile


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
