"""What each seat is rewarded. The rewards of a table always add up to nothing."""

from __future__ import annotations

from collections.abc import Sequence

from fiveup._rules.options import Rules
from fiveup._rules.teams import team_of


def for_winning(winner: int | None, rules: Rules) -> list[float]:
    """Return 1 for each seat of the winning team; the others share as much in losses."""
    if winner is None:
        return [0.0] * rules.players
    loss = -1 / (rules.teams - 1)
    return [1.0 if team_of(s, rules) == winner else loss for s in range(rules.players)]


def for_points(gains: Sequence[int], rules: Rules) -> list[float]:
    """Return for each seat its team's gain, less the mean gain of the other teams."""
    total = sum(gains)
    others = rules.teams - 1
    own = (gains[team_of(seat, rules)] for seat in range(rules.players))
    return [gain - (total - gain) / others for gain in own]


def gained_most(gains: Sequence[int]) -> int | None:
    """Return the team that alone has gained the most, if there is one."""
    most = max(gains)
    return gains.index(most) if gains.count(most) == 1 else None
