"""Starting from a layout that has no history, and refusing one that is impossible."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import attrs

from fiveup._base.checks import instance, listed, whole_number
from fiveup._base.errors import Reason, RulesError, refusal
from fiveup._base.public_names import published
from fiveup._base.wording import counted, spelled
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.going_out import has_gone_out
from fiveup._rules.tile_sets import NO_TILES, SUITS, TileSet, tile_set, tiles_in
from fiveup._rules.tiles import TILES, Tile
from fiveup._rules.turn import may_draw
from fiveup._state.layout import Layout, unplayed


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


# An old pickle of one can be opened before `events` is imported.
published(Position, "fiveup.events")


def checked_position(
    layout: Layout, hand_sizes: Iterable[int], turn: int, draws: int, passes: int
) -> Position:
    """Return a position in which `turn` is to move, or raise why there can be none."""
    rules = instance(layout, Layout, "layout").rules
    given = listed(hand_sizes, "hand_sizes", rules.players)
    sizes = tuple(whole_number(size, "a hand's size", 0, len(TILES)) for size in given)
    if sum(sizes) > (left := len(TILES) - len(layout.moves)):
        raise _impossible(
            f"the hands hold {sum(sizes)} tiles, but only {left} are not on the table"
        )
    for seat in range(rules.players):
        if has_gone_out(seat, sizes, rules):
            raise _impossible(f"seat {seat} has no tiles, so the hand would be over")
    if not sizes[as_seat(turn, rules, "the seat to move")]:
        raise _impossible(f"seat {turn} has no tiles, so it cannot be the seat to move")
    most_draws = sizes[turn] - 1
    if rules.draw_limit is not None:
        most_draws = min(most_draws, rules.draw_limit)
    draws = whole_number(draws, "draws", 0, most_draws)
    passes = whole_number(passes, "passes", 0, sum(map(bool, sizes)) - 1)
    if (draws or passes) and not layout.moves:
        raise _impossible("nobody draws or passes before the lead")
    if draws and passes:
        raise _impossible("a draw ends a run of passes, so draws or passes must be 0")
    return Position(layout, sizes, draws, passes)


def check_how_it_came(
    position: Position, turn: int, hands: Mapping[int, TileSet]
) -> None:
    """Refuse draws or passes that the known hands contradict. 1.1.0 saved such positions."""
    layout, sizes, rules = position.layout, position.hand_sizes, position.layout.rules
    boneyard, fitting, unseen = (
        len(TILES) - len(layout.moves) - sum(sizes),
        NO_TILES,
        unplayed(layout),
    )
    for end in layout.ends:
        fitting |= SUITS[end.suit]
    for hand in hands.values():
        unseen &= ~hand
    if position.draws and boneyard < rules.reserve:
        raise _impossible(
            f"seat {turn} cannot have drawn: the boneyard is below its reserve"
        )
    if (
        position.draws
        and not rules.draw_at_will
        and (fit := tiles_in(hands.get(turn, NO_TILES) & fitting))[1:]
    ):
        raise _impossible(
            f"seat {turn} cannot have drawn: it could play one of {spelled(fit)}"
        )
    earlier = [(turn - n) % rules.players for n in range(1, rules.players)]
    room = len(tiles_in(unseen & ~fitting))
    for place, seat in enumerate([s for s in earlier if sizes[s]][: position.passes]):
        room -= 0 if seat in hands else sizes[seat]
        if room < 0 or hands.get(seat, NO_TILES) & fitting:
            raise _impossible(f"seat {seat} cannot have passed: it could play")
        # Only the first pass of a run can have come after draws.
        drew = sizes[seat] - 1 if place == position.passes - 1 else 0
        if may_draw(boneyard, drew, rules):
            raise _impossible(f"seat {seat} cannot have passed: it could draw")


def _impossible(why: str) -> RulesError:
    return refusal(why, Reason.IMPOSSIBLE_POSITION)


def check_hand(
    tiles: tuple[Tile, ...], seat: int, size: int, laid: tuple[Tile, ...]
) -> None:
    """Refuse a seat's first tiles unless they are so many, and none is on the table."""
    if len(tiles) != size or len(tiles_in(tile_set(tiles))) != size:
        raise _impossible(
            f"seat {seat} must be dealt {counted(size, 'different tile')}"
        )
    if both := [tile for tile in laid if tile in tiles]:
        raise _impossible(
            f"seat {seat} cannot hold {spelled(both)}, which is on the table"
        )
