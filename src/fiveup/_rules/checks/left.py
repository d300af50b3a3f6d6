"""What a caller says that a seat has left at the end of a hand: its tiles, or their pips."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from fiveup._base.checks import whole_number
from fiveup._base.errors import Reason, RulesError, detailed, rules_error
from fiveup._base.notation import check_no_count
from fiveup._base.wording import printable
from fiveup._rules.going_out import has_gone_out, seats_out
from fiveup._rules.options import Rules
from fiveup._rules.parsing import as_tiles
from fiveup._rules.prose.names import Names, seat_name, seats_name
from fiveup._rules.teams import team_of
from fiveup._rules.tiles import ALL_PIPS, Tile

Left = tuple[Tile, ...] | int | None
"""A seat's sorted tiles or its pip total; None if they count for nobody and were not shown."""

_TOTAL = r"(?i)(\d{1,9})(?:\s*pips?)?"


def as_left(given: Any, seat: int, who: str, most: int = ALL_PIPS) -> Left:
    """Return a seat's tiles or its total. Text that is a number, such as "12 pips", is a total."""
    if isinstance(given, str) and (total := re.fullmatch(_TOTAL, _trimmed(given))):
        given = int(total[1])
    if isinstance(given, str | Iterable):
        return tuple(sorted(as_tiles(given, f"{who}'s tiles")))
    return None if given is None else as_pips(given, seat, who, most)


def read_without_a_table(given: Any, seat: int, who: str) -> Left:
    """As `as_left`, but refuse digits that could be a tile or a total.

    Only a table can tell which, as it knows how many tiles the seat holds.
    """
    if digits := two_digits(given):
        raise tile_or_total(digits, seat, who)
    left = as_left(given, seat, who)
    if isinstance(given, str) and isinstance(left, tuple):
        check_no_count(given, "total")
    return left


def who_went_out(left: list[Left], rules: Rules, names: Names) -> int | None:
    """Return the one seat that must have gone out; None if the hand must be blocked."""
    shows_some = list(map(bool, left))
    empty = tuple(
        seat
        for seat, hand in enumerate(left)
        if hand == () and has_gone_out(seat, shows_some, rules)
    )
    if empty[1:]:
        who = printable(seats_name(empty, names))
        if len({team_of(seat, rules) for seat in empty}) > 1:
            why = f"{who} have no tiles, but only one team can go out"
            raise rules_error(why, Reason.WRONG_SEAT, seats=empty)
        either = " or ".join(f"went_out={seat}" for seat in empty)
        why = f"{who} have no tiles, so say which went out: {either}"
        raise rules_error(why, Reason.AMBIGUOUS, seats=empty)
    # Where both partners must go out, the other's 0 or None leaves it in doubt.
    if empty and seats_out(empty[0], rules) == empty:
        return empty[0]
    if seats := empty or tuple(seat for seat, hand in enumerate(left) if hand == 0):
        why = (
            f"{printable(seat_name(seats[0], names))} has no pips, so say how the hand "
            f"ended: went_out={seats[0]} if that seat went out, or went_out=None for a block"
        )
        raise rules_error(why, Reason.AMBIGUOUS, seats=seats)
    return None


def as_pips(total: object, seat: int, who: str, most: int = ALL_PIPS) -> int:
    """Return the pips that a caller gave for a seat."""
    try:
        return whole_number(total, f"{who}'s pips", 0, most)
    except RulesError as error:
        raise detailed(error, error.reason, seats=(seat,), maximum=ALL_PIPS) from None


def two_digits(given: object) -> str | None:
    """Return two digits, in any script, that are all of a text and could be a tile."""
    digits = _trimmed(given) if isinstance(given, str) else ""
    is_tile = len(digits) == 2 and digits.isdecimal() and max(map(int, digits)) <= 6
    return digits if is_tile else None


def _trimmed(text: str) -> str:
    """Return a text without the comments and separators that a list of tiles may have."""
    return " ".join(re.sub("#.*|[,;\ufeff]", " ", text).split())


def tile_or_total(digits: str, seat: int, who: str) -> RulesError:
    """Return the error for two digits that could be either."""
    tile = Tile(*map(int, digits))
    total = int(digits)
    return rules_error(
        f"{who}'s {digits!r} could be the tile {tile} or {total} pips; "
        f"write '{tile}' for the tile, or '{total} pips' for the total",
        Reason.AMBIGUOUS,
        seats=(seat,),
    )


def cannot_hold(tile: Tile, seat: int, who: str, *, is_played: bool) -> RulesError:
    """Return the error for a tile that is elsewhere."""
    why = "on the table" if is_played else "given twice"
    return rules_error(
        f"{who} cannot hold {tile}: it is {why}", Reason.ALREADY_PLAYED, seats=(seat,)
    )


def pips_missing(seat: int, who: str, advice: str = "") -> RulesError:
    """Return the error for a seat whose pips count, and were given as None."""
    why = f"{who}'s pips count, so give them{advice}"
    return rules_error(
        why, Reason.PIPS_NEEDED, seats=(seat,), minimum=0, maximum=ALL_PIPS
    )
