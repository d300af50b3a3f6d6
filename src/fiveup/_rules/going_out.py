"""Going out: the usual way for a hand to end."""

from __future__ import annotations

from collections.abc import Sequence

from fiveup._rules.tile_sets import TileSet

Held = Sequence[TileSet] | Sequence[int]
"""What each seat holds: its tiles, or how many. Either is false when it has none."""


def has_gone_out(seat: int, held: Held) -> bool:
    """A seat that has played its last tile has gone out, and its team wins the hand."""
    return not held[seat]
