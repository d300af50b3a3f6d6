"""What a count or the pips left are worth: the functions to call, with no game in hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType

from fiveup._base.checks import integer, listed, whole_number
from fiveup._base.errors import Reason, RulesError, detailed, rules_error
from fiveup._base.public_names import published
from fiveup._base.wording import printable
from fiveup._rules.bonus import pip_points, settle, whose_pips_count
from fiveup._rules.checks.arguments import as_rules, as_seat
from fiveup._rules.checks.bounds import check_pips
from fiveup._rules.going_out import has_gone_out, seats_out
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import Names, seat_name
from fiveup._rules.scoring import count_points
from fiveup._rules.tiles import ALL_PIPS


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
    pips: Iterable[int | None],
    rules: Rules | None = None,
    *,
    went_out: int | EllipsisType | None = ...,
) -> HandResult:
    """Settle a hand from the pips that each seat has left.

    No scores are known here, so no gain is dropped.

    Examples:
        >>> print(settle_hand([0, 13], went_out=0).explain())
        Seat 0 goes out. Seat 0 gains 3 for 13 pips (seat 1), rounded to the nearest five.
        >>> settle_hand([6, 7]).points
        (1, 0)

    Args:
        pips: The pips left, by seat. None will do for pips that count for nobody. A
            block with such pips has no winner.
        rules: By default, Five Up for as many players as there are totals.
        went_out: The seat that played its last tile; None for a block. It may be left out
            for a block in which every seat has pips.

    Raises:
        RulesError: No hands could hold these totals; the seat that went out has pips; or
            a seat has none, and `went_out` is left out.
    """
    given = listed(pips, "pips", None if rules is None else as_rules(rules).players)
    rules = rules or Rules(players=len(given))
    result = result_of(given, rules, who_went_out(given, went_out))
    check_pips(result, ())
    return result


def who_went_out(
    pips: Sequence[int | None], went_out: int | EllipsisType | None, names: Names = ()
) -> int | None:
    """Return what a caller gave as `went_out`. Left out, it is a block only if it must be."""
    if went_out is not ...:
        return went_out
    if seats := tuple(seat for seat, total in enumerate(pips) if integer(total) == 0):
        why = (
            f"{printable(seat_name(seats[0], names))} has no pips, so say how the hand "
            f"ended: went_out={seats[0]} if that seat went out, or went_out=None for a block"
        )
        raise rules_error(why, Reason.AMBIGUOUS, seats=seats)
    return None


def result_of(
    pips: Iterable[int | None], rules: Rules, went_out: int | None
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
            raise pips_missing(seat, f"seat {seat}", advice)
    totals = tuple(
        0 if seat in unknown else as_pips(total, seat, f"seat {seat}'s pips")
        for seat, total in enumerate(given)
    )
    if went_out is not None and not has_gone_out(went_out, totals, rules):
        whose = "its" if totals[went_out] else "its partner's"
        why = f"seat {went_out} went out, so {whose} pips must be 0"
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


def as_pips(total: object, seat: int, name: str, most: int = ALL_PIPS) -> int:
    """Return the pips that a caller gave for a seat."""
    try:
        return whole_number(total, name, 0, most)
    except RulesError as error:
        raise detailed(error, error.reason, seats=(seat,), maximum=ALL_PIPS) from None


def pips_missing(seat: int, who: str, advice: str = "") -> RulesError:
    """Return the error for a seat whose pips count, and were given as None."""
    why = f"{who}'s pips count, so give them{advice}"
    return rules_error(
        why, Reason.PIPS_NEEDED, seats=(seat,), minimum=0, maximum=ALL_PIPS
    )
