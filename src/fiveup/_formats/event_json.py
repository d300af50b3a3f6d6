"""Events to plain data and back."""

from __future__ import annotations

import operator
import typing
from typing import Any

import attrs

from fiveup._base.checks import listed
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.wording import quoted, snake_case
from fiveup._formats.fields import mapping
from fiveup._formats.forms import plain, read, read_position, read_tiles, written
from fiveup._formats.versions import LATEST, upgraded
from fiveup._rules.bonus import settle
from fiveup._rules.hand_result import HandResult
from fiveup._rules.points import result_of
from fiveup._rules.tiles import pips_of
from fiveup.events import AnyEvent, Event, Played

EVENTS: dict[str, type[AnyEvent]] = {
    snake_case(kind.__name__): kind for kind in typing.get_args(AnyEvent)
}
_TYPES: dict[type, str] = {kind: name for name, kind in EVENTS.items()}


def event_record(event: Event) -> dict[str, Any]:
    """Return an event as plain data."""
    record = {"type": _TYPES[type(event)], "version": LATEST, **written(event)}
    if isinstance(event, Played):
        record.setdefault("causes", {})  # as in a snapshot, a client can rely on it
    return record


def read_event(data: object, wanted: type[Event]) -> AnyEvent:
    """Return the event in plain data, which must be of the wanted class."""
    try:
        record = upgraded(data, "an event")
        name = record.get("type")
        kind = EVENTS.get(name) if isinstance(name, str) else None
        if kind is None or not issubclass(kind, wanted):
            known = (name for name, kind in EVENTS.items() if issubclass(kind, wanted))
            raise RecordError(
                f"the type must be {' or '.join(known)}, not {quoted(name)}"
            )
        values = read(kind, record, "the event", "type", "version")
        if "position" in values:
            values["position"] = read_position(
                values["position"], values["rules"], values["leader"]
            )
        if "result" in values:
            values["result"] = _read_result(
                values["result"], values["scores"], values.get("names", ())
            )
        if values.get("causes") and sum(values["causes"].values()) != values["points"]:
            raise RecordError("its causes do not add up to its points")
        return kind(**values)
    except FiveUpError as error:
        raise RecordError(f"cannot read the event: {error}") from None


def _read_result(
    data: object, scores: tuple[int, ...], names: tuple[str, ...]
) -> HandResult:
    """Settle the hand again from its pips, and refuse a record that says otherwise."""
    record = mapping(data, "the result")
    given = read(HandResult, record, "the result", "terms")
    rules = given["rules"]
    uncounted = given.get("uncounted", ())
    totals = [
        None if seat in uncounted else pips for seat, pips in enumerate(given["pips"])
    ]
    due = result_of(totals, rules, given["went_out"])
    paid = listed(given["points"], "points", rules.teams)
    result = settle(
        due.pips,
        due.went_out,
        rules,
        tuple(map(operator.sub, listed(scores, "scores", rules.teams), paid)),
        names=names,
        uncounted=due.uncounted,
        missed_draws=given.get("missed_draws", False),
    )
    if given["tiles"] is not None:
        tiles = tuple(read_tiles(t, "tiles") for t in listed(given["tiles"], "tiles"))
        if tuple(map(pips_of, tiles)) != result.pips:
            raise RecordError("the result's tiles do not add up to its pips")
        result = attrs.evolve(result, tiles=tiles)
    worked_out = plain(result)
    for key in ("ending", "winner", "points", "pips", "terms"):
        if not _same(record[key], worked_out[key]):
            raise RecordError(f"the result's {key!r} does not follow from its pips")
    return result


def _same(given: Any, due: Any) -> bool:
    """Compare plain data as JSON does; to Python alone, true equals 1."""
    if given != due:
        return False
    if isinstance(due, dict):
        return all(_same(given[key], value) for key, value in due.items())
    if isinstance(due, list):
        return all(map(_same, given, due))
    return not isinstance(given, bool)
