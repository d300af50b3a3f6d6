"""An end: a place on the layout where a tile can be played."""

from __future__ import annotations

import enum

import attrs

from fiveup._rules.tiles import Tile


class EndKind(enum.StrEnum):
    """Which part of a tile is open."""

    HALF = "half"
    """A half of a tile that is not a double."""
    SIDE = "side"
    """A side of a double."""
    TIP = "tip"
    """A tip of a spinner that has both sides covered."""


@attrs.frozen
class End:
    """A place where a tile can be played.

    A double's two sides are one end, and so are its two tips, as each pair is one move.
    """

    tile: Tile
    """The tile to play against."""
    suit: int
    """The pips that a tile must match."""
    kind: EndKind
    """Which part of the tile is open."""
    room: int
    """2 for a pair of bare sides or bare tips, and otherwise 1."""
    counts: bool
    """Whether it is part of the count. An open blank counts, and adds 0."""
    adds: int
    """What it adds to the count."""

    def __str__(self) -> str:
        from fiveup._rules.prose.count import describe_end

        return describe_end(self)
