"""The deal, which starts a hand. Which tiles each seat is given is not public."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.errors import Reason, RecordError
from fiveup._base.quick import quick
from fiveup._rules.checks.arguments import as_scores, as_seat
from fiveup._rules.deal import undealt
from fiveup._rules.lead import is_forced, later_leader
from fiveup._rules.options import Rules
from fiveup._rules.standing import Standing, at_the_deal
from fiveup._rules.tiles import TILES
from fiveup._state.labels import Labels
from fiveup._state.moment import Moment, Opening, moment_at, opening_of
from fiveup._state.previews import previews_by_count
from fiveup._state.refusals import cannot, check_goes_on, why_not_in_play

if TYPE_CHECKING:
    from fiveup._state.positions import Position

NEXT_HAND = "start the next hand"


@attrs.frozen(repr=False, weakref_slot=False)
class Deal:
    """A hand is dealt. A table takes any seat as its leader."""

    leader: int
    chosen: bool = False
    """Whether a `Game` was told who leads, and the rules would have had it otherwise."""

    def checked(self, now: Moment) -> Deal:
        due = due_to_lead(now)
        leader = as_seat(self.leader, now.rules, "leader")
        matters = is_forced(now.rules, named=False) if due is None else due != leader
        return Deal(leader, self.chosen and matters)

    def after(self, now: Moment) -> Moment:
        last = now.opening
        named = self.chosen or due_to_lead(now) is not None
        opening = opening_of(
            last.rules,
            last.labels,
            hand_number=last.hand_number + 1,
            seq=now.seq + 1,
            leader=self.leader,
            forced_lead=is_forced(last.rules, named=named),
            position=None,
            previews=last.previews,
        )
        return _dealt(self, opening, now.scores, now)

    def corrected(self, leader: Any) -> Deal:
        return attrs.evolve(self, leader=leader)


_deal = quick(Deal)


def check_can_deal(standing: Standing) -> None:
    """Refuse to start the next hand, unless this one is paid and the game goes on."""
    check_goes_on(standing, NEXT_HAND)
    if standing.in_play:
        raise cannot(NEXT_HAND, Reason.HAND_NOT_OVER, "this one is still being played")
    if standing.open_claim:
        raise cannot(NEXT_HAND, *why_not_in_play(standing))
    if not standing.result:
        raise cannot(NEXT_HAND, Reason.NOT_SETTLED, "this one must be settled first")


def due_to_lead(now: Moment) -> int | None:
    """Return who leads the next hand; None if it goes as for the first.

    Raises as `check_can_deal`.
    """
    check_can_deal(now.standing)
    assert now.standing.result
    return later_leader(now.opening.leader, now.standing.result, now.rules)


def dealt_by_the_rules(now: Moment, deal: Deal) -> Moment:
    """Return the moment after a record's deal, which a `Game` must have been able to make."""
    after = deal.checked(now).after(now)
    if not deal.chosen:
        check_leader(after.turn, due_to_lead(now))
    return after


def check_leader(leader: int, due: int | None) -> None:
    """Refuse a record's leader if the rules name another."""
    if due is not None and leader != due:
        raise RecordError(f"seat {due} leads this hand, not seat {leader}")


def first_hand(
    rules: Rules,
    labels: Labels,
    scores: Iterable[int] | None,
    leader: int,
    *,
    named: bool,
    position: Position | None = None,
) -> Moment:
    """Return the first moment of a game. A leader that was `named` may lead any tile.

    With a position, `leader` is the seat to move, and the position says if another led.
    """
    seat = as_seat(leader, rules, "leader")
    opening = opening_of(
        rules,
        labels,
        hand_number=1,
        seq=1,
        leader=seat if position is None or position.leader is None else position.leader,
        forced_lead=is_forced(rules, named=named or position is not None),
        position=position,
        previews=previews_by_count(rules),
    )
    now = _dealt(_deal(seat, False), opening, as_scores(scores, rules), None)
    if position is None:
        return now
    return attrs.evolve(
        now,
        ends=position.layout.ends,
        spinners=position.layout.spinners,
        boneyard_size=len(TILES)
        - sum(position.hand_sizes)
        - len(position.layout.moves),
        draws=position.draws,
        passes=position.passes,
    )


def _dealt(
    step: Deal, opening: Opening, scores: tuple[int, ...], before: Moment | None
) -> Moment:
    return moment_at(
        opening=opening,
        standing=at_the_deal(scores, opening.rules),
        ends=(),
        spinners=(),
        turn=step.leader,
        boneyard_size=undealt(opening.rules),
        draws=0,
        passes=0,
        step=step,
        steps=0,
        before=before,
    )
