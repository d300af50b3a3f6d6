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

ONLY = tuple(TileSet(1 << tile.index) for tile in TILES)
"""By a tile's index, the set of that tile alone. Using it saves a call to `holds`."""


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    """Return the set of some tiles."""
    found = NO_TILES
    for tile in tiles:
        found |= ONLY[tile.index]
    return found


def holds(tiles: TileSet, tile: Tile) -> bool:
    """Return whether a tile is in a set."""
    return tiles & ONLY[tile.index] != NO_TILES


def plus(tiles: TileSet, tile: Tile) -> TileSet:
    """Return a set with one more tile."""
    return tiles | ONLY[tile.index]


def minus(tiles: TileSet, tile: Tile) -> TileSet:
    """Return a set without a tile."""
    return tiles & ALL_BUT[tile.index]


def tiles_in(tiles: TileSet) -> tuple[Tile, ...]:
    """Return the tiles of a set, sorted."""
    bits: int = tiles  # type: ignore[assignment]
    return _LOW[bits & 0x3FF] + _MIDDLE[bits >> 10 & 0x1FF] + _HIGH[bits >> 19]


def _every_choice(tiles: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], ...]:
    """Return each choice of some tiles, at the place whose bits say which they are."""
    choices: list[tuple[Tile, ...]] = [()]
    for tile in tiles:
        choices += [(*some, tile) for some in choices]
    return tuple(choices)


# By thirds, so that there are few answers to keep.
_LOW, _MIDDLE, _HIGH = map(_every_choice, (TILES[:10], TILES[10:19], TILES[19:]))


@functools.cache
def suits_within(tiles: TileSet) -> tuple[int, ...]:
    """Return the suits that have all their tiles in a set."""
    return tuple(pips for pips, suit in enumerate(SUITS) if tiles & suit == suit)


def as_bits(tiles: TileSet) -> int:
    """Return a set as the kernel takes it: bit `tile.index` is set for each tile."""
    return tiles  # type: ignore[return-value]


NO_TILES = TileSet(0)
ALL_TILES = tile_set(TILES)
ALL_BUT = tuple(ALL_TILES & ~only for only in ONLY)
"""By a tile's index, the set of all the others. Using it saves a call to `minus`."""
SUITS = tuple(tile_set(t for t in TILES if n in (t.high, t.low)) for n in range(7))
"""For each number of pips, the seven tiles that show it."""
