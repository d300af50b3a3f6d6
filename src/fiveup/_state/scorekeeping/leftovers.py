"""Checks what seats say that they have left against the tiles that are not yet seen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from fiveup._base.checks import LARGEST, listed
from fiveup._base.errors import Reason, RulesError, reworded, rules_error
from fiveup._base.wording import counted
from fiveup._rules.checks.left import (
    Left,
    as_left,
    cannot_hold,
    pips_missing,
    tile_or_total,
    two_digits,
)
from fiveup._rules.checks.totals import Holding, can_be_dealt, pool_of, why_impossible
from fiveup._rules.tile_sets import holds, minus
from fiveup._rules.tiles import Tile
from fiveup._rules.turn import left_to_draw
from fiveup._state.moment import Moment


def read(
    now: Moment, given: Iterable[Any], needed: tuple[int, ...], *, missed_draws: bool
) -> tuple[Left, ...]:
    """Return what a caller gave for each seat. The `needed` seats must give something."""
    by_seat = listed(given, "the pips by seat", now.rules.players)
    unsure = {
        s: digits for s, left in enumerate(by_seat) if (digits := two_digits(left))
    }
    hands = [
        None if seat in unsure else _read(now, seat, left)
        for seat, left in enumerate(by_seat)
    ]
    # What the other seats show may leave only one way to read two digits, if it is true.
    others = tuple(hands)
    if unsure and fault(now, others, missed_draws=missed_draws, jointly=True):
        others = (None,) * len(hands)
    for seat, digits in unsure.items():
        hands[seat] = _tile_or_total(now, seat, digits, others, missed_draws)
    # Last, so that a caller who asks seat by seat hears at once of digits that are unclear.
    for seat in needed:
        if hands[seat] is None:
            raise pips_missing(seat, now.name_of(seat))
    return tuple(hands)


def _read(now: Moment, seat: int, given: Any) -> Left:
    left = as_left(given, seat, now.name_of(seat), LARGEST)
    return left if left or now.hand_sizes[seat] else ()


def _tile_or_total(
    now: Moment, seat: int, digits: str, others: tuple[Left, ...], missed_draws: bool
) -> Left:
    """Read two digits in the one way that the seat can hold them."""

    def can_hold(left: Left) -> bool:
        hands = (*others[:seat], left, *others[seat + 1 :])
        return not fault(now, hands, missed_draws=missed_draws, jointly=True)

    tile = Tile(*map(int, digits))
    total = int(digits)
    # "05" is five pips either way.
    if not can_hold((tile,)) or 0 < total == tile.pips:
        return _read(now, seat, total)
    # The 0-0 is the only way to hold no pips.
    if total and can_hold(total):
        raise tile_or_total(digits, seat, now.name_of(seat))
    return (tile,)


def fault(
    now: Moment, hands: tuple[Left, ...], *, missed_draws: bool, jointly: bool
) -> RulesError | None:
    """Return why the seats cannot hold this, if so. `jointly` is as in `why_impossible`."""
    spare = left_to_draw(now.boneyard_size, now.rules) if missed_draws else 0
    unseen = now.unplayed
    totals = []
    for seat, (hand, size) in enumerate(zip(hands, now.hand_sizes, strict=True)):
        if isinstance(hand, int):
            totals.append(Holding(seat, hand, size, size))
        elif hand is not None:
            most = size + (spare if size else 0)
            if not size <= len(hand) <= most:
                why = f"{now.name_of(seat)} holds {counted(size, 'tile')}"
                return rules_error(
                    f"{why}, not {len(hand)}",
                    Reason.WRONG_HAND_SIZE,
                    seats=(seat,),
                    minimum=size,
                    maximum=most,
                )
            spare -= len(hand) - size
            for tile in hand:
                if not holds(unseen, tile):
                    is_played = not holds(now.unplayed, tile)
                    return cannot_hold(
                        tile, seat, now.name_of(seat), is_played=is_played
                    )
                unseen = minus(unseen, tile)
    if not totals:
        return None
    pool = pool_of(unseen)
    if spare and can_be_dealt(totals, pool, spare):
        return None
    error = why_impossible(totals, pool, now.opening.labels.names, jointly=jointly)
    if error and spare:
        return reworded(error, f"{error}, nor would more draws explain it")
    return error
