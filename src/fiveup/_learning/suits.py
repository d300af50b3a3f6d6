"""A set of tiles that a seat lacks, as the suits that an observation shows."""

from __future__ import annotations

import functools

from fiveup._rules.tile_sets import SUITS, TileSet


@functools.cache
def suits_within(tiles: TileSet) -> tuple[int, ...]:
    """Return the suits that have all their tiles in a set."""
    return tuple(pips for pips, suit in enumerate(SUITS) if tiles & suit == suit)
