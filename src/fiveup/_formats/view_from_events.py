"""Moves a view on by what its seat is told, and checks that it could be true."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from fiveup._base.checks import instance, listed
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.trail import Trail
from fiveup._base.wording import counted
from fiveup._formats.event_kinds import Dealt, Drew, Event, HandEnded, Passed, Played
from fiveup._inference.evidence import facts_by_seat, fill_slots
from fiveup._rules.checks.arguments import as_scores, as_seat
from fiveup._rules.lead import is_forced
from fiveup._rules.moves import DRAW, PASS, Draw, Move, Play
from fiveup._rules.tile_sets import TileSet, holds, minus, plus, tile_set
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.at_table import moment_of
from fiveup._state.layout import unplayed
from fiveup._state.moment import Moment
from fiveup._state.refusals import checked_move
from fiveup._state.view import View, hand_of, received_by


def view_from(events: Iterable[Event]) -> View:
    """See `View.from_events`."""
    told = _checked(events)
    first = told[0] if told else None
    if not isinstance(first, Dealt) or first.seq != 1 or first.seat is None:
        raise RecordError("a view starts from event 1, a deal that is told to one seat")
    try:
        leader = as_seat(first.leader, first.rules, "leader")
        now = advance.first_hand(
            first.rules,
            leader,
            as_scores(first.scores, first.rules),
            forced_lead=first.forced_lead and is_forced(None, first.rules),
        )
        view = dealt(now, as_seat(first.seat, first.rules), first.tiles or (), None)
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
        return next_hand(view, event.leader, event.tiles or ())
    if isinstance(event, Played):
        return moved(view, event.move, iter(()))
    if isinstance(event, Drew):
        return moved(view, DRAW, iter([event.tile] if event.tile else []))
    if isinstance(event, Passed):
        return moved(view, PASS, iter(()))
    if isinstance(event, HandEnded):
        return shown(view, event.result.tiles or event.result.pips)
    raise RecordError(f"a {type(event).__name__} event cannot happen here")


def dealt(
    now: Moment, seat: int, tiles: tuple[Tile, ...], past: Trail[TileSet] | None
) -> View:
    """Return the view of a seat that was just dealt these tiles."""
    held, size = tile_set(tiles), now.rules.hand_size
    if len(tiles) != size or len(set(tiles)) != size:
        raise RecordError(
            f"seat {seat} must be dealt {counted(size, 'different tile')}"
        )
    return View(now, seat, held, Trail(held, past))


def next_hand(view: View, leader: int, tiles: tuple[Tile, ...]) -> View:
    """Return the view after the next deal."""
    now = moment_of(view.table.next_hand(leader))
    check_leader(leader, advance.due_to_lead(now.previous))
    return dealt(now, view.seat, tiles, received_by(view))


def moved(view: View, given: Move | str, drawn: Iterator[Tile]) -> View:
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
    return View(advance.moved_unseen(now, move), view.seat, held, received)


def shown(view: View, hands: Iterable[int | str | Iterable[Tile | str]]) -> View:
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
    return attrs.evolve(view, now=moment_of(table))


def check_leader(leader: int, due: int | None) -> None:
    """Refuse a leader other than the one that the rules name, if they name one."""
    if due is not None and leader != due:
        raise RecordError(f"seat {due} leads this hand, not seat {leader}")


def check_possible(now: Moment) -> None:
    """Refuse a hand in which a seat has shown a tile that it could not have had."""
    for seat, facts in enumerate(facts_by_seat(now)):
        if fill_slots(facts, now.rules.hand_size) is None:
            raise RecordError(
                f"seat {seat} has shown a tile that an earlier draw, pass or forced "
                "lead ruled out",
                now.opening.hand_number,
            )
