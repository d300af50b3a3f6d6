"""Changes one earlier step of a table, and takes the later ones again."""

from __future__ import annotations

import contextlib
from typing import Any, NamedTuple

import attrs

from fiveup._base.checks import flag, whole_number
from fiveup._base.errors import (
    FiveUpError,
    NotationError,
    Reason,
    reworded,
    rules_error,
    unreadable,
)
from fiveup._base.notation import check_no_count, read_moves
from fiveup._base.wording import quoted
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.parsing import Request, as_request, request_of
from fiveup._rules.tiles import Tile
from fiveup._state.labels import as_note
from fiveup._state.moment import Moment
from fiveup._state.scorekeeping import leftovers
from fiveup._state.steps import Step, take
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.deal import Deal, due_to_lead, first_hand
from fiveup._state.steps.move import Uncalled
from fiveup._state.steps.resignation import Resignation
from fiveup._state.steps.settling import Settling, pips_needed, settled_as_entered

# For each argument of `Table.correct` beside the entry: the steps that take it, and what
# a refusal calls them.
_TAKEN_BY: dict[str, tuple[tuple[type, ...], str]] = {
    "called": ((Play, Draw, Pass, Uncalled), "a play"),
    "missed_draws": ((Settling,), "the end of a hand"),
    "team": ((Adjustment,), "an adjustment"),
    "note": ((Adjustment, Resignation), "an adjustment or a resignation"),
}


class Changes(NamedTuple):
    """The arguments of `Table.correct`."""

    entry: Any
    called: bool | None
    missed_draws: bool
    team: int | None
    note: str | None


def corrected(now: Moment, seq: int, changes: Changes) -> Moment:
    """See `Table.correct`."""
    moments = now.from_the_start()
    seq = whole_number(seq, "the number of the event to correct", 1, len(moments))
    wrong = moments[seq - 1]
    renamed: dict[Tile, Tile] = {}
    if type(wrong.step) is Settling:
        # Read once, as it may be an iterator.
        left = leftovers.read(
            wrong.previous,
            changes.entry,
            pips_needed(wrong.previous),
            missed_draws=changes.missed_draws or wrong.step.missed_draws,
        )
        changes = changes._replace(entry=left)
    steps = _in_place_of(wrong.step, changes)
    if wrong.before is None:
        right = _started_by(changes.entry, wrong)
    else:
        # An entry that is given again as it was is spared any newer check.
        with contextlib.suppress(FiveUpError):
            if [take(wrong.before, s).step for s in steps] == [wrong.step]:
                return now
        right = wrong.before
        laid = []
        for step in steps:
            right = _entered(right, step)
            laid += [right.move.tile] if type(right.move) is Play else []
        if type(wrong.move) is Play and laid and wrong.move.tile not in laid:
            renamed[wrong.move.tile] = laid[-1]
    for number, old in enumerate(moments[seq:], seq + 1):
        if type(old.step) is Deal:
            renamed = {}
        try:
            for step in _again(old, right, renamed):
                right = _entered(right, step)
        except FiveUpError as error:
            why = f"event {number} would no longer fit, so nothing is changed: {error}"
            error.seq = number
            raise reworded(error, why) from None
    return right


def _started_by(leader: int, first: Moment) -> Moment:
    opening = first.opening
    if opening.position and leader != first.turn:
        raise rules_error(
            "a game that was set up from a position keeps its start", Reason.WRONG_KIND
        )
    named = not opening.forced_lead
    position = opening.position
    return first_hand(
        first.rules,
        opening.labels,
        first.scores,
        leader,
        named=named,
        position=position,
    )


def _in_place_of(step: Step, changes: Changes) -> list[Step | Request]:
    entry = changes.entry
    also = _other_changes(changes)
    for name in also:
        kinds, in_words = _TAKEN_BY[name]
        if type(step) not in kinds:
            why = f"this entry takes no {name}=, which is only for {in_words}"
            raise rules_error(why, Reason.WRONG_KIND)
        if entry is None:
            raise rules_error(
                f"None takes the entry out; to use {name}=, give the entry again",
                Reason.WRONG_KIND,
            )
    if isinstance(step, Play | Draw | Pass | Uncalled):
        moves = [] if entry is None else _moves_in(entry)
        if "called" in also and not any(type(m.move) is Play for m in moves):
            raise rules_error("only a play takes called=", Reason.WRONG_KIND)
        called = also.get("called", type(step) is not Uncalled)
        return [move if called else Uncalled(move) for move in moves]
    right = step.corrected(entry)
    return [attrs.evolve(right, **also)] if right else []


def _other_changes(changes: Changes) -> dict[str, Any]:
    """Return the arguments beside the entry that were given."""
    also: dict[str, Any] = {}
    if changes.called is not None:
        also["called"] = flag(changes.called, "called")
    if changes.missed_draws:
        also["missed_draws"] = True
    if changes.team is not None:
        also["team"] = changes.team
    if changes.note is not None:
        also["note"] = as_note(changes.note)
    return also


def _moves_in(entry: Any) -> list[Request]:
    if not isinstance(entry, str):
        return [as_request(entry)]
    with contextlib.suppress(NotationError):  # one move may be typed more loosely
        return [as_request(entry)]
    if moves := list(map(request_of, read_moves(entry))):
        check_no_count(entry)
        return moves
    why = f"{quoted(entry)} has no move; to take the entry out, give None"
    raise unreadable(why, Reason.NOT_ONE_MOVE, entry)


def _entered(now: Moment, step: Step | Request) -> Moment:
    # What is left at the end of a hand is checked afresh, against the new layout.
    return settled_as_entered(now, step) if type(step) is Settling else take(now, step)


def _again(old: Moment, now: Moment, renamed: dict[Tile, Tile]) -> list[Step]:
    """Return what stands for the step that led to `old`, from another moment."""
    step = old.step
    move = old.move
    claim = now.standing.open_claim
    if type(move) is Play and move.on in renamed:
        move = Play(move.tile, renamed[move.on])
        return [Uncalled(move) if type(step) is Uncalled else move]
    if type(step) is Claim and not (claim and step.team in (None, *claim.teams)):
        return []
    if type(step) is Settling and claim and not now.standing.in_play:
        return [Claim(None), step]
    # If the rules named this leader, they name it again from the corrected hand.
    if type(step) is Deal and step.leader == due_to_lead(old.previous):
        due = due_to_lead(now)
        if due is not None and due != step.leader:
            why = f"{now.name_of(due)} would lead, not {now.name_of(step.leader)}"
            advice = "if so, correct that event first"
            raise rules_error(f"{why}; {advice}", Reason.WRONG_SEAT, seats=(due,))
    return [step]
