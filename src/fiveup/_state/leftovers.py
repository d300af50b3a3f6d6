"""Checks what seats say that they have left against the tiles that are not yet seen."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable

from fiveup._base.checks import listed, whole_number
from fiveup._base.errors import RulesError
from fiveup._base.wording import counted, spelled
from fiveup._rules.bonus import whose_pips_count
from fiveup._rules.checks.tiles_and_moves import Tiles, as_tiles
from fiveup._rules.hand_result import HandResult, pips_given
from fiveup._rules.tile_sets import tiles_in
from fiveup._rules.tiles import Tile, as_tile, pips_of
from fiveup._rules.turn import left_to_draw
from fiveup._state.advance import settled
from fiveup._state.layout import unplayed
from fiveup._state.moment import Moment
from fiveup._state.refusals import check_can_settle
from fiveup._state.totals import Holding, can_be_dealt, why_impossible

Left = int | Tiles | None
"""A seat's pip total or its tiles; None if they count for nobody and were not shown."""

_MISSED_DRAWS = "; if a draw went unrecorded, settle with missed_draws"


def pips_needed(now: Moment) -> tuple[int, ...]:
    """See `Table.pips_needed`."""
    if not now.needs_settling:
        return ()
    sizes = now.hand_sizes
    return tuple(s for s in whose_pips_count(now.went_out, now.rules) if sizes[s])


def settled_by(
    now: Moment, given: Iterable[Left], *, missed_draws: bool, exact: bool = True
) -> Moment:
    """Return the moment after a hand is paid for what the seats say they have left.

    Without `exact`, totals that only cannot all be true at once are taken. 1.0.0 took
    them, so its saves can hold them.
    """
    check_can_settle(now)
    left = listed(given, "the pips by seat", now.rules.players)
    spare = left_to_draw(now.boneyard_size, now.rules)
    hands = [_read(now, seat, each) for seat, each in enumerate(left)]
    fault = _fault(now, hands, 0, exact=exact)
    if fault and (worse := _fault(now, hands, spare, exact=exact)):
        raise RulesError(worse if missed_draws else fault)
    if fault and not missed_draws:
        raise RulesError(fault + _MISSED_DRAWS)
    shown = tuple(hand for hand in hands if isinstance(hand, tuple))
    return settled(
        now,
        tuple(
            pips_of(hand) if isinstance(hand, tuple) else hand or 0 for hand in hands
        ),
        shown if len(shown) == len(hands) else None,
        uncounted=tuple(seat for seat, hand in enumerate(hands) if hand is None),
        missed_draws=bool(fault),
    )


def left_in(result: HandResult) -> list[Left]:
    """Return what a hand was settled with."""
    return list(result.tiles or pips_given(result))


def _read(now: Moment, seat: int, left: Left) -> tuple[Tile, ...] | int | None:
    """Return a seat's sorted tiles, or its total, or None."""
    size, who = now.hand_sizes[seat], now.name_of(seat)
    if isinstance(left, str) and re.fullmatch(r"\s*\d{1,9}\s*", left):
        left = _digits(now, seat, left.strip())
    if isinstance(left, str | Iterable):
        return tuple(sorted(as_tiles(left, f"{who}'s tiles")))
    if left is not None or seat in pips_needed(now):
        left = whole_number(left, f"{who}'s pips")
    return () if not size and not left else left


def _digits(now: Moment, seat: int, text: str) -> int | str:
    """Two digits are a tile if the seat can hold that alone, and any others a total."""
    unseen = tiles_in(unplayed(now.layout))
    tile = (
        as_tile(text) if re.fullmatch("[0-6]{2}", f"{int(text):0{len(text)}}") else None
    )
    if tile not in unseen or now.hand_sizes[seat] != 1:
        return int(text)
    if any(other.pips == int(text) for other in unseen if other is not tile):
        warnings.warn(
            f"{text!r} is read as the tile {tile}; for a total, give the number {int(text)}",
            stacklevel=6,
        )
    return text


def _fault(
    now: Moment, hands: list[tuple[Tile, ...] | int | None], spare: int, *, exact: bool
) -> str | None:
    """Say why the seats cannot hold this, with up to `spare` more tiles between them."""
    unseen, totals = set(tiles_in(unplayed(now.layout))), []
    for seat, (hand, size) in enumerate(zip(hands, now.hand_sizes, strict=True)):
        who = now.name_of(seat)
        if isinstance(hand, int):
            totals.append(Holding(seat, size, hand))
        elif hand is not None:
            if not size <= len(hand) <= size + (spare if size else 0):
                given = f"the tiles given are [{spelled(hand)}]"
                return f"{who} holds {counted(size, 'tile')}, but {given}"
            spare -= len(hand) - size
            for tile in hand:
                if tile not in unseen:
                    return (
                        f"{who} cannot hold {tile}: it is on the table or given twice"
                    )
                unseen.remove(tile)
    pool = sorted(tile.pips for tile in unseen)
    if spare and can_be_dealt(totals, pool, spare):
        return None
    why = why_impossible(totals, pool, now.opening.labels.names, exact=exact)
    return why and (f"{why}, nor would more draws explain it" if spare else why)
