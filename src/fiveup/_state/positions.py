"""Starting from a layout that has no history, and refusing one that is impossible."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from fiveup._base.checks import instance, listed, whole_number
from fiveup._base.errors import RulesError
from fiveup._base.wording import counted, spelled
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.going_out import has_gone_out
from fiveup._rules.tile_sets import tile_set, tiles_in
from fiveup._rules.tiles import TILES, Tile
from fiveup._state.layout import Layout


@attrs.frozen
class Position:
    """What was public at the start of a game that was set up, not dealt."""

    layout: Layout
    """The tiles that were already on the table."""
    hand_sizes: tuple[int, ...]
    """How many tiles each seat held."""
    draws: int = 0
    """How many tiles the seat to move had drawn in its turn."""
    passes: int = 0
    """How many seats had just passed, in a row."""


def checked_position(
    layout: Layout, hand_sizes: Iterable[int], turn: int, draws: int, passes: int
) -> Position:
    """Return a position in which `turn` is to move, or raise why there can be none."""
    rules = instance(layout, Layout, "layout").rules
    given = listed(hand_sizes, "hand_sizes", rules.players)
    sizes = tuple(whole_number(size, "a hand's size", 0, len(TILES)) for size in given)
    if sum(sizes) > (left := len(TILES) - len(layout.moves)):
        raise RulesError(
            f"the hands hold {sum(sizes)} tiles, but only {left} are not on the table"
        )
    for seat in range(rules.players):
        if has_gone_out(seat, sizes, rules):
            raise RulesError(f"seat {seat} has no tiles, so the hand would be over")
    if not sizes[as_seat(turn, rules, "the seat to move")]:
        raise RulesError(f"seat {turn} has no tiles, so it cannot be the seat to move")
    most_draws = sizes[turn] - 1
    if rules.draw_limit is not None:
        most_draws = min(most_draws, rules.draw_limit)
    draws = whole_number(draws, "draws", 0, most_draws)
    passes = whole_number(passes, "passes", 0, sum(map(bool, sizes)) - 1)
    if (draws or passes) and not layout.moves:
        raise RulesError("nobody draws or passes before the lead")
    if draws and passes:
        raise RulesError("a draw ends a run of passes, so draws or passes must be 0")
    return Position(layout, sizes, draws, passes)


def check_hand(
    tiles: tuple[Tile, ...], seat: int, size: int, laid: tuple[Tile, ...]
) -> None:
    """Refuse a seat's first tiles unless they are so many, and none is on the table."""
    if len(tiles) != size or len(tiles_in(tile_set(tiles))) != size:
        raise RulesError(f"seat {seat} must be dealt {counted(size, 'different tile')}")
    if both := [tile for tile in laid if tile in tiles]:
        raise RulesError(
            f"seat {seat} cannot hold {spelled(both)}, which is on the table"
        )
