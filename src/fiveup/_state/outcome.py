"""How a game ended."""

from __future__ import annotations

import attrs

from fiveup._rules.standing import Standing
from fiveup._state.steps.resignation import Resignation


@attrs.frozen
class Outcome:
    """How a game ended: a team reached the target, or a seat resigned."""

    winner: int
    """The team that won."""
    resigned: int | None
    """The seat that resigned; None if the game was played to its end."""
    note: str
    """Why it resigned, as that was given; otherwise empty."""


def outcome_after(last_step: object, standing: Standing) -> Outcome | None:
    """Return the outcome of a game or a sheet. No step can follow a resignation."""
    if standing.winner is None:
        return None
    if isinstance(last_step, Resignation):
        return Outcome(standing.winner, last_step.seat, last_step.note)
    return Outcome(standing.winner, None, "")
