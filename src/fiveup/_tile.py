"""Tiles, and sets of them as bit masks."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Set

import attrs

from fiveup._checks import listed, quoted, whole
from fiveup._errors import NotationError
from fiveup._notation import Token, read_moves, read_one


@functools.total_ordering
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Tile:
    """One of the 28 tiles. The halves may be given in either order.

    Tiles sort by their higher half, then their lower: 0-0, 1-0, 1-1, 2-0 ... 6-6.

    Examples:
        >>> Tile(4, 6) == Tile.parse("[6|4]")
        True
        >>> print(Tile(4, 6))
        6-4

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
    _index: int = attrs.field(init=False)
    _bit: int = attrs.field(init=False)

    # There is one object for each tile, so equality is identity, which is fast.
    def __new__(cls, high: int, low: int) -> Tile:
        halves = [whole(half, "a half", 0, 6, NotationError) for half in (high, low)]
        return TILES[_index(max(halves), min(halves))]

    @classmethod
    def parse(cls, text: str) -> Tile:
        """Read a tile in any usual form: `6-4`, `[4|6]`, `64`, `double six` ...

        Raises:
            NotationError: The text is not exactly one tile.
        """
        return _from_token(read_one(text, "tile"))

    @classmethod
    def all(cls) -> tuple[Tile, ...]:
        """Return the 28 tiles, sorted."""
        return TILES

    def __lt__(self, other: Tile) -> bool:
        return self._index < other._index if type(other) is Tile else NotImplemented

    def __hash__(self) -> int:
        return self._index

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
    index = _index(high, low)
    values = (high, low, high + low, high == low, index, 1 << index)
    for name, value in zip(attrs.fields_dict(Tile), values, strict=True):
        object.__setattr__(tile, name, value)
    return tile


TILES = tuple(_make(high, low) for high in range(7) for low in range(high + 1))
FULL_SET = (1 << len(TILES)) - 1


def mask_of(tiles: Iterable[Tile]) -> int:
    """Return a set of tiles as a mask, with one bit for each."""
    mask = 0
    for tile in tiles:
        mask |= tile._bit
    return mask


def pips_of(tiles: Iterable[Tile]) -> int:
    """Return the pips on all the tiles."""
    pips = 0
    for tile in tiles:
        pips += tile.pips
    return pips


def _subsets(tiles: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], ...]:
    subsets: list[tuple[Tile, ...]] = [()]
    for tile in tiles:
        subsets += [(*subset, tile) for subset in subsets]
    return tuple(subsets)


_LOW, _MIDDLE, _HIGH = (
    _subsets(TILES[:10]),
    _subsets(TILES[10:20]),
    _subsets(TILES[20:]),
)


def tiles_in(mask: int) -> tuple[Tile, ...]:
    """Return the tiles of a mask, sorted."""
    return _LOW[mask & 1023] + _MIDDLE[mask >> 10 & 1023] + _HIGH[mask >> 20]


SUITS = tuple(mask_of(t for t in TILES if n in (t.high, t.low)) for n in range(7))


def as_tile(tile: Tile | str) -> Tile:
    """Return a tile that was given as itself or as text."""
    return tile if type(tile) is Tile else Tile.parse(tile)  # type: ignore[arg-type]


def as_tiles(tiles: Iterable[Tile | str] | str, name: str) -> tuple[Tile, ...]:
    """Return tiles that were given as a list or as one text, in their order.

    A set has no order, so its tiles are sorted.
    """
    if isinstance(tiles, Set):
        return tuple(sorted(map(as_tile, tiles)))
    if isinstance(tiles, str):
        return tuple(map(_from_token, read_moves(tiles)))
    return tuple(map(as_tile, listed(tiles, name)))


def spelled(tiles: Iterable[object]) -> str:
    """Return tiles or moves in notation, parted by spaces."""
    return " ".join(map(str, tiles))


def _from_token(token: Token) -> Tile:
    if isinstance(token, str) or token[1] is not None:
        what = quoted(token) if isinstance(token, str) else "a tile with a target"
        raise NotationError(f"{what} is a move, not a tile; write a tile like 6-4")
    return Tile(*token[0])
