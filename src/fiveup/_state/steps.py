"""The steps of a game. Each leads from one moment to the next, and is one event."""

from __future__ import annotations

import attrs

from fiveup._base.quick import quick
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.options import Rules


@attrs.frozen(weakref_slot=False)
class Opening:
    """The step that starts a hand."""

    rules: Rules
    hand_number: int
    seq: int
    """The number of its event."""
    leader: int
    forced_lead: bool
    points: tuple[int, ...] = attrs.field(eq=False)
    """What each count scores: kept here, as every play asks."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return (self.rules.hand_size,) * self.rules.players


@attrs.frozen(weakref_slot=False)
class Adjustment:
    """A score is changed by hand."""

    team: int
    points: int
    note: str


Step = Opening | Play | Draw | Pass | Adjustment | HandResult
"""A `HandResult` is the step of settling a hand."""

opening_of = quick(Opening)
