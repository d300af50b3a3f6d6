"""Derives events from a table's history, on demand."""

from __future__ import annotations

from fiveup._base.checks import whole_number
from fiveup._base.trail import Trail
from fiveup._formats.kinds import event_of
from fiveup._rules.teams import seats_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._state.moment import Moment
from fiveup.events import AnyEvent, GameEnded


def events_of(
    now: Moment,
    since: int,
    seat: int | None = None,
    received: Trail[TileSet] | None = None,
) -> tuple[AnyEvent, ...]:
    """Return the events above `since`, in time that grows only with their number."""
    since = whole_number(since, "since")
    seq = now.seq
    winner = now.standing.winner
    tiles = map(tiles_in, reversed(received) if received else ())
    events: list[AnyEvent] = []
    if winner is not None and seq > since:
        seats = seats_of(winner, now.rules)
        names = now.opening.labels.names
        events.append(GameEnded(seq, winner, seats, now.scores, names=names))
    numbers = range(seq - (winner is not None), since, -1)
    for number, after in zip(numbers, now.backwards(), strict=False):
        events.append(event_of(after, number, seat, tiles))
    return tuple(reversed(events))
