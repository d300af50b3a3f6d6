"""Each kind of step: its entry in a save, and its event."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, assert_never

# `scoresheet` before any of its modules, or two threads that import at once can deadlock.
from fiveup import events, scoresheet  # noqa: F401
from fiveup._base.errors import RecordError
from fiveup._base.quick import quick
from fiveup._rules.count import count
from fiveup._rules.moves import DRAW, PASS, Draw, Pass, Play
from fiveup._rules.tiles import Tile
from fiveup._state.gains import causes_of_play
from fiveup._state.moment import Moment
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
    saves: tuple[str, ...]
    """The kinds of save that have such entries."""


SAVES = "game", "table", "view", "scoresheet"
"""The kinds of save."""

_WITH_TILES = "game", "table", "view"
_SHEET = ("scoresheet",)

KINDS: dict[type, Kind] = {
    # A deal is not an entry: it starts the next item of a save's `hands`.
    Deal: Kind(None, ()),
    Play: Kind(None, _WITH_TILES),
    Draw: Kind(None, _WITH_TILES),
    Pass: Kind(None, _WITH_TILES),
    Uncalled: Kind("uncalled", _WITH_TILES),
    # A game's save needs no such entry, as the tiles left follow from its deal and moves.
    Settling: Kind("left", ("table", "view")),
    Adjustment: Kind("points", SAVES),
    Claim: Kind("claim", SAVES),
    Resignation: Kind("resign", SAVES),
    NextHand: Kind(None, _SHEET),
    Count: Kind("count", _SHEET),
    HandEnd: Kind("pips", _SHEET),
}


_played = quick(events.Played)  # most events are plays


def event_of(
    after: Moment, seq: int, seat: int | None, received: Iterator[tuple[Tile, ...]]
) -> events.AnyEvent:
    """Return the event of the step that led to a moment, as a seat or a spectator sees it.

    `received` has the tiles that the seat was dealt or drew, the newest first, as far back
    as they are known.
    """
    step = after.step
    opening = after.opening
    scores = after.standing.scores
    common: dict[str, Any] = {"seq": seq, "names": opening.labels.names}
    match step:
        case Play() | Uncalled():
            move = after.move
            assert type(move) is Play
            return _played(
                seq=seq,
                names=opening.labels.names,
                seat=after.previous.turn,
                move=move,
                count=count(after.ends),
                points=after.gained,
                scores=scores,
                uncalled=missed_points(after),
                causes=causes_of_play(after),
                scoring=opening.rules.scoring,
            )
        case Deal():
            return events.Dealt(
                **common,
                hand_number=opening.hand_number,
                leader=step.leader,
                forced_lead=opening.forced_lead,
                scores=scores,
                rules=opening.rules,
                seat=seat,
                tiles=next(received, None),
                chosen_leader=step.chosen,
                position=opening.position,
                tags=dict(opening.labels.tags if seq == 1 else ()),
            )
        case Draw():
            own = next(received, None) if after.turn == seat else None
            return events.Drew(**common, seat=after.turn, tile=own[0] if own else None)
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
