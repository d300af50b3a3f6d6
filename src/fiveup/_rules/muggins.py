"""Calling your points, and "muggins!" for a player who does not."""

from __future__ import annotations

import attrs

from fiveup._rules.options import Rules


@attrs.frozen
class OpenClaim:
    """Points that were not called, and that can still be claimed."""

    team: int
    """The team that did not call them."""
    points: int
    """What the play would have made."""
    teams: tuple[int, ...]
    """The teams that may claim them."""


def not_called(team: int, gain: int, rules: Rules) -> OpenClaim | None:
    """A play that is not called gains nothing, and any other team may claim its points.

    A play that would have gained nothing is an ordinary play, called or not.
    """
    others = tuple(other for other in range(rules.teams) if other != team)
    return OpenClaim(team, gain, others) if gain else None


def holds_up_settling(claim: OpenClaim | None, team_out: int | None) -> bool:
    """If the play that went out was not called, the hand waits for a claim or a waiver."""
    return claim is not None and claim.team == team_out
