"""The 28 tiles."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

import attrs

from fiveup._base.checks import integer, whole_number
from fiveup._base.errors import NotationError
from fiveup._base.model_field import ModelField
from fiveup._base.notation import read_tile


@functools.total_ordering
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Tile(ModelField):
    """One of the 28 tiles. The halves may be given in either order.

    Tiles sort by their higher half, then their lower: 0-0, 1-0, 1-1, 2-0 ... 6-6.

    Examples:
        >>> Tile(4, 6) == Tile.parse("[6|4]")
        True
        >>> print(Tile(4, 6))
        6-4
        >>> high, low = Tile(4, 6)
        >>> high, 4 in Tile(4, 6)
        (6, True)

    An argument that is a `TileLike` may also be text, or a pair such as `(6, 4)`.

    Raises:
        NotationError: A half is not a whole number from 0 to 6.
    """

    high: int
    """The pips on the higher half."""
    low: int
    """The pips on the lower half."""
    pips: int = attrs.field(init=False)
    """The pips on both halves."""
    is_double: bool = attrs.field(init=False)
    """Whether the halves are alike."""
    index: int = attrs.field(init=False)
    """Its place in `Tile.all()`, from 0 for the 0-0 to 27 for the 6-6."""

    # There is one object for each tile, so equality is identity, which is fast.
    def __new__(cls, high: int, low: int) -> Tile:
        halves = [
            whole_number(half, "a half", 0, 6, NotationError) for half in (high, low)
        ]
        return TILES[_index(max(halves), min(halves))]

    @classmethod
    def parse(cls, text: str) -> Tile:
        """Read a tile in any usual form: `6-4`, `[4|6]`, `64`, `double six` ...

        Raises:
            NotationError: The text is not exactly one tile.
        """
        return as_tile(text)

    @classmethod
    def all(cls) -> tuple[Tile, ...]:
        """Return the 28 tiles, sorted."""
        return TILES

    def __lt__(self, other: Tile) -> bool:
        return self.index < other.index if type(other) is Tile else NotImplemented

    def __iter__(self) -> Iterator[int]:
        return iter((self.high, self.low))

    def __contains__(self, pips: object) -> bool:
        return pips in (self.high, self.low)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[object, ...]:
        return Tile, (self.high, self.low)

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"


def _index(high: int, low: int) -> int:
    return high * (high + 1) // 2 + low


def _make(high: int, low: int) -> Tile:
    tile = object.__new__(Tile)
    values = (high, low, high + low, high == low, _index(high, low))
    for name, value in zip(attrs.fields_dict(Tile), values, strict=True):
        object.__setattr__(tile, name, value)
    return tile


TILES = tuple(_make(high, low) for high in range(7) for low in range(high + 1))
ALL_PIPS = sum(tile.pips for tile in TILES)
TILE_BY_TEXT = {str(tile): tile for tile in TILES}


TileLike: TypeAlias = Tile | str | Sequence[int]
"""A tile, its text, or a pair of numbers."""


def as_tile(tile: TileLike) -> Tile:
    """Return a tile that was given in any of its forms."""
    if type(tile) is Tile:
        return tile
    if type(tile) is str and tile in TILE_BY_TEXT:
        return TILE_BY_TEXT[tile]
    if isinstance(tile, list | tuple) and len(tile) == 2:
        return Tile(
            *(int(h) if isinstance(h, float) and h.is_integer() else h for h in tile)
        )
    if isinstance(tile, Mapping):
        halves = [half for half in tile.values() if integer(half) in range(7)]
        example = ", ".join(map(str, halves if len(halves) == 2 else (6, 4)))
        raise NotationError(f"a mapping is not a tile; write Tile({example})")
    return Tile(*read_tile(tile))  # type: ignore[arg-type]


def pips_of(tiles: Iterable[Tile]) -> int:
    """Return the pips on all the tiles."""
    pips = 0
    for tile in tiles:
        pips += tile.pips
    return pips
