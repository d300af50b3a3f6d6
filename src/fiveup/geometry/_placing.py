"""Chooses a position for each tile.

Tiles are laid in the order played, each where it leaves the open ends most room. The
choice looks only at earlier tiles, which is why they stay put as a hand goes on. Only
when a tile would touch one that it is not joined to are the tiles so far laid again, by a
bounded search.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from fiveup import EndKind, FiveUpError, Layout, Tile
from fiveup.geometry._search import Standard, lay_again
from fiveup.geometry._shapes import (
    Box,
    Laid,
    Piece,
    Port,
    lead,
    overlap,
    preferred,
    step,
    touch,
    ways_to_join,
)
from fiveup.geometry._sides import NUMBERS, sides_of

_ALWAYS_WIDE_ENOUGH = 48

# From the best picture to the worst. Nearly every search that succeeds takes under 300 tries.
_TRUE_PICTURES = Standard(700), Standard(700, may_squeeze=True)
# A caller who gave less than that width can give more, so only a wide picture falls back on these.
_ON_OTHER_TIPS = (Standard(1500, may_squeeze=True, may_move_tips=True),)
_KNOTS = (
    Standard(700, may_touch=True),
    Standard(700, may_touch=True, may_squeeze=True),
    *(
        Standard(400, may_touch=True, may_squeeze=True, may_move_tips=True, seed=seed)
        for seed in range(1000)
    ),
)

# What makes a position worse.
_TOUCHING = 10_000
_OFF_THE_SIDE = 60
_OFF_THE_TOP = 2
_BEND = 4

_OPEN_TABLE = 64  # the width at which arms turn when the caller gives none

_SUITS = [frozenset(Tile(suit, other) for other in range(7)) for suit in range(7)]
_DOUBLES = [Tile(suit, suit) for suit in range(7)]

Lane = tuple[Box, int]
"""Ground that an open end may need, and the cost of spoiling it."""


class _Ground(NamedTuple):
    laid: dict[Tile, Laid]
    ports: tuple[Port, ...]
    is_knotted: bool = False
    """Whether no way was found to keep apart the tiles that are not joined."""

    def plus(self, new: Laid) -> _Ground:
        ports = (*[port for port in self.ports if port != new.joins], *new.ports)
        return _Ground({**self.laid, new.tile: new}, ports, self.is_knotted)


def place(
    layout: Layout, max_width: int | None, choices: dict[Tile, int | str]
) -> tuple[list[Laid], tuple[Port, ...]]:
    """Return the tiles in the order played, and the ports that are left."""
    sides, taken = sides_of(layout, choices)
    assert sides
    # A tile that has a side must lie on it, whether or not that was chosen.
    numbers = {tile: NUMBERS[way] for tile, way in {**choices, **taken}.items()}
    pieces = tuple(
        Piece(tile, on, tile in layout.spinners, numbers.get(tile), tile in taken)
        for tile, on in ((play.tile, play.on) for play in layout.moves)
    )
    ground = _ground_of(pieces, sides.lead[0], max_width)
    if ground is None:
        raise FiveUpError(
            f"no way was found to lay these tiles in a max_width of {max_width}; "
            f"give more, up to {_ALWAYS_WIDE_ENOUGH}"
        )
    return list(ground.laid.values()), ground.ports


# Every landing of a turn, and every later turn, begins with the same tiles.
@functools.lru_cache(maxsize=256)
def _ground_of(
    pieces: tuple[Piece, ...], left_half: int, max_width: int | None
) -> _Ground | None:
    """Return these tiles laid out; None if no way is found."""
    if len(pieces) > 1:
        ground = _ground_of(pieces[:-1], left_half, max_width)
        return ground and _Placer(ground, max_width).with_last(pieces)
    first = lead(pieces[0].tile, left_half, pieces[0].spins)
    return _Ground({}, ()).plus(first) if _fit([first.box], max_width) else None


def _fit(boxes: list[Box], max_width: int | None) -> bool:
    width = max(box[2] for box in boxes) - min(box[0] for box in boxes)
    return max_width is None or width <= max_width


class _Placer:
    """Adds one tile to those that are laid."""

    def __init__(self, ground: _Ground, max_width: int | None) -> None:
        self._ground = ground
        self._max_width = max_width
        self._side = (max_width or _OPEN_TABLE) // 2
        self._top = max(14, self._side * 5 // 8)

    def with_last(self, pieces: tuple[Piece, ...]) -> _Ground | None:
        """Return the ground with the last of these laid too; None if no way is found."""
        options = self._options(pieces[-1])
        cost, best = min(options, key=lambda option: option[0], default=(0, None))
        if best and cost < _TOUCHING:
            return self._ground.plus(best)
        if self._max_width is not None and self._max_width < _ALWAYS_WIDE_ENOUGH:
            return self._laid_again(pieces, _TRUE_PICTURES)
        if not self._ground.is_knotted and (
            found := self._laid_again(pieces, _TRUE_PICTURES + _ON_OTHER_TIPS)
        ):
            return found
        knot = self._ground.plus(best) if best else self._laid_again(pieces, _KNOTS)
        return knot and knot._replace(is_knotted=True)

    def _laid_again(
        self, pieces: tuple[Piece, ...], standards: tuple[Standard, ...]
    ) -> _Ground | None:
        found = lay_again(pieces, self._ground.laid, self._max_width, standards)
        return functools.reduce(_Ground.plus, found, _Ground({}, ())) if found else None

    def _options(self, piece: Piece) -> list[tuple[float, Laid]]:
        """Return each position that a tile could take, with its cost."""
        ground = self._ground
        tile = piece.tile
        ports = [
            port
            for port in ground.ports
            if port.tile is piece.on and port.suit in (tile.high, tile.low)
        ]
        ports = [port for port in ports if port.kind is not EndKind.TIP] or ports
        boxes = [laid.box for laid in ground.laid.values()]
        fitting = [
            new
            for port in preferred(ports, piece.choice)
            for new in ways_to_join(tile, port, piece.spins)
            if not any(overlap(new.box, box) for box in boxes)
            and _fit([new.box, *boxes], self._max_width)
        ]
        played = {*ground.laid, tile}
        lanes = {port: list(_lanes(port, played)) for port in ground.ports}
        return [(self._cost(new, lanes, played), new) for new in fitting]

    def _cost(
        self,
        new: Laid,
        lanes: dict[Port, list[Lane]],
        played: set[Tile],
    ) -> float:
        assert new.joins
        box = new.box
        others = [
            laid.box
            for tile, laid in self._ground.laid.items()
            if tile is not new.joins.tile
        ]
        theirs = [
            lane for port, some in lanes.items() if port != new.joins for lane in some
        ]
        cost: float = _BEND * new.bend
        cost += _TOUCHING * sum([touch(box, other) for other in others])
        cost += _OFF_THE_SIDE * max(0, box[2] - self._side, -box[0] - self._side)
        cost += _OFF_THE_TOP * max(0, box[3] - self._top, -box[1] - self._top)
        cost += sum([harm for lane, harm in theirs if overlap(box, lane)])
        for port in new.ports:
            for lane, harm in _lanes(port, played):
                if max(lane[2], -lane[0]) > self._side + 1 or any(
                    overlap(lane, b) for b in others
                ):
                    cost += harm
                cost += (
                    max(
                        [min(harm, h) for b, h in theirs if overlap(lane, b)], default=0
                    )
                    / 2
                )
        return cost


def _lanes(port: Port, played: set[Tile]) -> Iterator[Lane]:
    """Yield the ground ahead of a port, nearest and dearest first."""
    if _SUITS[port.suit] <= played:
        return
    if port.kind is not EndKind.HALF:
        yield _ahead(port, 0, 5, 2), 60
        yield _ahead(port, 5, 8, 3), 10
    elif _DOUBLES[port.suit] in played:
        yield _ahead(port, 0, 3, 2), 16
        yield _ahead(port, 3, 7, 2), 3
    else:  # its double may come, which cannot bend, nor can the tile after that
        yield _ahead(port, 0, 3, 3), 60
        yield _ahead(port, 3, 7, 2), 24
        yield _ahead(port, 0, 3, 7), 6
        yield _ahead(port, 7, 10, 3), 3


def _ahead(port: Port, near: int, far: int, reach: int) -> Box:
    ax, ay = step(port.at, port.facing, near + 1)
    bx, by = step(port.at, port.facing, far + 1)
    if port.facing[1]:
        return ax - reach, min(ay, by), ax + reach, max(ay, by)
    return min(ax, bx), ay - reach, max(ax, bx), ay + reach
