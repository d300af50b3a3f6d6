"""Derives events from a table's history, on demand."""

from __future__ import annotations

from collections.abc import Iterator

from fiveup._base.checks import whole
from fiveup._base.trail import Trail
from fiveup._formats.event_kinds import (
    Adjusted,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
)
from fiveup._rules.count import count
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.teams import seats_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state.moment import Moment
from fiveup._state.steps import Opening


def events_of(
    now: Moment,
    since: int,
    seat: int | None = None,
    received: Trail[TileSet] | None = None,
) -> tuple[Event, ...]:
    """Return the events above `since`, in time that grows only with their number."""
    since, seq = whole(since, "since"), now.seq
    private = map(tiles_in, reversed(received) if received else ())
    events: list[Event] = []
    if now.winner is not None and seq > since:
        seats = seats_of(now.winner, now.rules)
        events.append(GameEnded(seq, now.winner, seats, now.scores))
    numbers = range(seq - (now.winner is not None), since, -1)
    for number, state in zip(numbers, now.backwards(), strict=False):
        events.append(_event(number, state, seat, private))
    return tuple(reversed(events))


def _event(
    seq: int, state: Moment, seat: int | None, private: Iterator[tuple[Tile, ...]]
) -> Event:
    """Return the event that led to a state. `private` has the seat's tiles, newest first."""
    step, scores = state.step, state.scores
    if isinstance(step, Opening):
        tiles = None if seat is None else next(private)
        return Dealt(
            seq,
            step.hand_number,
            step.leader,
            step.forced_lead,
            scores,
            state.rules,
            seat,
            tiles,
        )
    before = state.previous
    if isinstance(step, Play):
        return Played(seq, before.turn, step, count(state.ends), state.gained, scores)
    if isinstance(step, Draw):
        return Drew(seq, before.turn, next(private)[0] if before.turn == seat else None)
    if isinstance(step, Pass):
        return Passed(seq, before.turn)
    if isinstance(step, HandResult):
        return HandEnded(seq, step, scores)
    return Adjusted(seq, step.team, step.points, step.note, scores)
