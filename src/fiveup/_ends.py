"""Open ends, and the count as an explanation."""

from __future__ import annotations

import enum

import attrs

from fiveup._checks import counted
from fiveup._tile import Tile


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
        if self.kind is EndKind.HALF:
            return f"{self.tile} adds its open {self.suit}"
        if self.kind is EndKind.SIDE:
            return f"{self.tile} adds both halves, {self.adds}, while a side is open"
        if self.counts:
            return f"{self.tile} adds {self.adds} for {counted(self.room, 'bare tip')}"
        return (
            f"{self.tile} adds nothing, as both its sides are covered "
            "(a bare tip can be played on but does not count)"
        )


@attrs.frozen
class CountExplanation:
    """The working behind a layout's count. `str()` gives it as sentences."""

    count: int
    """The total of what the ends add."""
    points: int
    """What a play scores for making this count."""
    ends: tuple[End, ...]
    """Every open end, with what it adds."""

    def __str__(self) -> str:
        if not self.ends:
            return "Nothing has been played, so the count is 0."
        ends = sorted(self.ends, key=lambda end: not end.counts)
        terms = [str(end.adds) for end in ends if end.counts]
        working = f"{' + '.join(terms)} = " if len(terms) > 1 else ""
        score = counted(self.points, "point") if self.points else "nothing"
        return (
            f"{'; '.join(map(str, ends))}. "
            f"The count is {working}{self.count}, which scores {score}."
        )
