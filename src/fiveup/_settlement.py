"""Who wins a hand, and what the pips left are worth."""

from __future__ import annotations

import enum
from collections.abc import Iterable

import attrs

from fiveup._checks import counted, listed, seats_named, whole
from fiveup._errors import RulesError
from fiveup._quick import quick
from fiveup._rules import (
    Rounding,
    Rules,
    Settlement,
    as_rules,
    as_seat,
    seats_of,
    team_name,
)
from fiveup._scoring import awarded, pip_points
from fiveup._tile import Tile


class Ending(enum.StrEnum):
    """How a hand ended."""

    WENT_OUT = "went_out"
    """A seat played its last tile."""
    BLOCKED = "blocked"
    """Every seat passed in a row, with nothing left to draw."""


@attrs.frozen
class BonusTerm:
    """One sum of pips that was rounded and paid."""

    team: int
    """The team whose score it changes."""
    seats: tuple[int, ...]
    """The seats whose pips were added."""
    pips: int
    """What was rounded: those pips, less the winner's own under `difference`."""
    points: int
    """What they are worth; negative under `lose_own`."""


@attrs.frozen(repr=False)
class HandResult:
    """How a hand ended and what it paid."""

    ending: Ending
    """Whether a seat went out or the hand was blocked."""
    winner: int | None
    """The team that won the hand; None for a tied block."""
    points: tuple[int, ...]
    """The hand-end points that each team was awarded, without those made in play."""
    went_out: int | None
    """The seat that went out; None for a block."""
    pips: tuple[int, ...]
    """The pips left, by seat."""
    tiles: tuple[tuple[Tile, ...], ...] | None
    """The tiles left, by seat and sorted; None if only pip totals were given."""
    rules: Rules
    """The rules that it was settled by."""

    def explain(self) -> BonusExplanation:
        """Return the working behind `points`. It prints as sentences."""
        return BonusExplanation(self, _terms(self.pips, self.winner, self.rules))

    def __repr__(self) -> str:
        return (
            f"<HandResult {self.ending}, winner={self.winner}, "
            f"points={self.points}, pips={self.pips}>"
        )


@attrs.frozen
class BonusExplanation:
    """The working behind a hand's bonus. `str()` gives it as sentences."""

    result: HandResult
    """The result that is explained."""
    terms: tuple[BonusTerm, ...]
    """The payments. They add up to the points, unless an exact finish dropped them."""

    def __str__(self) -> str:
        return " ".join(
            [self._ending(), *map(self._payment, self.terms), *self._drop()]
        )

    def _ending(self) -> str:
        result, rules = self.result, self.result.rules
        if result.went_out is not None:
            return f"Seat {result.went_out} goes out."
        totals = " against ".join(map(str, _team_pips(result.pips, rules)))
        if result.winner is None:
            return f"Blocked, with pips {totals}: a tie for fewest, so nobody wins."
        winner = team_name(result.winner, rules)
        return f"Blocked, with pips {totals}: {winner} has the fewest."

    def _payment(self, term: BonusTerm) -> str:
        rules = self.result.rules
        held = " + ".join(str(self.result.pips[seat]) for seat in term.seats)
        source = seats_named(term.seats)
        if term.seats[1:] or rules.settlement is Settlement.DIFFERENCE:
            source += f": {held}"
        if rules.settlement is Settlement.DIFFERENCE:
            source += f", less its own {_team_pips(self.result.pips, rules)[term.team]}"
        verb = "loses" if rules.settlement is Settlement.LOSE_OWN else "gains"
        way = "the nearest" if rules.rounding is Rounding.NEAREST else "the lower"
        return (
            f"{team_name(term.team, rules).capitalize()} {verb} {abs(term.points)} for "
            f"{counted(term.pips, 'pip')} ({source}), rounded to {way} five."
        )

    def _drop(self) -> list[str]:
        if sum(term.points for term in self.terms) == sum(self.result.points):
            return []
        return [f"That would pass {self.result.rules.target}, so it is dropped."]


def settle_hand(
    pips: Iterable[int], rules: Rules | None = None, *, went_out: int | None = None
) -> HandResult:
    """Settle a hand from the pips that each seat has left.

    No scores are known here, so nothing is dropped for passing an exact target.

    Examples:
        >>> print(settle_hand([0, 13], went_out=0).explain())
        Seat 0 goes out. Seat 0 gains 3 for 13 pips (seat 1), rounded to the nearest five.
        >>> settle_hand([6, 7]).points
        (1, 0)

    Args:
        pips: The pips left, by seat.
        rules: By default, Five Up for as many players as there are totals.
        went_out: The seat that played its last tile; None for a block.

    Raises:
        RulesError: The totals do not fit the rules, or the seat that went out has pips.
    """
    given = listed(pips, "pips", None if rules is None else as_rules(rules).players)
    rules = rules or Rules(players=len(given))
    totals = tuple(whole(total, "a seat's pips", 0, 168) for total in given)
    if went_out is not None:
        went_out = as_seat(went_out, rules, "went_out")
        if totals[went_out]:
            raise RulesError(f"seat {went_out} went out, so its pips must be 0")
    return settle(totals, went_out, rules)


def settle(
    pips: tuple[int, ...],
    went_out: int | None,
    rules: Rules,
    scores: tuple[int, ...] | None = None,
    tiles: tuple[tuple[Tile, ...], ...] | None = None,
) -> HandResult:
    """`settle_hand` for checked values. With scores, an exact target is kept."""
    winner: int | None
    if went_out is not None:
        ending, winner = Ending.WENT_OUT, went_out % rules.teams
    else:
        totals = _team_pips(pips, rules)
        fewest = min(totals)
        ending = Ending.BLOCKED
        winner = totals.index(fewest) if totals.count(fewest) == 1 else None
    points = [0] * rules.teams
    for term in _terms(pips, winner, rules):
        points[term.team] += term.points
    if scores and winner is not None:
        points[winner] = awarded(points[winner], scores[winner], rules)
    return _result(ending, winner, tuple(points), went_out, pips, tiles, rules)


def _terms(
    pips: tuple[int, ...], winner: int | None, rules: Rules
) -> tuple[BonusTerm, ...]:
    method, teams = rules.settlement, rules.teams
    if method == "lose_own":
        return tuple(
            _payment(team, seats_of(team, rules), pips, rules, sign=-1)
            for team in range(teams)
        )
    if winner is None:
        return ()
    opponents = tuple([seat for seat in range(rules.players) if seat % teams != winner])
    if method == "each":
        return tuple(_payment(winner, (seat,), pips, rules) for seat in opponents)
    own = _team_pips(pips, rules)[winner] if method == "difference" else 0
    return (_payment(winner, opponents, pips, rules, less=own),)


def _payment(
    team: int,
    seats: tuple[int, ...],
    pips: tuple[int, ...],
    rules: Rules,
    *,
    less: int = 0,
    sign: int = 1,
) -> BonusTerm:
    total = max(0, sum(map(pips.__getitem__, seats)) - less)
    return _term(team, seats, total, sign * pip_points(total, rules))


def _team_pips(pips: tuple[int, ...], rules: Rules) -> list[int]:
    return [sum(pips[s] for s in seats_of(team, rules)) for team in range(rules.teams)]


_result = quick(HandResult)
_term = quick(BonusTerm)
