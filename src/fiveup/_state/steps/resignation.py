"""Giving up the game."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._base.checks import instance
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.standing import Standing, won_by
from fiveup._rules.winning import winner_by_resignation
from fiveup._state.refusals import check_goes_on


@attrs.frozen(repr=False, weakref_slot=False)
class Resignation:
    """A seat gives up the game."""

    seat: int
    note: str

    def checked(self, standing: Standing) -> Resignation:
        check_goes_on(standing, "resign")
        seat = as_seat(self.seat, standing.rules)
        return Resignation(seat, instance(self.note, str, "the note"))

    def after(self, standing: Standing) -> Standing:
        winner = winner_by_resignation(self.seat, standing.scores, standing.rules)
        return won_by(standing, winner)

    def corrected(self, seat: Any) -> Resignation | None:
        return None if seat is None else attrs.evolve(self, seat=seat)
