"""Events to plain data and back."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import attrs

from fiveup._base.checks import LARGEST, instance, listed, whole
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.wording import quoted
from fiveup._formats.event_kinds import (
    Adjusted,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
)
from fiveup._formats.fields import (
    fields,
    read_flag,
    read_numbers,
    read_rules,
    read_tiles,
)
from fiveup._formats.versions import LATEST, lowest, upgraded
from fiveup._rules.bonus import settle
from fiveup._rules.checks.lookups import settle_hand
from fiveup._rules.checks.reading import parse_move
from fiveup._rules.hand_result import BonusTerm, HandResult
from fiveup._rules.moves import Play
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile, pips_of

_KINDS: dict[str, type[Event]] = {
    "dealt": Dealt,
    "played": Played,
    "drew": Drew,
    "passed": Passed,
    "hand_ended": HandEnded,
    "adjusted": Adjusted,
    "game_ended": GameEnded,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_FOR_ONE_SEAT = {(Dealt, "seat"), (Dealt, "tiles"), (Drew, "tile")}


def event_record(event: Event) -> dict[str, Any]:
    """Return an event as plain data."""
    return lowest(
        {"type": _NAMES[type(event)], "version": LATEST, **_plain(event)},
        has_news=False,
    )


def _plain(value: Any) -> Any:
    if isinstance(value, Tile | Play | str):
        return str(value)
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, Rules):
        return value.to_dict()
    if isinstance(value, Event | HandResult | BonusTerm):
        data = {k: _plain(v) for k, v in attrs.asdict(value, recurse=False).items()}
        if isinstance(value, HandResult):
            del data["scores_before"]
            data["terms"] = _plain(value.explain().terms)
        return data
    return value


def read_event(data: object, wanted: type[Event]) -> Any:
    """Return the event in plain data, which must be of the wanted class."""
    try:
        record = upgraded(data, "an event")
        name = record.get("type")
        kind = _KINDS.get(name) if isinstance(name, str) else None
        if kind is None or not issubclass(kind, wanted):
            known = (name for name, kind in _KINDS.items() if issubclass(kind, wanted))
            raise RecordError(
                f"the type must be {' or '.join(known)}, not {quoted(name)}"
            )
        keys = attrs.fields_dict(kind)
        fields(record, "the event", ["type", "version", *keys])
        values: dict[str, Any] = {
            key: None
            if record[key] is None and (kind, key) in _FOR_ONE_SEAT
            else _read_result(record[key], record["scores"])
            if key == "result"
            else _READERS[key](record[key], key)
            for key in keys
        }
        return kind(**values)
    except FiveUpError as error:
        raise RecordError(f"cannot read the event: {error}") from None


def _read_result(data: object, scores: object) -> HandResult:
    keys = "ending", "winner", "points", "went_out", "pips", "tiles", "rules", "terms"
    record = fields(data, "the result", keys)
    rules = read_rules(record["rules"])
    due = settle_hand(record["pips"], rules, went_out=record["went_out"])
    after, points = (
        listed(read_numbers(numbers, name), name, rules.teams)
        for numbers, name in ((scores, "scores"), (record["points"], "points"))
    )
    result = settle(
        due.pips, due.went_out, rules, tuple(map(operator.sub, after, points))
    )
    if record["tiles"] is not None:
        tiles = tuple(read_tiles(t, "tiles") for t in listed(record["tiles"], "tiles"))
        if tuple(map(pips_of, tiles)) != result.pips:
            raise RecordError("the result's tiles do not add up to its pips")
        result = attrs.evolve(result, tiles=tiles)
    for key in ("ending", "winner", "points", "terms"):
        if not _same(record[key], _plain(result)[key]):
            raise RecordError(f"the result's {key!r} does not follow from its pips")
    return result


def _read_team(data: object, name: str) -> tuple[int, ...]:
    seats = read_numbers(data, name)
    if not 1 <= len(seats) <= 2:
        raise RecordError(f"a team has one or two seats, not {len(seats)}")
    return seats


def _same(given: Any, due: Any) -> bool:
    """Compare plain data as JSON does; to Python alone, true equals 1."""
    if given != due:
        return False
    if isinstance(due, dict):
        return all(_same(given[key], value) for key, value in due.items())
    if isinstance(due, list):
        return all(map(_same, given, due))
    return not isinstance(given, bool)


_READERS: dict[str, Callable[[Any, str], Any]] = {
    **dict.fromkeys(
        ("seq", "seat", "leader", "hand_number", "count", "team", "winner"), whole
    ),
    "forced_lead": read_flag,
    "move": lambda data, name: instance(parse_move(data), Play, name),
    "note": lambda data, name: instance(data, str, name),
    "points": lambda data, name: whole(data, name, -LARGEST),
    "rules": lambda data, _: read_rules(data),
    "scores": read_numbers,
    "seats": _read_team,
    "tile": lambda data, _: Tile.parse(data),
    "tiles": read_tiles,
}
