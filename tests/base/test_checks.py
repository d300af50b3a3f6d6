import itertools

import pytest
from helpers import OUT

from fiveup import FiveUpError, Game, Layout, Table, View, parse_tiles, settle_hand, svg
from fiveup.scoresheet import Scoresheet


def endless(item):
    """As good as endless; but if nothing stops it, the test fails before memory does."""
    yield from itertools.repeat(item, 2_000_000)
    pytest.fail("it was read without a limit")


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game.from_deal(endless("6-6"), ""),
        lambda: Game.from_position(Layout.parse("6-6"), endless("1-0")),
        lambda: Game.from_position(Layout.parse("6-6"), ["1-0", endless("2-0")]),
        lambda: Game.new(names=endless("Ana")),
        lambda: Table.new(scores=endless(0)),
        lambda: OUT.settle(endless(0)),
        lambda: OUT.settle([0, 13]).correct(12, endless(0)),
        lambda: Scoresheet.new().end_hand(endless(0)),
        lambda: settle_hand(endless(0)),
        lambda: svg.hand("6-6", highlight=endless("6-6")),
        lambda: parse_tiles(endless("6-6")),
        lambda: View.from_events(endless(Game.new().events(seat=0)[0])),
    ],
)
def test_an_endless_iterator_is_refused(call):
    with pytest.raises(FiveUpError, match="cannot have more than"):
        call()
