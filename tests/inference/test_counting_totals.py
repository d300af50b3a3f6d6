import collections
import itertools

import pytest
from helpers import after, house

from fiveup import Rules, Table


def pips(tiles):
    return sum(tile.pips for tile in tiles)


@pytest.mark.parametrize(
    ("rules", "moves", "left"),
    [
        (house(players=3, hand_size=2), "6-6 draw 6-1 1-0 6-5", [0, 9, 4]),
        (house(players=3, hand_size=2), "6-6 draw 6-1 1-0 6-5", [0, 9, "2-2"]),
        (
            Rules.five_up(4, hand_size=2, draw_limit=0),
            "6-6 pass 6-1 1-0 6-5",
            [0, 7, None, 8],
        ),
    ],
)
def test_a_hand_that_was_settled_by_totals(rules, moves, left):
    ended = after(Table.new(rules), moves)
    view = ended.settle(left).view(0, [])

    # Brute force. In these hands, every way to hold the tiles left is as likely as any other.
    before = ended.view(0, []).probabilities()
    choices = [
        [
            hand
            for hand in itertools.combinations(before, ended.hand_sizes[seat])
            if all(before[tile][seat] for tile in hand)
            and left[seat] in (None, pips(hand), " ".join(map(str, hand)))
        ]
        for seat in range(rules.players)
    ]
    deals = [
        hands
        for hands in itertools.product(*choices)
        if len({*itertools.chain(*hands)}) == sum(ended.hand_sizes)
    ]
    for tile, chances in view.probabilities().items():
        due = [sum(tile in hand for hand in seat) for seat in zip(*deals, strict=True)]
        assert chances == pytest.approx([n / len(deals) for n in due])

    samples = [view.sample(seed) for seed in range(1000)]
    assert {sample.hands for sample in samples} <= set(deals)
    assert {sample.scores for sample in samples} == {view.scores}
    found = collections.Counter(tile for game in samples for tile in game.hands[1])
    for tile, chances in view.probabilities().items():
        assert found[tile] / 1000 == pytest.approx(chances[1], abs=0.05)


def test_totals_add_up_to_what_was_known_before_them():
    """Seat 1 may have drawn the tiles that it played, or held them, so ways are not alike."""
    rules = house(hand_size=3, draw_limit=1)
    ended = after(Table.new(rules), "6-6 draw pass 6-1 1-2 2-4")
    view = ended.view(0, [])
    samples = [view.sample(seed).hands[1] for seed in range(6000)]
    total, times = collections.Counter(map(pips, samples)).most_common(1)[0]
    found = collections.Counter(t for h in samples if pips(h) == total for t in h)
    for tile, chances in ended.settle([0, total]).view(0, []).probabilities().items():
        assert found[tile] / times == pytest.approx(chances[1], abs=0.07)
