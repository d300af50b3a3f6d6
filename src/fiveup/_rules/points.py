"""What a count or the pips left are worth: the functions to call, with no game in hand."""

from __future__ import annotations

from collections.abc import Iterable
from types import EllipsisType
from typing import Any

import attrs

from fiveup._base.checks import listed, whole_number
from fiveup._base.errors import Reason, rules_error
from fiveup._base.public_names import published
from fiveup._base.wording import printable
from fiveup._rules.bonus import pip_points, settle, whose_pips_count
from fiveup._rules.checks.arguments import as_rules, as_seat
from fiveup._rules.checks.bounds import check_left
from fiveup._rules.checks.left import (
    as_pips,
    pips_missing,
    read_without_a_table,
    who_went_out,
)
from fiveup._rules.going_out import has_gone_out, seats_out
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._rules.parsing import Tiles
from fiveup._rules.prose.names import Names, seat_name
from fiveup._rules.scoring import count_points
from fiveup._rules.teams import seats_of, team_of
from fiveup._rules.tiles import pips_of


@published
def points_for_count(count: int, rules: Rules | None = None) -> int:
    """Return what a play scores for making this count.

    Examples:
        >>> points_for_count(15), points_for_count(14), points_for_count(0)
        (3, 0, 0)
        >>> points_for_count(15, Rules.all_fives())
        15
    """
    return count_points(whole_number(count, "count"), as_rules(rules))


@published
def points_for_pips(pips: int, rules: Rules | None = None) -> int:
    """Return what pips left in hand are worth, after any rounding.

    Examples:
        >>> [points_for_pips(pips) for pips in (2, 3, 7, 8)]
        [0, 1, 1, 2]
    """
    return pip_points(whole_number(pips, "pips"), as_rules(rules))


@published
def settle_hand(
    pips: Iterable[int | Tiles | None],
    rules: Rules | None = None,
    *,
    went_out: int | EllipsisType | None = ...,
) -> HandResult:
    """Score the end of a hand, from the tiles or the pips that each seat has left.

    No scores are known here, so no gain is dropped.

    Examples:
        >>> print(settle_hand(["", "6-4 2-1"]).explain())
        Seat 0 goes out. Seat 0 gains 3 for 13 pips (seat 1), rounded to the nearest five.
        >>> settle_hand([0, 13], went_out=0).points, settle_hand([6, 7]).points
        ((3, 0), (1, 0))

    Args:
        pips: For each seat, its tiles or its pip total. None will do for pips that count
            for nobody; a block with such pips has no winner.
        rules: By default, Five Up for as many players as there are entries.
        went_out: The seat that played its last tile; None for a block. Left out, it is the
            seat with no tiles. It is needed if two partners have none; or if no seat is given
            as having none and a total is 0, which could be the 0-0.

    Raises:
        RulesError: A tile is given twice; no hands could hold these totals; `went_out` is
            needed, or does not agree with the hands; or text such as "12" could be a tile
            or a total.
        NotationError: A tile cannot be read.
    """
    given = listed(pips, "pips", None if rules is None else as_rules(rules).players)
    return checked_result(given, rules or Rules(players=len(given)), went_out)


def checked_result(
    pips: Iterable[Any],
    rules: Rules,
    went_out: int | EllipsisType | None,
    names: Names = (),
) -> HandResult:
    """Settle a hand from what a caller gave, with all of today's checks."""
    left = [
        read_without_a_table(given, seat, printable(seat_name(seat, names)))
        for seat, given in enumerate(listed(pips, "pips", rules.players))
    ]
    if went_out is ...:
        went_out = who_went_out(left, rules, names)
    if went_out is not None:
        went_out = as_seat(went_out, rules, "went_out")
        # A partner whose pips count for nobody may be left blank.
        asked = (*seats_out(went_out, rules), *pips_to_give(went_out, rules))
        for seat in seats_of(team_of(went_out, rules), rules):
            if left[seat] == () and seat not in asked:
                left[seat] = None
    totals = [pips_of(hand) if isinstance(hand, tuple) else hand for hand in left]
    result = result_of(totals, rules, went_out, names)
    check_left(left, went_out, rules, names)
    shown = tuple(hand for hand in left if isinstance(hand, tuple))
    return attrs.evolve(result, tiles=shown) if len(shown) == len(left) else result


def result_of(
    pips: Iterable[int | None], rules: Rules, went_out: int | None, names: Names = ()
) -> HandResult:
    """Settle a hand with only the checks that every release has made, as a stored one needs."""
    given = listed(pips, "pips", rules.players)
    if went_out is not None:
        went_out = as_seat(went_out, rules, "went_out")
    needed = pips_to_give(went_out, rules)
    unknown = [seat for seat, total in enumerate(given) if total is None]
    for seat in needed:
        if seat in unknown:
            advice = ", or say who went out" if went_out is None else ""
            raise pips_missing(seat, printable(seat_name(seat, names)), advice)
    totals = tuple(
        0 if seat in unknown else as_pips(total, seat, f"seat {seat}")
        for seat, total in enumerate(given)
    )
    if went_out is not None and not has_gone_out(went_out, totals, rules):
        whose = "its" if totals[went_out] else "its partner's"
        why = f"{printable(seat_name(went_out, names))} went out, so {whose} pips must be 0"
        seats = seats_out(went_out, rules)
        raise rules_error(
            why, Reason.IMPOSSIBLE_PIPS, seats=seats, minimum=0, maximum=0
        )
    uncounted = tuple(
        seat for seat in unknown if seat not in seats_out(went_out, rules)
    )
    return settle(totals, went_out, rules, uncounted=uncounted)


def pips_to_give(went_out: int | None, rules: Rules) -> tuple[int, ...]:
    """Return the seats whose pips count, and are not known to be 0."""
    if rules.settlement == "none":  # in a block they would only name the winner
        return ()
    empty = seats_out(went_out, rules)
    return tuple(s for s in whose_pips_count(went_out, rules) if s not in empty)
