"""Calling your points, and "muggins!" for a player who does not."""

from __future__ import annotations

from fiveup._rules.options import Rules


def claimants(team: int, rules: Rules) -> tuple[int, ...]:
    """A play that is not called gains nothing, and any other team may claim its points.

    The claim is open until the next move, and is a gain of that team's own. If the play
    went out, the hand is not settled until the claim is made or waived.
    """
    return tuple(other for other in range(rules.teams) if other != team)
