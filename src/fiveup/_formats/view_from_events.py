"""Moves a view on by what its seat is told, and checks that it could be true."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from fiveup._base.checks import instance, listed
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.trail import Trail
from fiveup._formats.event_kinds import (
    Adjusted,
    Claimed,
    Dealt,
    Drew,
    Event,
    HandEnded,
    Passed,
    Played,
    Resigned,
)
from fiveup._inference.evidence import facts_by_seat, fill_slots
from fiveup._rules.checks.arguments import as_scores, as_seat
from fiveup._rules.lead import is_forced
from fiveup._rules.moves import DRAW, PASS, Draw, Move, Play
from fiveup._rules.tile_sets import holds, minus, plus, tile_set
from fiveup._rules.tiles import Tile
from fiveup._state import advance, openings
from fiveup._state.at_table import moment_of
from fiveup._state.labels import as_labels
from fiveup._state.layout import unplayed
from fiveup._state.leftovers import Left
from fiveup._state.moment import Moment
from fiveup._state.refusals import check_can_deal, checked_move
from fiveup._state.table import Table
from fiveup._state.view import View, hand_of, received_by, view_at_deal


def view_from(events: Iterable[Event]) -> View:
    """See `View.from_events`."""
    told = _checked(events)
    first = told[0] if told else None
    if not isinstance(first, Dealt) or first.seq != 1 or first.seat is None:
        raise RecordError("a view starts from event 1, a deal that is told to one seat")
    try:
        rules = first.rules
        now = openings.first_hand(
            rules,
            as_seat(first.leader, rules, "leader"),
            as_scores(first.scores, rules),
            as_labels(first.names, first.tags, rules),
            forced_lead=first.forced_lead
            and is_forced(None, rules)
            and not first.position,
            position=first.position,
        )
        view = view_at_deal(now, as_seat(first.seat, rules), first.tiles or (), None)
    except FiveUpError as error:
        raise RecordError(f"event 1: {error}", hand=1) from error
    return followed(view, told)


def followed(view: View, events: Event | Iterable[Event]) -> View:
    """See `View.follow`."""
    told = _checked(events)
    for event in told:
        try:
            if event.seq > view.seq:
                view = _told(view, event)
        except FiveUpError as error:
            hand = view.table.hand_number
            raise RecordError(f"event {event.seq}: {error}", hand) from error
    if told:
        since = max(0, min(event.seq for event in told) - 1)
        known = {event.seq: event for event in view.events(since)}
        for event in told:
            if known.get(event.seq) != event:
                raise RecordError(
                    f"event {event.seq} is at odds with this view, "
                    f"which has: {known.get(event.seq)}"
                )
    check_possible(moment_of(view))
    return view


def _checked(events: Event | Iterable[Event]) -> tuple[Event, ...]:
    try:
        told = (events,) if isinstance(events, Event) else listed(events, "events")
        return tuple(instance(event, Event, "each") for event in told)
    except FiveUpError as error:
        raise RecordError(
            f"{error}; read JSON with Event.from_json or from_dict"
        ) from None


def _told(view: View, event: Event) -> View:
    if event.seq != view.seq + 1:
        raise RecordError(
            f"event {view.seq + 1} is missing; ask for those since {view.seq}"
        )
    if isinstance(event, Dealt):
        if event.seat != view.seat:
            raise RecordError(f"this deal is not told to seat {view.seat}")
        now = checked_next_hand(
            moment_of(view), event.leader, chosen=event.chosen_leader
        )
        return view_at_deal(now, view.seat, event.tiles or (), received_by(view))
    if isinstance(event, Played):
        return moved(view, event.move, iter(()), called=not event.uncalled)
    if isinstance(event, Drew):
        return moved(view, DRAW, iter([event.tile] if event.tile else []))
    if isinstance(event, Passed):
        return moved(view, PASS, iter(()))
    if isinstance(event, HandEnded):
        return shown(view, event.result.tiles or event.result.pips)
    if isinstance(event, Claimed):
        return with_table(view, view.table.claim(event.team))
    if isinstance(event, Adjusted):
        return with_table(view, view.table.adjust(event.team, event.points, event.note))
    if isinstance(event, Resigned):
        return with_table(view, view.table.resign(event.seat, event.note))
    raise RecordError(f"a {type(event).__name__} event cannot happen here")


def with_table(view: View, table: Table) -> View:
    """Return the view after a step that moves no tile."""
    return attrs.evolve(view, now=moment_of(table))


def checked_next_hand(now: Moment, leader: int, *, chosen: bool) -> Moment:
    """Return the moment after a `Game`'s next deal, whose leader must be the one due."""
    check_can_deal(now)
    leader = as_seat(leader, now.rules, "leader")
    if not chosen:
        check_leader(leader, openings.due_to_lead(now))
    return openings.next_hand(now, leader, chosen=chosen)


def moved(
    view: View, given: Move | str, drawn: Iterator[Tile], *, called: bool = True
) -> View:
    """Return the view after anyone's move. A draw of its own takes from `drawn`."""
    now, held, received = moment_of(view), hand_of(view), received_by(view)
    mine = now.turn == view.seat
    move = checked_move(now, given, held if mine else None)
    if isinstance(move, Play):
        if holds(held, move.tile) and not mine:
            raise RecordError(
                f"seat {now.turn} plays {move.tile}, which seat {view.seat} holds"
            )
        held = minus(held, move.tile)
    elif isinstance(move, Draw) and mine:
        tile = next(drawn, None)
        if tile is None:
            raise RecordError(f"the tile that seat {view.seat} drew is not given")
        if not holds(unplayed(now.layout) & ~held, tile):
            raise RecordError(f"{tile} cannot be drawn: it is held or on the table")
        held, received = plus(held, tile), Trail(tile_set([tile]), received)
    return View(advance.moved_unseen(now, move, called), view.seat, held, received)


def shown(view: View, hands: Iterable[Left]) -> View:
    """Return the view after every seat has shown the tiles that it has left."""
    table = view.table.settle(hands)
    tiles = table.hand_result and table.hand_result.tiles
    if not tiles:
        raise RecordError("a view needs the tiles left in each hand, not their totals")
    if tiles[view.seat] != view.hand:
        raise RecordError(
            f"the tiles shown for seat {view.seat} are not those it holds"
        )
    check_possible(moment_of(table))
    return with_table(view, table)


def check_leader(leader: int, due: int | None) -> None:
    """Refuse a leader other than the one that the rules name, if they name one."""
    if due is not None and leader != due:
        raise RecordError(f"seat {due} leads this hand, not seat {leader}")


def check_possible(now: Moment) -> None:
    """Refuse a hand in which a seat has shown a tile that it could not have had."""
    for seat, facts in enumerate(facts_by_seat(now)):
        if fill_slots(facts, now.opening.hand_sizes[seat]) is None:
            raise RecordError(
                f"seat {seat} has shown a tile that an earlier draw, pass or forced "
                "lead ruled out",
                now.opening.hand_number,
            )
