"""Going out: the usual way for a hand to end."""

from __future__ import annotations

from collections.abc import Sequence

from fiveup._rules.ends import End
from fiveup._rules.options import Rules
from fiveup._rules.teams import seats_of, team_of
from fiveup._rules.tile_sets import TileSet
from fiveup._rules.tiles import Tile

Held = Sequence[TileSet] | Sequence[int]
"""What each seat holds: its tiles, or how many. Either is false when it has none."""


def has_gone_out(seat: int, held: Held, rules: Rules) -> bool:
    """A seat that has played its last tile has gone out, and its team wins the hand.

    Where both partners must go out, it is the second of them to do so.
    """
    if held[seat]:
        return False
    return not (rules.both_go_out and any(held[s] for s in seats_out(seat, rules)))


def is_capicu(last_tile: Tile, ends: tuple[End, ...]) -> bool:
    """A capicú is going out with a tile, not a double, whose halves each match an open end."""
    suits = [end.suit for end in ends]
    return (
        not last_tile.is_double and last_tile.high in suits and last_tile.low in suits
    )


def seats_out(went_out: int | None, rules: Rules) -> tuple[int, ...]:
    """Return the seats that have no tiles once this one has gone out; none for a block."""
    if went_out is None:
        return ()
    return (
        seats_of(team_of(went_out, rules), rules) if rules.both_go_out else (went_out,)
    )
