"""The end of a hand, explained."""

from __future__ import annotations

import attrs

from fiveup._base.wording import counted, seats_named
from fiveup._rules.bonus import payments
from fiveup._rules.choices import Rounding, Settlement
from fiveup._rules.hand_result import BonusTerm, HandResult
from fiveup._rules.prose.names import team_name
from fiveup._rules.teams import team_pips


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
        totals = " against ".join(map(str, team_pips(result.pips, rules)))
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
            source += f", less its own {team_pips(self.result.pips, rules)[term.team]}"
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


def explain(result: HandResult) -> BonusExplanation:
    """See `HandResult.explain`."""
    return BonusExplanation(result, payments(result.pips, result.winner, result.rules))
