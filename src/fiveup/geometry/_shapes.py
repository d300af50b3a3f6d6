"""The ways in which one tile can lie against another.

A point here is the centre of a 2 by 2 square, such as a half of a tile, and y grows
downward.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from fiveup import EndKind, Tile

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Piece(NamedTuple):
    """A tile that is to be laid."""

    tile: Tile
    on: Tile | None
    spins: bool
    choice: int | None
    """The port that it was put on, if one was chosen."""
    has_side: bool
    """Whether it is on the row through the lead, or on the first spinner's column."""


class Port(NamedTuple):
    """A place on a tile where another may join, and the way that it faces."""

    tile: Tile
    suit: int
    kind: EndKind
    at: Point
    facing: Point
    choice: int = 0
    """Which of a double's two sides, or of its two tips, this is: 1 if it faces left or up."""


class Laid(NamedTuple):
    """A tile in position."""

    tile: Tile
    box: Box
    halves: tuple[int, int]
    """The pips on the left or top half, and on the other."""
    ports: tuple[Port, ...]
    joins: Port | None
    bend: int
    """How unusual the join is; 0 if it goes straight on."""


def step(point: Point, facing: Point, distance: int) -> Point:
    """Return the point so far ahead."""
    return point[0] + facing[0] * distance, point[1] + facing[1] * distance


def turns(facing: Point) -> tuple[Point, Point]:
    """Return the ways to the right and to the left."""
    return (-facing[1], facing[0]), (facing[1], -facing[0])


def span(a: Point, b: Point) -> Box:
    """Return the box that covers the squares at two points."""
    return (
        min(a[0], b[0]) - 1,
        min(a[1], b[1]) - 1,
        max(a[0], b[0]) + 1,
        max(a[1], b[1]) + 1,
    )


def overlap(a: Box, b: Box) -> bool:
    """Return whether two boxes share any area."""
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def touch(a: Box, b: Box) -> bool:
    """Return whether two boxes meet at all, even at a corner."""
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def preferred(ports: list[Port], choice: int | None) -> list[Port]:
    """Return the port that was chosen, if it is among these, and otherwise them all."""
    return [port for port in ports if port.choice == choice] or ports


def lead(tile: Tile, left_half: int, spins: bool) -> Laid:
    """Return the first tile, centred on the origin, with the line running across."""
    if tile.is_double:
        laid = _double(tile, (0, 0), (1, 0), spins, None)
        back = Port(tile, tile.high, EndKind.SIDE, (0, 0), (-1, 0), 1)
    else:
        laid = _single(tile, left_half, (-1, 0), (1, 0), None, 0)
        back = Port(tile, left_half, EndKind.HALF, (-1, 0), (-1, 0))
    return laid._replace(ports=(*laid.ports, back))


def ways_to_join(
    tile: Tile, port: Port, spins: bool, may_squeeze: bool = False
) -> tuple[Laid, ...]:
    """Return each position for a tile at a port. A double always lies crosswise."""
    squeezed = _squeezed(tile, port, spins) if may_squeeze else ()
    return (*_centred(tile, port, spins), *squeezed)


def _centred(tile: Tile, port: Port, spins: bool) -> Iterator[Laid]:
    ahead = step(port.at, port.facing, 2)
    if tile.is_double:
        yield _double(tile, ahead, port.facing, spins, port)
        return
    yield _single(tile, port.suit, ahead, port.facing, port, 0)
    for turn in turns(port.facing):
        if port.kind is EndKind.HALF:
            yield _single(tile, port.suit, step(port.at, turn, 2), turn, port, 1)
            yield _single(tile, port.suit, ahead, turn, port, 1)
        elif port.kind is EndKind.TIP:
            yield _single(tile, port.suit, ahead, turn, port, 3)


def _squeezed(tile: Tile, port: Port, spins: bool) -> Iterator[Laid]:
    """Yield the positions that are off the middle of a double's side, by half a half.

    Some trees of spinners cannot be laid at all with every join centred.
    """
    for turn in turns(port.facing):
        ahead = step(step(port.at, port.facing, 2), turn, 1)
        if tile.is_double:
            yield _double(tile, ahead, port.facing, spins, port)._replace(bend=5)
        elif port.kind is EndKind.SIDE:
            yield _single(tile, port.suit, ahead, port.facing, port, 5)


def _single(
    tile: Tile, suit: int, inner: Point, facing: Point, joins: Port | None, bend: int
) -> Laid:
    outer = step(inner, facing, 2)
    other = tile.pips - suit
    halves = (suit, other) if inner < outer else (other, suit)
    port = Port(tile, other, EndKind.HALF, outer, facing)
    return Laid(tile, span(inner, outer), halves, (port,), joins, bend)


def _double(
    tile: Tile, centre: Point, facing: Point, spins: bool, joins: Port | None
) -> Laid:
    suit = tile.high
    tips = [
        Port(tile, suit, EndKind.TIP, step(centre, way, 1), way, int(way < (0, 0)))
        for way in turns(facing)
    ]
    ports = (Port(tile, suit, EndKind.SIDE, centre, facing), *(tips if spins else ()))
    return Laid(tile, span(tips[0].at, tips[1].at), (suit, suit), ports, joins, 0)
