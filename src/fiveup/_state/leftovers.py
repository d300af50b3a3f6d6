"""Checks what seats say that they have left against the tiles that are not yet seen."""

from __future__ import annotations

import inspect
import re
import warnings
from collections.abc import Iterable
from typing import Any

from fiveup._base.checks import LARGEST, listed
from fiveup._base.errors import Reason, RulesError, reworded, rules_error
from fiveup._base.wording import counted, spelled
from fiveup._rules.parsing import as_tiles
from fiveup._rules.points import as_pips
from fiveup._rules.tile_sets import holds, minus, tiles_in
from fiveup._rules.tiles import as_tile
from fiveup._rules.turn import left_to_draw
from fiveup._state.moment import Moment
from fiveup._state.steps.settling import Left
from fiveup._state.totals import Holding, can_be_dealt, why_impossible


def read(
    now: Moment, given: Iterable[Any], needed: tuple[int, ...]
) -> tuple[Left, ...]:
    """Return what a caller gave for each seat. The `needed` seats must give something."""
    left = listed(given, "the pips by seat", now.rules.players)
    return tuple(
        _read(now, seat, size, each, seat in needed)
        for seat, (size, each) in enumerate(zip(now.hand_sizes, left, strict=True))
    )


def _read(now: Moment, seat: int, size: int, left: Any, needed: bool) -> Left:
    who = now.name_of(seat)
    if isinstance(left, str) and re.fullmatch(r"\s*\d{1,9}\s*", left):
        left = _digits(now, seat, left.strip())
    if isinstance(left, str | Iterable):
        return tuple(sorted(as_tiles(left, f"{who}'s tiles")))
    if left is not None or needed:
        pips = as_pips(left, seat, f"{who}'s pips", LARGEST)
        return pips if size or pips else ()
    return None if size else ()


def _digits(now: Moment, seat: int, text: str) -> int | str:
    """Two digits are a tile if the seat can hold that alone, and any others a total."""
    unseen = tiles_in(now.unplayed)
    tile = (
        as_tile(text) if re.fullmatch("[0-6]{2}", f"{int(text):0{len(text)}}") else None
    )
    if tile not in unseen or now.hand_sizes[seat] != 1:
        return int(text)
    if any(other.pips == int(text) for other in unseen if other is not tile):
        ours = [
            call.frame.f_globals.get("__name__", "").startswith("fiveup._")
            for call in inspect.stack(0)
        ]
        warnings.warn(
            f"{text!r} is read as the tile {tile}; for a total, give the number {int(text)}",
            stacklevel=ours.index(False) + 1,  # the caller's line
        )
    return text


def fault(
    now: Moment, hands: tuple[Left, ...], *, missed_draws: bool, jointly: bool
) -> RulesError | None:
    """Return why the seats cannot hold this, if so. `jointly` is as in `why_impossible`."""
    spare = left_to_draw(now.boneyard_size, now.rules) if missed_draws else 0
    unseen, totals = now.unplayed, []
    for seat, (hand, size) in enumerate(zip(hands, now.hand_sizes, strict=True)):
        if isinstance(hand, int):
            totals.append(Holding(seat, size, hand))
        elif hand is not None:
            most = size + (spare if size else 0)
            if not size <= len(hand) <= most:
                why = f"{now.name_of(seat)} holds {counted(size, 'tile')}, but the tiles given are"
                return rules_error(
                    f"{why} [{spelled(hand)}]",
                    Reason.WRONG_HAND_SIZE,
                    seats=(seat,),
                    minimum=size,
                    maximum=most,
                )
            spare -= len(hand) - size
            for tile in hand:
                if not holds(unseen, tile):
                    why = f"cannot hold {tile}: it is on the table or given twice"
                    return rules_error(
                        f"{now.name_of(seat)} {why}",
                        Reason.ALREADY_PLAYED,
                        seats=(seat,),
                    )
                unseen = minus(unseen, tile)
    if not totals:
        return None
    pool = sorted(tile.pips for tile in tiles_in(unseen))
    if spare and can_be_dealt(totals, pool, spare):
        return None
    error = why_impossible(totals, pool, now.opening.labels.names, jointly=jointly)
    if error and spare:
        return reworded(error, f"{error}, nor would more draws explain it")
    return error
