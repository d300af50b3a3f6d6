"""Derives events from a table's history, on demand."""

from __future__ import annotations

from collections.abc import Iterator

from fiveup._checks import whole
from fiveup._moves import Draw, Pass, Play
from fiveup._rules import seats_of
from fiveup._settlement import HandResult
from fiveup._table import Table
from fiveup._tile import Tile, tiles_in
from fiveup._trail import Trail
from fiveup.events import (
    Adjusted,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
)


def events_of(
    table: Table,
    since: int,
    seat: int | None = None,
    received: Trail[int] | None = None,
) -> tuple[Event, ...]:
    """Return the events above `since`, in time that grows only with their number."""
    since, seq = whole(since, "since"), table.seq
    private = map(tiles_in, reversed(received) if received else ())
    events: list[Event] = []
    if table.winner is not None and seq > since:
        seats = seats_of(table.winner, table.rules)
        events.append(GameEnded(seq, table.winner, seats, table.scores))
    numbers = range(seq - table.is_over, since, -1)
    for number, state in zip(numbers, table._backwards(), strict=False):
        events.append(_event(number, state, seat, private))
    return tuple(reversed(events))


def _event(
    seq: int, state: Table, seat: int | None, private: Iterator[tuple[Tile, ...]]
) -> Event:
    """Return the event that led to a state. `private` has the seat's tiles, newest first."""
    step, stage, scores = state._step, state._stage, state.scores
    if step is None:
        tiles = None if seat is None else next(private)
        return Dealt(
            seq,
            stage.number,
            stage.leader,
            stage.forced_lead,
            scores,
            state.rules,
            seat,
            tiles,
        )
    before = state.undo()
    if isinstance(step, Play):
        return Played(
            seq, before.turn, step, state.layout.count, state._gained(), scores
        )
    if isinstance(step, Draw):
        return Drew(seq, before.turn, next(private)[0] if before.turn == seat else None)
    if isinstance(step, Pass):
        return Passed(seq, before.turn)
    if isinstance(step, HandResult):
        return HandEnded(seq, step, scores)
    return Adjusted(seq, step.team, step.points, step.note, scores)
