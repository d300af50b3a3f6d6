"""Each kind of step: its entry in a save, its event, and the version that brought it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, assert_never

# `scoresheet` before any of its modules, or two threads that import at once can deadlock.
from fiveup import events, scoresheet  # noqa: F401
from fiveup._base.errors import RecordError
from fiveup._rules.count import count
from fiveup._rules.moves import DRAW, PASS, Draw, Pass, Play
from fiveup._rules.prose.gains import what_a_play_did
from fiveup._rules.tiles import Tile
from fiveup._state.moment import Moment
from fiveup._state.previews import causes_of_play
from fiveup._state.steps import Step
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.deal import Deal
from fiveup._state.steps.move import Uncalled, missed_points
from fiveup._state.steps.resignation import Resignation
from fiveup._state.steps.settling import Settling
from fiveup.scoresheet._steps import Count, HandEnd, NextHand


class Kind(NamedTuple):
    """A row of the table."""

    key: str | None
    """The key that tells its entry from the others; None if its entry is its text.

    An entry has the step's fields. If none has this name, the first is written under it.
    """
    event: type[events.Event] | None
    since: Mapping[str, int]
    """The kinds of save that have such entries, each with the version that brought them."""


SAVES = {"game": 1, "table": 1, "view": 1, "scoresheet": 2}
"""The kinds of save, each with the version that brought it."""

_WITH_TILES, _SHEET = ("game", "table", "view"), {"scoresheet": 2}

KINDS: dict[type, Kind] = {
    # A deal is not an entry: it starts the next item of a save's `hands`.
    Deal: Kind(None, events.Dealt, {}),
    Play: Kind(None, events.Played, dict.fromkeys(_WITH_TILES, 1)),
    Draw: Kind(None, events.Drew, dict.fromkeys(_WITH_TILES, 1)),
    Pass: Kind(None, events.Passed, dict.fromkeys(_WITH_TILES, 1)),
    Uncalled: Kind("uncalled", events.Played, dict.fromkeys(_WITH_TILES, 2)),
    # A game's save needs no such entry, as the tiles left follow from its deal and moves.
    Settling: Kind("left", events.HandEnded, {"table": 1, "view": 1}),
    Adjustment: Kind("points", events.Adjusted, dict.fromkeys(SAVES, 2) | {"table": 1}),
    Claim: Kind("claim", events.Claimed, dict.fromkeys(SAVES, 2)),
    Resignation: Kind("resign", events.Resigned, dict.fromkeys(SAVES, 2)),
    NextHand: Kind(None, None, _SHEET),
    Count: Kind("count", None, _SHEET),
    HandEnd: Kind("pips", None, _SHEET),
}


def event_since(event: type) -> int:
    """Return the version that brought a kind of event."""
    rows = (kind for kind in KINDS.values() if kind.event is event)
    return min((version for kind in rows for version in kind.since.values()), default=1)


def event_of(
    after: Moment, seq: int, seat: int | None, received: Iterator[tuple[Tile, ...]]
) -> events.AnyEvent:
    """Return the event of the step that led to a moment, as a seat or a spectator sees it.

    `received` has the tiles that the seat was dealt or drew, the newest first.
    """
    step, opening, scores = after.step, after.opening, after.scores
    common: dict[str, Any] = {"seq": seq, "names": opening.labels.names}
    match step:
        case Deal():
            return events.Dealt(
                **common,
                hand_number=opening.hand_number,
                leader=step.leader,
                forced_lead=opening.forced_lead,
                scores=scores,
                rules=opening.rules,
                seat=seat,
                tiles=None if seat is None else next(received),
                chosen_leader=step.chosen,
                position=opening.position,
                tags=dict(opening.labels.tags if seq == 1 else ()),
            )
        case Play() | Uncalled():
            assert type(after.move) is Play
            return events.Played(
                **common,
                seat=after.previous.turn,
                move=after.move,
                count=count(after.ends),
                points=after.gained,
                scores=scores,
                uncalled=missed_points(after),
                _did=what_a_play_did(
                    count(after.ends), causes_of_play(after), after.rules
                ),
            )
        case Draw():
            tile = next(received)[0] if after.turn == seat else None
            return events.Drew(**common, seat=after.turn, tile=tile)
        case Pass():
            return events.Passed(**common, seat=after.previous.turn)
        case Settling():
            assert after.standing.result
            return events.HandEnded(
                **common, result=after.standing.result, scores=scores
            )
        case Adjustment(team, points, note):
            return events.Adjusted(
                **common, team=team, points=points, note=note, scores=scores
            )
        case Claim(team):
            return events.Claimed(
                **common, team=team, points=after.gained, scores=scores
            )
        case Resignation(resigner, note):
            return events.Resigned(**common, seat=resigner, note=note)
    assert_never(step)


def step_of(event: events.AnyEvent) -> Step:
    """Return the step that an event tells of."""
    match event:
        case events.Dealt():
            return Deal(event.leader, event.chosen_leader)
        case events.Played():
            return Uncalled(event.move) if event.uncalled else event.move
        case events.Drew():
            return DRAW
        case events.Passed():
            return PASS
        case events.HandEnded():
            return Settling(event.result.tiles or event.result.pips)
        case events.Adjusted():
            return Adjustment(event.team, event.points, event.note)
        case events.Claimed():
            return Claim(event.team)
        case events.Resigned():
            return Resignation(event.seat, event.note)
        case events.GameEnded():
            raise RecordError("the game has not ended")
    assert_never(event)
