"""What has happened in a game, as typed and ordered values.

Take them from `game.events`, `view.events` or `table.events`. `str(event)` is a sentence.

Examples:
    >>> from fiveup import Table
    >>> for event in Table.new().apply("6-4").apply("draw").events():
    ...     print(event.seq, event)
    1 Hand 1 is dealt, and seat 0 leads.
    2 Seat 0 plays 6-4 for a count of 10, and scores 2 (totals 2, 0).
    3 Seat 1 draws.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import attrs

from fiveup._base.model_field import ModelField
from fiveup._base.public_names import publish
from fiveup._base.wording import counted, printable, spelled
from fiveup._rules.causes import Cause
from fiveup._rules.choices import Scoring
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Play
from fiveup._rules.options import Rules
from fiveup._rules.prose.gains import what_a_play_did
from fiveup._rules.prose.names import seat_name, team_does
from fiveup._rules.prose.winning import who_resigns, who_wins
from fiveup._rules.tiles import Tile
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

# Marks a field that is in the JSON though it takes no part in equality.
_SAVED = {"saved": True}


@attrs.frozen
class Event(ModelField):
    """The base of every event."""

    seq: int
    """Its number: 1 for the first deal, then one more for each event of the game."""
    names: tuple[str, ...] = attrs.field(default=(), kw_only=True, repr=False)
    """The players' names, by seat; empty if there are none."""

    def to_dict(self) -> dict[str, Any]:
        """Return the event as plain data, with its kind under `type`."""
        from fiveup._formats.event_json import event_record

        return event_record(self)

    def to_json(self) -> str:
        """Return the event as one line of JSON."""
        import json

        return json.dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> AnyEvent:
        """Read what `to_dict` gave. On `Event` itself, it reads any kind.

        Raises:
            RecordError: It is damaged, of another kind or of a later version.
        """
        from fiveup._formats.event_json import read_event

        return read_event(data, cls)

    @classmethod
    def from_json(cls, text: str | bytes) -> AnyEvent:
        """Read what `to_json` gave. Raises as `from_dict`."""
        from fiveup._formats.json_text import loads

        return cls.from_dict(loads(text))

    def _who(self, seat: int, *, capital: bool = True) -> str:
        return printable(seat_name(seat, self.names, capital=capital))


if TYPE_CHECKING:

    class _Kind(Event):
        """Tells a type checker that one kind's readers give that kind."""

        @classmethod
        def from_dict(cls, data: Mapping[str, Any]) -> Self: ...  # type: ignore[override]
        @classmethod
        def from_json(cls, text: str | bytes) -> Self: ...  # type: ignore[override]

else:
    _Kind = Event


@attrs.frozen
class Dealt(_Kind):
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
    """The seat that the event is for; None for a spectator."""
    tiles: tuple[Tile, ...] | None
    """That seat's tiles; None for a spectator, or if a view from a table does not know them."""
    chosen_leader: bool = attrs.field(default=False, kw_only=True, repr=False)
    """Whether the leader was chosen by the app, in place of what the rules say."""
    position: Position | None = attrs.field(default=None, kw_only=True, repr=False)
    """For a game that was set up, not dealt, where it starts. `leader` is then to move."""
    tags: Mapping[str, str] = attrs.field(
        factory=dict, kw_only=True, hash=False, repr=False
    )
    """The game's tags, which only the first deal has."""

    def __str__(self) -> str:
        held = ""
        if self.seat is not None and self.tiles:
            held = f" {self._who(self.seat)} holds {spelled(self.tiles)}."
        leader = self._who(self.leader, capital=False)
        if self.position:
            laid = f" from {self.position.layout}" if self.position.layout.moves else ""
            return f"Hand 1 is set up{laid}, and {leader} is to move.{held}"
        return f"Hand {self.hand_number} is dealt, and {leader} leads.{held}"


@attrs.frozen
class Played(_Kind):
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
    uncalled: int = attrs.field(default=0, kw_only=True, repr=False)
    """The points that it would have made, if it was not called."""
    causes: Mapping[Cause, int] = attrs.field(
        factory=dict, kw_only=True, eq=False, repr=False, metadata=_SAVED
    )
    """The points by cause, as on a `Preview`. An event that was stored before 2.0 has none."""
    scoring: Scoring | None = attrs.field(
        default=None, kw_only=True, eq=False, repr=False, metadata=_SAVED
    )
    """Which counts score in its game; None in an event that was stored before 2.0."""

    def __str__(self) -> str:
        if self.causes or not (self.points or self.uncalled):
            did = what_a_play_did(self.count, self.causes, self.scoring)
        elif self.uncalled:  # it does not know what the points were for
            did = f", but does not call its {counted(self.uncalled, 'point')}"
        else:
            did = f", and scores {self.points}"
        totals = f" {_standing(self.scores)}" if self.points else ""
        return f"{self._who(self.seat)} plays {self.move}{did}{totals}."


@attrs.frozen
class Drew(_Kind):
    """A seat drew a tile."""

    seat: int
    """Who drew."""
    tile: Tile | None
    """The tile, for the seat that drew it; None for everyone else, or if it is not known."""

    def __str__(self) -> str:
        return f"{self._who(self.seat)} draws{f' {self.tile}' if self.tile else ''}."


@attrs.frozen
class Passed(_Kind):
    """A seat passed."""

    seat: int
    """Who passed."""

    def __str__(self) -> str:
        return f"{self._who(self.seat)} passes."


@attrs.frozen
class HandEnded(_Kind):
    """A hand was settled."""

    result: HandResult
    """How it ended, what was left and what was paid."""
    scores: tuple[int, ...]
    """The scores after it, by team."""

    def __str__(self) -> str:
        left = [
            f"{self._who(seat, capital=False)} has {spelled(tiles)}"
            for seat, tiles in enumerate(self.result.tiles or ())
            if tiles
        ]
        shown = f" ({'; '.join(left)})" if left else ""
        scores = ", ".join(map(str, self.scores))
        return f"The hand ends{shown}. {self.result.explain()} The scores are {scores}."


@attrs.frozen
class Adjusted(_Kind):
    """A score was changed by hand."""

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
        gets = printable(team_does(self.team, len(self.scores), self.names, "get"))
        return f"{gets} {self.points:+}{why} {_standing(self.scores)}."


@attrs.frozen
class Claimed(_Kind):
    """Points that were not called were claimed, or waived."""

    team: int | None
    """The team that claimed them; None if they were waived."""
    points: int
    """What it was awarded: nothing for a waiver, or if its gain was dropped."""
    scores: tuple[int, ...]
    """The scores after it, by team."""

    def __str__(self) -> str:
        if self.team is None:
            return "Nobody claims the points."
        claims = printable(team_does(self.team, len(self.scores), self.names, "claim"))
        got = counted(self.points, "point") if self.points else "a gain that is dropped"
        return f"Muggins! {claims} {got} {_standing(self.scores)}."


@attrs.frozen
class Resigned(_Kind):
    """A seat gave up. The `GameEnded` that follows names the winner."""

    seat: int
    """Who resigned."""
    note: str
    """Why, as it was given."""

    def __str__(self) -> str:
        return f"{who_resigns(self.seat, self.note, self.names)}."


@attrs.frozen
class GameEnded(_Kind):
    """A team won the game."""

    winner: int
    """The team."""
    seats: tuple[int, ...]
    """Its seats."""
    scores: tuple[int, ...]
    """The final scores, by team."""

    def __str__(self) -> str:
        return f"{who_wins(self.seats, self.names)} {_standing(self.scores)}."


AnyEvent: TypeAlias = (
    Dealt
    | Played
    | Drew
    | Passed
    | HandEnded
    | Adjusted
    | Claimed
    | Resigned
    | GameEnded
)
"""Every kind of event, so that a type checker can tell that a `match` covers them all.

A later release may add kinds.
"""


def _standing(scores: tuple[int, ...]) -> str:
    return f"(totals {', '.join(map(str, scores))})"


publish(globals())
