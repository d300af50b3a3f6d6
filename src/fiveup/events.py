"""What has happened in a game, as typed and ordered values.

Take them from `game.events`, `view.events` or `table.events`. `str(event)` is a sentence.

Examples:
    >>> from fiveup import Table
    >>> for event in Table.new().apply("6-4").apply("draw").events():
    ...     print(event.seq, event)
    1 Hand 1 is dealt, and seat 0 leads.
    2 Seat 0 plays 6-4 for a count of 10, and scores 2 (scores 2, 0).
    3 Seat 1 draws.
"""

from fiveup._base.public_names import publish as _publish
from fiveup._formats.event_kinds import (
    Adjusted,
    AnyEvent,
    Claimed,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
    Resigned,
)
from fiveup._state.positions import Position

__all__ = [
    "Adjusted",
    "AnyEvent",
    "Claimed",
    "Dealt",
    "Drew",
    "Event",
    "GameEnded",
    "HandEnded",
    "Passed",
    "Played",
    "Position",
    "Resigned",
]

_publish(globals())
