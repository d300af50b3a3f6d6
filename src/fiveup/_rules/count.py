"""The count, and what each kind of end adds to it.

There are few possible ends, so each is made once and remembered. A double is given by its
suit, which is quicker to look up than a tile.
"""

from __future__ import annotations

import functools

from fiveup._rules.ends import End, EndKind
from fiveup._rules.tiles import Tile


def count(ends: tuple[End, ...]) -> int:
    """The count is the sum of what the ends add."""
    total = 0
    for end in ends:
        total += end.adds
    return total


@functools.cache
def open_half(tile: Tile, suit: int) -> End:
    """An open half of an ordinary tile adds its pips."""
    return End(tile, suit, EndKind.HALF, room=1, counts=True, adds=suit)


@functools.cache
def open_sides(suit: int, sides: int) -> End:
    """A double adds both its halves, once, for as long as either side is open."""
    double = Tile(suit, suit)
    return End(double, suit, EndKind.SIDE, room=sides, counts=True, adds=double.pips)


@functools.cache
def bare_tips(suit: int, tips: int, bare_tips_count: bool) -> End:
    """A spinner with both sides covered adds nothing.

    In Sniff, each tip that is still bare adds the pips of one half.
    """
    spinner = Tile(suit, suit)
    adds = tips * suit if bare_tips_count else 0
    return End(spinner, suit, EndKind.TIP, room=tips, counts=bare_tips_count, adds=adds)
