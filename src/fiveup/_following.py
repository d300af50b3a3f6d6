"""Moves a view on by what its seat is told, and checks that it could be true."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from fiveup._checks import counted, instance, listed
from fiveup._errors import FiveUpError, RecordError
from fiveup._evidence import facts_by_seat, fill_slots
from fiveup._legality import checked_move
from fiveup._moves import DRAW, PASS, Draw, Move, Play
from fiveup._rules import as_seat
from fiveup._table import Table
from fiveup._tile import Tile, mask_of
from fiveup._trail import Trail
from fiveup._view import View
from fiveup.events import Dealt, Drew, Event, HandEnded, Passed, Played


def view_from(events: Iterable[Event]) -> View:
    """See `View.from_events`."""
    told = _checked(events)
    first = told[0] if told else None
    if not isinstance(first, Dealt) or first.seq != 1 or first.seat is None:
        raise RecordError("a view starts from event 1, a deal that is told to one seat")
    try:
        leader = as_seat(first.leader, first.rules, "leader")
        table = Table._first(
            first.rules, leader, first.scores, any_lead=not first.forced_lead
        )
        view = dealt(table, as_seat(first.seat, first.rules), first.tiles or (), None)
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
    check_possible(view.table)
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
    table: Table, seat: int, tiles: tuple[Tile, ...], past: Trail[int] | None
) -> View:
    """Return the view of a seat that was just dealt these tiles."""
    held, size = mask_of(tiles), table.rules.hand_size
    if len(tiles) != size or held.bit_count() != size:
        raise RecordError(
            f"seat {seat} must be dealt {counted(size, 'different tile')}"
        )
    return View(seat, table, held, Trail(held, past))


def next_hand(view: View, leader: int, tiles: tuple[Tile, ...]) -> View:
    """Return the view after the next deal."""
    table = view.table.next_hand(leader)
    check_leader(leader, view.table._next_leader())
    return dealt(table, view.seat, tiles, view._received)


def moved(view: View, given: Move | str, drawn: Iterator[Tile]) -> View:
    """Return the view after anyone's move. A draw of its own takes from `drawn`."""
    table, held, received = view.table, view._held, view._received
    mine = table.turn == view.seat
    move = checked_move(table, given, held if mine else None, None)
    if isinstance(move, Play):
        if held & move.tile._bit and not mine:
            raise RecordError(
                f"seat {table.turn} plays {move.tile}, which seat {view.seat} holds"
            )
        held &= ~move.tile._bit
    elif isinstance(move, Draw) and mine:
        tile = next(drawn, None)
        if tile is None:
            raise RecordError(f"the tile that seat {view.seat} drew is not given")
        if not tile._bit & table.layout._unplayed() & ~held:
            raise RecordError(f"{tile} cannot be drawn: it is held or on the table")
        held, received = held | tile._bit, Trail(tile._bit, received)
    return View(view.seat, table._after(move), held, received)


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
    check_possible(table)
    return attrs.evolve(view, table=table)


def check_leader(leader: int, due: int | None) -> None:
    """Refuse a leader other than the one that the rules name, if they name one."""
    if due is not None and leader != due:
        raise RecordError(f"seat {due} leads this hand, not seat {leader}")


def check_possible(table: Table) -> None:
    """Refuse a hand in which a seat has shown a tile that it could not have had."""
    for seat, facts in enumerate(facts_by_seat(table)):
        if fill_slots(facts, table.rules.hand_size) is None:
            raise RecordError(
                f"seat {seat} has shown a tile that an earlier draw, pass or forced "
                "lead ruled out",
                table.hand_number,
            )
