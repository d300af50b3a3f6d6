"""A change to a score that the rules do not make, such as a penalty."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import Reason, rules_error
from fiveup._rules.checks.arguments import as_team
from fiveup._rules.scoring import passes_exact_target
from fiveup._rules.standing import Standing, after_adjustment
from fiveup._state.refusals import cannot, check_goes_on

MOST_POINTS = 10_000
# Keeps the work for each step of a save bounded, so that loading stays linear.
MOST_IN_A_HAND = 100


@attrs.frozen(repr=False, weakref_slot=False)
class Adjustment:
    """A score is changed by hand."""

    team: int
    points: int
    note: str

    def checked(self, standing: Standing) -> Adjustment:
        if (
            standing.winner is not None
            and max(standing.scores) >= standing.rules.target
        ):
            why = (
                "the game is over; to pay for the end of a hand, adjust before the move or "
                "the pips that end it; if that entry is already made, undo it and enter it again"
            )
            raise cannot("adjust", Reason.GAME_OVER, why)
        check_goes_on(standing, "adjust")
        rules = standing.rules
        team = as_team(self.team, rules)
        points = whole_number(self.points, "points", -MOST_POINTS, MOST_POINTS)
        if passes_exact_target(points, standing.scores[team], rules):
            why = f"{points} would pass the exact target, {rules.target}"
            room = rules.target - standing.scores[team]
            raise rules_error(
                why, Reason.OUT_OF_RANGE, minimum=-MOST_POINTS, maximum=room
            )
        if standing.adjustments >= MOST_IN_A_HAND:
            why = f"a hand takes at most {MOST_IN_A_HAND} adjustments"
            raise rules_error(
                why, Reason.TOO_MANY_ADJUSTMENTS, minimum=0, maximum=MOST_IN_A_HAND
            )
        return Adjustment(team, points, instance(self.note, str, "the note"))

    def after(self, standing: Standing) -> Standing:
        return after_adjustment(standing, self.team, self.points)

    def corrected(self, points: Any) -> Adjustment | None:
        return None if points is None else attrs.evolve(self, points=points)
