"""The small values that a table's states are made of."""

from __future__ import annotations

import attrs

from fiveup._moves import Move
from fiveup._quick import quick
from fiveup._settlement import HandResult


@attrs.frozen
class Preview:
    """What a move would make, before any hand-end bonus."""

    count: int
    """The count after it."""
    points: int
    """The points that it would be awarded."""


@attrs.frozen
class Adjustment:
    """The step of changing a score by hand."""

    team: int
    points: int
    note: str


@attrs.frozen(weakref_slot=False)
class Stage:
    """The facts about a hand that most moves leave alone, shared between states."""

    number: int
    leader: int
    forced_lead: bool
    first_seq: int
    ended: bool
    result: HandResult | None
    winner: int | None

    def closed(self, result: HandResult | None, winner: int | None) -> Stage:
        """Return this stage with no more moves to make."""
        return stage_of(
            self.number,
            self.leader,
            self.forced_lead,
            self.first_seq,
            True,
            result,
            winner,
        )


Step = Move | Adjustment | HandResult | None
"""What led to a state: a move, an adjustment, a settlement, or None for the deal."""


stage_of = quick(Stage)
