"""The first moment of a hand. Arguments are trusted."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from fiveup._rules.lead import is_forced, later_leader
from fiveup._rules.options import Rules
from fiveup._rules.scoring import points_by_count
from fiveup._rules.tiles import TILES
from fiveup._state.labels import Labels
from fiveup._state.moment import Moment, moment_at
from fiveup._state.steps import Opening, opening_of

if TYPE_CHECKING:
    from fiveup._state.positions import Position


def first_hand(
    rules: Rules,
    leader: int,
    scores: tuple[int, ...],
    labels: Labels,
    *,
    forced_lead: bool = False,
    position: Position | None = None,
) -> Moment:
    """Return the first moment of a game."""
    opening = opening_of(
        rules,
        labels,
        hand_number=1,
        seq=1,
        leader=leader,
        forced_lead=forced_lead,
        chosen_leader=False,
        position=position,
        points=points_by_count(rules),
    )
    if position is None:
        return _dealt(opening, scores, None)
    layout = position.layout
    return attrs.evolve(
        _dealt(opening, scores, None),
        ends=layout.ends,
        spinners=layout.spinners,
        draws=position.draws,
        passes=position.passes,
    )


def due_to_lead(now: Moment) -> int | None:
    """Return who leads after a settled hand; None if it goes as for the first hand."""
    assert now.result
    return later_leader(now.opening.leader, now.result, now.rules)


def next_hand(now: Moment, leader: int, *, chosen: bool = False) -> Moment:
    """Return the moment after the next deal. A `chosen` leader may lead any tile."""
    due = due_to_lead(now)
    forced = is_forced(due, now.rules)
    opening = attrs.evolve(
        now.opening,
        hand_number=now.opening.hand_number + 1,
        seq=now.seq + 1,
        leader=leader,
        forced_lead=forced and not chosen,
        chosen_leader=chosen and (forced or due not in (None, leader)),
        position=None,
    )
    return _dealt(opening, now.scores, now)


def _dealt(opening: Opening, scores: tuple[int, ...], before: Moment | None) -> Moment:
    return moment_at(
        opening,
        ends=(),
        spinners=(),
        turn=opening.leader,
        scores=scores,
        boneyard_size=len(TILES) - sum(opening.hand_sizes) - len(opening.plays),
        draws=0,
        passes=0,
        close=None,
        step=opening,
        before=before,
        layout=None,
    )
