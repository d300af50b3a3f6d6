"""Moves a view on by what its seat is told, and checks that it could be true."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, cast

import attrs

from fiveup._base.checks import listed
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.trail import Trail
from fiveup._formats.forms import plain, read_position
from fiveup._formats.kinds import step_of
from fiveup._inference.evidence import seat_proved_false
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.moves import Draw, Play
from fiveup._rules.parsing import Request, as_tiles
from fiveup._rules.tile_sets import holds, minus, plus, tile_set
from fiveup._rules.tiles import Tile
from fiveup._state.at_table import moment_of
from fiveup._state.labels import as_labels
from fiveup._state.moment import Moment
from fiveup._state.steps import Step, take
from fiveup._state.steps.deal import Deal, dealt_by_the_rules, first_hand
from fiveup._state.steps.settling import Settling
from fiveup._state.view import (
    View,
    hand_of,
    knows_all_deals,
    received_by,
    view_at,
    view_at_deal,
)
from fiveup.events import AnyEvent, Dealt, Drew, Event, HandEnded, Played

MOST_EVENTS = 1_000_000  # from an iterator, which may be endless


def view_from(events: Iterable[Event]) -> View:
    """See `View.from_events`."""
    news = _checked(events)
    first = news[0] if news else None
    if not isinstance(first, Dealt) or first.seq != 1 or first.seat is None:
        raise RecordError("a view starts from event 1, a deal that is told to one seat")
    if first.tiles is None:
        raise RecordError(
            f"event 1 does not give seat {first.seat}'s tiles; "
            "a view that came from a table is kept with to_json, not as its events",
            hand=1,
        )
    try:
        rules = first.rules
        named = not first.forced_lead
        labels = as_labels(first.names, first.tags, rules)
        # As if from its JSON, since an event that was unpickled has had no checks.
        position = first.position and read_position(
            plain(first.position), rules, first.leader
        )
        now = first_hand(
            rules, labels, first.scores, first.leader, named=named, position=position
        )
        view = view_at_deal(now, as_seat(first.seat, rules), first.tiles, None)
    except FiveUpError as error:
        raise RecordError(f"event 1: {error}", hand=1) from error
    return followed(view, news)


def followed(view: View, events: Event | Iterable[Event]) -> View:
    """See `View.follow`."""
    start = view
    news = _checked(events)
    for event in news:
        try:
            if event.seq > view.seq:
                view = _after_event(view, event)
                if isinstance(event, HandEnded):
                    _check_still_possible(view, start)
        except FiveUpError as error:
            hand = view.hand_number
            raise RecordError(f"event {event.seq}: {error}", hand) from error
    if news:
        since = max(0, min(event.seq for event in news) - 1)
        known = {event.seq: event for event in view.events(since)}
        for event in news:
            if event.names != view.names:
                why = "if they were replaced, ask for the whole view again"
                raise RecordError(
                    f"event {event.seq} has other names than this view; {why}"
                )
            if not _agrees(event, known.get(event.seq), view.seat):
                # As a spectator has it, since a seat's own may name its tiles.
                public = {e.seq: e for e in view.table.events(since)}.get(event.seq)
                raise RecordError(
                    f"event {event.seq} is at odds with this view, which has: {public}"
                )
    _check_still_possible(view, start)
    return view


def _check_still_possible(view: View, start: View) -> None:
    """A view that can only have come from a table takes false draws, as the table does."""
    if seat_proved_false(moment_of(view)) is not None and could_be_a_games(start):
        check_possible(moment_of(view))


def _agrees(event: AnyEvent, known: AnyEvent | None, seat: int) -> bool:
    # Causes take no part in equality, as an old event has none.
    if isinstance(event, Played) and isinstance(known, Played) and event.causes:
        return event == known and event.causes == known.causes
    # A view that came from a table may not know when its seat got each tile.
    if isinstance(event, Dealt) and isinstance(known, Dealt) and known.tiles is None:
        return attrs.evolve(event, tiles=None) == known
    if isinstance(event, Drew) and known == attrs.evolve(event, tile=None):
        return event.tile is None or event.seat == seat
    return event == known


def _checked(events: Event | Iterable[Event]) -> tuple[AnyEvent, ...]:
    try:
        given = (events,) if isinstance(events, Event) else events
        news = listed(given, "events", most=MOST_EVENTS)
        for event in news:
            if not isinstance(event, AnyEvent):
                raise RecordError(
                    f"each must be an Event of some kind, not {type(event).__name__}"
                )
        return tuple(map(_with_tiles_sorted, news))
    except FiveUpError as error:
        raise RecordError(
            f"{error}; read JSON with Event.from_json or from_dict"
        ) from None


def _with_tiles_sorted(event: Any) -> AnyEvent:
    """A hand has no order, but a view lists it sorted, and events are compared with a view's."""
    if isinstance(event, Dealt) and event.tiles is not None:
        return attrs.evolve(event, tiles=_sorted(event.tiles))
    if isinstance(event, HandEnded) and event.result.tiles is not None:
        hands = tuple(map(_sorted, event.result.tiles))
        return attrs.evolve(event, result=attrs.evolve(event.result, tiles=hands))
    return cast(AnyEvent, event)


def _sorted(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(as_tiles(tiles, "tiles")))


def _after_event(view: View, event: AnyEvent) -> View:
    if event.seq != view.seq + 1:
        raise RecordError(
            f"event {view.seq + 1} is missing; ask for those since {view.seq}"
        )
    step = step_of(event)
    if isinstance(event, Dealt) and isinstance(step, Deal):
        if event.seat != view.seat:
            raise RecordError(f"this deal is not told to seat {view.seat}")
        now = dealt_by_the_rules(moment_of(view), step)
        past = received_by(view) if could_be_a_games(view) else None
        return view_at_deal(now, view.seat, event.tiles or (), past)
    return view_after(view, step, iter([event.tile] if isinstance(event, Drew) else []))


def view_after(view: View, step: Step | Request, drawn: Iterator[Tile | None]) -> View:
    """Return the view after any step but a deal. A draw of its own takes from `drawn`."""
    now = moment_of(view)
    seat = view.seat
    held = hand_of(view)
    received = received_by(view)
    mine = now.turn == seat
    after = take(now, step, held if mine else None)
    move = after.move
    if type(move) is Play:
        if not mine and holds(held, move.tile):
            raise RecordError(
                f"seat {now.turn} plays {move.tile}, which seat {seat} holds"
            )
        held = minus(held, move.tile)
    elif type(move) is Draw and mine:
        tile = next(drawn, None)
        if tile is None:
            raise RecordError(f"the tile that seat {seat} drew is not given")
        if not holds(now.unplayed & ~held, tile):
            raise RecordError(f"{tile} cannot be drawn: it is held or on the table")
        held = plus(held, tile)
        received = received and Trail(tile_set([tile]), received)
    elif type(step) is Settling:
        result = after.standing.result
        if not (result and result.tiles) or step.missed_draws:
            raise RecordError(
                "a view needs the very tiles left in each hand, not their totals"
            )
        if result.tiles[seat] != view.hand:
            raise RecordError(f"the tiles shown for seat {seat} are not those it holds")
    return view_at(after, seat, held, received)


def check_possible(now: Moment) -> None:
    """Refuse a hand in which a seat has shown a tile that it could not have had."""
    if (seat := seat_proved_false(now)) is not None:
        raise RecordError(
            f"seat {seat} has shown a tile that an earlier draw, pass or forced "
            "lead ruled out",
            now.opening.hand_number,
        )


def could_be_a_games(view: View) -> bool:
    """Return whether a view passes the checks here, as one from a table may not."""
    if not knows_all_deals(view):
        return False
    if view.hand_number > 1:  # it was made by a game, or checked as it was built
        return True
    now = moment_of(view)
    result = view.hand_result
    if result and (result.missed_draws or not result.tiles):
        return False
    return seat_proved_false(now) is None
