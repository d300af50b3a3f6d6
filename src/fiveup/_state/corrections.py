"""Changes one earlier entry of a table, and enters the later ones again."""

from __future__ import annotations

from typing import Any

from fiveup._base.checks import flag, whole_number
from fiveup._base.errors import FiveUpError, IllegalMoveError, RulesError
from fiveup._base.notation import read_moves
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.checks.tiles_and_moves import request_of
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Play
from fiveup._rules.tiles import Tile
from fiveup._state import advance, openings
from fiveup._state.calls import missed_points
from fiveup._state.leftovers import left_in, settled_by
from fiveup._state.moment import Moment
from fiveup._state.refusals import (
    check_can_deal,
    checked_adjustment,
    checked_claim,
    checked_move,
    checked_resignation,
)
from fiveup._state.steps import Adjustment, Claim, Opening, Resignation


def corrected(
    now: Moment, seq: int, entry: Any, called: bool | None, missed_draws: bool
) -> Moment:
    """See `Table.correct`."""
    moments = list(now.backwards())[::-1]
    seq = whole_number(seq, "the number of the event to correct", 1, len(moments))
    wrong = moments[seq - 1]
    right = _replaced(wrong, entry, called, missed_draws)
    renamed = {}
    if (
        type(wrong.step) is Play
        and type(right.step) is Play
        and right is not wrong.before
    ):
        renamed[wrong.step.tile] = right.step.tile
    for number, old in enumerate(moments[seq:], seq + 1):
        if type(old.step) is Opening:
            renamed = {}
        try:
            right = _again(right, old, renamed)
        except FiveUpError as error:
            why = f"event {number} would no longer fit, so nothing is changed: {error}"
            if isinstance(error, IllegalMoveError):
                raise IllegalMoveError(why, error.reason, error.move) from None
            raise RulesError(why) from None
    return right


def _replaced(
    wrong: Moment, entry: Any, called: bool | None, missed_draws: bool
) -> Moment:
    step = wrong.step
    if isinstance(step, Opening):
        leader = as_seat(entry, step.rules, "the leader")
        if wrong.before:
            return openings.next_hand(wrong.before, leader, chosen=step.chosen_leader)
        if step.position:
            raise RulesError("a game that was set up from a position keeps its start")
        return openings.first_hand(
            step.rules, leader, wrong.scores, step.labels, forced_lead=step.forced_lead
        )
    now = wrong.previous
    if isinstance(step, HandResult):
        return settled_by(now, entry, missed_draws=missed_draws or step.missed_draws)
    if isinstance(step, Claim):
        return advance.claimed(now, checked_claim(now, entry))
    if entry is None:
        return now
    if isinstance(step, Adjustment):
        return advance.adjusted(
            now, checked_adjustment(now, step.team, entry, step.note)
        )
    if isinstance(step, Resignation):
        return advance.resigned(now, checked_resignation(now, entry, step.note))
    called = not missed_points(wrong) if called is None else flag(called, "called")
    requests = map(request_of, read_moves(entry)) if isinstance(entry, str) else [entry]
    for request in requests:
        now = advance.moved_unseen(now, checked_move(now, request, None), called)
    return now


def _again(now: Moment, old: Moment, renamed: dict[Tile, Tile]) -> Moment:
    """Take the step that led to `old`, from another moment."""
    step = old.step
    if isinstance(step, Opening):
        check_can_deal(now)
        # If the rules named this leader, they name it again from the corrected hand.
        named = step.leader == openings.due_to_lead(old.previous)
        due = openings.due_to_lead(now) if named else None
        if due is not None and due != step.leader:
            raise RulesError(
                f"{now.name_of(due)} would lead, not {now.name_of(step.leader)}"
            )
        return openings.next_hand(now, step.leader, chosen=step.chosen_leader)
    if isinstance(step, HandResult):
        return settled_by(now, left_in(step), missed_draws=step.missed_draws)
    if isinstance(step, Claim):
        return advance.claimed(now, checked_claim(now, *step))
    if isinstance(step, Adjustment):
        return advance.adjusted(now, checked_adjustment(now, *step))
    if isinstance(step, Resignation):
        return advance.resigned(now, checked_resignation(now, *step))
    if isinstance(step, Play) and step.on:
        step = Play(step.tile, renamed.get(step.on, step.on))
    return advance.moved_unseen(
        now, checked_move(now, step, None), not missed_points(old)
    )
