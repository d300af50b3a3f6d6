"""Where each tile of a layout lies, for an app that has its own board or draws its own table.

The grid is of whole numbers, a tile is 4 by 2, and y grows downward. The lead is centred
on the origin, so coordinates may be negative.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import overload

import attrs

from fiveup import End, EndKind, FiveUpError, Layout, Play, Tile
from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import reworded
from fiveup._base.public_names import publish
from fiveup.geometry._placing import place
from fiveup.geometry._shapes import Box, Port, overlap, span, step, turns
from fiveup.geometry._sides import (
    Choices,
    checked,
    from_text,
    line,
    plays_by_side,
    to_text,
)

__all__ = [
    "Arrangement",
    "Placement",
    "Target",
    "arrange",
    "from_text",
    "landings",
    "line",
    "plays_by_side",
    "to_text",
]


@attrs.frozen
class Placement:
    """One tile's rectangle."""

    tile: Tile
    """The tile."""
    x: int
    """Its left edge."""
    y: int
    """Its top edge."""
    width: int
    """4 if it lies across, and 2 if it stands."""
    height: int
    """2 if it lies across, and 4 if it stands."""
    halves: tuple[int, int]
    """The pips on its left or top half, and on its right or bottom half."""


@attrs.frozen
class Target:
    """A 2 by 2 square on which to drop a tile: `Play(tile, on=target.end.tile)`.

    It is beside the open end, or on the open part itself if that is hemmed in. Targets
    beside an end may lie up to 2 outside the arrangement's box. Where the arm bends, the
    tile comes to lie next to it; `landings` says where.
    """

    end: End
    """The end that it serves."""
    x: int
    """Its left edge."""
    y: int
    """Its top edge."""
    width: int = 2
    """Always 2."""
    height: int = 2
    """Always 2."""
    choice: int = attrs.field(default=0, eq=False, kw_only=True)
    """Which of a double's two sides or two tips it is: 0 for right or down, 1 for left or up."""

    @property
    def adds(self) -> int | None:
        """The number to show here: its share of what its end adds, as an end may have
        two targets. None if the end does not count."""
        return self.end.adds // self.end.room if self.end.counts else None


@attrs.frozen
class Arrangement(Sequence[Placement]):
    """A layout laid out. It is a sequence of its placements."""

    placements: tuple[Placement, ...]
    """Each tile, in the order played."""
    targets: tuple[Target, ...]
    """One for each open half, side and tip, in the order of `layout.ends`."""
    x: int
    """The left edge of the box around all the tiles."""
    y: int
    """Its top edge."""
    width: int
    """Its width."""
    height: int
    """Its height."""

    @overload
    def __getitem__(self, index: int) -> Placement: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Placement]: ...
    def __getitem__(self, index: int | slice) -> Placement | Sequence[Placement]:
        return self.placements[index]

    def __len__(self) -> int:
        return len(self.placements)


def arrange(
    layout: Layout,
    max_width: int | None = None,
    *,
    choices: Choices | None = None,
) -> Arrangement:
    """Lay the tiles out with no overlap, as on a real table.

    Joined tiles touch along their matching halves, doubles lie crosswise, and other
    tiles keep a gap, but in a rare knot of spinners, where none is found. The same
    arguments give the same result, and a new tile moves earlier ones only if it has no
    room otherwise. The exact positions may differ between releases. Tiles are on the same
    sides as in `line`, though a side's arm may bend; where that turns the first spinner,
    "up" is drawn to the left.

    Examples:
        >>> arrange(Layout.parse("5-5 5-2"))[1]
        Placement(tile=Tile(5, 2), x=1, y=-1, width=4, height=2, halves=(5, 2))

    Args:
        layout: The tiles.
        max_width: The most grid steps across. With None there is no limit, but a long
            arm still turns, about 32 steps from the lead.
        choices: The side that each tile was put on, as in `{"6-4": "left"}`, or the
            `choice` of its target. For the lead, it is the side of its higher half. By
            default that half is on the left, a led double is covered on the right first,
            and the first spinner's lower tip before its upper. A choice is passed over if
            its tile is not in the layout or cannot go that way. At a width of 48 or more,
            so is the tip of a later spinner, if no picture with gaps is found that keeps it.

    Raises:
        FiveUpError: The tiles, with their gaps and choices, do not fit `max_width`.
            48 has fitted every layout tried.
    """
    if max_width is not None:
        max_width = whole_number(max_width, "max_width", 1, error=FiveUpError)
    chosen = checked(choices)
    if not instance(layout, Layout, "layout").moves:
        return Arrangement((), (), 0, 0, 0, 0)
    laid, ports = place(layout, max_width, chosen)
    boxes = [piece.box for piece in laid]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Arrangement(
        tuple(
            Placement(piece.tile, *_sized(piece.box), piece.halves) for piece in laid
        ),
        tuple(_targets(layout, ports, boxes)),
        *_sized((min(lefts), min(tops), max(rights), max(bottoms))),
    )


def landings(
    layout: Layout,
    tile: Tile | str | Sequence[int],
    max_width: int | None = None,
    *,
    choices: Choices | None = None,
) -> dict[Target, Placement]:
    """Return each target that takes a tile, with where the tile would lie if dropped on it.

    Give the same `max_width` and `choices` as to `arrange`. There is no target before
    the lead. If other tiles would move to make room, it is the place after they have moved.

    Raises:
        FiveUpError: The layout does not fit `max_width`, or would not with this tile at
            one of its ends.
    """
    chosen = checked(choices)
    found = {}
    for target in arrange(layout, max_width, choices=chosen).targets:
        play = Play(tile, on=target.end.tile)
        if target.end.suit in play.tile and play in layout.plays(tile):
            dropped = chosen | {play.tile: target.choice}
            try:
                after = arrange(layout.place(play), max_width, choices=dropped)
            except FiveUpError as error:
                raise reworded(error, f"with {play}, {error}") from None
            found[target] = after[-1]
    return found


def _sized(box: Box) -> tuple[int, int, int, int]:
    return box[0], box[1], box[2] - box[0], box[3] - box[1]


def _targets(
    layout: Layout, ports: tuple[Port, ...], tiles: list[Box]
) -> Iterator[Target]:
    taken = list(tiles)
    for end in layout.ends:
        for port in ports:
            if (port.tile, port.suit, port.kind) != (end.tile, end.suit, end.kind):
                continue
            ways = [
                port.facing,
                *(turns(port.facing) if end.kind is EndKind.HALF else ()),
            ]
            beside = (span(at, at) for at in (step(port.at, way, 2) for way in ways))
            free = (box for box in beside if not any(overlap(box, b) for b in taken))
            taken.append(next(free, span(port.at, port.at)))
            yield Target(end, *_sized(taken[-1]), choice=port.choice)


publish(globals())
