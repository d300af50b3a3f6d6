"""Which points were not called, and who may still claim them."""

from __future__ import annotations

import attrs

from fiveup._rules.count import count
from fiveup._rules.moves import Play
from fiveup._rules.muggins import claimants
from fiveup._rules.teams import team_of
from fiveup._state import advance
from fiveup._state.moment import Moment
from fiveup._state.steps import Adjustment


@attrs.frozen
class OpenClaim:
    """Points that were not called, and that can still be claimed."""

    team: int
    """The team that did not call them."""
    points: int
    """What the play would have made."""
    teams: tuple[int, ...]
    """The teams that may claim them."""


def missed_points(after: Moment) -> int:
    """Return what the latest step would have gained, if it is a play that was not called."""
    play = after.step
    if type(play) is not Play or after.gained:
        return 0
    if not (after.close or after.opening.points[count(after.ends)]):
        return 0
    return advance.moved_unseen(after.previous, play).gained


def open_claim(now: Moment) -> OpenClaim | None:
    """See `Table.open_claim`."""
    last = next(m for m in now.backwards() if type(m.step) is not Adjustment)
    if now.winner is not None or not (points := missed_points(last)):
        return None
    team = team_of(last.previous.turn, now.rules)
    return OpenClaim(team, points, claimants(team, now.rules))
