"""Changes one earlier step of a table, and takes the later ones again."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._base.checks import flag, whole_number
from fiveup._base.errors import FiveUpError, IllegalMoveError, RulesError
from fiveup._base.notation import read_moves
from fiveup._rules.checks.tiles_and_moves import Request, as_request, request_of
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.tiles import Tile
from fiveup._state.moment import Moment
from fiveup._state.steps import Step, take
from fiveup._state.steps.deal import Deal, due_to_lead, first_hand
from fiveup._state.steps.move import Uncalled
from fiveup._state.steps.settling import Settling


def corrected(
    now: Moment, seq: int, entry: Any, called: bool | None, missed_draws: bool
) -> Moment:
    """See `Table.correct`."""
    moments = now.from_the_start()
    seq = whole_number(seq, "the number of the event to correct", 1, len(moments))
    wrong = moments[seq - 1]
    if wrong.before is None:
        right = _started_by(entry, wrong)
    else:
        right = wrong.before
        for step in _in_place_of(wrong.step, entry, called, missed_draws):
            right = take(right, step)
    renamed = {}
    if (
        type(wrong.move) is Play
        and type(right.move) is Play
        and right is not wrong.before
    ):
        renamed[wrong.move.tile] = right.move.tile
    for number, old in enumerate(moments[seq:], seq + 1):
        if type(old.step) is Deal:
            renamed = {}
        try:
            # What is left at the end of a hand is checked afresh, against the new layout.
            step = _again(old, right, renamed)
            right = take(right, step, new=type(step) is Settling)
        except FiveUpError as error:
            why = f"event {number} would no longer fit, so nothing is changed: {error}"
            if isinstance(error, IllegalMoveError):
                raise IllegalMoveError(why, error.reason, error.move) from None
            raise RulesError(why) from None
    return right


def _started_by(leader: int, first: Moment) -> Moment:
    opening = first.opening
    if opening.position:
        raise RulesError("a game that was set up from a position keeps its start")
    named = not opening.forced_lead
    return first_hand(first.rules, opening.labels, first.scores, leader, named=named)


def _in_place_of(
    step: Step, entry: Any, called: bool | None, missed_draws: bool
) -> list[Step | Request]:
    if isinstance(step, Play | Draw | Pass | Uncalled):
        called = (
            type(step) is not Uncalled if called is None else flag(called, "called")
        )
        if isinstance(entry, str):
            moves = list(map(request_of, read_moves(entry)))
        else:
            moves = [] if entry is None else [as_request(entry)]
        return [move if called else Uncalled(move) for move in moves]
    if missed_draws and isinstance(step, Settling):
        step = attrs.evolve(step, missed_draws=True)
    right = step.corrected(entry)
    return [right] if right else []


def _again(old: Moment, now: Moment, renamed: dict[Tile, Tile]) -> Step:
    """Return the step that led to `old`, to be taken from another moment."""
    step, move = old.step, old.move
    if type(move) is Play and move.on in renamed:
        move = Play(move.tile, renamed[move.on])
        return Uncalled(move) if type(step) is Uncalled else move
    # If the rules named this leader, they name it again from the corrected hand.
    if type(step) is Deal and step.leader == due_to_lead(old.previous):
        due = due_to_lead(now)
        if due is not None and due != step.leader:
            raise RulesError(
                f"{now.name_of(due)} would lead, not {now.name_of(step.leader)}"
            )
    return step
