"""The kinds of event, which `fiveup.events` exports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from fiveup._base.wording import printable, seats_named, spelled
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Play
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile


@attrs.frozen
class Event:
    """The base of every event."""

    seq: int
    """Its number: 1 for the first deal, then one more for each event of the game."""

    def to_dict(self) -> dict[str, Any]:
        """Return the event as plain data, with its kind under `type`."""
        from fiveup._formats.event_json import event_record

        return event_record(self)

    def to_json(self) -> str:
        """Return the event as one line of JSON."""
        import json

        return json.dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read what `to_dict` gave. On `Event` itself, it reads any kind.

        Raises:
            RecordError: It is damaged, of another kind or of a later version.
        """
        from fiveup._formats.event_json import read_event

        event: Self = read_event(data, cls)
        return event

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read what `to_json` gave. Raises as `from_dict`."""
        from fiveup._formats.json_text import loads

        return cls.from_dict(loads(text))


@attrs.frozen
class Dealt(Event):
    """A hand was dealt."""

    hand_number: int
    """Which hand, from 1."""
    leader: int
    """The seat that leads."""
    forced_lead: bool
    """Whether it must lead the highest double, or else the heaviest tile."""
    scores: tuple[int, ...]
    """The scores, by team."""
    rules: Rules
    """The rules of the game."""
    seat: int | None
    """The seat that is told; None for a spectator."""
    tiles: tuple[Tile, ...] | None
    """That seat's tiles; None for a spectator."""

    def __str__(self) -> str:
        held = f" Seat {self.seat} holds {spelled(self.tiles)}." if self.tiles else ""
        return f"Hand {self.hand_number} is dealt, and seat {self.leader} leads.{held}"


@attrs.frozen
class Played(Event):
    """A seat played a tile."""

    seat: int
    """Who played."""
    move: Play
    """What it played, and against what."""
    count: int
    """The count that it made."""
    points: int
    """The points that it was awarded."""
    scores: tuple[int, ...]
    """The scores after it, by team."""

    def __str__(self) -> str:
        made = f"Seat {self.seat} plays {self.move} for a count of {self.count}"
        if self.points:
            return f"{made}, and scores {self.points} {_standing(self.scores)}."
        return f"{made}."


@attrs.frozen
class Drew(Event):
    """A seat drew a tile."""

    seat: int
    """Who drew."""
    tile: Tile | None
    """The tile, for the seat that drew it; None for everyone else."""

    def __str__(self) -> str:
        return f"Seat {self.seat} draws{f' {self.tile}' if self.tile else ''}."


@attrs.frozen
class Passed(Event):
    """A seat passed."""

    seat: int
    """Who passed."""

    def __str__(self) -> str:
        return f"Seat {self.seat} passes."


@attrs.frozen
class HandEnded(Event):
    """A hand was settled."""

    result: HandResult
    """How it ended, what was left and what was paid."""
    scores: tuple[int, ...]
    """The scores after it, by team."""

    def __str__(self) -> str:
        left = [
            f"seat {seat} has {spelled(tiles)}"
            for seat, tiles in enumerate(self.result.tiles or ())
            if tiles
        ]
        shown = f" ({'; '.join(left)})" if left else ""
        scores = ", ".join(map(str, self.scores))
        return f"The hand ends{shown}. {self.result.explain()} The scores are {scores}."


@attrs.frozen
class Adjusted(Event):
    """A scorekeeper changed a score. A `Game` never has this event."""

    team: int
    """Whose score."""
    points: int
    """What was added; negative for a penalty."""
    note: str
    """Why, as it was given."""
    scores: tuple[int, ...]
    """The scores after it, by team."""

    def __str__(self) -> str:
        why = f": {printable(self.note)}" if self.note else ""
        return f"Team {self.team} gets {self.points:+}{why} {_standing(self.scores)}."


@attrs.frozen
class GameEnded(Event):
    """A team won the game."""

    winner: int
    """The team."""
    seats: tuple[int, ...]
    """Its seats."""
    scores: tuple[int, ...]
    """The final scores, by team."""

    def __str__(self) -> str:
        who, verb = seats_named(self.seats), "win" if self.seats[1:] else "wins"
        return f"{who.capitalize()} {verb} the game {_standing(self.scores)}."


def _standing(scores: tuple[int, ...]) -> str:
    return f"(scores {', '.join(map(str, scores))})"
