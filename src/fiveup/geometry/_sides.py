"""A layout as an app with a left and a right sees it. Nothing here lays the tiles out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from fiveup import FiveUpError, Layout, Play, Rules, Tile
from fiveup._base.checks import flag, instance, integer
from fiveup._base.notation import SIDES
from fiveup._base.sides import Sides
from fiveup._base.wording import quoted
from fiveup._state.notation.layout import read_layout

Choices: TypeAlias = Mapping[Any, int | str]
"""For each tile, as a `Tile` or its text: the name of its side, or its target's `choice`."""

NUMBERS = {"right": 0, "down": 0, "left": 1, "up": 1, 0: 0, 1: 1}
"""Each choice as a target has it."""


def line(
    layout: Layout, choices: Choices | None = None, vertical: bool = False
) -> tuple[tuple[int, int], ...]:
    """Return the row of tiles through the lead, from left to right, with halves as they lie.

    Examples:
        >>> line(Layout.parse("5-5 5-2 5-3"))
        ((3, 5), (5, 5), (5, 2))
        >>> line(Layout.parse("5-5 5-2 5-3"), {"5-2": "left"})
        ((2, 5), (5, 5), (5, 3))

    Args:
        layout: The tiles.
        choices: The side that each tile was put on, as in `arrange`.
        vertical: Whether to give the column through the first spinner instead, from top to
            bottom. It is empty if there is no spinner. The arms of later spinners are in
            neither line.
    """
    first, last = ("up", "down") if flag(vertical, "vertical") else ("left", "right")
    sides, _ = sides_of(layout, checked(choices))
    if not sides or first not in sides.arms:
        return ()
    return (*[tile[::-1] for tile in sides.arms[first][:0:-1]], *sides.arms[last])


def plays_by_side(
    layout: Layout, tile: Tile | str | Sequence[int], choices: Choices | None = None
) -> dict[str, Play]:
    """Return the play of a tile on each side that takes it: "left", "right", "up" or "down".

    After making one, store its side under the tile in `choices`, so that the tile stays
    there. A lead has "left" and "right", for where its higher half is to lie. A play on
    an arm of a later spinner has no side, and is left out.

    Examples:
        >>> plays_by_side(Layout.parse("5-5 5-2"), "5-3")
        {'left': Play('5-3', on='5-5')}
    """
    sides, _ = sides_of(layout, checked(choices))
    found = {
        side: play
        for play in layout.plays(tile)
        for side in (_taking(sides, play) if sides else ("left", "right"))
    }
    return {s: found[s] for s in ("left", "right", "up", "down") if s in found}


def from_text(
    text: str | Sequence[Play | Tile | str | Sequence[int]],
    rules: Rules | None = None,
    *,
    spinner: Tile | str | Sequence[int] | None = None,
) -> tuple[Layout, dict[str, str]]:
    """Read a layout as `Layout.parse` does, with the `choices` that put it as it is written.

    The lead's first half is on the left, whatever side is written after it. A tile whose
    side is not named may be missing from `choices`, and then lies on its default side.

    Examples:
        >>> from_text("[4|6][6|1]")
        (Layout.parse('6-4 6-1@6-4'), {'6-4': 'right'})
        >>> from_text("5-5 5-2@L")[1]
        {'5-2': 'left'}
    """
    return read_layout(text, rules, spinner)


def to_text(layout: Layout, choices: Choices | None = None) -> str:
    """Write a layout's plays with their sides, so that `from_text` gives the same sides.

    The text cannot say which tip of a later spinner was used, as those have no side.

    Examples:
        >>> to_text(Layout.parse("6-4 6-1 4-4"), {"6-4": "right"})
        '4-6 6-1@right 4-4@left'
    """
    sides, taken = sides_of(layout, checked(choices))
    lead = ["{}-{}".format(*sides.lead)] if sides else []
    plays = (f"{p.tile}@{taken.get(p.tile, p.on)}" for p in layout.moves[1:])
    return " ".join([*lead, *plays])


def checked(choices: Choices | None) -> dict[Tile, int | str]:
    """Return a caller's choices by tile, each as 0, 1 or the full name of a side."""
    if choices is not None and not isinstance(choices, Mapping):
        raise FiveUpError("choices must map tiles to sides, as in {'6-4': 'left'}")
    found: dict[Tile, int | str] = {}
    for tile, given in (choices or {}).items():
        choice = SIDES.get(given.lower()) if isinstance(given, str) else integer(given)
        if choice is None or choice not in NUMBERS:
            raise FiveUpError(
                f"a choice must be 'left', 'right', 'up', 'down', 0 or 1, not {quoted(given)}"
            )
        found[Tile.parse(tile)] = choice
    return found


def sides_of(
    layout: Layout, choices: Mapping[Tile, int | str]
) -> tuple[Sides | None, dict[Tile, str]]:
    """Return a layout's sides, or None before the lead; and the side of each tile on one."""
    if not instance(layout, Layout, "layout").moves:
        return None, {}
    lead = layout.moves[0].tile
    taken = {}
    halves = lead.high, lead.low
    sides = Sides(halves[::-1] if choices.get(lead) == "right" else halves)
    for play in layout.moves:
        if open_sides := _taking(sides, play):
            choice = choices.get(play.tile)
            chosen = (s for s in open_sides if choice in (s, NUMBERS[s]))
            side = next(chosen, open_sides[0])
            sides.add(side, (play.tile.high, play.tile.low))
            taken[play.tile] = side
        if (play.tile,) == layout.spinners[:1]:
            sides.add_spinner(play.tile.high)
    return sides, taken


def _taking(sides: Sides, play: Play) -> list[str]:
    tile = play.tile
    on = play.on
    return sides.taking((tile.high, tile.low), (on.high, on.low)) if on else []
