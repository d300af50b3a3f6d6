"""A claim of the points that a play did not call."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._base.errors import Reason
from fiveup._rules.checks.arguments import as_seat, as_team
from fiveup._rules.standing import Standing, after_claim
from fiveup._rules.teams import team_of
from fiveup._state.moment import Moment
from fiveup._state.refusals import cannot, check_goes_on


@attrs.frozen(repr=False, weakref_slot=False)
class Claim:
    """A team claims points that were not called; or, with None, they are waived."""

    team: int | None

    def checked(self, standing: Standing) -> Claim:
        check_goes_on(standing, "claim")
        team = None if self.team is None else as_team(self.team, standing.rules)
        if not standing.open_claim:
            why = "no points are left uncalled by the latest move"
            raise cannot("claim", Reason.NOTHING_TO_CLAIM, why)
        if team is not None and team not in standing.open_claim.teams:
            why = "a team cannot claim the points that it missed"
            raise cannot("claim", Reason.NOT_YOUR_CLAIM, why)
        return Claim(team)

    def check_asker(self, now: Moment, seat: int) -> None:
        """Refuse a seat that is not in the team that claims, or in one that could."""
        claim = now.standing.open_claim
        rules = now.rules
        allowed = claim.teams if claim and self.team is None else (self.team,)
        if team_of(as_seat(seat, rules), rules) not in allowed:
            why = "is not in the team that would take or waive the points"
            raise cannot("claim", Reason.NOT_YOUR_CLAIM, f"{now.name_of(seat)} {why}")

    def after(self, standing: Standing) -> Standing:
        return after_claim(standing, self.team)

    def corrected(self, team: Any) -> Claim:
        return Claim(team)
