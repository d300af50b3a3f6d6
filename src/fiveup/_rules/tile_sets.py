"""Sets of tiles, such as a hand or a suit.

A set is kept as one number, with a bit for each tile, because a game makes one at every
move. Only this file knows that: to the type checker a `TileSet` is not a number. `a & b`
is the tiles in both, `a | b` those in either, `a & ~b` those only in `a`, and an empty
set is false.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING

from fiveup._rules.tiles import TILES, Tile

if TYPE_CHECKING:

    class TileSet:
        def __init__(self, bits: int) -> None: ...
        def __and__(self, other: TileSet) -> TileSet: ...
        def __or__(self, other: TileSet) -> TileSet: ...
        def __invert__(self) -> TileSet: ...
        def __lt__(self, other: TileSet) -> bool: ...
        def __bool__(self) -> bool: ...

else:
    TileSet = int

_ONLY = tuple(TileSet(1 << tile.index) for tile in TILES)


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    """Return the set of some tiles."""
    found = NO_TILES
    for tile in tiles:
        found |= _ONLY[tile.index]
    return found


def holds(tiles: TileSet, tile: Tile) -> bool:
    """Return whether a tile is in a set."""
    return tiles & _ONLY[tile.index] != NO_TILES


def plus(tiles: TileSet, tile: Tile) -> TileSet:
    """Return a set with one more tile."""
    return tiles | _ONLY[tile.index]


def minus(tiles: TileSet, tile: Tile) -> TileSet:
    """Return a set without a tile."""
    return tiles & _ALL_BUT[tile.index]


def tiles_in(tiles: TileSet) -> tuple[Tile, ...]:
    """Return the tiles of a set, sorted."""
    bits: int = tiles  # type: ignore[assignment]
    # By thirds, so that there are few answers to remember.
    return _some(bits & 0x3FF) + _some(bits & 0xFFC00) + _some(bits & 0xFF00000)


@functools.cache
def _some(bits: int) -> tuple[Tile, ...]:
    return tuple(tile for tile in TILES if bits >> tile.index & 1)


@functools.cache
def suits_within(tiles: TileSet) -> tuple[int, ...]:
    """Return the suits that have all their tiles in a set."""
    return tuple(pips for pips, suit in enumerate(SUITS) if tiles & suit == suit)


def as_bits(tiles: TileSet) -> int:
    """Return a set as the kernel takes it: bit `tile.index` is set for each tile."""
    return tiles  # type: ignore[return-value]


NO_TILES = TileSet(0)
ALL_TILES = tile_set(TILES)
_ALL_BUT = tuple(ALL_TILES & ~only for only in _ONLY)
SUITS = tuple(tile_set(t for t in TILES if n in (t.high, t.low)) for n in range(7))
"""For each number of pips, the seven tiles that show it."""
