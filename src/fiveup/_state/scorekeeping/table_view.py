"""Adding one seat's tiles to a table, which makes that seat's view."""

from __future__ import annotations

import contextlib
from collections.abc import Set

from fiveup._base.errors import IllegalMoveError, Reason, RulesError, rules_error
from fiveup._base.trail import Trail
from fiveup._base.wording import counted, spelled
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.moves import Draw, Play
from fiveup._rules.parsing import Tiles, as_tiles
from fiveup._rules.tile_sets import TileSet, holds, minus, plus, tile_set
from fiveup._rules.tiles import Tile, pips_of
from fiveup._state.moment import Moment
from fiveup._state.scorekeeping import leftovers
from fiveup._state.steps.move import checked_move
from fiveup._state.steps.settling import Settling, settling_of
from fiveup._state.view import View


def view_of(now: Moment, seat: int, hand: Tiles, drawn: Tiles | None) -> View:
    """See `Table.view`."""
    seat = as_seat(seat, now.rules)
    tiles = tuple(sorted(as_tiles(hand, "the hand")))
    _check_hand(now, seat, tiles)
    if isinstance(drawn, Set) and len(drawn) > 1:
        raise RulesError("drawn must be in the order drawn, and a set has no order")
    received = None
    if drawn is not None and (in_order := as_tiles(drawn, "drawn")):
        received = _received(now, seat, tiles, in_order)
    elif drawn is not None and _draws(now, seat):
        raise _wrong_draws(now, seat, ())
    else:
        # If it drew nothing, and all its moves were legal, what it was dealt is known.
        with contextlib.suppress(RulesError):
            received = _received(now, seat, tiles, ())
    return View(now, seat, tile_set(tiles), received)


def _check_hand(now: Moment, seat: int, tiles: tuple[Tile, ...]) -> None:
    """Refuse tiles that the seat cannot hold, by the layout and by what was left at the end."""
    settling = settling_of(now) or Settling((None,) * now.rules.players)
    said = settling.left[seat]
    shown = [hand if isinstance(hand, tuple) else None for hand in settling.left]
    left = (*shown[:seat], tiles, *shown[seat + 1 :])
    if fault := leftovers.fault(
        now, left, missed_draws=settling.missed_draws, jointly=False
    ):
        raise fault
    if said not in (None, tiles, pips_of(tiles)):
        had = spelled(said) if isinstance(said, tuple) else counted(said or 0, "pip")
        why = f"was settled with {had}, and not with the tiles given"
        raise _impossible(f"{now.name_of(seat)} {why}", seat)


def _received(
    now: Moment, seat: int, tiles: tuple[Tile, ...], drawn: tuple[Tile, ...]
) -> Trail[TileSet]:
    """Return what a seat was dealt and then drew, or raise why its moves rule that out."""
    if len(drawn) != _draws(now, seat):
        raise _wrong_draws(now, seat, drawn)
    if len(tiles) != now.hand_sizes[seat]:
        why = "has draws that were not recorded, so leave out drawn"
        raise _impossible(f"{now.name_of(seat)} {why}", seat)
    own = [m for m in now.this_hand() if m.move and m.previous.turn == seat]
    hand = tile_set([*tiles, *(m.move.tile for m in own if type(m.move) is Play)])
    for tile in drawn:
        if not holds(hand, tile):
            why = "it is not in its hand or among its plays, or is given twice"
            raise _impossible(f"{now.name_of(seat)} did not draw {tile}: {why}", seat)
        hand = minus(hand, tile)
    received = Trail(hand, None)
    later = iter(drawn)
    for moment in own:
        assert moment.move
        try:
            move = checked_move(moment.previous, moment.move, hand)
        except IllegalMoveError as error:
            raise _impossible(
                f"{now.name_of(seat)} cannot have drawn its tiles in that order, "
                f"for then at event {moment.seq} {error}. If it did, leave out drawn",
                seat,
            ) from None
        if type(move) is Play:
            hand = minus(hand, move.tile)
        elif type(move) is Draw:
            tile = next(later)
            hand = plus(hand, tile)
            received = Trail(tile_set([tile]), received)
    return received


def _draws(now: Moment, seat: int) -> int:
    return now.drawers().count(seat)


def _wrong_draws(now: Moment, seat: int, drawn: tuple[Tile, ...]) -> RulesError:
    why = f"has drawn {counted(_draws(now, seat), 'tile')} in this hand"
    return _impossible(f"{now.name_of(seat)} {why}, but drawn has {len(drawn)}", seat)


def _impossible(why: str, seat: int) -> RulesError:
    return rules_error(why, Reason.IMPOSSIBLE_POSITION, seats=(seat,))
