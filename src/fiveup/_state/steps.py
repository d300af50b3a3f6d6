"""The steps of a game. Each leads from one moment to the next, and is one event."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import attrs

from fiveup._base.quick import quick
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.options import Rules
from fiveup._state.labels import Labels

if TYPE_CHECKING:
    from fiveup._state.positions import Position


@attrs.frozen(repr=False, weakref_slot=False)
class Opening:
    """The step that starts a hand."""

    rules: Rules
    labels: Labels
    hand_number: int
    seq: int
    """The number of its event."""
    leader: int
    forced_lead: bool
    chosen_leader: bool
    """Whether a `Game` was told who leads, and the rules would have had it otherwise."""
    position: Position | None
    """Where a first hand was set up, not dealt."""
    points: tuple[int, ...] = attrs.field(eq=False)
    """What each count scores: kept here, as every play asks."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        if self.position:
            return self.position.hand_sizes
        return (self.rules.hand_size,) * self.rules.players

    @property
    def plays(self) -> tuple[Play, ...]:
        """The plays that were already on the table."""
        return self.position.layout.moves if self.position else ()


class Adjustment(NamedTuple):
    """A score is changed by hand."""

    team: int
    points: int
    note: str


class Claim(NamedTuple):
    """A team claims points that were not called; or, with None, they are waived."""

    team: int | None


class Resignation(NamedTuple):
    """A seat gives up the game."""

    seat: int
    note: str


Step = Opening | Play | Draw | Pass | Adjustment | Claim | Resignation | HandResult
"""A `HandResult` is the step of settling a hand."""

opening_of = quick(Opening)
