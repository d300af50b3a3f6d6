"""Doubles lie crosswise, and a spinner is a double that takes four tiles."""

from __future__ import annotations

from fiveup._rules.count import bare_tips, open_sides
from fiveup._rules.ends import End
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile


def spinners_after(
    double: Tile, spinners: tuple[Tile, ...], rules: Rules
) -> tuple[Tile, ...]:
    """In Five Up every double spins. In other games only the first placed does, or none."""
    if rules.spinners == "all" or (rules.spinners == "first" and not spinners):
        return (*spinners, double)
    return spinners


def left_open(end: End, spinners: tuple[Tile, ...], rules: Rules) -> End | None:
    """Return what stays open of a double, if anything, when a tile covers this end of it.

    Its two sides are covered first. Only then do a spinner's two tips open. An end's `room`
    is 2 while both its sides, or both its tips, are free.
    """
    if end.kind == "side":
        if end.room == 2:
            return open_sides(end.suit, 1)
        if end.tile in spinners:
            return bare_tips(end.suit, 2, rules.bare_tips_count)
    elif end.room == 2:
        return bare_tips(end.suit, 1, rules.bare_tips_count)
    return None
