"""Chooses a position for each tile.

Tiles are laid in the order played, each where it leaves the open ends most room. The
choice looks only at earlier tiles, which is why they stay put as a hand goes on. Only
when a tile has no room are the tiles so far laid again, by a bounded search.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from fiveup import EndKind, FiveUpError, Layout, Play, Tile
from fiveup.geometry._search import ALWAYS_WIDE_ENOUGH, lay_again
from fiveup.geometry._shapes import (
    Box,
    Laid,
    Port,
    lead,
    overlap,
    preferred,
    step,
    touch,
    ways_to_join,
)
from fiveup.geometry._sides import NUMBERS, sides_of

# What makes a position worse.
_TOUCHING = 10_000
_OFF_THE_SIDE = 60
_OFF_THE_TOP = 2
_BEND = 4

_STEADY_TILES = 18  # past this many, a gap matters more than tiles staying put
_OPEN_TABLE = 64  # the width at which arms turn when the caller gives none

_SUITS = [frozenset(Tile(suit, other) for other in range(7)) for suit in range(7)]
_DOUBLES = [Tile(suit, suit) for suit in range(7)]

Lane = tuple[Box, int]
"""Ground that an open end may need, and the cost of spoiling it."""


class _Ground(NamedTuple):
    laid: dict[Tile, Laid]
    ports: tuple[Port, ...]

    def plus(self, new: Laid) -> _Ground:
        ports = [port for port in self.ports if port != new.joins]
        return _Ground({**self.laid, new.tile: new}, (*ports, *new.ports))


class Placer:
    """Lays out one layout."""

    def __init__(
        self, layout: Layout, max_width: int | None, choices: dict[Tile, int | str]
    ) -> None:
        sides, taken = sides_of(layout, choices)
        assert sides
        self._left_half = sides.lead[0]
        # A tile that has a side must lie on it, whether or not that was chosen.
        self._side_choices = {tile: NUMBERS[side] for tile, side in taken.items()}
        self._choices = {
            t: NUMBERS[way] for t, way in choices.items()
        } | self._side_choices
        self._plays = layout.moves
        self._max_width = max_width
        self._spinners = set(layout.spinners)
        self._side = (max_width or _OPEN_TABLE) // 2
        self._top = max(14, self._side * 5 // 8)

    def place(self) -> tuple[list[Laid], tuple[Port, ...]]:
        """Return the tiles in the order played, and the ports that are left."""
        first = self._plays[0].tile
        ground = _Ground({}, ()).plus(
            lead(first, self._left_half, first in self._spinners)
        )
        if not self._within_width(ground.laid[first].box, ground):
            raise self._too_narrow()
        for number in range(2, len(self._plays) + 1):
            ground = self._with(self._plays[:number], ground)
        return [ground.laid[play.tile] for play in self._plays], ground.ports

    def _with(self, plays: tuple[Play, ...], ground: _Ground) -> _Ground:
        """Return the ground with the last of these plays laid too."""
        options = self._options(plays[-1], ground)
        cost, best = min(options, key=lambda option: option[0], default=(0, None))
        if best is None or (cost >= _TOUCHING and len(plays) > _STEADY_TILES):
            found = lay_again(
                plays,
                ground.laid,
                self._spinners,
                self._max_width,
                self._choices,
                self._side_choices,
                gaps_only=bool(best),
            )
            if found:
                return functools.reduce(_Ground.plus, found.values(), _Ground({}, ()))
        if best is None:
            raise self._too_narrow()
        return ground.plus(best)

    def _options(self, play: Play, ground: _Ground) -> list[tuple[float, Laid]]:
        """Return each position that a tile could take, with its cost."""
        ports = [
            port
            for port in ground.ports
            if port.tile is play.on and port.suit in (play.tile.high, play.tile.low)
        ]
        ports = [port for port in ports if port.kind is not EndKind.TIP] or ports
        ports = preferred(ports, self._choices.get(play.tile))
        boxes = [laid.box for laid in ground.laid.values()]
        fitting = [
            new
            for port in ports
            for new in ways_to_join(play.tile, port, play.tile in self._spinners)
            if not any(overlap(new.box, box) for box in boxes)
            and self._within_width(new.box, ground)
        ]
        played = {*ground.laid, play.tile}
        lanes = {port: list(_lanes(port, played)) for port in ground.ports}
        return [(self._cost(new, ground, lanes, played), new) for new in fitting]

    def _within_width(self, box: Box, ground: _Ground) -> bool:
        if self._max_width is None:
            return True
        boxes = [box, *(laid.box for laid in ground.laid.values())]
        return max(b[2] for b in boxes) - min(b[0] for b in boxes) <= self._max_width

    def _cost(
        self,
        new: Laid,
        ground: _Ground,
        lanes: dict[Port, list[Lane]],
        played: set[Tile],
    ) -> float:
        assert new.joins
        box = new.box
        others = [
            laid.box for tile, laid in ground.laid.items() if tile is not new.joins.tile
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

    def _too_narrow(self) -> FiveUpError:
        return FiveUpError(
            f"this layout does not fit a max_width of {self._max_width}; "
            f"give {ALWAYS_WIDE_ENOUGH} or more"
        )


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
