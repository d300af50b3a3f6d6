"""Derives events from a table's history, on demand."""

from __future__ import annotations

from collections.abc import Iterator

from fiveup._base.checks import whole_number
from fiveup._base.trail import Trail
from fiveup._formats.event_kinds import (
    Adjusted,
    AnyEvent,
    Claimed,
    Dealt,
    Drew,
    GameEnded,
    HandEnded,
    Passed,
    Played,
    Resigned,
)
from fiveup._rules.count import count
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.teams import seats_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state.calls import missed_points
from fiveup._state.moment import Moment
from fiveup._state.steps import Claim, Opening, Resignation


def events_of(
    now: Moment,
    since: int,
    seat: int | None = None,
    received: Trail[TileSet] | None = None,
) -> tuple[AnyEvent, ...]:
    """Return the events above `since`, in time that grows only with their number."""
    since, seq = whole_number(since, "since"), now.seq
    private = map(tiles_in, reversed(received) if received else ())
    events: list[AnyEvent] = []
    if now.winner is not None and seq > since:
        seats = seats_of(now.winner, now.rules)
        events.append(
            GameEnded(
                seq, now.winner, seats, now.scores, names=now.opening.labels.names
            )
        )
    numbers = range(seq - (now.winner is not None), since, -1)
    for number, state in zip(numbers, now.backwards(), strict=False):
        events.append(_event(number, state, seat, private))
    return tuple(reversed(events))


def _event(
    seq: int, state: Moment, seat: int | None, private: Iterator[tuple[Tile, ...]]
) -> AnyEvent:
    """Return the event that led to a state. `private` has the seat's tiles, newest first."""
    step, scores, names = state.step, state.scores, state.opening.labels.names
    if isinstance(step, Opening):
        tiles = None if seat is None else next(private)
        return Dealt(
            seq, step.hand_number, step.leader, step.forced_lead, scores, step.rules, seat,
            tiles, names=names, chosen_leader=step.chosen_leader, position=step.position,
            tags=dict(step.labels.tags if seq == 1 else ()),
        )  # fmt: skip
    mover = state.previous.turn
    if isinstance(step, Play):
        made, missed = count(state.ends), missed_points(state)
        return Played(
            seq, mover, step, made, state.gained, scores, uncalled=missed, names=names
        )
    if isinstance(step, Draw):
        return Drew(
            seq, mover, next(private)[0] if mover == seat else None, names=names
        )
    if isinstance(step, Pass):
        return Passed(seq, mover, names=names)
    if isinstance(step, HandResult):
        return HandEnded(seq, step, scores, names=names)
    if isinstance(step, Claim):
        return Claimed(seq, step.team, state.gained, scores, names=names)
    if isinstance(step, Resignation):
        return Resigned(seq, step.seat, step.note, names=names)
    return Adjusted(seq, step.team, step.points, step.note, scores, names=names)
